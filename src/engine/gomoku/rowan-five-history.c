/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/gomoku/rowan-five-history.h"

void
rowan_five_history_init (RowanFiveHistory *self)
{
  for (int ply = 0; ply < ROWAN_MAX_TRAIL; ply++)
    self->killers[ply] = ROWAN_NO_INDEX;

  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    for (int cell = 0; cell < ROWAN_MAX_CELLS; cell++)
      {
        self->merits[side][cell] = 0;
        self->counters[side][cell] = ROWAN_NO_INDEX;
      }
}

static int
get_last_cell (const RowanTrail *trail)
{
  return trail->stones[trail->length - 1].cell;
}

void
rowan_five_history_add (RowanFiveHistory *self,
                        const RowanTrail *trail,
                        const guint16 *cells,
                        int n_cells,
                        int weight,
                        gboolean is_defending)
{
  self->counters[trail->side][get_last_cell (trail)] = cells[n_cells - 1];
  if (is_defending)
    return;

  self->killers[trail->length] = cells[n_cells - 1];
  for (int i = 0; i < n_cells; i++)
    {
      gint16 *merit = &self->merits[trail->side][cells[i]];
      int goal = i == n_cells - 1 ? ROWAN_FIVE_MOST_MERIT : -ROWAN_FIVE_MOST_MERIT;

      *merit = (gint16) (*merit + (goal - *merit) * weight / ROWAN_FIVE_MOST_MERIT);
    }
}

RowanFiveAdvice
rowan_five_history_advise (const RowanFiveHistory *self, const RowanTrail *trail)
{
  return (RowanFiveAdvice){ self->merits[trail->side], self->killers[trail->length],
                            self->counters[trail->side][get_last_cell (trail)] };
}
