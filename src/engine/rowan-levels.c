/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/rowan-levels.h"

#include "core/record/rowan-player-info.h"

#define ANY ROWAN_MAX_FORCING_RUN

/* Stones and discs have a ladder each, since one more turn of sight is worth far more with stones.
 */
/* clang-format off */
static const RowanLevel levels[2][ROWAN_MAX_LEVEL] = {
  { /* nodes  network   near  turns  forcing  noise  plans  wins */
    {    200,       0,  TRUE,     1,       0,    60,    44,   48 },
    {    400,       0,  TRUE,     2,       0,   450,    58,   46 },
    {    800,       0,  TRUE,     2,       1,   240,    21,    8 },
    {   1500,       0, FALSE,     3,       2,   190,     0,    0 },
    {   5000,     160, FALSE,     4,       3,    40,     0,    0 },
    {  12000,    1500, FALSE,     6,       4,    20,     0,    0 },
    {  32000,   48000, FALSE,     0,     ANY,    10,     0,    0 },
    {      0,       0, FALSE,     0,     ANY,     3,     0,    0 },
  },
  {
    {    200,       0,  TRUE,     1,       0,  1200,    95,   92 },
    {    400,       0,  TRUE,     1,       0,   250,    35,   20 },
    {    800,       0,  TRUE,     2,       0,   240,    26,   10 },
    {   1000,       0, FALSE,     2,       1,   190,     8,    0 },
    {   2500,       0, FALSE,     4,       2,   160,     0,    0 },
    {   5000,       0, FALSE,     6,       2,    40,     0,    0 },
    {  24000,       0, FALSE,     0,       3,    10,     0,    0 },
    {      0,       0, FALSE,     0,     ANY,     3,     0,    0 },
  },
};
/* clang-format on */

const RowanLevel *
rowan_level_get (int level, const RowanRules *rules)
{
  return &levels[rules->gravity != FALSE]
                [CLAMP (level, ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL) - ROWAN_MIN_LEVEL];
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
