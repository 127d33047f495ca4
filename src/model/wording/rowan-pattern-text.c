/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/wording/rowan-pattern-text.h"

#include "core/rules/rowan-tactics.h"

#include <glib/gi18n.h>

const char *
rowan_describe_row (int length)
{
  static const char *const rows[ROWAN_MAX_WIN_LENGTH - 1] = {
    /* Translators: these stand in sentences such as "Yellow had three in a row." and "That makes
     * four in a row." */
    NC_ ("row", "two in a row"),   NC_ ("row", "three in a row"), NC_ ("row", "four in a row"),
    NC_ ("row", "five in a row"),  NC_ ("row", "six in a row"),   NC_ ("row", "seven in a row"),
    NC_ ("row", "eight in a row"), NC_ ("row", "nine in a row"),  NC_ ("row", "ten in a row"),
  };

  return g_dpgettext2 (NULL, "row", rows[length - 2]);
}

char *
rowan_join_sentences (char *first, char *second)
{
  g_autofree char *a = first;
  g_autofree char *b = second;

  if (a == NULL || b == NULL)
    return g_strdup (a != NULL ? a : b);
  /* Translators: two whole sentences, one after the other. */
  return g_strdup_printf (C_ ("sentences", "%s %s"), a, b);
}

char *
rowan_describe_cells (const RowanTurn *turn)
{
  g_autofree char *first =
      rowan_turn_to_label (&(RowanTurn){ MIN (turn->n_moves, 1), { turn->moves[0] } });

  if (turn->n_moves == 1 && turn->moves[0].kind == ROWAN_MOVE_OFFER)
    return rowan_move_dup_offers (turn->moves);
  if (turn->n_moves <= 1)
    return g_steal_pointer (&first);
  if (turn->n_moves == 2)
    /* Translators: each %s is a cell, such as j10. */
    return g_strdup_printf (C_ ("cells", "%s and %s"), first,
                            rowan_move_name (turn->moves[1]).text);
  /* Translators: each %s is a cell, such as j10. */
  return g_strdup_printf (C_ ("cells", "%s, %s and %s"), first,
                          rowan_move_name (turn->moves[1]).text,
                          rowan_move_name (turn->moves[2]).text);
}

static char *
describe_many_threats (const RowanRules *rules, const RowanPattern *pattern, const char *foe)
{
  if (pattern->n_threats == 3 && rules->turn_stones == 2)
    return g_strdup_printf (

        /* Translators: %s is a side, such as White. */
        _ ("That makes three threats at once. %s has only two stones to block them."), foe);

  return g_strdup_printf (
      /* Translators: %s is a side, such as White. */
      ngettext ("That makes %d threat at once. %s cannot block it.",
                "That makes %d threats at once. %s cannot block them all.", pattern->n_threats),
      pattern->n_threats, foe);
}

char *
rowan_describe_pattern (const RowanRules *rules, const RowanPattern *pattern)
{
  const char *owner = rowan_rules_get_side_name (rules, pattern->side);
  const char *foe = rowan_rules_get_side_name (rules, rowan_side_other (pattern->side));
  gboolean has_target = !rowan_cell_is_none (pattern->targets[0]);
  RowanName first = has_target ? rowan_cell_name (pattern->targets[0]) : (RowanName){ "" };
  RowanName second =
      rowan_cell_is_none (pattern->targets[1]) ? first : rowan_cell_name (pattern->targets[1]);

  switch (pattern->kind)
    {
    case ROWAN_PATTERN_LINE:
      /* Translators: here and below, "that" is a move which was just named. %s is a row, such as
       * "four in a row". */
      return g_strdup_printf (_ ("That makes %s and wins."),
                              rowan_describe_row (rules->win_length));
    case ROWAN_PATTERN_OPEN_ENDS:
      /* Translators: a row, such as "four in a row", and a side, such as White. */
      return g_strdup_printf (_ ("That makes %s with both ends open. %s can block only one end."),
                              rowan_describe_row (rules->win_length - 1), foe);
    case ROWAN_PATTERN_TWO_THREATS:
      return g_strdup_printf (

          /* Translators: two cells, such as d4, and a side, such as Red. */
          _ ("That makes two ways to win at once, at %s and %s. %s can block only one."),
          first.text, second.text, foe);
    case ROWAN_PATTERN_STACKED_THREATS:
      return g_strdup_printf (

          /* Translators: a side and a cell, such as Red and d4, then the other side and another
           * cell.
           */
          _ ("That makes one threat above another. If %s blocks at %s, %s wins on top, at %s."),
          foe, first.text, owner, second.text);
    case ROWAN_PATTERN_FORBIDDEN_BLOCK:
      return g_strdup_printf (

          /* Translators: in Renju. %s is a cell, such as h8. */
          _ ("That makes a four. Black cannot block it, because %s is a forbidden point."),
          first.text);
    case ROWAN_PATTERN_MANY_THREATS:
      return describe_many_threats (rules, pattern, foe);
    case ROWAN_PATTERN_TRAP:
      /* Translators: each %s is a side, such as Red. */
      return g_strdup_printf (_ ("That is a trap. Wherever %s plays, %s wins next."), foe, owner);
    case ROWAN_PATTERN_FOUR_THREE:
      return g_strdup_printf (

          /* Translators: %s is a side, such as White. */
          _ ("That makes a four and an open three at once. %s cannot block both."), foe);
    case ROWAN_PATTERN_THREAT:
      if (has_target)
        /* Translators: a side, such as Red, and a cell, such as d4. */
        return g_strdup_printf (_ ("Then %s has to block at %s."), foe, first.text);
      /* Translators: a side, such as White, and a row, such as "six in a row". */
      return g_strdup_printf (_ ("Then %s has to stop %s."), foe,
                              rowan_describe_row (rules->win_length));
    case ROWAN_PATTERN_TWO_THREES:
      return g_strdup (_ ("That makes two open threes at once."));
    case ROWAN_PATTERN_OPEN_THREE:
      return g_strdup (_ ("That makes an open three: three stones with room at both ends."));
    case ROWAN_PATTERN_NONE:
    default:
      return NULL;
    }
}

static char *
describe_defence (const RowanPosition *position, const RowanTurn *turn)
{
  RowanPosition after = rowan_position_after_turn (position, turn);
  RowanPosition foes = rowan_tactics_hand_over (position);
  RowanTurn fork;

  if (after.outcome == ROWAN_OUTCOME_DRAW)
    return g_strdup (_ ("That ends the game in a draw."));
  if (after.outcome != ROWAN_OUTCOME_UNFINISHED || after.side_to_move == position->side_to_move ||
      rowan_tactics_find_win (&after, NULL))
    return NULL;

  if (rowan_tactics_find_win (&foes, NULL))
    /* Translators: %s is a row, such as "four in a row". */
    return g_strdup_printf (_ ("That blocks %s."), rowan_describe_row (position->rules.win_length));
  if (!rowan_tactics_find_fork (&foes, &fork) || !rowan_tactics_is_guard (position, turn))
    return NULL;

  if (rowan_rules_have_threes_and_fours (&position->rules) &&
      rowan_pattern_find (&foes, &fork).kind == ROWAN_PATTERN_OPEN_ENDS)
    return g_strdup (_ ("That blocks the open three."));
  /* Translators: %s is a side, such as Red. */
  return g_strdup_printf (_ ("That stops %s from setting a trap."),
                          rowan_rules_get_side_name (&position->rules, foes.side_to_move));
}

char *
rowan_describe_effect (const RowanPosition *position, const RowanTurn *turn)
{
  RowanPattern pattern = rowan_pattern_find (position, turn);
  char *made = rowan_describe_pattern (&position->rules, &pattern);

  if (pattern.kind == ROWAN_PATTERN_LINE || rowan_pattern_is_fork (&pattern))
    return made;
  return rowan_join_sentences (describe_defence (position, turn), made);
}

char *
rowan_describe_turn (const RowanPosition *position, const RowanTurn *turn)
{
  const char *side = rowan_rules_get_side_name (&position->rules, position->side_to_move);
  g_autofree char *cells = rowan_describe_cells (turn);

  return rowan_join_sentences (turn->moves[0].kind == ROWAN_MOVE_PASS
                                   /* Translators: %s is a side, such as Black. */
                                   ? g_strdup_printf (_ ("%s passes."), side)
                                   /* Translators: a side, such as Red, and cells, such as "d4". */
                                   : g_strdup_printf (_ ("%s plays %s."), side, cells),
                               rowan_describe_effect (position, turn));
}
