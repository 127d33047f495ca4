/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

/* What an external engine tells of its search, in messages such as
 * "MESSAGE Depth 14-17 | Eval -126 | Node 206K | F4 D7 D5". Start with `{ 0 }`. */
typedef struct
{
  RowanSearchResult said; /* its cells are as the engine names them */
  guint wrong_views;      /* a bit for each way of turning the board that is not the engine's */
} RowanEngineReport;

/* Returns whether @line held a score for @position. */
gboolean
rowan_engine_report_read (RowanEngineReport *self, const char *line, const RowanPosition *position);

/* Gives @result all that is known. @move is the engine's answer, or NULL while it thinks; returns
 * FALSE if it is then not known which move it favours. */
gboolean rowan_engine_report_get (RowanEngineReport *self,
                                  const RowanPosition *position,
                                  const RowanMove *move,
                                  RowanSearchResult *result);
