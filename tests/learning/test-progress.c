/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/native/rowan-keyfile.h"
#include "learning/rowan-test-study.h"
#include "model/game/rowan-seats.h"
#include "model/rowan-test-table.h"
#include "model/training/rowan-puzzles.h"
#include "model/training/rowan-results.h"
#include "model/training/rowan-scorekeeper.h"

#define LEVEL 3

typedef struct
{
  RowanTestTable table;
  RowanHinter *hinter;
  RowanProgress *progress;
  RowanScorekeeper *keeper;
  int n_failures;
} Sitting;

static char *
get_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "rowan", name, NULL);
}

static void
write_progress (const char *text, gssize length)
{
  g_autofree char *path = get_path ("progress.ini");
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, length, NULL));
}

static char *
read_file (const char *name)
{
  g_autofree char *path = get_path (name);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
settle (Sitting *self)
{
  rowan_test_await_progress (self->progress);
}

static void
sit_down (Sitting *self)
{
  *self = (Sitting){ rowan_test_table_new (ROWAN_GAME_TICTACTOE, ROWAN_HUMAN, LEVEL,
                                           (RowanTimeControl){ 0 }) };
  self->hinter = rowan_hinter_new (self->table.model, ROWAN_SEARCHER (self->table.searcher));
  self->progress = rowan_progress_new (NULL);
  self->keeper = rowan_scorekeeper_new (self->table.match, self->hinter, self->progress);
  g_signal_connect_swapped (self->progress, "failed", G_CALLBACK (rowan_test_count),
                            &self->n_failures);
}

static void
get_up (Sitting *self)
{
  settle (self);
  g_assert_finalize_object (self->keeper);
  g_assert_finalize_object (self->hinter);
  rowan_test_release (self->progress);
  rowan_test_table_clear (&self->table);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sitting, get_up)

/* The moves of both sides. */
static void
play (Sitting *self, const char *moves)
{
  g_auto (GStrv) cells = g_strsplit (moves, " ", -1);

  for (char **cell = cells; *cell != NULL; cell++)
    {
      if (rowan_match_admits_input (self->table.match))
        rowan_test_table_play (&self->table, *cell);
      else
        rowan_test_searcher_answer (self->table.searcher, *cell);
      settle (self);
    }
}

static GBytes *
save (Sitting *self)
{
  g_autoptr (RowanSavedGame) game = rowan_match_snapshot (self->table.match);

  return rowan_keyfile_write (game);
}

static void
restart_with (Sitting *self, GBytes *saved)
{
  g_autoptr (RowanSavedGame) game = rowan_keyfile_parse (saved, NULL);

  get_up (self);
  sit_down (self);
  rowan_match_load (self->table.match, game);
}

/* Wins, draws and losses, and then those with help. */
static void
assert_tally (Sitting *self, const char *expected)
{
  g_autofree char *text = NULL;
  RowanTally alone;
  RowanTally helped;

  settle (self);
  alone = rowan_progress_get_tally (self->progress, ROWAN_GAME_TICTACTOE, LEVEL, FALSE);
  helped = rowan_progress_get_tally (self->progress, ROWAN_GAME_TICTACTOE, LEVEL, TRUE);
  text = g_strdup_printf ("%u%u%u %u%u%u", alone.wins, alone.draws, alone.losses, helped.wins,
                          helped.draws, helped.losses);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_results (void)
{
  g_auto (Sitting) self;

  sit_down (&self);
  play (&self, "b2 a1 a2 c2 b1 b3 c1 a3 c3");
  rowan_test_table_start_again (&self.table);
  play (&self, "a1 b1");
  rowan_test_table_start_again (&self.table);
  assert_tally (&self, "010 000");

  play (&self, "a1 b1");
  rowan_match_resign (self.table.match);
  assert_tally (&self, "011 000");

  for (int i = 0; i < 3; i++)
    {
      g_assert_cmpint (rowan_progress_suggest_level (self.progress, ROWAN_GAME_TICTACTOE), ==, 0);
      rowan_test_table_start_again (&self.table);
      play (&self, "a1 b1 a2 b2 a3");
    }
  assert_tally (&self, "311 000");
  g_assert_cmpint (rowan_progress_suggest_level (self.progress, ROWAN_GAME_TICTACTOE), ==,
                   LEVEL + 1);

  rowan_test_table_start_again (&self.table);
  play (&self, "a1 b1 a2 b2 c1 b3");
  g_assert_cmpint (rowan_progress_suggest_level (self.progress, ROWAN_GAME_TICTACTOE), ==, 0);
}

static void
test_counts_once (void)
{
  g_autoptr (GBytes) unfinished = NULL;
  g_autoptr (GBytes) finished = NULL;
  g_auto (Sitting) self;

  sit_down (&self);
  play (&self, "a1 b1 a2 b2");
  unfinished = save (&self);
  play (&self, "c1 b3");
  finished = save (&self);
  assert_tally (&self, "001 000");

  rowan_match_undo (self.table.match);
  play (&self, "a3");
  assert_tally (&self, "001 000");

  restart_with (&self, finished);
  assert_tally (&self, "001 000");
  restart_with (&self, unfinished);
  play (&self, "a3");
  assert_tally (&self, "001 000");
}

static void
test_help (void)
{
  g_autoptr (GBytes) saved = NULL;
  g_auto (Sitting) self;

  /* Looking back is no help, but playing again is, even the same move. */
  sit_down (&self);
  play (&self, "a1 b1 a2 b2");
  rowan_match_undo (self.table.match);
  rowan_match_redo (self.table.match);
  play (&self, "a3");
  rowan_scorekeeper_mark_helped (self.keeper);
  assert_tally (&self, "100 000");

  rowan_test_table_start_again (&self.table);
  play (&self, "a1 b1 a2 b2");
  rowan_match_undo (self.table.match);
  play (&self, "a2 b2 a3");
  assert_tally (&self, "100 100");

  rowan_test_table_start_again (&self.table);
  rowan_scorekeeper_mark_helped (self.keeper);
  play (&self, "a1 b1 a2 b2 a3");
  assert_tally (&self, "100 200");

  rowan_test_table_start_again (&self.table);
  rowan_game_model_set_player (self.table.model, ROWAN_SIDE_SECOND, NULL, 1);
  play (&self, "a1 b1 a2 b2");
  rowan_game_model_set_player (self.table.model, ROWAN_SIDE_SECOND, NULL, LEVEL);
  play (&self, "a3");
  assert_tally (&self, "100 300");

  /* The copy was saved before the hint. */
  rowan_test_table_start_again (&self.table);
  play (&self, "a1 b1 a2 b2");
  saved = save (&self);
  rowan_hinter_ask (self.hinter);
  rowan_test_searcher_answer (self.table.searcher, "a3");
  restart_with (&self, saved);
  play (&self, "a3");
  assert_tally (&self, "100 400");
}

static void
test_other_games (void)
{
  static const char text[] = "[Rowan Game]\nRules=tictactoe\nSecondLevel=3\nMoves=a1 b1 a2 b2\n";
  g_autoptr (GBytes) written = g_bytes_new_static (text, strlen (text));
  g_auto (Sitting) self;

  sit_down (&self);
  restart_with (&self, written);
  play (&self, "a3");

  rowan_test_table_start_again (&self.table);
  rowan_game_model_set_player (self.table.model, ROWAN_SIDE_SECOND, NULL, ROWAN_HUMAN);
  play (&self, "a1 b1 a2 b2 a3");
  g_assert_null (rowan_record_get_game_id (rowan_game_model_get_record (self.table.model)));
  assert_tally (&self, "000 000");
}

static char *
read_sample (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "learning", "samples", "progress-1.ini", NULL), &text, NULL,
      NULL));
  return text;
}

/* Of the sample's games, one has been counted already and one was helped. */
static void
test_version_1_games (void)
{
  RowanResult win = { "5f3a9c0e12b47d68", ROWAN_GAME_TICTACTOE, LEVEL, ROWAN_SIDE_FIRST,
                      ROWAN_OUTCOME_FIRST };
  g_autofree char *sample = read_sample ();
  g_autofree char *text = NULL;
  g_auto (Sitting) self;

  write_progress (sample, -1);
  sit_down (&self);
  rowan_progress_add_result (self.progress, &win);
  assert_tally (&self, "412 351");
  text = read_file ("progress.ini");
  g_assert_cmpstr (text, ==, sample);

  win.id = "0b1c2d3e4f506172";
  rowan_progress_add_result (self.progress, &win);
  assert_tally (&self, "412 451");
}

static void
test_letter_case (void)
{
  g_auto (Sitting) self;

  write_progress (
      "[rowan progress]\r\nversion=1\r\n[TicTacToe Level 3]\r\n WINS = 4\r\nhelpeddraws=2", -1);
  sit_down (&self);
  assert_tally (&self, "400 020");
  g_assert_cmpint (self.n_failures, ==, 0);
}

static void
test_version_1 (void)
{
  const RowanPuzzle *second = rowan_puzzles_get (ROWAN_GAME_CONNECT4, 1);
  g_autoptr (GPtrArray) puzzles = rowan_puzzles_list (ROWAN_GAME_CONNECT4);
  g_autofree char *sample = read_sample ();
  g_autofree char *marked = NULL;
  g_autofree char *text = NULL;
  g_auto (Sitting) self;

  marked = g_strconcat ("\xef\xbb\xbf", sample, NULL);
  write_progress (marked, -1);

  /* This comes before the file has been read. */
  sit_down (&self);
  rowan_progress_mark_solved (self.progress, second);
  g_assert_true (rowan_progress_is_solved (self.progress, second));

  assert_tally (&self, "412 351");
  g_assert_cmpint (self.n_failures, ==, 0);
  g_assert_cmpuint (rowan_progress_count_solved (self.progress, puzzles), ==, 2);
  g_assert_cmpuint (rowan_progress_find_unsolved (self.progress, puzzles), ==, 2);
  g_assert_cmpint (rowan_progress_suggest_level (self.progress, ROWAN_GAME_TICTACTOE), ==, 4);

  text = read_file ("progress.ini");
  g_assert_nonnull (strstr (text, second->id));
  g_assert_nonnull (strstr (text, "Unknown=kept"));
  g_assert_nonnull (strstr (text, "[From the future]\nMedal=gold"));
}

static void
assert_periods (const GArray *results,
                guint most,
                RowanPeriod expected_period,
                const char *expected)
{
  RowanPeriod period;
  g_autoptr (GArray) sums = rowan_results_add_up (results, most, &period);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < sums->len; i++)
    {
      const RowanPeriodTally *sum = &g_array_index (sums, RowanPeriodTally, i);

      g_string_append_printf (text, "%u/%u:%u%u%u ", g_date_get_day (&sum->first_day),
                              g_date_get_month (&sum->first_day), sum->tally.wins, sum->tally.draws,
                              sum->tally.losses);
    }
  g_assert_cmpint (period, ==, expected_period);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_results_over_time (void)
{
  const RowanResult win = { "new", ROWAN_GAME_CONNECT4, 5, ROWAN_SIDE_FIRST, ROWAN_OUTCOME_FIRST };
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "learning", "samples", "progress-1-results.ini", NULL);
  g_autofree char *sample = NULL;
  g_autoptr (GArray) results = NULL;
  g_autoptr (GArray) more = NULL;
  g_auto (Sitting) self;

  g_assert_true (g_file_get_contents (path, &sample, NULL, NULL));
  write_progress (sample, -1);
  sit_down (&self);
  settle (&self);
  g_assert_true (
      rowan_progress_is_learnt (self.progress, rowan_lessons_get (ROWAN_GAME_CONNECT4, 1)));
  g_assert_false (
      rowan_progress_is_learnt (self.progress, rowan_lessons_get (ROWAN_GAME_GOMOKU, 1)));

  results = rowan_progress_list_results (self.progress, ROWAN_GAME_CONNECT4);
  assert_periods (results, 4, ROWAN_PERIOD_DAY, "30/10:001 3/11:101 4/11:010 12/11:100 ");
  assert_periods (results, 3, ROWAN_PERIOD_WEEK, "26/10:001 2/11:111 9/11:100 ");
  assert_periods (results, 1, ROWAN_PERIOD_MONTH, "1/11:211 ");

  rowan_progress_add_result (self.progress, &win);
  rowan_progress_add_result (self.progress, &win);
  get_up (&self);
  sit_down (&self);
  settle (&self);
  more = rowan_progress_list_results (self.progress, ROWAN_GAME_CONNECT4);
  g_assert_cmpuint (more->len, ==, results->len + 1);
  g_assert_cmpint (g_array_index (more, RowanPastResult, results->len).level, ==, 5);
  g_assert_cmpuint (g_array_index (more, RowanPastResult, results->len).tally.wins, ==, 1);
}

static void
test_damage (void)
{
  static const char *const damaged[] = {
    "",
    "\xff\x01junk",
    "[Rowan Prog",
    "[Other]\nVersion=1\n",
    "[Rowan Progress]\nVersion=1\n[gomoku level 2]\nWins=-1\n",
    "[Rowan Progress]\nVersion=1\n[gomoku]\nStreak=99999999999\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_autofree char *name = g_strdup_printf ("progress.ini.damaged-%d", (int) i + 1);
      g_autofree char *kept = NULL;
      g_auto (Sitting) self;

      write_progress (damaged[i], -1);
      sit_down (&self);
      play (&self, "a1 b1 a2 b2 a3");
      assert_tally (&self, "100 000");
      g_assert_cmpint (self.n_failures, ==, 1);

      kept = read_file (name);
      g_assert_cmpstr (kept, ==, damaged[i]);
    }
}

static void
test_later_version (void)
{
  g_autofree char *text = NULL;
  g_auto (Sitting) self;

  write_progress ("[Rowan Progress]\nVersion=2\n", -1);
  sit_down (&self);
  play (&self, "a1 b1 a2 b2 a3");
  assert_tally (&self, "100 000");
  g_assert_cmpint (self.n_failures, ==, 1);

  text = read_file ("progress.ini");
  g_assert_cmpstr (text, ==, "[Rowan Progress]\nVersion=2\n");

  /* What could not be saved goes in with the next deed. */
  write_progress ("[Rowan Progress]\nVersion=1\n[tictactoe level 3]\nWins=5\n", -1);
  rowan_progress_mark_solved (self.progress, rowan_puzzles_get (ROWAN_GAME_GOMOKU, 0));
  assert_tally (&self, "600 000");
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/progress/results", test_results);
  g_test_add_func ("/progress/counts-once", test_counts_once);
  g_test_add_func ("/progress/help", test_help);
  g_test_add_func ("/progress/other-games", test_other_games);
  g_test_add_func ("/progress/version-1", test_version_1);
  g_test_add_func ("/progress/version-1-games", test_version_1_games);
  g_test_add_func ("/progress/letter-case", test_letter_case);
  g_test_add_func ("/progress/results-over-time", test_results_over_time);
  g_test_add_func ("/progress/damage", test_damage);
  g_test_add_func ("/progress/later-version", test_later_version);
  return g_test_run ();
}
