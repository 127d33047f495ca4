/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learning/rowan-test-study.h"
#include "model/coach/rowan-coach.h"
#include "model/coach/rowan-warner.h"
#include "model/rowan-test-table.h"

#define UNBLOCKED_COLUMN "d1 a1 a2 a3 g1 f1 a4 a5 g2 e1 b1 e2 b2 e3 a6 e4"

static void
await_text (RowanCoach *coach, const char *text)
{
  while (!g_str_equal (rowan_coach_get_text (coach), text))
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_try (RowanCoach *coach, const char *cell, const char *remark)
{
  rowan_coach_try_again (coach);
  g_assert_cmpint (rowan_coach_get_ghosts (coach)->n_moves, ==, 0);
  g_assert_true (rowan_coach_play (coach, rowan_stone_at (rowan_test_cell (cell)), NULL));
  g_assert_cmpstr (rowan_coach_get_text (coach), ==, remark);
}

static void
test_card (void)
{
  static const char *const shown[] = {
    "Red plays a6.",
    "Yellow plays e4. That makes four in a row and wins.",
    "Now go back, and see a better way.",
    "Red plays e4. That blocks four in a row.",
  };
  g_autoptr (RowanGameModel) game = rowan_test_model (ROWAN_GAME_CONNECT4, UNBLOCKED_COLUMN);
  g_autoptr (RowanReview) review = rowan_review_new (game, NULL);
  RowanCoach *coach = rowan_coach_new (game, review, ROWAN_SIDE_FIRST);
  guint64 revision = rowan_game_model_get_revision (game);
  RowanNodeId cursor = rowan_game_model_get_cursor (game);

  await_text (coach, "Yellow had three in a row. Playing e4 stops it.");
  g_assert_cmpstr (rowan_coach_get_heading (coach), ==, "You needed to block here.");
  g_assert_cmpint (rowan_coach_get_pattern (coach)->n_stones, ==, 3);

  assert_try (coach, "a6", "That is the move from the game.");
  assert_try (coach, "c1", "That lets Yellow win.");
  assert_try (coach, "e4", "Yes! That blocks four in a row.");

  for (gsize i = 0; i < G_N_ELEMENTS (shown); i++)
    {
      rowan_coach_show (coach);
      g_assert_cmpstr (rowan_coach_get_text (coach), ==, shown[i]);
    }

  rowan_coach_next (coach);
  g_assert_cmpstr (rowan_coach_get_heading (coach), ==, "That is all for this game.");
  g_assert_cmpuint (rowan_game_model_get_revision (game), ==, revision);
  g_assert_cmpuint (rowan_game_model_get_cursor (game), ==, cursor);
  g_assert_finalize_object (coach);
}

static void
test_long_wins_are_no_lesson (void)
{
  g_autoptr (RowanGameModel) game = rowan_test_model (ROWAN_GAME_CONNECT4, UNBLOCKED_COLUMN);
  g_autoptr (GArray) turns = rowan_record_list_turns (rowan_game_model_get_record (game));
  RowanVerdict verdict = { ROWAN_GRADE_BLUNDER,
                           { { 1, { rowan_stone_at (rowan_test_cell ("d2")) } },
                             { ROWAN_SCORE_EXACT, 2, 19 } },
                           { .score = { ROWAN_SCORE_EXACT } } };
  g_autoptr (GArray) moments = NULL;
  g_autoptr (GArray) lessons = NULL;

  rowan_game_model_set_verdict (game, g_array_index (turns, RowanNodeId, 2), &verdict);
  moments = rowan_moments_find (rowan_game_model_get_record (game));
  g_assert_cmpint (g_array_index (moments, RowanMoment, moments->len - 1).kind, ==,
                   ROWAN_MOMENT_MISSED_FORCED_WIN);

  lessons = rowan_moments_find_lessons (rowan_game_model_get_record (game), ROWAN_SIDE_FIRST);
  g_assert_cmpuint (lessons->len, ==, 1);
  g_assert_cmpint (g_array_index (lessons, RowanMoment, 0).turn, ==, 15);
}

static void
test_hint_has_two_steps (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_CONNECT4);
  g_autoptr (RowanHinter) hinter = rowan_hinter_new (table.model, ROWAN_SEARCHER (table.searcher));
  const RowanCell *cells;

  rowan_test_table_play (&table, "a1 b1 a2 b2 a3");
  rowan_hinter_ask (hinter);
  rowan_test_searcher_answer (table.searcher, "a4");
  g_assert_cmpstr (rowan_hinter_get_text (hinter), ==,
                   "Red is about to win. Look at the glowing pieces.");
  g_assert_cmpint (rowan_hinter_get_cells (hinter, &cells), ==, 3);
  g_assert_null (rowan_hinter_get_turn (hinter));

  rowan_hinter_ask (hinter);
  g_assert_cmpstr (rowan_hinter_get_text (hinter), ==, "Try a4. That blocks four in a row.");
  g_assert_nonnull (rowan_hinter_get_turn (hinter));
}

static void
test_warning (void)
{
  g_autoptr (RowanTestSearcher) searcher = g_object_new (ROWAN_TYPE_TEST_SEARCHER, NULL);
  g_autoptr (RowanSession) session = rowan_session_new (NULL, NULL, ROWAN_SEARCHER (searcher));
  g_autoptr (RowanWarner) warner = rowan_warner_new (session);
  RowanMatch *match = rowan_session_get_match (session);
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_TICTACTOE);
  RowanRecord *record = rowan_record_new (&rules);

  rowan_test_add_moves (record, ROWAN_ROOT, "b2 a1 c3 a3");
  rowan_record_set_player (record, ROWAN_SIDE_SECOND, NULL, ROWAN_MIN_LEVEL);
  rowan_session_start (session, record);
  rowan_game_model_go_to (rowan_session_get_model (session), rowan_match_get_live_node (match));
  g_object_set (warner, "enabled", TRUE, NULL);

  g_assert_true (rowan_match_play (match, rowan_stone_at (rowan_test_cell ("c1")), NULL));
  g_assert_cmpstr (rowan_warner_get_text (warner), ==, "Careful! Ring can win now.");
  g_assert_cmpint (rowan_match_get_state (match), ==, ROWAN_MATCH_PAUSED);

  rowan_match_undo (match);
  g_assert_null (rowan_warner_get_text (warner));
  g_assert_true (rowan_match_play (match, rowan_stone_at (rowan_test_cell ("a2")), NULL));
  g_assert_null (rowan_warner_get_text (warner));
  g_assert_cmpint (rowan_match_get_state (match), ==, ROWAN_MATCH_THINKING);
  rowan_session_close (session);
}

static guint
count_losses (RowanProgress *progress, gboolean helped)
{
  return rowan_progress_get_tally (progress, ROWAN_GAME_TICTACTOE, ROWAN_MIN_LEVEL, helped).losses;
}

/* Being watched is help, even if no warning comes. */
static void
test_watched_game_is_helped (void)
{
  g_autoptr (RowanProgress) progress = rowan_progress_new (NULL);
  g_autoptr (RowanTestSearcher) searcher = g_object_new (ROWAN_TYPE_TEST_SEARCHER, NULL);
  g_autoptr (RowanSession) session = rowan_session_new (NULL, progress, ROWAN_SEARCHER (searcher));
  g_autoptr (RowanWarner) warner = rowan_warner_new (session);
  RowanMatch *match = rowan_session_get_match (session);
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_TICTACTOE);

  for (gboolean watches = FALSE; watches <= TRUE; watches++)
    {
      RowanRecord *record = rowan_record_new (&rules);

      rowan_record_set_player (record, ROWAN_SIDE_SECOND, NULL, ROWAN_MIN_LEVEL);
      rowan_session_start (session, record);
      g_object_set (warner, "enabled", watches, NULL);
      g_assert_true (rowan_match_play (match, rowan_stone_at (rowan_test_cell ("b2")), NULL));
      rowan_test_searcher_answer (searcher, "a1");
      rowan_match_resign (match);
      rowan_test_await_progress (progress);
      g_assert_cmpuint (count_losses (progress, FALSE), ==, 1);
      g_assert_cmpuint (count_losses (progress, TRUE), ==, watches ? 1 : 0);
    }

  rowan_session_close (session);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/coach/card", test_card);
  g_test_add_func ("/coach/long-wins-are-no-lesson", test_long_wins_are_no_lesson);
  g_test_add_func ("/coach/hint-has-two-steps", test_hint_has_two_steps);
  g_test_add_func ("/coach/warning", test_warning);
  g_test_add_func ("/coach/watched-game-is-helped", test_watched_game_is_helped);
  return g_test_run ();
}
