/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks claimed wins on the full board. The engine only supplies the winner's turns: the defender
 * tries every pair of cells, and threats are read straight off the grid. */

#include "engine/engine-test.h"

#define SIX 6
#define MAX_THREATS 200
#define MAX_TURNS 25
#define PROOF_NODES 200000

/* About what a fifth of a second allows on one core. */
#define QUICK_NODES 20000

/* The one or two empty cells of six in a row that are otherwise one side's. */
typedef struct
{
  int n_threats;
  RowanCell gaps[MAX_THREATS][2];
} Threats;

typedef struct
{
  RowanEngine *engine;
  int n_defences;
  int n_single_threats;
} Checker;

static void
add_threat (const RowanPosition *position,
            RowanCell start,
            RowanCell direction,
            RowanSide side,
            Threats *threats)
{
  RowanCell *gaps = threats->gaps[threats->n_threats];
  int n_gaps = 0;

  gaps[1] = ROWAN_NO_CELL;
  for (int i = 0; i < SIX; i++)
    {
      RowanCell cell = rowan_cell_step (start, direction, i);

      if (n_gaps < 2 && rowan_position_holds (position, cell, ROWAN_SIDE_NONE))
        gaps[n_gaps++] = cell;
      else if (!rowan_position_holds (position, cell, side))
        return;
    }

  g_assert_cmpint (++threats->n_threats, <, MAX_THREATS);
}

static void
find_threats (const RowanPosition *position, RowanSide side, Threats *threats)
{
  threats->n_threats = 0;
  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
        add_threat (position, rowan_cell (column, row), rowan_directions[i], side, threats);
}

static gboolean
blocks_threat (const RowanCell gaps[2], RowanCell cell)
{
  return rowan_cell_equal (gaps[0], cell) || rowan_cell_equal (gaps[1], cell);
}

static gboolean
blocks_all (const Threats *threats, RowanCell first, RowanCell second)
{
  for (int i = 0; i < threats->n_threats; i++)
    if (!blocks_threat (threats->gaps[i], first) && !blocks_threat (threats->gaps[i], second))
      return FALSE;

  return TRUE;
}

static gboolean
check_attack (Checker *self, const RowanPosition *position, int turns, int single_threats);

static gboolean
check_defences (Checker *self, const RowanPosition *position, int turns, int single_threats)
{
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);
  gboolean is_single = FALSE;
  Threats threats;

  find_threats (position, position->side_to_move, &threats);
  if (threats.n_threats > 0)
    return FALSE;

  find_threats (position, rowan_side_other (position->side_to_move), &threats);
  for (int i = 0; i < n_cells; i++)
    is_single |= blocks_all (&threats, cells[i], cells[i]);
  if (threats.n_threats == 0 || is_single > single_threats)
    return FALSE;
  self->n_single_threats += is_single;

  /* A pair that leaves a threat standing loses at once, and so one stone is on the first threat. */
  for (int i = 0; i < n_cells; i++)
    for (int j = 0; j < n_cells && blocks_threat (threats.gaps[0], cells[i]); j++)
      if (j != i && blocks_all (&threats, cells[i], cells[j]))
        {
          RowanPosition next = *position;

          self->n_defences++;
          rowan_position_apply (&next, rowan_stone_at (cells[i]));
          rowan_position_apply (&next, rowan_stone_at (cells[j]));
          if (!check_attack (self, &next, turns - 1, single_threats - is_single))
            return FALSE;
        }

  return TRUE;
}

static gboolean
check_attack (Checker *self, const RowanPosition *position, int turns, int single_threats)
{
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, PROOF_NODES);
  RowanCandidate best = engine_test_search (self->engine, position, &budget).best;
  RowanPosition next = *position;

  rowan_position_play_turn (&next, &best.turn, NULL);
  if (next.outcome != ROWAN_OUTCOME_UNFINISHED)
    return next.outcome == rowan_outcome_won_by (position->side_to_move);

  return turns > 1 && rowan_score_is_win (best.score) &&
         check_defences (self, &next, turns, single_threats);
}

static RowanPosition
get_position (const char *moves)
{
  return rowan_test_position (rowan_rules_for_game (ROWAN_GAME_CONNECT6), moves);
}

static void
check_win (const char *moves, guint64 nodes, int single_threats)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, nodes);
  RowanPosition position = get_position (moves);
  Checker checker = { engine };

  g_assert_true (rowan_score_is_win (engine_test_search (engine, &position, &budget).best.score));
  g_assert_true (check_attack (&checker, &position, MAX_TURNS, single_threats));
  g_assert_cmpint (checker.n_single_threats, >=, single_threats);
  g_test_message ("%d defences", checker.n_defences);
}

/* A triangle of three stones, left alone, wins by double threats. */
static void
test_double_threats (void)
{
  check_win ("j10 g12 g9 j9 k10 h10 g11", QUICK_NODES, 0);
}

static void
test_single_threats (void)
{
  static const char *const games[] = {
    ("j10 k8 i9 k9 j8 i7 j7 i6 h7 l8 l7 i10 l10 k10 j5 k6 m9 j6 n8 j11 j12 j13 n7 m7 n12 m11 k12 "
     "i13 n9 h14 l9 m8 m10"),
    "j10 i8 k10 j9 i9 k9 j8 h8 k11 f6 l12 i7 j12 l10 m11 o13 k13 g9 l14 l13 h7 m13 h6",
    "j10 k11 m9 j12 i11 k13 l8 k12 j11 n10 k7 j6 o11 l12 m11 j14 o9 j13 l13 m13 l10 j8 o10",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    check_win (games[i], PROOF_NODES, 1);
}

static void
test_known_wins (void)
{
  g_auto (GStrv) lines = rowan_test_data_lines ("connect6/forced-wins.tsv");

  for (int i = 0; lines != NULL && lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", 2);

      check_win (fields[0], QUICK_NODES, 0);
    }
}

/* An open four that leads nowhere, and an open four made while the opponent has one. */
static void
test_checker_refuses (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanPosition harmless = get_position ("j10 a1 a19 k10 c3 s1 s19 l10 m10");
  RowanPosition too_late = get_position ("j10 a1 b1 k10 l10 c1 d1 m10 n10");
  Checker checker = { engine };

  g_assert_false (check_defences (&checker, &harmless, 2, 0));
  g_assert_false (check_defences (&checker, &too_late, MAX_TURNS, 0));
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/connect6/double-threats", test_double_threats);
  g_test_add_func ("/connect6/single-threats", test_single_threats);
  g_test_add_func ("/connect6/known-wins", test_known_wins);
  g_test_add_func ("/connect6/checker-refuses", test_checker_refuses);
  return g_test_run ();
}
