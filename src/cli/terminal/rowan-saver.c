/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/terminal/rowan-saver.h"

#include "cli/rowan-files.h"
#include "model/storage/rowan-file.h"

#include <glib/gi18n.h>
#include <stdlib.h>

struct _RowanSaver
{
  char *original;
  GHashTable *etags;    /* of the files that may be replaced, by their real paths */
  GHashTable *warnings; /* those that have been given */
  gboolean is_forced;
  RowanConfirmFunc confirm;
};

/* Takes @etag. */
static void
adopt (RowanSaver *self, const char *path, char *etag)
{
  char *real = realpath (path, NULL);

  if (real != NULL)
    g_hash_table_insert (self->etags, real, etag);
  else
    g_free (etag);
}

RowanSaver *
rowan_saver_new (const char *original, gboolean is_forced, RowanConfirmFunc confirm)
{
  RowanSaver *self = g_new0 (RowanSaver, 1);
  g_autoptr (GFile) file = original != NULL ? g_file_new_for_path (original) : NULL;

  self->etags = g_hash_table_new_full (g_str_hash, g_str_equal, free, g_free);
  self->warnings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->is_forced = is_forced;
  self->confirm = confirm;
  if (original != NULL && rowan_files_would_replace (original))
    {
      self->original = g_strdup (original);
      adopt (self, original, rowan_file_query_etag (file));
    }

  return self;
}

void
rowan_saver_free (RowanSaver *self)
{
  g_free (self->original);
  g_hash_table_unref (self->etags);
  g_hash_table_unref (self->warnings);
  g_free (self);
}

static gboolean
is_whole_saved_game (const char *path)
{
  g_autoptr (RowanCollection) collection = rowan_files_peek (path);
  g_autoptr (RowanSavedGame) game = collection != NULL && rowan_collection_is_native (collection)
                                        ? rowan_collection_read (collection, 0, NULL, NULL, NULL)
                                        : NULL;

  return game != NULL && game->warnings->len == 0;
}

/* Why @path, which has @etag, may not be replaced unasked; or NULL. */
static const char *
find_objection (const RowanSaver *self, const char *path, RowanFormat format, const char *etag)
{
  g_autofree char *real = realpath (path, NULL);
  const char *known = real != NULL ? g_hash_table_lookup (self->etags, real) : NULL;

  if (self->is_forced || !rowan_files_would_replace (path))
    return NULL;
  if (known == NULL)
    return _ ("This file exists already");
  if (g_strcmp0 (known, etag) != 0)
    return _ ("The file has been changed by another program");
  if (self->original != NULL && rowan_files_are_same (self->original, path) &&
      (format != ROWAN_FORMAT_KEYFILE || !is_whole_saved_game (path)))
    return _ ("This is the original, and saving over it could lose some of what it holds");
  return NULL;
}

static gboolean
overrule (const RowanSaver *self, const char *path, const char *objection, GError **error)
{
  /* Translators: a file's name and a sentence about it. Keep the letters y and N. */
  g_autofree char *question = g_strdup_printf (_ ("%s: %s. Replace it? [y/N]"), path, objection);

  if (self->confirm != NULL && self->confirm (question))
    return TRUE;

  if (self->confirm != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("The file is left as it is"));
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 /* Translators: %s is a sentence, such as "This file exists already". */
                 _ ("%s; choose another name, or give --force"), objection);
  return FALSE;
}

static gboolean
save (RowanSaver *self,
      const RowanSavedGame *game,
      const char *path,
      RowanFormat format,
      GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *etag = rowan_file_query_etag (file);
  g_autofree char *left_out = NULL;
  g_autoptr (GBytes) bytes = rowan_formats_write (game, format, &left_out, error);
  const char *objection = find_objection (self, path, format, etag);
  char *new_etag = NULL;

  if (bytes == NULL || (objection != NULL && !overrule (self, path, objection, error)))
    return FALSE;

  if (!rowan_file_write (file, bytes, rowan_files_would_replace (path) ? etag : NULL, &new_etag,
                         error))
    return FALSE;

  adopt (self, path, new_etag);
  if (self->original != NULL && rowan_files_are_same (self->original, path))
    g_clear_pointer (&self->original, g_free);
  if (left_out != NULL && g_hash_table_add (self->warnings, g_strconcat (path, left_out, NULL)))
    rowan_files_warn (path, left_out);
  return TRUE;
}

gboolean
rowan_saver_save (RowanSaver *self, const RowanSavedGame *game, const char *path, GError **error)
{
  RowanFormat format = ROWAN_FORMAT_KEYFILE;

  rowan_format_for_name (path, &format);
  if (g_str_equal (path, "-"))
    return rowan_files_save (game, path, format, error);

  if (!rowan_format_is_writable (format))
    rowan_format_fail (error, ROWAN_FORMAT_ERROR_CANNOT_HOLD,
                       /* Translators: %s is the name of a format. */
                       _ ("Rowan reads the format “%s”, but does not write it"),
                       rowan_format_get_title (format));
  else if (save (self, game, path, format, error))
    return TRUE;

  return rowan_files_blame (error, path);
}
