/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/rowan-player-dialog.h"

#include "ui/rowan-compat.h"
#include "ui/rowan-player-choices.h"

#include <glib/gi18n.h>

typedef struct
{
  RowanGameModel *model;
  RowanSide side;
  GtkBuilder *builder;
} Edit;

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Edit *edit = data;
  g_autoptr (RowanGameModel) model = edit->model;
  g_autoptr (GtkBuilder) builder = edit->builder;
  const char *name =
      gtk_editable_get_text (GTK_EDITABLE (gtk_builder_get_object (builder, "name_entry")));
  guint level = gtk_drop_down_get_selected (
      GTK_DROP_DOWN (gtk_builder_get_object (builder, "level_chooser")));

  if (g_str_equal (rowan_alert_choose_finish (result), "apply"))
    rowan_game_model_set_player (model, edit->side, name, (int) level);
}

void
rowan_player_dialog_present (GtkWidget *parent, RowanGameModel *model, RowanSide side)
{
  const RowanResponse responses[] = {
    { "cancel", _ ("_Cancel"), ROWAN_RESPONSE_CLOSE },
    { "apply", _ ("_Apply"), ROWAN_RESPONSE_SUGGESTED | ROWAN_RESPONSE_DEFAULT },
    { NULL },
  };
  const RowanPlayer *player = rowan_record_get_player (rowan_game_model_get_record (model), side);
  GtkBuilder *builder =
      gtk_builder_new_from_resource ("/io/github/rowan_game/Rowan/rowan-player-dialog.ui");
  GObject *name_entry = gtk_builder_get_object (builder, "name_entry");
  GObject *level_chooser = gtk_builder_get_object (builder, "level_chooser");
  g_autoptr (GListModel) choices = rowan_player_choices_new ();
  Edit *edit = g_new (Edit, 1);

  gtk_editable_set_text (GTK_EDITABLE (name_entry), player->name != NULL ? player->name : "");
  gtk_drop_down_set_model (GTK_DROP_DOWN (level_chooser), choices);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (level_chooser), player->level);

  *edit = (Edit){ g_object_ref (model), side, builder };
  rowan_alert_choose (parent, rowan_rules_get_side_name (rowan_game_model_get_rules (model), side),
                      NULL, GTK_WIDGET (gtk_builder_get_object (builder, "fields")), responses,
                      answered_cb, edit);
  gtk_widget_grab_focus (GTK_WIDGET (name_entry));
}
