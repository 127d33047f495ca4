/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/rowan-keyfile-private.h"
#include "formats/rowan-seconds.h"

#include <glib/gi18n.h>

const char *
rowan_keyfile_name_outcome (RowanOutcome outcome)
{
  static const char *const names[] = {
    [ROWAN_OUTCOME_UNFINISHED] = "unfinished",
    [ROWAN_OUTCOME_FIRST] = "first",
    [ROWAN_OUTCOME_SECOND] = "second",
    [ROWAN_OUTCOME_DRAW] = "draw",
  };

  return names[outcome];
}

const char *
rowan_keyfile_name_side (RowanSide side)
{
  return rowan_keyfile_name_outcome (rowan_outcome_won_by (side));
}

static const char *
find_fact (const RowanRecord *record, const char *key)
{
  const GPtrArray *extras = rowan_record_get_extras (record);

  for (guint i = extras->len; i > 0; i--)
    {
      const RowanExtra *extra = extras->pdata[i - 1];

      if (rowan_ini_equal_names (extra->key, key) &&
          rowan_ini_equal_names (extra->group, GROUP_GAME))
        return extra->value;
    }

  return NULL;
}

gboolean
rowan_keyfile_has_fact (const RowanRecord *record, const char *key)
{
  return find_fact (record, key) != NULL;
}

char *
rowan_keyfile_dup_fact (const RowanRecord *record, const char *key)
{
  const char *value = find_fact (record, key);

  return value != NULL ? rowan_ini_unescape (value) : NULL;
}

void
rowan_keyfile_add_fact (RowanRecord *record, const char *key, const char *text)
{
  g_autoptr (GString) value = g_string_new (NULL);

  rowan_ini_append_escaped (value, text);
  rowan_record_add_extra (record, GROUP_GAME, key, value->str);
}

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
  const char *const words[] = { rowan_keyfile_name_side (ROWAN_SIDE_FIRST),
                                rowan_keyfile_name_side (ROWAN_SIDE_SECOND), NULL };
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
