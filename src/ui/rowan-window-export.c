/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Handing the game to other programs: their formats, pictures and the clipboard. */

#include "config.h"

#include "ui/rowan-window-private.h"

#include "model/storage/rowan-file.h"
#include "model/storage/rowan-interchange.h"
#include "render/rowan-picture.h"
#include "ui/rowan-file-filters.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>

typedef struct
{
  RowanWindow *window;
  RowanSavedGame *game;
  GFile *file;
  char *extension;
  gboolean shows_numbers;
  char *left_out;
} Export;

static void
export_free (Export *export)
{
  g_object_unref (export->window);
  rowan_saved_game_free (export->game);
  g_object_unref (export->file);
  g_free (export->extension);
  g_free (export->left_out);
  g_free (export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Export, export_free)

static gboolean
is_picture (const char *extension, RowanPictureKind *kind)
{
  g_autofree char *name = g_strconcat (".", extension, NULL);

  return rowan_picture_kind_for_name (name, kind);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Export *export = data;
  g_autoptr (GBytes) bytes = NULL;
  GError *error = NULL;
  RowanPictureKind kind;

  if (is_picture (export->extension, &kind))
    bytes = rowan_picture_write (export->game->record, export->game->cursor, kind,
                                 export->shows_numbers, &error);
  else
    bytes = rowan_interchange_write (export->game, export->extension, &export->left_out, &error);

  if (bytes != NULL && rowan_file_write (export->file, bytes, NULL, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Export) export = data;
  g_autoptr (GError) error = NULL;
  gboolean written = g_task_propagate_boolean (G_TASK (result), &error);
  g_autofree char *name = rowan_file_dup_display_name (export->file);
  g_autofree char *text =
      /* Translators: %s is a file's name. */
      g_strdup_printf (written ? _ ("Exported “%s”") : _ ("Could Not Export “%s”"), name);

  if (!written || export->left_out != NULL)
    rowan_window_alert (export->window, text, written ? export->left_out : error->message);
  else
    rowan_window_toast (export->window, text);

  g_application_release (g_application_get_default ());
}

void
rowan_window_export (RowanWindow *self, GFile *file, const char *extension)
{
  Export *export = g_new0 (Export, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, written_cb, export);

  export->window = g_object_ref (self);
  export->game = rowan_match_snapshot (self->match);
  export->file = g_object_ref (file);
  export->extension = g_strdup (extension);
  export->shows_numbers = g_settings_get_boolean (rowan_settings_get (), "show-move-numbers");

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, export, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

GFile *
rowan_window_take_destination (RowanWindow *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = rowan_choose_file_to_save_finish (result, &error);

  if (error != NULL)
    rowan_window_alert (self, _ ("Could Not Choose a File"), error->message);
  if (file == NULL || self->is_closed)
    return NULL;

  if (rowan_document_is_imported (self->document) &&
      rowan_document_holds_file (self->document, file))
    {
      rowan_window_alert (self, _ ("Choose Another Name"),
                          _ ("The game was imported from this file, which may hold more than Rowan "
                             "has read. It is left as it is."));
      return NULL;
    }

  return g_steal_pointer (&file);
}

static void
destination_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree char *extension = data;
  g_autoptr (GFile) file = rowan_window_take_destination (ROWAN_WINDOW (source), result);

  if (file != NULL)
    rowan_window_export (ROWAN_WINDOW (source), file, extension);
}

static void
export_as (RowanWindow *self, GVariant *parameter)
{
  const char *extension = g_variant_get_string (parameter, NULL);
  RowanPictureKind kind;
  const char *title =
      is_picture (extension, &kind) ? _ ("Pictures") : rowan_interchange_get_title (extension);
  GFile *file = rowan_document_get_file (self->document);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *ending = g_strconcat (".", extension, NULL);
  g_autofree char *name = rowan_document_suggest_name (self->document, ending);
  g_autoptr (GListModel) filters = NULL;

  if (title == NULL)
    return;

  filters = rowan_file_filters_for_extension (title, extension);
  rowan_choose_file_to_save (GTK_WINDOW (self), _ ("Export Game"), filters, folder, name,
                             destination_chosen_cb, g_strdup (extension));
}

static void
describe_in_thread (GTask *task, gpointer source, gpointer game, GCancellable *cancellable)
{
  g_task_return_pointer (task, rowan_interchange_write_text (game), g_free);
}

static void
described_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanWindow) self = data;
  g_autofree char *text = g_task_propagate_pointer (G_TASK (result), NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  rowan_window_toast (self, _ ("Game copied"));
}

static void
copy (RowanWindow *self, GVariant *parameter)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, described_cb, g_object_ref (self));

  g_task_set_task_data (task, rowan_match_snapshot (self->match),
                        (GDestroyNotify) rowan_saved_game_free);
  g_task_run_in_thread (task, describe_in_thread);
}

const RowanWindowAction rowan_window_export_actions[] = {
  { "export", export_as, NULL, "s" },
  { "copy", copy },
  { NULL },
};
