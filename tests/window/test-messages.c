/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "window/rowan-test-app.h"

static void
await_only (RowanWindow *window, const char *shown, const char *gone)
{
  rowan_test_wait_for (rowan_test_find (window, GTK_TYPE_LABEL, shown) != NULL &&
                       rowan_test_find (window, GTK_TYPE_LABEL, gone) == NULL);
}

/* Given straight to libadwaita, either of the hasty withdrawals would crash it. */
static void
test_brief_offer_gives_way_again (RowanWindow *window)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  rowan_messages_toast (rowan_window_get_messages (window), "News");
  rowan_messages_offer (rowan_window_get_messages (window), "First", "Take", "win.rematch");
  rowan_messages_offer (rowan_window_get_messages (window), "Second", "Leave", "win.move-up");
  rowan_messages_withdraw (rowan_window_get_messages (window), "win.move-up");
  await_only (window, "First", "News");

  rowan_messages_offer (rowan_window_get_messages (window), "Third", "Leave", "win.move-up");
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Third");
  rowan_messages_withdraw (rowan_window_get_messages (window), NULL);
  await_only (window, "News", "Third");
  g_assert_null (rowan_test_find (window, GTK_TYPE_BUTTON, "Take"));
}

/* No frame is drawn between the toast's coming and its going, as in a hidden window. */
static void
test_dismissed_before_it_is_seen (RowanWindow *window)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  rowan_messages_toast (rowan_window_get_messages (window), "First");
  rowan_messages_toast (rowan_window_get_messages (window), "Second");
  g_signal_emit_by_name (gtk_widget_get_last_child (gtk_widget_get_last_child (GTK_WIDGET (
                             rowan_test_await_widget (window, ADW_TYPE_TOAST_OVERLAY, NULL)))),
                         "clicked");
  g_usleep (G_USEC_PER_SEC / 2);
  await_only (window, "Second", "First");
}

/* The toast's margin grows in the middle of a layout. */
static void
test_window_grows_under_a_toast (RowanWindow *window)
{
  gtk_window_set_default_size (GTK_WINDOW (window), 700, 300);
  rowan_test_wait_for (rowan_adaptive_bin_get_short (
      rowan_test_await_widget (window, ROWAN_TYPE_ADAPTIVE_BIN, NULL)));
  rowan_messages_toast (rowan_window_get_messages (window), "News");
  rowan_test_settle (window);

  gtk_window_set_default_size (GTK_WINDOW (window), 700, 600);
  rowan_test_wait_for (!rowan_adaptive_bin_get_short (
      rowan_test_await_widget (window, ROWAN_TYPE_ADAPTIVE_BIN, NULL)));
  g_assert_cmpint (gtk_widget_get_height (rowan_test_find (window, GTK_TYPE_LABEL, "News")), >, 10);
}

static void
test_alert_goes_with_its_window (RowanWindow *window)
{
  gpointer living = window;

  g_application_hold (g_application_get_default ());
  g_object_add_weak_pointer (living, &living);
  rowan_messages_alert (rowan_window_get_messages (window), "Heading", "Body");
  rowan_test_await_widget (NULL, GTK_TYPE_LABEL, "Body");

  gtk_window_destroy (GTK_WINDOW (window));
  rowan_test_await_finalization (&living);
  g_application_release (g_application_get_default ());
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/messages/brief-offer-gives-way-again", test_brief_offer_gives_way_again);
  rowan_test_app_add ("/messages/dismissed-before-it-is-seen", test_dismissed_before_it_is_seen);
  rowan_test_app_add ("/messages/window-grows-under-a-toast", test_window_grows_under_a_toast);
  rowan_test_app_add ("/messages/alert-goes-with-its-window", test_alert_goes_with_its_window);
  return g_test_run ();
}
