/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-format-table.h"

/* The start of a file as text, which is as far as a format or a stated encoding is looked for. */
char *rowan_format_decode_head (GBytes *bytes, const char *encoding, gboolean *has_misfits);

/* Tells the format by the content; the extension of @name, which may be NULL, only settles doubts.
 * What merely resembles one of our formats is refused by its name. */
gboolean rowan_format_recognise (
    GBytes *bytes, const char *name, const char *encoding, RowanFormat *format, GError **error);
