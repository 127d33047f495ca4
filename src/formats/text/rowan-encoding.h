/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define ROWAN_WESTERN_CHARSET "WINDOWS-1252"
#define ROWAN_CHINESE_CHARSET "GB18030"

/* Whether @data is valid in @charset, though perhaps cut off in its last character. */
gboolean rowan_encoding_fits (const char *data, gsize size, const char *charset);

/* The text of @bytes in UTF-8, with "\n" between lines, no byte-order mark, and U+FFFD for each
 * NUL or undecodable byte. What is in no Unicode encoding is read as @legacy_charset. */
char *rowan_encoding_decode (GBytes *bytes, const char *legacy_charset);

/* The same, with the likelier of the Chinese and the Western character set. */
char *rowan_encoding_decode_any (GBytes *bytes);
