/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/rowan-window-private.h"

#include "ui/rowan-settings.h"

static const RowanWindowAction *const action_lists[] = {
  rowan_window_export_actions, rowan_window_game_actions, rowan_window_open_actions,
  rowan_window_play_actions,   rowan_window_save_actions, rowan_window_study_actions,
};

typedef struct
{
  const char *action;
  const char *keys;
} Shortcut;

/* These work wherever the focus is. */
static const Shortcut accelerators[] = {
  { "win.new-game", "<Control>n" },
  { "win.open", "<Control>o" },
  { "win.save", "<Control>s" },
  { "win.save-as", "<Control><Shift>s" },
  { "win.restore-game", "<Control><Shift>t" },
  { "win.hint", "<Control>h" },
  { "win.move-now", "<Control>m" },
  { "win.pause", "<Control>p" },
  { "win.show-threats", "<Control>t" },
  { "win.review", "<Control>r" },
  { "win.set-up-position", "<Control>e" },
  { "win.puzzles", "<Control>u" },
  { "win.preferences", "<Control>comma" },
  { "win.shortcuts", "<Control>question" },
  { "win.help", "F1" },
  { "win.show-sidebar", "F9" },
  { "window.close", "<Control>w" },
};

/* These give way to a text field, which has its own use for the keys. */
static const Shortcut yielding_shortcuts[] = {
  { "win.undo", "<Control>z" },
  { "win.redo", "<Control><Shift>z|<Control>y" },
  { "win.copy", "<Control>c" },
  { "win.paste", "<Control>v" },
  { "win.toggle-analysis", "<Control>a" },
  { "win.go-first", "Home|KP_Home" },
  { "win.go-previous", "Page_Up|KP_Page_Up" },
  { "win.go-next", "Page_Down|KP_Page_Down" },
  { "win.go-last", "End|KP_End" },
};

#define DEFINITION_KEY "rowan-definition"

static void
activate_cb (RowanWindow *self, GVariant *parameter, GObject *action)
{
  const RowanWindowAction *definition = g_object_get_data (action, DEFINITION_KEY);

  /* A dialog inside the window is modal for the pointer, but lets the keys through. */
  if (!self->is_closed && !rowan_dialog_is_showing (GTK_WINDOW (self)))
    definition->activate (self, parameter);
}

static void
add_action (RowanWindow *self, const RowanWindowAction *definition)
{
  const GVariantType *type =
      definition->parameter_type != NULL ? G_VARIANT_TYPE (definition->parameter_type) : NULL;
  g_autoptr (GSimpleAction) action = g_simple_action_new (definition->name, type);

  g_object_set_data (G_OBJECT (action), DEFINITION_KEY, (gpointer) definition);
  g_signal_connect_swapped (action, "activate", G_CALLBACK (activate_cb), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

static void
add_yielding_shortcuts (RowanWindow *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (yielding_shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (yielding_shortcuts[i].keys),
                          gtk_named_action_new (yielding_shortcuts[i].action)));

  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

void
rowan_window_add_actions (RowanWindow *self)
{
  g_autoptr (GPropertyAction) show_sidebar =
      g_property_action_new ("show-sidebar", self->split_view, "show-sidebar");
  g_autoptr (GPropertyAction) show_threats = g_property_action_new (
      "show-threats", rowan_play_area_get_board (self->table), "show-threats");
  g_autoptr (GAction) show_numbers =
      g_settings_create_action (rowan_settings_get (), "show-move-numbers");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (show_sidebar));
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (show_threats));
  g_action_map_add_action (G_ACTION_MAP (self), show_numbers);
  for (gsize i = 0; i < G_N_ELEMENTS (action_lists); i++)
    for (const RowanWindowAction *definition = action_lists[i]; definition->name != NULL;
         definition++)
      add_action (self, definition);

  add_yielding_shortcuts (self);
  rowan_window_update_actions (self);
}

static void
update_action (RowanWindow *self, const RowanWindowAction *definition)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), definition->name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action),
                               definition->is_enabled == NULL || definition->is_enabled (self));
}

void
rowan_window_update_actions (RowanWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  for (gsize i = 0; i < G_N_ELEMENTS (action_lists); i++)
    for (const RowanWindowAction *definition = action_lists[i]; definition->name != NULL;
         definition++)
      update_action (self, definition);

  /* A button that has just gone grey or away would take the keyboard with it. */
  if (!rowan_dialog_is_showing (GTK_WINDOW (self)) &&
      (focus == NULL || !gtk_widget_is_sensitive (focus) || !gtk_widget_is_visible (focus)))
    rowan_window_rescue_focus (self);
}

void
rowan_window_install_accelerators (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i].action,
                                           (const char *[]){ accelerators[i].keys, NULL });
}
