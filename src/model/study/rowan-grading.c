/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/study/rowan-grading.h"

#include "core/rules/rowan-tactics.h"
#include "engine/rowan-engine.h"

#define NODES 150000
#define NODES_TO_SOLVE 3000000

/* Enough for NODES. Each search has a new table, and pays for every page of it. */
#define TABLE_MB 2

/* How far the outlook, which runs from -1 to 1, must fall for each grade. */
static const double least_falls[ROWAN_N_GRADES] = {
  [ROWAN_GRADE_GOOD] = 0.02,
  [ROWAN_GRADE_INACCURACY] = 0.2,
  [ROWAN_GRADE_MISTAKE] = 0.4,
  [ROWAN_GRADE_BLUNDER] = 0.8,
};

/* A win that anybody can be expected to see. */
#define PLAIN_TURNS 2

RowanBudget
rowan_grading_get_budget (const RowanPosition *position)
{
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);

  budget.turn_ms = ROWAN_NO_TIME_LIMIT;
  budget.has_seed = TRUE;

  /* Standard Four in a Row is always solved, however long that takes. */
  if (!rowan_engine_aims_to_solve (position))
    {
      budget.max_nodes = NODES;
      budget.table_mb = TABLE_MB;
    }
  else if (position->rules.game != ROWAN_GAME_CONNECT4 ||
           !rowan_rules_are_standard (&position->rules))
    budget.max_nodes = NODES_TO_SOLVE;

  /* A block that is the only move needs no long search: the next position tells what it is worth.
   */
  budget.explains = budget.max_nodes != NODES || !rowan_tactics_is_threatened (position);
  return budget;
}

gboolean
rowan_grading_is_same_turn (const RowanPosition *position, const RowanTurn *a, const RowanTurn *b)
{
  RowanPosition after_a = rowan_position_after_turn (position, a);
  RowanPosition after_b = rowan_position_after_turn (position, b);

  return memcmp (after_a.grid, after_b.grid, sizeof after_a.grid) == 0;
}

static RowanScore
score_ending (const RowanPosition *end, RowanSide mover)
{
  RowanSide winner = rowan_outcome_get_winner (end->outcome);
  int margin = (rowan_rules_count_cells (&end->rules) + 1 - (end->n_stones - 1)) / 2;

  if (winner == ROWAN_SIDE_NONE)
    return (RowanScore){ ROWAN_SCORE_EXACT, 0, 0 };
  return (RowanScore){ ROWAN_SCORE_EXACT, winner == mover ? margin : -margin, winner == mover };
}

RowanCandidate
rowan_grading_weigh (const RowanPosition *position,
                     const RowanTurn *turn,
                     const RowanCandidate *reply)
{
  RowanPosition after = rowan_position_after_turn (position, turn);
  RowanCandidate candidate = { .turn = *turn };

  for (int i = 0; i < turn->n_moves; i++)
    candidate.line[candidate.line_length++] = turn->moves[i];

  if (reply == NULL)
    {
      candidate.score = score_ending (&after, position->side_to_move);
      return candidate;
    }

  for (int i = 0; i < reply->line_length && candidate.line_length < ROWAN_MAX_LINE; i++)
    candidate.line[candidate.line_length++] = reply->line[i];

  candidate.score = reply->score;
  if (after.side_to_move != position->side_to_move)
    {
      candidate.score.value = -reply->score.value;
      candidate.score.turns += rowan_score_is_win (candidate.score);
    }
  return candidate;
}

gboolean
rowan_grading_is_same_result (RowanScore a, RowanScore b)
{
  return a.kind != ROWAN_SCORE_ESTIMATE && b.kind != ROWAN_SCORE_ESTIMATE &&
         CLAMP (a.value, -1, 1) == CLAMP (b.value, -1, 1);
}

gboolean
rowan_grading_prefers (RowanScore a, RowanScore b)
{
  if (rowan_grading_is_same_result (a, b))
    return a.value > b.value;
  return rowan_score_get_outlook (a) > rowan_score_get_outlook (b);
}

/* The result stands, and only its distance may have changed. */
static RowanGrade
grade_delay (RowanScore best, RowanScore played)
{
  if (best.turns == played.turns)
    return ROWAN_GRADE_BEST;
  return MIN (best.turns, played.turns) <= PLAIN_TURNS ? ROWAN_GRADE_INACCURACY : ROWAN_GRADE_GOOD;
}

static RowanGrade
grade_fall (RowanScore best, RowanScore played)
{
  double fall = rowan_score_get_outlook (best) - rowan_score_get_outlook (played);
  RowanGrade grade = ROWAN_GRADE_BEST;

  if (!rowan_grading_prefers (best, played))
    return ROWAN_GRADE_BEST;
  if (rowan_grading_is_same_result (best, played))
    return grade_delay (best, played);
  if (rowan_score_is_loss (played) && rowan_score_is_hopeless (best))
    return played.turns <= PLAIN_TURNS ? ROWAN_GRADE_INACCURACY : ROWAN_GRADE_GOOD;
  if (rowan_score_is_loss (played))
    return ROWAN_GRADE_BLUNDER;
  if (rowan_score_is_likely_win (played))
    return best.turns <= PLAIN_TURNS ? ROWAN_GRADE_INACCURACY : ROWAN_GRADE_GOOD;

  if (rowan_score_is_win (best))
    grade = best.turns <= PLAIN_TURNS ? ROWAN_GRADE_MISTAKE : ROWAN_GRADE_INACCURACY;
  while (grade < ROWAN_GRADE_BLUNDER && fall >= least_falls[grade + 1])
    grade++;
  return grade;
}

/* Nothing is a mistake where the best turn loses as well. */
static RowanGrade
excuse (RowanGrade grade, RowanScore best)
{
  return rowan_score_is_hopeless (best) ? MIN (grade, ROWAN_GRADE_INACCURACY) : grade;
}

RowanGrade
rowan_grading_grade (RowanScore best, RowanScore played)
{
  return excuse (grade_fall (best, played), best);
}

void
rowan_grading_take_proof (RowanVerdict *verdict,
                          const RowanPosition *position,
                          const RowanCandidate *best)
{
  RowanCandidate *played = &verdict->played;

  if (rowan_grading_is_same_turn (position, &best->turn, &played->turn))
    {
      /* The stones of the turn keep the order in which they were played. */
      played->score = best->score;
      played->line_length = best->line_length;
      for (int i = played->turn.n_moves; i < best->line_length; i++)
        played->line[i] = best->line[i];
    }
  else if (rowan_score_is_loss (best->score))
    played->score = (RowanScore){ ROWAN_SCORE_BOUND, best->score.value, best->score.turns };
  else if (!rowan_score_is_win (best->score))
    played->score.value = MIN (played->score.value, 0);

  verdict->best = *best;
}

void
rowan_grading_carry (RowanVerdict *verdict, RowanScore before)
{
  RowanScore *played = &verdict->played.score;

  if (rowan_score_is_win (before) && !rowan_score_is_loss (verdict->best.score))
    {
      if (!rowan_score_is_loss (*played))
        *played = (RowanScore){ ROWAN_SCORE_BOUND, -before.value, before.turns - 1 };
    }
  else if (rowan_score_is_likely_win (before) && !rowan_verdict_is_hopeless (verdict) &&
           verdict->best.score.kind == ROWAN_SCORE_ESTIMATE)
    {
      if (!rowan_score_is_loss (*played))
        *played = (RowanScore){ ROWAN_SCORE_ESTIMATE, -before.value, 0 };
    }
  else if (rowan_score_is_loss (before) && verdict->best.score.kind == ROWAN_SCORE_ESTIMATE &&
           verdict->grade <= ROWAN_GRADE_GOOD && played->kind == ROWAN_SCORE_ESTIMATE)
    /* There is a win, and no turn looks more like it than this one. */
    played->value = ROWAN_MAX_ESTIMATE - 1;
  else
    {
      verdict->grade = excuse (verdict->grade, verdict->best.score);
      return;
    }

  verdict->best = verdict->played;
  verdict->grade = ROWAN_GRADE_BEST;

  /* Only a proof makes the position, and not just this turn, a proved loss. */
  if (rowan_score_is_likely_win (before))
    verdict->best.score = (RowanScore){ ROWAN_SCORE_ESTIMATE, -before.value, 0 };
  else if (rowan_score_is_win (before) && played->turns < before.turns - 1)
    verdict->best.score = (RowanScore){ ROWAN_SCORE_BOUND, -before.value, before.turns - 1 };
}
