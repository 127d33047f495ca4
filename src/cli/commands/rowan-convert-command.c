/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-files.h"
#include "render/rowan-picture.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  /* Translators: keep the extensions as they are. */
  { "output", N_ ("FILE"), N_ ("Where to write: a .rowan, .sgf, .psq, .txt, .png or .svg file") },
  { "format", N_ ("EXTENSION"),
    N_ ("One of those, whatever the file’s name; “--output -” needs it") },
  { "numbers", NULL, N_ ("Number the stones of a picture") },
  { "force", NULL, N_ ("Replace the output even if it is the input, or holds several games") },
  { NULL },
};

static gboolean
write_picture (const RowanOptions *call,
               const RowanRecord *record,
               RowanPictureKind kind,
               GError **error)
{
  g_autoptr (GBytes) bytes =
      rowan_picture_write (record, rowan_record_find_end (record, ROWAN_ROOT), kind,
                           rowan_options_has (call, "numbers"), error);

  return bytes != NULL && rowan_files_write (rowan_options_get_text (call, "output"), bytes, error);
}

static gboolean
check_output (const RowanOptions *call, const char *path, GError **error)
{
  const char *input = rowan_options_get_file (call);
  g_autoptr (RowanCollection) collection = NULL;
  guint n_games;

  if (rowan_options_has (call, "force"))
    return TRUE;

  if (input != NULL && rowan_files_are_same (input, path))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                           _ ("This is the original; choose another name, or give --force"));
      return rowan_files_blame (error, path);
    }

  collection = rowan_files_peek (path);
  n_games = collection != NULL ? rowan_collection_count (collection) : 0;
  if (n_games <= 1)
    return TRUE;

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
               ngettext ("This file holds %u game; choose another name, or give --force",
                         "This file holds %u games; choose another name, or give --force", n_games),
               n_games);
  return rowan_files_blame (error, path);
}

static gboolean
run (RowanOptions *call, GError **error)
{
  const char *path = rowan_options_get_text (call, "output");
  const char *extension = rowan_options_get_text (call, "format");
  g_autofree char *name = extension != NULL ? g_strconcat (".", extension, NULL) : g_strdup (path);
  g_autoptr (RowanSavedGame) game = NULL;
  RowanPictureKind kind;
  RowanFormat format;
  gboolean is_record;

  if (!rowan_options_require (call, "output", error))
    return FALSE;

  is_record = rowan_format_for_name (name, &format) && rowan_format_is_writable (format);
  if (!is_record && !rowan_picture_kind_for_name (name, &kind))
    return rowan_options_refuse (
        error,
        /* Translators: keep the extensions as they are. */
        _ ("The output must be a .rowan, .sgf, .psq, .txt, .png or .svg file"));

  game = rowan_options_load_game (call, error);
  if (game == NULL || !check_output (call, path, error))
    return FALSE;

  if (!is_record)
    return write_picture (call, game->record, kind, error);

  return rowan_files_save (game, path, format, error);
}

const RowanCommand rowan_convert_command = {
  "convert", N_ ("Write a game in another format, or as a picture"), ROWAN_TAKES_GAME, options, run,
};
