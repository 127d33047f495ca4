/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/rowan-sequel.h"

#include "core/rules/rowan-tactics.h"

static void
add_turn (RowanSequel *self, RowanPosition *position, const RowanTurn *turn)
{
  for (int i = 0; i < turn->n_moves && self->n_moves < ROWAN_MAX_LINE; i++)
    {
      self->moves[self->n_moves++] = turn->moves[i];
      rowan_position_apply (position, turn->moves[i]);
    }
}

/* A stone against one of the threats that cannot all be stopped. */
static RowanTurn
resist (const RowanPosition *position)
{
  RowanPosition foes = rowan_tactics_hand_over (position);
  RowanCell cells[ROWAN_MAX_CELLS];
  RowanTurn win;

  if (rowan_tactics_find_win (&foes, &win) && rowan_position_check (position, win.moves[0], NULL))
    return (RowanTurn){ 1, { win.moves[0] } };
  if (rowan_rules_allow_passing (&position->rules) && position->n_passes == 0)
    return (RowanTurn){ 1, { ROWAN_PASS } };
  return (RowanTurn){ MIN (rowan_position_list_playable (position, cells), 1),
                      { rowan_stone_at (cells[0]) } };
}

static void
finish (RowanSequel *self, RowanPosition *position)
{
  RowanSide side = position->side_to_move;
  RowanTurn turn;

  if (position->outcome == ROWAN_OUTCOME_UNFINISHED && !rowan_tactics_find_win (position, NULL) &&
      !rowan_tactics_find_block (position, NULL))
    for (int i = position->stones_left; i > 0 && position->side_to_move == side; i--)
      {
        turn = resist (position);
        add_turn (self, position, &turn);
      }

  if (rowan_tactics_find_win (position, &turn))
    add_turn (self, position, &turn);
}

static RowanSequel
make (RowanPosition position, const RowanTurn *turn, const RowanTurn *reply)
{
  RowanSequel self = { 0 };

  add_turn (&self, &position, turn);
  add_turn (&self, &position, reply);
  finish (&self, &position);
  return self;
}

RowanSequel
rowan_sequel_by_rules (const RowanPosition *position, const RowanTurn *turn)
{
  RowanPosition after = rowan_position_after_turn (position, turn);
  RowanTurn fork = { 0 };

  if (!rowan_tactics_find_win (&after, NULL))
    rowan_tactics_find_fork (&after, &fork);
  return make (*position, turn, &fork);
}

RowanSequel
rowan_sequel_by_search (const RowanPosition *position, const RowanCandidate *candidate)
{
  gboolean is_decided =
      rowan_score_is_win (candidate->score) || rowan_score_is_loss (candidate->score);
  RowanPosition next = *position;
  RowanSequel self = { 0 };

  add_turn (&self, &next, &candidate->turn);
  for (int i = self.n_moves; is_decided && i < candidate->line_length &&
                             rowan_position_check (&next, candidate->line[i], NULL);
       i++)
    add_turn (&self, &next, &(RowanTurn){ 1, { candidate->line[i] } });
  if (is_decided)
    finish (&self, &next);
  return self;
}

RowanSequel
rowan_sequel_of_played (const RowanMoment *moment)
{
  if (moment->pattern.side == moment->position.side_to_move || rowan_moment_is_praise (moment))
    return (RowanSequel){ 0 };
  if (rowan_moment_needs_verdict (moment))
    return rowan_sequel_by_search (&moment->position, &moment->verdict.played);
  return make (moment->position, &moment->played, &moment->pattern.turn);
}

RowanSequel
rowan_sequel_of_better (const RowanMoment *moment)
{
  if (moment->kind == ROWAN_MOMENT_MISSED_FORCED_WIN)
    return rowan_sequel_by_search (&moment->position, &moment->verdict.best);
  return make (moment->position, &moment->better, &(RowanTurn){ 0 });
}
