/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/rowan-document.h"
#include "model/storage/rowan-load-request.h"
#include "model/storage/rowan-open-games.h"

/* A second is left for the writing, so that a crash loses at most three. */
#define ROWAN_KEEPER_DELAY_MS 2000

/* Keeps every game that a person plays in or changes in the library, a fixed time after a change,
 * which further changes do not postpone. A game that is tied to the player's own file is there only
 * while that file lacks something. What the library cannot take waits in the game's note, or else
 * in memory, and is tried again.
 *
 * Signals:
 *   failed (GError *error)      a whole message; not repeated until writing has worked again
 *   changes-kept (GFile *file)  a game was left with changes that its own file lacks
 *   file-lost (GFile *file)     that file no longer has its game, so the library has it now */
#define ROWAN_TYPE_KEEPER (rowan_keeper_get_type ())
G_DECLARE_FINAL_TYPE (RowanKeeper, rowan_keeper, ROWAN, KEEPER, GObject)

RowanKeeper *rowan_keeper_new (guint delay_ms);

/* Reads what the last run left, and from then on notes which games are open. With @reopens the
 * caller is to show the recovery's open games; otherwise they are put away, and there are none. */
void
rowan_keeper_recover_async (RowanKeeper *self, GAsyncReadyCallback callback, gpointer user_data);
RowanRecovery *
rowan_keeper_recover_finish (RowanKeeper *self, GAsyncResult *result, gboolean reopens);

/* For RowanSession. @state is what @document has just loaded. */
void
rowan_keeper_watch (RowanKeeper *self, RowanDocument *document, const RowanDocumentState *state);

/* The game is about to be closed or replaced. With @is_superseded it leaves the library, if nobody
 * has changed it. */
void rowan_keeper_release (RowanKeeper *self, RowanDocument *document, gboolean is_superseded);

/* No "changes-kept" is to follow when this game is released. */
void rowan_keeper_hush (RowanKeeper *self, RowanDocument *document);

/* The games that are released from now on come back at the next launch. */
void rowan_keeper_leave_open (RowanKeeper *self);

/* The library's file of @document, or NULL. */
GFile *rowan_keeper_get_kept_file (RowanKeeper *self, RowanDocument *document);

/* Reads a game, which may be one of the library's. *@copy becomes the library's copy that has
 * something which the file lacks, or NULL. */
void rowan_keeper_load_async (RowanKeeper *self,
                              const RowanLoadRequest *request,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
RowanLoadResult *rowan_keeper_load_finish (GAsyncResult *result, GFile **copy);

/* Writes everything that is waiting, now, and looks whether the open games' files are still there.
 * It fails if some game is then on no disk. */
void rowan_keeper_flush_async (RowanKeeper *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean rowan_keeper_flush_finish (RowanKeeper *self, GAsyncResult *result, GError **error);

/* Hands back a released game that is on no disk, to be shown again; NULL if there is none. */
RowanDocumentState *rowan_keeper_take_unwritten (RowanKeeper *self);
