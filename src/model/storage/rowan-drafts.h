/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/rowan-document.h"
#include "model/storage/rowan-draft-folder.h"

/* Half a second is left for the writing, so that a crash loses at most three. */
#define ROWAN_DRAFT_DELAY_MS 2500

/* Keeps a recovery copy of every open game. It is written a fixed time after a change, and further
 * changes do not postpone it. After a save it is written at once.
 *
 * Signal "failed" (GError *error): drafts have stopped being written. It is not repeated until
 * they have worked again. */
#define ROWAN_TYPE_DRAFTS (rowan_drafts_get_type ())
G_DECLARE_FINAL_TYPE (RowanDrafts, rowan_drafts, ROWAN, DRAFTS, GObject)

RowanDrafts *rowan_drafts_new (const char *folder, guint delay_ms);

/* Reads what the last run left. The lock stays with @self. */
void
rowan_drafts_recover_async (RowanDrafts *self, GAsyncReadyCallback callback, gpointer user_data);
RowanRecovery *rowan_drafts_recover_finish (RowanDrafts *self, GAsyncResult *result);

/* @path is that of the draft which @document was restored from, or NULL. */
void rowan_drafts_watch (RowanDrafts *self, RowanDocument *document, const char *path);

/* The game was closed and is not to come back. */
void rowan_drafts_discard (RowanDrafts *self, RowanDocument *document);

/* Writes everything that is waiting, now. */
void rowan_drafts_flush_async (RowanDrafts *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean rowan_drafts_flush_finish (RowanDrafts *self, GAsyncResult *result, GError **error);
