/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays games for rowan-train-eval, and prints one a line. Each stone is a cell. The
 * first stone of a turn that was searched has "=" and the estimate for its side after it. */

#include "engine/rowan-engine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OPENING_TURNS 2
#define OPENING_REACH 3
#define MOST_SCATTERED_STONES 8
#define MAX_STONES 90
#define SHORT_WIN_TURNS 4
#define TABLE_MB 2

/* An opening is drawn again while a search finds it further from even than this. */
#define MOST_UNEVEN 500

/* A turn that loses by force is taken back and searched this much longer, so that games last. */
#define SECOND_THOUGHTS 4

static void
play_turn (RowanPosition *position, const RowanTurn *turn, const int *estimate, GString *text)
{
  for (int i = 0; i < turn->n_moves; i++)
    {
      rowan_position_apply (position, turn->moves[i]);
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "",
                              rowan_move_name (turn->moves[i]).text);
      if (i == 0 && estimate != NULL)
        g_string_append_printf (text, "=%d", *estimate);
    }
}

/* With one stone a turn, a start in the centre favours Black too much, so it may be anywhere. */
static void
play_opening (RowanPosition *position, GRand *rand, GString *text)
{
  const RowanRules *rules = &position->rules;
  int n_stones = rules->first_turn_stones + (OPENING_TURNS - 1) * rules->turn_stones;
  RowanCell centre = rowan_cell (rules->columns / 2, rules->rows / 2);

  if (rules->turn_stones == 1 && !rules->gravity)
    {
      n_stones = g_rand_int_range (rand, 1, MIN (MOST_SCATTERED_STONES, rules->columns) + 1);
      centre.column = g_rand_int_range (rand, 1, rules->columns - 1);
      centre.row = g_rand_int_range (rand, 1, rules->rows - 1);
    }

  while (position->n_stones < n_stones)
    {
      int reach = position->n_stones > 0 ? OPENING_REACH : 0;
      int column = centre.column + g_rand_int_range (rand, -reach, reach + 1);
      int row = centre.row + g_rand_int_range (rand, -reach, reach + 1);
      RowanTurn turn = { 1, { rowan_position_aim (position, rowan_cell (column, row)) } };

      if (rowan_position_check (position, turn.moves[0], NULL))
        play_turn (position, &turn, NULL, text);
    }
}

static int
get_estimate (RowanScore score)
{
  if (rowan_score_is_win (score))
    return ROWAN_MAX_ESTIMATE;
  return rowan_score_is_loss (score) ? -ROWAN_MAX_ESTIMATE : score.value;
}

/* With two stones a turn, most of judging a position is seeing such wins. The game in @text is
 * printed in its own time, so here it gets no estimates. */
static void
print_refutation (RowanPosition position, const RowanTurn *turn, const GString *text)
{
  g_autoptr (GString) line = g_string_new (NULL);
  const int estimate = ROWAN_MAX_ESTIMATE;

  for (const char *rest = text->str; *rest != '\0'; rest += strcspn (rest, " "))
    {
      gsize length = strcspn (rest + 1, "= ") + 1;

      g_string_append_len (line, rest, (gssize) length);
      rest += length;
    }

  play_turn (&position, turn, &estimate, line);
  puts (line->str);
}

static void
play_game (const RowanRules *rules, guint32 seed, guint64 nodes)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new (NULL);
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);
  RowanPosition position;
  RowanPosition previous;
  RowanSearchResult result;
  gboolean may_take_back = FALSE;
  gsize previous_length = 0;

  budget.turn_ms = ROWAN_NO_TIME_LIMIT;
  budget.table_mb = TABLE_MB;
  budget.has_seed = TRUE;
  budget.seed = seed;
  budget.max_nodes = nodes;
  do
    {
      g_string_truncate (text, 0);
      rowan_position_init (&position, rules);
      play_opening (&position, rand, text);
      rowan_engine_search (engine, &position, &budget, NULL, &result);
    }
  while (ABS (get_estimate (result.best.score)) > MOST_UNEVEN);

  while (position.outcome == ROWAN_OUTCOME_UNFINISHED && position.n_stones < MAX_STONES)
    {
      int estimate;

      rowan_engine_search (engine, &position, &budget, NULL, &result);
      estimate = get_estimate (result.best.score);

      if (estimate == ROWAN_MAX_ESTIMATE && may_take_back)
        {
          if (rules->turn_stones > 1)
            print_refutation (position, &result.best.turn, text);
          position = previous;
          g_string_truncate (text, previous_length);
          budget.max_nodes = SECOND_THOUGHTS * nodes;
          may_take_back = FALSE;
          continue;
        }

      may_take_back = budget.max_nodes == nodes;
      budget.max_nodes = nodes;
      previous = position;
      previous_length = text->len;

      /* A search that ends before it has valued any turn says 0. */
      play_turn (&position, &result.best.turn,
                 result.depth > 0 || estimate != 0 ? &estimate : NULL, text);

      /* The stones of a long win by single threats are still worth learning. */
      if (ABS (estimate) == ROWAN_MAX_ESTIMATE &&
          (rules->turn_stones > 1 || result.best.score.turns <= SHORT_WIN_TURNS))
        break;
      may_take_back &= ABS (estimate) < ROWAN_MAX_ESTIMATE - 1;
    }

  puts (text->str);
  fflush (stdout);
}

int
main (int argc, char **argv)
{
  guint64 numbers[3];
  RowanRules rules;
  RowanGame game;
  gboolean understood = argc == 5 && rowan_game_parse (argv[1], &game, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (numbers) && understood; i++)
    understood = g_ascii_string_to_unsigned (argv[2 + i], 10, 1, G_MAXINT, &numbers[i], NULL);

  if (!understood)
    {
      g_printerr ("Usage: rowan-self-play RULES FIRST-SEED GAMES NODES\n");
      return EXIT_FAILURE;
    }

  rules = rowan_rules_for_game (game);
  for (guint64 i = 0; i < numbers[1]; i++)
    play_game (&rules, numbers[0] + i, numbers[2]);
  return EXIT_SUCCESS;
}
