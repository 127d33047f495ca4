/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Computes the opening book, the most valuable positions first:
 *
 * 1. every position up to --full-stones;
 * 2. the positions that perfect play meets, against any replies, up to --play-stones;
 * 3. later positions of perfect play that are slow to search from an empty table.
 *
 * The last two come with the position after a best move. Every search is noted in a journal, so an
 * interrupted run carries on where it stopped, and a run with higher limits extends the book. */

#include "engine/exact/connect4/rowan-columns.h"
#include "tools/rowan-tool.h"

#include <errno.h>
#include <stdio.h>

#define COLD_TABLE_BYTES (16 * ROWAN_MEGABYTE)

static char *journal_path;
static char *output_path;
static gboolean resumes;
static int table_mb = 4096;
static int full_stones = 8;
static int play_stones = 8;
static int trial_stones = 10;
static int slow_nodes = 1500000;
static int suspect_nodes = 600000;

/* One line of the journal: a score for the book, or the outcome of a trial. */
typedef struct
{
  guint64 code;
  int score;
  guint32 best;  /* the columns that the trial might have chosen; 0 for a score */
  guint64 nodes; /* what the search took */
} Finding;

typedef struct
{
  RowanSolverThreads warm;
  RowanSolverThreads cold;
  FILE *journal;
  GHashTable *scores;  /* code to score: the book so far */
  GHashTable *trials;  /* code to Finding */
  GHashTable *visited; /* codes, in this pass */
  gboolean follows_suspects;
  GBytes *written;
  RowanBook book; /* as last written */
} Maker;

static int
count_stones (const RowanBitboard *board)
{
  return ROWAN_STANDARD_CELLS - board->n_empty;
}

static void
remember (Maker *self, Finding finding)
{
  gpointer code = GSIZE_TO_POINTER (finding.code);
  RowanBitboard board = rowan_book_decode (finding.code);

  if (finding.best != 0)
    g_hash_table_insert (self->trials, code, g_memdup2 (&finding, sizeof finding));
  else
    {
      g_hash_table_insert (self->scores, code, GINT_TO_POINTER (finding.score));
      rowan_solver_table_seed (&self->warm.table, &self->warm.shape, &board, finding.score);
    }
}

static void
note (Maker *self, Finding finding)
{
  fprintf (self->journal, "%" G_GINT64_MODIFIER "x %d %x %" G_GUINT64_FORMAT "\n", finding.code,
           finding.score, finding.best, finding.nodes);
  if (fflush (self->journal) != 0)
    rowan_tool_fail ("%s: %s", journal_path, g_strerror (errno));
  remember (self, finding);
}

static gboolean
parse_finding (const char *line, Finding *finding)
{
  g_auto (GStrv) fields = g_strsplit (line, " ", -1);
  gint64 score;
  guint64 best;

  if (g_strv_length (fields) != 4 ||
      !g_ascii_string_to_unsigned (fields[0], 16, 0, G_MAXUINT64, &finding->code, NULL) ||
      !g_ascii_string_to_signed (fields[1], 10, -ROWAN_STANDARD_CELLS / 2, ROWAN_STANDARD_CELLS / 2,
                                 &score, NULL) ||
      !g_ascii_string_to_unsigned (fields[2], 16, 0, (1 << ROWAN_STANDARD_COLUMNS) - 1, &best,
                                   NULL) ||
      !g_ascii_string_to_unsigned (fields[3], 10, 0, G_MAXUINT64, &finding->nodes, NULL))
    return FALSE;
  finding->score = (int) score;
  finding->best = (guint32) best;
  return TRUE;
}

static void
open_journal (Maker *self)
{
  char line[128];

  self->journal = fopen (journal_path, "a+");
  if (self->journal == NULL)
    rowan_tool_fail ("%s: %s", journal_path, g_strerror (errno));
  for (int number = 1; fgets (line, sizeof line, self->journal) != NULL; number++)
    {
      Finding finding;

      if (!g_str_has_suffix (line, "\n") || !parse_finding (g_strchomp (line), &finding))
        rowan_tool_fail ("%s: line %d is damaged; delete it to go on", journal_path, number);
      remember (self, finding);
    }
}

static void
remember_book (Maker *self, const RowanBook *book)
{
  for (gsize i = 0; i < book->n_entries; i++)
    {
      RowanBookEntry entry = rowan_book_get_entry (book, i);

      remember (self, (Finding){ entry.code, entry.score });
    }
}

static void
add_to_book (Maker *self, const RowanBitboard *board, int score, guint64 nodes)
{
  guint64 code = rowan_book_encode (&self->warm.shape, board);

  if (!g_hash_table_contains (self->scores, GSIZE_TO_POINTER (code)))
    note (self, (Finding){ code, score, 0, nodes });
}

static void
write_book (Maker *self)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (RowanBookEntry));
  GHashTableIter iter;
  gpointer code;
  gpointer score;
  gconstpointer data;
  gsize size;

  g_hash_table_iter_init (&iter, self->scores);
  while (g_hash_table_iter_next (&iter, &code, &score))
    {
      RowanBookEntry entry = { GPOINTER_TO_SIZE (code), GPOINTER_TO_INT (score) };

      g_array_append_val (entries, entry);
    }
  g_clear_pointer (&self->written, g_bytes_unref);
  self->written = rowan_book_serialize (entries);
  data = g_bytes_get_data (self->written, &size);
  rowan_book_init (&self->book, data, size);
  rowan_tool_write_file (output_path, data, size);
  g_print ("Wrote %u positions\n", entries->len);
}

static gboolean
visit (Maker *self, guint64 code)
{
  return g_hash_table_add (self->visited, GSIZE_TO_POINTER (code));
}

/* Depth first from the centre, so that a search finds its children's scores and its neighbours'
 * work in the table. */
static void
book_everything (Maker *self, const RowanBitboard *board)
{
  const RowanLineShape *shape = &self->warm.shape;
  guint64 code = rowan_book_encode (shape, board);
  RowanBits wins = rowan_bitboard_find_wins (board, shape);
  RowanScoreSearch search;

  if (!visit (self, code))
    return;
  for (int rank = 0; rank < shape->columns && count_stones (board) < full_stones; rank++)
    {
      RowanBits move =
          rowan_bitboard_find_landing (board, shape, rowan_shape_get_central_column (shape, rank));
      RowanBitboard child = rowan_bitboard_play (board, move);

      if ((move & ~wins) != 0)
        book_everything (self, &child);
    }

  /* What is plain at a glance needs no entry. */
  rowan_score_search_init (&search, shape, NULL, board);
  if (rowan_score_search_is_settled (&search) ||
      g_hash_table_contains (self->scores, GSIZE_TO_POINTER (code)))
    return;
  rowan_solver_threads_start (&self->warm, NULL);
  rowan_score_search_settle (&search, &self->warm, ROWAN_NO_LAST_NODE);
  add_to_book (self, board, search.score.lower, self->warm.own_nodes);
}

static Finding
find_best (Maker *self, RowanSolverThreads *threads, guint64 code)
{
  RowanBitboard board = rowan_book_decode (code);
  Finding finding = { code };
  RowanScoreSearch search;

  rowan_solver_threads_start (threads, NULL);
  rowan_score_search_init (&search, &threads->shape, &self->book, &board);
  rowan_columns_find_best (threads, &self->book, &search, threads == &self->cold, &finding.best);
  finding.score = search.score.lower;
  finding.nodes = threads->own_nodes;
  return finding;
}

/* Does what a freshly started player would do in the position with @code. */
static Finding
run_trial (Maker *self, guint64 code)
{
  const Finding *known = g_hash_table_lookup (self->trials, GSIZE_TO_POINTER (code));
  Finding finding;

  if (known != NULL)
    return *known;
  rowan_solver_threads_forget (&self->cold);
  finding = find_best (self, &self->cold, code);
  note (self, finding);
  return finding;
}

static void book_perfect_play (Maker *self, const RowanBitboard *reached, int last_stones);

static void
book_after_replies (Maker *self, const RowanBitboard *board, int last_stones)
{
  const RowanLineShape *shape = &self->warm.shape;
  RowanBits safe = rowan_bitboard_find_safe_moves (board, shape);

  for (int column = 0; column < shape->columns; column++)
    {
      RowanBits reply = safe & rowan_shape_get_column (shape, column);
      RowanBitboard child = rowan_bitboard_play (board, reply);

      if (reply != 0)
        book_perfect_play (self, &child, last_stones);
    }
}

/* Follows perfect play by the side to move against every reply: everywhere up to @last_stones, and
 * in the last pass further, where a trial has just been laborious. */
static void
book_perfect_play (Maker *self, const RowanBitboard *reached, int last_stones)
{
  const RowanLineShape *shape = &self->warm.shape;
  guint64 code = rowan_book_encode (shape, reached);
  RowanBitboard board = rowan_book_decode (code);
  int n_stones = count_stones (&board);
  gboolean is_trial = n_stones > play_stones;
  gboolean booked;
  gboolean goes_on;
  Finding finding;

  if (rowan_bitboard_find_safe_moves (&board, shape) == 0 || !visit (self, code))
    return;

  finding = is_trial ? run_trial (self, code) : find_best (self, &self->warm, code);
  booked = !is_trial || finding.nodes > (guint64) slow_nodes;
  goes_on = n_stones + 2 <= last_stones ||
            (self->follows_suspects && is_trial && finding.nodes > (guint64) suspect_nodes &&
             n_stones + 2 < ROWAN_BOOK_MAX_STONES);
  if (booked)
    add_to_book (self, &board, finding.score, finding.nodes);

  for (int column = 0; column < shape->columns; column++)
    {
      RowanBitboard child =
          rowan_bitboard_play (&board, rowan_bitboard_find_landing (&board, shape, column));

      if (!(finding.best & (1U << column)))
        continue;
      if (booked)
        add_to_book (self, &child, -finding.score, 0);
      if (goes_on)
        book_after_replies (self, &child, last_stones);
    }
}

/* A new entry can show that another column ties, and so lead the player somewhere new. */
static void
book_both_sides (Maker *self, const RowanBitboard *empty, int last_stones)
{
  gsize n_before;

  do
    {
      n_before = self->book.n_entries;
      g_hash_table_remove_all (self->visited);
      book_perfect_play (self, empty, last_stones);
      book_after_replies (self, empty, last_stones);
      write_book (self);
    }
  while (self->book.n_entries != n_before);
}

static void
make_book (Maker *self)
{
  RowanBitboard empty = rowan_bitboard_new_empty (&self->warm.shape);

  book_everything (self, &empty);
  write_book (self);
  book_both_sides (self, &empty, play_stones);
  book_both_sides (self, &empty, trial_stones);
  self->follows_suspects = TRUE;
  book_both_sides (self, &empty, trial_stones);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "journal", 0, 0, G_OPTION_ARG_FILENAME, &journal_path, "Where to note each search", "FILE" },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output_path, "Where to write the book", "FILE" },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &resumes, "Start from the built-in book" },
    { "hash-mb", 0, 0, G_OPTION_ARG_INT, &table_mb, "Size of the table", "M" },
    { "full-stones", 0, 0, G_OPTION_ARG_INT, &full_stones, "Book everything up to here", "N" },
    { "play-stones", 0, 0, G_OPTION_ARG_INT, &play_stones, "Book perfect play up to here", "N" },
    { "trial-stones", 0, 0, G_OPTION_ARG_INT, &trial_stones, "Try perfect play up to here", "N" },
    { "slow-nodes", 0, 0, G_OPTION_ARG_INT, &slow_nodes, "Book what takes more nodes", "N" },
    { "suspect-nodes", 0, 0, G_OPTION_ARG_INT, &suspect_nodes, "Go on where it takes more", "N" },
    { NULL },
  };
  Maker maker = { 0 };

  rowan_tool_parse_options (&argc, &argv, NULL, entries);
  if (journal_path == NULL || output_path == NULL)
    rowan_tool_fail ("Give --journal and --output");
  if (table_mb < 1 || MAX (full_stones, MAX (play_stones, trial_stones)) >= ROWAN_BOOK_MAX_STONES)
    rowan_tool_fail ("The table needs 1 MiB, and stones go up to %d", ROWAN_BOOK_MAX_STONES - 1);

  rowan_solver_threads_init (&maker.warm, ROWAN_STANDARD_COLUMNS, ROWAN_STANDARD_ROWS,
                             table_mb * ROWAN_MEGABYTE);
  rowan_solver_threads_init (&maker.cold, ROWAN_STANDARD_COLUMNS, ROWAN_STANDARD_ROWS,
                             COLD_TABLE_BYTES);
  maker.scores = g_hash_table_new (NULL, NULL);
  maker.trials = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  maker.visited = g_hash_table_new (NULL, NULL);
  if (resumes)
    remember_book (&maker, rowan_book_get_default ());
  open_journal (&maker);
  make_book (&maker);

  g_bytes_unref (maker.written);
  g_hash_table_unref (maker.visited);
  g_hash_table_unref (maker.trials);
  g_hash_table_unref (maker.scores);
  rowan_solver_threads_clear (&maker.cold);
  rowan_solver_threads_clear (&maker.warm);
  return fclose (maker.journal) != 0;
}
