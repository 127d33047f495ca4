/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver against scores that others have published: a sample, or with "-m slow" all of them. */

#include "engine/connect4/solver-test.h"

typedef struct
{
  const char *name;
  guint n_sampled;
} ScoredSet;

static const ScoredSet scored_sets[] = {
  { "end-easy", 500 },   { "middle-easy", 500 }, { "middle-medium", 60 },
  { "begin-easy", 100 }, { "begin-medium", 8 },  { "begin-hard", 1 },
};

static int
get_field (const char *line, guint index)
{
  g_auto (GStrv) fields = g_strsplit (line, " ", -1);

  g_assert_cmpuint (g_strv_length (fields), >, index);
  return (int) g_ascii_strtoll (fields[index], NULL, 10);
}

static void
test_scored_set (gconstpointer data)
{
  const ScoredSet *set = data;
  g_autofree char *name = g_strdup_printf ("connect4/%s.txt", set->name);
  g_auto (GStrv) lines = rowan_test_data_lines (name);
  g_autoptr (RowanSolver) solver = solver_test_new_solver (g_test_slow () ? 1024 : 16);

  if (lines == NULL)
    return;
  g_assert_cmpuint (g_strv_length (lines), >=, set->n_sampled);
  for (guint i = 0; lines[i] != NULL && (g_test_slow () || i < set->n_sampled); i++)
    {
      RowanPosition position = solver_test_position (lines[i]);

      g_assert_cmpint (solver_test_solve (solver, &position), ==, get_field (lines[i], 1));
    }
}

/* From the book, or with "-m slow" by search. */
static void
test_first_moves (void)
{
  g_auto (GStrv) lines = rowan_test_data_lines ("connect4/first-moves.txt");
  g_autoptr (RowanSolver) solver = solver_test_new_solver (1024);
  RowanPosition empty = solver_test_position ("");
  RowanSolverColumns columns;

  if (lines == NULL)
    return;
  solver->use_book = !g_test_slow ();
  g_assert_true (rowan_solver_score_columns (solver, &empty, NULL, &columns));
  g_assert_cmpuint (g_strv_length (lines), ==, 7);
  for (int i = 0; lines[i] != NULL; i++)
    g_assert_cmpint (columns.scores[get_field (lines[i], 0) - 1].lower, ==,
                     get_field (lines[i], 1));
}

static void
test_sizes (void)
{
  g_auto (GStrv) lines = rowan_test_data_lines ("connect4/values-by-size.txt");
  g_autoptr (RowanSolver) solver = solver_test_new_solver (g_test_slow () ? 1024 : 16);
  int n_solved = 0;

  if (lines == NULL)
    return;
  for (int i = 0; lines[i] != NULL; i++)
    {
      RowanPosition empty =
          solver_test_empty_board (get_field (lines[i], 0), get_field (lines[i], 1));

      if (rowan_rules_count_cells (&empty.rules) > (g_test_slow () ? 40 : 30))
        continue;
      g_assert_cmpint (solver_test_solve (solver, &empty), ==, get_field (lines[i], 4));
      n_solved++;
    }
  g_assert_cmpint (n_solved, >=, 10);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (scored_sets); i++)
    {
      g_autofree char *path = g_strconcat ("/solver/published/", scored_sets[i].name, NULL);

      g_test_add_data_func (path, &scored_sets[i], test_scored_set);
    }
  g_test_add_func ("/solver/published/first-moves", test_first_moves);
  g_test_add_func ("/solver/published/sizes", test_sizes);
  return g_test_run ();
}
