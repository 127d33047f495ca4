/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/native/rowan-keyfile.h"
#include "formats/text/rowan-notation.h"
#include "model/game/rowan-seats.h"
#include "model/rowan-test-table.h"
#include "model/study/rowan-hinter.h"
#include "model/wording/rowan-status-text.h"

#define LEVEL 2
#define NO_CLOCK ((RowanTimeControl){ 0 })
#define MINUTE_PLUS_TWO ((RowanTimeControl){ 60000, 2000 })

static void
assert_status (RowanTestTable *table, const char *expected)
{
  g_autofree char *status = rowan_describe_status (table->match);

  g_assert_cmpstr (status, ==, expected);
}

static void
assert_cause (RowanTestTable *table, const char *expected)
{
  g_autofree char *cause = rowan_describe_cause (table->model);

  g_assert_cmpstr (cause, ==, expected);
}

static void
restart (RowanTestTable *table)
{
  g_autoptr (RowanSavedGame) snapshot = rowan_match_snapshot (table->match);
  g_autoptr (GBytes) bytes = rowan_keyfile_write (snapshot);
  g_autoptr (RowanSavedGame) loaded = rowan_keyfile_parse (bytes, NULL);

  rowan_match_load (table->match, loaded);
}

static void
test_friends_undo_by_stone (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_CONNECT6);

  rowan_test_table_play (&table, "j10 a1 a2");
  assert_status (&table, "Black to play: 2 stones");
  rowan_match_undo (table.match);
  rowan_test_table_assert_moves (&table, "j10 a1");
  assert_status (&table, "White to play: 1 more stone");
  rowan_match_redo (table.match);
  rowan_test_table_assert_moves (&table, "j10 a1 a2");
}

static void
test_one_undo_returns_to_the_human (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_CONNECT6, ROWAN_HUMAN, LEVEL, NO_CLOCK);

  rowan_test_table_play (&table, "j10");
  assert_status (&table, "Novice is thinking…");
  g_assert_false (rowan_match_play (table.match, rowan_stone_at (rowan_test_cell ("s1")), NULL));
  rowan_test_searcher_answer (table.searcher, "a1 a2");
  rowan_test_table_play (&table, "k10 l10");
  rowan_test_searcher_answer (table.searcher, "b1 b2");

  rowan_match_undo (table.match);
  rowan_test_table_assert_moves (&table, "j10 a1 a2");
  assert_status (&table, "Your turn: 2 stones");
  rowan_match_redo (table.match);
  rowan_test_table_assert_moves (&table, "j10 a1 a2 k10 l10 b1 b2");
  g_assert_cmpuint (table.searcher->requests.length, ==, 0);
}

/* The stale answer is legal, and is for the very same position. */
static void
test_undo_while_thinking (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_GOMOKU, ROWAN_HUMAN, LEVEL, NO_CLOCK);

  rowan_test_table_play (&table, "h8");
  rowan_match_undo (table.match);
  assert_status (&table, "Your turn");
  rowan_match_redo (table.match);

  rowan_test_searcher_answer (table.searcher, "a1");
  rowan_test_table_assert_moves (&table, "h8");
  rowan_test_searcher_answer (table.searcher, "b2");
  rowan_test_table_assert_moves (&table, "h8 b2");
}

static void
test_undo_at_the_edges (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_TICTACTOE, LEVEL, ROWAN_HUMAN, NO_CLOCK);

  rowan_test_searcher_answer (table.searcher, "a1");
  g_assert_false (rowan_match_can_undo (table.match));
  rowan_match_undo (table.match);
  rowan_test_table_assert_moves (&table, "a1");

  rowan_test_table_play (&table, "b1");
  rowan_test_searcher_answer (table.searcher, "a2");
  rowan_test_table_play (&table, "b2");
  rowan_test_searcher_answer (table.searcher, "a3");
  assert_status (&table, "Novice wins");
  assert_cause (&table, "3 in a row, from a1 to a3");

  rowan_match_undo (table.match);
  rowan_test_table_assert_moves (&table, "a1 b1 a2");
  assert_status (&table, "Your turn");
}

static void
test_new_game_leaves_nothing_behind (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_GOMOKU, ROWAN_HUMAN, LEVEL, MINUTE_PLUS_TWO);
  g_autoptr (RowanHinter) hinter = rowan_hinter_new (table.model, ROWAN_SEARCHER (table.searcher));

  rowan_test_table_play (&table, "h8");
  rowan_hinter_ask (hinter);
  rowan_test_table_wait (&table, 5000);
  rowan_test_table_start_again (&table);

  rowan_test_searcher_answer (table.searcher, "a1");
  rowan_test_searcher_answer (table.searcher, "a2");
  rowan_test_table_assert_moves (&table, "");
  g_assert_null (rowan_hinter_get_turn (hinter));
  g_assert_false (rowan_hinter_is_busy (hinter));
  g_assert_cmpint (rowan_match_get_time_left_ms (table.match, ROWAN_SIDE_SECOND), ==, 60000);
}

static void
test_browsing (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_GOMOKU, ROWAN_HUMAN, LEVEL, NO_CLOCK);

  rowan_test_table_play (&table, "h8");
  rowan_test_searcher_answer (table.searcher, "a1");
  rowan_game_model_undo (table.model);
  assert_status (&table, "Turn 1 of 2");
  g_assert_cmpuint (table.searcher->requests.length, ==, 0);

  rowan_match_return_to_game (table.match);
  assert_status (&table, "Your turn");

  rowan_game_model_undo (table.model);
  rowan_match_play_from_here (table.match);
  rowan_test_searcher_answer (table.searcher, "b2");
  rowan_test_table_assert_moves (&table, "h8 b2");

  rowan_game_model_delete (table.model, rowan_game_model_get_cursor (table.model));
  assert_status (&table, "The game is paused");
}

static void
assert_main_line (RowanTestTable *table, const char *expected)
{
  const RowanRecord *record = rowan_game_model_get_record (table->model);
  g_autofree char *moves =
      rowan_notation_write (record, ROWAN_ROOT, rowan_record_find_end (record, ROWAN_ROOT));

  g_assert_cmpstr (moves, ==, expected);
}

static void
test_looking_back_is_not_playing (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_GOMOKU, ROWAN_HUMAN, LEVEL, MINUTE_PLUS_TWO);

  rowan_test_table_play (&table, "h8");
  rowan_test_searcher_answer (table.searcher, "a1");
  rowan_game_model_set_verdict (table.model, 2, &(RowanVerdict){ ROWAN_GRADE_BLUNDER });
  rowan_match_resign (table.match);

  /* Both sides' stones, and taking one of them back. */
  rowan_game_model_undo (table.model);
  rowan_test_table_play (&table, "h9 i9");
  rowan_match_undo (table.match);
  rowan_test_table_play (&table, "j9");
  rowan_test_table_assert_moves (&table, "h8 h9 j9");
  g_assert_cmpuint (table.searcher->requests.length, ==, 0);
  g_assert_false (rowan_clock_get_running (rowan_match_get_clock (table.match)));
  assert_main_line (&table, "h8 a1");

  /* The moves that exist lead back to the result. */
  rowan_game_model_go_to (table.model, ROWAN_ROOT);
  rowan_test_table_play (&table, "h8 a1");
  assert_cause (&table, "You resigned");
  g_assert_nonnull (rowan_game_model_get_cursor_node (table.model)->verdict);
}

static void
test_undo_reverses_deletions (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_CONNECT6);
  const RowanRecord *record = rowan_game_model_get_record (table.model);

  rowan_test_table_play (&table, "j10 a1 a2 k10 l10");
  rowan_game_model_go_to (table.model, 1);
  rowan_test_table_play (&table, "b1 b2 c1 c2 d1 d2");
  rowan_game_model_set_comment (table.model, rowan_game_model_get_cursor (table.model), "Last");
  rowan_match_undo (table.match);
  rowan_match_undo (table.match);

  g_assert_cmpuint (rowan_match_delete_from_here (table.match), ==, 4);
  rowan_test_table_assert_moves (&table, "j10 b1 b2");
  rowan_game_model_go_to (table.model, 3);
  g_assert_cmpuint (rowan_match_delete_from_here (table.match), ==, 4);
  assert_main_line (&table, "j10 b1 b2");

  rowan_match_undo (table.match);
  assert_main_line (&table, "j10 a1 a2 k10 l10");
  assert_status (&table, "Turn 2 of 3");
  rowan_match_undo (table.match);
  rowan_test_table_assert_moves (&table, "j10 b1 b2 c1 c2");
  g_assert_cmpuint (rowan_record_count_moves (record), ==, 11);
  g_assert_cmpstr (
      rowan_record_get_node (record, rowan_game_model_get_line_end (table.model))->comment, ==,
      "Last");
}

static void
test_covered_clock_stands_still (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_GOMOKU, ROWAN_HUMAN, ROWAN_HUMAN, MINUTE_PLUS_TWO);

  rowan_test_table_play (&table, "h8");
  rowan_match_set_covered (table.match, TRUE);
  rowan_test_table_wait (&table, 99000);
  rowan_match_set_covered (table.match, FALSE);
  rowan_test_table_wait (&table, 1000);
  g_assert_cmpint (rowan_match_get_time_left_ms (table.match, ROWAN_SIDE_SECOND), ==, 59000);
}

static void
test_resigning_while_browsing (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);

  rowan_test_table_play (&table, "h8 h9 h10");
  rowan_game_model_go_to (table.model, ROWAN_ROOT);
  rowan_match_resign (table.match);
  restart (&table);

  rowan_test_table_assert_moves (&table, "h8 h9 h10");
  assert_status (&table, "Black wins");
  assert_cause (&table, "White resigned");
  g_assert_false (rowan_match_play (table.match, rowan_stone_at (rowan_test_cell ("a1")), NULL));

  rowan_match_undo (table.match);
  rowan_test_table_play (&table, "h10");
  assert_status (&table, "White to play");
}

static void
test_resigning_after_undo (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);

  rowan_test_table_play (&table, "h8 h9 h10");
  rowan_match_undo (table.match);
  rowan_match_resign (table.match);
  restart (&table);

  assert_status (&table, "White wins");
  g_assert_cmpuint (rowan_record_count_moves (rowan_game_model_get_record (table.model)), ==, 3);
}

static void
test_clocks (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_CONNECT6, ROWAN_HUMAN, ROWAN_HUMAN, MINUTE_PLUS_TWO);

  rowan_test_table_wait (&table, 99000);
  rowan_test_table_play (&table, "j10");
  rowan_test_table_wait (&table, 3000);
  rowan_test_table_play (&table, "a1");
  rowan_test_table_wait (&table, 4000);
  rowan_test_table_play (&table, "a2");
  g_assert_cmpint (rowan_match_get_time_left_ms (table.match, ROWAN_SIDE_SECOND), ==, 55000);

  rowan_test_table_wait (&table, 2000);
  restart (&table);
  rowan_test_table_wait (&table, 99000);
  assert_status (&table, "The game is paused");
  g_assert_cmpint (rowan_match_get_time_left_ms (table.match, ROWAN_SIDE_FIRST), ==, 60000);

  rowan_match_set_paused (table.match, FALSE);
  rowan_test_table_wait (&table, 59999);
  assert_cause (&table, NULL);
  rowan_test_table_wait (&table, 1);
  restart (&table);
  assert_status (&table, "White wins");
  assert_cause (&table, "Black ran out of time");
  g_assert_cmpint (rowan_match_get_time_left_ms (table.match, ROWAN_SIDE_FIRST), ==, 0);
}

static void
test_computer_loses_on_time (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_GOMOKU, ROWAN_HUMAN, LEVEL, MINUTE_PLUS_TWO);

  rowan_test_table_play (&table, "h8");
  g_assert_cmpint (table.searcher->last_budget.clock_left_ms, ==, 60000);
  rowan_test_table_wait (&table, 60000);
  rowan_test_searcher_answer (table.searcher, "a1");

  rowan_test_table_assert_moves (&table, "h8");
  assert_status (&table, "You win!");
}

static void
test_computer_plays_itself (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new (ROWAN_GAME_GOMOKU, LEVEL, LEVEL, NO_CLOCK);

  rowan_test_searcher_answer (table.searcher, "h8");
  assert_status (&table, "White is thinking…");
  rowan_match_set_paused (table.match, TRUE);
  rowan_test_searcher_answer (table.searcher, "a1");
  rowan_match_set_paused (table.match, FALSE);
  rowan_test_searcher_answer (table.searcher, "b2");
  rowan_test_table_assert_moves (&table, "h8 b2");

  rowan_match_undo (table.match);
  rowan_test_table_assert_moves (&table, "h8");
  assert_status (&table, "The game is paused");
}

static void
test_move_now_ends_the_wait (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_GOMOKU, ROWAN_HUMAN, LEVEL, NO_CLOCK);

  rowan_match_set_pace (table.match, 3600000);
  rowan_test_table_play (&table, "h8");
  rowan_test_searcher_answer (table.searcher, "a1");
  rowan_test_table_assert_moves (&table, "h8");

  rowan_match_move_now (table.match);
  rowan_test_table_assert_moves (&table, "h8 a1");
  g_assert_cmpint (table.searcher->n_hurries, ==, 1);
}

static void
test_changing_players (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_GOMOKU, ROWAN_HUMAN, LEVEL, NO_CLOCK);

  rowan_test_table_play (&table, "h8");
  rowan_game_model_set_player (table.model, ROWAN_SIDE_SECOND, NULL, LEVEL + 1);
  g_assert_cmpint (table.searcher->last_budget.level, ==, LEVEL + 1);
  rowan_game_model_set_player (table.model, ROWAN_SIDE_SECOND, "Guest", ROWAN_HUMAN);
  rowan_test_searcher_answer (table.searcher, "a1");
  rowan_test_searcher_answer (table.searcher, "a2");

  assert_status (&table, "Guest to play");
}

static void
test_illegal_answer_pauses (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_CONNECT6, ROWAN_HUMAN, LEVEL, NO_CLOCK);

  rowan_test_table_play (&table, "j10");
  rowan_test_searcher_answer (table.searcher, "a1 j10");

  rowan_test_table_assert_moves (&table, "j10");
  assert_status (&table, "The game is paused");
}

static void
test_swap2_moves_players_and_clocks (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);
  RowanPosition start = *rowan_game_model_get_position (table.model);
  RowanRecord *record;

  rowan_position_begin_opening (&start, ROWAN_OPENING_SWAP2, NULL);
  record = rowan_record_new_from_position (&start);
  rowan_record_set_player (record, ROWAN_SIDE_SECOND, NULL, LEVEL);
  rowan_record_set_time_control (record, MINUTE_PLUS_TWO);
  rowan_game_model_take_record (table.model, record, ROWAN_ROOT);

  rowan_test_table_play (&table, "h8 h9");
  rowan_test_table_wait (&table, 7000);
  rowan_test_table_play (&table, "i8");
  rowan_test_searcher_answer (table.searcher, "black");
  restart (&table);
  g_assert_cmpint (rowan_match_get_time_left_ms (table.match, ROWAN_SIDE_FIRST), ==, 55000);

  rowan_test_table_play (&table, "a1");
  rowan_test_searcher_answer (table.searcher, "j8");
  rowan_match_undo (table.match);
  rowan_test_table_assert_moves (&table, "h8 h9 i8 black");
  rowan_match_resign (table.match);
  g_assert_cmpint (rowan_game_model_get_outcome (table.model), ==, ROWAN_OUTCOME_FIRST);
  assert_status (&table, "Novice wins");
  assert_cause (&table, "You resigned");

  rowan_match_undo (table.match);
  rowan_test_table_assert_moves (&table, "");
}

static void
test_clock_text (void)
{
  static const struct
  {
    gint64 remaining_ms;
    const char *text;
  } cases[] = {
    { 0, "0:00.0" }, { 1, "0:00.1" }, { 9950, "0:10" }, { 59001, "1:00" }, { 3900000, "1:05:00" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = rowan_clock_format (cases[i].remaining_ms);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/match/friends-undo-by-stone", test_friends_undo_by_stone);
  g_test_add_func ("/match/one-undo-returns-to-the-human", test_one_undo_returns_to_the_human);
  g_test_add_func ("/match/undo-while-thinking", test_undo_while_thinking);
  g_test_add_func ("/match/undo-at-the-edges", test_undo_at_the_edges);
  g_test_add_func ("/match/new-game-leaves-nothing-behind", test_new_game_leaves_nothing_behind);
  g_test_add_func ("/match/browsing", test_browsing);
  g_test_add_func ("/match/resigning-while-browsing", test_resigning_while_browsing);
  g_test_add_func ("/match/resigning-after-undo", test_resigning_after_undo);
  g_test_add_func ("/match/looking-back-is-not-playing", test_looking_back_is_not_playing);
  g_test_add_func ("/match/undo-reverses-deletions", test_undo_reverses_deletions);
  g_test_add_func ("/match/covered-clock-stands-still", test_covered_clock_stands_still);
  g_test_add_func ("/match/clocks", test_clocks);
  g_test_add_func ("/match/computer-loses-on-time", test_computer_loses_on_time);
  g_test_add_func ("/match/computer-plays-itself", test_computer_plays_itself);
  g_test_add_func ("/match/move-now-ends-the-wait", test_move_now_ends_the_wait);
  g_test_add_func ("/match/changing-players", test_changing_players);
  g_test_add_func ("/match/illegal-answer-pauses", test_illegal_answer_pauses);
  g_test_add_func ("/match/swap2-moves-players-and-clocks", test_swap2_moves_players_and_clocks);
  g_test_add_func ("/match/clock-text", test_clock_text);
  return g_test_run ();
}
