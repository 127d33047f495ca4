/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "window/rowan-test-app.h"

#include "formats/text/rowan-notation.h"
#include "ui/board/rowan-board-view.h"
#include "ui/rowan-settings.h"

#include <gdk/x11/gdkx.h>
#include <glib/gstdio.h>
#include <string.h>

#define PATIENCE_S 60
#define POLL_MS 10
#define FRAMES_TO_SETTLE 3

gint64
rowan_test_get_deadline (void)
{
  return g_get_monotonic_time () +
         G_TIME_SPAN_SECOND * rowan_test_get_number ("ROWAN_TEST_PATIENCE_S", PATIENCE_S);
}

static gboolean
wake_cb (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
rowan_test_iterate (gint64 deadline, const char *condition)
{
  guint wake_id = g_timeout_add (POLL_MS, wake_cb, NULL);

  if (g_get_monotonic_time () > deadline)
    g_error ("Waited in vain for %s", condition);

  g_main_context_iteration (NULL, TRUE);
  g_source_remove (wake_id);
}

/* The wrapper that supplies the display also supplies a private home. */
void
rowan_test_app_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  g_assert_nonnull (strstr (g_get_user_state_dir (), "rowan-desktop"));
}

static GtkApplication *
get_application (void)
{
  return GTK_APPLICATION (g_application_get_default ());
}

guint
rowan_test_count_windows (void)
{
  return g_list_length (gtk_application_get_windows (get_application ()));
}

static void
run_cb (gpointer test)
{
  GtkWindow *window;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  rowan_test_wait_for (rowan_test_count_windows () > 0);
  window = gtk_application_get_windows (get_application ())->data;
  rowan_test_settle (window);

  ((RowanWindowTest) test) (ROWAN_WINDOW (window));
  g_action_group_activate_action (G_ACTION_GROUP (get_application ()), "quit", NULL);
}

void
rowan_test_app_run_with_file (RowanWindowTest test, char *path)
{
  g_autoptr (RowanApplication) application = rowan_application_new ();

  g_application_set_default (G_APPLICATION (application));
  g_idle_add_once (run_cb, test);
  g_assert_cmpint (g_application_run (G_APPLICATION (application), path != NULL ? 2 : 0,
                                      (char *[]){ "rowan", path, NULL }),
                   ==, 0);
}

void
rowan_test_app_run (RowanWindowTest test)
{
  rowan_test_app_run_with_file (test, NULL);
}

static void
empty_folder (const char *base, const char *leaf)
{
  g_autofree char *folder = g_build_filename (base, "rowan", leaf, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_unlink (path);
    }
}

static void
forget_everything (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  empty_folder (g_get_user_state_dir (), "open");
  empty_folder (g_get_user_data_dir (), "games");
  empty_folder (g_get_user_data_dir (), "removed");
  g_object_get (rowan_settings_get (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (rowan_settings_get (), *key);
  g_settings_set_boolean (rowan_settings_get (), "sounds", FALSE);
}

static void
run_afresh (gconstpointer test)
{
  forget_everything ();
  rowan_test_app_run ((RowanWindowTest) test);
}

void
rowan_test_app_add (const char *path, RowanWindowTest test)
{
  g_test_add_data_func (path, test, run_afresh);
}

void
rowan_test_start_game (RowanWindow *window, RowanGame game, int opponent_level)
{
  RowanRules rules = rowan_rules_for_game (game);
  RowanRecord *record = rowan_record_new (&rules);

  rowan_record_set_player (record, ROWAN_SIDE_SECOND, NULL, opponent_level);
  rowan_session_start (rowan_window_get_session (window), record);
}

static gboolean
keep_drawing_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  return G_SOURCE_CONTINUE;
}

static void
await_frames (GtkWidget *widget, int n_frames)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  gint64 last_frame = gdk_frame_clock_get_frame_counter (clock) + n_frames;
  guint id = gtk_widget_add_tick_callback (widget, keep_drawing_cb, NULL, NULL);

  rowan_test_wait_for (gdk_frame_clock_get_frame_counter (clock) >= last_frame ||
                       !gtk_widget_get_realized (widget));
  gtk_widget_remove_tick_callback (widget, id);
}

void
rowan_test_await_frame (gpointer widget)
{
  await_frames (widget, 1);
}

void
rowan_test_settle (gpointer widget)
{
  await_frames (widget, FRAMES_TO_SETTLE);
}

static gboolean
reads (GtkWidget *widget, const char *text)
{
  if (GTK_IS_LABEL (widget))
    return g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);

  return rowan_test_find (widget, GTK_TYPE_LABEL, text) != NULL;
}

gpointer
rowan_test_find (gpointer root, GType type, const char *text)
{
  GListModel *windows = gtk_window_get_toplevels ();
  gpointer found = NULL;

  if (root == NULL)
    {
      for (guint i = g_list_model_get_n_items (windows); i > 0 && found == NULL; i--)
        {
          g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

          found = rowan_test_find (window, type, text);
        }
      return found;
    }

  if (!gtk_widget_get_mapped (root))
    return NULL;
  if (g_type_is_a (G_OBJECT_TYPE (root), type) && (text == NULL || reads (root, text)))
    return root;

  for (GtkWidget *child = gtk_widget_get_last_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_prev_sibling (child))
    found = rowan_test_find (child, type, text);

  return found;
}

gpointer
rowan_test_await_widget (gpointer root, GType type, const char *text)
{
  gint64 deadline = rowan_test_get_deadline ();

  while (rowan_test_find (root, type, text) == NULL)
    rowan_test_iterate (deadline, text != NULL ? text : g_type_name (type));

  return rowan_test_find (root, type, text);
}

/* Runs xdotool on the window of @widget, and handles the events that it sent. */
static void
send_input (GtkWidget *widget, const char *verb, const char *arguments)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  g_autoptr (GError) error = NULL;
  g_autofree char *command = NULL;
  int status;

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  command = g_strdup_printf ("xdotool windowfocus --sync %lu %s %lu %s",
                             gdk_x11_surface_get_xid (surface), verb,
                             gdk_x11_surface_get_xid (surface), arguments);
  G_GNUC_END_IGNORE_DEPRECATIONS

  g_spawn_command_line_sync (command, NULL, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);

  gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static void
click_at (GtkWidget *widget, graphene_point_t point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  g_autofree char *arguments = NULL;
  graphene_point_t in_window;
  double left;
  double top;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native), &point, &in_window));
  gtk_native_get_surface_transform (native, &left, &top);
  arguments = g_strdup_printf ("%d %d click --delay 0 1", (int) (left + in_window.x),
                               (int) (top + in_window.y));
  send_input (widget, "mousemove --window", arguments);
}

void
rowan_test_await_finalization (const gpointer *weak_pointer)
{
  rowan_test_wait_for (*weak_pointer == NULL);
}

void
rowan_test_click (gpointer widget)
{
  rowan_test_settle (widget);
  click_at (widget, GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 2.0F,
                                         gtk_widget_get_height (widget) / 2.0F));
}

void
rowan_test_click_cell (RowanWindow *window, const char *cell)
{
  RowanBoardView *board = rowan_test_find (window, ROWAN_TYPE_BOARD_VIEW, NULL);

  rowan_test_settle (board);
  click_at (GTK_WIDGET (board), rowan_board_view_locate_cell (board, rowan_test_cell (cell)));
}

void
rowan_test_press_button (const char *label)
{
  g_signal_emit_by_name (rowan_test_await_widget (NULL, GTK_TYPE_BUTTON, label), "clicked");
}

void
rowan_test_press_keys (RowanWindow *window, const char *keys)
{
  g_autofree char *arguments = g_strconcat ("key --window 0 ", keys, NULL);

  send_input (GTK_WIDGET (window), "windowraise", arguments);
}

void
rowan_test_activate (RowanWindow *window, const char *action, GVariant *parameter)
{
  rowan_test_wait_for (!rowan_dialog_is_showing (GTK_WINDOW (window)));
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (window), action));
  g_action_group_activate_action (G_ACTION_GROUP (window), action, parameter);
}

void
rowan_test_play (RowanWindow *window, const char *moves)
{
  g_auto (GStrv) cells = g_strsplit (moves, " ", -1);

  for (char **cell = cells; *cell != NULL; cell++)
    {
      RowanNodeId before = rowan_game_model_get_cursor (rowan_test_get (window, model));

      rowan_test_activate (window, "play", g_variant_new_string (*cell));
      g_assert_cmpuint (rowan_game_model_get_cursor (rowan_test_get (window, model)), !=, before);
    }
}

RowanBoardView *
rowan_test_get_board (RowanWindow *window)
{
  return rowan_play_area_get_board (rowan_test_await_widget (window, ROWAN_TYPE_PLAY_AREA, NULL));
}

static gboolean
has_moves (RowanWindow *window, const char *moves)
{
  g_autofree char *actual = rowan_notation_write (
      rowan_game_model_get_record (rowan_test_get (window, model)), ROWAN_ROOT,
      rowan_game_model_get_cursor (rowan_test_get (window, model)));

  return g_str_equal (actual, moves);
}

void
rowan_test_await_moves (RowanWindow *window, const char *moves)
{
  gint64 deadline = rowan_test_get_deadline ();

  while (!has_moves (window, moves))
    rowan_test_iterate (deadline, moves);
}

GFile *
rowan_test_write_file (const char *name, const char *contents)
{
  GFile *file = g_file_new_build_filename (g_get_home_dir (), name, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));
  return file;
}

void
rowan_test_open (RowanWindow *window, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  rowan_test_activate (window, "open-game", g_variant_new_string (uri));
}

gboolean
rowan_test_file_holds (GFile *file, const char *part)
{
  g_autofree char *text = NULL;

  return g_file_load_contents (file, NULL, &text, NULL, NULL, NULL) && strstr (text, part) != NULL;
}

static RowanWindow *
find_window (const char *title)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
       link != NULL; link = link->next)
    if (g_strcmp0 (gtk_window_get_title (link->data), title) == 0)
      return link->data;

  return NULL;
}

RowanWindow *
rowan_test_await_window (const char *title)
{
  rowan_test_wait_for (find_window (title) != NULL);
  return find_window (title);
}
