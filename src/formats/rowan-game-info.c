/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rowan-game-info.h"

#include "formats/native/rowan-keyfile-private.h"

gboolean
rowan_game_info_have (const RowanRecord *record, const char *key)
{
  return rowan_record_find_extra (record, GROUP_GAME, key) != NULL;
}

char *
rowan_game_info_dup (const RowanRecord *record, const char *key)
{
  const char *value = rowan_record_find_extra (record, GROUP_GAME, key);

  return value != NULL ? rowan_ini_unescape (value) : NULL;
}

void
rowan_game_info_add (RowanRecord *record, const char *key, const char *text)
{
  g_autoptr (GString) value = g_string_new (NULL);

  rowan_ini_append_escaped (value, text);
  rowan_record_add_extra (record, GROUP_GAME, key, value->str);
}
