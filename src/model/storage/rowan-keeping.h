/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/rowan-document-state.h"

/* What RowanKeeper does for one game on a thread: it brings the library and the game's note into
 * line with the game. The same value serves each time, and remembers what is on the disk. */
typedef struct
{
  RowanDocumentState *state;
  gboolean is_open;       /* it is to come back at the next launch */
  gboolean is_released;   /* it will not change again */
  gboolean is_unwanted;   /* it is to leave the library */
  gboolean is_note_stale; /* if the note holds the game, it holds an older one */
  GFile *noted;           /* what the note points to; NULL if it holds the game */

  /* What came of the last run. */
  gboolean is_file_lost;
  GError *error; /* in writing to the library */
  GError *note_error;
} RowanKeeping;

/* Only the place in the library is taken from @state. */
void rowan_keeping_init (RowanKeeping *self, const RowanDocumentState *state);
void rowan_keeping_clear (RowanKeeping *self);

/* Takes @snapshot as the game and its tie from now on. */
void rowan_keeping_take_game (RowanKeeping *self, RowanDocumentState *snapshot);

/* It blocks. */
void rowan_keeping_run (RowanKeeping *self);

/* Whether the last run left the game on no disk. */
gboolean rowan_keeping_is_unwritten (const RowanKeeping *self);
