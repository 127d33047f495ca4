/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/rowan-program.h"

#include "cli/terminal/rowan-terminal.h"

#include <glib/gi18n.h>

gboolean
rowan_program_run (const RowanCommand *command, const char *const *arguments, GError **error)
{
  g_autoptr (RowanOptions) given = rowan_options_new (command, arguments, error);

  return given != NULL && command->run (given, error);
}

RowanExitStatus
rowan_program_finish (gboolean done, const GError *error)
{
  const char *program = g_get_prgname ();

  if (error == NULL && fflush (stdout) == 0 && !ferror (stdout))
    return done ? ROWAN_EXIT_DONE : ROWAN_EXIT_FAILED;

  rowan_terminal_warn ("%s: %s", program,
                       error != NULL ? error->message : _ ("The output could not be written"));
  if (error == NULL || error->domain != G_OPTION_ERROR)
    return ROWAN_EXIT_FAILED;

  /* Translators: %s is a command, such as "rowan-cli play". */
  rowan_terminal_warn (_ ("Try “%s --help”."), program);
  return ROWAN_EXIT_USAGE;
}
