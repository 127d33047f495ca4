/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/rowan-document.h"

#include "core/rowan-text.h"
#include "model/game/rowan-seats.h"
#include "model/rowan-flags.h"
#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "model/storage/rowan-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define NO_REVISION G_MAXUINT64

struct _RowanDocument
{
  GObject parent_instance;

  RowanMatch *match;
  GFile *file;
  char *etag;
  gboolean imported;
  guint number;
  gboolean is_touched; /* by a person */
  guint64 seen_revision;
  guint64 saved_revision;
  guint64 first_revision; /* of the present game; earlier ones belong to games now replaced */
  GQueue saves;           /* of GTasks; the first is being written */
};

G_DEFINE_FINAL_TYPE (RowanDocument, rowan_document, G_TYPE_OBJECT)

enum
{
  PROP_FILE = 1,
  PROP_MODIFIED,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static guint saved_signal;

typedef struct
{
  RowanDocumentState *state;
  guint64 revision;
} Save;

static void
free_save (gpointer data)
{
  g_autofree Save *save = data;

  rowan_document_state_free (save->state);
}

static guint64
get_revision (RowanDocument *self)
{
  return rowan_game_model_get_edit_revision (rowan_match_get_model (self->match));
}

static const RowanRecord *
get_record (RowanDocument *self)
{
  return rowan_game_model_get_record (rowan_match_get_model (self->match));
}

static void
tie (RowanDocument *self, const RowanDocumentState *state, guint64 saved_revision)
{
  gboolean has_moved = g_set_object (&self->file, state->file);

  g_free (self->etag);
  self->etag = g_strdup (state->etag);
  self->imported = state->imported;
  self->number = state->number;
  self->saved_revision = saved_revision;

  if (has_moved)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FILE]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MODIFIED]);
}

static void
record_replaced_cb (RowanDocument *self)
{
  self->first_revision = self->seen_revision = get_revision (self);
  self->is_touched = FALSE;
  tie (self, &(RowanDocumentState){ NULL }, self->first_revision);
}

static void
note_edit (RowanDocument *self, gboolean is_by_person)
{
  if (self->seen_revision == get_revision (self))
    return;

  self->seen_revision = get_revision (self);
  self->is_touched |= is_by_person;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MODIFIED]);
}

/* Whoever lets two computers play wants that game too. */
static void
stone_played_cb (RowanDocument *self, RowanNodeId id)
{
  const RowanRecord *record = get_record (self);

  note_edit (self, !rowan_seats_is_sole_human (
                       record, rowan_side_other (rowan_record_get_node (record, id)->seat)));
}

static void
revised_cb (RowanDocument *self)
{
  note_edit (self, TRUE);
}

static void
rowan_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RowanDocument *self = ROWAN_DOCUMENT (object);

  if (id == PROP_FILE)
    g_value_set_object (value, self->file);
  else
    g_value_set_boolean (value, rowan_document_is_modified (self));
}

static void
rowan_document_finalize (GObject *object)
{
  RowanDocument *self = ROWAN_DOCUMENT (object);

  g_clear_object (&self->match);
  g_clear_object (&self->file);
  g_free (self->etag);

  G_OBJECT_CLASS (rowan_document_parent_class)->finalize (object);
}

static void
rowan_document_class_init (RowanDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_document_finalize;
  G_OBJECT_CLASS (klass)->get_property = rowan_document_get_property;

  props[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_MODIFIED] = rowan_flag_new ("modified");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  saved_signal = rowan_signal_new (klass, "saved", G_TYPE_NONE);
}

static void
rowan_document_init (RowanDocument *self)
{
}

RowanDocument *
rowan_document_new (RowanMatch *match)
{
  RowanDocument *self = g_object_new (ROWAN_TYPE_DOCUMENT, NULL);

  self->match = g_object_ref (match);
  rowan_observe (rowan_match_get_model (match), "record-replaced", record_replaced_cb, self);
  rowan_observe (rowan_match_get_model (match), "stone-played", stone_played_cb, self);
  rowan_observe (rowan_match_get_model (match), "notify::revision", revised_cb, self);
  record_replaced_cb (self);

  return self;
}

RowanMatch *
rowan_document_get_match (RowanDocument *self)
{
  return self->match;
}

GFile *
rowan_document_get_file (RowanDocument *self)
{
  return self->file;
}

char *
rowan_document_dup_title (RowanDocument *self)
{
  if (self->file != NULL)
    return rowan_file_dup_display_name (self->file);
  if (rowan_record_get_info (get_record (self), ROWAN_INFO_TITLE) != NULL)
    return rowan_text_to_line (rowan_record_get_info (get_record (self), ROWAN_INFO_TITLE));

  return rowan_rules_dup_title (rowan_game_model_get_rules (rowan_match_get_model (self->match)));
}

char *
rowan_document_suggest_name (RowanDocument *self, const char *extension)
{
  const char *date = rowan_record_get_date (get_record (self));
  g_autofree char *title = rowan_document_dup_title (self);
  char *dot = strrchr (title, '.');
  gboolean would_clash = self->imported && dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;

  if (self->file == NULL)
    {
      g_autofree char *whole = g_strjoin (" ", title, date, NULL);
      g_autofree char *stem =
          g_utf8_substring (whole, 0, MIN (g_utf8_strlen (whole, -1), ROWAN_MAX_STEM_CHARACTERS));

      if (*stem == '.')
        *stem = '-';
      return g_strdelimit (g_strconcat (stem, extension, NULL), G_DIR_SEPARATOR_S, '-');
    }

  if (dot != NULL && dot != title)
    *dot = '\0';
  if (self->number > 1)
    return g_strdup_printf ("%s %u%s", title, self->number, extension);
  if (would_clash)
    /* Translators: a name for a file; the first %s is the original's, the second is like ".sgf". */
    return g_strdup_printf (_ ("%s (copy)%s"), title, extension);
  return g_strconcat (title, extension, NULL);
}

gboolean
rowan_document_is_imported (RowanDocument *self)
{
  return self->imported;
}

gboolean
rowan_document_holds_file (RowanDocument *self, GFile *file)
{
  return self->file != NULL && g_file_equal (self->file, file);
}

gboolean
rowan_document_is_outdated_by (RowanDocument *self, const RowanDocumentState *state)
{
  return !rowan_document_is_modified (self) && g_strcmp0 (self->etag, state->etag) != 0;
}

gboolean
rowan_document_is_modified (RowanDocument *self)
{
  return get_revision (self) != self->saved_revision;
}

gboolean
rowan_document_is_untouched (RowanDocument *self)
{
  return self->file == NULL && rowan_document_is_blank (get_record (self));
}

gboolean
rowan_document_needs_keeping (RowanDocument *self)
{
  return self->is_touched && rowan_document_is_modified (self) &&
         !rowan_document_is_untouched (self);
}

void
rowan_document_mark_modified (RowanDocument *self)
{
  self->is_touched = TRUE;
  self->saved_revision = NO_REVISION;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MODIFIED]);
}

void
rowan_document_load (RowanDocument *self, RowanDocumentState *state)
{
  rowan_match_load (self->match, state->game);
  self->is_touched = state->modified;
  tie (self, state, state->modified ? NO_REVISION : get_revision (self));
}

RowanDocumentState *
rowan_document_snapshot (RowanDocument *self)
{
  RowanDocumentState *state = rowan_document_state_new (rowan_match_snapshot (self->match));

  g_set_object (&state->file, self->file);
  state->etag = g_strdup (self->etag);
  state->imported = self->imported;
  state->number = self->number;
  state->modified = rowan_document_needs_keeping (self);

  return state;
}

static void
write_in_thread (GTask *task, gpointer source, gpointer state, GCancellable *cancellable)
{
  GError *error = NULL;

  if (rowan_document_state_write (state, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void write_next (RowanDocument *self);

/* Our own write must not look like another program's to the saves that wait behind it. */
static void
renew_waiting_etag (gpointer task, gpointer data)
{
  RowanDocumentState *waiting = ((Save *) g_task_get_task_data (task))->state;
  const RowanDocumentState *written = data;

  if (waiting->etag == NULL || !g_file_equal (waiting->file, written->file))
    return;

  g_free (waiting->etag);
  waiting->etag = g_strdup (written->etag);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanDocument *self = data;
  g_autoptr (GTask) task = g_queue_pop_head (&self->saves);
  const Save *save = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      g_queue_foreach (&self->saves, renew_waiting_etag, save->state);
      if (save->revision >= self->first_revision)
        tie (self, save->state, save->revision);
    }

  write_next (self);
  if (error == NULL)
    g_signal_emit (self, saved_signal, 0);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
write_next (RowanDocument *self)
{
  g_autoptr (GTask) writer = NULL;
  const Save *save;

  if (g_queue_is_empty (&self->saves))
    return;

  /* No source object, lest the worker thread drop the document's last reference. The waiting task
   * keeps it alive. */
  save = g_task_get_task_data (g_queue_peek_head (&self->saves));
  writer = g_task_new (NULL, NULL, written_cb, self);
  g_task_set_task_data (writer, save->state, NULL);
  g_task_run_in_thread (writer, write_in_thread);
}

void
rowan_document_save_async (RowanDocument *self,
                           GFile *file,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  GTask *task;
  Save *save;

  g_return_if_fail (file != NULL || (self->file != NULL && !self->imported));

  save = g_new (Save, 1);
  *save = (Save){ rowan_document_snapshot (self), get_revision (self) };
  if (file != NULL)
    {
      g_set_object (&save->state->file, file);
      g_clear_pointer (&save->state->etag, g_free);
      save->state->imported = FALSE;
      save->state->number = 0;
    }

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_task_data (task, save, free_save);
  g_queue_push_tail (&self->saves, task);
  if (self->saves.length == 1)
    write_next (self);
}

gboolean
rowan_document_save_finish (RowanDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
