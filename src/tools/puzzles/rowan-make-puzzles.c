/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fills a file with puzzles, taken from seeded games between Rowan's middle levels. It saves after
 * each find, and goes on from the highest seed in the file. */

#include "engine/exact/rowan-win-in-n.h"
#include "engine/rowan-engine.h"
#include "tools/puzzles/rowan-puzzle-tools.h"
#include "tools/rowan-tool.h"

#define HEADER                                                                                     \
  "# Made by rowan-make-puzzles and proved by rowan-prove-puzzles: see docs/learning.md.\n"        \
  "# game;turns;moves;answers;seed\n"

#define MAX_TURNS 8
#define WEAKEST_LEVEL 2
#define STRONGEST_LEVEL 5
#define RANDOM_TURNS 3
#define RANDOM_REACH 2

/* A position that takes more to decide is passed over. The first bounds the glance at every
 * position, and the second keeps the proofs of a puzzle quick. */
#define GLANCE_NODES 20000
#define PROOF_NODES 1500000

typedef struct
{
  RowanGame game;
  int fewest_stones;
  int most_stones;
  guint most_answers;
  guint quotas[MAX_TURNS + 1]; /* by turns */
} Plan;

static const Plan plans[] = {
  { ROWAN_GAME_CONNECT4, 8, 30, 1, { [2] = 20, 25, 25, 20, 15, 10, 5 } },
  { ROWAN_GAME_CONNECT6, 11, 61, 4, { [2] = 50, 60 } },
  { ROWAN_GAME_GOMOKU, 8, 50, 2, { [2] = 15, 45, 45, 15 } },
};

typedef struct
{
  const Plan *plan;
  GPtrArray *puzzles; /* of every game */
  GHashTable *shapes;
  guint counts[MAX_TURNS + 1];
  guint32 seed;
} Maker;

/* Returns FALSE if the same position is there already. */
static gboolean
add_puzzle (Maker *self, const char *line)
{
  g_autoptr (RowanPuzzle) puzzle = rowan_puzzle_parse (line);
  RowanPosition position;

  if (puzzle == NULL || puzzle->turns > MAX_TURNS ||
      !rowan_puzzle_get_position (puzzle, &position) ||
      !g_hash_table_add (self->shapes, rowan_position_dup_shape (&position)))
    return FALSE;

  if (puzzle->game == self->plan->game)
    {
      self->counts[puzzle->turns]++;
      self->seed = MAX (self->seed, puzzle->seed);
    }

  g_ptr_array_add (self->puzzles, g_steal_pointer (&puzzle));
  return TRUE;
}

static void
load (Maker *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return;
  if (!g_file_get_contents (path, &text, NULL, &error))
    rowan_tool_fail ("%s", error->message);

  lines = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i] != NULL; i++)
    if (*lines[i] != '\0' && *lines[i] != '#' && !add_puzzle (self, lines[i]))
      rowan_tool_fail ("Line %d of %s is no puzzle, or repeats one", i + 1, path);
}

/* Within a grade, a puzzle with fewer stones has less to distract. */
static int
compare_puzzles (gconstpointer a, gconstpointer b)
{
  const RowanPuzzle *first = *(RowanPuzzle *const *) a;
  const RowanPuzzle *second = *(RowanPuzzle *const *) b;

  if (first->game != second->game)
    return (int) first->game - (int) second->game;
  if (first->turns != second->turns)
    return first->turns - second->turns;
  return (int) strlen (first->moves) - (int) strlen (second->moves);
}

static void
save (Maker *self, const char *path)
{
  g_autoptr (GString) text = g_string_new (HEADER);

  g_ptr_array_sort (self->puzzles, compare_puzzles);
  for (guint i = 0; i < self->puzzles->len; i++)
    {
      g_autofree char *line = rowan_puzzle_to_line (self->puzzles->pdata[i]);

      g_string_append_printf (text, "%s\n", line);
    }

  rowan_tool_write_file (path, text->str, text->len);
}

/* The longest grade whose quota is not yet met, or 0. */
static int
find_longest_wanted (const Maker *self)
{
  int turns = MAX_TURNS;

  while (turns > 0 && self->counts[turns] >= self->plan->quotas[turns])
    turns--;
  return turns;
}

/* The fewest turns that win, or 0 if a glance shows no win of a length that is still wanted. */
static int
count_turns (const Maker *self, const RowanPosition *position)
{
  g_autoptr (RowanWinInN) prover =
      rowan_win_in_n_new (position, position->side_to_move, GLANCE_NODES, NULL);

  for (int turns = 1; turns <= find_longest_wanted (self); turns++)
    if (rowan_win_in_n_wins (prover, turns))
      return rowan_win_in_n_has_given_up (prover) ? 0 : turns;

  return 0;
}

static gboolean
try_position (Maker *self, const RowanPosition *position, const char *moves)
{
  RowanPuzzle puzzle = { .game = self->plan->game, .moves = moves, .seed = self->seed };
  g_autoptr (RowanWinInN) prover = NULL;
  g_autoptr (GArray) answers = NULL;
  g_autofree char *line = NULL;

  /* A turn that the opponent dictates is nothing to find. */
  if (position->n_stones < self->plan->fewest_stones ||
      (position->stones_left == 1 &&
       rowan_engine_is_threatening (position, rowan_side_other (position->side_to_move))))
    return FALSE;

  puzzle.turns = count_turns (self, position);
  if (self->counts[puzzle.turns] >= self->plan->quotas[puzzle.turns])
    return FALSE;

  prover = rowan_win_in_n_new (position, position->side_to_move, PROOF_NODES, NULL);
  answers = rowan_win_in_n_find_turns (prover, puzzle.turns, self->plan->most_answers + 1);
  if (rowan_win_in_n_has_given_up (prover) || answers->len > self->plan->most_answers)
    return FALSE;

  puzzle.n_answers = answers->len;
  puzzle.answers = (const RowanTurn *) (gpointer) answers->data;
  line = rowan_puzzle_to_line (&puzzle);
  return add_puzzle (self, line);
}

static RowanTurn
draw_turn (const RowanPosition *position, GRand *rand)
{
  const RowanRules *rules = &position->rules;
  RowanPosition trial = *position;
  RowanTurn turn = { 0 };

  while (turn.n_moves < position->stones_left)
    {
      int column = rules->columns / 2 + g_rand_int_range (rand, -RANDOM_REACH, RANDOM_REACH + 1);
      int row = rules->rows / 2 + g_rand_int_range (rand, -RANDOM_REACH, RANDOM_REACH + 1);
      RowanMove move = rowan_position_aim (&trial, rowan_cell (column, row));

      if (rowan_position_play (&trial, move, NULL))
        turn.moves[turn.n_moves++] = move;
    }

  return turn;
}

static RowanTurn
choose_turn (RowanEngine *engine, const RowanPosition *position, int level, guint32 seed)
{
  RowanBudget budget = rowan_budget_for_level (level);
  RowanSearchResult result;

  budget.turn_ms = ROWAN_NO_TIME_LIMIT;
  budget.has_seed = TRUE;
  budget.seed = seed;
  rowan_engine_search (engine, position, &budget, NULL, &result);
  return result.best.turn;
}

/* A game gives one puzzle at most, so that none is the sequel of another. */
static gboolean
search_game (Maker *self)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (self->seed);
  g_autoptr (GString) moves = g_string_new (NULL);
  RowanRules rules = rowan_rules_for_game (self->plan->game);
  RowanPosition position;
  int levels[ROWAN_N_SIDES];

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    levels[side] = g_rand_int_range (rand, WEAKEST_LEVEL, STRONGEST_LEVEL + 1);

  rowan_position_init (&position, &rules);
  for (int i = 0;
       position.outcome == ROWAN_OUTCOME_UNFINISHED && position.n_stones <= self->plan->most_stones;
       i++)
    {
      g_autofree char *cells = NULL;
      RowanTurn turn;

      if (try_position (self, &position, moves->str))
        return TRUE;

      turn = i < RANDOM_TURNS
                 ? draw_turn (&position, rand)
                 : choose_turn (engine, &position, levels[position.side_to_move], self->seed);
      cells = rowan_turn_to_string (&turn);
      g_string_append_printf (moves, i > 0 ? " %s" : "%s", cells);
      rowan_position_play_turn (&position, &turn, NULL);
    }

  return FALSE;
}

static void
make (const Plan *plan, const char *path)
{
  g_autoptr (GPtrArray) puzzles =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_puzzle_free);
  g_autoptr (GHashTable) shapes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Maker self = { plan, puzzles, shapes };

  load (&self, path);
  while (find_longest_wanted (&self) != 0)
    {
      self.seed++;
      if (search_game (&self))
        save (&self, path);
    }

  g_print ("%s: complete after %u games\n", rowan_game_get_id (plan->game), self.seed);
}

int
main (int argc, char **argv)
{
  const GOptionEntry no_options[] = { G_OPTION_ENTRY_NULL };

  rowan_tool_parse_options (&argc, &argv, "FILE", no_options);
  if (argc != 2)
    rowan_tool_fail ("Name one file to fill, such as data/puzzles.txt");

  for (gsize i = 0; i < G_N_ELEMENTS (plans); i++)
    make (&plans[i], argv[1]);
  return 0;
}
