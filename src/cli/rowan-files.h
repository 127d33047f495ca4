/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-collection.h"
#include "formats/rowan-formats.h"

/* Files named on the command line. "-" is standard input or output. */

/* At most ROWAN_MAX_FILE_BYTES. The error does not name the file. */
GBytes *rowan_files_read (const char *path, GError **error);

/* The error names the file, here and below. */
gboolean rowan_files_write (const char *path, GBytes *contents, GError **error);

/* Says on standard error what @format leaves out. */
gboolean
rowan_files_save (const RowanSavedGame *game, const char *path, RowanFormat format, GError **error);

/* Whether both name one ordinary file. "-" is whatever standard input was redirected from. */
gboolean rowan_files_are_same (const char *input, const char *path);

/* Whether writing to @path would replace something: a pipe or a device holds nothing to lose. */
gboolean rowan_files_would_replace (const char *path);

/* The games in the ordinary file @path; NULL if it is none, or holds none. */
RowanCollection *rowan_files_peek (const char *path);

/* Puts @path, unless that is NULL, before the message of *@error, and returns FALSE. */
gboolean rowan_files_blame (GError **error, const char *path);

/* A line about the file on standard error. */
void rowan_files_warn (const char *path, const char *message);
