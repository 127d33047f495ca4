/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/rowan-game-card.h"

#include "ui/board/rowan-board-canvas.h"
#include "ui/dialogs/rowan-game-guide.h"

#define PICTURE_SIZE 84
#define NARROW_PICTURE_SIZE 54

struct _RowanGameCard
{
  GtkToggleButton parent_instance;

  RowanBoardCanvas *picture;
  GtkLabel *title;
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE (RowanGameCard, rowan_game_card, GTK_TYPE_TOGGLE_BUTTON)

static void
rowan_game_card_class_init (RowanGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ROWAN_TYPE_BOARD_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanGameCard, picture);
  gtk_widget_class_bind_template_child (widget_class, RowanGameCard, title);
  gtk_widget_class_bind_template_child (widget_class, RowanGameCard, summary);
}

static void
rowan_game_card_init (RowanGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RowanGameCard *
rowan_game_card_new (RowanGame game)
{
  RowanGameCard *self = g_object_new (ROWAN_TYPE_GAME_CARD, NULL);
  const char *title = rowan_game_get_title (game);

  gtk_label_set_text (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return self;
}

void
rowan_game_card_set_rules (RowanGameCard *self, const RowanRules *rules)
{
  g_autofree char *summary = rowan_game_guide_dup_summary (rules);
  RowanScene scene;

  if (rowan_rules_are_standard (rules))
    rowan_game_guide_get_example (rules->game, &scene);
  else
    rowan_game_guide_get_preview (rules, &scene);
  rowan_board_canvas_set_scene (self->picture, &scene);
  gtk_label_set_text (self->summary, summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  summary, -1);
}

void
rowan_game_card_set_narrow (RowanGameCard *self, gboolean is_narrow)
{
  gtk_widget_set_size_request (GTK_WIDGET (self->picture), -1,
                               is_narrow ? NARROW_PICTURE_SIZE : PICTURE_SIZE);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), !is_narrow);
}
