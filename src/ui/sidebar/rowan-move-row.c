/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/sidebar/rowan-move-row.h"

#include "model/rowan-observe.h"
#include "ui/rowan-style.h"
#include "ui/study/rowan-grade-badge.h"

#include <glib/gi18n.h>

/* An opening library can have hundreds in one position. */
#define VARIATIONS_AT_FIRST 4
#define MAX_LABEL_CHARS 4

struct _RowanMoveRow
{
  GtkBox parent_instance;

  RowanTurnItem *items[ROWAN_N_SIDES];
  GtkWidget *entries[ROWAN_N_SIDES];
  GtkWidget *variations[ROWAN_N_SIDES];
};

G_DEFINE_FINAL_TYPE (RowanMoveRow, rowan_move_row, GTK_TYPE_BOX)

static GtkWidget *
append_label (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

/* An action name would do, but GTK's window keeps a note of every button that ever had one. */
static void
entry_clicked_cb (GtkWidget *button, gpointer node)
{
  gtk_widget_activate_action (button, "win.go-to", "u", GPOINTER_TO_UINT (node));
}

static GtkWidget *
new_entry (RowanNodeId node, int number, const char *cells, const char *label, const char *name)
{
  g_autofree char *spoken = g_strjoin (C_ ("list", ", "), name, label, NULL);
  g_autofree char *number_text = g_strdup_printf ("%d", number);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE,
                                    "has-frame", FALSE, NULL);

  if (number > 0)
    gtk_label_set_xalign (GTK_LABEL (append_label (box, number_text, "number")), 1);
  gtk_label_set_wrap (GTK_LABEL (append_label (box, cells, "cells")), TRUE);
  if (label != NULL)
    g_object_set (append_label (box, label, "move-label"), "ellipsize", PANGO_ELLIPSIZE_END,
                  "max-width-chars", MAX_LABEL_CHARS, "hexpand", TRUE, NULL);
  g_signal_connect (button, "clicked", G_CALLBACK (entry_clicked_cb), GUINT_TO_POINTER (node));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  -1);

  return button;
}

static void
add_marks (GtkWidget *entry, const RowanTurnItem *item)
{
  GtkBox *box = GTK_BOX (gtk_button_get_child (GTK_BUTTON (entry)));
  g_autoptr (GString) description = g_string_new (NULL);

  if (item->grade >= ROWAN_GRADE_INACCURACY)
    {
      RowanGradeBadge *badge =
          g_object_new (ROWAN_TYPE_GRADE_BADGE, "valign", GTK_ALIGN_CENTER, NULL);

      rowan_grade_badge_set_grade (badge, item->grade);
      gtk_box_append (box, GTK_WIDGET (badge));
      g_string_append_printf (description, "%s\n", rowan_grade_get_name (item->grade));
    }

  if (item->has_comment)
    {
      gtk_box_append (box, gtk_image_new_from_icon_name ("rowan-comment-symbolic"));
      g_string_append (description, _ ("Has a comment"));
    }

  if (description->len > 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    g_strchomp (description->str), -1);
}

static GtkWidget *
new_turn_entry (const RowanRules *rules, const RowanTurnItem *item)
{
  g_autofree char *cells = rowan_turn_to_label (&item->turn);
  /* Translators: for a screen reader, as in "Turn 3, Black: h8". */
  g_autofree char *name = g_strdup_printf (_ ("Turn %d, %s: %s"), item->number,
                                           rowan_rules_get_side_name (rules, item->side), cells);
  GtkWidget *entry = new_entry (item->node, item->number, cells, item->label, name);

  rowan_style_set_class (entry, "side-line", !item->is_main_line);
  add_marks (entry, item);
  return entry;
}

static GtkWidget *
new_variation_entry (int number, const RowanAlternative *alternative)
{
  g_autofree char *cells = rowan_turn_to_label (&alternative->turn);
  g_autofree char *text = g_strconcat (cells, alternative->continues ? " …" : "", NULL);
  g_autofree char *name = NULL;
  GtkWidget *entry;

  if (alternative->is_main_line)
    /* Translators: for a screen reader; %s is the turn's cells, such as h8. */
    name = g_strdup_printf (_ ("Main line at turn %d: %s"), number, cells);
  else
    /* Translators: for a screen reader; %s is the turn's cells, such as h8. */
    name = g_strdup_printf (_ ("Variation at turn %d: %s"), number, cells);

  entry = new_entry (alternative->node, 0, text, alternative->label, name);
  rowan_style_set_class (entry, "side-line", !alternative->is_main_line);
  return entry;
}

static void
append_variations (RowanMoveRow *self, RowanSide side, guint start, guint end)
{
  const RowanTurnItem *item = self->items[side];

  for (guint i = start; i < MIN (end, item->alternatives->len); i++)
    gtk_box_append (GTK_BOX (self->variations[side]),
                    new_variation_entry (item->number,
                                         &g_array_index (item->alternatives, RowanAlternative, i)));
}

static void
more_clicked_cb (RowanMoveRow *self, GtkWidget *button)
{
  GtkWidget *column = gtk_widget_get_parent (button);

  append_variations (self, column == self->variations[ROWAN_SIDE_SECOND], VARIATIONS_AT_FIRST,
                     G_MAXUINT);
  if (gtk_widget_is_focus (button))
    gtk_widget_grab_focus (gtk_widget_get_next_sibling (button));
  gtk_box_remove (GTK_BOX (column), button);
}

static guint
count_variations (RowanMoveRow *self, RowanSide side)
{
  return self->items[side] != NULL ? self->items[side]->alternatives->len : 0;
}

static void
fill_column (RowanMoveRow *self, RowanSide side)
{
  guint n_hidden = count_variations (self, side) - VARIATIONS_AT_FIRST;
  g_autofree char *label = NULL;
  g_autofree char *name = NULL;
  GtkWidget *more;

  gtk_widget_add_css_class (self->variations[side], "variations");
  append_variations (self, side, 0, VARIATIONS_AT_FIRST);
  if (count_variations (self, side) <= VARIATIONS_AT_FIRST)
    return;

  /* Translators: a narrow button that shows the other variations of a turn. */
  label = g_strdup_printf (ngettext ("%u More", "%u More", n_hidden), n_hidden);
  name = g_strdup_printf (ngettext ("%u More Variation", "%u More Variations", n_hidden), n_hidden);
  more = g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, "has-frame", FALSE,
                       NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (more), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name,
                                  -1);
  rowan_observe (more, "clicked", more_clicked_cb, self);
  gtk_box_append (GTK_BOX (self->variations[side]), more);
}

/* Each side's stand under its own turn. */
static void
add_variations (RowanMoveRow *self)
{
  GtkBox *columns;

  if (count_variations (self, ROWAN_SIDE_FIRST) + count_variations (self, ROWAN_SIDE_SECOND) == 0)
    return;

  columns = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (columns));
  for (RowanSide side = ROWAN_SIDE_FIRST; side < ROWAN_N_SIDES; side++)
    {
      self->variations[side] = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                             "valign", GTK_ALIGN_START, NULL);
      gtk_box_append (columns, self->variations[side]);
      if (count_variations (self, side) > 0)
        fill_column (self, side);
    }
}

static void
rowan_move_row_finalize (GObject *object)
{
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    g_clear_object (&ROWAN_MOVE_ROW (object)->items[side]);

  G_OBJECT_CLASS (rowan_move_row_parent_class)->finalize (object);
}

static void
rowan_move_row_class_init (RowanMoveRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_move_row_finalize;
}

static void
rowan_move_row_init (RowanMoveRow *self)
{
}

GtkWidget *
rowan_move_row_new (const RowanRules *rules, RowanTurnItem *first, RowanTurnItem *second)
{
  RowanMoveRow *self =
      g_object_new (ROWAN_TYPE_MOVE_ROW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *columns = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, NULL);

  g_set_object (&self->items[ROWAN_SIDE_FIRST], first);
  g_set_object (&self->items[ROWAN_SIDE_SECOND], second);
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      self->entries[side] = self->items[side] != NULL ? new_turn_entry (rules, self->items[side])
                                                      : gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
      gtk_box_append (columns, self->entries[side]);
    }

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (columns));
  add_variations (self);
  return GTK_WIDGET (self);
}

GtkWidget *
rowan_move_row_show_current (RowanMoveRow *self, int number)
{
  GtkWidget *current = NULL;

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      if (self->items[side] == NULL)
        continue;

      rowan_style_set_class (self->entries[side], "current", self->items[side]->number == number);
      rowan_style_set_class (self->entries[side], "undone", self->items[side]->number > number);
      if (self->items[side]->number == number)
        current = self->entries[side];
    }

  return current;
}
