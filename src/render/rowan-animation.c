/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-animation.h"

#include "render/rowan-art.h"

#include <math.h>

#define FULL_FALL_US 260000
#define STONE_US 150000
#define MARK_US 220000
#define WIN_LINE_US 360000

/* Between the pieces of a turn, or a move and an instant reply. */
#define STAGGER_US 170000

/* However fast two computers play, the picture is never further behind than this. */
#define MAX_DELAY_US 510000

static gint64
get_duration_us (const RowanRules *rules, RowanCell cell)
{
  RowanLook look = rowan_rules_get_look (rules);

  if (look != ROWAN_LOOK_DISCS)
    return look == ROWAN_LOOK_STONES ? STONE_US : MARK_US;

  /* Under constant acceleration, time goes with the root of the height. */
  return (gint64) (FULL_FALL_US / ROWAN_FALL_SHARE *
                   sqrt ((rules->rows - cell.row + 0.5) / (rules->rows + 0.5)));
}

void
rowan_animation_add (RowanAnimation *self,
                     const RowanPosition *position,
                     RowanCell cell,
                     gint64 now_us)
{
  gint64 start_us = CLAMP (self->last_start_us + STAGGER_US, now_us, now_us + MAX_DELAY_US);
  gint64 duration_us = get_duration_us (&position->rules, cell);

  self->arrivals[cell.row][cell.column] = (RowanArrival){ start_us, duration_us, FALSE };
  self->last_start_us = start_us;
  self->last_end_us = MAX (self->last_end_us, start_us + duration_us);
  self->drawing_win = rowan_outcome_get_winner (position->outcome) != ROWAN_SIDE_NONE;
}

void
rowan_animation_prune (RowanAnimation *self, const RowanPosition *position)
{
  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      if (position->grid[row][column] == ROWAN_SIDE_NONE)
        self->arrivals[row][column].duration_us = 0;

  if (position->outcome == ROWAN_OUTCOME_UNFINISHED)
    self->drawing_win = FALSE;
}

static double
get_share_to_go (gint64 start_us, gint64 duration_us, gint64 now_us)
{
  return CLAMP (1 - (double) (now_us - start_us) / duration_us, 0, 1);
}

gboolean
rowan_animation_advance (RowanAnimation *self, RowanScene *scene, gint64 now_us, gboolean *landed)
{
  gboolean running = FALSE;

  *landed = FALSE;
  for (int row = 0; row < scene->position.rules.rows; row++)
    for (int column = 0; column < scene->position.rules.columns; column++)
      {
        RowanArrival *arrival = &self->arrivals[row][column];
        double to_go = arrival->duration_us == 0
                           ? 0
                           : get_share_to_go (arrival->start_us, arrival->duration_us, now_us);

        if (arrival->duration_us > 0 && !arrival->landed && to_go <= 1 - ROWAN_FALL_SHARE)
          *landed = arrival->landed = TRUE;

        scene->spots[row][column].to_go = to_go;
        if (to_go > 0)
          running = TRUE;
        else
          arrival->duration_us = 0;
      }

  scene->win_to_go =
      self->drawing_win ? get_share_to_go (self->last_end_us, WIN_LINE_US, now_us) : 0;
  self->drawing_win = scene->win_to_go > 0;

  return running || self->drawing_win;
}
