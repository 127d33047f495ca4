/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position.h"

/* From the most pressing to the least. */
typedef enum
{
  ROWAN_THREAT_WIN,     /* the cell is part of a line that one turn completes */
  ROWAN_THREAT_DOUBLE,  /* with one stone a turn: a stone here makes two such threats at once */
  ROWAN_THREAT_WAITING, /* under gravity: it completes a line, once the cells below are filled */
} RowanThreatKind;

typedef struct
{
  RowanCell cell; /* empty; both sides may have a threat on it */
  RowanSide side;
  RowanThreatKind kind;
} RowanThreat;

/* Both sides' RowanThreats, the most pressing one for each side and cell. A finished game has
 * none. */
GArray *rowan_position_list_threats (const RowanPosition *self);
