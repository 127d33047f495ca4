/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Computes the opening book. It holds every position up to a number of stones, and beyond that the
 * positions of perfect play that are slow to search, each with the position after a best move.
 *
 * Every search is noted in a journal, so an interrupted run carries on where it stopped. */

#include "engine/solver/rowan-columns.h"
#include "tools/rowan-tool.h"

#include <errno.h>
#include <stdio.h>

#define COLD_TABLE_BYTES ((gsize) 32 << 20)

static char *journal_path;
static char *output_path;
static int table_mb = 4096;
static int full_stones = 8;
static int walk_stones = 10;
static int slow_nodes = 1500000;
static int suspect_nodes = 500000;

/* One line of the journal. */
typedef struct
{
  guint64 code;
  int score;
  guint32 best;  /* the columns that the player may choose; 0 if only the score was sought */
  guint64 nodes; /* what it took to find them, from an empty table */
} Finding;

typedef struct
{
  RowanTeam team;
  FILE *journal;
  GHashTable *findings; /* code to Finding */
  GHashTable *scores;   /* code to score: the book so far */
  GHashTable *walked;   /* codes */
  RowanBook full_book;  /* all positions up to full_stones */
} Maker;

static int
count_stones (const RowanBitboard *board)
{
  return ROWAN_STANDARD_CELLS - board->n_empty;
}

static const Finding *
remember (Maker *self, Finding finding)
{
  Finding *copy = g_memdup2 (&finding, sizeof finding);

  g_hash_table_insert (self->findings, GSIZE_TO_POINTER (finding.code), copy);
  return copy;
}

static const Finding *
note (Maker *self, Finding finding)
{
  fprintf (self->journal, "%" G_GINT64_MODIFIER "x %d %x %" G_GUINT64_FORMAT "\n", finding.code,
           finding.score, finding.best, finding.nodes);
  if (fflush (self->journal) != 0)
    rowan_tool_fail ("%s: %s", journal_path, g_strerror (errno));
  return remember (self, finding);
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
add_to_book (Maker *self, const RowanBitboard *board, int score)
{
  g_hash_table_insert (self->scores,
                       GSIZE_TO_POINTER (rowan_book_encode (&self->team.shape, board)),
                       GINT_TO_POINTER (score));
}

static GBytes *
serialize_book (const Maker *self)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (RowanBookEntry));
  GHashTableIter iter;
  gpointer code;
  gpointer score;

  g_hash_table_iter_init (&iter, self->scores);
  while (g_hash_table_iter_next (&iter, &code, &score))
    {
      RowanBookEntry entry = { GPOINTER_TO_SIZE (code), GPOINTER_TO_INT (score) };

      g_array_append_val (entries, entry);
    }
  return rowan_book_serialize (entries);
}

static int
search_score (Maker *self, guint64 code, RowanInquiry *inquiry)
{
  const Finding *finding = g_hash_table_lookup (self->findings, GSIZE_TO_POINTER (code));

  if (finding != NULL)
    return finding->score;
  rowan_team_start (&self->team, NULL);
  rowan_inquiry_settle (inquiry, &self->team, ROWAN_NO_LAST_NODE);
  return note (self, (Finding){ code, inquiry->score.lower })->score;
}

/* Books @board and all that follows it up to full_stones, and returns its score. Depth first from
 * the centre, so that each search finds its neighbours' work in the table. */
static int
book_everything (Maker *self, const RowanBitboard *board)
{
  const RowanShape *shape = &self->team.shape;
  guint64 code = rowan_book_encode (shape, board);
  RowanBits wins = rowan_bitboard_find_wins (board, shape);
  RowanInquiry inquiry;
  gpointer booked;
  int score;

  if (g_hash_table_lookup_extended (self->scores, GSIZE_TO_POINTER (code), NULL, &booked))
    return GPOINTER_TO_INT (booked);

  rowan_inquiry_init (&inquiry, shape, NULL, board);
  score = inquiry.score.lower;
  for (int rank = 0; rank < shape->columns && count_stones (board) < full_stones; rank++)
    {
      RowanBits move =
          rowan_bitboard_find_landing (board, shape, rowan_shape_get_central_column (shape, rank));
      RowanBitboard child = rowan_bitboard_play (board, move);
      int child_score = (move & ~wins) != 0 ? -book_everything (self, &child) : score;

      score = MAX (score, child_score);
    }

  /* What is plain at a glance needs no entry. */
  if (rowan_inquiry_is_settled (&inquiry))
    return score;
  if (count_stones (board) == full_stones)
    score = search_score (self, code, &inquiry);
  add_to_book (self, board, score);
  return score;
}

/* Does what a freshly started player would do in the position with @code. */
static const Finding *
find_best (Maker *self, guint64 code)
{
  const Finding *known = g_hash_table_lookup (self->findings, GSIZE_TO_POINTER (code));
  RowanBitboard board = rowan_book_decode (code);
  Finding finding = { code };
  RowanInquiry inquiry;

  if (known != NULL && known->best != 0)
    return known;
  if (count_stones (&board) >= full_stones)
    rowan_team_forget (&self->team);
  rowan_team_start (&self->team, NULL);
  rowan_inquiry_init (&inquiry, &self->team.shape, &self->full_book, &board);
  rowan_columns_find_best (&self->team, &self->full_book, &inquiry, TRUE, &finding.best);
  finding.score = inquiry.score.lower;
  finding.nodes = self->team.own_nodes;
  return note (self, finding);
}

static void book_slow_positions (Maker *self, const RowanBitboard *reached);

static void
walk_replies (Maker *self, const RowanBitboard *board)
{
  const RowanShape *shape = &self->team.shape;

  for (int column = 0; column < shape->columns; column++)
    {
      RowanBits reply =
          rowan_bitboard_find_safe_moves (board, shape) & rowan_shape_get_column (shape, column);
      RowanBitboard child = rowan_bitboard_play (board, reply);

      if (reply != 0)
        book_slow_positions (self, &child);
    }
}

/* Follows perfect play by the side to move against every reply: everywhere up to walk_stones, and
 * further where the search has just been laborious. */
static void
book_slow_positions (Maker *self, const RowanBitboard *reached)
{
  const RowanShape *shape = &self->team.shape;
  guint64 code = rowan_book_encode (shape, reached);
  RowanBitboard board = rowan_book_decode (code);
  int next_stones = count_stones (&board) + 2;
  Finding finding;
  gboolean slow;

  if (rowan_bitboard_find_safe_moves (&board, shape) == 0 ||
      !g_hash_table_add (self->walked, GSIZE_TO_POINTER (code)))
    return;

  finding = *find_best (self, code);
  slow = finding.nodes > (guint64) slow_nodes;
  if (slow)
    add_to_book (self, &board, finding.score);

  for (int column = 0; column < shape->columns; column++)
    {
      RowanBitboard child =
          rowan_bitboard_play (&board, rowan_bitboard_find_landing (&board, shape, column));

      if (!(finding.best & (1U << column)))
        continue;
      if (slow)
        add_to_book (self, &child, -finding.score);
      if (next_stones <= walk_stones ||
          (next_stones < ROWAN_BOOK_MAX_STONES && finding.nodes > (guint64) suspect_nodes))
        walk_replies (self, &child);
    }
}

static void
write_book (GBytes *book)
{
  rowan_tool_write_file (output_path, g_bytes_get_data (book, NULL), g_bytes_get_size (book));
}

static void
make_book (Maker *self)
{
  g_autoptr (GBytes) full_book = NULL;
  g_autoptr (GBytes) book = NULL;
  RowanBitboard empty;

  rowan_team_init (&self->team, ROWAN_STANDARD_COLUMNS, ROWAN_STANDARD_ROWS,
                   (gsize) table_mb << 20);
  empty = rowan_bitboard_new_empty (&self->team.shape);
  book_everything (self, &empty);
  rowan_team_clear (&self->team);
  full_book = serialize_book (self);
  write_book (full_book);
  g_print ("%u positions up to %d stones\n", g_hash_table_size (self->scores), full_stones);

  rowan_book_init (&self->full_book, g_bytes_get_data (full_book, NULL),
                   g_bytes_get_size (full_book));
  rowan_team_init (&self->team, ROWAN_STANDARD_COLUMNS, ROWAN_STANDARD_ROWS, COLD_TABLE_BYTES);
  book_slow_positions (self, &empty);
  walk_replies (self, &empty);
  rowan_team_clear (&self->team);
  book = serialize_book (self);
  write_book (book);
  g_print ("%u positions in all, after trying %u\n", g_hash_table_size (self->scores),
           g_hash_table_size (self->walked));
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "journal", 0, 0, G_OPTION_ARG_FILENAME, &journal_path, "Where to note each search", "FILE" },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output_path, "Where to write the book", "FILE" },
    { "hash-mb", 0, 0, G_OPTION_ARG_INT, &table_mb, "Size of the table", "M" },
    { "full-stones", 0, 0, G_OPTION_ARG_INT, &full_stones, "Book everything up to here", "N" },
    { "walk-stones", 0, 0, G_OPTION_ARG_INT, &walk_stones, "Try all perfect play up to here", "N" },
    { "slow-nodes", 0, 0, G_OPTION_ARG_INT, &slow_nodes, "Book what takes more nodes", "N" },
    { "suspect-nodes", 0, 0, G_OPTION_ARG_INT, &suspect_nodes, "Go on where it takes more", "N" },
    { NULL },
  };
  Maker maker = { 0 };

  rowan_tool_parse_options (&argc, &argv, NULL, entries);
  if (journal_path == NULL || output_path == NULL)
    rowan_tool_fail ("Give --journal and --output");
  if (table_mb < 1 || MIN (full_stones, walk_stones) < 0 ||
      MAX (full_stones, walk_stones) >= ROWAN_BOOK_MAX_STONES)
    rowan_tool_fail ("The table needs 1 MiB, and stones go from 0 to %d",
                     ROWAN_BOOK_MAX_STONES - 1);

  maker.findings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  maker.scores = g_hash_table_new (NULL, NULL);
  maker.walked = g_hash_table_new (NULL, NULL);
  open_journal (&maker);
  make_book (&maker);

  g_hash_table_unref (maker.walked);
  g_hash_table_unref (maker.scores);
  g_hash_table_unref (maker.findings);
  return fclose (maker.journal) != 0;
}
