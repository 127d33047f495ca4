/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

#include <gio/gio.h>

/* Finds the positions whose comment and labels hold every word of @text, whatever their case and
 * accents. Finishing gives their RowanNodeIds in the order of the tree, or NULL if cancelled. */
void rowan_comment_search_async (const RowanRecord *record,
                                 const char *text,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
GArray *rowan_comment_search_finish (GAsyncResult *result);
