/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Input is given to the board's event controllers, because Xvfb has no touch screen. */

#include "support/rowan-test.h"
#include "ui/board/rowan-board-view.h"
#include "ui/board/rowan-cell-grid.h"
#include "ui/rowan-settings.h"
#include "widgets/rowan-widget-test.h"

typedef struct
{
  RowanGameModel *model;
  RowanBoardView *view;
  GtkWidget *grid;
  GtkWidget *button;
  GtkWindow *window;
  int n_activated;
  int n_landed;
} Fixture;

static void
cell_activated_cb (Fixture *fixture, int column, int row)
{
  RowanMove move =
      rowan_position_aim (rowan_game_model_get_position (fixture->model), rowan_cell (column, row));

  fixture->n_activated++;
  rowan_game_model_play (fixture->model, move, ROWAN_NO_TIME, NULL);
}

static void
set_up (Fixture *fixture, gconstpointer game)
{
  RowanRules rules = rowan_rules_for_game (GPOINTER_TO_INT (game));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  fixture->model = rowan_game_model_new (&rules);
  fixture->view =
      g_object_new (ROWAN_TYPE_BOARD_VIEW, "model", fixture->model, "vexpand", TRUE, NULL);
  fixture->grid = rowan_widget_test_find_type (fixture->view, ROWAN_TYPE_CELL_GRID);
  fixture->button = gtk_button_new ();
  g_signal_connect_swapped (fixture->view, "cell-activated", G_CALLBACK (cell_activated_cb),
                            fixture);
  g_signal_connect_swapped (fixture->view, "piece-landed", G_CALLBACK (rowan_widget_test_count),
                            &fixture->n_landed);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (fixture->view));
  gtk_box_append (GTK_BOX (box), fixture->button);
  fixture->window = rowan_widget_test_show (box, 400, 400);
  gtk_widget_grab_focus (GTK_WIDGET (fixture->view));
}

static void
tear_down (Fixture *fixture, gconstpointer game)
{
  gtk_window_destroy (fixture->window);
  g_assert_finalize_object (fixture->model);
}

static graphene_point_t
locate (Fixture *fixture, const char *cell)
{
  return rowan_board_view_locate_cell (fixture->view, rowan_test_cell (cell));
}

/* @gesture is "click" or "tap". */
static void
drag (Fixture *fixture, const char *gesture, const char *from, const char *to)
{
  GtkEventController *controller = rowan_widget_test_find_controller (fixture->view, gesture);

  g_signal_emit_by_name (controller, "pressed", 1, (double) locate (fixture, from).x,
                         (double) locate (fixture, from).y);
  g_signal_emit_by_name (controller, "released", 1, (double) locate (fixture, to).x,
                         (double) locate (fixture, to).y);
}

static void
click (Fixture *fixture, const char *cell)
{
  drag (fixture, "click", cell, cell);
}

static void
tap (Fixture *fixture, const char *cell)
{
  drag (fixture, "tap", cell, cell);
}

static void
point_at (Fixture *fixture, const char *cell)
{
  g_signal_emit_by_name (rowan_widget_test_find_controller (fixture->view, "motion"), "motion",
                         (double) locate (fixture, cell).x, (double) locate (fixture, cell).y);
}

static gboolean
press_key (Fixture *fixture, guint key, GdkModifierType modifiers)
{
  gboolean handled;

  g_signal_emit_by_name (rowan_widget_test_find_controller (fixture->grid, "keys"), "key-pressed",
                         key, 0, modifiers, &handled);
  return handled;
}

static const RowanScene *
get_scene (Fixture *fixture)
{
  return rowan_board_view_get_scene (fixture->view);
}

#define assert_cell(cell, name)                                                                    \
  g_assert_cmpstr (rowan_cell_is_none (cell) ? NULL : rowan_cell_name (cell).text, ==, name)

#define assert_focus_named(fixture, name)                                                          \
  gtk_test_accessible_assert_property (GTK_ACCESSIBLE (gtk_window_get_focus ((fixture)->window)),  \
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, name)

static void
test_hover_previews (Fixture *fixture, gconstpointer game)
{
  point_at (fixture, "c5");
  assert_cell (get_scene (fixture)->preview, "c1");

  click (fixture, "c5");
  assert_cell (get_scene (fixture)->position.last_stone, "c1");
  assert_cell (get_scene (fixture)->preview, "c2");

  rowan_board_view_set_interactive (fixture->view, FALSE);
  assert_cell (get_scene (fixture)->preview, NULL);
}

static void
test_occupied_cell_is_reported (Fixture *fixture, gconstpointer game)
{
  click (fixture, "h8");
  point_at (fixture, "h8");
  assert_cell (get_scene (fixture)->preview, NULL);

  click (fixture, "h8");
  tap (fixture, "h8");
  g_assert_cmpint (fixture->n_activated, ==, 3);
}

static void
test_dragging_away_plays_nothing (Fixture *fixture, gconstpointer game)
{
  drag (fixture, "click", "b2", "c2");
  drag (fixture, "click", "b2", "z26");
  drag (fixture, "click", "z26", "b2");
  tap (fixture, "b2");
  drag (fixture, "tap", "b2", "c2");
  g_assert_cmpint (fixture->n_activated, ==, 0);
}

static void
test_second_tap_confirms (Fixture *fixture, gconstpointer game)
{
  tap (fixture, "h8");
  assert_cell (get_scene (fixture)->preview, "h8");
  tap (fixture, "j9");
  g_assert_cmpint (fixture->n_activated, ==, 0);

  /* A finger leaves the widget when it is lifted, and the player may take their time. */
  g_signal_emit_by_name (rowan_widget_test_find_controller (fixture->view, "motion"), "leave");
  rowan_widget_test_settle (fixture->view);
  assert_cell (get_scene (fixture)->preview, "j9");
  g_assert_true (get_scene (fixture)->preview_pinned);

  tap (fixture, "j9");
  assert_cell (get_scene (fixture)->position.last_stone, "j9");
  assert_cell (get_scene (fixture)->preview, NULL);
}

static void
test_large_cells_need_one_tap (Fixture *fixture, gconstpointer game)
{
  tap (fixture, "b2");
  assert_cell (get_scene (fixture)->position.last_stone, "b2");
}

static void
test_keyboard_plays_a_game (Fixture *fixture, gconstpointer game)
{
  const guint keys[] = { GDK_KEY_Return, GDK_KEY_Left,   GDK_KEY_Left,  GDK_KEY_space,
                         GDK_KEY_Down,   GDK_KEY_Return, GDK_KEY_Right, GDK_KEY_Return,
                         GDK_KEY_Right,  GDK_KEY_Up,     GDK_KEY_Up,    GDK_KEY_KP_Enter };

  assert_cell (get_scene (fixture)->cursor, NULL);
  assert_focus_named (fixture, "b2, empty");

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_assert_true (press_key (fixture, keys[i], 0));

  g_assert_cmpint (rowan_game_model_get_outcome (fixture->model), ==, ROWAN_OUTCOME_FIRST);
  assert_cell (get_scene (fixture)->cursor, "c3");
  assert_focus_named (fixture, "c3, Cross, winning line");

  g_assert_false (press_key (fixture, GDK_KEY_1, 0));
  g_assert_false (press_key (fixture, GDK_KEY_Home, 0));
  g_assert_false (press_key (fixture, GDK_KEY_Left, GDK_ALT_MASK));
}

static void
test_digits_drop_discs (Fixture *fixture, gconstpointer game)
{
  g_assert_true (press_key (fixture, GDK_KEY_4, 0));
  assert_focus_named (fixture, "d1, Red, last turn");
  g_assert_true (press_key (fixture, GDK_KEY_KP_7, 0));
  assert_cell (get_scene (fixture)->position.last_stone, "g1");
  assert_focus_named (fixture, "d1, Red");

  g_assert_false (press_key (fixture, GDK_KEY_8, 0));
  g_assert_false (press_key (fixture, GDK_KEY_0, 0));
}

static void
test_board_is_one_tab_stop (Fixture *fixture, gconstpointer game)
{
  press_key (fixture, GDK_KEY_Right, 0);
  gtk_widget_child_focus (GTK_WIDGET (fixture->window), GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_window_get_focus (fixture->window) == fixture->button);
  assert_cell (get_scene (fixture)->cursor, NULL);

  gtk_widget_child_focus (GTK_WIDGET (fixture->window), GTK_DIR_TAB_BACKWARD);
  assert_focus_named (fixture, "i8, empty");
  assert_cell (get_scene (fixture)->cursor, "i8");
}

static void
test_announcements_are_joined (Fixture *fixture, gconstpointer game)
{
  rowan_board_view_announce (fixture->view, "One.");
  rowan_board_view_announce (fixture->view, "Two.");
  rowan_widget_test_settle (fixture->view);
  gtk_test_accessible_assert_property (GTK_ACCESSIBLE (gtk_window_get_focus (fixture->window)),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "One. Two.");
}

static void
test_right_to_left_does_not_mirror (Fixture *fixture, gconstpointer game)
{
  graphene_rect_t bounds;
  graphene_point_t centre;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  rowan_widget_test_settle (fixture->view);

  press_key (fixture, GDK_KEY_Left, 0);
  assert_focus_named (fixture, "c1, empty");
  centre = locate (fixture, "c1");
  g_assert_cmpfloat (centre.x, <, locate (fixture, "d1").x);
  g_assert_true (gtk_widget_compute_bounds (gtk_window_get_focus (fixture->window),
                                            GTK_WIDGET (fixture->view), &bounds));
  g_assert_true (graphene_rect_contains_point (&bounds, &centre));

  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
enable_animations (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static double
get_to_go (Fixture *fixture, const char *cell)
{
  return rowan_scene_get_spot (get_scene (fixture), rowan_test_cell (cell))->to_go;
}

static gboolean
count_once_cb (gpointer counter)
{
  rowan_widget_test_count (counter);
  return G_SOURCE_REMOVE;
}

static void
test_animation_drops_no_input_and_ends (Fixture *fixture, gconstpointer game)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture->view));
  int n_timeouts = 0;
  gint64 last_frame;

  enable_animations ();
  click (fixture, "a1");
  click (fixture, "b1");
  g_assert_cmpint (get_scene (fixture)->position.n_stones, ==, 2);
  g_assert_cmpfloat (get_to_go (fixture, "b1"), >, 0);

  while (get_to_go (fixture, "b1") > 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (fixture->n_landed, >, 0);

  /* At rest the board asks for no more frames. */
  gtk_widget_set_visible (fixture->button, FALSE);
  rowan_widget_test_settle (fixture->view);
  last_frame = gdk_frame_clock_get_frame_counter (clock);
  g_timeout_add (200, count_once_cb, &n_timeouts);
  while (n_timeouts == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (gdk_frame_clock_get_frame_counter (clock) - last_frame, <=, 1);
}

static void
test_reduced_motion (Fixture *fixture, gconstpointer game)
{
  click (fixture, "a1");
  g_assert_cmpfloat (get_to_go (fixture, "a1"), ==, 0);
  g_assert_cmpint (fixture->n_landed, ==, 1);

  rowan_game_model_undo (fixture->model);
  rowan_game_model_redo (fixture->model);
  g_assert_cmpint (fixture->n_landed, ==, 1);
}

static void
test_hint_lasts_until_a_move (Fixture *fixture, gconstpointer game)
{
  rowan_board_view_show_hint (fixture->view,
                              &(RowanTurn){ 1, { rowan_stone_at (rowan_test_cell ("c3")) } });
  point_at (fixture, "a1");
  g_assert_cmpint (get_scene (fixture)->hint.n_moves, ==, 1);

  press_key (fixture, GDK_KEY_Return, 0);
  assert_cell (get_scene (fixture)->position.last_stone, "c3");
  g_assert_cmpint (get_scene (fixture)->hint.n_moves, ==, 0);
}

static void
test_new_game_leaves_nothing_behind (Fixture *fixture, gconstpointer game)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_TICTACTOE);

  enable_animations ();
  click (fixture, "a1");
  tap (fixture, "o15");
  rowan_board_view_show_hint (fixture->view,
                              &(RowanTurn){ 1, { rowan_stone_at (rowan_test_cell ("n14")) } });

  rowan_game_model_take_record (fixture->model, rowan_record_new (&rules), ROWAN_ROOT);
  rowan_widget_test_settle (fixture->view);

  g_assert_cmpfloat (get_to_go (fixture, "a1"), ==, 0);
  g_assert_cmpint (get_scene (fixture)->hint.n_moves, ==, 0);
  assert_cell (get_scene (fixture)->preview, NULL);
  assert_focus_named (fixture, "b2, empty");
  g_assert_cmpint (fixture->n_landed, ==, 0);
}

static void
test_follows_settings (Fixture *fixture, gconstpointer game)
{
  float labelled_x = locate (fixture, "a1").x;

  g_settings_set_boolean (rowan_settings_get (), "show-move-numbers", TRUE);
  g_settings_set_boolean (rowan_settings_get (), "show-coordinates", FALSE);
  rowan_widget_test_settle (fixture->view);

  g_assert_true (get_scene (fixture)->show_numbers);
  g_assert_cmpfloat (locate (fixture, "a1").x, <, labelled_x);
}

static void
add (const char *name, RowanGame game, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/board-view/", name, NULL);

  g_test_add (path, Fixture, GINT_TO_POINTER (game), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  rowan_widget_test_init (&argc, &argv);
  add ("hover-previews", ROWAN_GAME_CONNECT4, test_hover_previews);
  add ("occupied-cell-is-reported", ROWAN_GAME_GOMOKU, test_occupied_cell_is_reported);
  add ("dragging-away-plays-nothing", ROWAN_GAME_GOMOKU, test_dragging_away_plays_nothing);
  add ("second-tap-confirms", ROWAN_GAME_GOMOKU, test_second_tap_confirms);
  add ("large-cells-need-one-tap", ROWAN_GAME_TICTACTOE, test_large_cells_need_one_tap);
  add ("keyboard-plays-a-game", ROWAN_GAME_TICTACTOE, test_keyboard_plays_a_game);
  add ("digits-drop-discs", ROWAN_GAME_CONNECT4, test_digits_drop_discs);
  add ("board-is-one-tab-stop", ROWAN_GAME_GOMOKU, test_board_is_one_tab_stop);
  add ("announcements-are-joined", ROWAN_GAME_CONNECT4, test_announcements_are_joined);
  add ("right-to-left-does-not-mirror", ROWAN_GAME_CONNECT4, test_right_to_left_does_not_mirror);
  add ("animation-drops-no-input-and-ends", ROWAN_GAME_CONNECT4,
       test_animation_drops_no_input_and_ends);
  add ("reduced-motion", ROWAN_GAME_CONNECT4, test_reduced_motion);
  add ("hint-lasts-until-a-move", ROWAN_GAME_GOMOKU, test_hint_lasts_until_a_move);
  add ("new-game-leaves-nothing-behind", ROWAN_GAME_GOMOKU, test_new_game_leaves_nothing_behind);
  add ("follows-settings", ROWAN_GAME_GOMOKU, test_follows_settings);
  return g_test_run ();
}
