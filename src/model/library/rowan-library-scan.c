/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/library/rowan-library-scan.h"

#include "core/rowan-hash.h"
#include "formats/rowan-collection.h"
#include "model/storage/rowan-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* The newest files are read first, so that the first batch fills a page that was empty. Later ones
 * are larger, since each has the page drawn again. */
#define FIRST_BATCH_US (50 * G_TIME_SPAN_MILLISECOND)
#define BATCH_US (400 * G_TIME_SPAN_MILLISECOND)
#define MAX_BATCH_ROWS 2000

#define NS_PER_US 1000

/* A file as it is now. */
typedef struct
{
  const char *key;
  guint64 stamp;
  gint64 time_us;
} Sighting;

static gint64
to_us (struct timespec time)
{
  return time.tv_sec * G_TIME_SPAN_SECOND + time.tv_nsec / NS_PER_US;
}

/* The time of the last change of status is one that no tool can set back. */
static gboolean
sight (Sighting *sighting, const char *path)
{
  GStatBuf about;

  if (g_stat (path, &about) != 0 || !S_ISREG (about.st_mode))
    return FALSE;

  if (sighting->time_us == 0)
    sighting->time_us = to_us (about.st_mtim);

  const guint64 parts[] = { about.st_ino, about.st_size, to_us (about.st_ctim), sighting->time_us,
                            g_str_hash (PACKAGE_VERSION) };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    sighting->stamp = (sighting->stamp ^ parts[i]) * ROWAN_GOLDEN_RATIO;
  return TRUE;
}

static GArray *
sight_folder (GFile *folder, GPtrArray *names)
{
  GArray *sightings = g_array_new (FALSE, FALSE, sizeof (Sighting));

  for (guint i = 0; i < names->len; i++)
    {
      Sighting sighting = { .key = names->pdata[i] };
      g_autofree char *path = g_build_filename (g_file_peek_path (folder), sighting.key, NULL);

      if (sight (&sighting, path))
        g_array_append_val (sightings, sighting);
    }

  return sightings;
}

static gboolean
is_kept_by_library (GFile *file)
{
  g_autoptr (GFile) library = rowan_place_get_folder (ROWAN_PLACE_LIBRARY);
  g_autoptr (GFile) removed = rowan_place_get_folder (ROWAN_PLACE_REMOVED);

  return g_file_has_parent (file, library) || g_file_has_parent (file, removed);
}

static GArray *
sight_recent (GVariant *recent)
{
  GArray *sightings = g_array_new (FALSE, FALSE, sizeof (Sighting));

  for (gsize i = 0; i < g_variant_n_children (recent); i++)
    {
      Sighting sighting = { 0 };
      g_autoptr (GFile) file = NULL;

      g_variant_get_child (recent, i, "(&sx)", &sighting.key, &sighting.time_us);
      file = g_file_new_for_uri (sighting.key);

      /* A file on a server is read again only when it has been opened again. */
      sighting.stamp = sighting.time_us;
      if (!is_kept_by_library (file) &&
          (!g_file_is_native (file) || sight (&sighting, g_file_peek_path (file))))
        g_array_append_val (sightings, sighting);
    }

  return sightings;
}

static gboolean
is_collection (const Sighting *sighting)
{
  return g_str_has_suffix (sighting->key, ROWAN_COLLECTION_EXTENSION);
}

/* A collection takes long, so those come last. */
static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 time_a = ((const Sighting *) a)->time_us;
  gint64 time_b = ((const Sighting *) b)->time_us;

  if (is_collection (a) != is_collection (b))
    return is_collection (a) ? 1 : -1;
  return (time_a < time_b) - (time_a > time_b);
}

/* Returns the sightings that differ from @stamps, in which it leaves only what has vanished. */
static GArray *
find_stale (GArray *sightings, GHashTable *stamps)
{
  GArray *stale = g_array_new (FALSE, FALSE, sizeof (Sighting));

  for (guint i = 0; i < sightings->len; i++)
    {
      const Sighting *sighting = &g_array_index (sightings, Sighting, i);
      const guint64 *known = g_hash_table_lookup (stamps, sighting->key);

      if (known == NULL || *known != sighting->stamp)
        g_array_append_val (stale, *sighting);
      g_hash_table_remove (stamps, sighting->key);
    }

  g_array_sort (stale, compare_newest_first);
  return stale;
}

static RowanCollection *
open_collection (GFile *file)
{
  g_autoptr (GBytes) bytes = rowan_file_read (file, ROWAN_MAX_FILE_BYTES, NULL, NULL, NULL);

  return bytes != NULL ? rowan_collection_new (bytes, ROWAN_COLLECTION_EXTENSION, NULL) : NULL;
}

/* NULL if it holds no game. Of a removed one only the first is read. */
static RowanIndexRow *
read_collection (const RowanLibraryScan *self, GFile *file, const Sighting *sighting)
{
  g_autoptr (RowanCollection) collection = open_collection (file);
  guint n_games = collection != NULL ? rowan_collection_count (collection) : 0;
  g_autoptr (RowanIndexContents) contents =
      self->place == ROWAN_PLACE_LIBRARY ? rowan_index_contents_new (n_games) : NULL;
  g_autoptr (RowanSummary) summary = NULL;

  for (guint i = 0; i < n_games && (contents != NULL || summary == NULL); i++)
    {
      g_autoptr (RowanSavedGame) game = rowan_collection_read (collection, i, NULL, NULL, NULL);

      if (g_cancellable_is_cancelled (self->cancellable))
        return NULL;
      if (game == NULL ||
          (contents != NULL && !rowan_index_contents_add (contents, game, i + 1, NULL, NULL)))
        continue;
      if (summary == NULL)
        summary = rowan_summary_new_for_collection (self->place, file, sighting->time_us,
                                                    game->record, n_games);
    }

  if (summary == NULL)
    return NULL;

  if (contents != NULL)
    summary->n_games = contents->members->len;
  if (summary->n_games < n_games)
    summary->problem = g_strdup (_ ("Some of its games cannot be read"));
  return rowan_index_row_new (sighting->key, sighting->stamp, summary, g_steal_pointer (&contents));
}

static void
read_row (const RowanLibraryScan *self, GFile *folder, const Sighting *sighting, GPtrArray *rows)
{
  gboolean is_recent = self->place == ROWAN_PLACE_RECENT;
  g_autoptr (GFile) file =
      is_recent ? g_file_new_for_uri (sighting->key) : g_file_get_child (folder, sighting->key);
  RowanIndexRow *row =
      !is_recent && is_collection (sighting) ? read_collection (self, file, sighting) : NULL;

  if (row == NULL && !g_cancellable_is_cancelled (self->cancellable))
    {
      g_autoptr (RowanSummary) summary = rowan_summary_read (self->place, file, sighting->time_us);

      row = rowan_index_row_new (sighting->key, sighting->stamp, summary, NULL);
    }

  if (row != NULL)
    g_ptr_array_add (rows, row);
}

static gboolean
scan_once (const RowanLibraryScan *self, RowanLibraryIndex *index, GError **error)
{
  guint n_losses = rowan_library_index_count_losses (index);
  /* Taken before the folder is listed, or a game that another process adds would count as gone. */
  g_autoptr (GHashTable) stamps = rowan_library_index_get_stamps (index, self->place);
  g_autoptr (GFile) folder = rowan_place_get_folder (self->place);
  g_autoptr (GPtrArray) names = NULL;
  g_autoptr (GPtrArray) gone = g_ptr_array_new ();
  g_autoptr (GArray) sightings = NULL;
  g_autoptr (GArray) stale = NULL;
  GHashTableIter iter;
  gpointer key;
  guint next = 0;

  if (self->place != ROWAN_PLACE_RECENT)
    {
      names = rowan_place_list (self->place, error);
      if (names == NULL)
        return FALSE;
    }

  sightings = names != NULL ? sight_folder (folder, names) : sight_recent (self->recent);
  stale = find_stale (sightings, stamps);
  g_hash_table_iter_init (&iter, stamps);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    g_ptr_array_add (gone, key);

  while ((next < stale->len || gone->len > 0) &&
         n_losses == rowan_library_index_count_losses (index))
    {
      g_autoptr (GPtrArray) rows =
          g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_index_row_free);
      gint64 end_us = g_get_monotonic_time () + (next == 0 ? FIRST_BATCH_US : BATCH_US);

      if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
        return FALSE;

      while (next < stale->len && rows->len < MAX_BATCH_ROWS && g_get_monotonic_time () < end_us &&
             (rows->len == 0 || !is_collection (&g_array_index (stale, Sighting, next))))
        read_row (self, folder, &g_array_index (stale, Sighting, next++), rows);

      rowan_library_index_change (index, self->place, rows, gone);
      g_ptr_array_set_size (gone, 0);
      if (self->changed != NULL)
        self->changed (self->user_data);
    }

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

gboolean
rowan_library_scan_run (const RowanLibraryScan *self, RowanLibraryIndex *index, GError **error)
{
  guint n_losses;

  do
    {
      n_losses = rowan_library_index_count_losses (index);
      if (!scan_once (self, index, error))
        return FALSE;
    }
  while (n_losses != rowan_library_index_count_losses (index));

  return TRUE;
}

void
rowan_library_scan_note_collection (RowanLibraryIndex *index,
                                    GFile *file,
                                    const RowanRecord *first,
                                    RowanIndexContents *contents)
{
  g_autofree char *key = g_file_get_basename (file);
  g_autoptr (GPtrArray) rows =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_index_row_free);
  g_autoptr (RowanSummary) summary = NULL;
  Sighting sighting = { 0 };

  sight (&sighting, g_file_peek_path (file));
  summary = rowan_summary_new_for_collection (ROWAN_PLACE_LIBRARY, file, sighting.time_us, first,
                                              contents->members->len);
  g_ptr_array_add (rows, rowan_index_row_new (key, sighting.stamp, summary, contents));
  rowan_library_index_change (index, ROWAN_PLACE_LIBRARY, rows, NULL);
}

gpointer
rowan_library_scan_and_ask (RowanLibraryIndex *index,
                            RowanIndexQuestion ask,
                            gconstpointer data,
                            GDestroyNotify free_answer,
                            GCancellable *cancellable,
                            GError **error)
{
  RowanLibraryScan scan = { ROWAN_PLACE_LIBRARY, .cancellable = cancellable };

  while (rowan_library_scan_run (&scan, index, error))
    {
      guint n_losses = rowan_library_index_count_losses (index);
      gpointer answer = ask (index, data);

      if (n_losses == rowan_library_index_count_losses (index))
        return answer;
      free_answer (answer);
    }

  return NULL;
}

static gpointer
list (RowanLibraryIndex *index, gconstpointer search)
{
  return rowan_library_index_list (index, ROWAN_LISTING_LIBRARY, search, G_MAXUINT);
}

GPtrArray *
rowan_library_scan_and_list (const char *search, GError **error)
{
  g_autoptr (RowanLibraryIndex) index = rowan_library_index_new ();

  return rowan_library_scan_and_ask (index, list, search, (GDestroyNotify) g_ptr_array_unref, NULL,
                                     error);
}

static gpointer
explore (RowanLibraryIndex *index, gconstpointer query)
{
  return rowan_library_index_explore (index, query);
}

RowanExploration *
rowan_library_scan_and_explore (const RowanExplorationQuery *query, GError **error)
{
  g_autoptr (RowanLibraryIndex) index = rowan_library_index_new ();

  return rowan_library_scan_and_ask (index, explore, query, (GDestroyNotify) rowan_exploration_free,
                                     NULL, error);
}
