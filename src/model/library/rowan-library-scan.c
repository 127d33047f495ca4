/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/library/rowan-library-scan.h"

#include <glib/gstdio.h>

/* The newest files are read first, so that the first batch fills a page that was empty. Later ones
 * are larger, since each has the page drawn again. */
#define FIRST_BATCH_US (50 * G_TIME_SPAN_MILLISECOND)
#define BATCH_US (400 * G_TIME_SPAN_MILLISECOND)
#define MAX_BATCH_ROWS 2000

#define STAMP_MULTIPLIER G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)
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
    sighting->stamp = (sighting->stamp ^ parts[i]) * STAMP_MULTIPLIER;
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

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 time_a = ((const Sighting *) a)->time_us;
  gint64 time_b = ((const Sighting *) b)->time_us;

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

static RowanIndexRow *
read_row (RowanPlace place, GFile *folder, const Sighting *sighting)
{
  g_autoptr (GFile) file = place == ROWAN_PLACE_RECENT ? g_file_new_for_uri (sighting->key)
                                                       : g_file_get_child (folder, sighting->key);
  g_autoptr (RowanSummary) summary = rowan_summary_read (place, file, sighting->time_us);

  return rowan_index_row_new (sighting->key, sighting->stamp, summary);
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

      while (next < stale->len && rows->len < MAX_BATCH_ROWS && g_get_monotonic_time () < end_us)
        g_ptr_array_add (rows,
                         read_row (self->place, folder, &g_array_index (stale, Sighting, next++)));

      rowan_library_index_change (index, self->place, rows, gone);
      g_ptr_array_set_size (gone, 0);
      if (self->changed != NULL)
        self->changed (self->user_data);
    }

  return TRUE;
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

GPtrArray *
rowan_library_scan_and_list (const char *search, GError **error)
{
  g_autoptr (RowanLibraryIndex) index = rowan_library_index_new ();

  while (rowan_library_scan_run (&(RowanLibraryScan){ ROWAN_PLACE_LIBRARY }, index, error))
    {
      guint n_losses = rowan_library_index_count_losses (index);
      g_autoptr (GPtrArray) summaries =
          rowan_library_index_list (index, ROWAN_LISTING_LIBRARY, search, G_MAXUINT);

      if (n_losses == rowan_library_index_count_losses (index))
        return g_steal_pointer (&summaries);
    }

  return NULL;
}
