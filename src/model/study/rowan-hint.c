/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/rowan-hint.h"

#include "core/rules/rowan-tactics.h"
#include "model/wording/rowan-pattern-text.h"

#include <glib/gi18n.h>

#define HINT_MS 1000

/* The side of the patch of cells that is shown where no pattern is. */
#define PATCH_SIZE 3

RowanBudget
rowan_hint_get_budget (void)
{
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);

  budget.turn_ms = HINT_MS;
  budget.explains = TRUE;
  return budget;
}

static RowanClue
point_at_stones (const RowanPattern *pattern, char *text)
{
  RowanClue clue = { rowan_join_sentences (text, g_strdup (_ ("Look at the glowing pieces."))),
                     pattern->n_stones };

  memcpy (clue.cells, pattern->cells, sizeof clue.cells);
  return clue;
}

/* The patches are fixed, so that the move is not always in the middle. */
static RowanClue
point_at_patch (const RowanPosition *position, RowanCell move)
{
  RowanClue clue = { g_strdup (_ ("One of the marked places is a good one.")) };
  int left = MIN (move.column - move.column % PATCH_SIZE, position->rules.columns - PATCH_SIZE);
  int bottom = MIN (move.row - move.row % PATCH_SIZE, position->rules.rows - PATCH_SIZE);

  for (int column = left; column < left + PATCH_SIZE; column++)
    for (int row = bottom; row < bottom + (position->rules.gravity ? 1 : PATCH_SIZE); row++)
      {
        RowanMove stone = rowan_position_aim (position, rowan_cell (column, row));

        if (rowan_position_check (position, stone, NULL))
          clue.cells[clue.n_cells++] = stone.cell;
      }

  return clue;
}

RowanClue
rowan_hint_find_clue (const RowanPosition *position, const RowanTurn *turn)
{
  RowanPosition foes = rowan_tactics_hand_over (position);
  const char *foe = rowan_rules_get_side_name (&position->rules, foes.side_to_move);
  RowanPattern own;
  RowanPattern danger;
  RowanTurn reply;

  if (turn->moves[0].kind != ROWAN_MOVE_STONE || position->opening != ROWAN_OPENING_NONE)
    return (RowanClue){ NULL };

  own = rowan_pattern_find (position, turn);
  if (own.kind == ROWAN_PATTERN_LINE && own.n_stones > 0)
    return point_at_stones (&own, g_strdup (_ ("You can win now.")));

  if (rowan_tactics_find_win (&foes, &reply) &&
      (danger = rowan_pattern_find (&foes, &reply), danger.n_stones > 0))
    /* Translators: %s is a side, such as Red. */
    return point_at_stones (&danger, g_strdup_printf (_ ("%s is about to win."), foe));

  if (rowan_pattern_is_fork (&own) && own.n_stones > 0)
    return point_at_stones (&own, g_strdup (_ ("You can set a trap.")));

  if (rowan_tactics_find_fork (&foes, &reply) && rowan_tactics_is_guard (position, turn) &&
      (danger = rowan_pattern_find (&foes, &reply), danger.n_stones > 0))
    /* Translators: %s is a side, such as Red. */
    return point_at_stones (&danger, g_strdup_printf (_ ("%s is about to set a trap."), foe));

  if (own.n_stones > 0)
    return point_at_stones (&own, g_strdup (_ ("You can attack.")));
  return point_at_patch (position, turn->moves[0].cell);
}

char *
rowan_hint_dup_advice (const RowanTurn *turn)
{
  g_autofree char *cells = NULL;

  switch (turn->moves[0].kind)
    {
    case ROWAN_MOVE_PASS:
      /* Translators: a hint to place no stone. */
      return g_strdup (_ ("Try passing."));
    case ROWAN_MOVE_TAKE_FIRST:
      /* Translators: these are hints under an opening rule. */
      return g_strdup (_ ("Try taking Black."));
    case ROWAN_MOVE_TAKE_SECOND:
      return g_strdup (_ ("Try taking White."));
    case ROWAN_MOVE_PLACE_TWO:
      return g_strdup (_ ("Try adding two stones."));
    case ROWAN_MOVE_COUNT:
      /* Translators: a hint. %d is how many fifth moves have to be offered. */
      return g_strdup_printf (_ ("Try the number %d."), turn->moves[0].count);
    default:
      cells = rowan_describe_cells (turn);
      /* Translators: a hint. %s is cells, such as "d4" or "j10 and k11". */
      return g_strdup_printf (_ ("Try %s."), cells);
    }
}

static const char *
describe_prospects (RowanScore score)
{
  if (rowan_score_is_win (score))
    return
        /* Translators: these four are reasons for a hinted move. */
        _ ("From there you can win, if you keep finding the right moves.");
  if (rowan_score_is_loss (score))
    return _ ("You are in trouble, but keep trying.");
  if (score.kind == ROWAN_SCORE_EXACT)
    return _ ("That keeps the game even.");
  return _ ("The computer would play there.");
}

char *
rowan_hint_dup_reason (const RowanPosition *position, const RowanCandidate *candidate)
{
  RowanPattern pattern;
  char *effect;

  if (position->opening != ROWAN_OPENING_NONE)
    return g_strdup (rowan_position_awaits_choice (position) || rowan_position_has_offer (position)
                         ?
                         /* Translators: the reason for a hinted move under an opening rule. */
                         _ ("That looks like the best choice.")
                         : _ ("That looks even for both sides."));

  /* What the player can see on the board comes before what only the search knows. */
  effect = rowan_describe_effect (position, &candidate->turn);
  pattern = rowan_pattern_find (position, &candidate->turn);
  if (effect != NULL && (!rowan_score_is_win (candidate->score) ||
                         pattern.kind == ROWAN_PATTERN_LINE || rowan_pattern_is_fork (&pattern)))
    return effect;
  return rowan_join_sentences (effect, g_strdup (describe_prospects (candidate->score)));
}
