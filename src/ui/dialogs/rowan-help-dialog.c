/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/rowan-help-dialog.h"

#include "model/rowan-observe.h"
#include "ui/board/rowan-board-canvas.h"
#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-game-guide.h"

#include <glib/gi18n.h>

struct _RowanHelpDialog
{
  AdwBin parent_instance;

  GtkDropDown *games;
  RowanBoardCanvas *picture;
  GtkLabel *caption;
  GtkLabel *rules;
  GtkLabel *controls;
};

G_DEFINE_FINAL_TYPE (RowanHelpDialog, rowan_help_dialog, ADW_TYPE_BIN)

static void
show_game (RowanHelpDialog *self)
{
  RowanGame game = gtk_drop_down_get_selected (self->games);
  RowanScene scene;

  rowan_game_guide_get_example (game, &scene);
  rowan_board_canvas_set_scene (self->picture, &scene);
  gtk_label_set_text (self->caption, rowan_game_guide_get_caption (game));
  gtk_label_set_text (self->rules, rowan_game_guide_get_rules (game));
  gtk_label_set_text (
      self->controls,
      scene.position.rules.gravity
          ? _ ("Click a column or type its number. The arrow keys and Enter work too.")
          : _ ("Click where you want to play, or go there with the arrow keys and press Enter. On "
               "a small touch screen, tap once to aim and again to play."));
}

static void
rowan_help_dialog_class_init (RowanHelpDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ROWAN_TYPE_BOARD_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-help-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanHelpDialog, games);
  gtk_widget_class_bind_template_child (widget_class, RowanHelpDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, RowanHelpDialog, caption);
  gtk_widget_class_bind_template_child (widget_class, RowanHelpDialog, rules);
  gtk_widget_class_bind_template_child (widget_class, RowanHelpDialog, controls);
}

static void
rowan_help_dialog_init (RowanHelpDialog *self)
{
  g_autoptr (GListModel) titles = rowan_game_guide_list_titles ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_model (self->games, titles);
  rowan_drop_down_set_label (self->games, _ ("Game"));
}

RowanHelpDialog *
rowan_help_dialog_present (GtkWidget *parent, RowanGame game)
{
  RowanHelpDialog *self = g_object_new (ROWAN_TYPE_HELP_DIALOG, NULL);
  const RowanDialogOptions options = { _ ("How to Play"), 540, 650, NULL,
                                       GTK_WIDGET (self->games) };

  gtk_drop_down_set_selected (self->games, game);
  show_game (self);
  rowan_observe (self->games, "notify::selected", show_game, self);

  rowan_dialog_present (GTK_WIDGET (self), parent, &options);
  return self;
}
