/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/rowan-files.h"
#include "cli/rowan-options.h"
#include "formats/text/rowan-encoding.h"
#include "formats/text/rowan-notation.h"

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
parse_pair (const char *text, int *first, int *second)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);

  return g_strv_length (parts) == 2 && parse_count (parts[0], first) &&
         parse_count (parts[1], second);
}

static gboolean
apply_overrides (const RowanOptions *self, RowanRules *rules, GError **error)
{
  const char *size = rowan_options_get_text (self, "size");
  const char *stones = rowan_options_get_text (self, "stones");

  if (size != NULL && !rowan_size_parse (size, &rules->columns, &rules->rows))
    return rowan_options_refuse (error, _ ("--size takes the columns and the rows, such as 7x6"));
  if (stones != NULL && !parse_pair (stones, &rules->first_turn_stones, &rules->turn_stones))
    return rowan_options_refuse (error, _ ("--stones takes two numbers, such as 1,2"));
  if (rowan_options_has (self, "gravity") && rowan_options_has (self, "no-gravity"))
    return rowan_options_refuse (error, _ ("Give either --gravity or --no-gravity"));

  rules->gravity = (rules->gravity || rowan_options_has (self, "gravity")) &&
                   !rowan_options_has (self, "no-gravity");
  return rowan_options_get_int (self, "win-length", ROWAN_MIN_WIN_LENGTH, ROWAN_MAX_WIN_LENGTH,
                                &rules->win_length, error);
}

gboolean
rowan_options_get_rules (const RowanOptions *self, RowanRules *rules, GError **error)
{
  const char *name = rowan_options_get_text (self, "rules");
  RowanGame game = ROWAN_GAME_CONNECT4;
  g_autoptr (GError) problem = NULL;

  if (name == NULL || rowan_game_parse (name, &game, &problem))
    {
      *rules = rowan_rules_for_game (game);
      if (apply_overrides (self, rules, &problem) && rowan_rules_validate (rules, &problem))
        return TRUE;
    }

  return rowan_options_refuse (error, "%s", problem->message);
}

gboolean
rowan_options_get_start (const RowanOptions *self, RowanPosition *start, GError **error)
{
  const char *name = rowan_options_get_text (self, "opening");
  RowanOpening opening = ROWAN_OPENING_NONE;
  g_autoptr (GError) problem = NULL;
  RowanRules rules;

  if (!rowan_options_get_rules (self, &rules, error))
    return FALSE;

  rowan_position_init (start, &rules);
  return ((name == NULL || rowan_opening_parse (name, &opening, &problem)) &&
          rowan_position_begin_opening (start, opening, &problem)) ||
         rowan_options_refuse (error, "%s", problem->message);
}

static RowanSavedGame *
load_moves (const RowanOptions *self, GError **error)
{
  g_autoptr (RowanRecord) record = NULL;
  RowanPosition start;

  if (!rowan_options_require (self, "rules", error) ||
      !rowan_options_get_start (self, &start, error))
    return NULL;

  record = rowan_record_new_from_position (&start);
  if (rowan_notation_add (record, ROWAN_ROOT, rowan_options_get_text (self, "moves"), error) ==
      ROWAN_NO_NODE)
    return NULL;

  return rowan_saved_game_new (g_steal_pointer (&record));
}

RowanCollection *
rowan_options_open_file (const RowanOptions *self, const char *path, GError **error)
{
  const char *encoding = rowan_options_get_text (self, "encoding");
  g_autoptr (GError) problem = NULL;
  g_autoptr (GBytes) bytes = NULL;
  RowanCollection *collection;

  if (encoding != NULL && !rowan_encoding_check (encoding, &problem))
    {
      rowan_options_refuse (error, "%s", problem->message);
      return NULL;
    }

  bytes = rowan_files_read (path, error);
  collection = bytes != NULL ? rowan_collection_new_full (bytes, path, encoding, error) : NULL;
  if (collection == NULL)
    rowan_files_blame (error, path);
  return collection;
}

/* Beside a file, an override without --rules would have nothing to override. */
static gboolean
check_overrides (const RowanOptions *self, GError **error)
{
  static const char *const overrides[] = { "size", "win-length", "gravity", "no-gravity",
                                           "stones" };

  for (gsize i = 0; i < G_N_ELEMENTS (overrides); i++)
    if (rowan_options_has (self, overrides[i]))
      return rowan_options_require (self, "rules", error);

  return TRUE;
}

static void
print_warnings (const RowanOptions *self,
                RowanSavedGame *game,
                const RowanRules *given,
                guint n_games)
{
  const RowanRules *rules = rowan_record_get_rules (game->record);

  if (given != NULL && given->game != rules->game)
    g_ptr_array_add (game->warnings,
                     g_strdup_printf (
                         /* Translators: %s is the name of some rules, such as renju. */
                         _ ("The file states its rules, %s, so --rules is ignored"),
                         rowan_game_get_id (rules->game)));
  if (n_games > 1 && !rowan_options_has (self, "game"))
    g_ptr_array_add (
        game->warnings,
        g_strdup_printf (ngettext ("This is the first of %u game; --game chooses another",
                                   "This is the first of %u games; --game chooses another",
                                   n_games),
                         n_games));

  for (guint i = 0; i < game->warnings->len; i++)
    rowan_files_warn (rowan_options_get_file (self), game->warnings->pdata[i]);
}

static RowanSavedGame *
load_file (const RowanOptions *self, const char *path, GError **error)
{
  g_autoptr (RowanCollection) collection = NULL;
  g_autoptr (GError) problem = NULL;
  RowanRules rules;
  const RowanRules *given = rowan_options_has (self, "rules") ? &rules : NULL;
  RowanSavedGame *game;
  int number = 1;

  if (!check_overrides (self, error) || !rowan_options_get_rules (self, &rules, error))
    return NULL;

  collection = rowan_options_open_file (self, path, error);
  if (collection == NULL ||
      !rowan_options_get_int (self, "game", 1, (int) rowan_collection_count (collection), &number,
                              error))
    return NULL;

  game = rowan_collection_read (collection, number - 1, given, NULL, &problem);
  if (game != NULL)
    print_warnings (self, game, given, rowan_collection_count (collection));
  else
    {
      g_set_error (
          error, problem->domain, problem->code,
          g_error_matches (problem, ROWAN_FORMAT_ERROR, ROWAN_FORMAT_ERROR_NEEDS_RULES)
              /* Translators: %s is a sentence that says why a file looks like another game. */
              ? _ ("%s. To read it all the same, name its rules with --rules")
              : "%s",
          problem->message);
      rowan_files_blame (error, path);
    }

  return game;
}

RowanSavedGame *
rowan_options_load_game (const RowanOptions *self, GError **error)
{
  const char *path = rowan_options_get_file (self);

  if ((path != NULL) == rowan_options_has (self, "moves"))
    {
      rowan_options_refuse (error, _ ("Give either a file, or --rules and --moves"));
      return NULL;
    }

  if (path != NULL && rowan_options_has (self, "opening"))
    {
      rowan_options_refuse (error,
                            _ ("--opening goes with --moves; a file states its own opening rule"));
      return NULL;
    }

  return path != NULL ? load_file (self, path, error) : load_moves (self, error);
}

gboolean
rowan_options_load_position (const RowanOptions *self, RowanPosition *position, GError **error)
{
  g_autoptr (RowanSavedGame) game = rowan_options_load_game (self, error);

  if (game != NULL)
    rowan_record_get_position (game->record, rowan_record_find_end (game->record, ROWAN_ROOT),
                               position);
  return game != NULL;
}
