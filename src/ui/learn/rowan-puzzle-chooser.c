/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/rowan-puzzle-chooser.h"

#include <glib/gi18n.h>

#define COLUMNS 6
#define MAX_HEIGHT 260

typedef struct
{
  GPtrArray *puzzles;
  RowanProgress *progress;
  const char *action;
} Choices;

static void
free_choices (gpointer data, GClosure *closure)
{
  Choices *choices = data;

  g_ptr_array_unref (choices->puzzles);
  g_object_unref (choices->progress);
  g_free (choices);
}

static GtkWidget *
new_button (const Choices *choices, guint index)
{
  gboolean is_solved = rowan_progress_is_solved (choices->progress, choices->puzzles->pdata[index]);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *name =
      g_strdup_printf (is_solved ? _ ("Puzzle %u, solved") : _ ("Puzzle %u"), index + 1);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (number), "action-target",
                    g_variant_new_uint32 (index), "action-name", choices->action, NULL);

  gtk_widget_add_css_class (button, "circular");
  gtk_widget_add_css_class (button, is_solved ? "suggested-action" : "flat");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

/* The buttons are made each time that it opens, and so are never out of date. */
static void
show_cb (GtkPopover *popover, const Choices *choices)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, NULL);

  for (guint i = 0; i < choices->puzzles->len; i++)
    gtk_grid_attach (grid, new_button (choices, i), (int) i % COLUMNS, (int) i / COLUMNS, 1, 1);

  gtk_scrolled_window_set_child (
      GTK_SCROLLED_WINDOW (gtk_popover_get_child (popover)),
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", grid, NULL));
}

GtkWidget *
rowan_puzzle_chooser_new (GPtrArray *puzzles, RowanProgress *progress, const char *action)
{
  Choices choices = { g_ptr_array_ref (puzzles), g_object_ref (progress), action };
  GtkWidget *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "focusable", FALSE,
      "propagate-natural-height", TRUE, "max-content-height", MAX_HEIGHT, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL);

  g_signal_connect_data (popover, "show", G_CALLBACK (show_cb),
                         g_memdup2 (&choices, sizeof choices), free_choices, 0);
  return popover;
}
