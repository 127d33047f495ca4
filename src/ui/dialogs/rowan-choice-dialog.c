/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/rowan-choice-dialog.h"

#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-label-list.h"

#include <string.h>

#define DIALOG_WIDTH 480
#define DIALOG_HEIGHT 440
#define LEAST_LINES_TO_SEARCH 10

typedef struct
{
  GtkWidget *parent;
  RowanChoiceFunc chosen;
  guint first_focus; /* the position that has yet to take the focus */
} Choice;

static void
activate_cb (GtkWidget *list, guint position, const Choice *data)
{
  g_autoptr (GObject) item = g_list_model_get_item (
      G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (list))), position);
  Choice choice = *data;

  rowan_dialog_close (list);
  choice.chosen (choice.parent, rowan_label_list_get_index (item));
}

static gboolean
has_all_words (gpointer item, gpointer words)
{
  g_autofree char *label = g_utf8_casefold (gtk_string_object_get_string (item), -1);

  for (char **word = words; *word != NULL; word++)
    if (strstr (label, *word) == NULL)
      return FALSE;

  return TRUE;
}

static void
search_changed_cb (GtkFilterListModel *found, GtkEditable *entry)
{
  g_autofree char *text = g_utf8_casefold (gtk_editable_get_text (entry), -1);
  g_autoptr (GtkCustomFilter) filter =
      *text != '\0' ? gtk_custom_filter_new (has_all_words, g_strsplit (text, " ", -1),
                                             (GDestroyNotify) g_strfreev)
                    : NULL;

  gtk_filter_list_model_set_filter (found, GTK_FILTER (filter));
}

static void
search_activated_cb (GtkWidget *list)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (list)))) > 0)
    g_signal_emit_by_name (list, "activate", 0);
}

/* A space is not passed on from the list. */
static void
search_started_cb (GtkWidget *entry)
{
  gtk_widget_grab_focus (entry);
  gtk_editable_set_position (GTK_EDITABLE (entry), -1);
}

static void
show_outcome_cb (GtkStack *stack, GParamSpec *pspec, GtkFilterListModel *found)
{
  gboolean is_empty = g_list_model_get_n_items (G_LIST_MODEL (found)) == 0 &&
                      gtk_filter_list_model_get_pending (found) == 0;

  gtk_stack_set_visible_child_name (stack, is_empty ? "empty" : "list");
}

static void
add_search (GtkBuilder *builder, GtkFilterListModel *found)
{
  GObject *entry = gtk_builder_get_object (builder, "search");
  GObject *list = gtk_builder_get_object (builder, "list");

  gtk_widget_set_visible (GTK_WIDGET (entry), TRUE);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (entry), GTK_WIDGET (list));
  gtk_filter_list_model_set_incremental (found, TRUE);
  g_signal_connect (entry, "search-started", G_CALLBACK (search_started_cb), NULL);
  g_signal_connect_object (entry, "search-changed", G_CALLBACK (search_changed_cb), found,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (entry, "activate", G_CALLBACK (search_activated_cb), list,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (entry, "stop-search", G_CALLBACK (rowan_dialog_close), list,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (found, "notify", G_CALLBACK (show_outcome_cb),
                           gtk_builder_get_object (builder, "stack"), G_CONNECT_SWAPPED);
}

static void
focus_row_cb (GtkWidget *label)
{
  gtk_widget_grab_focus (gtk_widget_get_parent (label));
}

/* GTK 4.8 loses track of the pointer if the label under it is replaced, so it is no target. */
static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item, Choice *choice)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "can-target", FALSE, NULL);

  /* A list would start with its first row, so that Enter chose another than the one marked. */
  if (gtk_list_item_get_position (item) == choice->first_focus)
    {
      choice->first_focus = GTK_INVALID_LIST_POSITION;
      g_signal_connect_after (label, "map", G_CALLBACK (focus_row_cb), NULL);
    }
  gtk_list_item_set_child (item, label);
}

void
rowan_choice_dialog_present (GtkWidget *parent,
                             const char *title,
                             const char *explanation,
                             const char *const *labels,
                             guint selected,
                             RowanChoiceFunc chosen)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/rowan_game/Rowan/rowan-choice-dialog.ui");
  GtkFilterListModel *found = gtk_filter_list_model_new (rowan_label_list_new (labels), NULL);
  g_autoptr (GtkSingleSelection) selection = gtk_single_selection_new (G_LIST_MODEL (found));
  GtkWidget *list = GTK_WIDGET (gtk_builder_get_object (builder, "list"));
  RowanDialogOptions options = { title, DIALOG_WIDTH, DIALOG_HEIGHT, NULL, list };
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ parent, chosen, selected };
  g_object_set_data_full (G_OBJECT (list), "choice", choice, g_free);
  g_object_set (gtk_builder_get_object (builder, "explanation"), "label", explanation, "visible",
                explanation != NULL, NULL);
  g_signal_connect (gtk_builder_get_object (builder, "factory"), "bind", G_CALLBACK (bind_cb),
                    choice);
  if (g_list_model_get_n_items (G_LIST_MODEL (found)) >= LEAST_LINES_TO_SEARCH)
    add_search (builder, found);
  gtk_single_selection_set_selected (selection, selected);
  gtk_list_view_set_model (GTK_LIST_VIEW (list), GTK_SELECTION_MODEL (selection));
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_signal_connect (list, "activate", G_CALLBACK (activate_cb), choice);
  gtk_widget_activate_action (list, "list.scroll-to-item", "u", selected);

  rowan_dialog_present (GTK_WIDGET (gtk_builder_get_object (builder, "content")), parent, &options);
}
