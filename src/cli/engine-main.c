/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `rowan-cli engine --protocol PROTOCOL` as a program of its own, for managers that pass no
 * arguments. It is built once for each protocol. */

#include "cli/commands/rowan-commands.h"
#include "cli/terminal/rowan-terminal.h"

int
main (int argc, char **argv)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) arguments = NULL;
  gboolean done;

  rowan_terminal_init ();
  g_set_prgname (PROGRAM);
  g_strv_builder_add (builder, "--protocol=" PROTOCOL);
  g_strv_builder_addv (builder, (const char **) argv + (argc > 0));
  arguments = g_strv_builder_end (builder);

  done = rowan_program_run (&rowan_engine_command, (const char *const *) arguments, &error);
  return rowan_program_finish (done, error);
}
