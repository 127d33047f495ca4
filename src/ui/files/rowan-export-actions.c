/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/files/rowan-export-actions.h"

#include "model/storage/rowan-file.h"
#include "model/storage/rowan-interchange.h"
#include "render/rowan-picture.h"
#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-encoding-dialog.h"
#include "ui/files/rowan-file-filters.h"
#include "ui/rowan-actions.h"
#include "ui/rowan-messages.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>

/* On the page: the file whose encoding is being asked for. */
#define FILE_KEY "file-to-export"

typedef struct
{
  RowanPlayPage *page;
  RowanSavedGame *game;
  GFile *file;
  char *extension;
  gboolean shows_numbers;
  RowanFigure *figure; /* for a diagram, with its own caption */
  char *left_out;
} Export;

static void
export_free (Export *export)
{
  g_object_unref (export->page);
  rowan_saved_game_free (export->game);
  g_object_unref (export->file);
  g_free (export->extension);
  g_clear_pointer (&export->figure, rowan_figure_free);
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

  if (is_picture (export->extension, &kind) && export->figure != NULL)
    bytes = rowan_picture_write_figure (export->game->record, export->game->cursor, kind,
                                        export->figure, &error);
  else if (is_picture (export->extension, &kind))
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
    rowan_messages_alert (export->page, text, written ? export->left_out : error->message);
  else
    rowan_messages_toast (export->page, text);

  g_application_release (g_application_get_default ());
}

static void
start (RowanPlayPage *page,
       GFile *file,
       const char *extension,
       const RowanFigure *figure,
       const char *encoding)
{
  Export *export = g_new0 (Export, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, written_cb, export);

  export->page = g_object_ref (page);
  export->game = rowan_match_snapshot (rowan_play_page_get_match (page));
  export->file = g_object_ref (file);
  export->extension = g_strdup (extension);
  export->figure = figure != NULL ? rowan_figure_copy (figure) : NULL;
  export->shows_numbers = g_settings_get_boolean (rowan_settings_get (), "show-move-numbers");
  if (encoding != NULL)
    rowan_interchange_set_encoding (export->game->record, encoding);

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, export, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

void
rowan_export_figure (RowanPlayPage *page,
                     GFile *file,
                     const char *extension,
                     const RowanFigure *figure)
{
  start (page, file, extension, figure, NULL);
}

static void
encoding_chosen_cb (gpointer page, const char *encoding)
{
  start (page, g_object_get_data (page, FILE_KEY), "lib", NULL, encoding);
}

void
rowan_export_game (RowanPlayPage *page, GFile *file, const char *extension)
{
  if (!rowan_interchange_needs_encoding (
          rowan_game_model_get_record (rowan_play_page_get_model (page)), extension))
    {
      start (page, file, extension, NULL, NULL);
      return;
    }

  g_object_set_data_full (G_OBJECT (page), FILE_KEY, g_object_ref (file), g_object_unref);
  rowan_encoding_dialog_present (GTK_WIDGET (page), NULL,
                                 /* Translators: Renlib is the name of a program. */
                                 _ ("Choose how to write the labels and comments. Renlib expects "
                                    "the encoding of the reader’s language."),
                                 encoding_chosen_cb);
}

typedef struct
{
  RowanPlayPage *page;
  const char *extension;
  void (*chosen) (RowanPlayPage *page, GFile *file, const char *extension);
} Question;

static void
destination_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Question *question = data;
  g_autoptr (RowanPlayPage) page = question->page;
  RowanDocument *document = rowan_play_page_get_document (page);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = rowan_choose_file_to_save_finish (result, &error);

  if (error != NULL)
    rowan_messages_alert (page, _ ("Could Not Choose a File"), error->message);
  if (file == NULL || rowan_play_page_is_closed (page))
    return;

  if (rowan_document_is_imported (document) && rowan_document_holds_file (document, file))
    rowan_messages_alert (page, _ ("Choose Another Name"),
                          _ ("The game was imported from this file, which may hold more than Rowan "
                             "has read. It is left as it is."));
  else
    question->chosen (page, file, question->extension);
}

void
rowan_export_choose_file (RowanPlayPage *page,
                          const char *title,
                          const char *kind,
                          const char *extension,
                          void (*chosen) (RowanPlayPage *page, GFile *file, const char *extension))
{
  RowanDocument *document = rowan_play_page_get_document (page);
  GFile *file = rowan_document_get_file (document);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *ending = g_strconcat (".", extension, NULL);
  g_autofree char *name = rowan_document_suggest_name (document, ending);
  g_autoptr (GListModel) filters = rowan_file_filters_for_extension (kind, extension);
  Question *question = g_new (Question, 1);

  *question = (Question){ g_object_ref (page), g_intern_string (extension), chosen };
  rowan_choose_file_to_save (rowan_play_page_get_window (page), title, filters, folder, name,
                             destination_chosen_cb, question);
}

static void
export_as (RowanPlayPage *page, GVariant *parameter)
{
  const char *extension = g_variant_get_string (parameter, NULL);
  RowanPictureKind kind;
  const char *title =
      is_picture (extension, &kind) ? _ ("Pictures") : rowan_interchange_get_title (extension);

  if (title != NULL)
    rowan_export_choose_file (page, _ ("Export Game"), title, extension, rowan_export_game);
}

typedef struct
{
  GBytes *whole; /* for Rowan; NULL if it is too large */
  char *text;    /* for other programs */
} Clipping;

static void
describe_in_thread (GTask *task, gpointer source, gpointer game, GCancellable *cancellable)
{
  Clipping *clipping = g_new (Clipping, 1);
  g_autofree char *left_out = NULL;

  *clipping = (Clipping){ rowan_interchange_write (game, &ROWAN_FILE_EXTENSION[1], &left_out, NULL),
                          rowan_interchange_write_text (game) };
  g_task_return_pointer (task, clipping, NULL);
}

static void
described_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;
  g_autofree Clipping *clipping = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (GBytes) whole = clipping->whole;
  g_autofree char *text = clipping->text;
  GdkContentProvider *parts[] = {
    gdk_content_provider_new_typed (G_TYPE_STRING, text),
    whole != NULL ? gdk_content_provider_new_for_bytes (ROWAN_MIME_TYPE, whole) : NULL,
  };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (parts, whole != NULL ? 2 : 1);

  gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), content);
  rowan_messages_toast (page, _ ("Game copied"));
}

static void
copy (RowanPlayPage *page)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, described_cb, g_object_ref (page));

  g_task_set_task_data (task, rowan_match_snapshot (rowan_play_page_get_match (page)),
                        (GDestroyNotify) rowan_saved_game_free);
  g_task_run_in_thread (task, describe_in_thread);
}

static const RowanAction actions[] = {
  { "export", G_CALLBACK (export_as), "s" },
  { "copy", G_CALLBACK (copy) },
};

void
rowan_export_actions_add (RowanPlayPage *page)
{
  GtkWindow *window = rowan_play_page_get_window (page);
  g_autoptr (GAction) show_numbers =
      g_settings_create_action (rowan_settings_get (), "show-move-numbers");

  rowan_actions_add (window, actions, G_N_ELEMENTS (actions), page);
  g_action_map_add_action (G_ACTION_MAP (window), show_numbers);
}
