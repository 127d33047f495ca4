/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/rowan-call.h"
#include "cli/rowan-terminal.h"
#include "formats/rowan-formats.h"
#include "formats/rowan-notation.h"

#include <glib/gi18n.h>

/* A number too large for an int is left for the validator to refuse, since it names the limit. */
static gboolean
parse_count (const char *text, int *count)
{
  char *end = NULL;
  gint64 number = g_ascii_strtoll (text, &end, 10);

  *count = (int) CLAMP (number, 0, G_MAXINT);
  return end != text && *end == '\0';
}

static gboolean
parse_pair (const char *text, const char *separators, int *first, int *second)
{
  g_auto (GStrv) parts = g_strsplit_set (text, separators, -1);

  return g_strv_length (parts) == 2 && parse_count (parts[0], first) &&
         parse_count (parts[1], second);
}

static gboolean
apply_overrides (const RowanCall *self, RowanRules *rules, GError **error)
{
  const char *size = rowan_call_get_text (self, "size");
  const char *stones = rowan_call_get_text (self, "stones");

  if (size != NULL && !parse_pair (size, "xX", &rules->columns, &rules->rows))
    return rowan_call_refuse (error, _ ("--size takes the columns and the rows, such as 7x6"));
  if (stones != NULL && !parse_pair (stones, ",", &rules->first_turn_stones, &rules->turn_stones))
    return rowan_call_refuse (error, _ ("--stones takes two numbers, such as 1,2"));
  if (rowan_call_has (self, "gravity") && rowan_call_has (self, "no-gravity"))
    return rowan_call_refuse (error, _ ("Give either --gravity or --no-gravity"));

  rules->gravity =
      (rules->gravity || rowan_call_has (self, "gravity")) && !rowan_call_has (self, "no-gravity");
  return rowan_call_get_int (self, "win-length", ROWAN_MIN_WIN_LENGTH, ROWAN_MAX_WIN_LENGTH,
                             &rules->win_length, error);
}

gboolean
rowan_call_get_rules (const RowanCall *self, RowanRules *rules, GError **error)
{
  const char *name = rowan_call_get_text (self, "rules");
  RowanGame game = ROWAN_GAME_CONNECT4;
  g_autoptr (GError) problem = NULL;

  if (name == NULL || rowan_game_parse (name, &game, &problem))
    {
      *rules = rowan_rules_for_game (game);
      if (apply_overrides (self, rules, &problem) && rowan_rules_validate (rules, &problem))
        return TRUE;
    }

  return rowan_call_refuse (error, "%s", problem->message);
}

static RowanSavedGame *
load_moves (const RowanCall *self, GError **error)
{
  g_autoptr (RowanRecord) record = NULL;
  RowanRules rules;

  if (!rowan_call_require (self, "rules", error) || !rowan_call_get_rules (self, &rules, error))
    return NULL;

  record = rowan_record_new (&rules);
  if (rowan_notation_add (record, ROWAN_ROOT, rowan_call_get_text (self, "moves"), error) ==
      ROWAN_NO_NODE)
    return NULL;

  return rowan_saved_game_new (g_steal_pointer (&record));
}

static RowanSavedGame *
load_file (const RowanCall *self, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  RowanRules rules;

  if (!rowan_call_get_rules (self, &rules, error))
    return NULL;

  bytes = rowan_terminal_read_file (path, error);
  return bytes == NULL ? NULL
                       : rowan_formats_read (bytes, path,
                                             rowan_call_has (self, "rules") ? &rules : NULL, error);
}

RowanSavedGame *
rowan_call_load_game (const RowanCall *self, GError **error)
{
  const char *path = rowan_call_get_file (self);

  if ((path != NULL) == rowan_call_has (self, "moves"))
    {
      rowan_call_refuse (error, _ ("Give either a file, or --rules and --moves"));
      return NULL;
    }

  return path != NULL ? load_file (self, path, error) : load_moves (self, error);
}
