/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The contents of the progress file: a key-file, which is changed only by entering deeds. */

#include "model/rowan-progress.h"

typedef enum
{
  ROWAN_DEED_SOLVED,
  ROWAN_DEED_HELPED,
  ROWAN_DEED_FINISHED,
} RowanDeedKind;

/* Entering a deed a second time changes nothing. */
typedef struct
{
  RowanDeedKind kind;
  char id[33]; /* of the puzzle or the game: letters and digits */
  RowanGame game;
  int level;
  RowanSide player;
  RowanOutcome outcome;
} RowanDeed;

GKeyFile *rowan_ledger_new (void);

/* Fails with G_IO_ERROR_NOT_SUPPORTED for a later version; any other error means damage. */
GKeyFile *rowan_ledger_parse (GBytes *bytes, GError **error);

gboolean rowan_ledger_has (GKeyFile *ledger, const RowanDeed *deed);
void rowan_ledger_enter (GKeyFile *ledger, const RowanDeed *deed);

/* The ids of the solved puzzles of @game. */
GStrv rowan_ledger_list_solved (GKeyFile *ledger, RowanGame game);

RowanTally rowan_ledger_get_tally (GKeyFile *ledger, RowanGame game, int level, gboolean helped);

/* How many of the latest unhelped games of @game were wins against one level, which @level gets. */
int rowan_ledger_get_streak (GKeyFile *ledger, RowanGame game, int *level);
