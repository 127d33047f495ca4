/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/rowan-load-request.h"

#include "formats/rowan-collection.h"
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
  guint n_games = MIN (rowan_collection_count (collection), MAX_GAMES_LISTED);
  GStrv labels = g_new0 (char *, n_games + 1);

  for (guint i = 0; i < n_games; i++)
    labels[i] = rowan_collection_dup_label (collection, i);

  return labels;
}

static RowanSavedGame *
read_game (RowanLoadResult *loaded, const RowanCollection *collection)
{
  RowanLoadRequest *source = loaded->source;
  guint n_games = rowan_collection_count (collection);
  guint first = CLAMP (source->number, 1, n_games);
  guint last = source->number > 0 ? first : MIN (n_games, MAX_GAMES_TRIED);

  for (guint number = first; number <= last; number++)
    {
      RowanRulesSource rules_source;
      RowanSavedGame *game =
          rowan_collection_read (collection, number - 1, source->has_rules ? &source->rules : NULL,
                                 &rules_source, number == first ? &loaded->error : NULL);

      if (game == NULL)
        continue;

      g_clear_error (&loaded->error);
      source->number = number;
      loaded->has_open_rules = rules_source != ROWAN_RULES_STATED;
      return game;
    }

  loaded->has_open_rules =
      g_error_matches (loaded->error, ROWAN_FORMAT_ERROR, ROWAN_FORMAT_ERROR_NEEDS_RULES);
  return NULL;
}

static void
read_request (RowanLoadResult *loaded)
{
  GFile *file = loaded->source->file;
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  g_autofree char *etag = NULL;
  g_autoptr (GBytes) bytes =
      file != NULL ? rowan_file_read (file, ROWAN_MAX_FILE_BYTES, &etag, NULL, &loaded->error)
                   : g_bytes_ref (loaded->source->text);
  /* Pasted text has been decoded already, whatever it says of itself. */
  const char *encoding = file != NULL ? loaded->source->encoding : ROWAN_DEFAULT_ENCODING;
  g_autoptr (RowanCollection) collection =
      bytes != NULL ? rowan_collection_new_full (bytes, name, encoding, &loaded->error) : NULL;
  RowanSavedGame *game;

  if (collection != NULL && loaded->source->number == 0 && rowan_collection_count (collection) > 1)
    loaded->games = list_games (collection);

  game = collection != NULL ? read_game (loaded, collection) : NULL;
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

  loaded->stored = rowan_document_state_new (game);
  g_set_object (&loaded->stored->file, file);
  loaded->stored->etag = g_steal_pointer (&etag);
  loaded->stored->modified = file == NULL;
  loaded->stored->imported = file != NULL && !rowan_collection_is_native (collection);
}

static void
read_in_thread (GTask *task, gpointer source_object, gpointer source, GCancellable *cancellable)
{
  RowanLoadResult *loaded = g_new0 (RowanLoadResult, 1);

  loaded->source = source;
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
