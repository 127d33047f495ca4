/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/terminal/rowan-saver.h"
#include "model/storage/rowan-document-state.h"

typedef struct
{
  RowanSaver *saver;
  const char *output;  /* where the game is saved after every move, or NULL */
  const guint32 *seed; /* or NULL */
} RowanPlayOptions;

/* The terminal game, from the cursor of the game that it takes out of @state. Fails if the input
 * ends before the game does, or if the output lacks the last move. */
gboolean rowan_play (RowanDocumentState *state, const RowanPlayOptions *options, GError **error);
