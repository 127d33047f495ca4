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
#define PHONE_HEIGHT 640

typedef struct
{
  GtkWidget *window;
  RowanRecord *chosen;
  RowanProgress *progress;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->window =
      GTK_WIDGET (rowan_widget_test_show (gtk_label_new (""), SMALLEST_WIDTH, SMALLEST_HEIGHT));
  fixture->progress = rowan_progress_new (NULL);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_clear_pointer (&fixture->chosen, rowan_record_free);
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  while (rowan_progress_is_busy (fixture->progress))
    g_main_context_iteration (NULL, TRUE);
  g_object_unref (fixture->progress);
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
  RowanNewGameDialog *dialog = rowan_new_game_dialog_present (fixture->window, fixture->progress);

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

enum
{
  FOUR_CARD,
  GOMOKU_CARD,
  RENJU_CARD,
  CONNECT6_CARD,
};

static gpointer
choose_card (gpointer dialog, int place)
{
  GtkWidget *card = gtk_widget_get_first_child (rowan_widget_test_find_id (dialog, "card_box"));

  while (place-- > 0)
    card = gtk_widget_get_next_sibling (card);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (card), TRUE);
  return card;
}

static void
type (gpointer dialog, const char *id, const char *text)
{
  gtk_editable_set_text (rowan_widget_test_find_id (dialog, id), text);
}

static gboolean
shows (gpointer dialog, const char *id)
{
  return gtk_widget_is_visible (rowan_widget_test_find_id (dialog, id));
}

static void
test_choices_are_remembered (Fixture *fixture, gconstpointer data)
{
  gpointer dialog = open_new_game (fixture);
  RowanRules expected = rowan_rules_for_game (ROWAN_GAME_GOMOKU);

  choose_card (dialog, GOMOKU_CARD);
  set (dialog, "ladder", "level", 5);
  set (dialog, "second_button", "active", TRUE);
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
test_each_game_has_its_opponent (Fixture *fixture, gconstpointer data)
{
  gpointer dialog = open_new_game (fixture);

  set (dialog, "ladder", "level", 6);
  click (dialog, "start_button");

  dialog = open_new_game (fixture);
  choose_card (dialog, RENJU_CARD);
  click (dialog, "start_button");
  assert_levels (fixture->chosen, ROWAN_HUMAN, 2);

  dialog = open_new_game (fixture);
  choose_card (dialog, FOUR_CARD);
  click (dialog, "start_button");
  assert_levels (fixture->chosen, ROWAN_HUMAN, 6);
}

static void
test_friends_keep_their_names (Fixture *fixture, gconstpointer data)
{
  gpointer dialog = open_new_game (fixture);

  set (dialog, "friend_button", "active", TRUE);
  type (dialog, "first_name", " Ann ");
  type (dialog, "second_name", "<b>Bo");
  click (dialog, "start_button");

  dialog = open_new_game (fixture);
  set (dialog, "computer_button", "active", TRUE);
  click (dialog, "start_button");
  assert_levels (fixture->chosen, ROWAN_HUMAN, 2);
  g_assert_null (rowan_record_get_player (fixture->chosen, ROWAN_SIDE_FIRST)->name);

  dialog = open_new_game (fixture);
  set (dialog, "friend_button", "active", TRUE);
  click (dialog, "swap_button");
  click (dialog, "start_button");
  assert_levels (fixture->chosen, ROWAN_HUMAN, ROWAN_HUMAN);
  g_assert_cmpstr (rowan_record_get_player (fixture->chosen, ROWAN_SIDE_FIRST)->name, ==, "<b>Bo");
  g_assert_cmpstr (rowan_record_get_player (fixture->chosen, ROWAN_SIDE_SECOND)->name, ==, "Ann");
}

static void
test_cards_are_true (Fixture *fixture, gconstpointer data)
{
  gpointer dialog = open_new_game (fixture);
  GtkLabel *summary = rowan_widget_test_find_id (choose_card (dialog, CONNECT6_CARD), "summary");

  set (dialog, "custom_switch", "active", TRUE);
  spin (dialog, "columns", 13);
  spin (dialog, "rows", 13);
  spin (dialog, "win_length", 5);
  g_assert_cmpstr (gtk_label_get_text (summary), ==, "Line up 5 on a 13 × 13 board.");
  click (dialog, "start_button");

  dialog = open_new_game (fixture);
  summary = rowan_widget_test_find_id (choose_card (dialog, CONNECT6_CARD), "summary");
  g_assert_cmpstr (gtk_label_get_text (summary), ==, "Line up 5 on a 13 × 13 board.");
  choose_card (dialog, GOMOKU_CARD);
  g_assert_cmpstr (gtk_label_get_text (summary), ==,
                   "Line up six: one stone first, then two a turn.");
  set (dialog, "exact_switch", "active", TRUE);
  click (dialog, "start_button");
  g_assert_cmpint (rowan_record_get_rules (fixture->chosen)->game, ==, ROWAN_GAME_GOMOKU_EXACT);
}

static void
test_tournament_choices (Fixture *fixture, gconstpointer data)
{
  gpointer dialog = open_new_game (fixture);
  GListModel *clocks = adw_combo_row_get_model (rowan_widget_test_find_id (dialog, "clock_row"));

  g_assert_false (shows (dialog, "opening_row") || shows (dialog, "fouls_row") ||
                  shows (dialog, "minutes_row") || shows (dialog, "turn_seconds_row"));
  choose_card (dialog, RENJU_CARD);
  set (dialog, "opening_row", "selected", 1);
  set (dialog, "fouls_switch", "active", FALSE);
  set (dialog, "clock_row", "selected", (int) g_list_model_get_n_items (clocks) - 1);
  type (dialog, "minutes", "120");
  type (dialog, "increment", "30");
  click (dialog, "start_button");

  click (open_new_game (fixture), "start_button");
  g_assert_cmpstr (rowan_opening_get_id (rowan_record_get_start (fixture->chosen)->opening), ==,
                   "taraguchi-10");
  g_assert_true (rowan_record_get_start (fixture->chosen)->hides_fouls);
  g_assert_cmpint (rowan_record_get_time_control (fixture->chosen).base_ms, ==, 7200000);
  g_assert_cmpint (rowan_record_get_time_control (fixture->chosen).increment_ms, ==, 30000);

  dialog = open_new_game (fixture);
  set (dialog, "clock_row", "selected", 0);
  set (dialog, "ladder", "level", ROWAN_MAX_LEVEL);
  type (dialog, "turn_seconds", "45");
  click (dialog, "start_button");
  g_assert_cmpint (rowan_record_get_time_control (fixture->chosen).turn_ms, ==, 45000);
}

static void
test_one_screen_on_a_phone (Fixture *fixture, gconstpointer data)
{
  gpointer dialog;
  GtkAdjustment *scrolling;

  gtk_window_destroy (GTK_WINDOW (fixture->window));
  fixture->window =
      GTK_WIDGET (rowan_widget_test_show (gtk_label_new (""), SMALLEST_WIDTH, PHONE_HEIGHT));
  dialog = open_new_game (fixture);
  scrolling = gtk_scrolled_window_get_vadjustment (rowan_widget_test_find_id (dialog, "scroller"));
  for (int card = FOUR_CARD; card <= CONNECT6_CARD; card++)
    {
      choose_card (dialog, card);
      rowan_widget_test_settle (dialog);
      g_assert_cmpfloat (gtk_adjustment_get_upper (scrolling), <=,
                         gtk_adjustment_get_page_size (scrolling));
    }
  rowan_dialog_close (dialog);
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
  g_assert_cmpint (n_changes, ==, 3);

  g_assert_false (shows (dialog, "gravity"));

  rowan_dialog_close (GTK_WIDGET (dialog));
}

static void
test_renju_can_only_be_resized (Fixture *fixture, gconstpointer data)
{
  gpointer dialog = open_new_game (fixture);

  set (dialog, "custom_switch", "active", TRUE);
  rowan_widget_test_settle (dialog);
  g_assert_true (gtk_widget_grab_focus (rowan_widget_test_find_id (dialog, "win_length")));
  choose_card (dialog, RENJU_CARD);
  g_assert_nonnull (gtk_widget_get_focus_child (rowan_widget_test_find_id (dialog, "rows")));
  g_assert_false (gtk_widget_get_sensitive (rowan_widget_test_find_id (dialog, "gravity")));
  g_assert_nonnull (strstr (get_reason (dialog), "Renju"));

  rowan_dialog_close (dialog);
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
  add ("/new-game/each-game-has-its-opponent", test_each_game_has_its_opponent);
  add ("/new-game/friends-keep-their-names", test_friends_keep_their_names);
  add ("/new-game/cards-are-true", test_cards_are_true);
  add ("/new-game/tournament-choices", test_tournament_choices);
  add ("/new-game/one-screen-on-a-phone", test_one_screen_on_a_phone);
  add ("/new-game/renju-can-only-be-resized", test_renju_can_only_be_resized);
  add ("/new-game/closing-remembers-nothing", test_closing_remembers_nothing);
  add ("/preferences/impossible-rules-cannot-be-chosen", test_impossible_rules_cannot_be_chosen);
  add ("/preferences/style", test_style_preference);
  add ("/preferences/clashing-keys-give-valid-rules", test_clashing_keys_give_valid_rules);
  add ("/dialogs/fit-the-smallest-window", test_dialogs_fit_the_smallest_window);
  add ("/dialogs/info-dialogs-open", test_info_dialogs_open);
  g_test_add_func ("/help/examples-match-their-captions", test_examples_match_their_captions);
  return g_test_run ();
}
