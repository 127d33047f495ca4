/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-study.h"

static gboolean
label_concerns (const RowanAnalysisLabel *label, const RowanRules *rules, RowanCell cell)
{
  if (rules->gravity)
    return label->turn.moves[0].cell.column == cell.column;

  for (int i = 0; i < label->turn.n_moves; i++)
    if (rowan_cell_equal (label->turn.moves[i].cell, cell))
      return TRUE;
  return FALSE;
}

const RowanAnalysisLabel *
rowan_study_find_label (const RowanStudy *self, const RowanRules *rules, RowanCell cell)
{
  for (int i = 0; i < self->n_labels; i++)
    if (label_concerns (&self->labels[i], rules, cell))
      return &self->labels[i];
  return NULL;
}

void
rowan_study_set_line (RowanStudy *self,
                      const RowanPosition *position,
                      const RowanMove *moves,
                      int n_moves)
{
  RowanPosition ahead = *position;
  int number = 1;

  self->line_length = 0;
  for (int i = 0; i < MIN (n_moves, ROWAN_MAX_LINE); i++)
    {
      RowanSide side = ahead.side_to_move;

      if (!rowan_position_play (&ahead, moves[i], NULL))
        return;

      if (moves[i].kind == ROWAN_MOVE_STONE)
        self->line[self->line_length++] = (RowanLineStone){ moves[i].cell, side, number };
      if (ahead.side_to_move != side)
        number++;
    }
}

void
rowan_study_set_threats (RowanStudy *self, const GArray *threats)
{
  memset (self->threats, 0, sizeof self->threats);
  for (guint i = 0; threats != NULL && i < threats->len; i++)
    {
      RowanThreat threat = g_array_index (threats, RowanThreat, i);

      self->threats[threat.cell.row][threat.cell.column][threat.side] = 1 + threat.kind;
    }
}

gboolean
rowan_study_get_threat (const RowanStudy *self, RowanCell cell, RowanSide side, RowanThreat *threat)
{
  int stored = self->threats[cell.row][cell.column][side];

  if (stored > 0)
    *threat = (RowanThreat){ cell, side, stored - 1 };
  return stored > 0;
}
