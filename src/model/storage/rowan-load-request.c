/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/rowan-load-request.h"

#include "formats/text/rowan-encoding.h"
#include "model/storage/rowan-file.h"

#include <glib/gi18n.h>

/* One spoilt game at the start must not lock up a whole collection. */
#define MAX_GAMES_TRIED 20

/* Each takes a label in memory. A file of bare moves could have 25 times as many. */
#define MAX_GAMES_LISTED 1000000

RowanLoadRequest *
rowan_load_request_copy (const RowanLoadRequest *self)
{
  RowanLoadRequest *copy = g_memdup2 (self, sizeof *self);

  if (copy->file != NULL)
    g_object_ref (copy->file);
  if (copy->text != NULL)
    g_bytes_ref (copy->text);
  if (copy->collection != NULL)
    rowan_collection_ref (copy->collection);
  copy->etag = g_strdup (self->etag);
  return copy;
}

void
rowan_load_request_free (RowanLoadRequest *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_pointer (&self->collection, rowan_collection_unref);
  g_free (self->etag);
  g_free (self);
}

void
rowan_load_result_free (RowanLoadResult *self)
{
  rowan_load_request_free (self->request);
  g_clear_pointer (&self->state, rowan_document_state_free);
  g_clear_error (&self->error);
  g_strfreev (self->games);
  g_free (self);
}

static GStrv
list_games (const RowanCollection *collection)
{
  guint n_games = MIN (rowan_collection_count (collection), MAX_GAMES_LISTED);
  GStrv labels = g_new0 (char *, n_games + 1);

  for (guint i = 0; i < n_games; i++)
    labels[i] = rowan_collection_dup_label (collection, i);

  return labels;
}

static RowanSavedGame *
read_game (RowanLoadResult *loaded, const RowanCollection *collection)
{
  RowanLoadRequest *request = loaded->request;
  guint n_games = rowan_collection_count (collection);
  guint first = CLAMP (request->number, 1, n_games);
  int step = request->number > 0 ? request->step : 1;
  guint n_tries = step != 0 ? MAX_GAMES_TRIED : 1;

  for (guint number = first; number >= 1 && number <= n_games && n_tries > 0;
       number += step, n_tries--)
    {
      RowanRulesSource rules_source;
      RowanSavedGame *game = rowan_collection_read (
          collection, number - 1, request->has_rules ? &request->rules : NULL, &rules_source,
          number == first ? &loaded->error : NULL);

      if (game == NULL)
        continue;

      g_clear_error (&loaded->error);
      request->number = number;
      loaded->has_open_rules = rules_source != ROWAN_RULES_STATED;
      return game;
    }

  loaded->has_open_rules =
      g_error_matches (loaded->error, ROWAN_FORMAT_ERROR, ROWAN_FORMAT_ERROR_NEEDS_RULES);
  return NULL;
}

/* Pasted text has been decoded already, whatever it says of itself. */
static const char *
get_encoding (const RowanLoadRequest *self)
{
  return self->file != NULL ? self->encoding : ROWAN_DEFAULT_ENCODING;
}

RowanCollection *
rowan_load_request_open (const RowanLoadRequest *self, char **etag, GError **error)
{
  g_autofree char *name = self->file != NULL ? g_file_get_basename (self->file) : NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (self->collection != NULL && self->number > 0)
    {
      *etag = self->file != NULL ? rowan_file_query_etag (self->file) : NULL;
      if (g_strcmp0 (*etag, self->etag) == 0)
        return rowan_collection_ref (self->collection);
      g_clear_pointer (etag, g_free);
    }

  bytes = self->file != NULL ? rowan_file_read (self->file, ROWAN_MAX_FILE_BYTES, etag, NULL, error)
                             : g_bytes_ref (self->text);
  return bytes != NULL ? rowan_collection_new_full (bytes, name, get_encoding (self), error) : NULL;
}

static void
keep_collection (RowanLoadResult *loaded, RowanCollection *collection, const char *etag)
{
  RowanLoadRequest *request = loaded->request;

  g_clear_pointer (&request->collection, rowan_collection_unref);
  g_clear_pointer (&request->etag, g_free);
  if (collection == NULL || rowan_collection_count (collection) == 1)
    return;

  request->collection = rowan_collection_ref (collection);
  request->etag = g_strdup (etag);
  if (request->number == 0 || request->lists)
    loaded->games = list_games (collection);
}

static void
read_request (RowanLoadResult *loaded)
{
  GFile *file = loaded->request->file;
  const char *encoding = get_encoding (loaded->request);
  g_autofree char *etag = NULL;
  g_autoptr (RowanCollection) collection =
      rowan_load_request_open (loaded->request, &etag, &loaded->error);
  RowanSavedGame *game;

  keep_collection (loaded, collection, etag);
  game = collection != NULL ? read_game (loaded, collection) : NULL;
  loaded->request->step = 0;
  loaded->request->lists = FALSE;
  if (collection != NULL)
    encoding = rowan_collection_get_encoding (collection);
  if (file != NULL && (game != NULL ? game->has_misfits
                                    : g_error_matches (loaded->error, ROWAN_FORMAT_ERROR,
                                                       ROWAN_FORMAT_ERROR_ENCODING)))
    loaded->misfit = g_intern_string (encoding != NULL ? encoding : ROWAN_DEFAULT_ENCODING);
  if (game == NULL)
    return;

  if (loaded->games != NULL && rowan_collection_count (collection) > MAX_GAMES_LISTED)
    g_ptr_array_insert (game->warnings, game->has_misfits,
                        g_strdup (_ ("Only the first 1,000,000 games of the file are listed")));

  loaded->state = rowan_document_state_new (game);
  g_set_object (&loaded->state->file, file);
  loaded->state->etag = g_steal_pointer (&etag);
  loaded->state->modified = file == NULL;
  loaded->state->imported = file != NULL && !rowan_collection_is_native (collection);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  RowanLoadResult *loaded = g_new0 (RowanLoadResult, 1);

  loaded->request = request;
  read_request (loaded);
  g_task_return_pointer (task, loaded, (GDestroyNotify) rowan_load_result_free);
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
