/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/rowan-actions.h"

#include "model/rowan-observe.h"
#include "ui/compat/rowan-compat.h"

static void
admit_cb (GtkWindow *window, GVariant *parameter, GObject *action)
{
  const char *page = g_object_get_data (action, "page");

  /* A dialog inside the window is modal for the pointer, but lets the keys through. */
  if (gtk_window_get_application (window) == NULL || rowan_dialog_is_showing (window))
    g_signal_stop_emission_by_name (action, "activate");
  else if (page != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (window), "page", g_variant_new_string (page));
}

void
rowan_actions_add (GtkWindow *window, const RowanAction *actions, gsize n_actions, gpointer owner)
{
  for (const RowanAction *entry = actions; entry < actions + n_actions; entry++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (
          entry->name,
          entry->parameter_type != NULL ? G_VARIANT_TYPE (entry->parameter_type) : NULL);

      g_object_set_data (G_OBJECT (action), "page", (gpointer) entry->page);
      rowan_observe (action, "activate", admit_cb, window);
      rowan_observe (action, "activate", entry->activate, owner);
      g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
      if (entry->enabled_by != NULL)
        rowan_actions_bind (window, entry->name, owner, entry->enabled_by);
    }
}

void
rowan_actions_bind (GtkWindow *window, const char *name, gpointer source, const char *property)
{
  g_object_bind_property (source, property,
                          g_action_map_lookup_action (G_ACTION_MAP (window), name), "enabled",
                          G_BINDING_SYNC_CREATE);
}

/* The action holds its widget, and GTK has a widget hold the window's actions. */
static void
break_cycle (GAction *action, GtkWindow *window)
{
  g_autofree char *name = g_strdup (g_action_get_name (action));

  g_action_map_remove_action (G_ACTION_MAP (window), name);
}

void
rowan_actions_add_property (GtkWindow *window,
                            const char *name,
                            gpointer source,
                            const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, source, property);

  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  rowan_observe (window, "unrealize", break_cycle, action);
}
