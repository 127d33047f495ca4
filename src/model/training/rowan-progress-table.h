/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The contents of the progress file: a key-file, which is changed only by entering events. */

#include "core/record/rowan-record.h"
#include "model/training/rowan-results.h"

#include <gio/gio.h>

typedef enum
{
  ROWAN_PROGRESS_EVENT_SOLVED,
  ROWAN_PROGRESS_EVENT_LEARNT,
  ROWAN_PROGRESS_EVENT_HELPED,
  ROWAN_PROGRESS_EVENT_FINISHED,
} RowanProgressEventKind;

/* Entering an event a second time changes nothing. */
typedef struct
{
  RowanProgressEventKind kind;
  char id[33]; /* of the puzzle, the lesson or the game: letters and digits */
  RowanGame game;
  GDate date;
  int level;
  RowanSide player;
  RowanOutcome outcome;
} RowanProgressEvent;

GKeyFile *rowan_progress_table_new (void);

/* Fails with G_IO_ERROR_NOT_SUPPORTED for a later version; any other error means damage. */
GKeyFile *rowan_progress_table_parse (GBytes *bytes, GError **error);

gboolean rowan_progress_table_has (GKeyFile *table, const RowanProgressEvent *event);
void rowan_progress_table_enter (GKeyFile *table, const RowanProgressEvent *event);

/* RowanPastResults, the oldest first. An entry that cannot be read is left out. */
GArray *rowan_progress_table_list_results (GKeyFile *table, RowanGame game);

RowanTally
rowan_progress_table_get_tally (GKeyFile *table, RowanGame game, int level, gboolean helped);

/* How many of the latest unhelped games of @game were wins against one level, which @level gets. */
int rowan_progress_table_get_streak (GKeyFile *table, RowanGame game, int *level);
