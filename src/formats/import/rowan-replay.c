/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns a raw game into a record: finds its rules, then plays it through. */

#include "config.h"

#include "formats/import/rowan-raw-game.h"
#include "formats/rowan-builder.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>

#define NOT_SKIPPING G_MAXUINT

/* No less than a move, or a note apart from its text, takes in a saved game. */
#define SAVED_ITEM_BYTES 6
#define SAVED_NOTE_BYTES 32
#define SAVED_MARK_BYTES 15 /* beyond those of an item */

/* How well a main line goes under some rules. Below these, it is the number of legal moves. */
enum
{
  FIT_ENDS_ODDLY = ROWAN_MAX_NODES + 1,
  FIT_LEGAL,
  FIT_AS_STATED,
};

typedef struct
{
  const RowanRawGame *raw;
  gboolean is_trial; /* of the main line alone */
  RowanBuilder *builder;
  GArray *forks;       /* the depth at which each open variation started */
  guint skipping_from; /* how many forks were open when a move failed, or NOT_SKIPPING */
  gboolean left_main_line;
  gboolean ends_oddly;
  gboolean has_lost_moves;
} Replay;

static void
replay_clear (Replay *self)
{
  g_clear_pointer (&self->builder, rowan_builder_free);
  g_clear_pointer (&self->forks, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Replay, replay_clear)

static RowanCell
place (const RowanItem *item, const RowanRules *rules)
{
  return rowan_cell (item->cell.column,
                     item->from_top ? rules->rows - 1 - item->cell.row : item->cell.row);
}

/* How many stones the first mover plays before the other side does, or 0 if that does not show. */
static int
measure_first_turn (const RowanRawGame *raw, RowanSide side)
{
  int n_stones = 0;

  for (int i = rowan_raw_game_find_main_move (raw, 0); i >= 0;
       i = rowan_raw_game_find_main_move (raw, i + 1), n_stones++)
    if (rowan_raw_game_get_item (raw, i)->side != side)
      return n_stones;

  return 0;
}

static gboolean
find_start (const RowanRawGame *raw, const RowanRules *rules, RowanPosition *start, GError **error)
{
  int first_move = rowan_raw_game_find_main_move (raw, 0);
  RowanSide side =
      first_move >= 0 ? rowan_raw_game_get_item (raw, first_move)->side : raw->side_to_move;
  int stones_left = raw->stones_left;
  int lead = 0;

  rowan_position_init (start, rules);
  for (guint i = 0; i < raw->set_up->len; i++)
    {
      const RowanItem *item = &g_array_index (raw->set_up, RowanItem, i);

      if (!rowan_rules_contain (rules, place (item, rules)))
        return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                                  _ ("A set-up stone is off the board"));
      rowan_position_put (start, place (item, rules), item->side);
      lead += (item->side == ROWAN_SIDE_FIRST) - (item->side == ROWAN_SIDE_SECOND);
    }

  if (side == ROWAN_SIDE_NONE)
    side = lead > 0 ? ROWAN_SIDE_SECOND : ROWAN_SIDE_FIRST;
  if (stones_left == 0 && start->n_stones == 0)
    stones_left = rules->first_turn_stones;
  if (stones_left == 0)
    stones_left = MIN (measure_first_turn (raw, side), rules->turn_stones);

  return rowan_position_finish_set_up (start, side,
                                       stones_left > 0 ? stones_left : rules->turn_stones, error);
}

static gboolean
play_move (Replay *self, const RowanItem *item, GError **error)
{
  const RowanPosition *position = rowan_builder_get_position (self->builder);
  RowanMove move =
      item->kind == ROWAN_ITEM_STONE ? rowan_stone_at (place (item, &position->rules)) : ROWAN_PASS;

  if (item->kind == ROWAN_ITEM_WORD)
    return rowan_builder_play_word (self->builder, item->text, error);
  if (item->side == ROWAN_SIDE_NONE || item->side == position->side_to_move ||
      position->outcome != ROWAN_OUTCOME_UNFINISHED)
    return rowan_builder_play (self->builder, move, error);

  rowan_fail (error, ROWAN_ERROR_NOT_YOUR_TURN,
              /* Translators: %s is a side, such as Black. */
              _ ("%s moves out of turn"), rowan_rules_get_side_name (&position->rules, item->side));
  rowan_notation_blame (error, rowan_builder_get_depth (self->builder) + 1,
                        rowan_move_name (move).text);
  return FALSE;
}

static gboolean
is_last_stone (const RowanRawGame *raw, int index)
{
  while ((index = rowan_raw_game_find_main_move (raw, index + 1)) >= 0)
    if (rowan_raw_game_get_item (raw, index)->kind != ROWAN_ITEM_PASS)
      return FALSE;

  return TRUE;
}

/* A stone after the winning one, a forfeit on an occupied cell, or the passes with which a program
 * for Go ends every game. */
static gboolean
is_odd_ending (const Replay *self, guint index, const GError *problem)
{
  return (g_error_matches (problem, ROWAN_ERROR, ROWAN_ERROR_GAME_OVER) ||
          g_error_matches (problem, ROWAN_ERROR, ROWAN_ERROR_OCCUPIED) ||
          g_error_matches (problem, ROWAN_ERROR, ROWAN_ERROR_NO_PASSING)) &&
         is_last_stone (self->raw, (int) index);
}

static gboolean
try_move (Replay *self, guint index, GError **error)
{
  GPtrArray *warnings = rowan_builder_get_game (self->builder)->warnings;
  g_autoptr (GError) problem = NULL;

  if (play_move (self, rowan_raw_game_get_item (self->raw, index), &problem))
    return TRUE;

  if (self->left_main_line || (self->raw->is_library && !self->is_trial))
    /* Translators: %s is the reason, such as "Move 3 (k10): Cell k10 is already occupied". */
    rowan_format_warn (warnings, _ ("The rest of a variation is left out. %s"), problem->message);
  else if (is_odd_ending (self, index, problem))
    /* Translators: %s is the reason, such as "Move 3 (k10): The game is over". */
    rowan_format_warn (warnings, _ ("The last move is left out. %s"), problem->message);
  else
    {
      g_propagate_error (error, g_steal_pointer (&problem));
      return FALSE;
    }

  self->ends_oddly |= !self->left_main_line;
  self->has_lost_moves = TRUE;
  self->skipping_from = self->forks->len;
  return TRUE;
}

static void
close_variation (Replay *self)
{
  self->left_main_line = TRUE;
  if (self->forks->len == 0)
    return;

  if (self->forks->len == self->skipping_from)
    self->skipping_from = NOT_SKIPPING;
  rowan_builder_go_back (self->builder, g_array_index (self->forks, int, self->forks->len - 1));
  g_array_set_size (self->forks, self->forks->len - 1);
}

static void
add_mark (Replay *self, const RowanItem *item)
{
  RowanSavedGame *game = rowan_builder_get_game (self->builder);
  const RowanRules *rules = rowan_record_get_rules (game->record);
  RowanMark mark = { place (item, rules), item->shape, item->text };

  if (rowan_rules_contain (rules, mark.cell))
    rowan_record_add_mark (game->record, rowan_builder_get_current (self->builder), mark);
  else
    rowan_format_warn (game->warnings, _ ("A mark after move %d is off the board, and is left out"),
                       rowan_builder_get_depth (self->builder));
}

static gboolean
replay_item (Replay *self, guint index, GError **error)
{
  const RowanItem *item = rowan_raw_game_get_item (self->raw, index);
  RowanSavedGame *game = rowan_builder_get_game (self->builder);
  RowanNodeId current = rowan_builder_get_current (self->builder);
  int depth = rowan_builder_get_depth (self->builder);

  if (item->kind == ROWAN_ITEM_OPEN)
    g_array_append_val (self->forks, depth);
  else if (item->kind == ROWAN_ITEM_CLOSE)
    close_variation (self);
  else if (self->skipping_from != NOT_SKIPPING)
    return TRUE;
  else if (rowan_item_is_move (item))
    return try_move (self, index, error);
  else if (item->kind == ROWAN_ITEM_COMMENT)
    rowan_builder_comment (self->builder, current, item->text);
  else if (item->kind == ROWAN_ITEM_MARK && !self->is_trial)
    add_mark (self, item);
  else if (item->kind == ROWAN_ITEM_TIME_LEFT &&
           item->side == rowan_record_get_node (game->record, current)->side)
    rowan_record_set_time_left (game->record, current, item->ms);
  else if (item->kind == ROWAN_ITEM_LATE_SET_UP)
    {
      rowan_format_warn (game->warnings,
                         _ ("Stones are set up after move %d, which Rowan cannot follow, so the "
                            "rest of that line is left out"),
                         depth);
      self->skipping_from = self->forks->len;
    }

  return TRUE;
}

static gboolean
replay (Replay *self, const RowanRules *rules, GError **error)
{
  RowanPosition start;

  if (!rowan_rules_validate (rules, error) || !find_start (self->raw, rules, &start, error))
    return FALSE;

  self->builder = rowan_builder_new (&start);
  self->forks = g_array_new (FALSE, FALSE, sizeof (int));
  self->skipping_from = NOT_SKIPPING;
  for (guint i = 0; i < self->raw->items->len; i++)
    {
      if (self->is_trial && rowan_raw_game_get_item (self->raw, i)->kind == ROWAN_ITEM_CLOSE)
        break;
      if (!replay_item (self, i, error))
        return FALSE;
    }

  return TRUE;
}

static int
measure_fit (const RowanRawGame *raw, const RowanRules *rules)
{
  g_auto (Replay) trial = { raw, TRUE };

  if (!replay (&trial, rules, NULL))
    return trial.builder != NULL ? rowan_builder_get_depth (trial.builder) : -1;
  if (trial.ends_oddly)
    return FIT_ENDS_ODDLY;

  /* Whoever resigned or ran out of time did so before any line was made. */
  return raw->result != ROWAN_OUTCOME_UNFINISHED && raw->forfeit == ROWAN_FORFEIT_NONE &&
                 raw->result == rowan_builder_get_position (trial.builder)->outcome
             ? FIT_AS_STATED
             : FIT_LEGAL;
}

static int
measure_reach (const GArray *items)
{
  int reach = 0;

  for (guint i = 0; i < items->len; i++)
    {
      const RowanItem *item = &g_array_index (items, RowanItem, i);

      if (item->kind == ROWAN_ITEM_STONE)
        reach = MAX (reach, 1 + MAX (item->cell.column, item->cell.row));
    }

  return reach;
}

static RowanRules
with_stated_size (const RowanRawGame *raw, RowanRules rules)
{
  if (raw->columns != 0 || raw->rows != 0)
    {
      rules.columns = raw->columns;
      rules.rows = raw->rows;
    }

  return rules;
}

/* Where the file states no size, the stone games get the smallest usual board that holds them. */
static RowanRules
with_likely_size (const RowanRawGame *raw, RowanRules rules)
{
  static const int usual_sizes[] = { 15, 19, 20, ROWAN_MAX_SIZE };
  int reach = raw->columns > 0 ? 0 : MAX (measure_reach (raw->items), measure_reach (raw->set_up));

  for (gsize i = 0;
       i < G_N_ELEMENTS (usual_sizes) && rules.columns >= usual_sizes[0] && rules.columns < reach;
       i++)
    rules.columns = rules.rows = MAX (rules.columns, usual_sizes[i]);

  return with_stated_size (raw, rules);
}

/* Whether people play the game on a board of that size. One that is no board at all is left for the
 * validator to name. */
static gboolean
is_played (const RowanRules *rules)
{
  static const int sides[ROWAN_N_GAMES][2] = {
    [ROWAN_GAME_CONNECT4] = { 4, 10 },           [ROWAN_GAME_CONNECT6] = { 9, ROWAN_MAX_SIZE },
    [ROWAN_GAME_GOMOKU] = { 5, ROWAN_MAX_SIZE }, [ROWAN_GAME_GOMOKU_EXACT] = { 5, ROWAN_MAX_SIZE },
    [ROWAN_GAME_RENJU] = { 9, ROWAN_MAX_SIZE },  [ROWAN_GAME_TICTACTOE] = { 3, 3 },
  };
  int shorter = MIN (rules->columns, rules->rows);
  int longer = MAX (rules->columns, rules->rows);

  return shorter < ROWAN_MIN_SIZE || longer > ROWAN_MAX_SIZE ||
         (shorter >= sides[rules->game][0] && longer <= sides[rules->game][1]);
}

/* All zero if there is no likely game. */
static RowanRules
guess_rules (const RowanRawGame *raw)
{
  RowanRules best = { 0 };
  int best_fit = G_MININT;

  for (int i = 0; i < raw->n_likely; i++)
    {
      RowanRules rules = with_likely_size (raw, rowan_rules_for_game (raw->likely[i]));
      int fit = is_played (&rules) ? measure_fit (raw, &rules) : G_MININT;

      if (fit > best_fit)
        {
          best = rules;
          best_fit = fit;
        }
    }

  return best;
}

static RowanRules
choose_rules (const RowanRawGame *raw)
{
  RowanRules rules = raw->rules;

  if (!raw->states_rules)
    return raw->given != NULL ? with_stated_size (raw, *raw->given) : guess_rules (raw);
  if (raw->given == NULL || raw->given->game != rules.game)
    return with_likely_size (raw, rules);

  rules.columns = raw->given->columns;
  rules.rows = raw->given->rows;
  return with_stated_size (raw, rules);
}

static guint
count_moves (const Replay *self)
{
  return rowan_record_count_moves (rowan_builder_get_game (self->builder)->record);
}

/* A library's first line says little of the others, so rules that keep more of them are likelier.
 */
static void
try_other_rules (Replay *best)
{
  RowanGame tried = rowan_builder_get_position (best->builder)->rules.game;

  for (int i = 0; i < best->raw->n_likely && best->has_lost_moves; i++)
    {
      RowanRules rules = with_likely_size (best->raw, rowan_rules_for_game (best->raw->likely[i]));
      g_auto (Replay) other = { best->raw };

      if (rules.game != tried && replay (&other, &rules, NULL) &&
          count_moves (&other) > count_moves (best))
        {
          Replay worse = *best;

          *best = other;
          other = worse;
        }
    }
}

static void
add_forfeit (const RowanRawGame *raw, RowanSavedGame *game)
{
  RowanSide winner = rowan_outcome_get_winner (raw->result);
  RowanPosition end;

  rowan_record_get_position (game->record, game->cursor, &end);
  if (raw->result == ROWAN_OUTCOME_UNFINISHED)
    winner = rowan_side_other (end.side_to_move);
  if (raw->forfeit != ROWAN_FORFEIT_NONE && winner != ROWAN_SIDE_NONE && !raw->is_cut &&
      end.outcome == ROWAN_OUTCOME_UNFINISHED)
    rowan_record_set_forfeit (game->record, game->cursor,
                              (RowanForfeit){ raw->forfeit, rowan_side_other (winner) });
}

static void
add_warnings (const RowanRawGame *raw, RowanSavedGame *game)
{
  const RowanRules *rules = rowan_record_get_rules (game->record);
  gboolean is_guess = !raw->states_rules && raw->given == NULL;
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < raw->warnings->len; i++)
    g_ptr_array_add (game->warnings, g_strdup (raw->warnings->pdata[i]));
  if (raw->is_cut)
    rowan_format_warn_cut_short (game->warnings);

  game->n_remarks = is_guess + (raw->not_kept->len > 0);
  if (is_guess)
    g_ptr_array_add (game->warnings,
                     g_strdup_printf (
                         /* Translators: %s is a game, such as Gomoku, and the numbers are the size
                          * of its board. */
                         _ ("The file does not state its rules, so it is read as %s on %d × %d"),
                         rowan_game_get_title (rules->game), rules->columns, rules->rows));

  for (guint i = 0; i < raw->not_kept->len; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? C_ ("list", ", ") : "",
                            (char *) raw->not_kept->pdata[i]);
  if (list->len > 0)
    /* Translators: %s is a list, such as "marks and labels, thinking times", of what a file has and
     * Rowan has no place for. */
    g_ptr_array_add (game->warnings, g_strdup_printf (_ ("Not kept: %s"), list->str));
}

/* Text grows when it is decoded and escaped, and whatever opens has to fit a saved game. */
static gboolean
check_saved_size (const RowanRawGame *raw, GError **error)
{
  guint64 size = 0;

  for (guint i = 0; i < raw->items->len; i++)
    {
      const RowanItem *item = rowan_raw_game_get_item (raw, i);

      size += item->kind == ROWAN_ITEM_COMMENT || item->kind == ROWAN_ITEM_TIME_LEFT
                  ? SAVED_NOTE_BYTES
                  : SAVED_ITEM_BYTES;
      size += item->kind == ROWAN_ITEM_MARK ? SAVED_MARK_BYTES : 0;
      for (const char *next = rowan_item_has_text (item) ? item->text : ""; *next != '\0'; next++)
        size += 1 + (g_ascii_isspace (*next) || *next == '\\' || *next == '}' || *next == '"');
    }

  return rowan_format_check_length (size + (guint64) (ROWAN_N_INFOS + 4) * 2 * ROWAN_MAX_NAME_BYTES,
                                    error);
}

RowanSavedGame *
rowan_raw_game_replay (const RowanRawGame *self, GError **error)
{
  g_auto (Replay) whole = { self };
  RowanRules rules = choose_rules (self);
  RowanSavedGame *game;

  if (self->is_cut && self->n_moves == 0)
    {
      rowan_format_fail (error, ROWAN_FORMAT_ERROR_CUT_SHORT,
                         _ ("The file has been cut short before the first move"));
      return NULL;
    }

  if (self->error != NULL)
    {
      g_propagate_error (error, g_error_copy (self->error));
      return NULL;
    }

  if (rules.win_length == 0 && !self->states_rules)
    {
      rowan_format_fail (
          error, ROWAN_FORMAT_ERROR_NEEDS_RULES,
          /* Translators: the numbers are the size of a board. */
          _ ("The file does not state its rules, and no usual game is played on %d × %d"),
          self->columns, self->rows);
      return NULL;
    }

  if (!check_saved_size (self, error) || !replay (&whole, &rules, error))
    return NULL;

  if (self->is_library && self->given == NULL)
    try_other_rules (&whole);

  game = rowan_builder_finish (whole.builder, ROWAN_NO_NODE);
  rowan_record_copy_header (game->record, self->header, FALSE);
  add_forfeit (self, game);
  add_warnings (self, game);
  return game;
}
