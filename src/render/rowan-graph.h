/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-verdict.h"
#include "render/rowan-draw.h"

/* One turn of a reviewed game. */
typedef struct
{
  gboolean graded;
  RowanGrade grade;
  double value; /* from -1, where the second side wins, to 1 */
} RowanGraphPoint;

/* How a game swung. Turn 0 is the start of the game, and turn n is points[n - 1]. */
typedef struct
{
  RowanLook look;
  const RowanGraphPoint *points;
  int n_points;
  int cursor;  /* a turn, or -1 */
  int hovered; /* likewise */
  double width;
  double height;
  gboolean is_right_to_left;
} RowanGraph;

void rowan_graph_paint (const RowanGraph *self, cairo_t *cr, const RowanTheme *theme);

/* The turn nearest to @x. */
int rowan_graph_pick (const RowanGraph *self, double x);
