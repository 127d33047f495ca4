/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/terminal/rowan-terminal.h"
#include "engine/exact/rowan-count.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  { "depth", "N", N_ ("Count up to N stones") },
  { NULL },
};

static gboolean
run (RowanOptions *given, GError **error)
{
  g_autoptr (RowanCounter) counter = NULL;
  RowanRules rules;
  int last_depth = 0;

  if (!rowan_options_get_rules (given, &rules, error) ||
      !rowan_options_require (given, "depth", error) ||
      !rowan_options_get_int (given, "depth", 0, ROWAN_MAX_CELLS, &last_depth, error))
    return FALSE;

  counter = rowan_counter_new (&rules, ROWAN_COUNT_MAX_MB);
  for (int depth = 0; depth <= last_depth; depth++)
    {
      if (depth > 0 && !rowan_counter_advance (counter, error))
        return FALSE;
      rowan_terminal_send ("%d %" G_GUINT64_FORMAT, depth, rowan_counter_get_count (counter));
    }

  return TRUE;
}

const RowanCommand rowan_count_command = {
  "count",
  N_ ("Count the distinct positions with each number of stones"),
  ROWAN_TAKES_RULES,
  options,
  run,
};
