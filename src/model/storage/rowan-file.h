/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* To expect it is to refuse to replace any file. */
#define ROWAN_ETAG_OF_NO_FILE ""

/* Of four bytes each, so many still fit the name of a file on any file system. */
#define ROWAN_MAX_STEM_CHARACTERS 60

/* Reading and writing whole files. It blocks, so the window does it in a thread. A named pipe
 * whose other end is missing or silent fails with G_IO_ERROR_TIMED_OUT. */

/* Reads at most @max_bytes and one more, which tells the caller that a file is too large without
 * reading all of it. @etag may be NULL. */
GBytes *rowan_file_read (
    GFile *file, gsize max_bytes, char **etag, GCancellable *cancellable, GError **error);

/* Replaces @file so that it is always whole, either old or new, even on a full disk. With an
 * @expected_etag, a file that has changed since fails with G_IO_ERROR_WRONG_ETAG. @new_etag may be
 * NULL. An error gives the cause alone, without the file's name. */
gboolean rowan_file_write (
    GFile *file, GBytes *contents, const char *expected_etag, char **new_etag, GError **error);

/* NULL if the file cannot be examined. */
char *rowan_file_query_etag (GFile *file);

/* The last part of the name, as one line fit to show. It touches no disk. */
char *rowan_file_dup_display_name (GFile *file);

/* GIO writes "Error opening file x: Permission denied". The caller knows the name, so for the
 * usual codes this gives the cause alone. Returns FALSE. */
gboolean rowan_file_propagate_cause (GError **destination, const GError *error);
