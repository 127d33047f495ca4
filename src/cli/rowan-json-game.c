/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rowan-json-game.h"

#include "formats/text/rowan-notation.h"

static void
add_rules (JsonBuilder *json, const RowanRules *rules)
{
  static const char *const overlines[] = { [ROWAN_OVERLINE_WINS] = "wins",
                                           [ROWAN_OVERLINE_IGNORED] = "ignored",
                                           [ROWAN_OVERLINE_RENJU] = "renju" };

  rowan_json_open_object (json, "rules");
  rowan_json_add_text (json, "name", rowan_game_get_id (rules->game));
  rowan_json_add_int (json, "columns", rules->columns);
  rowan_json_add_int (json, "rows", rules->rows);
  rowan_json_add_int (json, "win_length", rules->win_length);
  rowan_json_add_boolean (json, "gravity", rules->gravity);
  rowan_json_add_int (json, "first_turn_stones", rules->first_turn_stones);
  rowan_json_add_int (json, "turn_stones", rules->turn_stones);
  rowan_json_add_text (json, "overline", overlines[rules->overline]);
  json_builder_end_object (json);
}

static void
add_sides (JsonBuilder *json, const RowanRecord *record)
{
  rowan_json_open_object (json, "players");
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      rowan_json_open_object (json, rowan_side_get_id (side));
      rowan_json_add_text (json, "name", rowan_record_get_player (record, side)->name);
      rowan_json_add_int (json, "level", rowan_record_get_player (record, side)->level);
      json_builder_end_object (json);
    }
  json_builder_end_object (json);

  rowan_json_open_object (json, "set_up");
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      g_autofree char *cells = rowan_notation_list_stones (rowan_record_get_start (record), side);

      rowan_json_add_words (json, rowan_side_get_id (side), cells);
    }
  json_builder_end_object (json);
}

static void
add_forfeit (JsonBuilder *json, RowanForfeit forfeit)
{
  rowan_json_add_boolean (json, "draw_agreed", forfeit.kind == ROWAN_FORFEIT_AGREEMENT);
  if (forfeit.kind == ROWAN_FORFEIT_NONE || forfeit.kind == ROWAN_FORFEIT_AGREEMENT)
    {
      rowan_json_add_text (json, "forfeit", NULL);
      return;
    }

  rowan_json_open_object (json, "forfeit");
  rowan_json_add_text (json, "loser", rowan_side_get_id (forfeit.loser));
  rowan_json_add_text (json, "cause",
                       forfeit.kind == ROWAN_FORFEIT_RESIGNATION ? "resignation" : "time");
  json_builder_end_object (json);
}

void
rowan_json_add_game (JsonBuilder *json, const RowanRecord *record)
{
  RowanNodeId end = rowan_record_find_end (record, ROWAN_ROOT);
  g_autofree char *moves = rowan_notation_write (record, ROWAN_ROOT, end);
  RowanPosition position;

  rowan_record_get_position (record, end, &position);
  add_rules (json, &position.rules);
  rowan_json_add_words (json, "moves", moves);
  rowan_json_add_text (json, "result", rowan_outcome_get_id (position.outcome));
  add_forfeit (json, rowan_record_get_node (record, end)->forfeit);
  rowan_json_add_text (json, "stated_result", rowan_record_get_info (record, ROWAN_INFO_RESULT));
  add_sides (json, record);
  rowan_json_add_text (json, "date", rowan_record_get_date (record));
}
