/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/wording/rowan-status-text.h"

#include "model/game/rowan-seats.h"

#include <glib/gi18n.h>

/* An opening's name stays in sight until this many stones are down. */
#define LAST_NAMED_STONE 6

const char *
rowan_describe_player (const RowanRecord *record, RowanSide seat)
{
  const RowanPlayerInfo *player = rowan_record_get_player (record, seat);
  const RowanPlayerInfo *other = rowan_record_get_player (record, rowan_side_other (seat));

  if (rowan_seats_is_you (record, seat))
    /* Translators: the name shown for the person who plays against the computer. */
    return C_ ("player", "You");

  /* A level that plays itself would otherwise have one name for both sides. */
  if (player->name == NULL && other->name == NULL && player->level == other->level)
    return rowan_record_get_seat_name (record, seat);

  return rowan_record_get_player_label (record, seat);
}

static char *
describe_human_turn (RowanGameModel *model)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  const RowanPosition *position = rowan_game_model_get_position (model);
  const char *name = rowan_describe_player (record, rowan_position_get_seat_to_move (position));
  gboolean is_you = rowan_seats_is_sole_human (record, rowan_position_get_seat_to_move (position));
  int left = position->stones_left;

  if (!rowan_game_model_get_cursor_node (model)->ends_turn &&
      !rowan_game_model_get_cursor_node (model)->is_opening)
    return is_you
               ? g_strdup_printf (
                     ngettext ("Your turn: %d more stone", "Your turn: %d more stones", left), left)
               : g_strdup_printf (
                     /* Translators: %s is a player's name or a side, such as Black. */
                     ngettext ("%s to play: %d more stone", "%s to play: %d more stones", left),
                     name, left);

  if (left > 1)
    return is_you
               ? g_strdup_printf (ngettext ("Your turn: %d stone", "Your turn: %d stones", left),
                                  left)
               /* Translators: %s is a player's name or a side, such as Black. */
               : g_strdup_printf (ngettext ("%s to play: %d stone", "%s to play: %d stones", left),
                                  name, left);

  return is_you ? g_strdup (_ ("Your turn"))
                : g_strdup_printf (
                      /* Translators: %s is a player's name or a side, such as Black. */
                      _ ("%s to play"), name);
}

static char *
describe_result (RowanGameModel *model)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  RowanSide winner =
      rowan_position_get_seat (rowan_game_model_get_position (model),
                               rowan_outcome_get_winner (rowan_game_model_get_outcome (model)));

  if (winner == ROWAN_SIDE_NONE)
    return g_strdup (_ ("It’s a draw"));
  if (rowan_seats_is_sole_human (record, winner))
    return g_strdup (_ ("You win!"));

  /* Translators: %s is a player's name, a level such as Novice, or a side such as Black. */
  return g_strdup_printf (_ ("%s wins"), rowan_describe_player (record, winner));
}

static char *
describe_place (RowanGameModel *model)
{
  int turn = rowan_game_model_get_cursor_node (model)->turn;
  int n_turns = rowan_record_get_node (rowan_game_model_get_record (model),
                                       rowan_game_model_get_line_end (model))
                    ->turn;

  if (turn == 0)
    return g_strdup (_ ("Start of the game"));

  /* Translators: shown while looking back through a game, as in "Turn 12 of 30". */
  return g_strdup_printf (_ ("Turn %d of %d"), turn, n_turns);
}

char *
rowan_describe_status (RowanMatch *match)
{
  RowanGameModel *model = rowan_match_get_model (match);
  RowanSide seat = rowan_position_get_seat_to_move (rowan_game_model_get_position (model));

  switch (rowan_match_get_state (match))
    {
    case ROWAN_MATCH_HUMAN_TO_MOVE:
      return describe_human_turn (model);
    case ROWAN_MATCH_THINKING:
      /* Translators: %s is the computer player's name, usually a level such as Novice. */
      return g_strdup_printf (_ ("%s is thinking…"),
                              rowan_describe_player (rowan_game_model_get_record (model), seat));
    case ROWAN_MATCH_PAUSED:
      return g_strdup (_ ("The game is paused"));
    case ROWAN_MATCH_BROWSING:
      return describe_place (model);
    case ROWAN_MATCH_OVER:
    default:
      return describe_result (model);
    }
}

static char *
describe_forfeit (RowanGameModel *model)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  RowanForfeit forfeit = rowan_game_model_get_cursor_node (model)->forfeit;
  RowanSide loser = rowan_position_get_seat (rowan_game_model_get_position (model), forfeit.loser);
  gboolean is_you = rowan_seats_is_sole_human (record, loser);
  const char *name = rowan_describe_player (record, loser);

  if (forfeit.kind == ROWAN_FORFEIT_RESIGNATION)
    return is_you ? g_strdup (_ ("You resigned"))
                  : g_strdup_printf (
                        /* Translators: %s is a player's name or a side, such as Black. */
                        _ ("%s resigned"), name);

  return is_you ? g_strdup (_ ("You ran out of time"))
                : g_strdup_printf (
                      /* Translators: %s is a player's name, a level such as Novice, or a side such
                       * as Black. */
                      _ ("%s ran out of time"), name);
}

static char *
describe_winning_line (const RowanPosition *position)
{
  RowanSegment lines[ROWAN_N_DIRECTIONS];
  int length;

  rowan_position_get_winning_lines (position, lines);
  length = 1 + MAX (lines[0].to.column - lines[0].from.column, lines[0].to.row - lines[0].from.row);

  return g_strdup_printf (
      /* Translators: how a game was won; each %s is a cell, such as d4. */
      ngettext ("%d in a row, from %s to %s", "%d in a row, from %s to %s", length), length,
      rowan_cell_name (lines[0].from).text, rowan_cell_name (lines[0].to).text);
}

char *
rowan_describe_cause (RowanGameModel *model)
{
  const RowanPosition *position = rowan_game_model_get_position (model);

  if (rowan_game_model_get_outcome (model) == ROWAN_OUTCOME_UNFINISHED)
    return NULL;
  if (position->outcome == ROWAN_OUTCOME_UNFINISHED)
    return rowan_game_model_get_outcome (model) == ROWAN_OUTCOME_DRAW
               ? g_strdup (_ ("The players agreed to a draw"))
               : describe_forfeit (model);
  if (position->outcome == ROWAN_OUTCOME_DRAW)
    return g_strdup (position->n_passes > 0 ? _ ("Both players passed") : _ ("The board is full"));

  switch (position->foul)
    {
    case ROWAN_FOUL_OVERLINE:
      return g_strdup (_ ("Black made a forbidden overline"));
    case ROWAN_FOUL_DOUBLE_FOUR:
      return g_strdup (_ ("Black made a forbidden double four"));
    case ROWAN_FOUL_DOUBLE_THREE:
      return g_strdup (_ ("Black made a forbidden double three"));
    case ROWAN_FOUL_NONE:
    default:
      return describe_winning_line (position);
    }
}

static char *
dup_prompt (RowanMatch *match)
{
  const RowanPosition *position = rowan_game_model_get_position (rowan_match_get_model (match));
  int n_picked = rowan_match_get_offers (match).count;
  int left = rowan_position_count_due_offers (position) - n_picked;

  if (n_picked > 0)
    return g_strdup_printf (ngettext ("Offer %d more, or pick an offer again to take it back",
                                      "Offer %d more, or pick an offer again to take it back",
                                      left),
                            left);

  return rowan_match_get_state (match) == ROWAN_MATCH_HUMAN_TO_MOVE
             ? rowan_position_dup_prompt (position)
             : NULL;
}

char *
rowan_describe_opening (RowanMatch *match)
{
  RowanGameModel *model = rowan_match_get_model (match);
  g_autofree char *prompt = dup_prompt (match);
  g_autofree char *name = rowan_game_model_get_position (model)->n_stones <= LAST_NAMED_STONE
                              ? rowan_record_dup_opening_name (rowan_game_model_get_record (model),
                                                               rowan_game_model_get_cursor (model))
                              : NULL;

  if (name == NULL || prompt == NULL)
    return g_strdup (name != NULL ? name : prompt);

  /* Translators: the name of an opening of Renju, and what to do next. */
  return g_strdup_printf (C_ ("opening", "%s. %s"), name, prompt);
}

char *
rowan_describe_detail (RowanMatch *match)
{
  RowanGameModel *model = rowan_match_get_model (match);
  const char *engine = rowan_match_get_waiting_engine (match);

  if (rowan_match_is_draw_offered (match))
    return g_strdup (_ ("You have offered a draw"));
  if (engine != NULL && (rowan_game_model_get_position (model)->opening == ROWAN_OPENING_NONE ||
                         rowan_match_get_state (match) != ROWAN_MATCH_HUMAN_TO_MOVE))
    /* Translators: %s is another engine, which opening a saved game does not start. */
    return g_strdup_printf (_ ("%s has not been started"), engine);

  /* While looking back, a grade says more than the name. */
  if (rowan_game_model_get_outcome (model) != ROWAN_OUTCOME_UNFINISHED ||
      (rowan_match_get_state (match) == ROWAN_MATCH_BROWSING &&
       rowan_game_model_get_cursor_node (model)->verdict != NULL))
    return rowan_describe_cause (model);
  return rowan_describe_opening (match);
}

char *
rowan_describe_stated_result (const RowanRecord *record)
{
  const char *stated = rowan_record_get_info (record, ROWAN_INFO_RESULT);
  RowanOutcome outcome = rowan_outcome_from_id (stated);
  RowanSide winner = rowan_outcome_get_winner (outcome);
  g_autofree char *words = NULL;

  if (stated == NULL)
    return NULL;

  if (outcome == ROWAN_OUTCOME_DRAW)
    words = g_strdup (_ ("It’s a draw"));
  else if (winner != ROWAN_SIDE_NONE)
    words = g_strdup_printf (_ ("%s wins"),
                             rowan_rules_get_side_name (rowan_record_get_rules (record), winner));

  return g_strdup_printf (C_ ("fact", "%s: %s"), _ ("Stated result"),
                          words != NULL ? words : stated);
}

static char *
describe_offer (RowanMove move, const char *name, gboolean is_you)
{
  g_autofree char *cells = rowan_move_dup_offers (&move);

  if (move.kind == ROWAN_MOVE_OFFER)
    /* Translators: %s is a list of cells. */
    return is_you ? g_strdup_printf (_ ("You offered %s."), cells)
                  /* Translators: the first %s is a player, the second a list of cells. */
                  : g_strdup_printf (_ ("%s offered %s."), name, cells);

  return is_you ? g_strdup_printf (
                      ngettext ("You asked for %d offer.", "You asked for %d offers.", move.count),
                      move.count)
                /* Translators: %s is a player's name or a level. */
                : g_strdup_printf (
                      ngettext ("%s asked for %d offer.", "%s asked for %d offers.", move.count),
                      name, move.count);
}

static char *
describe_choice (RowanMoveKind kind, const char *name, gboolean is_you)
{
  if (kind == ROWAN_MOVE_TAKE_FIRST)
    return is_you ? g_strdup (_ ("You took Black."))
                  : g_strdup_printf (
                        /* Translators: %s is a player's name or a level. */
                        _ ("%s took Black."), name);
  if (kind == ROWAN_MOVE_TAKE_SECOND)
    return is_you ? g_strdup (_ ("You took White."))
                  : g_strdup_printf (
                        /* Translators: %s is a player's name or a level. */
                        _ ("%s took White."), name);

  return is_you ? g_strdup (_ ("You add two stones."))
                : g_strdup_printf (
                      /* Translators: %s is a player's name or a level. */
                      _ ("%s adds two stones."), name);
}

char *
rowan_describe_move (const RowanRecord *record, RowanNodeId id)
{
  const RowanNode *node = rowan_record_get_node (record, id);
  const char *name = rowan_describe_player (record, node->seat);
  gboolean is_you = rowan_seats_is_sole_human (record, node->seat);
  RowanName cell = rowan_cell_name (node->move.cell);

  if (node->move.kind == ROWAN_MOVE_COUNT || node->move.kind == ROWAN_MOVE_OFFER)
    return describe_offer (node->move, name, is_you);
  if (rowan_move_kind_is_choice (node->move.kind))
    return describe_choice (node->move.kind, name, is_you);

  if (node->move.kind == ROWAN_MOVE_PASS)
    return is_you ? g_strdup (_ ("You passed."))
                  : g_strdup_printf (
                        /* Translators: %s is a player's name, a level such as Novice, or a side
                         * such as Black. */
                        _ ("%s passed."), name);

  if (is_you)
    /* Translators: spoken by a screen reader; %s is a cell, such as d4. */
    return g_strdup_printf (_ ("You played %s."), cell.text);

  /* Translators: spoken by a screen reader; the first %s is a player, the second a cell. */
  return g_strdup_printf (_ ("%s played %s."), name, cell.text);
}
