/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-options-budget.h"
#include "cli/servers/rowan-servers.h"
#include "formats/text/rowan-protocol.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  /* Translators: keep the names of the protocols as they are. */
  { "protocol", N_ ("NAME"), N_ ("gomocup or connect6") },
  ROWAN_LEVEL_OPTION,
  ROWAN_TIME_OPTION,
  ROWAN_THREADS_OPTION,
  ROWAN_HASH_OPTION,
  ROWAN_NO_BOOK_OPTION,
  ROWAN_SEED_OPTION,
  { NULL },
};

static gboolean
run (RowanOptions *given, GError **error)
{
  RowanProtocol protocol;
  RowanBudget budget;

  if (!rowan_options_require (given, "protocol", error) ||
      !rowan_options_get_budget (given, &budget, error))
    return FALSE;
  if (!rowan_protocol_parse (rowan_options_get_text (given, "protocol"), &protocol))
    /* Translators: keep the names of the protocols as they are. */
    return rowan_options_refuse (error, _ ("--protocol takes gomocup or connect6"));

  if (protocol == ROWAN_PROTOCOL_GOMOCUP)
    rowan_gomocup_serve (stdin, &budget, rowan_options_has (given, "time-ms"));
  else
    rowan_connect6_serve (stdin, &budget);
  return TRUE;
}

const RowanCommand rowan_engine_command = {
  "engine",
  N_ ("Serve a manager or another GUI on standard input and output"),
  ROWAN_TAKES_NOTHING,
  options,
  run,
};
