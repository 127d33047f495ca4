/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-puzzle-source.h"

#include "engine/exact/rowan-win-in-n.h"

#include <glib/gi18n.h>

struct _RowanPuzzleSource
{
  RowanExerciseSource parent_instance;

  RowanGame game;
  guint next_index;
  const RowanPuzzle *puzzle; /* NULL after the last */
  RowanPosition start;
};

G_DEFINE_FINAL_TYPE (RowanPuzzleSource, rowan_puzzle_source, ROWAN_TYPE_EXERCISE_SOURCE)

/* All that the judge's thread may touch. */
typedef struct
{
  RowanAttempt attempt;
  int turns; /* that the player has left, this one included */
  gint stop;
} Question;

static RowanRecord *
advance (RowanExerciseSource *source)
{
  RowanPuzzleSource *self = ROWAN_PUZZLE_SOURCE (source);

  self->puzzle = NULL;
  if (self->next_index == rowan_puzzles_count (self->game))
    return NULL;

  self->puzzle = rowan_puzzles_get (self->game, self->next_index++);
  rowan_puzzle_get_position (self->puzzle, &self->start);
  return rowan_puzzle_to_record (self->puzzle);
}

static char *
dup_title (RowanExerciseSource *source)
{
  RowanPuzzleSource *self = ROWAN_PUZZLE_SOURCE (source);

  return g_strdup_printf (_ ("Puzzle %u of %u"), self->next_index,
                          rowan_puzzles_count (self->game));
}

static char *
dup_prompt (RowanExerciseSource *source)
{
  RowanPuzzleSource *self = ROWAN_PUZZLE_SOURCE (source);

  if (self->puzzle == NULL)
    return g_strdup (_ ("That was the last puzzle for this game."));

  /* Translators: %s is a side, such as Red or Black. */
  return g_strdup_printf (ngettext ("%s to play and win in %d turn.",
                                    "%s to play and win in %d turns.", self->puzzle->turns),
                          rowan_rules_get_side_name (&self->start.rules, self->start.side_to_move),
                          self->puzzle->turns);
}

/* The most natural turn by which the side to move in @position has its way, or none. */
static RowanTurn
find_turn (Question *question, const RowanPosition *position, int turns)
{
  g_autoptr (RowanWinInN) prover =
      rowan_win_in_n_new (position, question->attempt.position.side_to_move, 0, &question->stop);
  g_autoptr (GArray) found = rowan_win_in_n_find_turns (prover, turns, 1);

  return found->len > 0 ? g_array_index (found, RowanTurn, 0) : (RowanTurn){ 0 };
}

static RowanJudgement
judge_turn (Question *question)
{
  const RowanPosition *position = &question->attempt.position;
  RowanJudgement judgement = { question->attempt.turn };
  int turns_left = question->turns - 1;
  g_autofree char *reply = NULL;
  RowanPosition after;

  if (judgement.turn.n_moves == 0)
    judgement.turn = find_turn (question, position, question->turns);

  after = rowan_position_after_turn (position, &judgement.turn);
  if (after.outcome == rowan_outcome_won_by (position->side_to_move))
    {
      judgement.is_accepted = TRUE;
      return judgement;
    }

  if (after.outcome != ROWAN_OUTCOME_UNFINISHED ||
      find_turn (question, &after, turns_left).n_moves > 0)
    {
      judgement.remark = g_strdup_printf (
          ngettext ("That does not win in %d turn. Try again.",
                    "That does not force a win in %d turns. Try again.", question->turns),
          question->turns);
      return judgement;
    }

  /* No puzzle can be won faster, so there is always a defence that takes all the turns left. */
  judgement.is_accepted = TRUE;
  judgement.reply = find_turn (question, &after, turns_left - 1);
  reply = rowan_turn_to_label (&judgement.reply);
  /* Translators: %s is the opponent's turn, such as "d4" or "j10 k11". */
  judgement.remark =
      g_strdup_printf (ngettext ("The reply is %s. Now win in %d turn.",
                                 "The reply is %s. Now win in %d turns.", turns_left),
                       reply, turns_left);
  return judgement;
}

static void
stop_cb (GCancellable *cancellable, gpointer data)
{
  g_atomic_int_set (&((Question *) data)->stop, TRUE);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  gulong handler = g_cancellable_connect (cancellable, G_CALLBACK (stop_cb), data, NULL);
  RowanJudgement judgement = judge_turn (data);

  g_cancellable_disconnect (cancellable, handler);
  rowan_exercise_source_return (task, judgement);
}

static void
judge (RowanExerciseSource *source, GTask *task)
{
  RowanPuzzleSource *self = ROWAN_PUZZLE_SOURCE (source);
  const RowanAttempt *attempt = g_task_get_task_data (task);
  int rounds = (attempt->position.n_stones - self->start.n_stones) /
               (ROWAN_N_SIDES * self->start.rules.turn_stones);
  Question question = { *attempt, self->puzzle->turns - rounds };

  if (question.attempt.turn.n_moves == 0 && rounds == 0)
    question.attempt.turn = self->puzzle->answers[0];

  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), g_free);
  g_task_run_in_thread (task, judge_in_thread);
}

static const RowanPuzzle *
get_puzzle (RowanExerciseSource *source)
{
  return ROWAN_PUZZLE_SOURCE (source)->puzzle;
}

static void
rowan_puzzle_source_class_init (RowanPuzzleSourceClass *klass)
{
  RowanExerciseSourceClass *source_class = ROWAN_EXERCISE_SOURCE_CLASS (klass);

  source_class->advance = advance;
  source_class->dup_title = dup_title;
  source_class->dup_prompt = dup_prompt;
  source_class->judge = judge;
  source_class->get_puzzle = get_puzzle;
}

static void
rowan_puzzle_source_init (RowanPuzzleSource *self)
{
}

RowanExerciseSource *
rowan_puzzle_source_new (const RowanPuzzle *first)
{
  RowanPuzzleSource *self = g_object_new (ROWAN_TYPE_PUZZLE_SOURCE, NULL);

  self->game = first->game;
  self->next_index = first->number - 1;
  return ROWAN_EXERCISE_SOURCE (self);
}
