/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first and last moments of windows and dialogs, at which the toolkit is fragile. */

#include "ui/dialogs/rowan-rules-editor.h"
#include "ui/rowan-messages.h"
#include "ui/rowan-settings.h"
#include "ui/sidebar/rowan-comment-editor.h"
#include "window/rowan-test-app.h"

static RowanWindow *
open_animated_window (RowanWindow *first)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (first));

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (application), "new-window", NULL);
  rowan_test_wait_for (rowan_test_count_windows () == 2);

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (link->data != first)
      return link->data;

  g_assert_not_reached ();
}

static void
test_sidebar_before_the_first_frame (RowanWindow *first)
{
  RowanWindow *window;
  GtkWidget *sidebar;

  g_settings_set_boolean (rowan_settings_get (), "show-sidebar", FALSE);
  window = open_animated_window (first);

  /* Looking back shows the widest buttons, which leave the sidebar the least room. */
  rowan_test_start_game (window, ROWAN_GAME_GOMOKU, ROWAN_HUMAN);
  rowan_test_play (window, "h8 h9");
  rowan_test_activate (window, "go-previous", NULL);
  rowan_test_activate (window, "show-sidebar", NULL);
  sidebar = rowan_test_await_widget (window, ROWAN_TYPE_SIDEBAR, NULL);
  rowan_test_wait_for (gtk_widget_get_width (sidebar) > 0);
  g_assert_cmpint (gtk_widget_get_width (sidebar), >=, 270);
  rowan_test_settle (window);
  g_assert_cmpint (gtk_widget_get_width (
                       GTK_WIDGET (rowan_test_await_widget (window, ROWAN_TYPE_PLAY_AREA, NULL))),
                   >, 0);
}

static void
test_closing_while_the_comment_slides_away (RowanWindow *first)
{
  RowanWindow *window = open_animated_window (first);
  gpointer editor;

  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_test_play (window, "d1 d2");
  rowan_game_model_set_comment (rowan_test_get (window, model), 1, "Best");
  rowan_test_activate (window, "go-previous", NULL);
  editor = rowan_test_await_widget (window, ROWAN_TYPE_COMMENT_EDITOR, NULL);
  g_object_add_weak_pointer (editor, &editor);
  rowan_test_wait_for (
      gtk_revealer_get_child_revealed (GTK_REVEALER (gtk_widget_get_parent (editor))));
  rowan_test_activate (window, "show-sidebar", NULL);
  g_assert_true (gtk_widget_grab_focus (editor));

  rowan_test_activate (window, "go-previous", NULL);
  gtk_window_destroy (GTK_WINDOW (window));
  rowan_test_await_finalization (&editor);
}

static void
test_leaving_while_the_sidebar_slides_away (RowanWindow *first)
{
  RowanWindow *window = open_animated_window (first);
  gpointer page = rowan_test_await_widget (window, ROWAN_TYPE_PLAY_PAGE, NULL);
  RowanSidebar *sidebar = rowan_play_page_get_sidebar (page);

  g_object_add_weak_pointer (page, &page);
  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_test_play (window, "d1 d2");
  rowan_test_settle (window);
  rowan_test_activate (window, "show-sidebar", NULL);
  rowan_sidebar_take_focus (sidebar);
  g_assert_nonnull (gtk_widget_get_focus_child (GTK_WIDGET (sidebar)));

  rowan_test_activate (window, "page", g_variant_new_string ("games"));
  gtk_window_destroy (GTK_WINDOW (window));
  rowan_test_await_finalization (&page);
}

static void
test_closing_after_an_offer (RowanWindow *first)
{
  RowanWindow *window = open_animated_window (first);
  gpointer page = rowan_test_await_widget (window, ROWAN_TYPE_PLAY_PAGE, NULL);

  g_object_add_weak_pointer (page, &page);
  rowan_messages_offer (page, "Lost", "Again", "win.rematch");
  rowan_test_await_widget (window, GTK_TYPE_BUTTON, "Again");
  rowan_test_activate (window, "page", g_variant_new_string ("games"));
  rowan_test_settle (window);

  gtk_window_destroy (GTK_WINDOW (window));
  rowan_test_await_finalization (&page);
}

static void
test_closed_window_drops_its_property_actions (RowanWindow *first)
{
  g_autoptr (RowanWindow) window = g_object_ref (open_animated_window (first));
  gpointer action = g_action_map_lookup_action (G_ACTION_MAP (window), "page");

  g_object_add_weak_pointer (action, &action);
  gtk_window_destroy (GTK_WINDOW (window));
  rowan_test_await_finalization (&action);
}

static void
test_hiding_the_custom_rules (RowanWindow *window)
{
  GtkWidget *toggle;
  GtkWidget *editor;

  rowan_test_activate (window, "new-game", NULL);
  toggle = adw_action_row_get_activatable_widget (
      rowan_test_await_widget (NULL, ADW_TYPE_ACTION_ROW, "Custom Rules"));
  gtk_switch_set_active (GTK_SWITCH (toggle), TRUE);
  editor = rowan_test_await_widget (NULL, ROWAN_TYPE_RULES_EDITOR, NULL);
  g_assert_true (
      gtk_widget_grab_focus (rowan_test_await_widget (editor, GTK_TYPE_SPIN_BUTTON, NULL)));

  gtk_switch_set_active (GTK_SWITCH (toggle), FALSE);
  g_assert_true (gtk_widget_is_focus (toggle));
}

/* A screen reader presses a button like this, with no event to keep the dialog alive. */
static void
test_close_button_without_animations (RowanWindow *window)
{
  GType controls_type;
  gpointer page;

  rowan_test_activate (window, "preferences", NULL);
  page = rowan_test_await_widget (NULL, ADW_TYPE_PREFERENCES_PAGE, NULL);
  g_object_add_weak_pointer (page, &page);
  rowan_test_settle (page);

  controls_type = rowan_dialog_is_showing (GTK_WINDOW (window))
                      ? g_type_from_name ("AdwSheetControls")
                      : GTK_TYPE_WINDOW_CONTROLS;
  g_signal_emit_by_name (
      rowan_test_await_widget (
          rowan_test_await_widget (gtk_widget_get_root (page), controls_type, NULL),
          GTK_TYPE_BUTTON, NULL),
      "clicked");
  rowan_test_await_finalization (&page);
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/lifetime/sidebar-before-the-first-frame",
                      test_sidebar_before_the_first_frame);
  rowan_test_app_add ("/lifetime/closing-while-the-comment-slides-away",
                      test_closing_while_the_comment_slides_away);
  rowan_test_app_add ("/lifetime/closing-after-an-offer", test_closing_after_an_offer);
  rowan_test_app_add ("/lifetime/closed-window-drops-its-property-actions",
                      test_closed_window_drops_its_property_actions);
  rowan_test_app_add ("/lifetime/leaving-while-the-sidebar-slides-away",
                      test_leaving_while_the_sidebar_slides_away);
  rowan_test_app_add ("/lifetime/close-button-without-animations",
                      test_close_button_without_animations);
  rowan_test_app_add ("/lifetime/hiding-the-custom-rules", test_hiding_the_custom_rules);
  return g_test_run ();
}
