/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "window/rowan-test-chooser.h"

#include "ui/compat/rowan-compat.h"

static RowanTestChoose choose_file;
static gpointer choose_data;

void
rowan_test_chooser_set (RowanTestChoose choose, gpointer user_data)
{
  choose_file = choose;
  choose_data = user_data;
}

static void
answer (GtkWindow *parent, gpointer choice, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (parent, NULL, callback, user_data);

  g_task_return_pointer (task, choice, choice != NULL ? g_object_unref : NULL);
}

void
rowan_choose_files_to_open (GtkWindow *parent,
                            const char *title,
                            GListModel *filters,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GFile) file = choose_file (NULL, choose_data);
  GListStore *files = file != NULL ? g_list_store_new (G_TYPE_FILE) : NULL;

  if (files != NULL)
    g_list_store_append (files, file);
  answer (parent, files, callback, user_data);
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
  answer (parent, choose_file (name, choose_data), callback, user_data);
}

GFile *
rowan_choose_file_to_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
