/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/storage/rowan-load-request.h"

#include "formats/rowan-collection.h"
#include "model/storage/rowan-file.h"

/* One spoilt game at the start must not lock up a whole collection. */
#define MAX_GAMES_TRIED 20

RowanLoadRequest *
rowan_load_request_copy (const RowanLoadRequest *self)
{
  RowanLoadRequest *copy = g_memdup2 (self, sizeof *self);

  if (copy->file != NULL)
    g_object_ref (copy->file);
  if (copy->text != NULL)
    g_bytes_ref (copy->text);
  return copy;
}

void
rowan_load_request_free (RowanLoadRequest *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_free (self);
}

void
rowan_load_result_free (RowanLoadResult *self)
{
  rowan_load_request_free (self->source);
  g_clear_pointer (&self->stored, rowan_document_state_free);
  g_clear_error (&self->error);
  g_strfreev (self->games);
  g_free (self);
}

static GStrv
list_games (const RowanCollection *collection)
{
  GStrv labels = g_new0 (char *, rowan_collection_count (collection) + 1);

  for (guint i = 0; i < rowan_collection_count (collection); i++)
    labels[i] = rowan_collection_dup_label (collection, i);

  return labels;
}

static RowanSavedGame *
read_game (RowanLoadResult *reading, const RowanCollection *collection)
{
  RowanLoadRequest *source = reading->source;
  guint n_games = rowan_collection_count (collection);
  guint first = CLAMP (source->number, 1, n_games);
  guint last = source->number > 0 ? first : MIN (n_games, MAX_GAMES_TRIED);

  for (guint number = first; number <= last; number++)
    {
      RowanRulesSource rules_source;
      RowanSavedGame *game =
          rowan_collection_read (collection, number - 1, source->has_rules ? &source->rules : NULL,
                                 &rules_source, number == first ? &reading->error : NULL);

      if (game == NULL)
        continue;

      g_clear_error (&reading->error);
      source->number = number;
      reading->has_open_rules = rules_source != ROWAN_RULES_STATED;
      return game;
    }

  reading->has_open_rules =
      g_error_matches (reading->error, ROWAN_FORMAT_ERROR, ROWAN_FORMAT_ERROR_NEEDS_RULES);
  return NULL;
}

static void
read_source (RowanLoadResult *reading)
{
  GFile *file = reading->source->file;
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  g_autofree char *etag = NULL;
  g_autoptr (GBytes) bytes =
      file != NULL ? rowan_file_read (file, ROWAN_MAX_FILE_BYTES, &etag, NULL, &reading->error)
                   : g_bytes_ref (reading->source->text);
  g_autoptr (RowanCollection) collection =
      bytes != NULL ? rowan_collection_new (bytes, name, &reading->error) : NULL;
  RowanSavedGame *game;

  if (collection == NULL)
    return;

  if (reading->source->number == 0 && rowan_collection_count (collection) > 1)
    reading->games = list_games (collection);

  game = read_game (reading, collection);
  if (game == NULL)
    return;

  reading->stored = rowan_document_state_new (game);
  g_set_object (&reading->stored->file, file);
  reading->stored->etag = g_steal_pointer (&etag);
  reading->stored->modified = file == NULL;
  reading->stored->imported = file != NULL && !rowan_collection_is_native (collection);
}

static void
read_in_thread (GTask *task, gpointer source_object, gpointer source, GCancellable *cancellable)
{
  RowanLoadResult *reading = g_new0 (RowanLoadResult, 1);

  reading->source = source;
  read_source (reading);
  g_task_return_pointer (task, reading, (GDestroyNotify) rowan_load_result_free);
}

void
rowan_load_request_read_async (const RowanLoadRequest *self,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, rowan_load_request_copy (self), NULL);
  g_task_run_in_thread (task, read_in_thread);
}

RowanLoadResult *
rowan_load_request_read_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
