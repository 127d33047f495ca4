/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rowan-json-search.h"

#include "core/record/rowan-verdict.h"

void
rowan_json_add_moves (JsonBuilder *json, const char *name, const RowanMove *moves, int n_moves)
{
  rowan_json_open_array (json, name);
  for (int i = 0; i < n_moves; i++)
    json_builder_add_string_value (json, rowan_move_name (moves[i]).text);
  json_builder_end_array (json);
}

void
rowan_json_add_score (JsonBuilder *json, const char *name, RowanScore score)
{
  rowan_json_open_object (json, name);
  rowan_json_add_text (json, "kind", rowan_score_kind_get_id (score.kind));
  rowan_json_add_int (json, "value", score.value);
  rowan_json_add_int (json, "turns", score.turns);
  json_builder_end_object (json);
}
