/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/rowan-exploration.h"

RowanExploration *
rowan_exploration_new (const RowanPosition *position)
{
  RowanExploration *self = g_new0 (RowanExploration, 1);

  self->rules = position->rules;
  self->key = rowan_position_get_key (position);
  self->next = g_ptr_array_new_with_free_func (g_free);
  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_summary_free);
  self->by_turn = g_hash_table_new (NULL, NULL);
  return self;
}

void
rowan_exploration_free (RowanExploration *self)
{
  g_ptr_array_unref (self->next);
  g_ptr_array_unref (self->games);
  g_hash_table_unref (self->by_turn);
  g_free (self);
}

static void
tally (RowanOutcomeCounts *self, RowanOutcome outcome)
{
  self->n_games++;
  self->n_outcomes[outcome]++;
}

void
rowan_exploration_count (RowanExploration *self, const RowanPosting *posting)
{
  guint32 turn = posting->turn;
  RowanContinuation *next = g_hash_table_lookup (self->by_turn, GUINT_TO_POINTER (turn));

  tally (&self->tally, posting->outcome);
  if (turn == 0)
    return;

  if (next == NULL)
    {
      next = g_new0 (RowanContinuation, 1);
      next->n_turns = rowan_posting_list_turns (turn, &self->key, &self->rules, next->turns);
      g_hash_table_insert (self->by_turn, GUINT_TO_POINTER (turn), next);
      g_ptr_array_add (self->next, next);
    }

  tally (&next->tally, posting->outcome);
}

static int
compare_continuations (gconstpointer a, gconstpointer b)
{
  const RowanContinuation *one = *(const RowanContinuation *const *) a;
  const RowanContinuation *other = *(const RowanContinuation *const *) b;
  int order = (int) other->tally.n_games - (int) one->tally.n_games;

  for (int i = 0; order == 0 && i < ROWAN_MAX_TURN_STONES; i++)
    {
      RowanCell cell = one->turns[0].moves[i].cell;
      RowanCell other_cell = other->turns[0].moves[i].cell;

      order = (cell.column - other_cell.column) * ROWAN_MAX_SIZE + cell.row - other_cell.row;
    }

  return order;
}

void
rowan_exploration_finish (RowanExploration *self)
{
  g_ptr_array_sort (self->next, compare_continuations);
}

RowanNodeId
rowan_record_find_position (const RowanRecord *record, guint64 hash)
{
  RowanPosition position = *rowan_record_get_start (record);
  RowanNodeId id = ROWAN_ROOT;

  while (rowan_position_get_key (&position).hash != hash &&
         (id = rowan_record_get_node (record, id)->first_child) != ROWAN_NO_NODE)
    rowan_position_apply (&position, rowan_record_get_node (record, id)->move);

  return id;
}
