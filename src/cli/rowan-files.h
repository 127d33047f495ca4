/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-formats.h"

/* Files named on the command line. "-" is standard input or output. */

/* At most ROWAN_MAX_FILE_BYTES. The error does not name the file. */
GBytes *rowan_files_read (const char *path, GError **error);

/* The error names the file, here and below. */
gboolean rowan_files_write (const char *path, GBytes *contents, GError **error);

/* Says on standard error what @format leaves out. */
gboolean
rowan_files_save (const RowanSavedGame *game, const char *path, RowanFormat format, GError **error);

/* Refuses to write @format to @path if that is the @original, which may be NULL, and that has
 * another format or further games. */
gboolean rowan_files_protect_original (const char *original,
                                       const char *path,
                                       RowanFormat format,
                                       GError **error);

/* Puts @path, unless that is NULL, before the message of *@error, and returns FALSE. */
gboolean rowan_files_blame (GError **error, const char *path);

/* A line about the file on standard error. */
void rowan_files_warn (const char *path, const char *message);
