/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tree/rowan-merger.h"

#include "formats/rowan-collection.h"
#include "model/storage/rowan-file.h"

#include <glib/gi18n.h>

typedef struct
{
  RowanRecord *record;
  const char *encoding;
} Request;

void
rowan_merger_free (RowanMerger *self)
{
  g_clear_pointer (&self->record, rowan_record_free);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

static gboolean
merge_game (RowanMerger *self, const RowanCollection *collection, guint index, GError **error)
{
  g_autoptr (RowanSavedGame) game =
      rowan_collection_read (collection, index, rowan_record_get_rules (self->record), NULL, error);

  if (game == NULL || !rowan_record_merge (self->record, game->record, &self->counts, error))
    return FALSE;

  self->has_misfits |= game->has_misfits;
  for (guint i = 0; i < game->warnings->len; i++)
    if (!g_ptr_array_find_with_equal_func (self->warnings, game->warnings->pdata[i], g_str_equal,
                                           NULL))
      rowan_format_warn (self->warnings, "%s", (char *) game->warnings->pdata[i]);
  return TRUE;
}

static void
warn_of_the_rest (RowanMerger *self, guint n_failed, const GError *first_problem)
{
  guint n_conflicts = self->counts.n_conflicts;

  if (first_problem != NULL)
    g_ptr_array_add (self->warnings,
                     /* Translators: %s is the reason for the first of them. */
                     g_strdup_printf (ngettext ("%u game is left out. %s",
                                                "%u games are left out. %s", n_failed),
                                      n_failed, first_problem->message));
  if (n_conflicts > 0)
    g_ptr_array_add (
        self->warnings,
        g_strdup_printf (ngettext ("%u label or mark differs, and this game’s is kept",
                                   "%u labels or marks differ, and this game’s are kept",
                                   n_conflicts),
                         n_conflicts));
}

RowanMerger *
rowan_merger_new (const RowanRecord *record,
                  GBytes *bytes,
                  const char *name,
                  const char *encoding,
                  GError **error)
{
  g_autoptr (RowanCollection) collection = rowan_collection_new_full (bytes, name, encoding, error);
  g_autoptr (RowanMerger) self = NULL;
  g_autoptr (GError) first_problem = NULL;
  guint n_failed = 0;

  if (collection == NULL)
    return NULL;

  self = g_new0 (RowanMerger, 1);
  self->record = rowan_record_copy (record);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < rowan_collection_count (collection); i++)
    {
      g_autoptr (GError) problem = NULL;

      if (merge_game (self, collection, i, &problem))
        continue;

      if (g_error_matches (problem, ROWAN_ERROR, ROWAN_ERROR_TOO_LARGE) ||
          ++n_failed == rowan_collection_count (collection))
        {
          g_propagate_error (error, g_steal_pointer (&problem));
          return NULL;
        }

      if (first_problem == NULL)
        first_problem = g_steal_pointer (&problem);
    }

  warn_of_the_rest (self, n_failed, first_problem);
  return g_steal_pointer (&self);
}

static void
request_free (gpointer request)
{
  rowan_record_free (((Request *) request)->record);
  g_free (request);
}

static void
merge_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GBytes) bytes = rowan_file_read (file, ROWAN_MAX_FILE_BYTES, NULL, NULL, &error);
  RowanMerger *self =
      bytes != NULL ? rowan_merger_new (request->record, bytes, name, request->encoding, &error)
                    : NULL;

  if (self != NULL)
    g_task_return_pointer (task, self, (GDestroyNotify) rowan_merger_free);
  else
    g_task_return_error (task, error);
}

void
rowan_merger_new_async (const RowanRecord *record,
                        GFile *file,
                        const char *encoding,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);
  Request *request = g_new (Request, 1);

  *request = (Request){ rowan_record_copy (record), encoding };
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, merge_in_thread);
}

RowanMerger *
rowan_merger_new_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
