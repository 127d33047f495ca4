/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-files.h"
#include "cli/rowan-options-picture.h"
#include "formats/text/rowan-encoding.h"
#include "model/tree/rowan-merger.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  /* Translators: keep the extensions as they are. */
  { "output", N_ ("FILE"),
    N_ ("Where to write: a .rowan, .sgf, .lib, .psq, .txt, .png, .svg or .pdf file") },
  { "format", N_ ("EXTENSION"),
    N_ ("One of those, whatever the file’s name; “--output -” needs it") },
  { "merge", N_ ("FILE"), N_ ("Add the moves, comments and marks of every game in this file") },
  { "output-encoding", N_ ("NAME"), N_ ("The encoding of a Renlib library’s text") },
  { "numbers", NULL, N_ ("Number the stones of a picture") },
  { "turn", "N", N_ ("Picture the position after this turn; by default the last") },
  { "diagram", NULL, N_ ("Make the picture a numbered diagram in black and white") },
  /* Translators: keep "auto", "none" and the example as they are. */
  { "crop", N_ ("PART"),
    N_ ("What a diagram shows: auto, none for all, or corners such as e5:k11") },
  { "caption", N_ ("TEXT"), N_ ("The text under a diagram") },
  { "number-from", "N", N_ ("The first turn that a diagram numbers") },
  { "first-number", "N", N_ ("The number that this turn gets; by default its own") },
  { "no-numbers", NULL, N_ ("Leave a diagram’s stones unnumbered") },
  { "no-coordinates", NULL, N_ ("Leave out a diagram’s coordinates") },
  { "force", NULL, N_ ("Replace the output even if it is the input, or holds several games") },
  { NULL },
};

static gboolean
write_picture (const RowanOptions *given,
               const RowanRecord *record,
               RowanPictureKind kind,
               GError **error)
{
  g_autoptr (GBytes) bytes = rowan_options_write_picture (given, record, kind, error);

  return bytes != NULL &&
         rowan_files_write (rowan_options_get_text (given, "output"), bytes, error);
}

static gboolean
merge (const RowanOptions *given, RowanSavedGame *game, GError **error)
{
  const char *path = rowan_options_get_text (given, "merge");
  g_autoptr (GBytes) bytes = path != NULL ? rowan_files_read (path, error) : NULL;
  g_autoptr (RowanMerger) merger =
      bytes != NULL ? rowan_merger_new (game->record, bytes, path,
                                        rowan_options_get_text (given, "encoding"), error)
                    : NULL;
  gboolean is_at_end = game->cursor == rowan_record_find_end (game->record, ROWAN_ROOT);

  if (merger == NULL)
    return path == NULL || rowan_files_blame (error, path);

  for (guint i = 0; i < merger->warnings->len; i++)
    rowan_files_warn (path, merger->warnings->pdata[i]);
  rowan_record_free (game->record);
  game->record = g_steal_pointer (&merger->record);
  if (is_at_end)
    game->cursor = rowan_record_find_end (game->record, ROWAN_ROOT);
  return TRUE;
}

static gboolean
check_options (const RowanOptions *given, gboolean is_record, gboolean is_renlib, GError **error)
{
  const char *encoding = rowan_options_get_text (given, "output-encoding");
  const char *misplaced = is_record ? rowan_options_find_picture_option (given) : NULL;
  g_autoptr (GError) problem = NULL;

  if (misplaced == NULL && encoding != NULL && !is_renlib)
    misplaced = "output-encoding";
  if (misplaced != NULL)
    /* Translators: %s is an option's name. */
    return rowan_options_refuse (error, _ ("--%s does not apply to this kind of output"),
                                 misplaced);

  return encoding == NULL || rowan_encoding_check (encoding, &problem) ||
         rowan_options_refuse (error, "%s", problem->message);
}

static gboolean
check_output (const RowanOptions *given, const char *path, GError **error)
{
  const char *input = rowan_options_get_file (given);
  const char *merged = rowan_options_get_text (given, "merge");
  g_autoptr (RowanCollection) collection = NULL;
  guint n_games;

  if (rowan_options_has (given, "force"))
    return TRUE;

  if ((input != NULL && rowan_files_are_same (input, path)) ||
      (merged != NULL && rowan_files_are_same (merged, path)))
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
run (RowanOptions *given, GError **error)
{
  const char *path = rowan_options_get_text (given, "output");
  const char *extension = rowan_options_get_text (given, "format");
  const char *encoding = rowan_options_get_text (given, "output-encoding");
  g_autofree char *name = extension != NULL ? g_strconcat (".", extension, NULL) : g_strdup (path);
  g_autoptr (RowanSavedGame) game = NULL;
  RowanPictureKind kind;
  RowanFormat format;
  gboolean is_record;
  gboolean is_renlib;

  if (!rowan_options_require (given, "output", error))
    return FALSE;

  is_record = rowan_format_for_name (name, &format) && rowan_format_is_writable (format);
  if (!is_record && !rowan_picture_kind_for_name (name, &kind))
    return rowan_options_refuse (
        error,
        /* Translators: keep the extensions as they are. */
        _ ("The output must be a .rowan, .sgf, .lib, .psq, .txt, .png, .svg or .pdf file"));

  is_renlib = is_record && format == ROWAN_FORMAT_RENLIB;
  game = check_options (given, is_record, is_renlib, error) ? rowan_options_load_game (given, error)
                                                            : NULL;
  if (game == NULL || !check_output (given, path, error) || !merge (given, game, error))
    return FALSE;

  if (encoding == NULL)
    encoding = rowan_options_get_text (given, "encoding");
  if (is_renlib && encoding != NULL)
    rowan_encoding_set_for_renlib (game->record, encoding);

  if (!is_record)
    return write_picture (given, game->record, kind, error);

  return rowan_files_save (game, path, format, error);
}

const RowanCommand rowan_convert_command = {
  "convert", N_ ("Write a game in another format, or as a picture"), ROWAN_TAKES_GAME, options, run,
};
