/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/rowan-options-budget.h"

#include "model/players/rowan-thread-searcher.h"

#include <glib/gi18n.h>

gboolean
rowan_options_get_resources (const RowanOptions *self, RowanBudget *budget, GError **error)
{
  int turn_ms = ROWAN_DEFAULT_TURN_MS;

  *budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);
  if (!rowan_options_get_int (self, "time-ms", 0, G_MAXINT, &turn_ms, error))
    return FALSE;

  budget->turn_ms = turn_ms;
  budget->use_book = !rowan_options_has (self, "no-book");

  return rowan_options_get_int (self, "threads", 1, ROWAN_MAX_THREADS, &budget->threads, error) &&
         rowan_options_get_int (self, "hash-mb", 1, ROWAN_MAX_TABLE_MB, &budget->table_mb, error);
}

gboolean
rowan_options_get_budget (const RowanOptions *self, RowanBudget *budget, GError **error)
{
  if (!rowan_options_get_resources (self, budget, error))
    return FALSE;

  budget->has_seed = rowan_options_has (self, "seed");
  return rowan_options_get_int (self, "level", ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL, &budget->level,
                                error) &&
         rowan_options_get_seed (self, &budget->seed, error);
}

gboolean
rowan_options_parse_engine (const char *text, RowanProtocol *protocol, GStrv *argv)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);

  if (g_strv_length (parts) != 2 || !rowan_protocol_parse (parts[0], protocol))
    return FALSE;

  /* A path with spaces needs no second pair of quotation marks. */
  if (!g_file_test (parts[1], G_FILE_TEST_IS_REGULAR))
    return g_shell_parse_argv (parts[1], NULL, argv, NULL);

  *argv = g_strdupv (parts + 1);
  return TRUE;
}

RowanSearcher *
rowan_options_create_searcher (const RowanOptions *self, GError **error)
{
  const char *text = rowan_options_get_text (self, "engine");
  g_auto (GStrv) argv = NULL;
  RowanProtocol protocol;

  if (text == NULL)
    return rowan_thread_searcher_new ();
  if (rowan_options_parse_engine (text, &protocol, &argv))
    return ROWAN_SEARCHER (rowan_external_engine_new (protocol, (const char *const *) argv));

  /* Translators: keep “gomocup:” and “connect6:” as they are. */
  rowan_options_refuse (error, _ ("--engine takes gomocup:PROGRAM or connect6:PROGRAM"));
  return NULL;
}
