/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/rowan-levels.h"

#include "core/record/rowan-player-info.h"

#define ANY ROWAN_MAX_FORCING_RUN

/* clang-format off */
static const RowanLevel levels[ROWAN_MAX_LEVEL] = {
  /* nodes  turns  forcing  noise  plans  wins */
  {    200,     1,       0,   900,    90,   85 },
  {    400,     1,       0,   250,    35,   20 },
  {    800,     2,       0,   240,    26,   10 },
  {   1000,     2,       1,   190,     8,    0 },
  {   2500,     4,       2,   160,     0,    0 },
  {   5000,     6,       2,    40,     0,    0 },
  {  24000,     0,       3,    10,     0,    0 },
  {      0,     0,     ANY,     3,     0,    0 },
};
/* clang-format on */

const RowanLevel *
rowan_level_get (int level)
{
  return &levels[CLAMP (level, ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL) - ROWAN_MIN_LEVEL];
}

/* The line that begins at slot @first ends before @end. */
static gboolean
overlook_line (const RowanLevel *self, RowanWindowCounts *board, int first, int end, int chance)
{
  const RowanRules *rules = &board->position.rules;
  RowanSide opponent = rowan_side_other (board->now.side);
  const guint8 *windows = board->windows[opponent];
  int most_stones = 0;

  for (int window = first; window < end; window++)
    if (windows[window] < ROWAN_BLOCKED)
      most_stones = MAX (most_stones, windows[window]);

  if (most_stones == 0 ||
      chance >= (most_stones + rules->turn_stones >= rules->win_length ? self->overlook_wins
                                                                       : self->overlook_plans))
    return FALSE;

  for (int window = first; window < end; window++)
    rowan_window_counts_hide_window (board, opponent, window);
  return TRUE;
}

gboolean
rowan_level_overlook (const RowanLevel *self, RowanWindowCounts *board, guint64 seed)
{
  gboolean overlooked = FALSE;
  int first = 0;

  for (int slot = 0; slot < board->n_slots; slot++)
    if (board->points[slot] == ROWAN_NO_POINT)
      {
        overlooked |=
            overlook_line (self, board, first, slot, (int) (rowan_hash (seed - slot) % 100));
        first = slot + 1;
      }

  return overlooked;
}
