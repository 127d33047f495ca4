/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/storage/rowan-kept-game.h"

#include "formats/rowan-formats.h"
#include "model/storage/rowan-file.h"
#include "model/storage/rowan-folders.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define KEY_IMPORTED "Imported"
#define KEY_NUMBER "Number"

GFile *
rowan_kept_game_get_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), ROWAN_FOLDER_NAME, "games", NULL);
}

gboolean
rowan_kept_game_is_in_library (GFile *file)
{
  g_autoptr (GFile) folder = rowan_kept_game_get_folder ();

  return g_file_has_parent (file, folder);
}

char *
rowan_kept_game_new_id (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *time = g_date_time_format (now, "%F-%H%M%S-%f");

  return g_strdup_printf ("%s-%04x", time, (guint16) g_random_int ());
}

/* A copy's name tells its original, so that it is found without reading the whole library. */
static char *
dup_ending (GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  return uri != NULL ? g_strdup_printf ("-of-%08x" ROWAN_FILE_EXTENSION, g_str_hash (uri))
                     : g_strdup (ROWAN_FILE_EXTENSION);
}

GFile *
rowan_kept_game_locate (const char *id, GFile *file)
{
  g_autoptr (GFile) folder = rowan_kept_game_get_folder ();
  g_autofree char *ending = dup_ending (file);
  g_autofree char *name = g_strconcat (id, ending, NULL);

  return g_file_get_child (folder, name);
}

void
rowan_kept_game_put_tie (const RowanDocumentState *state, RowanRecord *record, const char *group)
{
  g_autoptr (GDateTime) played = g_date_time_new_from_unix_utc (state->played_us / G_USEC_PER_SEC);
  g_autoptr (GDateTime) exactly = g_date_time_add (played, state->played_us % G_USEC_PER_SEC);
  g_autofree char *time = g_date_time_format_iso8601 (exactly);
  g_autofree char *uri = state->file != NULL ? g_file_get_uri (state->file) : NULL;
  g_autofree char *number = g_strdup_printf ("%u", state->number);

  if (state->played_us > 0)
    rowan_record_add_extra (record, group, ROWAN_KEPT_PLAYED, time);
  if (uri != NULL)
    rowan_record_add_extra (record, group, ROWAN_KEPT_FILE, uri);
  if (state->etag != NULL)
    rowan_record_add_extra (record, group, ROWAN_KEPT_ETAG, state->etag);
  if (state->imported)
    rowan_record_add_extra (record, group, KEY_IMPORTED, "true");
  if (state->number > 1)
    rowan_record_add_extra (record, group, KEY_NUMBER, number);
}

void
rowan_kept_game_take_tie (RowanDocumentState *state, const char *group)
{
  RowanRecord *record = state->game->record;
  const char *uri = rowan_record_find_extra (record, group, ROWAN_KEPT_FILE);
  const char *number = rowan_record_find_extra (record, group, KEY_NUMBER);
  const char *time = rowan_record_find_extra (record, group, ROWAN_KEPT_PLAYED);
  g_autoptr (GDateTime) played = time != NULL ? g_date_time_new_from_iso8601 (time, NULL) : NULL;
  GStatBuf status;

  if (played != NULL)
    state->played_us =
        g_date_time_to_unix (played) * G_USEC_PER_SEC + g_date_time_get_microsecond (played);
  else if (g_stat (g_file_peek_path (state->file), &status) == 0)
    state->played_us = (gint64) status.st_mtime * G_USEC_PER_SEC;

  g_clear_object (&state->file);
  g_free (state->etag);
  state->file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  state->etag = g_strdup (rowan_record_find_extra (record, group, ROWAN_KEPT_ETAG));
  state->imported = rowan_record_find_extra (record, group, KEY_IMPORTED) != NULL;
  state->number = number != NULL ? g_ascii_strtoull (number, NULL, 10) : 0;
  rowan_record_remove_extras (record, group);
}

void
rowan_kept_game_adopt (RowanDocumentState *state)
{
  gboolean is_in_library = state->file != NULL && rowan_kept_game_is_in_library (state->file);

  /* A file that was not read whole may hold more, and must not be written over unasked. */
  state->imported |= is_in_library && state->game->warnings->len > 0;
  if (!is_in_library || state->imported)
    {
      rowan_record_remove_extras (state->game->record, ROWAN_KEPT_GROUP);
      return;
    }

  state->kept = g_object_ref (state->file);
  state->kept_etag = g_steal_pointer (&state->etag);
  state->modified = TRUE;
  rowan_kept_game_take_tie (state, ROWAN_KEPT_GROUP);
}

RowanDocumentState *
rowan_kept_game_read (GFile *kept, GError **error)
{
  RowanDocumentState *state = rowan_document_state_read (kept, error);

  if (state != NULL)
    rowan_kept_game_adopt (state);
  return state;
}

int
rowan_kept_game_lock_folder (void)
{
  g_autoptr (GFile) folder = rowan_kept_game_get_folder ();
  int lock;

  g_mkdir_with_parents (g_file_peek_path (folder), ROWAN_FOLDER_MODE);
  lock = g_open (g_file_peek_path (folder), O_RDONLY | O_CLOEXEC, 0);
  if (lock >= 0)
    flock (lock, LOCK_EX);
  return lock;
}

void
rowan_kept_game_unlock_folder (int lock)
{
  if (lock >= 0)
    g_close (lock, NULL);
}

static void
delete_if_unchanged (GFile *file, const char *etag)
{
  g_autofree char *current = rowan_file_query_etag (file);

  if (g_strcmp0 (current, etag) == 0)
    g_file_delete (file, NULL, NULL);
}

static gboolean
write_at (RowanDocumentState *state, GFile *file, const char *etag, GBytes *bytes, GError **error)
{
  char *new_etag = NULL;

  if (!rowan_file_write (file, bytes, etag, &new_etag, error))
    return FALSE;

  if (state->kept != NULL && !g_file_equal (state->kept, file))
    delete_if_unchanged (state->kept, state->kept_etag);
  g_set_object (&state->kept, file);
  g_free (state->kept_etag);
  state->kept_etag = new_etag;
  state->is_ahead = FALSE;
  return TRUE;
}

static gboolean
write_locked (RowanDocumentState *state, const char *id, GBytes *bytes, GError **error)
{
  g_autofree char *ending = dup_ending (state->file);
  gboolean stays = state->kept != NULL && g_str_has_suffix (g_file_peek_path (state->kept), ending);
  g_autoptr (GFile) usual =
      stays ? g_object_ref (state->kept) : rowan_kept_game_locate (id, state->file);
  g_autofree char *other_id = rowan_kept_game_new_id ();
  g_autoptr (GFile) other = rowan_kept_game_locate (other_id, state->file);

  return write_at (state, usual, stays ? state->kept_etag : ROWAN_ETAG_OF_NO_FILE, bytes, NULL) ||
         write_at (state, other, ROWAN_ETAG_OF_NO_FILE, bytes, error);
}

gboolean
rowan_kept_game_write (RowanDocumentState *state, const char *id, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  gboolean is_written;
  int lock;

  if (state->played_us == 0)
    state->played_us = g_get_real_time ();

  rowan_kept_game_put_tie (state, state->game->record, ROWAN_KEPT_GROUP);
  bytes = rowan_formats_write (state->game, ROWAN_FORMAT_KEYFILE, NULL, error);
  rowan_record_remove_extras (state->game->record, ROWAN_KEPT_GROUP);
  if (bytes == NULL)
    return FALSE;

  lock = rowan_kept_game_lock_folder ();
  is_written = write_locked (state, id, bytes, error);
  rowan_kept_game_unlock_folder (lock);
  return is_written;
}

void
rowan_kept_game_drop (RowanDocumentState *state)
{
  int lock;

  if (state->kept == NULL)
    return;

  lock = rowan_kept_game_lock_folder ();
  /* The player may have chosen that very file in Save As. */
  if (state->file == NULL || !g_file_equal (state->file, state->kept))
    delete_if_unchanged (state->kept, state->kept_etag);
  rowan_kept_game_unlock_folder (lock);
  g_clear_object (&state->kept);
  g_clear_pointer (&state->kept_etag, g_free);
}

static gboolean
are_equal (const RowanRecord *a, const RowanRecord *b)
{
  RowanNodeId in_a = ROWAN_ROOT;
  RowanNodeId in_b = ROWAN_ROOT;

  if (!rowan_record_holds (a, b) || !rowan_record_holds (b, a))
    return FALSE;

  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    if (rowan_record_get_player (a, seat)->level != rowan_record_get_player (b, seat)->level)
      return FALSE;

  /* What is left to differ is which line comes first. */
  for (; in_a != ROWAN_NO_NODE; in_a = rowan_record_walk (a, in_a, ROWAN_ROOT),
                                in_b = rowan_record_walk (b, in_b, ROWAN_ROOT))
    if (!rowan_move_equal (rowan_record_get_node (a, in_a)->move,
                           rowan_record_get_node (b, in_b)->move))
      return FALSE;
  return TRUE;
}

/* Of a collection this is the first game, so that any other seems lost, which is the safe side. */
static RowanSavedGame *
read_like (GFile *file, const RowanRecord *record)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GBytes) bytes = rowan_file_read (file, ROWAN_MAX_FILE_BYTES, NULL, NULL, NULL);

  return bytes != NULL ? rowan_formats_read (bytes, name, rowan_record_get_rules (record), NULL)
                       : NULL;
}

gboolean
rowan_kept_game_is_held (const RowanRecord *record, GFile *file, const char *etag)
{
  g_autofree char *current = rowan_file_query_etag (file);
  g_autoptr (RowanSavedGame) game = NULL;

  if (current != NULL && g_strcmp0 (current, etag) == 0)
    return TRUE;

  game = read_like (file, record);
  return game != NULL && rowan_record_holds (game->record, record);
}

gboolean
rowan_kept_game_equals_its_file (const RowanDocumentState *state)
{
  g_autoptr (RowanSavedGame) game = read_like (state->file, state->game->record);

  return game != NULL && are_equal (game->record, state->game->record);
}

static gboolean
is_copy_of (const RowanDocumentState *copy, const RowanDocumentState *opened)
{
  return copy->kept != NULL && copy->file != NULL && g_file_equal (copy->file, opened->file) &&
         MAX (copy->number, 1) == MAX (opened->number, 1);
}

GFile *
rowan_kept_game_find_copy (const RowanDocumentState *opened)
{
  g_autoptr (GFile) folder = rowan_kept_game_get_folder ();
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  g_autofree char *ending = dup_ending (opened->file);
  GFile *latest = NULL;
  gint64 latest_us = -1;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) file =
          g_str_has_suffix (name, ending) ? g_file_get_child (folder, name) : NULL;
      g_autoptr (RowanDocumentState) copy = file != NULL ? rowan_kept_game_read (file, NULL) : NULL;

      if (copy == NULL || !is_copy_of (copy, opened))
        continue;

      if (g_strcmp0 (copy->etag, opened->etag) != 0
              ? rowan_record_holds (opened->game->record, copy->game->record)
              : are_equal (opened->game->record, copy->game->record))
        {
          rowan_kept_game_drop (copy);
        }
      else if (copy->played_us > latest_us)
        {
          latest_us = copy->played_us;
          g_set_object (&latest, file);
        }
    }
  return latest;
}
