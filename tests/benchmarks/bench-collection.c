/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds a collection of seeded Renju games to an empty library, and explores it, with the program
 * that is given: bench-collection ROWAN-CLI [GAMES]. With "-" for the program it prints the games.
 */

#include "core/rules/rowan-position.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#define N_STONES 40
#define N_PLAYERS 5000
#define N_SAMPLES 3
#define N_REPEATS 5

/* Beside an earlier stone, and early in the game mostly one of a few cells, as in real openings. */
static RowanMove
choose_move (GRand *rand, const RowanPosition *position, const RowanCell *cells)
{
  for (int tries = 0;; tries++)
    {
      int reach = position->n_stones < 8 && tries < 20 ? 1 : 2;
      RowanCell near = cells[g_rand_int_range (rand, 0, position->n_stones)];
      int across = g_rand_int_range (rand, -reach, reach + 1);
      int up = g_rand_int_range (rand, -reach, reach + 1);
      RowanMove move = rowan_stone_at (rowan_cell (near.column + across, near.row + up));
      RowanPosition after = *position;

      if (rowan_position_holds (position, move.cell, ROWAN_SIDE_NONE) &&
          rowan_position_play (&after, move, NULL) && after.outcome == ROWAN_OUTCOME_UNFINISHED)
        return move;
    }
}

static void
write_games (FILE *file, int n_games, RowanCell samples[N_SAMPLES][N_STONES])
{
  static const char *const results[] = { "B+R", "W+R", "B+R", "W+R", "B+T", "0" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_RENJU);

  for (int game = 0; game < n_games; game++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      RowanCell *cells = samples[game % N_SAMPLES];
      int black = g_rand_int_range (rand, 0, N_PLAYERS);
      RowanPosition position;

      rowan_position_init (&position, &rules);
      g_string_printf (text, "(;FF[4]GM[4]SZ[15]RU[Renju]PB[Player %d]PW[Player %d]", black,
                       (black + 1 + game % 99) % N_PLAYERS);
      g_string_append_printf (text, "EV[Tournament %d]RO[%d]DT[%d-05-01]RE[%s]", game / 100,
                              game % 9 + 1, 1980 + game % 45,
                              results[g_rand_int (rand) % G_N_ELEMENTS (results)]);
      for (int i = 0; i < N_STONES; i++)
        {
          cells[i] = i == 0 ? rowan_cell (7, 7) : choose_move (rand, &position, cells).cell;
          rowan_position_apply (&position, rowan_stone_at (cells[i]));
          g_string_append_printf (text, ";%c[%c%c]", "BW"[i % 2], 'a' + cells[i].column,
                                  'o' - cells[i].row);
        }

      (void) fprintf (file, "%s)\n", text->str);
    }
}

/* Returns the milliseconds that the whole process took. */
static double
run (const char *const *argv, char **output)
{
  gint64 start_us = g_get_monotonic_time ();
  int status = 0;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, output,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return (double) (g_get_monotonic_time () - start_us) / 1e3;
}

static void
explore (const char *program, RowanCell samples[N_SAMPLES][N_STONES], int n_stones)
{
  double total_ms = 0;
  double most_ms = 0;
  long most_games = 0;

  for (int i = 0; i < N_SAMPLES * N_REPEATS; i++)
    {
      g_autoptr (GString) moves = g_string_new (NULL);
      g_autofree char *output = NULL;
      long n_games;
      double ms;

      for (int j = 0; j < n_stones; j++)
        g_string_append_printf (moves, "%s ", rowan_cell_name (samples[i % N_SAMPLES][j]).text);

      ms = run ((const char *[]){ program, "explore", "--rules", "renju", "--moves", moves->str,
                                  "--list", "20", NULL },
                &output);
      n_games = strtol (output, NULL, 10);
      g_assert_cmpint (n_games, >, 0);
      total_ms += ms;
      most_ms = MAX (most_ms, ms);
      most_games = MAX (most_games, n_games);
    }

  g_print ("explore, %2d stones, up to %6ld games: mean %.1f ms, longest %.1f ms\n", n_stones,
           most_games, total_ms / (N_SAMPLES * N_REPEATS), most_ms);
}

int
main (int argc, char **argv)
{
  static const int depths[] = { 0, 1, 3, 6, 30, N_STONES };
  int n_games = argc > 2 ? (int) strtol (argv[2], NULL, 10) : 15000;
  RowanCell samples[N_SAMPLES][N_STONES];
  g_autofree char *home = NULL;
  g_autofree char *path = NULL;
  g_autofree char *output = NULL;
  struct rusage usage;
  FILE *file;
  double ms;

  g_assert_true (argc > 1 && n_games >= N_SAMPLES);
  if (g_str_equal (argv[1], "-"))
    {
      write_games (stdout, n_games, samples);
      return 0;
    }

  home = g_dir_make_tmp ("rowan-collection-XXXXXX", NULL);
  path = g_build_filename (home, "games.sgf", NULL);
  file = g_fopen (path, "w");
  g_assert_nonnull (file);
  write_games (file, n_games, samples);
  g_assert_no_errno (fclose (file));

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_CACHE_HOME", home, TRUE);
  g_setenv ("XDG_STATE_HOME", home, TRUE);
  ms = run ((const char *[]){ argv[1], "games", "--add", path, NULL }, &output);
  getrusage (RUSAGE_CHILDREN, &usage);
  g_print ("%s%.1f s, %ld MiB of memory\n", output, ms / 1e3, usage.ru_maxrss / 1024);

  for (gsize i = 0; i < G_N_ELEMENTS (depths); i++)
    explore (argv[1], samples, depths[i]);

  run ((const char *[]){ "du", "-am", home, NULL }, NULL);
  run ((const char *[]){ "rm", "-r", home, NULL }, NULL);
  return 0;
}
