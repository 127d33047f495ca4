/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* @text as one line of valid UTF-8, without control characters or spaces at its ends. */
char *rowan_text_to_line (const char *text);

/* The start of such a line, short enough to quote in a message. */
char *rowan_text_excerpt (const char *text);

/* Whether two names differ at most in letter case, spaces, hyphens and underscores. */
gboolean rowan_text_is_same_name (const char *a, const char *b);
