/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/rowan-compat.h"

typedef struct
{
  GtkWindow *parent;
  const char *title;
  GListModel *filters;
  GFile *folder;
  const char *name; /* NULL when opening */
} Request;

#if GTK_CHECK_VERSION(4, 10, 0)
/* Takes all its arguments. */
static void
return_choice (GTask *task, gpointer choice, GError *error)
{
  if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
      g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    g_clear_error (&error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, choice, choice != NULL ? g_object_unref : NULL);
  g_object_unref (task);
}

static void
opened_cb (GObject *dialog, GAsyncResult *result, gpointer task)
{
  GError *error = NULL;
  GListModel *files =
      gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (dialog), result, &error);

  return_choice (task, files, error);
}

static void
saved_cb (GObject *dialog, GAsyncResult *result, gpointer task)
{
  GError *error = NULL;
  GFile *file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error);

  return_choice (task, file, error);
}

static void
choose (const Request *request, GTask *task)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, request->title);
  gtk_file_dialog_set_filters (dialog, request->filters);
  if (request->folder != NULL)
    gtk_file_dialog_set_initial_folder (dialog, request->folder);

  if (request->name == NULL)
    {
      gtk_file_dialog_open_multiple (dialog, request->parent, NULL, opened_cb, task);
      return;
    }

  gtk_file_dialog_set_initial_name (dialog, request->name);
  gtk_file_dialog_save (dialog, request->parent, NULL, saved_cb, task);
}
#else
static void
response_cb (GtkFileChooser *chooser, int response, GTask *task)
{
  gpointer choice = NULL;

  if (response == GTK_RESPONSE_ACCEPT && gtk_file_chooser_get_select_multiple (chooser))
    choice = gtk_file_chooser_get_files (chooser);
  else if (response == GTK_RESPONSE_ACCEPT)
    choice = gtk_file_chooser_get_file (chooser);

  g_task_return_pointer (task, choice, choice != NULL ? g_object_unref : NULL);
  g_object_unref (task);
  g_object_unref (chooser);
}

static void
choose (const Request *request, GTask *task)
{
  GtkFileChooserAction action =
      request->name == NULL ? GTK_FILE_CHOOSER_ACTION_OPEN : GTK_FILE_CHOOSER_ACTION_SAVE;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (request->title, request->parent, action, NULL, NULL));

  for (guint i = 0; i < g_list_model_get_n_items (request->filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (request->filters, i);

      gtk_file_chooser_add_filter (chooser, filter);
    }

  if (request->folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, request->folder, NULL);

  if (request->name == NULL)
    gtk_file_chooser_set_select_multiple (chooser, TRUE);
  else
    gtk_file_chooser_set_current_name (chooser, request->name);

  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
#endif

static void
begin (const Request *request, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (request->parent, NULL, callback, user_data);

  rowan_cover_until_completed (request->parent, task);
  choose (request, task);
}

void
rowan_choose_files_to_open (GtkWindow *parent,
                            const char *title,
                            GListModel *filters,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  const Request request = { parent, title, filters };

  begin (&request, callback, user_data);
}

GListModel *
rowan_choose_files_to_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
rowan_choose_file_to_save (GtkWindow *parent,
                           const char *title,
                           GListModel *filters,
                           GFile *folder,
                           const char *name,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  const Request request = { parent, title, filters, folder, name };

  g_return_if_fail (name != NULL);

  begin (&request, callback, user_data);
}

GFile *
rowan_choose_file_to_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
