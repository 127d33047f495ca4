/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/rowan-ladder.h"

#include "model/rowan-observe.h"
#include "ui/board/rowan-emblem.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkToggleButton *button;
  RowanEmblem *emblem;
  GtkWidget *name;
} Step;

struct _RowanLadder
{
  GtkBox parent_instance;

  int level;
  Step steps[ROWAN_MAX_LEVEL + 1]; /* by level */
  GtkLabel *name;
  GtkLabel *line;
};

G_DEFINE_FINAL_TYPE (RowanLadder, rowan_ladder, GTK_TYPE_BOX)

static GParamSpec *level_prop;

static const char *
describe_style (int level)
{
  static const char *const lines[ROWAN_MAX_LEVEL] = {
    /* Translators: how each of the computer's levels plays, from the weakest to the strongest. */
    N_ ("Is just learning, and often forgets to block."),
    N_ ("Builds lines, but sometimes overlooks yours."),
    N_ ("Sees most threats, but falls for a fork."),
    N_ ("Always blocks, so you need two threats at once."),
    N_ ("Looks a few turns ahead and sets traps."),
    N_ ("Plans long attacks and punishes slips."),
    N_ ("Sees far ahead and seldom goes wrong."),
    N_ ("Takes its time and holds nothing back."),
  };

  return _ (lines[level - ROWAN_MIN_LEVEL]);
}

static void
step_toggled_cb (RowanLadder *self)
{
  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    if (gtk_toggle_button_get_active (self->steps[level].button) && level != self->level)
      {

        self->level = level;
        gtk_label_set_text (self->name, rowan_level_get_name (level));
        gtk_label_set_text (self->line, describe_style (level));
        g_object_notify_by_pspec (G_OBJECT (self), level_prop);
      }
}

static void
rowan_ladder_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, ROWAN_LADDER (object)->level);
}

static void
rowan_ladder_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_toggle_button_set_active (ROWAN_LADDER (object)->steps[g_value_get_int (value)].button, TRUE);
}

static void
rowan_ladder_class_init (RowanLadderClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rowan_ladder_get_property;
  G_OBJECT_CLASS (klass)->set_property = rowan_ladder_set_property;

  level_prop =
      g_param_spec_int ("level", NULL, NULL, ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL, ROWAN_MIN_LEVEL,
                        G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, level_prop);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ladder");
}

static GtkWidget *
make_step (RowanLadder *self, int level)
{
  Step *step = &self->steps[level];
  const char *name = rowan_level_get_name (level);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

  step->emblem = g_object_new (ROWAN_TYPE_EMBLEM, NULL);
  step->name = g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (step->name, "caption");
  gtk_box_append (box, GTK_WIDGET (step->emblem));
  gtk_box_append (box, step->name);

  step->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", self->steps[level - 1].button,
                               "child", box, "has-frame", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (step->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  rowan_observe (step->button, "toggled", step_toggled_cb, self);
  return GTK_WIDGET (step->button);
}

static void
rowan_ladder_init (RowanLadder *self)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  self->name = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self->name), "heading");
  self->line = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    gtk_box_append (row, make_step (self, level));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "level",
                ROWAN_MIN_LEVEL, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (row));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->name));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->line));
}

int
rowan_ladder_get_level (RowanLadder *self)
{
  return self->level;
}

void
rowan_ladder_show_progress (RowanLadder *self, RowanProgress *progress, RowanGame game)
{
  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    {
      gboolean is_beaten = rowan_progress_get_tally (progress, game, level, FALSE).wins > 0;
      g_autofree char *description =
          /* Translators: spoken for a level that the player has won against; %s is how it plays. */
          is_beaten ? g_strdup_printf (_ ("Beaten. %s"), describe_style (level))
                    : g_strdup (describe_style (level));

      rowan_emblem_set (self->steps[level].emblem, level, is_beaten);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->steps[level].button),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    }
}

void
rowan_ladder_set_narrow (RowanLadder *self, gboolean is_narrow)
{
  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    gtk_widget_set_visible (self->steps[level].name, !is_narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->name), is_narrow);
}
