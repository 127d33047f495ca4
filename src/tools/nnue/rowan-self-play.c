/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays games for rowan-train-eval, and prints one a line. Each stone is a cell. The
 * first stone of a turn that was searched has "=" and the estimate for its side after it. */

#include "engine/nnue/rowan-net.h"
#include "engine/rowan-engine.h"
#include "engine/rowan-methods.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OPENING_REACH 3
#define MOST_SCATTERED_STONES 8
#define MAX_STONES 90
#define SHORT_WIN_TURNS 4
#define TABLE_MB 2

/* An opening is drawn again while a search finds it further from even than this. */
#define MOST_UNEVEN 500

/* A turn that loses by force is taken back and searched this much longer, so that games last. */
#define SECOND_THOUGHTS 4

/* One turn in this many is drawn by the policy and not searched, since most positions of a search
 * come after such turns. It is taken back if it leaves the opponent more than the estimate below.
 */
#define TURNS_PER_WHIM 6
#define WHIM_TEMPERATURE 1.3
#define WORST_WHIM 800

/* A position, and the line that leads to it. */
typedef struct
{
  RowanPosition position;
  gsize length;
} Mark;

typedef struct
{
  RowanEngine *engine;
  GRand *rand;
  RowanBudget budget;
  RowanPosition position;
  GString *text;
} Game;

static void
write_turn (GString *text, const RowanTurn *turn, const int *estimate)
{
  for (int i = 0; i < turn->n_moves; i++)
    {
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "",
                              rowan_move_name (turn->moves[i]).text);
      if (i == 0 && estimate != NULL)
        g_string_append_printf (text, "=%d", *estimate);
    }
}

static void
play_turn (Game *self, const RowanTurn *turn, const int *estimate)
{
  for (int i = 0; i < turn->n_moves; i++)
    rowan_position_apply (&self->position, turn->moves[i]);
  write_turn (self->text, turn, estimate);
}

static void
take_back (Game *self, const Mark *mark)
{
  self->position = mark->position;
  g_string_truncate (self->text, mark->length);
}

/* Doubles the log-odds. */
static int
undo_tempering (int estimate)
{
  double outlook = (double) estimate / ROWAN_MAX_ESTIMATE;
  int doubled = (int) lround (ROWAN_MAX_ESTIMATE * 2 * outlook / (1 + outlook * outlook));

  /* The ends of the scale are for likely wins and proved ones. */
  return ABS (estimate) >= ROWAN_MAX_ESTIMATE - 1
             ? estimate
             : CLAMP (doubled, 2 - ROWAN_MAX_ESTIMATE, ROWAN_MAX_ESTIMATE - 2);
}

/* Returns the estimate for the side to move. */
static int
search (const Game *self, int effort, RowanSearchResult *result)
{
  const RowanLevel *level = rowan_level_get (ROWAN_MAX_LEVEL, &self->position.rules);
  RowanBudget budget = self->budget;

  budget.max_nodes *= effort;
  rowan_engine_search (self->engine, &self->position, &budget, NULL, result);
  if (rowan_score_is_win (result->best.score))
    return ROWAN_MAX_ESTIMATE;
  if (rowan_score_is_loss (result->best.score))
    return -ROWAN_MAX_ESTIMATE;
  return rowan_method_choose (&self->position, level)->tempers_estimates
             ? undo_tempering (result->best.score.value)
             : result->best.score.value;
}

/* With one stone a turn, a start in the centre favours Black too much, so it may be anywhere. */
static void
scatter_stones (Game *self)
{
  const RowanPosition *position = &self->position;
  const RowanRules *rules = &position->rules;
  int margin = rules->turn_stones == 1 ? 1 : rules->columns / 4;
  int n_stones = g_rand_int_range (self->rand, rules->turn_stones, MOST_SCATTERED_STONES + 1);
  RowanCell centre;

  centre.column = g_rand_int_range (self->rand, margin, rules->columns - margin);
  centre.row = g_rand_int_range (self->rand, margin, rules->rows - margin);
  while (position->n_stones < n_stones || position->stones_left < rules->turn_stones)
    {
      int reach = position->n_stones > 0 ? OPENING_REACH : 0;
      int column = centre.column + g_rand_int_range (self->rand, -reach, reach + 1);
      int row = centre.row + g_rand_int_range (self->rand, -reach, reach + 1);
      RowanTurn turn = { 1, { rowan_stone_at (rowan_cell (column, row)) } };

      if (rowan_position_check (position, turn.moves[0], NULL))
        play_turn (self, &turn, NULL);
    }
}

static RowanMove
draw_stone (const Game *self)
{
  static RowanNet net;
  int cells[ROWAN_MAX_CELLS];
  int policies[ROWAN_MAX_CELLS];
  int n_cells = 0;
  RowanMove chosen = { ROWAN_MOVE_PASS };
  double best = -G_MAXDOUBLE;

  rowan_net_init (&net, &self->position, self->position.rules.columns, rowan_vectors_detect ());
  for (int cell = 0; cell < net.lines.n_cells; cell++)
    if (rowan_lines_get_content (&net.lines, cell) == ROWAN_LINE_EMPTY)
      cells[n_cells++] = cell;
  rowan_net_rate (&net, FALSE, cells, n_cells, policies);

  /* With Gumbel's noise, each stone is the best as often as its policy says. */
  for (int i = 0; i < n_cells; i++)
    {
      RowanMove move = rowan_stone_at (rowan_lines_get_place (&net.lines, cells[i]));
      double noisy = policies[i] / (WHIM_TEMPERATURE * ROWAN_POLICY_UNIT) -
                     log (-log (g_rand_double (self->rand)));

      if (noisy > best && rowan_position_check (&self->position, move, NULL))
        {
          best = noisy;
          chosen = move;
        }
    }

  return chosen;
}

/* Prints a line that is about to be taken back, with the @estimate of its refutation. The turns
 * before that get theirs when the game is printed. */
static void
print_refutation (const Game *self, const RowanTurn *turn, int estimate)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (const char *rest = self->text->str; *rest != '\0'; rest += strcspn (rest, " "))
    {
      gsize length = strcspn (rest + 1, "= ") + 1;

      g_string_append_len (line, rest, (gssize) length);
      rest += length;
    }

  write_turn (line, turn, &estimate);
  puts (line->str);
}

/* Plays a turn on a whim, and searches the position after it. Returns whether the turn stands. */
static gboolean
try_whim (Game *self, RowanSearchResult *result, int *estimate)
{
  Mark before = { self->position, self->text->len };

  while (self->position.side_to_move == before.position.side_to_move &&
         self->position.outcome == ROWAN_OUTCOME_UNFINISHED)
    play_turn (self, &(RowanTurn){ 1, { draw_stone (self) } }, NULL);

  if (self->position.outcome == ROWAN_OUTCOME_UNFINISHED)
    {
      *estimate = search (self, 1, result);
      if (*estimate <= WORST_WHIM)
        return TRUE;
      print_refutation (self, &result->best.turn, *estimate);
    }

  take_back (self, &before);
  return FALSE;
}

static void
play_on (Game *self)
{
  Mark previous = { 0 };
  gboolean may_take_back = FALSE;

  while (self->position.outcome == ROWAN_OUTCOME_UNFINISHED && self->position.n_stones < MAX_STONES)
    {
      RowanSearchResult result;
      int estimate;

      if (!may_take_back || g_rand_int_range (self->rand, 0, TURNS_PER_WHIM) != 0 ||
          !try_whim (self, &result, &estimate))
        estimate = search (self, 1, &result);

      if (estimate == ROWAN_MAX_ESTIMATE && may_take_back)
        {
          print_refutation (self, &result.best.turn, estimate);
          take_back (self, &previous);
          estimate = search (self, SECOND_THOUGHTS, &result);
          may_take_back = FALSE;
        }
      else
        may_take_back = ABS (estimate) < ROWAN_MAX_ESTIMATE - 1;

      /* A search that ends before it has valued any turn says 0. */
      previous = (Mark){ self->position, self->text->len };
      play_turn (self, &result.best.turn, result.depth > 0 || estimate != 0 ? &estimate : NULL);

      /* The stones of a long win by single threats are still worth learning. */
      if (ABS (estimate) == ROWAN_MAX_ESTIMATE &&
          (self->position.rules.turn_stones > 1 || result.best.score.turns <= SHORT_WIN_TURNS))
        return;
    }
}

static void
play_game (const RowanRules *rules, guint32 seed, guint64 nodes)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new (NULL);
  Game self = { engine, rand, rowan_budget_for_level (ROWAN_MAX_LEVEL), .text = text };
  Mark start = { 0 };
  RowanSearchResult result;

  self.budget.turn_ms = ROWAN_NO_TIME_LIMIT;
  self.budget.table_mb = TABLE_MB;
  self.budget.has_seed = TRUE;
  self.budget.seed = seed;
  self.budget.max_nodes = nodes;
  rowan_position_init (&start.position, rules);

  do
    {
      take_back (&self, &start);
      scatter_stones (&self);
    }
  while (ABS (search (&self, 1, &result)) > MOST_UNEVEN);

  play_on (&self);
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

  if (!understood || rowan_rules_for_game (game).win_length < ROWAN_SIX - 1)
    {
      g_printerr ("Usage: rowan-self-play RULES FIRST-SEED GAMES NODES\n"
                  "RULES is gomoku, gomoku-exact, renju or connect6.\n");
      return EXIT_FAILURE;
    }

  rules = rowan_rules_for_game (game);
  for (guint64 i = 0; i < numbers[1]; i++)
    play_game (&rules, numbers[0] + i, numbers[2]);
  return EXIT_SUCCESS;
}
