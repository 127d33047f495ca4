/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/rowan-encoding-dialog.h"

#include "model/storage/rowan-text-preview.h"
#include "ui/compat/rowan-compat.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 480
#define DIALOG_HEIGHT 560
#define SETTING "text-encoding"

/* Windows' code pages, in which these files are nearly always written, and a few more. */
static const struct
{
  const char *name;
  const char *script;
} encodings[] = {
  /* Translators: each of these names a group of text encodings. */
  { "GB18030", NC_ ("encoding", "Simplified Chinese") },
  { "BIG5", NC_ ("encoding", "Traditional Chinese") },
  { "CP932", NC_ ("encoding", "Japanese") },
  { "CP1251", NC_ ("encoding", "Cyrillic") },
  { "CP1252", NC_ ("encoding", "Western European") },
  { "CP1250", NC_ ("encoding", "Central European") },
  { "CP1257", NC_ ("encoding", "Baltic") },
  { "CP949", NC_ ("encoding", "Korean") },
  { "CP1258", NC_ ("encoding", "Vietnamese") },
  { "CP1254", NC_ ("encoding", "Turkish") },
  { "CP1253", NC_ ("encoding", "Greek") },
  { "EUC-JP", NC_ ("encoding", "Japanese") },
  { "KOI8-R", NC_ ("encoding", "Cyrillic") },
  { "CP866", NC_ ("encoding", "Cyrillic") },
  { "UTF-8", NC_ ("encoding", "Unicode") },
  { "UTF-16", NC_ ("encoding", "Unicode") },
  { "UTF-16BE", NC_ ("encoding", "Unicode") },
};

typedef struct
{
  GtkWidget *parent;
  GtkListBox *list;
  RowanEncodingFunc chosen;
  GCancellable *cancellable;
  int first; /* the row whose preview is made first */
  int n_previews;
} Dialog;

static void
dialog_free (gpointer data)
{
  Dialog *self = data;

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_free (self);
}

static int
get_next_index (const Dialog *self)
{
  return (self->first + self->n_previews) % (int) G_N_ELEMENTS (encodings);
}

/* One at a time, since each may have to read a large library. */
static void
preview_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *preview = rowan_text_preview_finish (result, &error);
  Dialog *self = data;
  GtkListBoxRow *row;

  if (error != NULL ||
      (row = gtk_list_box_get_row_at_index (self->list, get_next_index (self))) == NULL)
    return;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row),
                               preview != NULL ? preview : _ ("No game can be read"));
  if (++self->n_previews < (int) G_N_ELEMENTS (encodings))
    rowan_text_preview_async (G_FILE (file), encodings[get_next_index (self)].name,
                              self->cancellable, preview_cb, self);
}

static void
row_activated_cb (GtkWidget *list, GtkListBoxRow *row, const Dialog *data)
{
  const char *encoding = encodings[gtk_list_box_row_get_index (row)].name;
  Dialog dialog = *data;

  g_settings_set_string (rowan_settings_get (), SETTING, encoding);
  g_cancellable_cancel (dialog.cancellable);
  rowan_dialog_close (list);
  dialog.chosen (dialog.parent, encoding);
}

static gboolean
reveal_cb (GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
  GtkScrolledWindow *scroller =
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (row, GTK_TYPE_SCROLLED_WINDOW));
  graphene_rect_t bounds;

  if (gtk_widget_get_height (row) == 0 || !gtk_widget_compute_bounds (row, data, &bounds))
    return G_SOURCE_CONTINUE;

  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (scroller), bounds.origin.y,
                             bounds.origin.y + 2 * bounds.size.height);
  return G_SOURCE_REMOVE;
}

void
rowan_encoding_dialog_present (GtkWidget *parent,
                               GFile *file,
                               const char *explanation,
                               RowanEncodingFunc chosen)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/rowan_game/Rowan/rowan-encoding-dialog.ui");
  g_autofree char *last = g_settings_get_string (rowan_settings_get (), SETTING);
  RowanDialogOptions options = { _ ("Text Encoding"), DIALOG_WIDTH, DIALOG_HEIGHT };
  Dialog *self = g_new (Dialog, 1);

  *self = (Dialog){ parent, GTK_LIST_BOX (gtk_builder_get_object (builder, "list")), chosen,
                    g_cancellable_new () };
  g_object_set_data_full (G_OBJECT (self->list), "dialog", self, dialog_free);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "explanation")), explanation);

  for (int i = 0; i < (int) G_N_ELEMENTS (encodings); i++)
    {
      g_autofree char *title =
          /* Translators: a group of text encodings and one of them, as in "Cyrillic (CP1251)". */
          g_strdup_printf (C_ ("encoding", "%s (%s)"),
                           g_dpgettext2 (NULL, "encoding", encodings[i].script), encodings[i].name);

      gtk_list_box_append (self->list,
                           g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                         "subtitle", file != NULL ? "…" : "", "subtitle-lines", 1,
                                         "activatable", TRUE, NULL));
      if (g_str_equal (encodings[i].name, last))
        self->first = i;
    }

  options.focus_widget = GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, self->first));
  gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (options.focus_widget));
  gtk_widget_add_tick_callback (options.focus_widget, reveal_cb,
                                gtk_builder_get_object (builder, "column"), NULL);
  g_signal_connect (self->list, "row-activated", G_CALLBACK (row_activated_cb), self);
  if (file != NULL)
    rowan_text_preview_async (file, encodings[self->first].name, self->cancellable, preview_cb,
                              self);

  rowan_dialog_present (GTK_WIDGET (gtk_builder_get_object (builder, "content")), parent, &options);
}
