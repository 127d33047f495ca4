/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/rowan-choice-dialog.h"

#include "ui/compat/rowan-compat.h"

#define DIALOG_WIDTH 480
#define DIALOG_HEIGHT 440

typedef struct
{
  GtkWidget *parent;
  RowanChoiceFunc chosen;
  guint first_focus; /* the position that has yet to take the focus */
} Choice;

static void
activate_cb (GtkWidget *list, guint position, const Choice *data)
{
  Choice choice = *data;

  rowan_dialog_close (list);
  choice.chosen (choice.parent, position);
}

static void
focus_row_cb (GtkWidget *label)
{
  gtk_widget_grab_focus (gtk_widget_get_parent (label));
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item, Choice *choice)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, NULL);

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
                             GListModel *strings,
                             guint selected,
                             RowanChoiceFunc chosen)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/rowan_game/Rowan/rowan-choice-dialog.ui");
  g_autoptr (GtkSingleSelection) selection = gtk_single_selection_new (g_object_ref (strings));
  GtkWidget *list = GTK_WIDGET (gtk_builder_get_object (builder, "list"));
  RowanDialogOptions options = { title, DIALOG_WIDTH, DIALOG_HEIGHT, NULL, list };
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ parent, chosen, selected };
  g_object_set_data_full (G_OBJECT (list), "choice", choice, g_free);
  g_object_set (gtk_builder_get_object (builder, "explanation"), "label", explanation, "visible",
                explanation != NULL, NULL);
  g_signal_connect (gtk_builder_get_object (builder, "factory"), "bind", G_CALLBACK (bind_cb),
                    choice);
  gtk_single_selection_set_selected (selection, selected);
  gtk_list_view_set_model (GTK_LIST_VIEW (list), GTK_SELECTION_MODEL (selection));
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_signal_connect (list, "activate", G_CALLBACK (activate_cb), choice);
  gtk_widget_activate_action (list, "list.scroll-to-item", "u", selected);

  rowan_dialog_present (GTK_WIDGET (gtk_builder_get_object (builder, "content")), parent, &options);
}
