/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits a variant's weights to the games of rowan-self-play, and prints them as a C file. The values
 * of positions learn from the estimates that followed them, and the promise of cells from the
 * stones that were chosen. */

#include "engine/rowan-value.h"
#include "engine/rowan-variant.h"
#include "tools/rowan-fit.h"

#include <stdio.h>
#include <stdlib.h>

/* How much of a position's target comes from the turns after it, not from its own estimate. */
#define HINDSIGHT 0.7

#define PROMISE_PER_LOG_ODDS 100

/* The promise of blocking a threat, and of winning: the search handles both by itself. */
#define BLOCK_PROMISE 3000
#define WIN_PROMISE 9000

#define N_WINDOW_FEATURES (ROWAN_CENSUS_SIZE - 1)
#define N_SIDE_FEATURES (N_WINDOW_FEATURES + ROWAN_MAX_SHAPES)
#define N_VALUE_FEATURES (ROWAN_N_SIDES * N_SIDE_FEATURES + 1)
#define N_CELL_FEATURES (ROWAN_N_SIDES * N_WINDOW_FEATURES)

typedef struct
{
  RowanPosition start;
  RowanLines lines;
  RowanFit *values;
  RowanFit *cells[ROWAN_MAX_TURN_STONES];
} Tuner;

typedef struct
{
  int point;
  gboolean has_estimate;
  double target; /* from -1 to 1 */
} Stone;

static RowanSide
get_side (const RowanLines *lines, int role)
{
  return role == ROWAN_MOVER ? lines->now.side : rowan_side_other (lines->now.side);
}

static gboolean
is_quiet (const RowanLines *lines)
{
  return rowan_lines_find_win (lines, get_side (lines, ROWAN_MOVER), lines->now.stones_left,
                               NULL) == 0 &&
         rowan_lines_find_win (lines, get_side (lines, ROWAN_WAITER),
                               rowan_lines_get_rules (lines)->turn_stones, NULL) == 0;
}

static void
copy_census (const RowanLines *lines, RowanCensus census, int *features)
{
  for (int missing = 1; missing <= rowan_variant_get_most_missing (rowan_lines_get_rules (lines));
       missing++)
    features[missing] = census[missing];
}

static void
learn_value (Tuner *self, double target)
{
  const RowanLines *lines = &self->lines;
  const RowanVariant *variant = rowan_variant_for_rules (&self->start.rules);
  int features[N_VALUE_FEATURES] = { [N_VALUE_FEATURES - 1] = 1 };
  const int none[N_VALUE_FEATURES] = { 0 };

  for (int role = 0; role < ROWAN_N_SIDES; role++)
    {
      copy_census (lines, lines->now.census[get_side (lines, role)],
                   &features[role * N_SIDE_FEATURES]);
      if (variant->count_shapes != NULL)
        variant->count_shapes (lines, get_side (lines, role),
                               &features[role * N_SIDE_FEATURES + N_WINDOW_FEATURES]);
    }

  rowan_fit_add_option (self->values, features, (1 + target) / 2);
  rowan_fit_add_option (self->values, none, (1 - target) / 2);
  rowan_fit_end_choice (self->values);
}

/* Any of the @n_stones that end the turn would have done as the next. */
static void
learn_choice (Tuner *self, const Stone *stones, int n_stones)
{
  const RowanLines *lines = &self->lines;
  RowanFit *fit = self->cells[n_stones - 1];

  for (int point = 0; point < ROWAN_N_POINTS; point++)
    {
      int features[N_CELL_FEATURES] = { 0 };
      gboolean is_near = FALSE;
      double share = 0;

      if (!rowan_position_holds (&lines->position, rowan_point_to_cell (point), ROWAN_SIDE_NONE))
        continue;

      for (int role = 0; role < ROWAN_N_SIDES; role++)
        copy_census (lines, rowan_lines_survey (lines, get_side (lines, role), point),
                     &features[role * N_WINDOW_FEATURES]);
      for (int i = 0; i < N_CELL_FEATURES; i++)
        is_near |= features[i] != 0;
      for (int i = 0; i < n_stones; i++)
        share += stones[i].point == point ? 1.0 / n_stones : 0;

      if (is_near || share > 0)
        rowan_fit_add_option (fit, features, share);
    }

  rowan_fit_end_choice (fit);
}

/* Returns the number of stones, or 0 for a line that is not a game. */
static int
read_game (const Tuner *self, const char *line, Stone stones[ROWAN_MAX_CELLS])
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  RowanPosition position = self->start;

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, "=", 2);
      RowanCell cell;

      if (parts[0] == NULL || !rowan_cell_parse (parts[0], &cell) ||
          !rowan_position_play (&position, rowan_stone_at (cell), NULL))
        return 0;

      stones[position.n_stones - 1] =
          (Stone){ rowan_point_at (cell.column, cell.row), parts[1] != NULL,
                   parts[1] != NULL ? g_ascii_strtod (parts[1], NULL) / ROWAN_MAX_ESTIMATE : 0 };
    }

  return position.n_stones;
}

static void
learn_game (Tuner *self, Stone *stones, int n_stones)
{
  RowanLines *lines = &self->lines;
  const Stone *later = NULL;
  gboolean is_searched = FALSE;

  for (int i = n_stones - 1; i >= 0; i--)
    if (stones[i].has_estimate)
      {
        if (later != NULL)
          stones[i].target += HINDSIGHT * (-later->target - stones[i].target);
        later = &stones[i];
      }

  rowan_lines_init (lines, &self->start);
  for (int i = 0; i < n_stones; i++)
    {
      /* The search finds a forced win without asking the evaluation or the promise of a cell. */
      if (stones[i].has_estimate)
        is_searched = stones[i].target < 1;

      if (is_searched && is_quiet (lines) && i + lines->now.stones_left <= n_stones)
        {
          learn_choice (self, &stones[i], lines->now.stones_left);
          if (stones[i].has_estimate)
            learn_value (self, stones[i].target);
        }
      rowan_lines_play (lines, stones[i].point);
    }
}

static void
print_rows (const char *indent, const int *weights, int stride, int length)
{
  for (int role = 0; role < ROWAN_N_SIDES; role++)
    {
      printf ("%s{", indent);
      for (int i = 0; i < length; i++)
        printf (" %d,", weights[role * stride + i]);
      printf (" },\n");
    }
}

static void
print_value_weights (const Tuner *self)
{
  int weights[N_VALUE_FEATURES];

  g_printerr ("Loss of the values: %.4f\n",
              rowan_fit_solve (self->values, ROWAN_VALUE_PER_LOG_ODDS, weights));
  printf ("  .tempo = %d,\n  .window = {\n", weights[N_VALUE_FEATURES - 1]);
  print_rows ("    ", weights, N_SIDE_FEATURES, N_WINDOW_FEATURES);
  printf ("  },\n  .shape = {\n");
  print_rows ("    ", weights + N_WINDOW_FEATURES, N_SIDE_FEATURES, ROWAN_MAX_SHAPES);
  printf ("  },\n");
}

static void
print_cell_weights (const Tuner *self, int stones_left)
{
  const RowanRules *rules = &self->start.rules;
  int fitted[N_CELL_FEATURES];
  RowanByMissing weights[ROWAN_N_SIDES] = { 0 };

  g_printerr ("Loss of the cells, %d left: %.4f\n", stones_left,
              rowan_fit_solve (self->cells[stones_left - 1], PROMISE_PER_LOG_ODDS, fitted));

  /* Emptier windows than these rules have come up with longer lines, and count ever less. */
  for (int role = 0; role < ROWAN_N_SIDES; role++)
    for (int missing = 1; missing < ROWAN_MAX_WIN_LENGTH; missing++)
      if (missing <= (role == ROWAN_MOVER ? stones_left : rules->turn_stones))
        weights[role][missing] = role == ROWAN_MOVER ? WIN_PROMISE : BLOCK_PROMISE;
      else if (missing <= rowan_variant_get_most_missing (rules))
        weights[role][missing] = fitted[role * N_WINDOW_FEATURES + missing];
      else
        weights[role][missing] = MAX (weights[role][missing - 1] / 3, 1);

  printf ("    {\n");
  print_rows ("      ", (const int *) weights, G_N_ELEMENTS (weights[0]), ROWAN_MAX_WIN_LENGTH);
  printf ("    },\n");
}

static void
print_weights (const Tuner *self)
{
  printf ("/* SPDX-License-Identifier: GPL-3.0-or-later */\n\n"
          "/* Written by rowan-tune; docs/engine.md has the command. */\n\n"
          "#include \"engine/variants/rowan-variants.h\"\n\n"
          "/* clang-format off */\n"
          "const RowanWeights rowan_%s_weights = {\n",
          rowan_game_get_id (self->start.rules.game));
  print_value_weights (self);
  printf ("  .cell = {\n");
  for (int stones_left = 1; stones_left <= self->start.rules.turn_stones; stones_left++)
    print_cell_weights (self, stones_left);
  printf ("  },\n};\n/* clang-format on */\n");
}

static gboolean
learn_games (Tuner *self, char *text)
{
  g_auto (GStrv) lines = g_strsplit (g_strstrip (text), "\n", -1);
  Stone stones[ROWAN_MAX_CELLS];

  for (int i = 0; lines[i] != NULL; i++)
    {
      int n_stones = read_game (self, lines[i], stones);

      if (n_stones == 0)
        {
          g_printerr ("Line %d is not a game\n", i + 1);
          return FALSE;
        }
      learn_game (self, stones, n_stones);
    }

  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autofree Tuner *self = g_new0 (Tuner, 1);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  RowanRules rules;
  RowanGame game;
  gboolean learnt;

  if (argc != 3 || !rowan_game_parse (argv[1], &game, &error) ||
      !g_file_get_contents (argv[2], &text, NULL, &error))
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Usage: rowan-tune RULES GAMES-FILE");
      return EXIT_FAILURE;
    }

  rules = rowan_rules_for_game (game);
  rowan_position_init (&self->start, &rules);
  self->values = rowan_fit_new (N_VALUE_FEATURES);
  for (int i = 0; i < ROWAN_MAX_TURN_STONES; i++)
    self->cells[i] = rowan_fit_new (N_CELL_FEATURES);

  learnt = learn_games (self, text);
  if (learnt)
    print_weights (self);

  rowan_fit_free (self->values);
  for (int i = 0; i < ROWAN_MAX_TURN_STONES; i++)
    rowan_fit_free (self->cells[i]);
  return learnt ? EXIT_SUCCESS : EXIT_FAILURE;
}
