/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-files.h"
#include "cli/rowan-json-game.h"
#include "cli/terminal/rowan-diagram.h"
#include "cli/terminal/rowan-terminal.h"
#include "core/record/rowan-by-colour.h"
#include "formats/text/rowan-encoding.h"
#include "formats/text/rowan-notation.h"
#include "model/wording/rowan-status-text.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  { "json", NULL, N_ ("Print JSON") },
  { "list", NULL, N_ ("List the games in the file") },
  { NULL },
};

static char *
list_forbidden (const RowanPosition *position)
{
  GString *cells = g_string_new (NULL);

  for (int column = 0; column < position->rules.columns; column++)
    for (int row = 0; row < position->rules.rows; row++)
      if (rowan_position_get_foul (position, rowan_cell (column, row)) != ROWAN_FOUL_NONE)
        g_string_append_printf (cells, "%s ", rowan_cell_name (rowan_cell (column, row)).text);

  return g_strchomp (g_string_free (cells, FALSE));
}

static void
send_json (RowanGameModel *model, RowanOpening rule, const char *opening_name)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  const RowanPosition *position = rowan_game_model_get_position (model);
  const RowanNode *end = rowan_game_model_get_cursor_node (model);
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autofree char *forbidden = list_forbidden (position);

  json_builder_begin_object (json);
  rowan_json_add_game (json, record);
  rowan_json_add_words (json, "forbidden", forbidden);
  rowan_json_add_text (json, "to_move",
                       position->stones_left > 0 ? rowan_side_get_id (position->side_to_move)
                                                 : NULL);
  rowan_json_add_int (json, "stones_left", position->stones_left);
  rowan_json_add_text (json, "comment", end->comment);
  rowan_json_add_text (json, "opening",
                       rule != ROWAN_OPENING_NONE ? rowan_opening_get_id (rule) : NULL);
  rowan_json_add_text (json, "opening_name", opening_name);
  rowan_json_add_text (json, "rules_name", rowan_record_get_info (record, ROWAN_INFO_RULES_NAME));
  rowan_json_add_text (json, "swaps", rowan_record_get_info (record, ROWAN_INFO_SWAPS));
  rowan_json_add_int (json, "nodes", rowan_record_count_moves (record));
  json_builder_end_object (json);

  rowan_json_send (json);
}

/* Prints nothing for a @value that is NULL or empty. */
static void
print_field (const char *label, const char *value)
{
  if (value != NULL && *value != '\0')
    /* Translators: a label, such as "Date", and its value. */
    rowan_terminal_say (C_ ("fact", "%s: %s"), label, value);
}

static void
print_players (const RowanRecord *record)
{
  const RowanRules *rules = rowan_record_get_rules (record);

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      const RowanPlayerInfo *player = rowan_record_get_player (record, side);
      g_autofree char *label = g_strdup_printf ("%s (%c)", rowan_rules_get_side_name (rules, side),
                                                rowan_diagram_get_symbol (rules, side));

      if (player->name != NULL || player->level != ROWAN_HUMAN)
        print_field (label, rowan_record_get_player_label (record, side));
    }
}

static void
print_state (RowanGameModel *model)
{
  const RowanPosition *position = rowan_game_model_get_position (model);
  RowanSide winner = rowan_outcome_get_winner (rowan_game_model_get_outcome (model));
  RowanSide side = winner != ROWAN_SIDE_NONE ? winner : position->side_to_move;
  g_autofree char *cause = rowan_describe_cause (model);
  g_autofree char *name =
      g_strdup_printf ("%s (%c)", rowan_rules_get_side_name (&position->rules, side),
                       rowan_diagram_get_symbol (&position->rules, side));

  if (cause == NULL)
    rowan_terminal_say (
        /* Translators: %s is a side, such as Black. */
        ngettext ("%s to play: %d stone", "%s to play: %d stones", position->stones_left), name,
        position->stones_left);
  else if (winner != ROWAN_SIDE_NONE)
    /* Translators: the first %s is a side, such as Black, the second how the game ended. */
    rowan_terminal_say (_ ("%s wins: %s"), name, cause);
  else
    print_field (_ ("It’s a draw"), cause);
}

static void
print_text (RowanGameModel *model, RowanOpening rule, const char *opening_name, const char *moves)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  const RowanPosition *position = rowan_game_model_get_position (model);
  g_autofree char *title = rowan_rules_dup_title (&position->rules);
  g_autofree char *forbidden = list_forbidden (position);
  const char *event = rowan_record_get_info (record, ROWAN_INFO_EVENT);
  g_autofree char *stated = rowan_describe_stated_result (record);

  rowan_diagram_print (position, ROWAN_DIAGRAM_CELLS);
  /* Translators: a game, such as Gomoku, and the size of its board. */
  rowan_terminal_say (_ ("%s on %d × %d"), title, position->rules.columns, position->rules.rows);
  print_players (record);
  print_field (_ ("Event"), event);
  print_field (_ ("Date"), rowan_record_get_date (record));
  print_field (_ ("Opening rule"), rule != ROWAN_OPENING_NONE
                                       ? rowan_opening_get_title (rule)
                                       : rowan_record_get_info (record, ROWAN_INFO_RULES_NAME));
  print_field (_ ("Opening"), opening_name);
  print_field (_ ("Swaps"), rowan_record_get_info (record, ROWAN_INFO_SWAPS));
  print_field (_ ("Offers"), rowan_record_get_info (record, ROWAN_INFO_OFFERS));
  print_field (_ ("Moves"), moves);
  print_field (_ ("Comment"), rowan_game_model_get_cursor_node (model)->comment);
  print_field (_ ("Forbidden to Black"), forbidden);
  if (stated != NULL)
    rowan_terminal_say ("%s", stated);
  print_state (model);
}

static gboolean
list_games (const RowanOptions *given, GError **error)
{
  g_autoptr (RowanCollection) collection = NULL;

  if (rowan_options_get_file (given) == NULL || rowan_options_has (given, "json"))
    return rowan_options_refuse (error, _ ("--list needs a file, and prints no JSON"));

  collection = rowan_options_open_file (given, rowan_options_get_file (given), error);
  for (guint i = 0; collection != NULL && i < rowan_collection_count (collection); i++)
    {
      g_autofree char *label = rowan_collection_dup_label (collection, i);

      rowan_terminal_say ("%u. %s", i + 1, label);
    }

  if (collection != NULL && rowan_collection_has_misfits (collection))
    {
      g_autofree char *warning =
          rowan_encoding_describe_misfits (rowan_collection_get_encoding (collection));

      rowan_files_warn (rowan_options_get_file (given), warning);
    }

  return collection != NULL;
}

static gboolean
run (RowanOptions *given, GError **error)
{
  g_autoptr (RowanGameModel) model = NULL;
  g_autoptr (RowanSavedGame) game = NULL;
  g_autofree char *moves = NULL;
  g_autofree char *opening_name = NULL;
  RowanRecord *record;
  RowanOpening rule;
  RowanNodeId end;

  if (rowan_options_has (given, "list"))
    return list_games (given, error);

  game = rowan_options_load_game (given, error);
  if (game == NULL)
    return FALSE;

  record = rowan_record_copy_by_colour (game->record);
  end = rowan_record_find_end (record, ROWAN_ROOT);
  rule = rowan_record_get_start (game->record)->opening;
  opening_name = rowan_record_dup_opening_name (record, end);
  moves = rowan_notation_write (record, ROWAN_ROOT, end);
  model = rowan_game_model_new (rowan_record_get_rules (record));
  rowan_game_model_take_record (model, record, end);

  if (rowan_options_has (given, "json"))
    send_json (model, rule, opening_name);
  else
    print_text (model, rule, opening_name, moves);
  return TRUE;
}

const RowanCommand rowan_show_command = {
  "show", N_ ("Show the board and the facts of a game"), ROWAN_TAKES_GAME, options, run,
};
