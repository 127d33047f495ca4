/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/rowan-player-dialog.h"

#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-player-choices.h"
#include "ui/rowan-engines.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>

/* The choices are a person, the levels, and then the other engines. */
#define FIRST_ENGINE (ROWAN_MAX_LEVEL + 1)

typedef struct
{
  RowanMatch *match;
  RowanSide seat;
  GtkBuilder *builder;
  GStrv engines;
  gboolean remembers_names;
} Edit;

static const char *
get_engine_name (const Edit *edit)
{
  return rowan_player_get_engine_name (rowan_match_get_player (edit->match, edit->seat));
}

static void
apply (const Edit *edit, const char *name, guint choice)
{
  RowanGameModel *model = rowan_match_get_model (edit->match);
  const char *old_name =
      rowan_record_get_player (rowan_game_model_get_record (model), edit->seat)->name;
  gboolean is_renamed = !g_str_equal (name, old_name != NULL ? old_name : "");
  const char *engine = choice >= FIRST_ENGINE ? edit->engines[choice - FIRST_ENGINE] : NULL;

  /* An engine plays under its own name unless it is given another, and takes that away with it. */
  if (*name == '\0' || g_strcmp0 (name, get_engine_name (edit)) == 0)
    name = engine;

  rowan_game_model_set_player (model, edit->seat, name, (int) MIN (choice, ROWAN_MAX_LEVEL));
  rowan_match_set_engine (edit->match, edit->seat, engine);
  if (edit->remembers_names && choice == ROWAN_HUMAN && is_renamed)
    rowan_settings_remember_names (rowan_game_model_get_record (model));
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Edit *edit = data;
  GObject *name_entry = gtk_builder_get_object (edit->builder, "name_entry");
  GObject *level_chooser = gtk_builder_get_object (edit->builder, "level_chooser");

  if (g_str_equal (rowan_alert_choose_finish (result), "apply"))
    apply (edit, gtk_editable_get_text (GTK_EDITABLE (name_entry)),
           gtk_drop_down_get_selected (GTK_DROP_DOWN (level_chooser)));

  g_object_unref (edit->match);
  g_object_unref (edit->builder);
  g_strfreev (edit->engines);
}

static void
fill_choices (const Edit *edit, GtkDropDown *chooser, int level)
{
  g_autoptr (GListModel) choices = rowan_player_choices_new ();

  gtk_string_list_splice (GTK_STRING_LIST (choices), FIRST_ENGINE, 0,
                          (const char *const *) edit->engines);
  gtk_drop_down_set_model (chooser, choices);
  gtk_drop_down_set_selected (chooser, level);

  for (guint i = 0; edit->engines[i] != NULL; i++)
    if (g_strcmp0 (edit->engines[i], get_engine_name (edit)) == 0)
      gtk_drop_down_set_selected (chooser, FIRST_ENGINE + i);
}

void
rowan_player_dialog_present (GtkWidget *parent,
                             RowanMatch *match,
                             RowanSide seat,
                             gboolean remembers_names)
{
  const RowanResponse responses[] = {
    { "cancel", _ ("_Cancel"), ROWAN_RESPONSE_CLOSE },
    { "apply", _ ("_Apply"), ROWAN_RESPONSE_SUGGESTED | ROWAN_RESPONSE_DEFAULT },
    { NULL },
  };
  const RowanRecord *record = rowan_game_model_get_record (rowan_match_get_model (match));
  const RowanRules *rules = rowan_record_get_rules (record);
  const RowanPlayerInfo *player = rowan_record_get_player (record, seat);
  GtkBuilder *builder =
      gtk_builder_new_from_resource ("/io/github/rowan_game/Rowan/rowan-player-dialog.ui");
  GObject *name_entry = gtk_builder_get_object (builder, "name_entry");
  GtkDropDown *level_chooser = GTK_DROP_DOWN (gtk_builder_get_object (builder, "level_chooser"));
  Edit *edit = g_new (Edit, 1);

  *edit = (Edit){ g_object_ref (match), seat, builder, rowan_engines_list_names (rules),
                  remembers_names };
  gtk_editable_set_text (GTK_EDITABLE (name_entry), player->name != NULL ? player->name : "");
  fill_choices (edit, level_chooser, player->level);
  rowan_drop_down_set_label (level_chooser, _ ("Played By"));

  rowan_alert_choose (parent, rowan_record_get_seat_name (record, seat), NULL,
                      GTK_WIDGET (gtk_builder_get_object (builder, "fields")), responses,
                      answered_cb, edit);
  gtk_widget_grab_focus (GTK_WIDGET (name_entry));
}
