/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* One line with the first of a file's names and comments that depend on the encoding, as they read
 * in @encoding, a static string. Finishing gives NULL if the file then holds no game. */
void rowan_text_preview_async (GFile *file,
                               const char *encoding,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
char *rowan_text_preview_finish (GAsyncResult *result, GError **error);
