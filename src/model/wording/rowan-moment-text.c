/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/wording/rowan-moment-text.h"

#include "model/wording/rowan-pattern-text.h"

#include <glib/gi18n.h>

static const char *
name_player (const RowanMoment *moment)
{
  return rowan_rules_get_side_name (&moment->position.rules, moment->position.side_to_move);
}

static const char *
name_foe (const RowanMoment *moment)
{
  return rowan_rules_get_side_name (&moment->position.rules,
                                    rowan_side_other (moment->position.side_to_move));
}

static gboolean
is_open_three (const RowanMoment *moment)
{
  return moment->kind == ROWAN_MOMENT_ALLOWED_FORK &&
         moment->pattern.kind == ROWAN_PATTERN_OPEN_ENDS &&
         rowan_rules_have_threes_and_fours (&moment->position.rules);
}

char *
rowan_describe_moment (const RowanMoment *moment, RowanSide reader)
{
  gboolean is_yours = reader == moment->position.side_to_move;
  const char *player = name_player (moment);
  const char *foe = name_foe (moment);

  switch (is_open_three (moment) ? ROWAN_MOMENT_MISSED_BLOCK : moment->kind)
    {
    case ROWAN_MOMENT_MISSED_WIN:
      return is_yours ? g_strdup (_ ("You could have won here."))
                      /* Translators: the headings of the coach's cards, for a child of eight. Each
                       * %s is a side, such as Red. */
                      : g_strdup_printf (_ ("%s could have won here."), player);
    case ROWAN_MOMENT_MISSED_BLOCK:
      return is_yours ? g_strdup (_ ("You needed to block here."))
                      /* Translators: %s is a side, such as Red. */
                      : g_strdup_printf (_ ("%s needed to block here."), player);
    case ROWAN_MOMENT_MISSED_FORK:
      return is_yours ? g_strdup (_ ("You could have set a trap here."))
                      /* Translators: %s is a side, such as Red. */
                      : g_strdup_printf (_ ("%s could have set a trap here."), player);
    case ROWAN_MOMENT_ALLOWED_FORK:
      return is_yours ? g_strdup (_ ("You needed to watch out for a trap."))
                      /* Translators: %s is a side, such as Red. */
                      : g_strdup_printf (_ ("%s needed to watch out for a trap."), player);
    case ROWAN_MOMENT_MISSED_FORCED_WIN:
      return is_yours ? g_strdup (_ ("You had a way to win here."))
                      /* Translators: %s is a side, such as Red. */
                      : g_strdup_printf (_ ("%s had a way to win here."), player);
    case ROWAN_MOMENT_GAVE_WIN:
    case ROWAN_MOMENT_ALLOWED_FORCED_WIN:
      /* Translators: each %s is a side, such as Red. */
      return is_yours ? g_strdup_printf (_ ("You gave %s a way to win."), foe)
                      /* Translators: each %s is a side, such as Red. */
                      : g_strdup_printf (_ ("%s gave %s a way to win."), player, foe);
    case ROWAN_MOMENT_FOUND_FORK:
      if (!is_yours && reader != ROWAN_SIDE_NONE)
        /* Translators: %s is a side, such as Red. */
        return g_strdup_printf (_ ("See how %s set a trap."), player);
      return is_yours ? g_strdup (_ ("Well done! You set a trap."))
                      /* Translators: %s is a side, such as Red. */
                      : g_strdup_printf (_ ("Well done! %s set a trap."), player);
    case ROWAN_MOMENT_FOUND_BLOCK:
      return is_yours ? g_strdup (_ ("Well done! You blocked in time."))
                      /* Translators: %s is a side, such as Red. */
                      : g_strdup_printf (_ ("Well done! %s blocked in time."), player);
    case ROWAN_MOMENT_SLIP:
    default:
      return is_yours ? g_strdup (_ ("You had a stronger move here."))
                      /* Translators: %s is a side, such as Red. */
                      : g_strdup_printf (_ ("%s had a stronger move here."), player);
    }
}

static char *
describe_threat (const RowanMoment *moment)
{
  const char *row = rowan_describe_row (moment->position.rules.win_length);

  if (moment->pattern.n_in_a_row >= 2)
    /* Translators: a side, such as Yellow, and a row, such as "three in a row". */
    return g_strdup_printf (_ ("%s had %s."), name_foe (moment),
                            rowan_describe_row (moment->pattern.n_in_a_row));
  if (moment->pattern.turn.n_moves == 1)
    /* Translators: a side, such as Yellow, and a row, such as "four in a row". */
    return g_strdup_printf (_ ("%s only had to fill the gap to get %s."), name_foe (moment), row);
  /* Translators: a side, such as White, and a row, such as "six in a row". */
  return g_strdup_printf (_ ("%s needed only one more turn to get %s."), name_foe (moment), row);
}

/* Whether the reply stands on the played disc, and so needs it. */
static gboolean
is_on_top (const RowanMoment *moment)
{
  return moment->position.rules.gravity && moment->played.n_moves == 1 &&
         moment->pattern.turn.n_moves == 1 &&
         moment->played.moves[0].cell.column == moment->pattern.turn.moves[0].cell.column;
}

static char *
describe_reply (const RowanMoment *moment)
{
  g_autofree char *played = rowan_describe_cells (&moment->played);
  g_autofree char *reply = rowan_describe_cells (&moment->pattern.turn);
  char *text;

  if (moment->pattern.turn.n_moves == 0)
    return NULL;
  if (is_open_three (moment))
    return g_strdup_printf (

        /* Translators: %s is a side, such as Black. */
        _ ("%s had an open three. One more stone makes four in a row with both ends open."),
        name_foe (moment));

  if (is_on_top (moment))
    /* Translators: a cell, such as d2, a side, such as Yellow, and the cell above. */
    text = g_strdup_printf (_ ("The disc at %s let %s play on top, at %s."), played,
                            name_foe (moment), reply);
  else if (moment->kind == ROWAN_MOMENT_ALLOWED_FORCED_WIN)
    text = g_strdup_printf (moment->verdict.played.score.turns <= ROWAN_PLAIN_WIN_TURNS
                                /* Translators: "it" is a way to win. A side, such as Yellow, and
                                   cells, such as "d4". */
                                ? _ ("It takes a few moves, and starts when %s plays %s.")
                                /* Translators: "it" is a way to win. A side, such as Yellow, and
                                   cells, such as "d4". */
                                : _ ("It is long and hard to see. It starts when %s plays %s."),
                            name_foe (moment), reply);
  else
    /* Translators: a side, such as Yellow, and cells, such as "d4". */
    text = g_strdup_printf (_ ("%s could play %s next."), name_foe (moment), reply);
  return rowan_join_sentences (text,
                               rowan_describe_pattern (&moment->position.rules, &moment->pattern));
}

static char *
describe_chance (const RowanMoment *moment, const char *cells)
{
  if (moment->kind == ROWAN_MOMENT_SLIP)
    /* Translators: %s is cells, such as "d4" or "j10 and k11". */
    return g_strdup_printf (_ ("The computer would play %s."), cells);
  if (moment->kind != ROWAN_MOMENT_MISSED_FORCED_WIN)
    /* Translators: %s is cells, such as "d4" or "j10 and k11". */
    return g_strdup_printf (_ ("Look at %s."), cells);
  if (moment->verdict.best.score.turns <= ROWAN_PLAIN_WIN_TURNS)
    /* Translators: "it" is a way to win. %s is cells, such as "d4". */
    return g_strdup_printf (_ ("It takes a few moves, and starts with %s."), cells);
  /* Translators: "it" is a way to win. %s is cells, such as "d4". */
  return g_strdup_printf (_ ("It is long and hard to see. It starts with %s."), cells);
}

char *
rowan_explain_moment (const RowanMoment *moment)
{
  g_autofree char *better = rowan_describe_cells (&moment->better);

  if (moment->kind == ROWAN_MOMENT_FOUND_FORK)
    return rowan_describe_turn (&moment->position, &moment->played);

  if (moment->kind == ROWAN_MOMENT_FOUND_BLOCK)
    return rowan_join_sentences (describe_threat (moment),
                                 moment->played.n_moves == 1
                                     /* Translators: %s is a cell, such as d4. */
                                     ? g_strdup_printf (_ ("Only %s could stop it."), better)
                                     /* Translators: %s is cells, such as "j10 and k11". */
                                     : g_strdup_printf (_ ("Playing %s stopped it."), better));

  if (moment->kind == ROWAN_MOMENT_MISSED_BLOCK)
    return rowan_join_sentences (describe_threat (moment),
                                 g_strdup_printf (
                                     /* Translators: %s is cells, such as "d4" or "j10 and k11". */
                                     _ ("Playing %s stops it."), better));

  if (moment->pattern.side != moment->position.side_to_move && moment->better.n_moves == 1 &&
      rowan_move_equal (moment->better.moves[0], moment->pattern.turn.moves[0]))
    return rowan_join_sentences (
        describe_reply (moment),
        /* Translators: %s is the cell, such as d4, that the other side was about to take. */
        g_strdup_printf (_ ("It was safer to play %s first."), better));

  if (moment->pattern.side != moment->position.side_to_move)
    return rowan_join_sentences (describe_reply (moment),
                                 g_strdup_printf (
                                     /* Translators: %s is cells, such as "d4" or "j10 and k11". */
                                     _ ("It was safer to play %s."), better));

  return rowan_join_sentences (describe_chance (moment, better),
                               rowan_describe_effect (&moment->position, &moment->better));
}

static char *
describe_goal (const RowanMoment *moment)
{
  if (moment->kind == ROWAN_MOMENT_MISSED_WIN)
    /* Translators: %s is a row, such as "four in a row". */
    return g_strdup_printf (_ ("Make %s."), rowan_describe_row (moment->position.rules.win_length));
  if (moment->kind == ROWAN_MOMENT_MISSED_BLOCK || moment->kind == ROWAN_MOMENT_GAVE_WIN)
    /* Translators: %s is a side, such as Yellow. */
    return g_strdup_printf (_ ("Do not let %s win."), name_foe (moment));
  if (moment->kind == ROWAN_MOMENT_MISSED_FORK)
    /* Translators: %s is a side, such as Yellow. */
    return g_strdup_printf (_ ("Set a trap: make more ways to win than %s can block."),
                            name_foe (moment));
  if (is_open_three (moment))
    return g_strdup (_ ("Block the open three."));
  if (moment->kind == ROWAN_MOMENT_ALLOWED_FORK)
    /* Translators: %s is a side, such as Yellow. */
    return g_strdup_printf (_ ("Do not let %s set a trap."), name_foe (moment));
  if (moment->kind == ROWAN_MOMENT_MISSED_FORCED_WIN)
    return g_strdup (_ ("Find the first move of a win."));
  return g_strdup (moment->kind == ROWAN_MOMENT_SLIP ? _ ("Find a stronger move.")
                                                     : _ ("Find a safer move."));
}

char *
rowan_describe_task (const RowanMoment *moment)
{
  /* Translators: %s is a side, such as Red. */
  return rowan_join_sentences (g_strdup_printf (_ ("You play %s."), name_player (moment)),
                               describe_goal (moment));
}

char *
rowan_describe_warning (const RowanMoment *moment)
{
  /* Translators: %s is a side, such as Yellow. */
  return g_strdup_printf (_ ("Careful! %s can win now."), name_foe (moment));
}
