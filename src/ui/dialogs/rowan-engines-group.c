/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/rowan-engines-group.h"

#include "core/rowan-text.h"
#include "model/rowan-observe.h"
#include "ui/compat/rowan-compat.h"
#include "ui/rowan-engines.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>

/* In the order of the protocol row's choices. */
static const char *const protocols[] = { "gomocup", "connect6" };

struct _RowanEnginesGroup
{
  AdwPreferencesGroup parent_instance;

  GtkStringList *hint_choices;
  gboolean is_filling;

  GtkListBox *list;
  AdwComboRow *hint_row;
  AdwExpanderRow *add_row;
  GtkEditable *name_row;
  GtkEditable *command_row;
  AdwComboRow *protocol_row;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (RowanEnginesGroup, rowan_engines_group, ADW_TYPE_PREFERENCES_GROUP)

static GtkWidget *
new_engine_row (const char *name)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);
  GtkWidget *remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  /* Translators: %s is the name of an engine. */
  g_autofree char *label = g_strdup_printf (_ ("Remove %s"), name);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), name);
  gtk_widget_set_tooltip_text (remove, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (remove), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (remove), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (remove), "engines.remove");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), remove);

  return row;
}

static void
fill (RowanEnginesGroup *self)
{
  g_auto (GStrv) names = rowan_engines_list_names (NULL);
  g_autofree char *hinter = g_settings_get_string (rowan_settings_get (), "hint-engine");
  GtkListBoxRow *old;

  while ((old = gtk_list_box_get_row_at_index (self->list, 0)) != GTK_LIST_BOX_ROW (self->hint_row))
    gtk_list_box_remove (self->list, GTK_WIDGET (old));

  self->is_filling = TRUE;
  gtk_string_list_splice (self->hint_choices, 1,
                          g_list_model_get_n_items (G_LIST_MODEL (self->hint_choices)) - 1,
                          (const char *const *) names);
  adw_combo_row_set_selected (self->hint_row, 0);
  for (int i = 0; names[i] != NULL; i++)
    {
      gtk_list_box_insert (self->list, new_engine_row (names[i]), i);
      if (g_str_equal (names[i], hinter))
        adw_combo_row_set_selected (self->hint_row, i + 1);
    }
  self->is_filling = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self->hint_row), names[0] != NULL);
}

static void
hinter_chosen_cb (RowanEnginesGroup *self)
{
  guint index = adw_combo_row_get_selected (self->hint_row);

  if (!self->is_filling)
    g_settings_set_string (rowan_settings_get (), "hint-engine",
                           index > 0 ? gtk_string_list_get_string (self->hint_choices, index) : "");
}

static void
remove_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_variant_dup_string (parameter, NULL);

  gtk_widget_child_focus (GTK_WIDGET (ROWAN_ENGINES_GROUP (widget)->add_row), GTK_DIR_TAB_FORWARD);
  rowan_engines_remove (name);
}

static void
add_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RowanEnginesGroup *self = ROWAN_ENGINES_GROUP (widget);
  g_autofree char *name = rowan_text_to_line (gtk_editable_get_text (self->name_row));
  RowanEngineConfig config = { name, protocols[adw_combo_row_get_selected (self->protocol_row)],
                               gtk_editable_get_text (self->command_row) };
  const char *problem = *name == '\0' ? _ ("Give the engine a name")
                        : !g_shell_parse_argv (config.command, NULL, NULL, NULL)
                            ? _ ("The command is empty, or a quotation mark in it is not closed")
                            : "";

  gtk_label_set_text (self->problem, problem);
  if (*problem != '\0')
    return;

  rowan_engines_add (&config);
  gtk_editable_set_text (self->name_row, "");
  gtk_editable_set_text (self->command_row, "");
  adw_expander_row_set_expanded (self->add_row, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->hint_row));
}

static void
program_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanEnginesGroup) self = data;
  g_autoptr (GListModel) files = rowan_choose_files_to_open_finish (result, NULL);
  g_autoptr (GFile) file = files != NULL ? g_list_model_get_item (files, 0) : NULL;
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;
  g_autofree char *command = NULL;
  g_autofree char *name = NULL;

  if (path == NULL || !g_utf8_validate (path, -1, NULL) ||
      gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  command = g_shell_quote (path);
  name = g_path_get_basename (path);
  gtk_editable_set_text (self->command_row, command);
  if (*gtk_editable_get_text (self->name_row) == '\0')
    gtk_editable_set_text (self->name_row, name);
}

static void
browse_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GListStore) no_filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  rowan_choose_files_to_open (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Choose Program"),
                              G_LIST_MODEL (no_filters), program_chosen_cb, g_object_ref (widget));
}

static void
rowan_engines_group_class_init (RowanEnginesGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "engines.add", NULL, add_cb);
  gtk_widget_class_install_action (widget_class, "engines.browse", NULL, browse_cb);
  gtk_widget_class_install_action (widget_class, "engines.remove", "s", remove_cb);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-engines-group.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanEnginesGroup, add_row);
  gtk_widget_class_bind_template_child (widget_class, RowanEnginesGroup, command_row);
  gtk_widget_class_bind_template_child (widget_class, RowanEnginesGroup, hint_choices);
  gtk_widget_class_bind_template_child (widget_class, RowanEnginesGroup, hint_row);
  gtk_widget_class_bind_template_child (widget_class, RowanEnginesGroup, list);
  gtk_widget_class_bind_template_child (widget_class, RowanEnginesGroup, name_row);
  gtk_widget_class_bind_template_child (widget_class, RowanEnginesGroup, problem);
  gtk_widget_class_bind_template_child (widget_class, RowanEnginesGroup, protocol_row);
}

static void
rowan_engines_group_init (RowanEnginesGroup *self)
{
  g_autoptr (GtkStringList) protocol_names = gtk_string_list_new (
      (const char *[]){ _ ("Gomocup"), rowan_game_get_title (ROWAN_GAME_CONNECT6), NULL });

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_combo_row_set_model (self->protocol_row, G_LIST_MODEL (protocol_names));
  gtk_string_list_append (self->hint_choices, _ ("Rowan"));
  fill (self);

  rowan_observe (self->hint_row, "notify::selected", hinter_chosen_cb, self);
  rowan_observe (rowan_settings_get (), "changed::engines", fill, self);
}
