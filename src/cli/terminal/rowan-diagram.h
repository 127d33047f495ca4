/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position.h"

/* How a board without gravity is labelled. */
typedef enum
{
  ROWAN_DIAGRAM_NUMBERS, /* rows and columns from 0, as the terminal game asks for them */
  ROWAN_DIAGRAM_CELLS,
} RowanDiagramLabels;

/* The board as lines of text. @colored marks the last stone and the winning line. */
char *
rowan_diagram_draw (const RowanPosition *position, RowanDiagramLabels labels, gboolean colored);

/* Prints it, in colour if standard output is a terminal that wants it. */
void rowan_diagram_print (const RowanPosition *position, RowanDiagramLabels labels);

/* "X", and "O" or "@". */
char rowan_diagram_get_symbol (const RowanRules *rules, RowanSide side);
