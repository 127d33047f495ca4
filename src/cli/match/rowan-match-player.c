/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/match/rowan-match-player.h"

#include "cli/rowan-options-budget.h"
#include "core/rowan-text.h"
#include "model/players/rowan-thread-searcher.h"

#include <glib/gi18n.h>

/* An option's value is one for both players, or "A,B". Returns NULL where @player has none. */
static char *
dup_share (const RowanOptions *given, const char *option, int player)
{
  const char *text = rowan_options_get_text (given, option);
  g_auto (GStrv) shares = g_strsplit (text != NULL ? text : "", ",", ROWAN_N_PLAYERS);
  const char *share = g_strv_length (shares) == ROWAN_N_PLAYERS ? shares[player] : shares[0];

  return share != NULL && *share != '\0' ? g_strdup (share) : NULL;
}

static gboolean
get_share (const RowanOptions *given,
           const char *option,
           int player,
           int least,
           int most,
           int *value,
           GError **error)
{
  g_autofree char *share = dup_share (given, option, player);
  gint64 number = *value;

  if (share != NULL && !g_ascii_string_to_signed (share, 10, least, most, &number, NULL))
    return rowan_options_refuse (
        error,
        /* Translators: %s is an option's name, and the numbers are the least and the most. */
        _ ("--%s takes a whole number from %d to %d, or two with a comma between"), option, least,
        most);

  *value = (int) number;
  return TRUE;
}

static gboolean
read_limits (RowanMatchPlayer *self, const RowanOptions *given, int player, GError **error)
{
  RowanBudget *budget = &self->budget;
  int turn_ms = ROWAN_NO_TIME_LIMIT;
  int nodes = 0;

  if (!get_share (given, "time-ms", player, 0, G_MAXINT, &turn_ms, error) ||
      !get_share (given, "nodes", player, 1, G_MAXINT, &nodes, error) ||
      !get_share (given, "threads", player, 1, ROWAN_MAX_THREADS, &budget->threads, error) ||
      !get_share (given, "hash-mb", player, 1, ROWAN_MAX_TABLE_MB, &budget->table_mb, error) ||
      !get_share (given, "margin-ms", player, 0, G_MAXINT, &self->margin_ms, error))
    return FALSE;

  /* The levels below the top are defined by their nodes, and stay what they are. */
  if (budget->level < ROWAN_MAX_LEVEL)
    budget->turn_ms = ROWAN_NO_TIME_LIMIT;
  else if (turn_ms != ROWAN_NO_TIME_LIMIT || nodes > 0)
    {
      budget->turn_ms = turn_ms;
      budget->max_nodes = nodes;
    }

  return TRUE;
}

static char *
choose_name (const RowanMatchPlayer *self, const RowanOptions *given, int player)
{
  g_autofree char *name = dup_share (given, "names", player);

  if (name == NULL && self->argv != NULL)
    name = g_path_get_basename (self->argv[0]);

  return name != NULL ? rowan_text_to_line (name)
                      : g_strdup_printf (
                            /* Translators: the name of a player in a match. */
                            _ ("Level %d"), self->budget.level);
}

gboolean
rowan_match_player_init (RowanMatchPlayer *self,
                         const RowanOptions *given,
                         int player,
                         const RowanRules *rules,
                         GError **error)
{
  const char *option = player == ROWAN_PLAYER_A ? "player-a" : "player-b";
  g_autoptr (GError) problem = NULL;
  int level = ROWAN_MAX_LEVEL;

  *self = (RowanMatchPlayer){ .commands = rowan_options_get_text (
                                  given, player == ROWAN_PLAYER_A ? "send-a" : "send-b"),
                              .margin_ms = -1 };
  if (!rowan_options_require (given, option, error))
    return FALSE;

  if (!rowan_options_get_int (given, option, ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL, &level, NULL) &&
      !rowan_options_parse_engine (rowan_options_get_text (given, option), &self->protocol,
                                   &self->argv))
    return rowan_options_refuse (
        error,
        /* Translators: %s is an option's name. Keep "gomocup:" and "connect6:". */
        _ ("--%s takes a level from 1 to 8, gomocup:PROGRAM or connect6:PROGRAM"), option);
  if (self->argv != NULL && !rowan_protocol_check_rules (self->protocol, rules, &problem))
    return rowan_options_refuse (error, "%s", problem->message);

  self->budget = rowan_budget_for_level (level);
  self->budget.use_book = self->budget.use_book && !rowan_options_has (given, "no-book");
  self->name = choose_name (self, given, player);
  return read_limits (self, given, player, error);
}

void
rowan_match_player_clear (RowanMatchPlayer *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->argv, g_strfreev);
}

RowanSearcher *
rowan_match_player_create_searcher (const RowanMatchPlayer *self)
{
  RowanExternalEngine *searcher;

  if (self->argv == NULL)
    return rowan_thread_searcher_new ();

  searcher = rowan_external_engine_new (self->protocol, (const char *const *) self->argv);
  if (self->margin_ms >= 0)
    rowan_external_engine_set_margin (searcher, self->margin_ms);
  if (self->commands != NULL)
    rowan_external_engine_set_commands (searcher, self->commands);

  return ROWAN_SEARCHER (searcher);
}

char *
rowan_match_player_describe (const RowanMatchPlayer *self)
{
  const RowanBudget *budget = &self->budget;
  g_autofree char *command = self->argv != NULL ? g_strjoinv (" ", self->argv) : NULL;

  return g_strdup_printf (
      "%s %s %d %" G_GINT64_FORMAT " %" G_GUINT64_FORMAT " %d %d %d",
      command != NULL ? command : "", self->commands != NULL ? self->commands : "", budget->level,
      budget->turn_ms, budget->max_nodes, budget->threads, budget->table_mb, budget->use_book);
}
