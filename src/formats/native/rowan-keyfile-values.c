/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The kinds of value that a key may have. */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/native/rowan-keyfile-private.h"
#include "formats/text/rowan-seconds.h"

#include <glib/gi18n.h>

const char *const rowan_keyfile_info_keys[ROWAN_N_INFOS] = {
  [ROWAN_INFO_TITLE] = "Title",
  [ROWAN_INFO_EVENT] = "Event",
  [ROWAN_INFO_ROUND] = "Round",
  [ROWAN_INFO_PLACE] = "Place",
  [ROWAN_INFO_SOURCE] = "Source",
  [ROWAN_INFO_COPYRIGHT] = "Copyright",
  [ROWAN_INFO_RESULT] = "Result",
  [ROWAN_INFO_TERMINATION] = "Termination",
  [ROWAN_INFO_FIRST_RANK] = "FirstRank",
  [ROWAN_INFO_SECOND_RANK] = "SecondRank",
  [ROWAN_INFO_FIRST_TEAM] = "FirstTeam",
  [ROWAN_INFO_SECOND_TEAM] = "SecondTeam",
  [ROWAN_INFO_ANNOTATOR] = "Annotator",
  [ROWAN_INFO_TRANSCRIBER] = "Transcriber",
  [ROWAN_INFO_OPENING_NAME] = "OpeningName",
  [ROWAN_INFO_RULES_NAME] = "RulesName",
};

static gboolean
reject_value (const RowanIniEntry *entry, const char *reason, GError **error)
{
  g_autofree char *key = rowan_text_excerpt (entry->key);
  g_autofree char *value = rowan_text_excerpt (entry->value);

  rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED, "%s=%s: %s", key, value, reason);
  return rowan_format_blame_line (error, entry->line);
}

gboolean
rowan_keyfile_read_int (const RowanIniEntry *entry, int *value, GError **error)
{
  char *end = NULL;
  gint64 number;

  if (entry == NULL)
    return TRUE;

  number = g_ascii_strtoll (entry->value, &end, 10);
  if (end == entry->value || *end != '\0')
    return reject_value (entry, _ ("The value must be a whole number"), error);

  /* The caller refuses what is out of range, and names the limit. */
  *value = (int) CLAMP (number, G_MININT, G_MAXINT);
  return TRUE;
}

/* The index of the entry's value among @words, or -1. */
static int
find_word (const RowanIniEntry *entry, const char *const *words)
{
  for (int i = 0; words[i] != NULL; i++)
    if (rowan_ini_equal_names (entry->value, words[i]))
      return i;

  return -1;
}

gboolean
rowan_keyfile_read_boolean (const RowanIniEntry *entry, gboolean *value, GError **error)
{
  static const char *const words[] = { "false", "true", "0", "1", "no", "yes", "off", "on", NULL };
  int index;

  if (entry == NULL)
    return TRUE;

  index = find_word (entry, words);
  if (index < 0)
    /* Translators: keep the two words in quotation marks as they are. */
    return reject_value (entry, _ ("The value must be “true” or “false”"), error);

  *value = index % 2;
  return TRUE;
}

gboolean
rowan_keyfile_read_side (const RowanIniEntry *entry, RowanSide *value, GError **error)
{
  const char *const words[] = { rowan_side_get_id (ROWAN_SIDE_FIRST),
                                rowan_side_get_id (ROWAN_SIDE_SECOND), NULL };
  int index;

  if (entry == NULL)
    return TRUE;

  index = find_word (entry, words);
  if (index < 0)
    /* Translators: keep the two words in quotation marks as they are. */
    return reject_value (entry, _ ("The value must be “first” or “second”"), error);

  *value = index;
  return TRUE;
}

gboolean
rowan_keyfile_read_seconds (const RowanIniEntry *entry, gint64 *value, GError **error)
{
  return entry == NULL || rowan_seconds_parse (entry->value, value) ||
         reject_value (entry, _ ("The value must be a number of seconds"), error);
}
