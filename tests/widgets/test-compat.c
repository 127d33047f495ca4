/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/rowan-compat.h"
#include "widgets/rowan-widget-test.h"

static void
answered_cb (GObject *parent, GAsyncResult *result, gpointer answer)
{
  *(const char **) answer = rowan_alert_choose_finish (result);
}

/* Returns the alert's extra child, which leads to the alert on either toolkit. */
static GtkWidget *
ask (GtkWindow *window, const char **answer)
{
  const RowanResponse responses[] = {
    { "cancel", "_Cancel", ROWAN_RESPONSE_CLOSE },
    { "discard", "_Discard", ROWAN_RESPONSE_DESTRUCTIVE },
    { "save", "_Save", ROWAN_RESPONSE_SUGGESTED | ROWAN_RESPONSE_DEFAULT },
    { NULL },
  };
  GtkWidget *extra = gtk_label_new ("");

  rowan_alert_choose (GTK_WIDGET (window), "Save <b>?", NULL, extra, responses, answered_cb,
                      answer);
  rowan_widget_test_settle (extra);
  return extra;
}

static const char *
await (const char **answer)
{
  while (*answer == NULL)
    g_main_context_iteration (NULL, TRUE);
  return g_steal_pointer (answer);
}

static void
test_alert_answers (void)
{
  GtkWindow *window = rowan_widget_test_show (gtk_label_new (""), 500, 400);
  const char *answer = NULL;

  gtk_widget_activate_default (ask (window, &answer));
  g_assert_cmpstr (await (&answer), ==, "save");
  rowan_widget_test_settle (window);

  rowan_dialog_close (ask (window, &answer));
  g_assert_cmpstr (await (&answer), ==, "cancel");

  gtk_window_destroy (window);
}

static void
test_split_view (void)
{
  GtkWidget *content = gtk_label_new ("");
  GtkWidget *sidebar = gtk_label_new ("");
  GtkWidget *view =
      g_object_new (ROWAN_TYPE_SPLIT_VIEW, "content", content, "sidebar", sidebar, NULL);
  GtkWindow *window = rowan_widget_test_show (view, 800, 400);
  int n_notified = 0;

  g_signal_connect_swapped (view, "notify::show-sidebar", G_CALLBACK (rowan_widget_test_count),
                            &n_notified);
  g_assert_cmpint (gtk_widget_get_width (content), <, gtk_widget_get_width (view) - 200);

  g_object_set (view, "collapsed", TRUE, NULL);
  rowan_widget_test_settle (view);
  g_assert_cmpint (gtk_widget_get_width (content), ==, gtk_widget_get_width (view));
  g_assert_true (gtk_widget_get_mapped (sidebar));
  g_assert_cmpint (n_notified, ==, 0);

  g_object_set (view, "show-sidebar", FALSE, NULL);
  rowan_widget_test_settle (view);
  g_assert_false (gtk_widget_get_mapped (sidebar));
  g_assert_cmpint (n_notified, ==, 1);

  gtk_window_destroy (window);
}

static void
test_adaptive_bin (void)
{
  const struct
  {
    int width;
    int height;
    gboolean is_narrow;
    gboolean is_short;
  } cases[] = { { 900, 600, FALSE, FALSE }, { 360, 600, TRUE, FALSE }, { 900, 294, FALSE, TRUE } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GtkWidget *wide = g_object_new (GTK_TYPE_LABEL, "width-request", 600, NULL);
      RowanAdaptiveBin *bin = g_object_new (ROWAN_TYPE_ADAPTIVE_BIN, "child", wide, NULL);
      GtkWindow *window =
          rowan_widget_test_show (GTK_WIDGET (bin), cases[i].width, cases[i].height);

      g_assert_cmpint (rowan_adaptive_bin_get_narrow (bin), ==, cases[i].is_narrow);
      g_assert_cmpint (rowan_adaptive_bin_get_short (bin), ==, cases[i].is_short);
      g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (bin)), <=, cases[i].width);
      gtk_window_destroy (window);
    }
}

/* A collection that is opened from the file manager lists its games at once. */
static void
test_dialog_before_the_first_frame (void)
{
  const RowanDialogOptions options = { "Early", 480, 440 };
  GtkWindow *window =
      g_object_new (ADW_TYPE_WINDOW, "default-width", 800, "default-height", 600, NULL);
  GtkWidget *content = gtk_label_new (NULL);

  gtk_window_present (window);
  rowan_dialog_present (content, GTK_WIDGET (window), &options);
  while (gtk_widget_get_width (content) == 0)
    rowan_widget_test_settle (window);

  g_assert_cmpint (gtk_widget_get_width (content), >, 440);
  g_assert_cmpint (gtk_widget_get_height (content), >, 400);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  rowan_widget_test_init (&argc, &argv);
  g_test_add_func ("/compat/alert-answers", test_alert_answers);
  g_test_add_func ("/compat/split-view", test_split_view);
  g_test_add_func ("/compat/adaptive-bin", test_adaptive_bin);
  g_test_add_func ("/compat/dialog-before-the-first-frame", test_dialog_before_the_first_frame);
  return g_test_run ();
}
