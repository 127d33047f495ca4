/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The largest files that people have: how long they take to open, list and save, and how much
 * memory that needs. Each is measured in a process of its own. Given a folder it only writes the
 * files there, and given a file it measures that. */

#include "formats/rowan-collection.h"
#include "formats/rowan-formats.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>

#define LIBRARY_MOVES 2200000
#define MOVES_PER_COMMENT 20
#define LONGEST_LINE 40
#define DATABASE_GAMES 150000
#define DATABASE_PLAYERS 5000
#define GAME_MOVES 40
#define SIZE 15
#define RUNS 3

/* Near the last stone, as in real games, where the test for Renju's fouls has most to do. */
static RowanCell
play_near (GRand *rand, RowanPosition *position, const gboolean *is_used)
{
  for (int reach = 2;; reach++)
    {
      RowanCell last =
          position->n_stones > 0 ? position->last_stone : rowan_cell (SIZE / 2, SIZE / 2);
      RowanCell cell = rowan_cell (last.column + g_rand_int_range (rand, -reach, reach + 1),
                                   last.row + g_rand_int_range (rand, -reach, reach + 1));

      if (rowan_position_holds (position, cell, ROWAN_SIDE_NONE) &&
          (is_used == NULL || !is_used[cell.row * SIZE + cell.column]))
        {
          rowan_position_apply (position, rowan_stone_at (cell));
          return cell;
        }
    }
}

/* Writes about @n_moves after @position as Renlib's nodes, each with a label. */
static void
grow_library (
    GRand *rand, const RowanPosition *position, int n_moves, GString *data, int *n_written)
{
  int n_children = g_rand_int_range (rand, 1, 5);
  gboolean is_used[SIZE * SIZE] = { FALSE };
  int goal = *n_written + n_moves;

  for (gboolean is_last = FALSE; !is_last; n_children--)
    {
      RowanPosition next = *position;
      RowanCell cell = play_near (rand, &next, is_used);
      int share = (goal - ++*n_written) / n_children;
      gboolean is_leaf =
          share <= 0 || next.outcome != ROWAN_OUTCOME_UNFINISHED || next.n_stones == LONGEST_LINE;
      gboolean has_comment = *n_written % MOVES_PER_COMMENT == 0;
      const char node[] = { (char) ((SIZE - 1 - cell.row) * 16 + cell.column + 1), 0, 0, 1 };

      is_last = n_children == 1 || *n_written >= goal;
      is_used[cell.row * SIZE + cell.column] = TRUE;
      g_string_append_len (data, node, sizeof node);
      data->str[data->len - 3] =
          (char) (0x01 | (has_comment ? 0x08 : 0) | (is_leaf ? 0x40 : 0) | (is_last ? 0 : 0x80));
      if (has_comment)
        g_string_append_len (data, "Black wins by fours", sizeof "Black wins by fours");
      g_string_append_len (data, "a", sizeof "a");
      if (!is_leaf)
        grow_library (rand, &next, share, data, n_written);
    }
}

static GBytes *
make_library (GRand *rand, const RowanPosition *start)
{
  GString *data = g_string_new ("\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff");
  int n_written = 0;

  grow_library (rand, start, LIBRARY_MOVES, data, &n_written);
  return g_string_free_to_bytes (data);
}

static GBytes *
make_database (GRand *rand, const RowanPosition *start)
{
  GString *text = g_string_new ("<database>\n<rules><rule id=\"1\" name=\"RIF\"/></rules>\n"
                                "<tournaments><tournament id=\"1\" name=\"Open\" "
                                "start=\"2020-01-02\"/></tournaments>\n<players>\n");

  for (int i = 0; i < DATABASE_PLAYERS; i++)
    g_string_append_printf (text, "<player id=\"%d\" name=\"Player\" surname=\"Nº %d\"/>\n", i, i);
  g_string_append (text, "</players>\n<games>\n");

  for (int i = 0; i < DATABASE_GAMES; i++)
    {
      RowanPosition position = *start;

      g_string_append_printf (text,
                              "<game id=\"%d\" publisher=\"1\" tournament=\"1\" round=\"1\" "
                              "rule=\"1\" black=\"%d\" white=\"%d\" "
                              "bresult=\"1\" opening=\"1\" alt=\"\" swap=\"-\">\n<move>",
                              i, i % DATABASE_PLAYERS,
                              g_rand_int_range (rand, 0, DATABASE_PLAYERS));
      while (position.n_stones < GAME_MOVES && position.outcome == ROWAN_OUTCOME_UNFINISHED)
        g_string_append_c (
            g_string_append (text, rowan_cell_name (play_near (rand, &position, NULL)).text), ' ');
      g_string_append (text, "</move>\n</game>\n");
    }

  return g_string_free_to_bytes (g_string_append (text, "</games>\n</database>\n"));
}

static void
write_file (const char *folder, const char *name, GBytes *bytes)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  g_bytes_unref (bytes);
}

static void
write_files (const char *folder)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_RENJU);
  g_autoptr (RowanSavedGame) game = NULL;
  g_autofree char *left_out = NULL;
  RowanPosition start;
  GBytes *library;

  rowan_position_init (&start, &rules);
  library = make_library (rand, &start);
  game = rowan_formats_read (library, NULL, &rules, NULL);
  write_file (folder, "library.lib", library);
  write_file (folder, "library.sgf", rowan_formats_write (game, ROWAN_FORMAT_SGF, &left_out, NULL));
  write_file (folder, "library.rowan",
              rowan_formats_write (game, ROWAN_FORMAT_KEYFILE, &left_out, NULL));
  write_file (folder, "database.rif", make_database (rand, &start));
}

static double
lap_s (gint64 *since_us)
{
  gint64 start_us = *since_us;

  *since_us = g_get_monotonic_time ();
  return (double) (*since_us - start_us) / G_TIME_SPAN_SECOND;
}

/* As the window does: read, list, open the first game; then change it, take a snapshot and save. */
static void
measure (const char *path)
{
  gint64 since_us = g_get_monotonic_time ();
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
  g_autoptr (RowanCollection) collection = rowan_collection_new (bytes, path, NULL);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  guint n_games = rowan_collection_count (collection);
  g_autoptr (RowanSavedGame) game = rowan_collection_read (collection, 0, NULL, NULL, NULL);
  g_autoptr (RowanSavedGame) snapshot = NULL;
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *left_out = NULL;
  double open_s;
  double snapshot_s;
  struct rusage usage;

  for (guint i = 0; n_games > 1 && i < n_games; i++)
    g_ptr_array_add (labels, rowan_collection_dup_label (collection, i));
  open_s = lap_s (&since_us);

  rowan_record_set_comment (game->record, game->cursor, "Changed");
  snapshot = rowan_saved_game_new (rowan_record_copy (game->record));
  snapshot_s = lap_s (&since_us);
  write_file (folder, "saved.rowan",
              rowan_formats_write (snapshot, ROWAN_FORMAT_KEYFILE, &left_out, NULL));

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%-14s %6.1f %7u %8u %7.2f %12.2f %7.2f %9ld\n", strrchr (path, '/') + 1,
           (double) g_bytes_get_size (bytes) / (1 << 20), n_games,
           rowan_record_count_moves (game->record), open_s, snapshot_s * 1e3, lap_s (&since_us),
           usage.ru_maxrss / 1024);
}

static void
run_self (const char *program, const char *argument)
{
  const char *command[] = { program, argument, NULL };
  int status = 0;

  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                               NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "library.lib", "library.sgf", "library.rowan",
                                       "database.rif", "saved.rowan" };
  g_autofree char *folder = NULL;

  if (argc > 1)
    {
      (g_file_test (argv[1], G_FILE_TEST_IS_DIR) ? write_files : measure) (argv[1]);
      return 0;
    }

  folder = g_dir_make_tmp (NULL, NULL);
  run_self (argv[0], folder);
  g_print ("file              MiB   games    moves  open s  snapshot ms  save s  peak MiB\n");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      for (int run = 0; run < RUNS && i + 1 < G_N_ELEMENTS (names); run++)
        run_self (argv[0], path);
      g_remove (path);
    }

  return g_rmdir (folder);
}
