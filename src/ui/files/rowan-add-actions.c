/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/files/rowan-add-actions.h"

#include "model/library/rowan-addition.h"
#include "model/storage/rowan-file.h"
#include "ui/compat/rowan-compat.h"
#include "ui/files/rowan-file-filters.h"
#include "ui/rowan-actions.h"
#include "ui/rowan-messages.h"

#include <glib/gi18n.h>

/* Whatever is done within the first tick shows no dialog. */
#define TICK_MS 200
#define DIALOG_WIDTH 340
#define MAX_REMARKS 12

typedef struct
{
  RowanPlayPage *page;
  GtkBuilder *dialog; /* or NULL */
  guint tick_id;

  /* The thread's. */
  GPtrArray *requests;
  RowanAddition *addition;
  GPtrArray *remarks;
  gint n_files_done; /* these three are atomic */
  gint n_read;
  gint n_games;
} Job;

static void
progressed_cb (guint n_read, guint n_games, gpointer data)
{
  Job *job = data;

  g_atomic_int_set (&job->n_read, (int) n_read);
  g_atomic_int_set (&job->n_games, (int) n_games);
}

static void
remark (Job *job, const RowanLoadRequest *request, const char *text)
{
  g_autofree char *name =
      request->file != NULL ? rowan_file_dup_display_name (request->file) : NULL;

  if (job->remarks->len < MAX_REMARKS)
    /* Translators: a file's name, and what is wrong with it. */
    g_ptr_array_add (job->remarks, name != NULL
                                       ? g_strdup_printf (C_ ("damaged file", "%s: %s"), name, text)
                                       : g_strdup (text));
}

static void
add_file (Job *job, const RowanLoadRequest *request)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *etag = NULL;
  g_autofree char *name = request->file != NULL ? g_file_get_basename (request->file) : NULL;
  g_autoptr (RowanCollection) collection = rowan_load_request_open (request, &etag, &error);

  /* Its names would be spoilt, and the sound ones would later count as other games. */
  if (collection != NULL && request->number == 0 && rowan_collection_has_misfits (collection))
    remark (job, request,
            _ ("It is in another encoding. Open it, choose the encoding, and then use Add to "
               "Library."));
  else if (collection != NULL)
    {
      job->addition->rules = request->has_rules ? &request->rules : NULL;
      rowan_addition_add (job->addition, collection, name, &error);
      for (guint i = 0; i < job->addition->warnings->len; i++)
        remark (job, request, job->addition->warnings->pdata[i]);
    }

  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    remark (job, request, error->message);
}

static void
add_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  for (guint i = 0; i < job->requests->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      add_file (job, job->requests->pdata[i]);
      progressed_cb (0, 0, job);
      g_atomic_int_inc (&job->n_files_done);
    }

  g_task_return_pointer (task, rowan_addition_describe (job->addition), g_free);
}

static GtkWidget *
get_widget (Job *job, const char *id)
{
  return GTK_WIDGET (gtk_builder_get_object (job->dialog, id));
}

static void
show_dialog (Job *job)
{
  RowanDialogOptions options = { _ ("Adding Games"), DIALOG_WIDTH, -1 };

  job->dialog = gtk_builder_new_from_resource ("/io/github/rowan_game/Rowan/rowan-add-dialog.ui");
  options.focus_widget = get_widget (job, "cancel");
  g_signal_connect (options.focus_widget, "clicked", G_CALLBACK (rowan_dialog_close), NULL);
  g_signal_connect_object (get_widget (job, "content"), "unrealize",
                           G_CALLBACK (g_cancellable_cancel), job->addition->cancellable,
                           G_CONNECT_SWAPPED);
  rowan_dialog_present (get_widget (job, "content"), GTK_WIDGET (job->page), &options);
}

static gboolean
tick_cb (gpointer data)
{
  Job *job = data;
  int n_read = g_atomic_int_get (&job->n_read);
  int n_games = g_atomic_int_get (&job->n_games);
  double n_files = g_atomic_int_get (&job->n_files_done) + (double) n_read / MAX (n_games, 1);
  /* Translators: a game of a collection, and how many that has. */
  g_autofree char *text = g_strdup_printf (_ ("Game %u of %u"), (guint) n_read, (guint) n_games);

  if (rowan_play_page_is_closed (job->page))
    g_cancellable_cancel (job->addition->cancellable);
  else if (job->dialog == NULL)
    show_dialog (job);

  if (!g_cancellable_is_cancelled (job->addition->cancellable))
    g_object_set (get_widget (job, "progress"), "fraction", MIN (n_files / job->requests->len, 1.0),
                  "text", n_games > 0 ? text : _ ("Reading…"), NULL);
  return G_SOURCE_CONTINUE;
}

static void
added_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (RowanPlayPage) page = job->page;
  g_autoptr (RowanAddition) addition = job->addition;
  g_autoptr (GCancellable) cancellable = addition->cancellable;
  g_autofree char *text = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autofree char *remarks = NULL;

  g_source_remove (job->tick_id);
  if (job->dialog != NULL && !g_cancellable_is_cancelled (cancellable))
    rowan_dialog_close (get_widget (job, "content"));

  remarks = job->remarks->len > 0 ? g_strjoinv ("\n\n", (GStrv) job->remarks->pdata) : NULL;
  if (remarks != NULL)
    rowan_messages_alert (page, text, remarks);
  else
    rowan_messages_toast (page, text);

  g_clear_object (&job->dialog);
  g_ptr_array_unref (job->requests);
  g_ptr_array_unref (job->remarks);
  g_application_release (g_application_get_default ());
}

static Job *
job_new (RowanPlayPage *page)
{
  Job *job = g_new0 (Job, 1);

  job->page = g_object_ref (page);
  job->requests = g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_load_request_free);
  job->remarks = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  job->addition = rowan_addition_new ();
  job->addition->cancellable = g_cancellable_new ();
  job->addition->progressed = progressed_cb;
  job->addition->user_data = job;
  return job;
}

static void
run (Job *job)
{
  g_autoptr (GTask) task = g_task_new (NULL, job->addition->cancellable, added_cb, job);

  g_application_hold (g_application_get_default ());
  job->tick_id = g_timeout_add (TICK_MS, tick_cb, job);
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, add_in_thread);
}

static void
add_to_library (RowanPlayPage *page)
{
  Job *job = job_new (page);

  g_ptr_array_add (job->requests, rowan_load_request_copy (rowan_session_get_request (
                                      rowan_play_page_get_session (page))));
  run (job);
}

static void
files_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) chosen = rowan_choose_files_to_open_finish (result, &error);
  Job *job;

  if (error != NULL)
    rowan_messages_alert (page, _ ("Could Not Choose a File"), error->message);
  if (chosen == NULL || rowan_play_page_is_closed (page))
    return;

  job = job_new (page);
  for (guint i = 0; i < g_list_model_get_n_items (chosen); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (chosen, i);

      g_ptr_array_add (job->requests,
                       rowan_load_request_copy (&(RowanLoadRequest){ .file = file }));
    }
  run (job);
}

static void
add_games (RowanPlayPage *page)
{
  g_autoptr (GListModel) filters = rowan_file_filters_for_opening ();

  rowan_choose_files_to_open (rowan_play_page_get_window (page), _ ("Add Games to the Library"),
                              filters, files_chosen_cb, g_object_ref (page));
}

void
rowan_add_actions_add (RowanPlayPage *page)
{
  static const RowanAction actions[] = {
    { "add-games", G_CALLBACK (add_games) },
    { "add-to-library", G_CALLBACK (add_to_library) },
  };

  rowan_actions_add (rowan_play_page_get_window (page), actions, G_N_ELEMENTS (actions), page);
}
