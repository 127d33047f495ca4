/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/connect4/solver-test.h"
#include "engine/exact/connect4/rowan-columns.h"

#include <string.h>

/* The book holds every position with this many stones or fewer. */
#define FULL_STONES 8

/* Positions with fewer take too long to solve again in a quick test. */
#define QUICK_STONES 8
#define SLOW_STONES 5

static int
count_stones (const RowanBitboard *board)
{
  return ROWAN_STANDARD_CELLS - board->n_empty;
}

/* Each entry follows from those after it, and none of them needs a search. */
static void
test_complete_and_consistent (void)
{
  const RowanBook *book = rowan_book_get_default ();
  RowanLimits limits = { .max_nodes = 1 };
  RowanSolverThreads threads;

  rowan_solver_threads_init (&threads, ROWAN_STANDARD_COLUMNS, ROWAN_STANDARD_ROWS, 0);
  g_assert_cmpuint (book->n_entries, >, 0);
  g_assert_cmpuint (rowan_book_get_entry (book, 0).code, ==, 0);
  for (gsize i = 0; i < book->n_entries; i++)
    {
      RowanBookEntry entry = rowan_book_get_entry (book, i);
      RowanBitboard board = rowan_book_decode (entry.code);
      RowanSolverColumns columns;
      int best = G_MININT;

      g_assert_cmpuint (rowan_book_encode (&threads.shape, &board), ==, entry.code);
      if (count_stones (&board) >= FULL_STONES)
        continue;
      rowan_solver_threads_start (&threads, &limits);
      g_assert_true (rowan_columns_score (&threads, book, &board, &columns));
      g_assert_cmpuint (threads.n_nodes, ==, 0);
      for (int column = 0; column < ROWAN_STANDARD_COLUMNS; column++)
        if (columns.playable[column])
          best = MAX (best, columns.scores[column].lower);
      g_assert_cmpint (entry.score, ==, best);
    }
  rowan_solver_threads_clear (&threads);
}

static void
test_sample_solved_again (void)
{
  const RowanBook *book = rowan_book_get_default ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  RowanSolverThreads threads;

  rowan_solver_threads_init (&threads, ROWAN_STANDARD_COLUMNS, ROWAN_STANDARD_ROWS,
                             (gsize) 64 << 20);
  for (int n_left = g_test_slow () ? 400 : 6; n_left > 0;)
    {
      RowanBookEntry entry =
          rowan_book_get_entry (book, g_rand_int_range (rand, 0, (gint32) book->n_entries));
      RowanBitboard board = rowan_book_decode (entry.code);
      RowanScoreSearch search;

      if (count_stones (&board) < (g_test_slow () ? SLOW_STONES : QUICK_STONES))
        continue;
      rowan_score_search_init (&search, &threads.shape, NULL, &board);
      g_assert_true (rowan_score_search_settle (&search, &threads, ROWAN_NO_LAST_NODE));
      g_assert_cmpint (search.score.lower, ==, entry.score);
      n_left--;
    }
  rowan_solver_threads_clear (&threads);
}

static void
test_used_only_where_it_applies (void)
{
  g_autoptr (RowanSolver) solver = rowan_solver_new ();
  RowanPosition standard = solver_test_position ("");
  RowanPosition upright = solver_test_empty_board (6, 7);
  RowanLimits limits = { .max_nodes = 1000 };
  RowanSolverChoice choice;

  g_assert_true (rowan_solver_choose (solver, &standard, &limits, NULL, &choice));
  g_assert_cmpint (choice.column, ==, 3);
  g_assert_cmpint (choice.score.lower, ==, 1);
  g_assert_false (rowan_solver_choose (solver, &upright, &limits, NULL, &choice));
  solver->use_book = FALSE;
  g_assert_false (rowan_solver_choose (solver, &standard, &limits, NULL, &choice));
}

/* At the book's edge the score is known, but the move needs a search. */
static void
test_score_without_move (void)
{
  const RowanBook *book = rowan_book_get_default ();
  RowanSolverThreads threads;
  int n_searched = 0;

  rowan_solver_threads_init (&threads, ROWAN_STANDARD_COLUMNS, ROWAN_STANDARD_ROWS,
                             (gsize) 16 << 20);
  for (gsize i = book->n_entries - 1; n_searched < 3; i--)
    {
      RowanBookEntry entry = rowan_book_get_entry (book, i);
      RowanBitboard board = rowan_book_decode (entry.code);
      RowanScoreSearch search;
      guint32 best;

      rowan_solver_threads_start (&threads, NULL);
      rowan_score_search_init (&search, &threads.shape, book, &board);
      g_assert_true (rowan_columns_find_best (&threads, book, &search, FALSE, &best));
      g_assert_cmpint (search.score.lower, ==, entry.score);
      g_assert_cmpint (search.score.upper, ==, entry.score);
      if (threads.n_nodes == 0)
        continue;

      board = rowan_bitboard_play (
          &board, rowan_bitboard_find_landing (&board, &threads.shape, g_bit_nth_lsf (best, -1)));
      rowan_score_search_init (&search, &threads.shape, NULL, &board);
      g_assert_true (
          rowan_score_search_test (&search, &threads, 1 - entry.score, ROWAN_NO_LAST_NODE));
      g_assert_cmpint (-search.score.upper, ==, entry.score);
      n_searched++;
    }
  rowan_solver_threads_clear (&threads);
}

static void
test_damage_is_noticed (void)
{
  static const RowanBookEntry written[] = { { 0x3ffffffff, -21 }, { 0, 1 }, { 0x18, 21 } };
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (RowanBookEntry));
  g_autofree guint8 *data = NULL;
  RowanBook book;
  gsize size;

  g_array_append_vals (entries, written, G_N_ELEMENTS (written));
  data = g_bytes_unref_to_data (rowan_book_serialize (entries), &size);
  g_assert_true (rowan_book_init (&book, data, size));
  g_assert_cmpuint (book.n_entries, ==, 3);
  g_assert_cmpint (rowan_book_get_entry (&book, 1).score, ==, 21);
  g_assert_cmpint (rowan_book_get_entry (&book, 2).score, ==, -21);
  g_assert_cmphex (rowan_book_get_entry (&book, 2).code, ==, written[0].code);

  for (gsize i = 0; i < size; i++)
    {
      g_assert_false (rowan_book_init (&book, data, i));
      data[i] ^= 1U << (i % 8);
      g_assert_false (rowan_book_init (&book, data, size));
      g_assert_cmpuint (book.n_entries, ==, 0);
      data[i] ^= 1U << (i % 8);
    }
}

/* Runs the generator on @journal for a book of one stone. Returns the book, or NULL and @message.
 */
static GBytes *
make_book (const char *journal, char **message)
{
  const char *folder = g_get_user_cache_dir ();
  const char *argv[] = { g_getenv ("ROWAN_MAKE_BOOK"),
                         "--journal=journal",
                         "--output=book",
                         "--full-stones=1",
                         "--play-stones=0",
                         "--trial-stones=0",
                         "--hash-mb=1",
                         NULL };
  g_autofree char *journal_path = g_build_filename (folder, "journal", NULL);
  g_autofree char *book_path = g_build_filename (folder, "book", NULL);
  char *contents;
  gsize size;
  int status;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (journal_path, journal, -1, NULL));
  g_assert_true (g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                               NULL, message, &status, NULL));
  if (status != 0)
    return NULL;
  g_assert_true (g_file_get_contents (book_path, &contents, &size, NULL));
  return g_bytes_new_take (contents, size);
}

/* The journal's scores are made up, so they can only have come from it. */
static void
test_generator_resumes (void)
{
  g_autofree char *silence = NULL;
  g_autofree char *complaint = NULL;
  g_autoptr (GBytes) bytes = NULL;
  RowanBook book;

  if (g_getenv ("ROWAN_MAKE_BOOK") == NULL)
    {
      g_test_skip ("ROWAN_MAKE_BOOK does not name the generator");
      return;
    }

  g_assert_null (make_book ("1 5 0 0\n2 -7", &complaint));
  g_assert_nonnull (strstr (complaint, "line 2 is damaged"));

  bytes = make_book ("1 5 0 0\n2 -7 0 0\n4 0 0 0\n8 3 0 0\n"
                     "1 5 8 0\n2 -7 8 0\n4 0 8 0\n8 3 8 0\n",
                     &silence);
  g_assert_cmpstr (silence, ==, "");
  g_assert_true (rowan_book_init (&book, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
  g_assert_cmpuint (book.n_entries, ==, 5);
  g_assert_cmpint (rowan_book_get_entry (&book, 0).score, ==, 7);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/solver/book/damage-is-noticed", test_damage_is_noticed);
  g_test_add_func ("/solver/book/generator-resumes", test_generator_resumes);
  g_test_add_func ("/solver/book/complete-and-consistent", test_complete_and_consistent);
  g_test_add_func ("/solver/book/sample-solved-again", test_sample_solved_again);
  g_test_add_func ("/solver/book/used-only-where-it-applies", test_used_only_where_it_applies);
  g_test_add_func ("/solver/book/score-without-move", test_score_without_move);
  return g_test_run ();
}
