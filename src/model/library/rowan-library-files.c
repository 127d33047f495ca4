/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/rowan-library-files.h"

#include "formats/native/rowan-keyfile.h"
#include "formats/rowan-formats.h"
#include "model/storage/rowan-file.h"
#include "model/storage/rowan-folders.h"

GFile *
rowan_place_get_folder (RowanPlace place)
{
  return place == ROWAN_PLACE_REMOVED
             ? g_file_new_build_filename (g_get_user_data_dir (), ROWAN_FOLDER_NAME, "removed",
                                          NULL)
             : rowan_kept_game_get_folder ();
}

GPtrArray *
rowan_place_list (RowanPlace place, GError **error)
{
  g_autoptr (GFile) folder = rowan_place_get_folder (place);
  g_autoptr (GError) problem = NULL;
  g_autoptr (GDir) listing = g_dir_open (g_file_peek_path (folder), 0, &problem);
  GPtrArray *names;
  const char *name;

  if (listing == NULL && !g_error_matches (problem, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    {
      g_propagate_error (error, g_steal_pointer (&problem));
      return NULL;
    }

  names = g_ptr_array_new_with_free_func (g_free);
  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (name[0] != '.' && (g_str_has_suffix (name, ROWAN_FILE_EXTENSION) ||
                           g_str_has_suffix (name, ROWAN_COLLECTION_EXTENSION)))
      g_ptr_array_add (names, g_strdup (name));

  return names;
}

static gboolean
move_file (GFile *file, GFile *folder, GPtrArray *moved, GError **error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_strdup (base);

  for (;;)
    {
      g_autoptr (GFile) target = g_file_get_child (folder, name);
      g_autoptr (GError) problem = NULL;
      g_autofree char *id = NULL;

      if (g_file_move (file, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, &problem))
        {
          g_ptr_array_add (moved, g_steal_pointer (&target));
          return TRUE;
        }
      if (g_error_matches (problem, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return TRUE;
      if (!g_error_matches (problem, G_IO_ERROR, G_IO_ERROR_EXISTS))
        return rowan_file_propagate_cause (error, problem);

      /* The end of a copy's name tells its original. */
      id = rowan_kept_game_new_id ();
      g_free (name);
      name = g_strconcat (g_str_has_prefix (base, ROWAN_ADDED_PREFIX) ? ROWAN_ADDED_PREFIX : "", id,
                          "-", base, NULL);
    }
}

gboolean
rowan_library_files_move (GPtrArray *files, RowanPlace place, GPtrArray *moved, GError **error)
{
  g_autoptr (GFile) folder = rowan_place_get_folder (place);
  g_autoptr (GError) problem = NULL;
  guint n_done = 0;
  int lock;

  if (!g_file_make_directory_with_parents (folder, NULL, &problem) &&
      !g_error_matches (problem, G_IO_ERROR, G_IO_ERROR_EXISTS))
    return rowan_file_propagate_cause (error, problem);

  lock = rowan_kept_game_lock_folder ();
  while (n_done < files->len && move_file (files->pdata[n_done], folder, moved, error))
    n_done++;
  rowan_kept_game_unlock_folder (lock);
  return n_done == files->len;
}

gboolean
rowan_library_files_delete (GPtrArray *files, GError **error)
{
  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (GError) problem = NULL;

      if (!g_file_delete (files->pdata[i], NULL, &problem) &&
          !g_error_matches (problem, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return rowan_file_propagate_cause (error, problem);
    }

  return TRUE;
}

/* Without a time of its own, the game would be sorted by when its file was last written. */
static void
pin_played (RowanRecord *record, GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
      file, G_FILE_ATTRIBUTE_TIME_MODIFIED "," G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC,
      G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GDateTime) time = info != NULL ? g_file_info_get_modification_date_time (info) : NULL;
  g_autofree char *text = time != NULL ? g_date_time_format_iso8601 (time) : NULL;

  if (text != NULL && rowan_record_find_extra (record, ROWAN_KEPT_GROUP, ROWAN_KEPT_PLAYED) == NULL)
    rowan_record_add_extra (record, ROWAN_KEPT_GROUP, ROWAN_KEPT_PLAYED, text);
}

static gboolean
write_game (const RowanSavedGame *game, GFile *file, const char *etag, GError **error)
{
  g_autoptr (GBytes) bytes = rowan_formats_write (game, ROWAN_FORMAT_KEYFILE, NULL, error);

  return bytes != NULL && rowan_file_write (file, bytes, etag, NULL, error);
}

static gboolean
rename_game (GFile *file, const char *title, GError **error)
{
  g_autofree char *etag = NULL;
  g_autoptr (GBytes) bytes = rowan_file_read (file, ROWAN_MAX_FILE_BYTES, &etag, NULL, error);
  g_autoptr (RowanSavedGame) game = bytes != NULL ? rowan_keyfile_parse (bytes, error) : NULL;

  if (game == NULL)
    return FALSE;

  /* Writing it back would lose whatever could not be read. */
  if (game->warnings->len > 0)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED, "%s",
                              (char *) game->warnings->pdata[0]);

  pin_played (game->record, file);
  rowan_record_set_info (game->record, ROWAN_INFO_TITLE, title);
  return write_game (game, file, etag, error);
}

gboolean
rowan_library_files_rename (GFile *file, const char *title, GError **error)
{
  int lock = rowan_kept_game_lock_folder ();
  gboolean is_renamed = rename_game (file, title, error);

  rowan_kept_game_unlock_folder (lock);
  return is_renamed;
}

gboolean
rowan_library_files_save_copy (GFile *file, GFile *target, GError **error)
{
  g_autoptr (GBytes) bytes = rowan_file_read (file, ROWAN_MAX_FILE_BYTES, NULL, NULL, error);
  g_autoptr (RowanSavedGame) game = bytes != NULL ? rowan_keyfile_parse (bytes, NULL) : NULL;

  if (game == NULL || game->warnings->len > 0)
    return bytes != NULL && rowan_file_write (target, bytes, NULL, NULL, error);

  rowan_record_remove_extras (game->record, ROWAN_KEPT_GROUP);
  return write_game (game, target, NULL, error);
}
