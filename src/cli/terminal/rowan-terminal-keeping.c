/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/terminal/rowan-terminal-keeping.h"

#include "cli/terminal/rowan-terminal.h"

#include <glib/gi18n.h>
#include <string.h>

static void
failed_cb (RowanKeeper *keeper, const GError *error)
{
  rowan_terminal_warn ("%s", error->message);
}

RowanKeeper *
rowan_terminal_keeping_new_keeper (void)
{
  RowanKeeper *keeper = rowan_keeper_new (ROWAN_KEEPER_DELAY_MS);

  g_signal_connect (keeper, "failed", G_CALLBACK (failed_cb), NULL);
  return keeper;
}

static gboolean
save (RowanTerminalKeeping *self, const char *path, GError **error)
{
  g_autoptr (RowanSavedGame) game = rowan_match_snapshot (rowan_session_get_match (self->session));

  return rowan_saver_save (self->saver, game, path, error);
}

/* No shell stands between the prompt and us, so "~/" and quotation marks are ours to read. */
static char *
expand_path (const char *typed)
{
  gsize length = strlen (typed);
  gboolean is_quoted =
      length > 2 && strchr ("\"'", typed[0]) != NULL && typed[length - 1] == typed[0];
  g_autofree char *path = is_quoted ? g_strndup (typed + 1, length - 2) : g_strdup (typed);

  return g_str_has_prefix (path, "~/") ? g_build_filename (g_get_home_dir (), path + 1, NULL)
                                       : g_steal_pointer (&path);
}

gboolean
rowan_terminal_keeping_save_typed (RowanTerminalKeeping *self, const char *typed)
{
  g_autofree char *path = expand_path (typed);
  g_autoptr (GError) error = NULL;

  if (*path != '\0' && save (self, path, &error))
    {
      /* Translators: %s is a file's name. */
      rowan_terminal_say (_ ("Saved as %s."), path);
      return TRUE;
    }

  rowan_terminal_warn ("%s", error != NULL ? error->message
                                           /* Translators: keep the word "save". */
                                           : _ ("Name a file, as in “save game.rowan”"));
  return FALSE;
}

static void
store_result_cb (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static gboolean
flush (RowanKeeper *keeper)
{
  g_autoptr (GAsyncResult) result = NULL;

  if (keeper == NULL)
    return TRUE;

  rowan_keeper_flush_async (keeper, store_result_cb, (gpointer) &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return rowan_keeper_flush_finish (keeper, result, NULL);
}

void
rowan_terminal_keeping_write (RowanTerminalKeeping *self)
{
  gboolean was_failing = self->output_error != NULL;

  flush (rowan_session_get_keeper (self->session));

  /* A player who has said no is not asked after every move. */
  if (self->output == NULL || g_error_matches (self->output_error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    return;

  g_clear_error (&self->output_error);
  if (!save (self, self->output, &self->output_error) && !was_failing)
    rowan_terminal_warn ("%s", self->output_error->message);
}

/* The last chance for a game that is on no disk. */
static gboolean
rescue (RowanTerminalKeeping *self)
{
  while (!flush (rowan_session_get_keeper (self->session)))
    {
      g_autofree char *line = NULL;

      g_printerr ("%s ",
                  _ ("The game is not kept. Name a file for it, or press Enter to drop it:"));
      line = rowan_terminal_read_line (stdin);
      if (line == NULL || *line == '\0')
        return flush (rowan_session_get_keeper (self->session));
      if (rowan_terminal_keeping_save_typed (self, line))
        break;
    }

  return TRUE;
}

gboolean
rowan_terminal_keeping_finish (RowanTerminalKeeping *self, gboolean tells, GError **error)
{
  RowanKeeper *keeper = rowan_session_get_keeper (self->session);
  g_autoptr (GFile) kept = NULL;
  gboolean is_safe;

  rowan_terminal_keeping_write (self);
  is_safe = (self->output != NULL && self->output_error == NULL) || rescue (self);
  if (keeper != NULL)
    g_set_object (&kept,
                  rowan_keeper_get_kept_file (keeper, rowan_session_get_document (self->session)));

  rowan_session_close (self->session);
  flush (keeper);
  if (tells && kept != NULL && g_file_query_exists (kept, NULL))
    /* Translators: %s is a file's path. */
    rowan_terminal_warn (_ ("The game is kept in your library, as %s"), g_file_peek_path (kept));

  if (self->output_error == NULL)
    return is_safe;

  g_propagate_error (error, g_steal_pointer (&self->output_error));
  return FALSE;
}
