/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What analysis adds to a scene. Zeroed, it adds nothing. */

#include "core/rowan-search.h"
#include "core/rules/rowan-threat.h"

typedef enum
{
  ROWAN_TONE_EVEN,
  ROWAN_TONE_GOOD,
  ROWAN_TONE_BAD,
} RowanTone;

/* A turn worth weighing. Under gravity it labels a column, and otherwise its cells show its rank.
 */
typedef struct
{
  RowanTurn turn;
  int rank; /* from 1 */
  gboolean proved;
  RowanTone tone;
  char text[96];       /* "Win in 5" */
  char short_text[24]; /* "W5", for small cells */
} RowanAnalysisLabel;

typedef struct
{
  RowanCell cell;
  RowanSide side;
  int number; /* of its turn in the line, from 1 */
} RowanLineStone;

typedef struct
{
  int n_labels;
  RowanAnalysisLabel labels[ROWAN_MAX_CANDIDATES]; /* the best first */
  int line_length;
  RowanLineStone line[ROWAN_MAX_LINE];
  guint8 threats[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE][ROWAN_N_SIDES]; /* 1 + a RowanThreatKind, or 0 */
} RowanStudy;

/* The best label that concerns @cell, which under gravity is any in its column; or NULL. */
const RowanAnalysisLabel *
rowan_study_find_label (const RowanStudy *self, const RowanRules *rules, RowanCell cell);

/* The line goes as far as @moves are legal from @position. */
void rowan_study_set_line (RowanStudy *self,
                           const RowanPosition *position,
                           const RowanMove *moves,
                           int n_moves);

/* @threats holds RowanThreats, or is NULL. */
void rowan_study_set_threats (RowanStudy *self, const GArray *threats);
gboolean rowan_study_get_threat (const RowanStudy *self,
                                 RowanCell cell,
                                 RowanSide side,
                                 RowanThreat *threat);
