/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/rowan-document-state.h"

/* The notes that say which games are open, one to a game, for the next launch to bring them back.
 * docs/storage.md describes them. But for the first, these functions block. */

typedef enum
{
  ROWAN_NOTE_POINTER, /* the library has the game */
  ROWAN_NOTE_WHOLE,   /* it holds the game: one that the library does not want, or could not take */
  ROWAN_NOTE_CLOSED,  /* the same, for a game that is only waiting for the library */
} RowanNoteKind;

/* What an earlier run left. */
typedef struct
{
  GPtrArray *open;     /* of RowanDocumentStates, the oldest first */
  GPtrArray *closed;   /* the same, of games that are not to be shown, but may have to be kept */
  GPtrArray *problems; /* of messages, about games that could not be read */
  int lock;            /* a descriptor to hold for as long as the notes are in use, or -1 */
} RowanRecovery;

/* The path for a new note. */
char *rowan_open_games_new_note (void);

/* The id of the game that a note is about, for its name in the library. */
char *rowan_open_games_dup_id (const char *note);

gboolean rowan_open_games_write (RowanDocumentState *state, RowanNoteKind kind, GError **error);

/* Finds nothing while another running Rowan holds the lock, since those games are still open. */
RowanRecovery *rowan_open_games_recover (void);
void rowan_recovery_free (RowanRecovery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanRecovery, rowan_recovery_free)
