/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-mistakes.h"

#include "engine/exact/rowan-win-in-n.h"
#include "formats/text/rowan-notation.h"
#include "model/coach/rowan-moment.h"
#include "model/game/rowan-seats.h"
#include "model/library/rowan-library-scan.h"
#include "model/training/rowan-puzzle-judge.h"

#include <glib/gi18n.h>

#define GAMES_LOOKED_AT 100
#define MAX_LOST_GAMES 10
#define MAX_FROM_A_GAME 2

/* The kinds of moment that need no review. */
static const struct
{
  RowanGoal goal;
  int turns;
  RowanPuzzleTheme theme;
  const char *prompt;
} kinds[] = {
  [ROWAN_MOMENT_MISSED_WIN] = { ROWAN_GOAL_WIN, 1, ROWAN_PUZZLE_THEME_FINISH,
                                N_ ("You could have won here. Can you see how?") },
  [ROWAN_MOMENT_MISSED_BLOCK] = { ROWAN_GOAL_DEFEND, 1, ROWAN_PUZZLE_THEME_BLOCK,
                                  N_ ("You needed to block here. Can you see where?") },
  [ROWAN_MOMENT_GAVE_WIN] = { ROWAN_GOAL_DEFEND, 1, ROWAN_PUZZLE_THEME_DEFEND,
                              N_ ("Your opponent could win on top of the disc that you played "
                                  "here. Find a safe move.") },
  [ROWAN_MOMENT_MISSED_FORK] = { ROWAN_GOAL_WIN, 2, ROWAN_PUZZLE_THEME_FORK,
                                 N_ ("You could have won in two turns here. Can you see how?") },
  [ROWAN_MOMENT_ALLOWED_FORK] = { ROWAN_GOAL_DEFEND, 2, ROWAN_PUZZLE_THEME_DEFEND,
                                  N_ ("Your move here let your opponent win in two turns. Find a "
                                      "safe one.") },
};

static gboolean
is_accepted (const RowanMoment *moment, RowanTurn turn)
{
  RowanPuzzleQuestion question = { { moment->position, turn },
                                   kinds[moment->kind].goal,
                                   kinds[moment->kind].turns };
  RowanJudgement judgement = rowan_puzzle_judge (&question);

  g_free (judgement.remark);
  return judgement.is_accepted;
}

/* The same mistake in another game is the same puzzle. */
static char *
make_id (const RowanPosition *position)
{
  const RowanRules *rules = &position->rules;
  g_autofree char *own = rowan_notation_list_stones (position, position->side_to_move);
  g_autofree char *other =
      rowan_notation_list_stones (position, rowan_side_other (position->side_to_move));
  g_autofree char *text = g_strdup_printf ("%dx%d %d;%s;%s", rules->columns, rules->rows,
                                           rules->win_length, own, other);

  return rowan_puzzle_make_id (text);
}

static RowanPuzzle *
make_puzzle (const RowanRecord *record, const RowanMoment *moment)
{
  RowanNodeId start =
      rowan_record_find_turn_start (record, rowan_record_get_node (record, moment->node)->parent);
  RowanPuzzle *puzzle = g_new (RowanPuzzle, 1);
  RowanNodeId next;

  *puzzle = (RowanPuzzle){ .game = moment->position.rules.game,
                           .goal = kinds[moment->kind].goal,
                           .turns = kinds[moment->kind].turns,
                           .answers = rowan_turn_to_string (&moment->better),
                           .prompt = g_strdup (_ (kinds[moment->kind].prompt)),
                           .id = make_id (&moment->position),
                           .theme = kinds[moment->kind].theme,
                           .record = rowan_record_copy (record) };

  while ((next = rowan_record_get_node (puzzle->record, start)->first_child) != ROWAN_NO_NODE)
    rowan_record_remove (puzzle->record, next);
  return puzzle;
}

static gboolean
have_same_id (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const RowanPuzzle *) a)->id, ((const RowanPuzzle *) b)->id);
}

/* ROWAN_SIDE_NONE unless the one human lost. */
static RowanSide
find_losing_player (const RowanRecord *record)
{
  RowanNodeId end = rowan_record_find_end (record, ROWAN_ROOT);
  RowanSide winner = rowan_outcome_get_winner (rowan_record_get_outcome (record, end));
  RowanPosition position;

  rowan_record_get_position (record, end, &position);
  if (winner == ROWAN_SIDE_NONE ||
      !rowan_seats_is_sole_human (record,
                                  rowan_position_get_seat (&position, rowan_side_other (winner))))
    return ROWAN_SIDE_NONE;
  return rowan_side_other (winner);
}

void
rowan_mistakes_add (GPtrArray *puzzles, const RowanRecord *record)
{
  RowanSide player = find_losing_player (record);
  g_autoptr (GArray) moments = NULL;
  guint n_taken = 0;

  if (player == ROWAN_SIDE_NONE || !rowan_win_in_n_suits (rowan_record_get_rules (record)))
    return;

  moments = rowan_moments_find_lessons (record, player);
  for (guint i = 0; i < moments->len && n_taken < MAX_FROM_A_GAME; i++)
    {
      const RowanMoment *moment = &g_array_index (moments, RowanMoment, i);
      g_autoptr (RowanPuzzle) puzzle = NULL;

      /* The coach finds a moment by the rules, and the prover must agree. */
      if (moment->kind >= G_N_ELEMENTS (kinds) || !is_accepted (moment, moment->better) ||
          is_accepted (moment, moment->played))
        continue;

      n_taken++;
      puzzle = make_puzzle (record, moment);
      if (!g_ptr_array_find_with_equal_func (puzzles, puzzle, have_same_id, NULL))
        g_ptr_array_add (puzzles, g_steal_pointer (&puzzle));
    }
}

static void
find_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (RowanLibraryIndex) index = rowan_library_index_new ();
  const RowanLibraryScan scan = { .place = ROWAN_PLACE_LIBRARY, .cancellable = cancellable };
  g_autoptr (GPtrArray) games = NULL;
  GPtrArray *puzzles;
  GError *error = NULL;
  guint n_lost = 0;

  if (!rowan_library_scan_run (&scan, index, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  games = rowan_library_index_list (index, ROWAN_LISTING_LIBRARY, NULL, GAMES_LOOKED_AT);
  puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_puzzle_free);
  for (guint i = 0;
       i < games->len && n_lost < MAX_LOST_GAMES && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (RowanSummary) summary = rowan_index_row_restore (games->pdata[i]);
      const RowanRecord *record = summary->record;

      if (record == NULL || find_losing_player (record) == ROWAN_SIDE_NONE)
        continue;

      n_lost++;
      rowan_mistakes_add (puzzles, record);
    }

  g_task_return_pointer (task, puzzles, (GDestroyNotify) g_ptr_array_unref);
}

void
rowan_mistakes_find_async (GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_run_in_thread (task, find_in_thread);
}

GPtrArray *
rowan_mistakes_find_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
