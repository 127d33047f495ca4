/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/terminal/rowan-terminal-game.h"

#include "cli/terminal/rowan-diagram.h"
#include "cli/terminal/rowan-terminal.h"
#include "core/rowan-text.h"
#include "engine/rowan-engine.h"
#include "formats/text/rowan-tokens.h"
#include "model/game/rowan-seats.h"
#include "model/study/rowan-hint.h"
#include "model/wording/rowan-status-text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  RowanGameModel *model;
  RowanEngine *engine;
  RowanEngine *adviser; /* apart, so that a hint changes no seeded game */
  const RowanPlayOptions *options;
} Table;

/* What follows a line of input. */
typedef enum
{
  ASK_AGAIN,
  SHOW_BOARD,
  QUIT,
  OUT_OF_INPUT,
} Next;

static const RowanPosition *
get_position (const Table *self)
{
  return rowan_game_model_get_position (self->model);
}

static const char *
name_side (const RowanRules *rules, RowanSide side)
{
  if (rules->gravity)
    return side == ROWAN_SIDE_FIRST ? "X" : "O";

  /* Translators: the two players of the terminal game, in capitals. */
  return side == ROWAN_SIDE_FIRST ? _ ("BLACK") : _ ("WHITE");
}

static void
print_welcome (const RowanRules *rules)
{
  if (rules->game == ROWAN_GAME_CONNECT4)
    /* Translators: the game with falling discs. */
    g_print ("%s\n", _ ("Welcome to Connect Four!"));
  else
    /* Translators: %s is a game, such as Gomoku. */
    rowan_terminal_say (_ ("Welcome to %s!"), rowan_game_get_title (rules->game));
}

static void
print_turn (const RowanPosition *position)
{
  const char *name = name_side (&position->rules, position->side_to_move);

  rowan_diagram_print (position, ROWAN_DIAGRAM_NUMBERS);
  if (position->rules.gravity)
    /* Translators: %s is X or O. */
    rowan_terminal_say (_ ("It's player %s's turn."), name);
  else
    /* Translators: %s is BLACK or WHITE. */
    rowan_terminal_say (_ ("Current player: %s"), name);

  if (position->opening == ROWAN_OPENING_SWAP2_CHOICE)
    /* Translators: keep the words in quotation marks. */
    rowan_terminal_say ("%s", _ ("Swap2: take “black” or “white”, or place “two” more stones."));
  else if (position->opening == ROWAN_OPENING_SWAP2_LAST_CHOICE)
    /* Translators: keep the words in quotation marks. */
    rowan_terminal_say ("%s", _ ("Swap2: take “black” or “white”."));
}

static void
print_result (const Table *self)
{
  const RowanPosition *position = get_position (self);
  RowanSide winner = rowan_outcome_get_winner (rowan_game_model_get_outcome (self->model));
  g_autofree char *cause = rowan_describe_cause (self->model);

  rowan_diagram_print (position, ROWAN_DIAGRAM_NUMBERS);
  if (position->outcome == ROWAN_OUTCOME_UNFINISHED || position->foul != ROWAN_FOUL_NONE)
    rowan_terminal_say ("%s", cause);

  if (winner == ROWAN_SIDE_NONE)
    rowan_terminal_say ("%s", _ ("It's a draw...."));
  else if (position->rules.gravity)
    /* Translators: %s is X or O. */
    rowan_terminal_say (_ ("Player %s wins!"), name_side (&position->rules, winner));
  else
    /* Translators: %s is BLACK or WHITE. */
    rowan_terminal_say (_ ("%s is the winner!"), name_side (&position->rules, winner));
}

/* The cells, and beside each what one would type for it, since the board shows only that. */
static char *
describe_turn (const RowanRules *rules, const RowanTurn *turn)
{
  GString *text = g_string_new (NULL);

  if (turn->moves[0].kind != ROWAN_MOVE_STONE)
    g_string_append (text, rowan_move_name (turn->moves[0]).text);

  for (int i = 0; i < turn->n_moves && turn->moves[i].kind == ROWAN_MOVE_STONE; i++)
    {
      RowanCell cell = turn->moves[i].cell;

      g_string_append (text, i > 0 ? ", " : "");
      if (rules->gravity)
        /* Translators: a cell, such as d1, and the number of its column. */
        g_string_append_printf (text, _ ("%s (column %d)"), rowan_cell_name (cell).text,
                                cell.column + 1);
      else
        g_string_append_printf (text, "%s (%d %d)", rowan_cell_name (cell).text, cell.row,
                                cell.column);
    }

  return g_string_free (text, FALSE);
}

static char *
search (const Table *self, RowanEngine *engine, RowanBudget budget, RowanSearchResult *result)
{
  budget.has_seed = self->options->seed != NULL;
  budget.seed = self->options->seed != NULL ? *self->options->seed : 0;
  rowan_engine_search (engine, get_position (self), &budget, NULL, result);

  return describe_turn (&get_position (self)->rules, &result->best.turn);
}

static gboolean
play_computer_turn (const Table *self, GError **error)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  RowanSeat seat = rowan_position_get_seat_to_move (get_position (self));
  RowanSearchResult result;
  g_autofree char *cells =
      search (self, self->engine,
              rowan_budget_for_level (rowan_record_get_player (record, seat)->level), &result);

  /* Translators: the first %s is a level, such as Novice, the second one or more cells. */
  rowan_terminal_say (_ ("%s plays %s."), rowan_record_get_player_label (record, seat), cells);
  return rowan_game_model_play_turn (self->model, &result.best.turn, ROWAN_NO_TIME, error);
}

static void
give_hint (const Table *self)
{
  RowanSearchResult result;
  g_autofree char *cells = search (self, self->adviser, rowan_hint_get_budget (), &result);
  g_autofree char *reason = rowan_hint_dup_reason (get_position (self), &result.best);

  /* Translators: the first %s is one or more cells, the second a reason, such as "Blocks four in a
   * row". */
  rowan_terminal_say (_ ("Hint: %s. %s"), cells, reason);
}

static Next
step_to (const Table *self, RowanNodeId stop, const char *refusal)
{
  if (stop == ROWAN_NO_NODE)
    {
      rowan_terminal_warn ("%s", refusal);
      return ASK_AGAIN;
    }

  rowan_game_model_go_to (self->model, stop);
  return SHOW_BOARD;
}

/* No shell stands between the prompt and us, so "~/" and quotation marks are ours to read. */
static char *
expand_path (const char *typed)
{
  gsize length = strlen (typed);
  gboolean is_quoted =
      length > 2 && strchr ("\"'", typed[0]) != NULL && typed[length - 1] == typed[0];
  g_autofree char *path = is_quoted ? g_strndup (typed + 1, length - 2) : g_strdup (typed);

  return g_str_has_prefix (path, "~/") ? g_build_filename (g_get_home_dir (), path + 1, NULL)
                                       : g_steal_pointer (&path);
}

static gboolean
save_as (const Table *self, const char *path, GError **error)
{
  g_autoptr (RowanSavedGame) game =
      rowan_saved_game_new (rowan_record_copy (rowan_game_model_get_record (self->model)));

  game->cursor = rowan_game_model_get_cursor (self->model);
  return rowan_saver_save (self->options->saver, game, path, error);
}

static void
save (const Table *self, const char *typed)
{
  g_autofree char *path = expand_path (typed);
  g_autoptr (GError) error = NULL;

  if (*path == '\0')
    /* Translators: keep the word "save". */
    rowan_terminal_warn ("%s", _ ("Name a file, as in “save game.rowan”"));
  else if (save_as (self, path, &error))
    /* Translators: %s is a file's name. */
    rowan_terminal_say (_ ("Saved as %s."), path);
  else
    rowan_terminal_warn ("%s", error->message);
}

static void
print_help (const RowanRules *rules)
{
  static const char *const commands[][2] = {
    { "undo", N_ ("Take a move back") },    { "redo", N_ ("Play it again") },
    { "hint", N_ ("Ask for a good move") }, { "save FILE", N_ ("Save the game") },
    { "help", N_ ("Show this list") },      { "quit", N_ ("Leave the game") },
  };

  rowan_terminal_say (
      "%s",
      rules->gravity
          ? _ ("Type the number of a column, or one of these:")
          : _ ("Type a row and a column, such as “2 1”, a cell, such as “b3”, or one of these:"));
  if (rowan_rules_allow_passing (rules))
    g_print ("  %-11s%s\n", rowan_move_name (ROWAN_PASS).text, _ ("Place no stone"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-11s%s\n", commands[i][0], _ (commands[i][1]));
}

static gboolean
parse_move (const RowanPosition *position, const char *line, RowanMove *move, GError **error)
{
  const RowanRules *rules = &position->rules;
  g_autofree char *bare = g_strstrip (g_strdelimit (g_strdup (line), "()", ' '));
  g_autofree char *quoted = rowan_text_excerpt (line);
  int point[2];

  if (rules->gravity && rowan_tokens_parse_numbers (line, 1, point) &&
      (point[0] < 1 || point[0] > rules->columns))
    g_set_error (error, ROWAN_ERROR, ROWAN_ERROR_OFF_BOARD,
                 _ ("There is no column %s; the columns are 1 to %d"), quoted, rules->columns);
  else if (*line == '\0' || (!rules->gravity && rowan_tokens_parse_numbers (bare, 1, point)))
    g_set_error_literal (error, ROWAN_ERROR, ROWAN_ERROR_NOT_A_MOVE,
                         rules->gravity ? _ ("A move is the number of a column")
                                        : _ ("A move is two numbers: the row, then the column"));
  else if (rules->gravity || !rowan_tokens_parse_numbers (bare, 2, point))
    return rowan_position_parse_move (position, line, move, error);
  else if (!rowan_rules_contain (rules, rowan_cell (point[1], point[0])))
    g_set_error (error, ROWAN_ERROR, ROWAN_ERROR_OFF_BOARD,
                 /* Translators: %s is what was typed, and the numbers are the last row and the last
                  * column. */
                 _ ("“%s” is off the board; the rows are 0 to %d and the columns 0 to %d"), quoted,
                 rules->rows - 1, rules->columns - 1);
  else
    *move = rowan_stone_at (rowan_cell (point[1], point[0]));

  return *error == NULL;
}

static Next
play_line (const Table *self, const char *line)
{
  g_autoptr (GError) error = NULL;
  RowanMove move = ROWAN_PASS;

  if (parse_move (get_position (self), line, &move, &error) &&
      rowan_game_model_play (self->model, move, ROWAN_NO_TIME, &error))
    return SHOW_BOARD;

  rowan_terminal_warn ("%s", error->message);
  return ASK_AGAIN;
}

static Next
obey (const Table *self, const char *line)
{
  const char *path = rowan_tokens_match (line, "save");

  if (g_ascii_strcasecmp (line, "quit") == 0)
    return QUIT;
  if (g_ascii_strcasecmp (line, "undo") == 0)
    return step_to (self, rowan_seats_find_undo_stop (self->model), _ ("There is no move to undo"));
  if (g_ascii_strcasecmp (line, "redo") == 0)
    return step_to (self, rowan_seats_find_redo_stop (self->model), _ ("There is no move to redo"));

  if (g_ascii_strcasecmp (line, "hint") == 0)
    give_hint (self);
  else if (g_ascii_strcasecmp (line, "help") == 0)
    print_help (&get_position (self)->rules);
  else if (path != NULL)
    save (self, path);
  else
    return play_line (self, line);

  return ASK_AGAIN;
}

static Next
prompt (const Table *self)
{
  gboolean is_typed = rowan_terminal_is_typed ();
  g_autofree char *line = NULL;

  g_print ("%s%s",
           get_position (self)->rules.gravity ? _ ("Enter a column: ")
                                              : _ ("Enter row and column: "),
           is_typed ? "" : "\n");
  line = rowan_terminal_read_line (stdin);
  if (line != NULL)
    return obey (self, line);

  g_print ("%s", is_typed ? "\n" : "");
  return OUT_OF_INPUT;
}

static gboolean
play_on (const Table *self, GError **error)
{
  while (rowan_game_model_get_outcome (self->model) == ROWAN_OUTCOME_UNFINISHED)
    {
      Next next = ASK_AGAIN;

      if (self->options->output != NULL && !save_as (self, self->options->output, error))
        return FALSE;
      print_turn (get_position (self));
      if (!rowan_seats_is_human (rowan_game_model_get_record (self->model),
                                 rowan_position_get_seat_to_move (get_position (self))))
        {
          if (!play_computer_turn (self, error))
            return FALSE;
          continue;
        }

      while (next == ASK_AGAIN)
        next = prompt (self);

      if (next == OUT_OF_INPUT)
        g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_IO,
                             _ ("The input ended before the game did"));
      if (next != SHOW_BOARD)
        return next == QUIT;
    }

  print_result (self);
  return self->options->output == NULL || save_as (self, self->options->output, error);
}

gboolean
rowan_play (RowanSavedGame *game, const RowanPlayOptions *options, GError **error)
{
  g_autoptr (RowanGameModel) model = rowan_game_model_new (rowan_record_get_rules (game->record));
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  g_autoptr (RowanEngine) adviser = rowan_engine_new ();

  rowan_game_model_take_record (model, g_steal_pointer (&game->record), game->cursor);
  if (options->output != NULL &&
      !save_as (&(Table){ model, .options = options }, options->output, error))
    return FALSE;
  print_welcome (rowan_game_model_get_rules (model));
  return play_on (&(Table){ model, engine, adviser, options }, error);
}
