/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "widgets/rowan-widget-test.h"

#include "ui/rowan-settings.h"

void
rowan_widget_test_init (int *argc, char ***argv)
{
  gtk_test_init (argc, argv, NULL);
  adw_init ();
}

static void
reset_settings (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (rowan_settings_get (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (rowan_settings_get (), *key);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

GtkWindow *
rowan_widget_test_show (GtkWidget *content, int width, int height)
{
  GtkWindow *window =
      g_object_new (ADW_TYPE_WINDOW, "width-request", 360, "height-request", 294, "default-width",
                    width, "default-height", height, "content", content, NULL);

  reset_settings ();
  gtk_window_present (window);
  rowan_widget_test_settle (window);
  return window;
}

static gboolean
count_frame_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer frames_left)
{
  return --*(int *) frames_left > 0;
}

void
rowan_widget_test_settle (gpointer widget)
{
  int frames_left = 3;

  gtk_widget_add_tick_callback (GTK_WIDGET (gtk_widget_get_root (widget)), count_frame_cb,
                                &frames_left, NULL);
  while (frames_left > 0)
    g_main_context_iteration (NULL, TRUE);
}

static GtkWidget *
find (GtkWidget *widget, GType type, const char *id)
{
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type) &&
      (id == NULL || g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = find (child, type, id);

      if (found != NULL)
        return found;
    }

  return NULL;
}

gpointer
rowan_widget_test_find_type (gpointer widget, GType type)
{
  return find (widget, type, NULL);
}

gpointer
rowan_widget_test_find_id (gpointer widget, const char *id)
{
  return find (widget, GTK_TYPE_WIDGET, id);
}

GtkEventController *
rowan_widget_test_find_controller (gpointer widget, const char *name)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (g_strcmp0 (gtk_event_controller_get_name (controller), name) == 0)
        return controller;
    }

  g_assert_not_reached ();
}

void
rowan_widget_test_count (int *counter)
{
  ++*counter;
}
