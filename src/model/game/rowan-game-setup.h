/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

/* The choices that make a new game, as plain values. Its strings are borrowed. */

typedef struct
{
  int level;          /* ROWAN_HUMAN, or the computer's level; the top one for an engine */
  const char *name;   /* or NULL */
  const char *engine; /* the name of the external engine that plays, or NULL */
} RowanPlayerSetup;

typedef struct
{
  RowanRules rules;
  RowanOpening opening;       /* where the rules allow it */
  const RowanPosition *start; /* if not NULL, it takes the place of both */
  gboolean hides_fouls;       /* in Renju */
  RowanTimeControl clock;
  RowanPlayerSetup players[ROWAN_N_SIDES];
} RowanGameSetup;

/* An empty game, dated today. */
RowanRecord *rowan_game_setup_create_record (const RowanGameSetup *self);
