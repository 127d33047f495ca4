/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-json.h"
#include "cli/terminal/rowan-terminal.h"
#include "model/training/rowan-puzzles.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  { "all", NULL, N_ ("Add the first steps and the defending puzzles") },
  { "json", NULL, N_ ("Print JSON, with the answers") },
  { NULL },
};

static void
add_puzzle (JsonBuilder *builder, const RowanPuzzle *puzzle)
{
  g_autoptr (GArray) answers = rowan_puzzle_list_answers (puzzle);

  json_builder_begin_object (builder);
  rowan_json_add_text (builder, "id", puzzle->id);
  rowan_json_add_text (builder, "rules", rowan_game_get_id (puzzle->game));
  rowan_json_add_int (builder, "number", puzzle->number);
  rowan_json_add_text (builder, "kind", rowan_puzzle_get_kind_id (puzzle));
  rowan_json_add_text (builder, "theme", rowan_puzzle_theme_get_id (puzzle->theme));
  rowan_json_add_words (builder, "moves", puzzle->moves);
  rowan_json_add_int (builder, "turns", puzzle->turns);

  rowan_json_open_array (builder, "answers");
  for (guint n = 0; n < answers->len; n++)
    {
      const RowanTurn *answer = &g_array_index (answers, RowanTurn, n);

      json_builder_begin_array (builder);
      for (int i = 0; i < answer->n_moves; i++)
        json_builder_add_string_value (builder, rowan_move_name (answer->moves[i]).text);
      json_builder_end_array (builder);
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
}

static void
print_json (const GPtrArray *puzzles)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_array (builder);
  for (guint i = 0; i < puzzles->len; i++)
    add_puzzle (builder, puzzles->pdata[i]);
  json_builder_end_array (builder);
  rowan_json_send (builder);
}

static void
print_puzzle (const RowanPuzzle *puzzle)
{
  g_print (puzzle->goal == ROWAN_GOAL_WIN
               /* Translators: a game, the number of a puzzle, a number of turns, and the moves so
                  far. */
               ? ngettext ("%s %u: win in %d turn after %s", "%s %u: win in %d turns after %s",
                           puzzle->turns)
               /* Translators: a game, the number of a puzzle, a number of turns, and the moves so
                  far. */
               : ngettext ("%s %u: stop a win in %d turn after %s",
                           "%s %u: stop a win in %d turns after %s", puzzle->turns),
           rowan_game_get_id (puzzle->game), puzzle->number, puzzle->turns, puzzle->moves);
  g_print ("\n");
}

static gboolean
run (RowanOptions *given, GError **error)
{
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new ();
  RowanRules rules;

  if (!rowan_options_get_rules (given, &rules, error))
    return FALSE;

  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    if (rowan_rules_are_standard (&rules) &&
        (game == rules.game || !rowan_options_has (given, "rules")))
      for (guint i = 0; i < rowan_puzzles_count (game); i++)
        if (rowan_options_has (given, "all") ||
            rowan_puzzle_is_forced_win (rowan_puzzles_get (game, i)))
          g_ptr_array_add (puzzles, (gpointer) rowan_puzzles_get (game, i));

  if (puzzles->len == 0)
    rowan_terminal_warn (_ (
        "There are puzzles only for the standard rules of connect4, connect6, gomoku and renju."));

  if (rowan_options_has (given, "json"))
    print_json (puzzles);
  else
    for (guint i = 0; i < puzzles->len; i++)
      print_puzzle (puzzles->pdata[i]);

  return TRUE;
}

const RowanCommand rowan_puzzles_command = {
  "puzzles", N_ ("List the puzzles"), ROWAN_TAKES_RULES, options, run,
};
