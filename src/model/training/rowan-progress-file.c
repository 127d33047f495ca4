/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-progress-file.h"

#include "model/storage/rowan-file.h"

#include <glib/gi18n.h>

/* Room for some 200,000 games. */
#define MAX_BYTES ((gsize) 4 * 1024 * 1024)

/* Returns where the file went. An earlier damaged file is never overwritten. */
static GFile *
set_aside (GFile *file, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *old_name = g_file_get_basename (file);

  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s.damaged-%u", old_name, number);
      g_autoptr (GFile) place = g_file_get_child (folder, name);
      g_autoptr (GError) problem = NULL;

      if (g_file_move (file, place, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, &problem))
        return g_steal_pointer (&place);

      if (!g_error_matches (problem, G_IO_ERROR, G_IO_ERROR_EXISTS))
        {
          g_propagate_error (error, g_steal_pointer (&problem));
          return NULL;
        }
    }
}

static GKeyFile *
read_table (GFile *file, GFile **damaged, GError **error)
{
  g_autoptr (GError) problem = NULL;
  g_autoptr (GBytes) bytes = rowan_file_read (file, MAX_BYTES, NULL, NULL, &problem);
  GKeyFile *table = NULL;

  if (g_error_matches (problem, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return rowan_progress_table_new ();

  if (bytes != NULL && g_bytes_get_size (bytes) <= MAX_BYTES)
    table = rowan_progress_table_parse (bytes, &problem);
  if (table != NULL)
    return table;

  if (bytes == NULL || g_error_matches (problem, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    {
      g_propagate_error (error, g_steal_pointer (&problem));
      return NULL;
    }

  *damaged = set_aside (file, error);
  return *damaged != NULL ? rowan_progress_table_new () : NULL;
}

static gboolean
write_table (GFile *file, GKeyFile *table, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  gsize size = 0;
  char *text = g_key_file_to_data (table, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);

  /* If this fails for any other reason than that the folder is there, the write will tell. */
  g_file_make_directory_with_parents (folder, NULL, NULL);
  return rowan_file_write (file, bytes, NULL, NULL, error);
}

GKeyFile *
rowan_progress_file_update (GFile *file, const GArray *events, GError **error)
{
  g_autoptr (GFile) damaged = NULL;
  g_autoptr (GError) problem = NULL;
  g_autoptr (GKeyFile) table = read_table (file, &damaged, &problem);
  gboolean has_news = FALSE;

  for (guint i = 0; table != NULL && i < events->len; i++)
    {
      has_news |= !rowan_progress_table_has (table, &g_array_index (events, RowanProgressEvent, i));
      rowan_progress_table_enter (table, &g_array_index (events, RowanProgressEvent, i));
    }

  if (table == NULL || (has_news && !write_table (file, table, &problem)))
    {
      g_set_error (error, problem->domain, problem->code,
                   /* Translators: %s is the cause, such as "Permission denied". */
                   _ ("Your results and solved puzzles cannot be kept: %s"), problem->message);
      return NULL;
    }

  if (damaged != NULL)
    {
      g_autofree char *name = rowan_file_dup_display_name (damaged);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   /* Translators: %s is the name of a file. */
                   _ ("The file with your results and solved puzzles was damaged. It has been set "
                      "aside as “%s”."),
                   name);
    }

  return g_steal_pointer (&table);
}
