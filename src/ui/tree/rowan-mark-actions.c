/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tree/rowan-mark-actions.h"

#include "core/rowan-text.h"
#include "model/rowan-observe.h"
#include "ui/board/rowan-cell-speech.h"
#include "ui/compat/rowan-compat.h"
#include "ui/rowan-actions.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkBuilder *builder;
  RowanNodeId id; /* ROWAN_NO_NODE once the game has been replaced */
  RowanCell cell;
  gulong replaced_id;
} Edit;

static RowanBoardView *
get_board (RowanPlayPage *page)
{
  return rowan_play_area_get_board (rowan_play_page_get_area (page));
}

static RowanMark
get_chosen_mark (RowanPlayPage *page)
{
  return rowan_marks_get (
      rowan_game_model_get_cursor_node (rowan_play_page_get_model (page))->marks,
      rowan_board_view_get_chosen_cell (get_board (page)));
}

static void
set_mark (RowanPlayPage *page, RowanNodeId id, RowanMark mark)
{
  g_autofree char *name = NULL;

  rowan_game_model_set_mark (rowan_play_page_get_model (page), id, mark);
  name = rowan_cell_speech_dup_name (rowan_board_view_get_scene (get_board (page)), mark.cell);
  rowan_board_view_announce (get_board (page), name);
}

static void
toggle_shape (RowanPlayPage *page, GVariant *parameter)
{
  RowanShape shape = g_variant_get_uint32 (parameter);
  RowanMark mark = get_chosen_mark (page);

  mark.shape = shape != mark.shape && shape < ROWAN_N_SHAPES ? shape : ROWAN_SHAPE_NONE;
  set_mark (page, rowan_game_model_get_cursor (rowan_play_page_get_model (page)), mark);
}

/* One button for each shape, in their order. */
static GtkWidget *
get_first_button (GtkBuilder *builder)
{
  return gtk_widget_get_first_child (GTK_WIDGET (gtk_builder_get_object (builder, "shapes")));
}

/* Unlike radio buttons, they may all be off. */
static void
shape_toggled_cb (GtkWidget *chosen)
{
  for (GtkWidget *other = gtk_widget_get_first_child (gtk_widget_get_parent (chosen));
       other != NULL && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (chosen));
       other = gtk_widget_get_next_sibling (other))
    if (other != chosen)
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (other), FALSE);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanPlayPage *page = ROWAN_PLAY_PAGE (source);
  RowanGameModel *model = rowan_play_page_get_model (page);
  const char *response = rowan_alert_choose_finish (result);
  g_autofree Edit *edit = data;
  g_autoptr (GtkBuilder) builder = edit->builder;
  g_autofree char *label = rowan_text_to_line (
      gtk_editable_get_text (GTK_EDITABLE (gtk_builder_get_object (builder, "label_entry"))));
  RowanMark mark = { edit->cell, ROWAN_SHAPE_NONE, *label != '\0' ? label : NULL };
  RowanShape shape = ROWAN_SHAPE_TRIANGLE;

  for (GtkWidget *button = get_first_button (builder); button != NULL;
       button = gtk_widget_get_next_sibling (button), shape++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      mark.shape = shape;

  g_signal_handler_disconnect (model, edit->replaced_id);
  if (!g_str_equal (response, "cancel") && !rowan_play_page_is_closed (page) &&
      rowan_record_contains (rowan_game_model_get_record (model), edit->id))
    set_mark (page, edit->id, g_str_equal (response, "apply") ? mark : (RowanMark){ edit->cell });
}

static void
record_replaced_cb (Edit *edit)
{
  edit->id = ROWAN_NO_NODE;
}

static void
ask_for_mark (RowanPlayPage *page, RowanMark mark)
{
  const RowanResponse responses[] = {
    { "cancel", _ ("_Cancel"), ROWAN_RESPONSE_CLOSE },
    { "apply", _ ("_Apply"), ROWAN_RESPONSE_SUGGESTED | ROWAN_RESPONSE_DEFAULT },
    { mark.label != NULL || mark.shape != ROWAN_SHAPE_NONE ? "remove" : NULL, _ ("_Remove"),
      ROWAN_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  RowanGameModel *model = rowan_play_page_get_model (page);
  GtkBuilder *builder =
      gtk_builder_new_from_resource ("/io/github/rowan_game/Rowan/rowan-mark-dialog.ui");
  GtkEditable *entry = GTK_EDITABLE (gtk_builder_get_object (builder, "label_entry"));
  /* Translators: the heading of a dialog for a label and a shape. %s is a cell, such as h8. */
  g_autofree char *heading = g_strdup_printf (_ ("Mark %s"), rowan_cell_name (mark.cell).text);
  RowanShape shape = ROWAN_SHAPE_TRIANGLE;
  Edit *edit = g_new (Edit, 1);

  *edit = (Edit){ builder, rowan_game_model_get_cursor (model), mark.cell,
                  g_signal_connect_swapped (model, "record-replaced",
                                            G_CALLBACK (record_replaced_cb), edit) };
  gtk_editable_set_text (entry, mark.label != NULL ? mark.label : "");
  for (GtkWidget *button = get_first_button (builder); button != NULL;
       button = gtk_widget_get_next_sibling (button), shape++)
    {
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), shape == mark.shape);
      g_signal_connect (button, "toggled", G_CALLBACK (shape_toggled_cb), NULL);
    }

  rowan_alert_choose (GTK_WIDGET (page), heading, NULL,
                      GTK_WIDGET (gtk_builder_get_object (builder, "fields")), responses,
                      answered_cb, edit);
  gtk_widget_grab_focus (GTK_WIDGET (entry));
}

static void
edit_mark (RowanPlayPage *page)
{
  ask_for_mark (page, get_chosen_mark (page));
}

static void
cell_menu_cb (RowanPlayPage *page, int column, int row)
{
  ask_for_mark (
      page,
      rowan_marks_get (rowan_game_model_get_cursor_node (rowan_play_page_get_model (page))->marks,
                       rowan_cell (column, row)));
}

static const RowanAction actions[] = {
  { "edit-mark", G_CALLBACK (edit_mark), NULL, "play" },
  { "toggle-shape", G_CALLBACK (toggle_shape), "u", "play" },
};

void
rowan_mark_actions_add (RowanPlayPage *page)
{
  rowan_actions_add (rowan_play_page_get_window (page), actions, G_N_ELEMENTS (actions), page);
  rowan_observe (get_board (page), "cell-menu", cell_menu_cb, page);
}
