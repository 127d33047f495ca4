/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/rowan-preferences-dialog.h"

#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-engines-group.h"
#include "ui/dialogs/rowan-rules-editor.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>

struct _RowanPreferencesDialog
{
  AdwBin parent_instance;

  AdwPreferencesGroup *board_group;
  GtkWidget *reset_button;
  RowanRulesEditor *editor;
  AdwComboRow *style_row;
  GtkSwitch *coordinates_switch;
  GtkSwitch *numbers_switch;
  GtkSwitch *sounds_switch;
  GtkSwitch *warn_switch;
};

G_DEFINE_FINAL_TYPE (RowanPreferencesDialog, rowan_preferences_dialog, ADW_TYPE_BIN)

static guint rules_changed_signal;

static void
update_reset_button (RowanPreferencesDialog *self)
{
  gtk_widget_set_sensitive (
      self->reset_button, !rowan_rules_are_standard (rowan_rules_editor_get_rules (self->editor)));
}

static void
rules_edited_cb (RowanPreferencesDialog *self)
{
  rowan_settings_set_rules (rowan_rules_editor_get_rules (self->editor));
  update_reset_button (self);
  g_signal_emit (self, rules_changed_signal, 0);
}

static void
reset_cb (RowanPreferencesDialog *self)
{
  RowanRules rules = rowan_rules_for_game (rowan_rules_editor_get_rules (self->editor)->game);

  /* The button is about to become insensitive, and the focus must not be lost with it. */
  gtk_widget_child_focus (GTK_WIDGET (self->editor), GTK_DIR_TAB_FORWARD);
  rowan_rules_editor_set_rules (self->editor, &rules);
  rules_edited_cb (self);
}

/* The rows are in the order of the schema's values. */
static void
style_chosen_cb (RowanPreferencesDialog *self)
{
  g_settings_set_enum (rowan_settings_get (), "color-scheme",
                       (int) adw_combo_row_get_selected (self->style_row));
}

static void
rowan_preferences_dialog_class_init (RowanPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  rules_changed_signal = rowan_signal_new (klass, "rules-changed", G_TYPE_NONE);

  g_type_ensure (ROWAN_TYPE_ENGINES_GROUP);
  g_type_ensure (ROWAN_TYPE_RULES_EDITOR);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanPreferencesDialog, board_group);
  gtk_widget_class_bind_template_child (widget_class, RowanPreferencesDialog, reset_button);
  gtk_widget_class_bind_template_child (widget_class, RowanPreferencesDialog, editor);
  gtk_widget_class_bind_template_child (widget_class, RowanPreferencesDialog, style_row);
  gtk_widget_class_bind_template_child (widget_class, RowanPreferencesDialog, coordinates_switch);
  gtk_widget_class_bind_template_child (widget_class, RowanPreferencesDialog, numbers_switch);
  gtk_widget_class_bind_template_child (widget_class, RowanPreferencesDialog, sounds_switch);
  gtk_widget_class_bind_template_child (widget_class, RowanPreferencesDialog, warn_switch);
  gtk_widget_class_bind_template_callback (widget_class, reset_cb);
  gtk_widget_class_bind_template_callback (widget_class, rules_edited_cb);
}

static void
rowan_preferences_dialog_init (RowanPreferencesDialog *self)
{

  GSettings *settings = rowan_settings_get ();
  RowanRules rules = rowan_settings_get_rules ();
  g_autofree char *game = g_markup_escape_text (rowan_game_get_title (rules.game), -1);

  gtk_widget_init_template (GTK_WIDGET (self));

  adw_preferences_group_set_description (self->board_group, game);
  rowan_rules_editor_make_brief (self->editor);
  rowan_rules_editor_set_rules (self->editor, &rules);
  update_reset_button (self);

  adw_combo_row_set_selected (self->style_row, g_settings_get_enum (settings, "color-scheme"));
  rowan_observe (self->style_row, "notify::selected", style_chosen_cb, self);
  g_settings_bind (settings, "show-coordinates", self->coordinates_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-move-numbers", self->numbers_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "sounds", self->sounds_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "warn-me", self->warn_switch, "active", G_SETTINGS_BIND_DEFAULT);
}

RowanPreferencesDialog *
rowan_preferences_dialog_present (GtkWidget *parent)
{
  RowanPreferencesDialog *self = g_object_new (ROWAN_TYPE_PREFERENCES_DIALOG, NULL);
  const RowanDialogOptions options = { _ ("Preferences"), 540, 640, NULL,
                                       GTK_WIDGET (self->style_row) };

  rowan_dialog_present (GTK_WIDGET (self), parent, &options);
  return self;
}
