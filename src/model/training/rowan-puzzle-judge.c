/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-puzzle-judge.h"

#include "core/rules/rowan-tactics.h"
#include "engine/exact/rowan-win-in-n.h"
#include "model/wording/rowan-pattern-text.h"

#include <glib/gi18n.h>

/* What decides a judgement is proved without a limit. Looking further than that, for the most
 * telling refutation, gets this much. */
#define EXTRA_NODES 60000
#define EXTRA_TURNS 2
#define PUNISHING_TURNS 3

#define MAX_DEFENCES_TRIED 100

static RowanSide
get_player (const RowanPuzzleQuestion *self)
{
  return self->attempt.position.side_to_move;
}

/* The most natural turn by which the side to move has its way, or none. */
static RowanTurn
find_turn (RowanPuzzleQuestion *self,
           const RowanPosition *position,
           RowanSide attacker,
           int turns,
           guint64 max_nodes)
{
  g_autoptr (RowanWinInN) prover = rowan_win_in_n_new (position, attacker, max_nodes, &self->stop);
  g_autoptr (GArray) found = rowan_win_in_n_find_turns (prover, turns, 1);

  return found->len > 0 && !rowan_win_in_n_has_given_up (prover)
             ? g_array_index (found, RowanTurn, 0)
             : (RowanTurn){ 0 };
}

/* The turn that holds out longest, if that is for less than @most turns of the attacker. One that
 * loses at once blocks what it can. */
static RowanTurn
find_defence (RowanPuzzleQuestion *self, const RowanPosition *position, int most)
{
  RowanSide attacker = rowan_side_other (position->side_to_move);
  RowanTurn turn = { 0 };

  for (int turns = most; turns >= 0 && turn.n_moves == 0; turns--)
    turn = find_turn (self, position, attacker, turns, 0);
  return turn;
}

static void
add_to_refutation (RowanJudgement *judgement, RowanPosition *position, RowanTurn turn)
{
  for (int i = 0; i < turn.n_moves; i++)
    judgement->line[judgement->line_length++] = turn.moves[i];
  *position = rowan_position_after_turn (position, &turn);
}

/* The opponent, who is to move in @position, wins in @turns. */
static void
refute_by_win (RowanPuzzleQuestion *self,
               RowanJudgement *judgement,
               RowanPosition position,
               int turns)
{
  RowanSide opponent = position.side_to_move;
  RowanTurn first = find_turn (self, &position, opponent, turns, 0);

  if (first.n_moves == 0)
    return;

  judgement->remark = rowan_join_sentences (g_strdup (_ ("That lets your opponent win.")),
                                            rowan_describe_turn (&position, &first));
  add_to_refutation (judgement, &position, first);
  while (--turns > 0 && position.outcome == ROWAN_OUTCOME_UNFINISHED)
    {
      add_to_refutation (judgement, &position, find_defence (self, &position, turns - 1));
      if (position.outcome == ROWAN_OUTCOME_UNFINISHED)
        add_to_refutation (judgement, &position, find_turn (self, &position, opponent, turns, 0));
    }
}

static void
refute_by_reply (RowanJudgement *judgement, RowanPosition position, RowanTurn reply, char *verdict)
{
  judgement->remark = rowan_join_sentences (rowan_describe_turn (&position, &reply), verdict);
  add_to_refutation (judgement, &position, reply);
}

/* @reply is known to hold for the turns that are left. */
static void
refute_attack (RowanPuzzleQuestion *self,
               RowanJudgement *judgement,
               const RowanPosition *after,
               RowanTurn reply)
{
  int loss = rowan_win_in_n_count_turns (after, after->side_to_move, PUNISHING_TURNS, EXTRA_NODES,
                                         &self->stop);
  int slower = rowan_win_in_n_count_turns (after, get_player (self), self->turns + EXTRA_TURNS - 1,
                                           EXTRA_NODES, &self->stop);

  if (loss > 0)
    {
      refute_by_win (self, judgement, *after, loss);
      return;
    }

  for (int turns = self->turns; turns < self->turns + EXTRA_TURNS; turns++)
    {
      RowanTurn better = find_turn (self, after, get_player (self), turns, EXTRA_NODES);

      if (better.n_moves == 0)
        break;
      reply = better;
    }

  if (slower > 0)
    refute_by_reply (judgement, *after, reply,
                     g_strdup (_ ("You could still win, but there was a faster way.")));
  else if (self->turns == 1)
    refute_by_reply (judgement, *after, reply, g_strdup (_ ("You missed your chance to win.")));
  else
    refute_by_reply (
        judgement, *after, reply,
        g_strdup_printf (ngettext ("Now you cannot win in %d more turn.",
                                   "Now you cannot win in %d more turns.", self->turns - 1),
                         self->turns - 1));
}

static void
judge_attack (RowanPuzzleQuestion *self, RowanJudgement *judgement, const RowanPosition *after)
{
  int turns_left = self->turns - 1;
  RowanTurn escape = find_turn (self, after, get_player (self), turns_left, 0);

  if (escape.n_moves > 0)
    {
      refute_attack (self, judgement, after, escape);
      return;
    }

  judgement->reply = find_defence (self, after, turns_left - 1);
  judgement->is_accepted = TRUE;
  if (judgement->reply.n_moves == 0)
    return;

  judgement->remark = rowan_join_sentences (
      rowan_describe_turn (after, &judgement->reply),
      turns_left == 1
          ? g_strdup (_ ("Now finish your line!"))
          : g_strdup_printf (ngettext ("Now win in %d turn.", "Now win in %d turns.", turns_left),
                             turns_left));
}

static void
judge_defence (RowanPuzzleQuestion *self, RowanJudgement *judgement, const RowanPosition *after)
{
  RowanSide opponent = after->side_to_move;
  int loss = rowan_win_in_n_count_turns (after, opponent, self->turns, 0, &self->stop);
  RowanTurn block;

  if (loss > 0)
    {
      refute_by_win (self, judgement, *after, loss);
      return;
    }

  /* A threat of one's own uses up the opponent's turns, and stops nothing. */
  if (self->turns > 1 && rowan_tactics_is_threatened (after) &&
      rowan_tactics_find_block (after, &block))
    {
      RowanPosition blocked = rowan_position_after_turn (after, &block);
      RowanPosition idle = rowan_tactics_hand_over (&blocked);

      if (blocked.outcome == ROWAN_OUTCOME_UNFINISHED &&
          rowan_win_in_n_count_turns (&idle, opponent, self->turns, EXTRA_NODES, &self->stop) > 0)
        {
          refute_by_reply (judgement, *after, block, g_strdup (_ ("The danger is still there.")));
          return;
        }
    }

  judgement->is_accepted = TRUE;
}

static RowanJudgement
judge_turn (RowanPuzzleQuestion *self, RowanTurn turn)
{
  RowanPosition after = rowan_position_after_turn (&self->attempt.position, &turn);
  RowanJudgement judgement = { turn };

  if (after.outcome != ROWAN_OUTCOME_UNFINISHED)
    judgement.is_accepted =
        after.outcome == rowan_outcome_won_by (get_player (self)) ||
        (after.outcome == ROWAN_OUTCOME_DRAW && self->goal == ROWAN_GOAL_DEFEND);
  else if (self->goal == ROWAN_GOAL_WIN)
    judge_attack (self, &judgement, &after);
  else
    judge_defence (self, &judgement, &after);

  if (!judgement.is_accepted && judgement.remark == NULL)
    judgement.remark = g_strdup (_ ("That does not win. Try again."));
  return judgement;
}

RowanJudgement
rowan_puzzle_judge (RowanPuzzleQuestion *question)
{
  gboolean is_attack = question->goal == ROWAN_GOAL_WIN;
  RowanSide attacker = is_attack ? get_player (question) : rowan_side_other (get_player (question));
  RowanJudgement judgement = { 0 };
  g_autoptr (RowanWinInN) prover = NULL;
  g_autoptr (GArray) turns = NULL;

  if (question->attempt.turn.n_moves > 0)
    return judge_turn (question, question->attempt.turn);

  prover = rowan_win_in_n_new (&question->attempt.position, attacker, 0, &question->stop);
  turns = rowan_win_in_n_find_turns (prover, question->turns, is_attack ? 1 : MAX_DEFENCES_TRIED);
  for (guint i = 0; i < turns->len && !judgement.is_accepted; i++)
    {
      g_free (judgement.remark);
      judgement = judge_turn (question, g_array_index (turns, RowanTurn, i));
    }

  return judgement;
}
