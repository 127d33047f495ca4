/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The kinds of value that a key may have. */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/native/rowan-keyfile-private.h"
#include "formats/text/rowan-seconds.h"

#include <glib/gi18n.h>

static gboolean
reject_value (const RowanEntry *entry, const char *reason, GError **error)
{
  g_autofree char *key = rowan_text_excerpt (entry->key);
  g_autofree char *value = rowan_text_excerpt (entry->value);

  return rowan_format_fail_at (error, entry->line, "%s=%s: %s", key, value, reason);
}

gboolean
rowan_keyfile_read_int (const RowanEntry *entry, int *value, GError **error)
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
find_word (const RowanEntry *entry, const char *const *words)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (entry->value, words[i]) == 0)
      return i;

  return -1;
}

gboolean
rowan_keyfile_read_boolean (const RowanEntry *entry, gboolean *value, GError **error)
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
rowan_keyfile_read_side (const RowanEntry *entry, RowanSide *value, GError **error)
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
rowan_keyfile_read_seconds (const RowanEntry *entry, gint64 *value, GError **error)
{
  return entry == NULL || rowan_seconds_parse (entry->value, value) ||
         reject_value (entry, _ ("The value must be a number of seconds"), error);
}

gboolean
rowan_keyfile_play (RowanNoteScope *scope, const char *word, GError **error)
{
  /* The first child of its last move would lengthen the main line beyond what Moves says. */
  if (rowan_builder_get_current (scope->builder) == scope->main_end)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                              _ ("It goes on from the end of the main line"));

  return rowan_builder_play_word (scope->builder, word, error);
}

/* An edit of the main line easily makes a variation illegal, and that must not lock the player out
 * of the game. */
gboolean
rowan_keyfile_excuse (RowanNoteScope *scope, int line, GError *problem, GError **error)
{
  if (scope->is_main_line || g_error_matches (problem, ROWAN_ERROR, ROWAN_ERROR_TOO_LARGE))
    {
      g_propagate_error (error, problem);
      return rowan_format_blame_line (error, line);
    }

  rowan_format_warn (
      scope->warnings,
      /* Translators: %s is the reason, such as "Move 3 (k10): Cell k10 is already occupied". */
      _ ("The rest of the variation on line %d is left out. %s"), line, problem->message);
  g_error_free (problem);
  return TRUE;
}
