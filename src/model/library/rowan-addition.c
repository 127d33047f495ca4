/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/library/rowan-addition.h"

#include "core/rowan-text.h"
#include "formats/rowan-formats.h"
#include "model/library/rowan-digest.h"
#include "model/library/rowan-library-scan.h"
#include "model/storage/rowan-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

/* A longer collection is kept in parts, which bounds the memory and keeps each file readable. */
#define MAX_PART_BYTES ((gsize) 64 * 1024 * 1024)

/* Of four bytes each, they still fit a file's name. */
#define MAX_NAME_CHARACTERS 50

#define MAX_WARNINGS 10
#define GAMES_PER_REPORT 500
#define LOCK_POLL_US (50 * G_TIME_SPAN_MILLISECOND)

/* The games of a collection that wait to be written. */
typedef struct
{
  RowanIndexContents *contents; /* NULL while there are none */
  RowanRecord *first;
  gsize size;
} Part;

static void
clear_part (Part *part)
{
  g_clear_pointer (&part->contents, rowan_index_contents_free);
  g_clear_pointer (&part->first, rowan_record_free);
  part->size = 0;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Part, clear_part)

RowanAddition *
rowan_addition_new (void)
{
  RowanAddition *self = g_new0 (RowanAddition, 1);

  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->index = rowan_library_index_new ();
  self->lock = -1;
  return self;
}

void
rowan_addition_free (RowanAddition *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  g_ptr_array_unref (self->warnings);
  rowan_library_index_unref (self->index);
  g_clear_pointer (&self->digests, g_hash_table_unref);
  g_free (self);
}

/* It is on the folder above the library's, whose own lock would hold up every save. */
static void
take_lock (RowanAddition *self)
{
  g_autoptr (GFile) library = rowan_place_get_folder (ROWAN_PLACE_LIBRARY);
  g_autoptr (GFile) above = g_file_get_parent (library);

  rowan_kept_game_unlock_folder (rowan_kept_game_lock_folder ());
  if (self->lock < 0)
    self->lock = g_open (g_file_peek_path (above), O_RDONLY | O_CLOEXEC, 0);
  while (flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
         !g_cancellable_is_cancelled (self->cancellable))
    g_usleep (LOCK_POLL_US);
}

static gpointer
get_digests (RowanLibraryIndex *index, gconstpointer unused)
{
  return rowan_library_index_get_digests (index);
}

/* The same words about many games are said once, of the first. */
static void
warn (RowanAddition *self, guint number, const char *message)
{
  for (guint i = 0; i < self->warnings->len; i++)
    if (strstr (self->warnings->pdata[i], message) != NULL)
      return;

  if (self->warnings->len < MAX_WARNINGS)
    g_ptr_array_add (self->warnings,
                     /* Translators: a game of a collection, by its number, and a remark on it. */
                     number > 0 ? g_strdup_printf (_ ("Game %u: %s"), number, message)
                                : g_strdup (message));
}

static gboolean
write_new (GFile *file, GBytes *bytes, GError **error)
{
  if (rowan_file_write (file, bytes, ROWAN_ETAG_OF_NO_FILE, NULL, error))
    return TRUE;

  g_prefix_error (error, "%s: ", _ ("The library cannot be written"));
  return FALSE;
}

/* A game that was begun in Rowan is the player's own, wherever it was saved. */
static gboolean
write_game (RowanAddition *self, RowanSavedGame *game, GError **error)
{
  g_autofree char *id = rowan_kept_game_new_id ();
  g_autofree char *name = g_strconcat (
      rowan_record_get_game_id (game->record) == NULL ? ROWAN_ADDED_PREFIX : "", id, NULL);
  g_autoptr (GFile) file = rowan_kept_game_locate (name, NULL);
  g_autoptr (GBytes) bytes = NULL;

  rowan_record_remove_extras (game->record, ROWAN_KEPT_GROUP);
  bytes = rowan_formats_write (game, ROWAN_FORMAT_KEYFILE, NULL, error);
  if (bytes == NULL || !write_new (file, bytes, error))
    return FALSE;

  self->n_added++;
  return TRUE;
}

/* A free name in the library that tells of the file's @name. */
static GFile *
locate_part (const char *name)
{
  g_autoptr (GFile) folder = rowan_place_get_folder (ROWAN_PLACE_LIBRARY);
  g_autofree char *base = name != NULL ? g_filename_display_basename (name) : g_strdup ("");
  g_autofree char *line = rowan_text_to_line (base + strspn (base, ". -/"));
  g_autofree char *stem = NULL;
  char *dot = strrchr (line, '.');

  if (dot != NULL)
    *dot = '\0';
  stem = *line != '\0'
             ? g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MAX_NAME_CHARACTERS))
             : g_strdup (_ ("Games"));

  for (guint number = 1;; number++)
    {
      g_autofree char *choice =
          number > 1 ? g_strdup_printf ("%s (%u)" ROWAN_COLLECTION_EXTENSION, stem, number)
                     : g_strconcat (stem, ROWAN_COLLECTION_EXTENSION, NULL);
      g_autoptr (GFile) file = g_file_get_child (folder, choice);

      if (!g_file_query_exists (file, NULL))
        return g_steal_pointer (&file);
    }
}

static gboolean
write_members (const Part *part, GFile *file, GError **error)
{
  const GPtrArray *members = part->contents->members;
  GString *text = g_string_sized_new (part->size);
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < members->len; i++)
    g_string_append (text, ((const RowanIndexRow *) members->pdata[i])->game);
  bytes = g_string_free_to_bytes (text);
  return write_new (file, bytes, error);
}

/* A window that sees the new file waits for the folder, and so finds it indexed. */
static gboolean
write_part (RowanAddition *self, Part *part, const char *name, GError **error)
{
  int lock = rowan_kept_game_lock_folder ();
  g_autoptr (GFile) file = locate_part (name);
  gboolean is_written = write_members (part, file, error);

  if (is_written)
    {
      self->n_added += part->contents->members->len;
      rowan_library_scan_note_collection (self->index, file, part->first,
                                          g_steal_pointer (&part->contents));
    }

  rowan_kept_game_unlock_folder (lock);
  clear_part (part);
  return is_written;
}

static gboolean
add_to_part (RowanAddition *self, Part *part, RowanSavedGame *game, guint n_left, GError **error)
{
  g_autofree char *left_out = NULL;
  const char *text;

  if (part->contents == NULL)
    part->contents = rowan_index_contents_new (n_left);

  text = rowan_index_contents_add (part->contents, game, part->contents->members->len + 1,
                                   &left_out, error);
  if (text == NULL)
    return FALSE;

  if (left_out != NULL)
    warn (self, 0, left_out);
  if (part->first == NULL)
    part->first = rowan_record_copy (game->record);
  part->size += strlen (text);
  return TRUE;
}

/* Notes that the library now has @game, and returns whether it lacked it. */
static gboolean
is_new (RowanAddition *self, const RowanSavedGame *game)
{
  guint64 digest = rowan_record_digest (
      game->record, rowan_summary_get_outcome (&(RowanSummary){ .record = game->record }));
  gboolean was_missing = g_hash_table_add (self->digests, g_memdup2 (&digest, sizeof digest));

  self->n_known += !was_missing;
  return was_missing;
}

static RowanSavedGame *
read_game (RowanAddition *self, const RowanCollection *collection, guint index, GError **error)
{
  RowanSavedGame *game = rowan_collection_read (collection, index, self->rules, NULL, error);

  for (guint i = 0; game != NULL && i < game->warnings->len; i++)
    warn (self, rowan_collection_count (collection) > 1 ? index + 1 : 0, game->warnings->pdata[i]);
  return game;
}

static gboolean
add_several (RowanAddition *self,
             const RowanCollection *collection,
             const char *name,
             GError **error)
{
  guint n_games = rowan_collection_count (collection);
  g_auto (Part) part = { NULL };

  for (guint i = 0; i < n_games; i++)
    {
      g_autoptr (GError) problem = NULL;
      g_autoptr (RowanSavedGame) game = read_game (self, collection, i, &problem);

      if (game == NULL ||
          (is_new (self, game) && !add_to_part (self, &part, game, n_games - i, &problem)))
        {
          self->n_unreadable++;
          warn (self, i + 1, problem->message);
        }

      if (self->progressed != NULL && i % GAMES_PER_REPORT == 0)
        self->progressed (i, n_games, self->user_data);
      if (g_cancellable_set_error_if_cancelled (self->cancellable, error) ||
          (part.size > MAX_PART_BYTES && !write_part (self, &part, name, error)))
        return FALSE;
    }

  return part.first == NULL || write_part (self, &part, name, error);
}

static gboolean
add_one (RowanAddition *self, const RowanCollection *collection, GError **error)
{
  g_autoptr (RowanSavedGame) game = read_game (self, collection, 0, error);

  return game != NULL && (!is_new (self, game) || write_game (self, game, error));
}

gboolean
rowan_addition_add (RowanAddition *self,
                    const RowanCollection *collection,
                    const char *name,
                    GError **error)
{
  g_ptr_array_set_size (self->warnings, 0);
  if (self->digests == NULL)
    {
      take_lock (self);
      self->digests = rowan_library_scan_and_ask (self->index, get_digests, NULL,
                                                  (GDestroyNotify) g_hash_table_unref,
                                                  self->cancellable, error);
    }

  if (self->digests == NULL || g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return FALSE;
  if (rowan_collection_count (collection) > 1 ? add_several (self, collection, name, error)
                                              : add_one (self, collection, error))
    return TRUE;

  /* They may tell of games that were never written. */
  g_clear_pointer (&self->digests, g_hash_table_unref);
  return FALSE;
}

char *
rowan_addition_describe (const RowanAddition *self)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("Added %u game.", "Added %u games.", self->n_added),
                   self->n_added);
  if (self->n_known > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        /* Translators: this and the next follow “Added 3 games.” */
        ngettext ("%u was there already.", "%u were there already.", self->n_known), self->n_known);
  if (self->n_unreadable > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("%u could not be read.", "%u could not be read.", self->n_unreadable),
        self->n_unreadable);
  return g_string_free (text, FALSE);
}
