/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/servers/rowan-servers.h"
#include "cli/terminal/rowan-diagram.h"
#include "cli/terminal/rowan-terminal.h"
#include "core/rowan-text.h"
#include "engine/rowan-engine.h"
#include "formats/text/rowan-protocol.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>

#define MAX_DEPTH 9

typedef struct
{
  const RowanBudget *budget;
  RowanEngine *engine;
  RowanPosition position;
} Server;

typedef gboolean (*Handler) (Server *self, const char *arguments, GError **error);

static void
clear_board (Server *self)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT6);

  rowan_position_init (&self->position, &rules);
}

static gboolean
parse_turn (const char *text, RowanTurn *turn, GError **error)
{
  if (rowan_connect6_parse_turn (text, turn))
    return TRUE;

  return rowan_fail (error, ROWAN_ERROR_NOT_A_MOVE,
                     /* Translators: keep the example as it is. */
                     _ ("A turn is four letters, such as JKKJ"));
}

static gboolean
play_turn (RowanPosition *position, RowanTurn turn, GError **error)
{
  turn = rowan_connect6_trim_turn (position, turn);
  return rowan_position_play_turn (position, &turn, error);
}

/* "black" and "white" also set up problems, so they may come in any order and with one stone. */
static gboolean
place (Server *self, RowanSide side, const char *arguments, GError **error)
{
  RowanPosition position = self->position;
  RowanTurn turn;

  if (!parse_turn (arguments, &turn, error))
    return FALSE;

  position.side_to_move = side;
  position.stones_left = turn.n_moves;
  if (!play_turn (&position, turn, error))
    return FALSE;

  self->position = position;
  return TRUE;
}

static gboolean
handle_black (Server *self, const char *arguments, GError **error)
{
  return place (self, ROWAN_SIDE_FIRST, arguments, error);
}

static gboolean
handle_white (Server *self, const char *arguments, GError **error)
{
  return place (self, ROWAN_SIDE_SECOND, arguments, error);
}

static RowanTurn
choose_turn (Server *self)
{
  const RowanPosition *position = &self->position;
  RowanCell cells[ROWAN_MAX_CELLS];
  RowanSearchResult result;
  RowanTurn *turn = &result.best.turn;

  if (position->n_stones == 0)
    return (RowanTurn){
      1, { rowan_stone_at (rowan_cell (position->rules.columns / 2, position->rules.rows / 2)) }
    };

  rowan_engine_search (self->engine, position, self->budget, NULL, &result);
  if (turn->n_moves < position->stones_left)
    {
      rowan_position_list_playable (position, cells);
      turn->moves[turn->n_moves++] =
          rowan_stone_at (cells[rowan_cell_equal (cells[0], turn->moves[0].cell) ? 1 : 0]);
    }

  return *turn;
}

static gboolean
handle_next (Server *self, const char *arguments, GError **error)
{
  RowanTurn turn;

  if (!rowan_outcome_check_unfinished (self->position.outcome, error))
    return FALSE;

  turn = choose_turn (self);
  rowan_terminal_send ("move %s", rowan_connect6_turn_name (&turn).text);
  return play_turn (&self->position, turn, error);
}

static gboolean
handle_move (Server *self, const char *arguments, GError **error)
{
  RowanTurn turn;

  return parse_turn (arguments, &turn, error) && play_turn (&self->position, turn, error) &&
         (self->position.outcome != ROWAN_OUTCOME_UNFINISHED || handle_next (self, "", error));
}

static gboolean
handle_new (Server *self, const char *arguments, GError **error)
{
  clear_board (self);
  return g_ascii_strcasecmp (arguments, "black") != 0 || handle_next (self, "", error);
}

static gboolean
handle_name (Server *self, const char *arguments, GError **error)
{
  rowan_terminal_send ("name Rowan");
  return TRUE;
}

/* Rowan searches by time, and always for threats; these settings are only accepted. */
static gboolean
handle_depth (Server *self, const char *arguments, GError **error)
{
  return g_ascii_string_to_unsigned (arguments, 10, 1, MAX_DEPTH, NULL, error);
}

static gboolean
handle_vcf (Server *self, const char *arguments, GError **error)
{
  return TRUE;
}

static gboolean
handle_print (Server *self, const char *arguments, GError **error)
{
  g_autofree char *diagram = rowan_diagram_draw (&self->position, ROWAN_DIAGRAM_CELLS, FALSE);

  rowan_terminal_send ("%s", g_strchomp (diagram));
  return TRUE;
}

/* One line, because a GUI takes any line that begins with "move" for an answer. */
static gboolean
handle_help (Server *self, const char *arguments, GError **error)
{
  rowan_terminal_send (
      "Commands: name, new black|white, black TURN, white TURN, next, move TURN, print, exit");
  return TRUE;
}

static gboolean
dispatch (Server *self, const char *line, GError **error)
{
  static const struct
  {
    const char *word;
    Handler handle;
  } commands[] = {
    { "black", handle_black }, { "depth", handle_depth }, { "help", handle_help },
    { "move", handle_move },   { "name", handle_name },   { "new", handle_new },
    { "next", handle_next },   { "print", handle_print }, { "unvcf", handle_vcf },
    { "vcf", handle_vcf },     { "white", handle_white },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const char *arguments = rowan_tokens_match (line, commands[i].word);

      if (arguments != NULL)
        return commands[i].handle (self, arguments, error);
    }

  return rowan_fail (error, ROWAN_ERROR_NOT_A_MOVE, _ ("There is no such command"));
}

void
rowan_connect6_serve (FILE *input, const RowanBudget *budget)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  Server self = { budget, engine };

  clear_board (&self);
  while (TRUE)
    {
      g_autofree char *line = rowan_terminal_read_line (input);
      g_autofree char *quoted = NULL;
      g_autoptr (GError) error = NULL;

      if (line == NULL || rowan_tokens_match (line, "exit") != NULL ||
          rowan_tokens_match (line, "quit") != NULL)
        return;
      if (*line == '\0' || dispatch (&self, line, &error))
        continue;

      quoted = rowan_text_excerpt (line);
      /* Translators: the first %s is a command, the second what is wrong with it. */
      rowan_terminal_warn (_ ("Ignored “%s”: %.200s"), quoted, error->message);
    }
}
