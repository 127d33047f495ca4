/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/rowan-keeper.h"

#include "model/rowan-signal.h"
#include "model/storage/rowan-keeping.h"
#include "model/storage/rowan-kept-game.h"
#include "model/storage/rowan-temporary-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* A larger game is not written again just because its cursor has moved. */
#define MOST_MOVES_FOR_A_CURSOR 20000

/* One game, from its loading until it is safe. While it is being written the thread has @keeping,
 * and the other fields gather what has happened since. */
typedef struct
{
  RowanKeeper *keeper;
  RowanDocument *document; /* NULL once released */
  RowanKeeping keeping;

  GFile *kept;
  RowanDocumentState *last; /* the game as it was released */
  guint64 edit_revision;
  gint64 played_us;
  gboolean is_due;
  gboolean has_changed;
  gboolean has_moved; /* its cursor */
  gboolean is_active; /* it has changed since it was loaded */
  gboolean is_edited; /* by more than grades */
  gboolean is_superseded;
  gboolean stays_open;
  gboolean is_writing;
  gboolean has_failed;
} Slot;

struct _RowanKeeper
{
  GObject parent_instance;

  guint delay_ms;
  int lock;
  gboolean notes_open_games;
  gboolean leaves_open;
  gboolean is_failing;
  GPtrArray *slots;
  guint timer_id;
  GPtrArray *flushes; /* of GTasks */
};

G_DEFINE_FINAL_TYPE (RowanKeeper, rowan_keeper, G_TYPE_OBJECT)

enum
{
  FAILED,
  CHANGES_KEPT,
  FILE_LOST,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static RowanGameModel *
get_model (const Slot *slot)
{
  return rowan_match_get_model (rowan_document_get_match (slot->document));
}

static void
let_go (Slot *slot)
{
  RowanMatch *match = rowan_document_get_match (slot->document);

  g_signal_handlers_disconnect_by_data (slot->document, slot);
  g_signal_handlers_disconnect_by_data (get_model (slot), slot);
  g_signal_handlers_disconnect_by_data (match, slot);
  g_signal_handlers_disconnect_by_data (rowan_match_get_clock (match), slot);
  g_clear_object (&slot->document);
}

static void
free_slot (gpointer data)
{
  g_autofree Slot *slot = data;

  if (slot->document != NULL)
    let_go (slot);
  rowan_keeping_clear (&slot->keeping);
  g_clear_pointer (&slot->last, rowan_document_state_free);
  g_clear_object (&slot->kept);
}

static Slot *
add_slot (RowanKeeper *self, const RowanDocumentState *state)
{
  Slot *slot = g_new0 (Slot, 1);

  slot->keeper = self;
  slot->played_us = state->played_us;
  slot->has_changed = state->is_ahead;
  g_set_object (&slot->kept, state->kept);
  rowan_keeping_init (&slot->keeping, state);
  g_ptr_array_add (self->slots, slot);
  return slot;
}

static Slot *
find_slot (RowanKeeper *self, RowanDocument *document)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (((Slot *) self->slots->pdata[i])->document == document)
      return self->slots->pdata[i];
  return NULL;
}

static void
keep_in_thread (GTask *task, gpointer source, gpointer keeping, GCancellable *cancellable)
{
  rowan_keeping_run (keeping);
  g_task_return_boolean (task, TRUE);
}

static void written_cb (GObject *source, GAsyncResult *result, gpointer data);

/* Each game has a thread to itself, so that a huge one holds up no other. */
static void
write_now (Slot *slot)
{
  RowanKeeping *keeping = &slot->keeping;
  g_autoptr (GTask) task = NULL;

  slot->is_due = slot->is_writing;
  if (slot->is_writing)
    return;

  if (slot->document != NULL || slot->last != NULL)
    rowan_keeping_take_game (keeping, slot->document != NULL
                                          ? rowan_document_snapshot (slot->document)
                                          : g_steal_pointer (&slot->last));
  keeping->state->played_us = slot->played_us;
  keeping->state->is_ahead |= slot->has_changed;
  keeping->is_note_stale |= slot->has_changed || slot->has_moved;
  keeping->is_released = slot->document == NULL;
  keeping->is_open = slot->keeper->notes_open_games && (slot->document != NULL || slot->stays_open);
  keeping->is_unwanted = slot->is_superseded;
  slot->has_changed = slot->has_moved = FALSE;
  slot->is_writing = TRUE;

  /* No source object, lest the thread drop the keeper's last reference. */
  g_object_ref (slot->keeper);
  task = g_task_new (NULL, NULL, written_cb, slot);
  g_task_set_task_data (task, keeping, NULL);
  g_task_run_in_thread (task, keep_in_thread);
}

static void
timer_cb (gpointer data)
{
  RowanKeeper *self = data;

  self->timer_id = 0;
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];

      if (slot->is_due || slot->has_failed)
        write_now (slot);
    }
}

static void
start_timer (RowanKeeper *self)
{
  if (self->timer_id == 0)
    self->timer_id = g_timeout_add_once (self->delay_ms, timer_cb, self);
}

static void
finish_flushes (RowanKeeper *self)
{
  g_autoptr (GPtrArray) flushes = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];

      if (slot->is_writing)
        return;
      if (error == NULL && rowan_keeping_is_unwritten (&slot->keeping))
        error = g_error_copy (slot->keeping.error);
    }

  flushes = self->flushes;
  self->flushes = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < flushes->len; i++)
    if (error != NULL)
      g_task_return_error (flushes->pdata[i], g_error_copy (error));
    else
      g_task_return_boolean (flushes->pdata[i], TRUE);
}

static void
report_failure (RowanKeeper *self, const RowanKeeping *keeping)
{
  const GError *cause = keeping->error != NULL ? keeping->error : keeping->note_error;
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->is_failing;

  self->is_failing = FALSE;
  for (guint i = 0; i < self->slots->len; i++)
    self->is_failing |= ((Slot *) self->slots->pdata[i])->has_failed;
  if (was_failing || cause == NULL)
    return;

  error = g_error_new (cause->domain, cause->code,
                       keeping->error != NULL
                           /* Translators: %s is the cause, such as "No space left on device". */
                           ? _ ("Could not keep the game, and will try again: %s")
                           /* Translators: %s is the cause, such as "No space left on device". */
                           : _ ("Could not note which games are open: %s"),
                       cause->message);
  g_signal_emit (self, signals[FAILED], 0, error);
}

static void
report_copy (Slot *slot, gboolean is_over)
{
  const RowanDocumentState *state = slot->keeping.state;

  if (slot->keeping.error != NULL || state->file == NULL || state->kept == NULL)
    return;

  if (slot->keeping.is_file_lost)
    {
      if (slot->document != NULL && rowan_document_holds_file (slot->document, state->file) &&
          !slot->is_due)
        rowan_document_mark_modified (slot->document);
      g_signal_emit (slot->keeper, signals[FILE_LOST], 0, state->file);
    }
  else if (is_over && slot->is_edited && !slot->stays_open)
    {
      g_signal_emit (slot->keeper, signals[CHANGES_KEPT], 0, state->file);
    }
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Slot *slot = data;
  g_autoptr (RowanKeeper) self = slot->keeper;
  RowanKeeping *keeping = &slot->keeping;
  gboolean is_over = keeping->is_released && keeping->error == NULL;

  slot->is_writing = FALSE;
  slot->has_failed = keeping->error != NULL || keeping->note_error != NULL;
  slot->played_us = MAX (slot->played_us, keeping->state->played_us);
  g_set_object (&slot->kept, keeping->state->kept);
  report_failure (self, keeping);
  report_copy (slot, is_over);

  if (is_over)
    g_ptr_array_remove (self->slots, slot);
  else if (slot->is_due && (self->flushes->len > 0 || self->timer_id == 0 || slot->last != NULL))
    write_now (slot);
  else if (slot->has_failed)
    start_timer (self);
  finish_flushes (self);
}

static void
write_soon (Slot *slot)
{
  slot->is_due = TRUE;
  start_timer (slot->keeper);
}

static void
revised_cb (Slot *slot)
{
  guint64 edit_revision = rowan_game_model_get_edit_revision (get_model (slot));

  if (edit_revision != slot->edit_revision && rowan_document_needs_keeping (slot->document))
    {
      slot->played_us = g_get_real_time ();
      slot->is_edited = TRUE;
    }
  slot->edit_revision = edit_revision;
  slot->has_changed = slot->is_active = TRUE;
  write_soon (slot);
}

/* Merely looking through a game of the library leaves its file as it is. */
static void
cursor_moved_cb (Slot *slot)
{
  if (rowan_record_count_moves (rowan_game_model_get_record (get_model (slot))) >
      MOST_MOVES_FOR_A_CURSOR)
    return;

  slot->has_moved = TRUE;
  slot->has_changed |= slot->is_active;
  write_soon (slot);
}

static void
tick_cb (Slot *slot)
{
  slot->is_active = TRUE;
  cursor_moved_cb (slot);
}

static void
saved_cb (Slot *slot)
{
  slot->has_changed = TRUE;
  write_now (slot);
}

static void
rowan_keeper_finalize (GObject *object)
{
  RowanKeeper *self = ROWAN_KEEPER (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_ptr_array_unref (self->slots);
  g_ptr_array_unref (self->flushes);
  if (self->lock >= 0)
    g_close (self->lock, NULL);

  G_OBJECT_CLASS (rowan_keeper_parent_class)->finalize (object);
}

static void
rowan_keeper_class_init (RowanKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_keeper_finalize;

  signals[FAILED] = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
  signals[CHANGES_KEPT] = rowan_signal_new (klass, "changes-kept", G_TYPE_FILE);
  signals[FILE_LOST] = rowan_signal_new (klass, "file-lost", G_TYPE_FILE);
}

static void
rowan_keeper_init (RowanKeeper *self)
{
  self->lock = -1;
  self->slots = g_ptr_array_new_with_free_func (free_slot);
  self->flushes = g_ptr_array_new_with_free_func (g_object_unref);
}

RowanKeeper *
rowan_keeper_new (guint delay_ms)
{
  RowanKeeper *self = g_object_new (ROWAN_TYPE_KEEPER, NULL);

  self->delay_ms = delay_ms;
  return self;
}

static void
recover_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  rowan_temporary_file_sweep ();
  g_task_return_pointer (task, rowan_open_games_recover (), (GDestroyNotify) rowan_recovery_free);
}

void
rowan_keeper_recover_async (RowanKeeper *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_run_in_thread (task, recover_in_thread);
}

static void
put_away (RowanKeeper *self, GPtrArray *states)
{
  while (states->len > 0)
    {
      RowanDocumentState *state = g_ptr_array_steal_index (states, 0);
      Slot *slot = add_slot (self, state);

      slot->last = state;
      write_now (slot);
    }
}

RowanRecovery *
rowan_keeper_recover_finish (RowanKeeper *self, GAsyncResult *result, gboolean reopens)
{
  RowanRecovery *recovery = g_task_propagate_pointer (G_TASK (result), NULL);

  self->notes_open_games = TRUE;
  self->lock = recovery->lock;
  recovery->lock = -1;

  put_away (self, recovery->closed);
  if (!reopens)
    put_away (self, recovery->open);
  return recovery;
}

void
rowan_keeper_watch (RowanKeeper *self, RowanDocument *document, const RowanDocumentState *state)
{
  Slot *slot = add_slot (self, state);
  RowanClock *clock = rowan_match_get_clock (rowan_document_get_match (document));

  slot->document = g_object_ref (document);
  slot->edit_revision = rowan_game_model_get_edit_revision (get_model (slot));
  g_signal_connect_swapped (document, "saved", G_CALLBACK (saved_cb), slot);
  g_signal_connect_swapped (get_model (slot), "notify::revision", G_CALLBACK (revised_cb), slot);
  g_signal_connect_swapped (get_model (slot), "notify::cursor", G_CALLBACK (cursor_moved_cb), slot);
  g_signal_connect_swapped (clock, "tick", G_CALLBACK (tick_cb), slot);
  write_now (slot);
}

void
rowan_keeper_release (RowanKeeper *self, RowanDocument *document, gboolean is_superseded)
{
  Slot *slot = find_slot (self, document);

  if (slot == NULL)
    return;

  slot->last = rowan_document_snapshot (document);
  slot->is_superseded = is_superseded && !slot->is_edited && slot->last->file == NULL;
  slot->stays_open = self->leaves_open;
  let_go (slot);
  write_now (slot);
}

void
rowan_keeper_hush (RowanKeeper *self, RowanDocument *document)
{
  find_slot (self, document)->is_edited = FALSE;
}

void
rowan_keeper_leave_open (RowanKeeper *self)
{
  self->leaves_open = TRUE;
}

GFile *
rowan_keeper_get_kept_file (RowanKeeper *self, RowanDocument *document)
{
  Slot *slot = find_slot (self, document);

  return slot != NULL ? slot->kept : NULL;
}

static void
adopt_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RowanLoadResult *loaded = data;
  RowanDocumentState *state = loaded->state;
  GFile *copy = NULL;

  if (state != NULL)
    {
      state->number = loaded->request->number;
      rowan_kept_game_adopt (state);
      if (state->file != NULL && state->kept == NULL)
        copy = rowan_kept_game_find_copy (state);
    }
  g_task_return_pointer (task, copy, copy != NULL ? g_object_unref : NULL);
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_set_task_data (task, rowan_load_request_read_finish (result), NULL);
  g_task_run_in_thread (task, adopt_in_thread);
}

static void
flushed_for_load_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  rowan_load_request_read_async (g_task_get_task_data (task), read_cb, task);
}

static gboolean
may_be_writing (RowanKeeper *self, GFile *file)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];
      GFile *own = slot->document != NULL
                       ? rowan_document_get_file (slot->document)
                       : (slot->last != NULL ? slot->last : slot->keeping.state)->file;

      if (own != NULL && g_file_equal (own, file))
        return TRUE;
    }
  return rowan_kept_game_is_in_library (file);
}

void
rowan_keeper_load_async (RowanKeeper *self,
                         const RowanLoadRequest *request,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  GTask *task = g_task_new (NULL, NULL, callback, user_data);

  /* The game that was left a moment ago may be the one that is asked for. */
  g_task_set_task_data (task, rowan_load_request_copy (request),
                        (GDestroyNotify) rowan_load_request_free);
  if (request->file != NULL && may_be_writing (self, request->file))
    rowan_keeper_flush_async (self, flushed_for_load_cb, task);
  else
    rowan_load_request_read_async (request, read_cb, task);
}

RowanLoadResult *
rowan_keeper_load_finish (GAsyncResult *result, GFile **copy)
{
  *copy = g_task_propagate_pointer (G_TASK (result), NULL);
  return g_task_get_task_data (G_TASK (result));
}

void
rowan_keeper_flush_async (RowanKeeper *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_ptr_array_add (self->flushes, g_task_new (self, NULL, callback, user_data));
  for (guint i = 0; i < self->slots->len; i++)
    write_now (self->slots->pdata[i]);
  finish_flushes (self);
}

gboolean
rowan_keeper_flush_finish (RowanKeeper *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

RowanDocumentState *
rowan_keeper_take_unwritten (RowanKeeper *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];
      RowanDocumentState *state;

      if (slot->document != NULL || slot->is_writing ||
          !rowan_keeping_is_unwritten (&slot->keeping))
        continue;

      state = g_steal_pointer (&slot->keeping.state);
      g_ptr_array_remove_index (self->slots, i);
      return state;
    }
  return NULL;
}
