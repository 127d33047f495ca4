/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-game-card.h"
#include "ui/dialogs/rowan-game-guide.h"
#include "ui/dialogs/rowan-help-dialog.h"
#include "ui/dialogs/rowan-info-dialogs.h"
#include "ui/dialogs/rowan-new-game-dialog.h"
#include "ui/dialogs/rowan-preferences-dialog.h"
#include "ui/rowan-settings.h"
#include "widgets/rowan-widget-test.h"

#define SMALLEST_WIDTH 360
#define SMALLEST_HEIGHT 294

typedef struct
{
  GtkWidget *window;
  RowanRecord *chosen;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->window =
      GTK_WIDGET (rowan_widget_test_show (gtk_label_new (""), SMALLEST_WIDTH, SMALLEST_HEIGHT));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_clear_pointer (&fixture->chosen, rowan_record_free);
  gtk_window_destroy (GTK_WINDOW (fixture->window));
}

static void
set (gpointer dialog, const char *id, const char *property, int value)
{
  g_object_set (rowan_widget_test_find_id (dialog, id), property, value, NULL);
}

static void
spin (gpointer dialog, const char *id, int value)
{
  gtk_spin_button_set_value (rowan_widget_test_find_id (dialog, id), value);
}

static void
click (gpointer dialog, const char *id)
{
  g_signal_emit_by_name (rowan_widget_test_find_id (dialog, id), "clicked");
}

static void
game_chosen_cb (Fixture *fixture, const RowanGameSetup *setup)
{
  g_clear_pointer (&fixture->chosen, rowan_record_free);
  fixture->chosen = rowan_game_setup_create_record (setup);
}

static gpointer
open_new_game (Fixture *fixture)
{
  RowanNewGameDialog *dialog = rowan_new_game_dialog_present (fixture->window);

  g_signal_connect_swapped (dialog, "game-chosen", G_CALLBACK (game_chosen_cb), fixture);
  rowan_widget_test_settle (dialog);
  return dialog;
}

static void
assert_levels (const RowanRecord *record, int first, int second)
{
  g_assert_cmpint (rowan_record_get_player (record, ROWAN_SIDE_FIRST)->level, ==, first);
  g_assert_cmpint (rowan_record_get_player (record, ROWAN_SIDE_SECOND)->level, ==, second);
}

static void
test_first_game (Fixture *fixture, gconstpointer data)
{
  gpointer dialog = open_new_game (fixture);
  RowanRules four = rowan_rules_for_game (ROWAN_GAME_CONNECT4);

  g_assert_true (gtk_widget_is_focus (rowan_widget_test_find_id (dialog, "start_button")));
  click (dialog, "start_button");

  g_assert_true (rowan_rules_equal (rowan_record_get_rules (fixture->chosen), &four));
  assert_levels (fixture->chosen, ROWAN_HUMAN, 2);
  g_assert_cmpint (rowan_record_get_time_control (fixture->chosen).base_ms, ==, 0);
  g_assert_nonnull (rowan_record_get_date (fixture->chosen));
}

static void
test_choices_are_remembered (Fixture *fixture, gconstpointer data)
{
  gpointer dialog = open_new_game (fixture);
  RowanRules expected = rowan_rules_for_game (ROWAN_GAME_GOMOKU);

  gtk_toggle_button_set_active (
      rowan_widget_test_find_type (rowan_widget_test_find_id (dialog, "second_column"),
                                   ROWAN_TYPE_GAME_CARD),
      TRUE);
  set (dialog, "second_row", "selected", 5);
  click (dialog, "swap_button");
  set (dialog, "clock_row", "selected", 3);
  set (dialog, "custom_switch", "active", TRUE);

  /* Typed, and not confirmed. */
  gtk_editable_set_text (rowan_widget_test_find_id (dialog, "columns"), "11");
  expected.columns = 11;
  click (dialog, "start_button");

  g_clear_pointer (&fixture->chosen, rowan_record_free);
  click (open_new_game (fixture), "start_button");

  g_assert_true (rowan_rules_equal (rowan_record_get_rules (fixture->chosen), &expected));
  assert_levels (fixture->chosen, 5, ROWAN_HUMAN);
  g_assert_cmpint (rowan_record_get_time_control (fixture->chosen).base_ms, ==, 180000);
  g_assert_cmpint (rowan_record_get_time_control (fixture->chosen).increment_ms, ==, 2000);
}

static void
test_closing_remembers_nothing (Fixture *fixture, gconstpointer data)
{
  gpointer dialog = open_new_game (fixture);

  set (dialog, "custom_switch", "active", TRUE);
  spin (dialog, "rows", 9);
  rowan_dialog_close (dialog);

  g_assert_null (fixture->chosen);
  g_assert_cmpint (rowan_settings_get_rules ().rows, ==, 6);
}

static const char *
get_reason (gpointer dialog)
{
  return adw_action_row_get_subtitle (rowan_widget_test_find_id (dialog, "win_length_row"));
}

static void
test_impossible_rules_cannot_be_chosen (Fixture *fixture, gconstpointer data)
{
  RowanPreferencesDialog *dialog = rowan_preferences_dialog_present (fixture->window);
  int n_changes = 0;

  g_signal_connect_swapped (dialog, "rules-changed", G_CALLBACK (rowan_widget_test_count),
                            &n_changes);

  spin (dialog, "win_length", 8);
  g_assert_cmpint (rowan_settings_get_rules ().win_length, ==, 7);
  g_assert_nonnull (strstr (get_reason (dialog), "at most 7"));
  spin (dialog, "win_length", 8);
  g_assert_cmpint (n_changes, ==, 1);

  spin (dialog, "columns", 5);
  g_assert_cmpint (rowan_settings_get_rules ().columns, ==, 5);
  g_assert_cmpint (rowan_settings_get_rules ().win_length, ==, 6);
  g_assert_cmpint (n_changes, ==, 2);

  click (dialog, "reset_button");
  g_assert_cmpint (rowan_settings_get_rules ().columns, ==, 7);
  g_assert_cmpstr (get_reason (dialog), ==, "");

  g_assert_true (gtk_widget_grab_focus (rowan_widget_test_find_id (dialog, "win_length")));
  set (dialog, "game_row", "selected", ROWAN_GAME_RENJU);
  g_assert_cmpint (n_changes, ==, 4);
  g_assert_nonnull (gtk_widget_get_focus_child (rowan_widget_test_find_id (dialog, "rows")));
  g_assert_false (gtk_widget_get_sensitive (rowan_widget_test_find_id (dialog, "gravity")));
  g_assert_nonnull (strstr (get_reason (dialog), "Renju"));

  rowan_dialog_close (GTK_WIDGET (dialog));
}

static void
test_style_preference (Fixture *fixture, gconstpointer data)
{
  RowanPreferencesDialog *dialog = rowan_preferences_dialog_present (fixture->window);

  rowan_settings_follow_color_scheme ();
  set (dialog, "style_row", "selected", 2);
  g_assert_true (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  set (dialog, "style_row", "selected", 1);
  g_assert_false (adw_style_manager_get_dark (adw_style_manager_get_default ()));

  rowan_dialog_close (GTK_WIDGET (dialog));
}

static void
test_clashing_keys_give_valid_rules (Fixture *fixture, gconstpointer data)
{
  g_settings_set_int (rowan_settings_get (), "win-length", 10);
  g_assert_cmpint (rowan_settings_get_rules ().win_length, ==, 4);
}

static void
assert_fits_and_close (gpointer dialog)
{
  GtkWidget *scroller = rowan_widget_test_find_type (dialog, GTK_TYPE_SCROLLED_WINDOW);

  rowan_widget_test_settle (dialog);
  g_assert_cmpint (gtk_widget_get_width (scroller), <=, SMALLEST_WIDTH);
  g_assert_cmpint (gtk_widget_get_height (dialog), <=, SMALLEST_HEIGHT);
  rowan_dialog_close (dialog);
}

static void
test_dialogs_fit_the_smallest_window (Fixture *fixture, gconstpointer data)
{
  g_settings_set_int (rowan_settings_get (), "columns", 9);
  assert_fits_and_close (open_new_game (fixture));
  assert_fits_and_close (rowan_preferences_dialog_present (fixture->window));
  assert_fits_and_close (rowan_help_dialog_present (fixture->window, ROWAN_GAME_RENJU));
}

static void
test_info_dialogs_open (Fixture *fixture, gconstpointer data)
{
  guint n_windows = g_list_model_get_n_items (gtk_window_get_toplevels ());

  rowan_about_dialog_present (fixture->window);
  rowan_shortcuts_dialog_present (fixture->window);
  rowan_widget_test_settle (fixture->window);

  g_assert_true (rowan_dialog_is_showing (GTK_WINDOW (fixture->window)) ||
                 g_list_model_get_n_items (gtk_window_get_toplevels ()) == n_windows + 2);
}

static void
test_examples_match_their_captions (void)
{
  const RowanOutcome outcomes[ROWAN_N_GAMES] = {
    [ROWAN_GAME_CONNECT4] = ROWAN_OUTCOME_FIRST,
    [ROWAN_GAME_CONNECT6] = ROWAN_OUTCOME_SECOND,
    [ROWAN_GAME_GOMOKU] = ROWAN_OUTCOME_FIRST,
    [ROWAN_GAME_TICTACTOE] = ROWAN_OUTCOME_FIRST,
  };
  RowanScene scene;

  for (int game = 0; game < ROWAN_N_GAMES; game++)
    {
      rowan_game_guide_get_example (game, &scene);
      g_assert_cmpint (scene.position.outcome, ==, outcomes[game]);
    }

  rowan_game_guide_get_example (ROWAN_GAME_RENJU, &scene);
  g_assert_cmpint (rowan_position_get_foul (&scene.position, rowan_cell (3, 3)), ==,
                   ROWAN_FOUL_DOUBLE_THREE);

  rowan_game_guide_get_example (ROWAN_GAME_GOMOKU_EXACT, &scene);
  g_assert_cmpint (rowan_position_measure_line (&scene.position, scene.position.last_stone,
                                                ROWAN_SIDE_FIRST, rowan_cell (1, 0), NULL),
                   ==, 6);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  rowan_widget_test_init (&argc, &argv);
  add ("/new-game/first-game", test_first_game);
  add ("/new-game/choices-are-remembered", test_choices_are_remembered);
  add ("/new-game/closing-remembers-nothing", test_closing_remembers_nothing);
  add ("/preferences/impossible-rules-cannot-be-chosen", test_impossible_rules_cannot_be_chosen);
  add ("/preferences/style", test_style_preference);
  add ("/preferences/clashing-keys-give-valid-rules", test_clashing_keys_give_valid_rules);
  add ("/dialogs/fit-the-smallest-window", test_dialogs_fit_the_smallest_window);
  add ("/dialogs/info-dialogs-open", test_info_dialogs_open);
  g_test_add_func ("/help/examples-match-their-captions", test_examples_match_their_captions);
  return g_test_run ();
}
