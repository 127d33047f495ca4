/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"

#include "cli/terminal/rowan-terminal.h"
#include "core/rowan-text.h"
#include "model/storage/rowan-temporary-file.h"

#include <glib/gi18n.h>

#define PROGRAM "rowan-cli"

/* In the order of the help. */
static const RowanCommand *const commands[] = {
  &rowan_play_command,    &rowan_games_command,   &rowan_explore_command, &rowan_show_command,
  &rowan_convert_command, &rowan_best_command,    &rowan_analyse_command, &rowan_prove_command,
  &rowan_review_command,  &rowan_puzzles_command, &rowan_solve_command,   &rowan_count_command,
  &rowan_engine_command,  &rowan_match_command,   &rowan_bench_command,   NULL,
};

static void
print_help (void)
{
  g_print ("%s\n  %s\n\n%s\n\n%s\n", _ ("Usage:"), _ ("rowan-cli COMMAND [OPTION…]"),
           _ ("Play, study and convert games of k in a row."), _ ("Commands:"));
  for (const RowanCommand *const *command = commands; *command != NULL; command++)
    g_print ("  %-9s%s\n", (*command)->name, _ ((*command)->summary));
  g_print ("\n%s\n", _ ("“rowan-cli COMMAND --help” lists the options of a command."));
}

static const RowanCommand *
find_command (const char *name, GError **error)
{
  g_autofree char *quoted = rowan_text_excerpt (name);

  for (const RowanCommand *const *command = commands; *command != NULL; command++)
    if (g_str_equal ((*command)->name, name))
      return *command;

  rowan_options_refuse (error, _ ("There is no command “%s”"), quoted);
  return NULL;
}

static gboolean
run_command (const char *name, const char *const *arguments, GError **error)
{
  const RowanCommand *command = find_command (name, error);
  g_autofree char *program = g_strconcat (PROGRAM " ", name, NULL);

  if (command == NULL)
    return FALSE;

  g_set_prgname (program);
  return rowan_program_run (command, arguments, error);
}

static gboolean
run (const char *const *arguments, GError **error)
{
  static const char *const help_words[] = { "--help", "-h", "help", NULL };
  static const char *const help_option[] = { "--help", NULL };

  if (arguments[0] == NULL)
    return rowan_options_refuse (error, _ ("A command is missing"));

  if (g_str_equal (arguments[0], "--version"))
    g_print (PROGRAM " " PACKAGE_VERSION "\n");
  else if (!g_strv_contains (help_words, arguments[0]))
    return run_command (arguments[0], arguments + 1, error);
  else if (arguments[1] != NULL)
    return run_command (arguments[1], help_option, error);
  else
    print_help ();

  return TRUE;
}

RowanExitStatus
rowan_commands_main (const char *const *arguments)
{
  g_autoptr (GError) error = NULL;
  gboolean done;

  rowan_terminal_init ();
  rowan_temporary_file_sweep ();
  done = run (arguments, &error);
  if (g_get_prgname () == NULL)
    g_set_prgname (PROGRAM);

  return rowan_program_finish (done, error);
}
