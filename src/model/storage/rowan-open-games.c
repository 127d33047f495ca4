/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/rowan-open-games.h"

#include "formats/rowan-formats.h"
#include "model/storage/rowan-file.h"
#include "model/storage/rowan-folders.h"
#include "model/storage/rowan-kept-game.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

#define GROUP "Rowan Open Game"
#define KEY_MODIFIED "Modified"
#define KEY_KEPT "Kept"
#define KEY_CLOSED "Closed"

/* The drafts of version 1 are whole notes by other names. */
#define DRAFTS_FOLDER "drafts"
#define DRAFT_GROUP "Rowan Draft"

#define FOLDER "open"
#define DAMAGED_SUFFIX ".damaged"

static char *
dup_folder (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), ROWAN_FOLDER_NAME, name, NULL);
}

char *
rowan_open_games_new_note (void)
{
  g_autofree char *folder = dup_folder (FOLDER);
  g_autofree char *id = rowan_kept_game_new_id ();

  return g_strconcat (folder, G_DIR_SEPARATOR_S, id, ROWAN_FILE_EXTENSION, NULL);
}

char *
rowan_open_games_dup_id (const char *note)
{
  char *id = g_path_get_basename (note);

  id[strlen (id) - strlen (ROWAN_FILE_EXTENSION)] = '\0';
  return id;
}

gboolean
rowan_open_games_write (RowanDocumentState *state, RowanNoteKind kind, GError **error)
{
  g_autoptr (RowanSavedGame) empty =
      rowan_saved_game_new (rowan_record_new (rowan_record_get_rules (state->game->record)));
  g_autoptr (GFile) file = g_file_new_for_path (state->note);
  g_autofree char *folder = g_path_get_dirname (state->note);
  g_autofree char *kept = state->kept != NULL ? g_file_get_uri (state->kept) : NULL;
  RowanDocumentState note = { .game = kind == ROWAN_NOTE_POINTER ? empty : state->game,
                              .file = file };
  RowanRecord *record = note.game->record;
  gboolean is_written;

  rowan_kept_game_put_tie (state, record, GROUP);
  if (kind != ROWAN_NOTE_POINTER)
    rowan_record_add_extra (record, GROUP, KEY_MODIFIED, state->modified ? "true" : "false");
  if (kind == ROWAN_NOTE_CLOSED)
    rowan_record_add_extra (record, GROUP, KEY_CLOSED, "true");
  if (kept != NULL)
    rowan_record_add_extra (record, GROUP, KEY_KEPT, kept);

  g_mkdir_with_parents (folder, ROWAN_FOLDER_MODE);
  is_written = rowan_document_state_write (&note, error);
  rowan_record_remove_extras (record, GROUP);
  g_free (note.etag);
  return is_written;
}

static void
replace (RowanDocumentState **state, RowanDocumentState *other)
{
  g_clear_pointer (state, rowan_document_state_free);
  *state = other;
}

/* Of the note's game and the library's, the one that has more. If each has something of its own,
 * both stay. */
static void
compare_with_library (RowanDocumentState **state, GFile *kept)
{
  g_autoptr (RowanDocumentState) other = rowan_kept_game_read (kept, NULL);

  if (other == NULL || other->kept == NULL)
    return;

  if (rowan_record_holds (other->game->record, (*state)->game->record))
    {
      replace (state, g_steal_pointer (&other));
    }
  else if (rowan_record_holds ((*state)->game->record, other->game->record))
    {
      (*state)->kept = g_steal_pointer (&other->kept);
      (*state)->kept_etag = g_steal_pointer (&other->kept_etag);
      (*state)->is_ahead = TRUE;
    }
}

/* NULL without an error if its game has been removed. */
static RowanDocumentState *
read_note (const char *path, gboolean *is_closed, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (RowanDocumentState) state = rowan_document_state_read (file, error);
  g_autofree char *id = rowan_open_games_dup_id (path);
  g_autoptr (GFile) kept = NULL;
  const char *group;
  const char *value;
  gboolean is_pointer;

  if (state == NULL)
    return NULL;

  group = rowan_record_find_extra (state->game->record, DRAFT_GROUP, KEY_MODIFIED) != NULL
              ? DRAFT_GROUP
              : GROUP;
  *is_closed = rowan_record_find_extra (state->game->record, group, KEY_CLOSED) != NULL;
  value = rowan_record_find_extra (state->game->record, group, KEY_KEPT);
  kept = value != NULL ? g_file_new_for_uri (value) : NULL;
  value = rowan_record_find_extra (state->game->record, group, KEY_MODIFIED);
  is_pointer = value == NULL && kept != NULL;
  state->modified = g_strcmp0 (value, "false") != 0;
  rowan_kept_game_take_tie (state, group);

  if (is_pointer)
    {
      RowanDocumentState *game = rowan_kept_game_read (kept, NULL);

      /* A copy goes when its game is saved, and the note may not have followed. */
      if (game == NULL && state->file != NULL)
        game = rowan_document_state_read (state->file, NULL);
      return game;
    }

  /* The library is written first, so it may be ahead of any note. */
  if (kept == NULL)
    kept = rowan_kept_game_locate (id, state->file);
  compare_with_library (&state, kept);
  return g_steal_pointer (&state);
}

/* A file that has changed is shown in place of @state, unless it is a mere remnant of it. */
static RowanDocumentState *
compare_with_own_file (RowanDocumentState *state, RowanRecovery *recovery)
{
  g_autofree char *etag = state->file != NULL ? rowan_file_query_etag (state->file) : NULL;
  gboolean has_changed = etag != NULL && !state->imported && g_strcmp0 (etag, state->etag) != 0;
  g_autoptr (RowanDocumentState) newer =
      has_changed ? rowan_document_state_read (state->file, NULL) : NULL;

  if (newer == NULL || newer->game->warnings->len > 0)
    return state;

  if (rowan_record_holds (newer->game->record, state->game->record))
    state->modified = FALSE;
  else if (rowan_record_holds (state->game->record, newer->game->record))
    return state;

  g_ptr_array_add (recovery->closed, state);
  return g_steal_pointer (&newer);
}

/* A damaged note is renamed, so that it is reported once and can still be mended by hand. One
 * that is merely unreadable today, or from a later Rowan, stays for the next try. */
static char *
set_aside (const char *path, const GError *error)
{
  g_autofree char *aside = g_strconcat (path, DAMAGED_SUFFIX, NULL);
  gboolean is_damaged = error->domain != G_IO_ERROR &&
                        !g_error_matches (error, ROWAN_FORMAT_ERROR, ROWAN_FORMAT_ERROR_TOO_NEW);
  g_autofree char *place =
      g_filename_display_name (is_damaged && g_rename (path, aside) == 0 ? aside : path);

  /* Translators: the first %s says what is wrong with a game that could not be restored, the
   * second is a file's path. */
  return g_strdup_printf (_ ("%s\n\nThe game is kept as “%s”."), error->message, place);
}

static void
recover_note (RowanRecovery *recovery, const char *path)
{
  g_autoptr (GError) error = NULL;
  gboolean is_closed = FALSE;
  RowanDocumentState *state = read_note (path, &is_closed, &error);

  if (error != NULL)
    g_ptr_array_add (recovery->problems, set_aside (path, error));
  else if (state == NULL)
    g_unlink (path);
  if (state == NULL)
    return;

  state->note = g_strdup (path);
  if (is_closed)
    g_ptr_array_add (recovery->closed, state);
  else
    g_ptr_array_add (recovery->open, compare_with_own_file (state, recovery));
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
list_notes (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, ROWAN_FILE_EXTENSION))
        g_ptr_array_add (paths, g_steal_pointer (&path));
      else if (g_pattern_match_simple ("*" ROWAN_FILE_EXTENSION ".??????", name))
        g_unlink (path); /* a draft that was half written; the draft itself is whole */
    }

  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

/* Returns the drafts that could not be moved, which serve as notes where they are. */
static GPtrArray *
move_drafts (const char *folder)
{
  g_autofree char *old_folder = dup_folder (DRAFTS_FOLDER);
  g_autoptr (GPtrArray) drafts = list_notes (old_folder);

  for (guint i = 0; i < drafts->len; i++)
    {
      g_autofree char *name = g_path_get_basename (drafts->pdata[i]);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_rename (drafts->pdata[i], path);
    }
  g_rmdir (old_folder);
  return list_notes (old_folder);
}

RowanRecovery *
rowan_open_games_recover (void)
{
  RowanRecovery *recovery = g_new (RowanRecovery, 1);
  g_autofree char *folder = dup_folder (FOLDER);
  g_autoptr (GPtrArray) paths = NULL;

  g_mkdir_with_parents (folder, ROWAN_FOLDER_MODE);
  recovery->open = g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_document_state_free);
  recovery->closed = g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_document_state_free);
  recovery->problems = g_ptr_array_new_with_free_func (g_free);
  recovery->lock = g_open (folder, O_RDONLY | O_CLOEXEC, 0);
  if (recovery->lock >= 0 && flock (recovery->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return recovery;

  paths = move_drafts (folder);
  g_ptr_array_extend_and_steal (paths, list_notes (folder));
  for (guint i = 0; i < paths->len; i++)
    recover_note (recovery, paths->pdata[i]);
  return recovery;
}

void
rowan_recovery_free (RowanRecovery *self)
{
  g_ptr_array_unref (self->open);
  g_ptr_array_unref (self->closed);
  g_ptr_array_unref (self->problems);
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  g_free (self);
}
