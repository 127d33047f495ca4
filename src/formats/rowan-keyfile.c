/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rowan-keyfile.h"

#include "formats/rowan-notation.h"

#define GROUP "Rowan Game"

RowanSavedGame *
rowan_keyfile_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (RowanRecord) record = NULL;
  g_autofree char *name = NULL;
  g_autofree char *moves = NULL;
  RowanRules rules;
  RowanGame game;

  if (!g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, error))
    return NULL;
  name = g_key_file_get_value (file, GROUP, "Rules", error);
  if (name == NULL || !rowan_game_parse (name, &game, error))
    return NULL;

  rules = rowan_rules_for_game (game);
  record = rowan_record_new (&rules);
  moves = g_key_file_get_value (file, GROUP, "Moves", error);
  if (moves == NULL || rowan_notation_add (record, ROWAN_ROOT, moves, error) == ROWAN_NO_NODE)
    return NULL;

  return rowan_saved_game_new (g_steal_pointer (&record));
}

GBytes *
rowan_keyfile_write (const RowanSavedGame *game)
{
  g_autofree char *moves = rowan_notation_write (game->record, ROWAN_ROOT,
                                                 rowan_record_find_end (game->record, ROWAN_ROOT));
  GString *text = g_string_new (NULL);

  g_string_printf (text, "[" GROUP "]\nVersion=1\nRules=%s\nMoves=%s\n",
                   rowan_game_get_id (rowan_record_get_rules (game->record)->game), moves);
  return g_string_free_to_bytes (text);
}
