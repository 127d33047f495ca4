/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position.h"

/* A run of win-length cells that a side can still win on. */
typedef struct
{
  RowanSide side;
  RowanCell first;
  RowanCell direction;
  int n_empty;
  RowanCell empty[ROWAN_MAX_WIN_LENGTH];
  int cost; /* in stones, with those that gravity needs below it */
} RowanLine;

/* The RowanLines of @side that lack at most @max_empty stones. */
GArray *rowan_lines_list (const RowanPosition *position, RowanSide side, int max_empty);

/* The same among @lines, which were listed when @position had fewer stones. */
GArray *rowan_lines_narrow (const GArray *lines, const RowanPosition *position, int max_empty);

/* Brings @self up to date with @position. Returns whether its side can still win on it. */
gboolean rowan_line_read (RowanLine *self, const RowanPosition *position);
