/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/terminal/rowan-terminal-game.h"

#include "cli/terminal/rowan-diagram.h"
#include "cli/terminal/rowan-terminal-keeping.h"
#include "cli/terminal/rowan-terminal.h"
#include "core/rowan-text.h"
#include "core/rules/rowan-opening-names.h"
#include "formats/text/rowan-tokens.h"
#include "model/game/rowan-seats.h"
#include "model/players/rowan-thread-searcher.h"
#include "model/wording/rowan-status-text.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

typedef struct
{
  RowanSession *session;
  RowanGameModel *model;
  RowanMatch *match;
  RowanTerminalKeeping keeping;
  GError *search_error;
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
print_stage (const RowanPosition *position)
{
  static const char *const words[ROWAN_N_MOVE_KINDS] = {
    [ROWAN_MOVE_TAKE_FIRST] = "black",
    [ROWAN_MOVE_TAKE_SECOND] = "white",
    [ROWAN_MOVE_COUNT] = "count:1 … count:8",
    [ROWAN_MOVE_OFFER] = "offer:g7/i8/…",
  };
  g_autofree char *prompt = rowan_position_dup_prompt (position);
  g_autofree char *offers = rowan_move_dup_offers (&position->offer);
  g_autoptr (GString) answers = g_string_new (offers);

  for (RowanMoveKind kind = ROWAN_MOVE_TAKE_FIRST; kind < ROWAN_N_MOVE_KINDS; kind++)
    if (rowan_position_stage_allows (position, kind))
      g_string_append_printf (answers, "%s%s", answers->len > 0 ? ", " : "", words[kind]);

  if (answers->len > 0)
    /* Translators: what an opening rule asks for, and the words or cells that can be typed. */
    rowan_terminal_say (_ ("%s. Type one of: %s"), prompt, answers->str);
  else
    rowan_terminal_say ("%s", prompt);
}

static void
print_turn (const RowanPosition *position)
{
  const RowanStage *stage = rowan_position_get_stage (position);
  const char *name =
      name_side (&position->rules, stage != NULL && position->opening != ROWAN_OPENING_SWAP2
                                       ? stage->actor
                                       : position->side_to_move);
  g_autofree char *opening = rowan_position_dup_opening_name (position);

  rowan_diagram_print (position, ROWAN_DIAGRAM_NUMBERS);
  if (position->rules.gravity)
    /* Translators: %s is X or O. */
    rowan_terminal_say (_ ("It's player %s's turn."), name);
  else
    /* Translators: %s is BLACK or WHITE. */
    rowan_terminal_say (_ ("Current player: %s"), name);

  if (stage != NULL && opening != NULL)
    rowan_terminal_say (C_ ("fact", "%s: %s"), _ ("Opening"), opening);
  if (stage != NULL && position->opening != ROWAN_OPENING_SWAP2)
    print_stage (position);
  else if (rowan_position_stage_allows (position, ROWAN_MOVE_PLACE_TWO))
    /* Translators: keep the words in quotation marks. */
    rowan_terminal_say ("%s", _ ("Swap2: take “black” or “white”, or place “two” more stones."));
  else if (rowan_position_awaits_choice (position))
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

static void
search_failed_cb (Table *self, const GError *error)
{
  g_clear_error (&self->search_error);
  self->search_error = g_error_copy (error);
}

/* Waits for the computer's turn after @shown, and tells it. The game may be further on by now.
 * Returns the turn's last node, or ROWAN_NO_NODE if the search has failed. */
static RowanNodeId
tell_computer_turn (Table *self, RowanNodeId shown, RowanSide seat)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  g_autofree char *cells = NULL;
  RowanNodeId last;
  RowanTurn turn;

  while (rowan_game_model_get_cursor (self->model) == shown && self->search_error == NULL)
    g_main_context_iteration (NULL, TRUE);
  last = rowan_game_model_get_cursor (self->model);
  if (last == shown)
    return ROWAN_NO_NODE;

  for (RowanNodeId id = last; id != shown; id = rowan_record_get_node (record, id)->parent)
    if (rowan_record_get_node (record, id)->ends_turn ||
        rowan_record_get_node (record, id)->is_opening)
      last = id;

  /* The players may share a turn of an opening rule, so there each step is told by itself. */
  turn = rowan_record_get_node (record, last)->is_opening
             ? (RowanTurn){ 1, { rowan_record_get_node (record, last)->move } }
             : rowan_record_get_turn (record, last);
  cells = describe_turn (rowan_record_get_rules (record), &turn);
  /* Translators: the first %s is a level, such as Novice, the second one or more cells. */
  rowan_terminal_say (_ ("%s plays %s."), rowan_record_get_player_label (record, seat), cells);
  return last;
}

static void
give_hint (Table *self)
{
  RowanHinter *hinter = rowan_session_get_hinter (self->session);
  g_autofree char *cells = NULL;
  g_autofree char *reason = NULL;

  /* Nothing can glow here, so both steps come at once. */
  rowan_hinter_ask (hinter);
  rowan_hinter_ask (hinter);
  while (rowan_hinter_is_busy (hinter))
    g_main_context_iteration (NULL, TRUE);
  if (self->search_error != NULL)
    {
      rowan_terminal_warn ("%s", self->search_error->message);
      g_clear_error (&self->search_error);
      return;
    }

  cells = describe_turn (&get_position (self)->rules, rowan_hinter_get_turn (hinter));
  reason = rowan_hinter_dup_reason (hinter);
  /* Translators: the first %s is one or more cells, the second a reason, such as "That blocks four
   * in a row.". */
  rowan_terminal_say (_ ("Hint: %s. %s"), cells, reason);
}

static Next
step (const Table *self, gboolean is_possible, void (*go) (RowanMatch *), const char *refusal)
{
  if (!is_possible)
    {
      rowan_terminal_warn ("%s", refusal);
      return ASK_AGAIN;
    }

  go (self->match);
  return SHOW_BOARD;
}

static void
draw_declined_cb (void)
{
  rowan_terminal_say ("%s", _ ("The computer declines the draw."));
}

/* Two people share the keyboard, so the word itself is their agreement. */
static Next
offer_draw (Table *self)
{
  gboolean is_possible;

  g_object_get (self->match, "can-offer-draw", &is_possible, NULL);
  if (!is_possible || rowan_seats_count_humans (rowan_game_model_get_record (self->model)) > 1)
    return step (self, is_possible, rowan_match_agree_draw, _ ("It is too early for a draw"));

  rowan_match_offer_draw (self->match);
  while (rowan_match_is_draw_offered (self->match))
    g_main_context_iteration (NULL, TRUE);
  return rowan_match_get_state (self->match) == ROWAN_MATCH_OVER ? SHOW_BOARD : ASK_AGAIN;
}

static void
print_help (const RowanRules *rules)
{
  static const char *const commands[][2] = {
    { "undo", N_ ("Take a move back") },    { "redo", N_ ("Play it again") },
    { "hint", N_ ("Ask for a good move") }, { "save FILE", N_ ("Save the game") },
    { "draw", N_ ("Offer a draw") },        { "help", N_ ("Show this list") },
    { "quit", N_ ("Leave the game") },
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
    rowan_fail (error, ROWAN_ERROR_OFF_BOARD, _ ("There is no column %s; the columns are 1 to %d"),
                quoted, rules->columns);
  else if (*line == '\0' || (!rules->gravity && rowan_tokens_parse_numbers (bare, 1, point)))
    rowan_fail (error, ROWAN_ERROR_NOT_A_MOVE,
                rules->gravity ? _ ("A move is the number of a column")
                               : _ ("A move is two numbers: the row, then the column"));
  else if (rules->gravity || !rowan_tokens_parse_numbers (bare, 2, point))
    return rowan_position_parse_move (position, line, move, error);
  else if (!rowan_rules_contain (rules, rowan_cell (point[1], point[0])))
    rowan_fail (error, ROWAN_ERROR_OFF_BOARD,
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
      rowan_match_play (self->match, move, &error))
    return SHOW_BOARD;

  rowan_terminal_warn ("%s", error->message);
  return ASK_AGAIN;
}

static Next
obey (Table *self, const char *line)
{
  const char *path = rowan_tokens_match (line, "save");

  if (g_ascii_strcasecmp (line, "quit") == 0)
    return QUIT;
  if (g_ascii_strcasecmp (line, "draw") == 0)
    return offer_draw (self);
  if (g_ascii_strcasecmp (line, "undo") == 0)
    return step (self, rowan_match_can_undo (self->match), rowan_match_undo,
                 _ ("There is no move to undo"));
  if (g_ascii_strcasecmp (line, "redo") == 0)
    return step (self, rowan_match_can_redo (self->match), rowan_match_redo,
                 _ ("There is no move to redo"));

  if (g_ascii_strcasecmp (line, "hint") == 0)
    give_hint (self);
  else if (g_ascii_strcasecmp (line, "help") == 0)
    print_help (&get_position (self)->rules);
  else if (path != NULL)
    rowan_terminal_keeping_save_typed (&self->keeping, path);
  else
    return play_line (self, line);

  return ASK_AGAIN;
}

static gboolean
readable_cb (int fd, GIOCondition condition, gpointer is_readable)
{
  *(gboolean *) is_readable = TRUE;
  return G_SOURCE_REMOVE;
}

/* So that the keeper can try a failed write again while the player thinks. */
static void
await_typing (void)
{
  gboolean is_readable = FALSE;

  (void) fflush (stdout);
  g_unix_fd_add (fileno (stdin), G_IO_IN | G_IO_HUP | G_IO_ERR, readable_cb, &is_readable);
  while (!is_readable)
    g_main_context_iteration (NULL, TRUE);
}

static Next
prompt (Table *self)
{
  gboolean is_typed = rowan_terminal_is_typed ();
  g_autofree char *line = NULL;

  g_print ("%s%s",
           get_position (self)->rules.gravity ? _ ("Enter a column: ")
                                              : _ ("Enter row and column: "),
           is_typed ? "" : "\n");
  if (is_typed)
    await_typing ();
  line = rowan_terminal_read_line (stdin);
  if (line != NULL)
    return obey (self, line);

  g_print ("%s", is_typed ? "\n" : "");
  return OUT_OF_INPUT;
}

static gboolean
play_on (Table *self, GError **error)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  RowanNodeId shown = rowan_game_model_get_cursor (self->model);

  while (rowan_record_get_outcome (record, shown) == ROWAN_OUTCOME_UNFINISHED)
    {
      Next next = ASK_AGAIN;
      RowanPosition position;
      RowanSide seat;

      rowan_record_get_position (record, shown, &position);
      seat = rowan_position_get_seat_to_move (&position);
      rowan_terminal_keeping_write (&self->keeping);
      print_turn (&position);
      if (!rowan_seats_is_human (record, seat))
        {
          shown = tell_computer_turn (self, shown, seat);
          if (shown != ROWAN_NO_NODE)
            continue;

          g_propagate_error (error, g_steal_pointer (&self->search_error));
          return FALSE;
        }

      while (next == ASK_AGAIN)
        next = prompt (self);

      if (next == OUT_OF_INPUT)
        g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_IO,
                             _ ("The input ended before the game did"));
      if (next != SHOW_BOARD)
        return next == QUIT;
      shown = rowan_game_model_get_cursor (self->model);
    }

  rowan_terminal_keeping_write (&self->keeping);
  print_result (self);
  return TRUE;
}

gboolean
rowan_play (RowanDocumentState *state, const RowanPlayOptions *options, GError **error)
{
  g_autoptr (RowanSearcher) opponent = rowan_thread_searcher_new ();
  g_autoptr (RowanKeeper) keeper =
      rowan_terminal_is_typed () ? rowan_terminal_keeping_new_keeper () : NULL;
  g_autoptr (RowanSession) session = rowan_session_new (keeper, NULL, opponent);
  Table table = { session,
                  rowan_session_get_model (session),
                  rowan_session_get_match (session),
                  { session, options->saver, options->output } };
  gboolean is_played;
  gboolean is_over;

  /* A refusal comes before the first move, and before anything is kept. */
  if (options->output != NULL &&
      !rowan_saver_save (options->saver, state->game, options->output, error))
    return FALSE;

  if (options->seed != NULL)
    rowan_thread_searcher_set_seed (ROWAN_THREAD_SEARCHER (opponent), *options->seed);
  g_signal_connect_swapped (session, "failed", G_CALLBACK (search_failed_cb), &table);
  g_signal_connect (table.match, "draw-declined", G_CALLBACK (draw_declined_cb), NULL);
  rowan_match_set_pace (table.match, 0);
  rowan_match_set_covered (table.match, TRUE);
  rowan_session_load (session, state);
  rowan_match_play_from_here (table.match);
  rowan_match_set_paused (table.match, FALSE);

  print_welcome (rowan_game_model_get_rules (table.model));
  is_played = play_on (&table, error);
  is_over = rowan_game_model_get_outcome (table.model) != ROWAN_OUTCOME_UNFINISHED;

  /* Nothing may follow the last line of a finished game. */
  return rowan_terminal_keeping_finish (&table.keeping, !is_over, is_played ? error : NULL) &&
         is_played;
}
