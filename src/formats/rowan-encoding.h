/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define ROWAN_WESTERN_CHARSET "WINDOWS-1252"
#define ROWAN_CHINESE_CHARSET "GB18030"

/* Whether @data is UTF-8, perhaps cut off in its last character. */
gboolean rowan_encoding_is_utf8 (const char *data, gsize size);

/* Whether @data is valid in @charset, with the same allowance. */
gboolean rowan_encoding_fits (const char *data, gsize size, const char *charset);

/* The likelier of the Chinese and the Western character set, for text that is not UTF-8. */
const char *rowan_encoding_guess (const char *data, gsize size);

/* The text of @bytes in UTF-8, with "\n" between lines, no byte-order mark, and U+FFFD for each
 * NUL or undecodable byte. What is in no Unicode encoding is read as @legacy_charset, or if that is
 * NULL as a guess. */
char *rowan_encoding_decode (GBytes *bytes, const char *legacy_charset);
