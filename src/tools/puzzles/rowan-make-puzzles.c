/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fills a file with puzzles, taken from seeded games between Rowan's middle levels. It saves after
 * each find, and goes on from the highest seed in the file. */

#include "core/rules/rowan-tactics.h"
#include "engine/exact/rowan-win-in-n.h"
#include "engine/rowan-engine.h"
#include "tools/puzzles/rowan-puzzle-tools.h"
#include "tools/puzzles/rowan-theme-finder.h"
#include "tools/rowan-tool.h"

#define HEADER                                                                                     \
  "# Made by rowan-make-puzzles and proved by rowan-prove-puzzles: see docs/puzzles.md.\n"         \
  "# game;theme;turns;moves;answers;seed\n"

#define MAX_TURNS 8
#define WEAKEST_LEVEL 2
#define STRONGEST_LEVEL 4
#define RANDOM_TURNS 3
#define RANDOM_REACH 2

/* A position that takes more to decide is passed over. The first bounds the glance at every
 * position, and the second keeps the proofs of a puzzle quick. */
#define GLANCE_NODES 20000
#define PROOF_NODES 1500000

#define ANY_FORCED_WIN (-1)
#define MAX_QUOTAS 16

/* A first step has few stones to distract. */
#define FIRST_STEP_ROUNDS 9

typedef struct
{
  int theme; /* a RowanPuzzleTheme, or ANY_FORCED_WIN */
  int fewest_turns;
  int most_turns;
  guint count;
} Quota;

typedef struct
{
  RowanGame game;
  int fewest_stones;
  int most_stones;
  guint most_answers;
  guint most_defences;
  int safe_for; /* a defence must hold for this many turns more than the others lose in */
  Quota quotas[MAX_QUOTAS];
} Plan;

/* clang-format off */
#define WINS(turns, count) { ANY_FORCED_WIN, turns, turns, count }
#define THEME(name, fewest, most, count) { ROWAN_PUZZLE_THEME_##name, fewest, most, count }
#define FIRST_STEPS THEME (FINISH, 1, 1, 12), THEME (BLOCK, 1, 1, 12)

static const Plan plans[] = {
  { ROWAN_GAME_CONNECT4, 6, 36, 1, 2, 4,
    { FIRST_STEPS, THEME (DEFEND, 2, 2, 12), THEME (DEFEND, 3, 4, 12), THEME (STACK, 2, 3, 12),
      THEME (FORCING, 3, 5, 12), WINS (2, 20), WINS (3, 25), WINS (4, 25), WINS (5, 20),
      WINS (6, 15), WINS (7, 10), WINS (8, 5) } },
  { ROWAN_GAME_CONNECT6, 11, 61, 4, 3, 1,
    { FIRST_STEPS, THEME (DEFEND, 2, 2, 20), THEME (PLAN, 3, 3, 6), WINS (2, 50), WINS (3, 60) } },
  { ROWAN_GAME_GOMOKU, 8, 50, 2, 3, 1,
    { FIRST_STEPS, THEME (DEFEND, 2, 2, 8), THEME (DEFEND, 3, 3, 16), THEME (FORCING, 3, 5, 15),
      THEME (DOUBLE_THREE, 3, 3, 12), WINS (2, 15), WINS (3, 45), WINS (4, 45), WINS (5, 15) } },
  { ROWAN_GAME_RENJU, 8, 50, 2, 3, 1,
    { FIRST_STEPS, THEME (DEFEND, 2, 2, 8), THEME (DEFEND, 3, 3, 16), THEME (FORCING, 3, 4, 15),
      THEME (DOUBLE_THREE, 3, 3, 12), THEME (TRAP, 2, 4, 15), WINS (2, 15), WINS (3, 45),
      WINS (4, 45) } },
};
/* clang-format on */

typedef struct
{
  const Plan *plan;
  GPtrArray *puzzles; /* of every game */
  GHashTable *shapes;
  guint counts[MAX_QUOTAS];
  guint32 seed;
} Maker;

static gboolean
meets (const RowanPuzzle *puzzle, const Quota *quota)
{
  return puzzle->turns >= quota->fewest_turns && puzzle->turns <= quota->most_turns &&
         (quota->theme == ANY_FORCED_WIN ? rowan_puzzle_is_forced_win (puzzle)
                                         : quota->theme == (int) puzzle->theme);
}

/* Returns FALSE if the same position is there already. */
static gboolean
add_puzzle (Maker *self, const char *line)
{
  g_autoptr (RowanPuzzle) puzzle = rowan_puzzle_parse (line);
  RowanPosition position;

  if (puzzle == NULL || !rowan_puzzle_get_position (puzzle, &position) ||
      !g_hash_table_add (self->shapes, rowan_position_dup_shape (&position)))
    return FALSE;

  if (puzzle->game == self->plan->game)
    {
      for (int i = 0; i < MAX_QUOTAS; i++)
        self->counts[i] += meets (puzzle, &self->plan->quotas[i]);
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
  if (rowan_puzzle_is_forced_win (first) != rowan_puzzle_is_forced_win (second))
    return rowan_puzzle_is_forced_win (first) ? -1 : 1;
  if (first->goal != second->goal)
    return (int) first->goal - (int) second->goal;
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

static gboolean
is_wanted (const Maker *self, const RowanPuzzle *puzzle)
{
  for (int i = 0; i < MAX_QUOTAS; i++)
    if (self->counts[i] < self->plan->quotas[i].count && meets (puzzle, &self->plan->quotas[i]))
      return TRUE;

  return FALSE;
}

static gboolean
could_be_wanted (const Maker *self, RowanGoal goal, int turns)
{
  RowanPuzzle puzzle = { .goal = goal, .turns = turns };

  for (puzzle.theme = 0; puzzle.theme < ROWAN_N_PUZZLE_THEMES; puzzle.theme++)
    if (rowan_puzzle_theme_is_defence (puzzle.theme) == (goal == ROWAN_GOAL_DEFEND) &&
        is_wanted (self, &puzzle))
      return TRUE;

  return FALSE;
}

/* The most turns of a puzzle that is still wanted, or 0. */
static int
find_longest_wanted (const Maker *self, RowanGoal goal)
{
  int turns = MAX_TURNS;

  while (turns > 0 && !could_be_wanted (self, goal, turns))
    turns--;
  return turns;
}

/* NULL unless there are some, and at most @most. */
static GArray *
list_answers (const RowanPosition *position, RowanSide attacker, int turns, guint most)
{
  g_autoptr (RowanWinInN) prover = rowan_win_in_n_new (position, attacker, PROOF_NODES, NULL);
  g_autoptr (GArray) answers = rowan_win_in_n_find_turns (prover, turns, most + 1);

  if (rowan_win_in_n_has_given_up (prover) || answers->len == 0 || answers->len > most)
    return NULL;
  return g_steal_pointer (&answers);
}

static gboolean
offer (Maker *self, RowanPuzzle puzzle, const GArray *answers)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *line = NULL;

  for (guint i = 0; i < answers->len; i++)
    {
      g_autofree char *cells = rowan_turn_to_string (&g_array_index (answers, RowanTurn, i));

      g_string_append_printf (text, i > 0 ? ",%s" : "%s", cells);
    }

  puzzle.game = self->plan->game;
  puzzle.seed = self->seed;
  puzzle.answers = text->str;
  puzzle.theme = rowan_puzzle_find_theme (&puzzle);
  line = rowan_puzzle_to_line (&puzzle);
  return is_wanted (self, &puzzle) && add_puzzle (self, line);
}

/* A turn that only puts off the loss by a threat of its own is no defence, nor is one that loses a
 * little later. */
static gboolean
are_true_defences (const Maker *self,
                   const RowanPosition *position,
                   const GArray *answers,
                   int turns)
{
  for (guint i = 0; i < answers->len; i++)
    {
      RowanPosition next =
          rowan_position_after_turn (position, &g_array_index (answers, RowanTurn, i));
      g_autoptr (RowanWinInN) prover = NULL;

      if (next.outcome != ROWAN_OUTCOME_UNFINISHED || rowan_tactics_is_threatened (&next))
        return FALSE;

      prover = rowan_win_in_n_new (&next, next.side_to_move, PROOF_NODES, NULL);
      if (rowan_win_in_n_wins (prover, turns + self->plan->safe_for) ||
          rowan_win_in_n_has_given_up (prover))
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_fit (const Maker *self, const RowanPosition *position, RowanGoal goal, int turns)
{
  if (turns == 0 || !could_be_wanted (self, goal, turns))
    return FALSE;
  if (turns == 1)
    return position->n_stones <= FIRST_STEP_ROUNDS * ROWAN_N_SIDES * position->rules.turn_stones;

  /* A turn that the opponent dictates is nothing to find. */
  return position->stones_left > 1 || !rowan_tactics_is_threatened (position);
}

static gboolean
try_defence (Maker *self, const RowanPosition *position, const char *moves)
{
  for (int turns = 1; turns <= find_longest_wanted (self, ROWAN_GOAL_DEFEND); turns++)
    {
      g_autoptr (GArray) answers = list_answers (
          position, rowan_side_other (position->side_to_move), turns, self->plan->most_defences);
      RowanPuzzle puzzle = { .moves = moves, .goal = ROWAN_GOAL_DEFEND, .turns = turns };

      if (answers == NULL || (turns == 1 && !rowan_tactics_is_threatened (position)))
        continue;

      /* Where the answers do not all hold, the puzzle is to tell them apart. */
      if (is_fit (self, position, puzzle.goal, turns) &&
          are_true_defences (self, position, answers, turns))
        return offer (self, puzzle, answers);
    }

  return FALSE;
}

static gboolean
try_position (Maker *self, const RowanPosition *position, const char *moves)
{
  int most_turns = MAX (find_longest_wanted (self, ROWAN_GOAL_WIN), 3);
  RowanPuzzle puzzle = { .moves = moves, .goal = ROWAN_GOAL_WIN };
  g_autoptr (GArray) answers = NULL;

  if (position->n_stones < self->plan->fewest_stones)
    return FALSE;

  puzzle.turns =
      rowan_win_in_n_count_turns (position, position->side_to_move, most_turns, GLANCE_NODES, NULL);
  if (puzzle.turns == 0)
    return try_defence (self, position, moves);
  if (!is_fit (self, position, puzzle.goal, puzzle.turns))
    return FALSE;

  answers = list_answers (position, position->side_to_move, puzzle.turns, self->plan->most_answers);
  return answers != NULL && offer (self, puzzle, answers);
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
  while (find_longest_wanted (&self, ROWAN_GOAL_WIN) +
             find_longest_wanted (&self, ROWAN_GOAL_DEFEND) >
         0)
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
  g_autofree char *only_game = NULL;
  const GOptionEntry options[] = {
    { "rules", 0, 0, G_OPTION_ARG_STRING, (gpointer) &only_game,
      "Make only the puzzles of this game", "NAME" },
    G_OPTION_ENTRY_NULL,
  };

  rowan_tool_parse_options (&argc, &argv, "FILE", options);
  if (argc != 2)
    rowan_tool_fail ("Name one file to fill, such as data/puzzles.txt");

  for (gsize i = 0; i < G_N_ELEMENTS (plans); i++)
    if (only_game == NULL || g_str_equal (only_game, rowan_game_get_id (plans[i].game)))
      make (&plans[i], argv[1]);
  return 0;
}
