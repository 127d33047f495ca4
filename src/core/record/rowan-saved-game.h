/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

#define ROWAN_FILE_EXTENSION ".rowan"

/* What a file holds: a record, and where play stood in it. */
typedef struct
{
  RowanRecord *record;
  RowanNodeId cursor;
  gint64 turn_elapsed_ms; /* how long the clock had run in the turn at the end of the main line */
  gboolean
      has_misfits; /* some text did not fit its encoding and was replaced; see the first warning */
  GPtrArray *warnings; /* of strings: what the reader has to tell the player */
  guint n_remarks; /* how many of the last warnings tell of no fault: a guess, what is not kept */
} RowanSavedGame;

/* Takes @record. The cursor starts at the end of its main line. */
RowanSavedGame *rowan_saved_game_new (RowanRecord *record);
void rowan_saved_game_free (RowanSavedGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanSavedGame, rowan_saved_game_free)
