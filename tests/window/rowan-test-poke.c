/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "window/rowan-test-poke.h"

#include "ui/board/rowan-board-view.h"

/* A board is one widget, but stands for many controls. */
#define BOARD_WEIGHT 6

static const char *const texts[] = { "", "7", "<b>&", "_Zoë\\", "مرحبا", "[End]=\n#" };

typedef void (*Poke) (GtkWidget *widget, GRand *rand);

void
rowan_test_poke_board (GtkWidget *board, GRand *rand)
{
  const RowanRules *rules = &rowan_board_view_get_scene (ROWAN_BOARD_VIEW (board))->position.rules;
  int column = g_rand_int_range (rand, 0, rules->columns);
  int row = g_rand_int_range (rand, 0, rules->rows);

  g_signal_emit_by_name (board, "cell-activated", column, row);
}

static void
press (GtkWidget *button, GRand *rand)
{
  g_signal_emit_by_name (button, "clicked");
}

static void
activate (GtkWidget *widget, GRand *rand)
{
  gtk_widget_activate (widget);
}

static void
flip (GtkWidget *widget, GRand *rand)
{
  gtk_switch_set_active (GTK_SWITCH (widget), !gtk_switch_get_active (GTK_SWITCH (widget)));
}

static void
spin (GtkWidget *widget, GRand *rand)
{
  double least;
  double most;

  gtk_spin_button_get_range (GTK_SPIN_BUTTON (widget), &least, &most);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (widget),
                             g_rand_int_range (rand, (int) least, (int) most + 1));
}

static void
select_item (GtkWidget *widget, GRand *rand)
{
  g_autoptr (GListModel) items = NULL;

  g_object_get (widget, "model", &items, NULL);
  g_object_set (widget, "selected", g_rand_int (rand) % g_list_model_get_n_items (items), NULL);
}

static void
type_line (GtkWidget *widget, GRand *rand)
{
  gtk_editable_set_text (GTK_EDITABLE (widget), rowan_test_pick (rand, texts));
}

static void
type_more (GtkWidget *widget, GRand *rand)
{
  g_signal_emit_by_name (widget, "insert-at-cursor", rowan_test_pick (rand, texts));
}

static Poke
get_poke (GtkWidget *widget)
{
  if (ROWAN_IS_BOARD_VIEW (widget))
    return rowan_test_poke_board;
  if (GTK_IS_BUTTON (widget))
    return press;
  if (GTK_IS_SWITCH (widget))
    return flip;
  if (GTK_IS_SPIN_BUTTON (widget))
    return spin;
  if (GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget))
    return select_item;
  if (GTK_IS_TEXT (widget))
    return type_line;
  if (GTK_IS_TEXT_VIEW (widget))
    return type_more;
  if (GTK_IS_CHECK_BUTTON (widget) ||
      (GTK_IS_LIST_BOX_ROW (widget) &&
       gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget))))
    return activate;

  return NULL;
}

/* A link would start a browser. The others hold only what is the toolkit's. */
static gboolean
is_off_limits (GtkWidget *widget)
{
  return GTK_IS_LINK_BUTTON (widget) ||
         g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "AdwAbout") ||
         GTK_IS_WINDOW_CONTROLS (widget) || GTK_IS_MENU_BUTTON (widget);
}

static void
collect (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget) ||
      is_off_limits (widget))
    return;

  if (get_poke (widget) != NULL)
    {
      for (int i = 0; i < (ROWAN_IS_BOARD_VIEW (widget) ? BOARD_WEIGHT : 1); i++)
        g_ptr_array_add (controls, widget);
      if (!GTK_IS_LIST_BOX_ROW (widget))
        return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, controls);
}

gboolean
rowan_test_poke (GtkWidget *root, GRand *rand)
{
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  g_autoptr (GtkWidget) control = NULL;

  collect (root, controls);
  if (controls->len == 0)
    return FALSE;

  control = g_object_ref (controls->pdata[g_rand_int (rand) % controls->len]);
  if (g_rand_boolean (rand))
    gtk_widget_grab_focus (control);
  get_poke (control) (control, rand);
  return TRUE;
}
