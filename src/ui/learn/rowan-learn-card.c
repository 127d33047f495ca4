/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/rowan-learn-card.h"

#include "ui/board/rowan-board-canvas.h"

#include <glib/gi18n.h>

struct _RowanLearnCard
{
  GtkButton parent_instance;

  GtkWidget *body;
  RowanBoardCanvas *picture;
  GtkWidget *tick;
  GtkLabel *heading;
  GtkLabel *title;
  GtkLabel *caption;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (RowanLearnCard, rowan_learn_card, GTK_TYPE_BUTTON)

static const struct
{
  const char *css_class;
  int picture_size;
} shapes[] = {
  [ROWAN_CARD_BANNER] = { "banner", 132 },
  [ROWAN_CARD_TILE] = { "tile", 128 },
  [ROWAN_CARD_ROW] = { "row", 68 },
};

static void
rowan_learn_card_class_init (RowanLearnCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ROWAN_TYPE_BOARD_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-learn-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanLearnCard, bar);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnCard, body);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnCard, caption);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnCard, heading);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnCard, picture);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnCard, tick);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnCard, title);
}

static void
rowan_learn_card_init (RowanLearnCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RowanLearnCard *
rowan_learn_card_new (RowanCardShape shape, const char *action, guint target)
{
  RowanLearnCard *self = g_object_new (ROWAN_TYPE_LEARN_CARD, "action-target",
                                       g_variant_new_uint32 (target), "action-name", action, NULL);
  int size = shapes[shape].picture_size;

  gtk_widget_add_css_class (GTK_WIDGET (self), shapes[shape].css_class);
  g_object_set (self->picture, "content-width", size, "content-height", size, NULL);
  if (shape == ROWAN_CARD_TILE)
    {
      gtk_orientable_set_orientation (GTK_ORIENTABLE (self->body), GTK_ORIENTATION_VERTICAL);
      g_object_set (self->title, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
      g_object_set (self->caption, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
    }
  return self;
}

static void
show_picture (RowanLearnCard *self, const RowanPuzzle *puzzle)
{
  RowanPosition position;
  RowanScene scene;

  rowan_puzzle_get_position (puzzle, &position);
  rowan_scene_init (&scene, &position);
  rowan_scene_zoom_to_stones (&scene, (RowanRegion){ 0 });
  rowan_board_canvas_set_scene (self->picture, &scene);
}

void
rowan_learn_card_show (RowanLearnCard *self, const RowanCardContent *content)
{
  gboolean is_done = content->n_done == content->n_parts;
  g_autofree char *name =
      content->heading == NULL
          ? g_strdup (content->title)
          /* Translators: a heading such as "Next Lesson", and a title. */
          : g_strdup_printf (C_ ("card", "%s: %s"), content->heading, content->title);
  g_autofree char *description =
      !is_done ? g_strdup (content->caption)
               /* Translators: spoken for a finished lesson or puzzle. %s describes it. */
               : g_strdup_printf (_ ("Done. %s"), content->caption);

  show_picture (self, content->picture);
  gtk_widget_set_visible (self->tick, is_done);
  g_object_set (self->heading, "visible", content->heading != NULL, "label", content->heading,
                NULL);
  gtk_label_set_text (self->title, content->title);
  gtk_label_set_text (self->caption, content->caption);
  g_object_set (self->bar, "visible", content->n_parts > 1, "fraction",
                (double) content->n_done / content->n_parts, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}
