/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Forced wins by fours and by threats, against a search that knows only the rules and the two
 * definitions. */

#include "engine/engine-test.h"

/* Of wins_by(), under one set of rules. */
static GHashTable *answers;

static gboolean wins_by (const RowanPosition *position, RowanSide side, RowanWinKind kind);

static RowanPosition
hand_to (RowanPosition position, RowanSide side)
{
  position.side_to_move = side;
  position.n_passes = 0;
  position.stones_left = MIN (position.rules.turn_stones,
                              rowan_rules_count_cells (&position.rules) - position.n_stones);
  return position;
}

static gboolean
threatens (const RowanPosition *position, RowanSide side)
{
  RowanPosition passed = hand_to (*position, side);

  return engine_test_count_winning_stones (&passed) != 0;
}

/* Whether @side still threatens, wherever the other puts @stones. */
static gboolean
keeps_threat (const RowanPosition *position, RowanSide side, int stones)
{
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = stones > 0 ? rowan_position_list_playable (position, cells) : 0;
  gboolean keeps = threatens (position, side);

  for (int i = 0; i < n_cells && keeps; i++)
    {
      RowanPosition next = *position;

      rowan_position_put (&next, cells[i], position->side_to_move);
      keeps = keeps_threat (&next, side, stones - 1);
    }

  return keeps;
}

static gboolean
is_of_kind (const RowanPosition *position, RowanSide side, RowanWinKind kind)
{
  RowanPosition passed = hand_to (*position, side);

  if (kind == ROWAN_WIN_BY_THREATS)
    return wins_by (&passed, side, ROWAN_WIN_BY_FOURS);
  return keeps_threat (position, side,
                       position->rules.gravity ? 0 : position->rules.turn_stones - 1);
}

static gboolean
try_every_move (const RowanPosition *position, RowanSide side, RowanWinKind kind)
{
  gboolean attacks = position->side_to_move == side;
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells;

  if (position->outcome != ROWAN_OUTCOME_UNFINISHED)
    return position->outcome == rowan_outcome_won_by (side);
  if (engine_test_count_winning_stones (position) != 0)
    return attacks;

  n_cells = rowan_position_list_playable (position, cells);
  for (int i = 0; i < n_cells + (!attacks && rowan_rules_allow_passing (&position->rules)); i++)
    {
      RowanPosition next = *position;

      rowan_position_apply (&next, i < n_cells ? rowan_stone_at (cells[i]) : ROWAN_PASS);
      if (attacks && next.side_to_move != side && next.outcome == ROWAN_OUTCOME_UNFINISHED &&
          !is_of_kind (&next, side, kind))
        continue;
      if (wins_by (&next, side, kind) == attacks)
        return attacks;
    }

  return !attacks;
}

static gboolean
wins_by (const RowanPosition *position, RowanSide side, RowanWinKind kind)
{
  const int facts[] = { side, kind, position->side_to_move, position->stones_left,
                        position->n_passes };
  GByteArray *bytes =
      g_byte_array_append (g_byte_array_new (), (const guint8 *) facts, sizeof facts);
  g_autoptr (GBytes) key = NULL;
  gpointer wins;

  for (int row = 0; row < position->rules.rows; row++)
    g_byte_array_append (bytes, position->grid[row], position->rules.columns);
  key = g_byte_array_free_to_bytes (bytes);

  if (!g_hash_table_lookup_extended (answers, key, NULL, &wins))
    {
      wins = try_every_move (position, side, kind) ? answers : NULL;
      g_hash_table_insert (answers, g_bytes_ref (key), wins);
    }

  return wins != NULL;
}

/* Checks that a sequence is legal and wins. */
static RowanProof
prove (const RowanPosition *position, RowanSide side, RowanWinKind kind, guint64 nodes)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, nodes);
  RowanPosition end;
  RowanProof proof;

  rowan_engine_prove (engine, position, side, kind, &budget, NULL, &proof);
  end = proof.start;
  for (int i = 0; i < proof.n_moves; i++)
    g_assert_true (rowan_position_play (&end, proof.moves[i], NULL));
  g_assert_cmpint (end.outcome, ==,
                   proof.status == ROWAN_PROOF_FOUND ? rowan_outcome_won_by (side)
                                                     : ROWAN_OUTCOME_UNFINISHED);
  return proof;
}

/* A crowded board on which the side to move cannot win at once. */
static RowanPosition
draw_position (GRand *rand, RowanRules rules, int n_empty)
{
  RowanPosition position;

  rowan_position_init (&position, &rules);
  for (int tries = 0; tries < 400 && rowan_rules_count_cells (&rules) - position.n_stones > n_empty;
       tries++)
    {
      RowanPosition next = position;

      rowan_position_apply (&next, rowan_test_random_move (rand, &position));
      if (next.outcome == ROWAN_OUTCOME_UNFINISHED && next.n_passes == 0 &&
          !threatens (&next, next.side_to_move))
        position = next;
    }

  return position;
}

static void
test_against_naive (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  RowanWinKind kind = GPOINTER_TO_INT (data);
  int n_found = 0;
  int n_long = 0;
  int n_none = 0;

  for (int i = 0; i < (g_test_slow () ? 3000 : 250); i++)
    {
      RowanRules rules =
          i % 4 == 0 ? rowan_rules_for_game (ROWAN_GAME_RENJU) : rowan_test_random_rules (rand, 6);
      int n_empty = rules.turn_stones > 1 ? 8 : kind == ROWAN_WIN_BY_FOURS ? 18 : 12;
      RowanPosition position;

      if (i % 4 == 0)
        rules.columns = rules.rows = 7;
      else if (rules.game != ROWAN_GAME_RENJU)
        rules.win_length = MIN (rules.win_length, rules.turn_stones + 3);
      position = draw_position (rand, rules, n_empty);
      if (rowan_rules_count_cells (&rules) - position.n_stones > n_empty)
        continue;

      answers =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
      for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
        {
          RowanPosition start = side == position.side_to_move ? position : hand_to (position, side);
          RowanProof proof = prove (&position, side, kind, 0);

          g_assert_cmpint (proof.status, ==,
                           wins_by (&start, side, kind) ? ROWAN_PROOF_FOUND : ROWAN_PROOF_NONE);
          n_found += proof.status == ROWAN_PROOF_FOUND;
          n_none += proof.status == ROWAN_PROOF_NONE;
          n_long += proof.n_moves > 4;
        }
      g_hash_table_unref (answers);
    }

  g_test_message ("%d found, %d of them long; %d have none", n_found, n_long, n_none);
  g_assert_cmpint (n_long, >=, 15);
  g_assert_cmpint (n_none, >=, 50);
}

/* Black makes two open threes, and has no four yet. */
static void
test_kinds_and_sides (void)
{
  RowanPosition position =
      rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "h8 a1 i8 o1 j9 a15 j10");

  g_assert_cmpint (prove (&position, ROWAN_SIDE_FIRST, ROWAN_WIN_BY_FOURS, 0).status, ==,
                   ROWAN_PROOF_NONE);
  g_assert_cmpint (prove (&position, ROWAN_SIDE_FIRST, ROWAN_WIN_BY_THREATS, 0).n_moves, ==, 5);
  g_assert_cmpint (prove (&position, ROWAN_SIDE_SECOND, ROWAN_WIN_BY_THREATS, 0).status, ==,
                   ROWAN_PROOF_NONE);
}

static void
test_limit (void)
{
  RowanPosition position =
      rowan_test_position (rowan_rules_for_game (ROWAN_GAME_CONNECT6), "j10 k11 i11 j9 k9 l12 h12");
  RowanProof proof = prove (&position, ROWAN_SIDE_FIRST, ROWAN_WIN_BY_THREATS, 200);

  g_assert_cmpint (proof.status, ==, ROWAN_PROOF_UNKNOWN);
  g_assert_cmpuint (proof.nodes, <, 400);
}

static void
check_top_level_wins (const RowanPosition *position, guint64 nodes)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, nodes);

  g_assert_cmpint (prove (position, position->side_to_move, ROWAN_WIN_BY_FOURS, nodes).status, ==,
                   ROWAN_PROOF_FOUND);
  g_assert_true (rowan_score_is_win (engine_test_search (engine, position, &budget).best.score));
}

/* Random stones on 13 × 13, with a long win that takes fours which seem to lead nowhere. */
static void
test_top_level_misses_none (void)
{
  static const struct
  {
    RowanGame game;
    const char *moves;
  } cases[] = {
    { ROWAN_GAME_RENJU,
      "d6 h9 h4 h7 h10 d1 l11 h2 d12 b5 f6 m12 a3 j4 g8 g2 k8 j11 g4 d11 e10 d5 c8 m2 k4 a2 i6 "
      "h3 c13 i3 j1 l9 j5 j10 a6 a12 f9 j3 m7 h11 b2 i7 m13 e2 l7 b7 m5 f7 k2 d3 f12 d9 f1 j8 "
      "k13 k9 d2 d13 b6 i4 j13 l5 a5 f10 k7 a11 i1 b12 m1 i8 e13 c1 l4 c11 j12 g13 c12 b1 b9 d7"
      " c4 f13" },
    { ROWAN_GAME_GOMOKU,
      "k6 f7 a12 i5 c8 m13 h7 f3 j8 l3 h4 e1 d7 h13 j5 d9 e8 g7 g6 k11 a10 j2 d1 e11 j12 k1 l11"
      " e2 c12 h5 k3 i13 d10 g10 i8 m8 b11 m10 l12 e10 h11 k7 l10 b3 j6 k12 m3 m5 c7 c10 c1 l9 "
      "d2 j10 a11 m2 k9 a7 f1 g2 a1 c13 e9 l2 b8 b12 g8 d12 b4 h9 b10 m4 d5 l8 d13 a8 j3 a13 i2" },
    { ROWAN_GAME_GOMOKU_EXACT,
      "m8 d12 f2 g7 j13 b6 k11 b9 j11 f8 g11 c12 l6 b13 m5 c8 i2 a1 k2 a12 i3 m12 f3 e1 l7 h6 "
      "h2 k9 m2 k4 b3 j6 i7 g3 d6 i1 b1 h12 l2 c4 l1 g8 d13 l11 a6 e10 a9 l10 e3 l4 l8 c7 h8 l9"
      " b11 b10 a10 h13 b12 f10 e13 k8 j2 i6 e8 i4 d11 c11 i13 f7 e2 m13 m1 g5 g9 k7 g2 f4 l13 "
      "j10 h5 i8 f9 k1 c9 j3 c1 l12 e7 c3 b7 d1 m11 h9 g4 e11 g1 a8 a2 l3 j4 f1 k10 k12 j12 c2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanRules rules = rowan_rules_for_game (cases[i].game);
      RowanPosition position;

      rules.columns = rules.rows = 13;
      position = rowan_test_position (rules, cases[i].moves);
      check_top_level_wins (&position, 5000);
    }
}

static void
test_published (void)
{
  g_auto (GStrv) lines = rowan_test_data_lines ("renju/wins-by-fours.tsv");
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_RENJU);

  for (guint i = 0; lines != NULL && i < g_strv_length (lines); i += g_test_slow () ? 1 : 5)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);
      RowanPosition position = engine_test_set_up (rules, fields);

      check_top_level_wins (&position, 60000);
    }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_data_func ("/prove/naive/fours", GINT_TO_POINTER (ROWAN_WIN_BY_FOURS),
                        test_against_naive);
  g_test_add_data_func ("/prove/naive/threats", GINT_TO_POINTER (ROWAN_WIN_BY_THREATS),
                        test_against_naive);
  g_test_add_func ("/prove/kinds-and-sides", test_kinds_and_sides);
  g_test_add_func ("/prove/limit", test_limit);
  g_test_add_func ("/prove/top-level-misses-none", test_top_level_misses_none);
  g_test_add_func ("/prove/published", test_published);
  return g_test_run ();
}
