/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Offers, draws, long clocks and hidden fouls, as a match plays them. */

#include "formats/native/rowan-keyfile.h"
#include "model/rowan-test-table.h"
#include "model/training/rowan-scorekeeper.h"
#include "model/wording/rowan-status-text.h"

static RowanTestTable
begin (RowanGameSetup setup, int second_level)
{
  RowanTestTable table = rowan_test_table_new_friendly (ROWAN_GAME_RENJU);

  setup.rules = *rowan_game_model_get_rules (table.model);
  setup.players[ROWAN_SIDE_SECOND].level = second_level;
  rowan_game_model_take_record (table.model, rowan_game_setup_create_record (&setup), ROWAN_ROOT);
  return table;
}

static void
save_and_load (RowanTestTable *table, const char *expected)
{
  g_autoptr (RowanSavedGame) snapshot = rowan_match_snapshot (table->match);
  g_autoptr (GBytes) bytes = rowan_keyfile_write (snapshot);
  g_autoptr (RowanSavedGame) loaded = rowan_keyfile_parse (bytes, NULL);

  g_assert_nonnull (
      g_strstr_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), expected));
  rowan_match_load (table->match, loaded);
}

static void
assert_detail (RowanTestTable *table, const char *expected)
{
  g_autofree char *detail = rowan_describe_detail (table->match);

  g_assert_cmpstr (detail, ==, expected);
}

static gboolean
toggle (RowanTestTable *table, const char *cell)
{
  return rowan_match_toggle_offer (table->match, rowan_test_cell (cell), NULL);
}

static void
test_offers (void)
{
  g_auto (RowanTestTable) table =
      begin ((RowanGameSetup){ .opening = ROWAN_OPENING_SOOSORV_8 }, ROWAN_HUMAN);

  g_assert_false (toggle (&table, "h8"));
  rowan_test_table_play (&table, "h8 h9 h7 white h6 count:3 black");
  g_assert_true (toggle (&table, "g8") && toggle (&table, "a1") && toggle (&table, "a1"));
  g_assert_false (toggle (&table, "i7"));
  assert_detail (&table,
                 "Shogetsu (direct 8). Offer 2 more, or pick an offer again to take it back");

  g_assert_true (toggle (&table, "g9") && toggle (&table, "f8"));
  rowan_test_table_assert_moves (&table, "h8 h9 h7 white h6 count:3 black offer:g8/g9/f8");
  rowan_match_undo (table.match);
  g_assert_cmpint (rowan_match_get_offers (table.match).count, ==, 2);
  rowan_match_undo (table.match);
  g_assert_cmpint (rowan_match_get_offers (table.match).count, ==, 1);
  rowan_match_redo (table.match);

  save_and_load (&table, "Version=2\n");
  rowan_test_table_play (&table, "g9");
  rowan_test_table_assert_moves (&table, "h8 h9 h7 white h6 count:3 black offer:g8/g9/f8 g9");
}

static void
test_friends_draw (void)
{
  g_auto (RowanTestTable) table = begin ((RowanGameSetup){ 0 }, ROWAN_HUMAN);

  rowan_test_table_play (&table, "h8 h9");
  rowan_match_agree_draw (table.match);
  save_and_load (&table, "Version=2\n");
  g_assert_cmpint (rowan_game_model_get_outcome (table.model), ==, ROWAN_OUTCOME_DRAW);
  assert_detail (&table, "The players agreed to a draw");
}

static void
count_cb (int *count)
{
  (*count)++;
}

/* The test's searcher finds every position even. */
static void
test_computer_draws_only_a_long_game (void)
{
  g_auto (RowanTestTable) table = begin ((RowanGameSetup){ 0 }, ROWAN_MAX_LEVEL);
  int n_declined = 0;

  g_signal_connect_swapped (table.match, "draw-declined", G_CALLBACK (count_cb), &n_declined);
  rowan_test_table_play (&table, "a1");
  rowan_match_offer_draw (table.match);
  assert_detail (&table, "You have offered a draw");
  rowan_test_searcher_answer (table.searcher, "a2");
  rowan_match_offer_draw (table.match);
  rowan_test_searcher_answer (table.searcher, "h8");
  rowan_test_table_assert_moves (&table, "a1 a2");
  g_assert_cmpint (n_declined, ==, 2);

  for (int i = 1; i < 20; i++)
    {
      rowan_test_table_play (&table, rowan_cell_name (rowan_cell (i % 7 * 2, i / 7 * 4)).text);
      rowan_test_searcher_answer (table.searcher,
                                  rowan_cell_name (rowan_cell (i % 7 * 2, i / 7 * 4 + 1)).text);
    }

  rowan_match_offer_draw (table.match);
  rowan_test_searcher_answer (table.searcher, "o15");
  g_assert_cmpint (rowan_game_model_get_outcome (table.model), ==, ROWAN_OUTCOME_DRAW);
  g_assert_cmpint (n_declined, ==, 2);
}

static void
test_time_for_a_turn (void)
{
  static const struct
  {
    RowanTimeControl clock;
    gint64 turn_ms;
  } cases[] = {
    { { 0 }, ROWAN_DEFAULT_TURN_MS },
    { { .turn_ms = 30000 }, 30000 },
    { { 7200000, 30000, 1000 }, ROWAN_NO_TIME_LIMIT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (RowanTestTable) table =
          begin ((RowanGameSetup){ .clock = cases[i].clock }, ROWAN_MAX_LEVEL);

      save_and_load (&table, "Version=1\n");
      rowan_test_table_play (&table, "h8");
      g_assert_cmpint (table.searcher->last_budget.turn_ms, ==, cases[i].turn_ms);
      g_assert_cmpint (table.searcher->last_budget.increment_ms, ==, cases[i].clock.increment_ms);
      rowan_test_searcher_answer (table.searcher, "h9");
    }
}

static void
test_hidden_foul_loses (void)
{
  for (int hides = FALSE; hides <= TRUE; hides++)
    {
      g_auto (RowanTestTable) table = begin ((RowanGameSetup){ .hides_fouls = hides }, ROWAN_HUMAN);

      rowan_test_table_play (&table, "g8 a1 i8 a3 h7 a5 h9 a7");
      save_and_load (&table, "Version=1\n");
      g_assert_cmpint (
          rowan_match_play (table.match, rowan_stone_at (rowan_test_cell ("h8")), NULL), ==, hides);
      assert_detail (&table, hides ? "Black made a forbidden double three" : NULL);
    }
}

static void
test_counts_after_a_swap (void)
{
  g_auto (RowanTestTable) table =
      begin ((RowanGameSetup){ .opening = ROWAN_OPENING_TARAGUCHI_10 }, 2);
  g_autoptr (RowanProgress) progress = rowan_progress_new (NULL);
  g_autoptr (RowanHinter) hinter = rowan_hinter_new (table.model, ROWAN_SEARCHER (table.searcher));
  G_GNUC_UNUSED g_autoptr (RowanScorekeeper) scorekeeper =
      rowan_scorekeeper_new (table.match, hinter, progress);

  rowan_test_table_play (&table, "h8");
  rowan_test_searcher_answer (table.searcher, "black");
  rowan_match_resign (table.match);
  g_assert_cmpint (rowan_game_model_get_outcome (table.model), ==, ROWAN_OUTCOME_FIRST);
  rowan_test_await_progress (progress);
  g_assert_cmpuint (rowan_progress_get_tally (progress, ROWAN_GAME_RENJU, 2, FALSE).losses, ==, 1);
}

static void
test_hint_for_a_choice (void)
{
  g_auto (RowanTestTable) table =
      begin ((RowanGameSetup){ .opening = ROWAN_OPENING_TARAGUCHI_10 }, ROWAN_HUMAN);
  g_autoptr (RowanHinter) hinter = rowan_hinter_new (table.model, ROWAN_SEARCHER (table.searcher));

  rowan_test_table_play (&table, "h8");
  rowan_hinter_ask (hinter);
  rowan_test_searcher_answer (table.searcher, "black");
  g_assert_cmpstr (rowan_hinter_get_text (hinter), ==,
                   "Try taking Black. That looks like the best choice.");
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/tournament/offers", test_offers);
  g_test_add_func ("/tournament/friends-draw", test_friends_draw);
  g_test_add_func ("/tournament/computer-draws-only-a-long-game",
                   test_computer_draws_only_a_long_game);
  g_test_add_func ("/tournament/time-for-a-turn", test_time_for_a_turn);
  g_test_add_func ("/tournament/hidden-foul-loses", test_hidden_foul_loses);
  g_test_add_func ("/tournament/counts-after-a-swap", test_counts_after_a_swap);
  g_test_add_func ("/tournament/hint-for-a-choice", test_hint_for_a_choice);
  return g_test_run ();
}
