/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/rowan-document-state.h"

/* One game's file in the library. Those functions that touch a disk block. */

#define ROWAN_KEPT_GROUP "Rowan Library"
#define ROWAN_KEPT_PLAYED "Played"
#define ROWAN_KEPT_FILE "File"
#define ROWAN_KEPT_ETAG "Etag"

/* These three touch no disk. An id names a game's files, and sorts after the older ones. */
GFile *rowan_kept_game_get_folder (void);
gboolean rowan_kept_game_is_in_library (GFile *file);
char *rowan_kept_game_new_id (void);

/* Where the game with @id goes while it is tied to @file, which may be NULL. */
GFile *rowan_kept_game_locate (const char *id, GFile *file);

/* Makes a game that was read from the library's folder a game of the library, tied to the file
 * that it is a copy of, if any. Any other game only loses its bookkeeping. */
void rowan_kept_game_adopt (RowanDocumentState *state);

RowanDocumentState *rowan_kept_game_read (GFile *kept, GError **error);

/* Makes the folder if need be. While the lock is held, checking an etag and replacing the file are
 * one step to any other Rowan. */
int rowan_kept_game_lock_folder (void);
void rowan_kept_game_unlock_folder (int lock);

/* Writes @state and notes where. What another program has put there meanwhile stays, and the game
 * gets a new file. */
gboolean rowan_kept_game_write (RowanDocumentState *state, const char *id, GError **error);

/* Deletes the library's file of @state, unless another program has changed it. */
void rowan_kept_game_drop (RowanDocumentState *state);

/* The latest copy that differs from @opened, which was just read from the player's file, or NULL.
 * Copies that the file has overtaken are deleted. */
GFile *rowan_kept_game_find_copy (const RowanDocumentState *opened);

/* Whether @file, which had @etag when it last held @record, still has all of it. */
gboolean rowan_kept_game_is_held (const RowanRecord *record, GFile *file, const char *etag);

/* Whether the changes to @state have cancelled each other out. */
gboolean rowan_kept_game_equals_its_file (const RowanDocumentState *state);

/* The tie and the time of @state, as keys in @group of a record. Taking them removes the group. */
void
rowan_kept_game_put_tie (const RowanDocumentState *state, RowanRecord *record, const char *group);
void rowan_kept_game_take_tie (RowanDocumentState *state, const char *group);
