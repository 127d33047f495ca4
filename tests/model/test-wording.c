/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the player is told about a game, a hint and a grade. */

#include "core/rules/rowan-opening.h"
#include "formats/text/rowan-notation.h"
#include "model/game/rowan-seats.h"
#include "model/rowan-test-table.h"
#include "model/study/rowan-hint.h"
#include "model/wording/rowan-score-text.h"
#include "model/wording/rowan-status-text.h"

#define NOVICE 2

static const RowanScore win = { ROWAN_SCORE_EXACT, 3, 2 };
static const RowanScore bounded_win = { ROWAN_SCORE_BOUND, 3, 4 };
static const RowanScore draw = { ROWAN_SCORE_EXACT, 0, 0 };
static const RowanScore loss = { ROWAN_SCORE_EXACT, -3, 2 };
static const RowanScore even = { ROWAN_SCORE_ESTIMATE, 0, 0 };
static const RowanScore all_but_won = { ROWAN_SCORE_ESTIMATE, ROWAN_MAX_ESTIMATE - 1, 0 };

static void
assert_says (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static char *
narrate_last_move (RowanTestTable *table)
{
  return rowan_describe_move (rowan_game_model_get_record (table->model),
                              rowan_game_model_get_cursor (table->model));
}

static void
test_moves (void)
{
  g_auto (RowanTestTable) table =
      rowan_test_table_new (ROWAN_GAME_RENJU, ROWAN_HUMAN, NOVICE, (RowanTimeControl){ 0 });

  rowan_test_table_play (&table, "h8");
  assert_says (narrate_last_move (&table), "You played h8.");
  rowan_test_searcher_answer (table.searcher, "i9");
  assert_says (narrate_last_move (&table), "Novice played i9.");
  assert_says (rowan_describe_detail (table.match), NULL);

  rowan_test_table_play (&table, "pass");
  assert_says (narrate_last_move (&table), "You passed.");
  rowan_test_searcher_answer (table.searcher, "pass");
  assert_says (narrate_last_move (&table), "Novice passed.");
  assert_says (rowan_describe_status (table.match), "It’s a draw");
  assert_says (rowan_describe_detail (table.match), "Both players passed");

  rowan_game_model_go_to (table.model, ROWAN_ROOT);
  assert_says (rowan_describe_status (table.match), "Start of the game");
}

static void
test_swap2 (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);
  RowanGameSetup setup = rowan_match_get_setup (table.match, NULL);

  /* A rematch keeps the opening rule. */
  setup.opening = ROWAN_OPENING_SWAP2;
  rowan_game_model_take_record (table.model, rowan_game_setup_create_record (&setup), ROWAN_ROOT);
  rowan_test_table_start_again (&table);

  assert_says (rowan_describe_detail (table.match),
               "Swap2: place black, white and black, so that neither side is better");
  rowan_test_table_play (&table, "h8 h9 j10");
  assert_says (rowan_describe_status (table.match), "Player 2 to play");
  assert_says (rowan_describe_detail (table.match),
               "Take a colour, or add two stones and let the other player choose");

  rowan_test_table_play (&table, "two");
  assert_says (narrate_last_move (&table), "Player 2 adds two stones.");
  assert_says (rowan_describe_detail (table.match),
               "Place white and black, so that neither side is better");
  rowan_test_table_play (&table, "g7 i7");
  assert_says (rowan_describe_detail (table.match), "Take a colour. White moves next");

  rowan_test_table_play (&table, "white");
  assert_says (narrate_last_move (&table), "Player 1 took White.");
  assert_says (rowan_describe_status (table.match), "Player 1 to play");
  rowan_match_undo (table.match);
  rowan_test_table_play (&table, "black");
  assert_says (narrate_last_move (&table), "Player 1 took Black.");
  assert_says (rowan_describe_status (table.match), "Player 2 to play");
}

static void
test_fouls (void)
{
  static const char *const cases[][2] = {
    { "g8 a15 i8 a13 h9 a11 h7 a9 h8", "Black made a forbidden double three" },
    { "e8 a15 f8 a13 g8 a11 h5 a9 h6 a7 h7 a5 h8", "Black made a forbidden double four" },
    { "e8 a15 f8 a13 g8 a11 i8 a9 j8 a7 h8", "Black made a forbidden overline" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanRules rules = rowan_rules_for_game (ROWAN_GAME_RENJU);
      g_autoptr (RowanGameModel) model = rowan_game_model_new (&rules);
      RowanRecord *record = rowan_record_new (&rules);

      rowan_game_model_take_record (model, record,
                                    rowan_notation_add (record, ROWAN_ROOT, cases[i][0], NULL));
      assert_says (rowan_describe_cause (model), cases[i][1]);
    }
}

static void
assert_hint (
    RowanGame game, const char *moves, const char *cell, RowanScore score, const char *text)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (game), moves);
  RowanCandidate candidate = { { 1, { rowan_stone_at (rowan_test_cell (cell)) } }, score };

  assert_says (rowan_hint_dup_reason (&position, &candidate), text);
}

static void
test_hints (void)
{
  RowanGame four = ROWAN_GAME_CONNECT4;

  assert_hint (four, "a1 b1 a2 b2 a3", "a4", loss, "That blocks four in a row.");
  assert_hint (four, "", "d1", bounded_win,
               "From there you can win, if you keep finding the right moves.");
  assert_hint (four, "d1", "d2", loss, "You are in trouble, but keep trying.");
  assert_hint (four, "a1 g1 a2 g2", "a3", even, "Then Yellow has to block at a4.");
  assert_hint (four, "", "d1", even, "The computer would play there.");
  assert_hint (ROWAN_GAME_TICTACTOE, "b2", "a1", draw, "That keeps the game even.");
}

static void
assert_verdict (RowanGrade grade, RowanScore best, RowanScore played, const char *text)
{
  RowanVerdict verdict = { grade,
                           { { 1, { rowan_stone_at (rowan_test_cell ("d1")) } }, best },
                           { .score = played } };
  g_autofree char *whole =
      g_strconcat (text, grade != ROWAN_GRADE_BEST ? " Better was d1." : "", NULL);

  assert_says (rowan_describe_verdict (&verdict), whole);
}

static void
test_verdicts (void)
{
  assert_verdict (ROWAN_GRADE_BEST, even, even, "No better turn was found.");
  assert_verdict (ROWAN_GRADE_BEST, loss, loss,
                  "The game was already lost, and no turn was found that lasts longer.");
  assert_verdict (ROWAN_GRADE_GOOD, win, bounded_win, "This still wins, but it takes longer.");
  assert_verdict (ROWAN_GRADE_GOOD, win, all_but_won,
                  "This probably still wins, but there was a surer way.");
  assert_verdict (ROWAN_GRADE_GOOD, loss, loss,
                  "The game was already lost, but this loses sooner.");
  assert_verdict (ROWAN_GRADE_GOOD, even, even, "A good turn.");
  assert_verdict (ROWAN_GRADE_INACCURACY, even, even, "This seems to give up a little.");
  assert_verdict (ROWAN_GRADE_MISTAKE, even, even, "This seems to give up a lot.");
  assert_verdict (ROWAN_GRADE_MISTAKE, win, even, "This misses a forced win.");
  assert_verdict (ROWAN_GRADE_BLUNDER, win, draw, "This turns a win into a draw.");
  assert_verdict (ROWAN_GRADE_BLUNDER, win, loss, "This turns a win into a loss.");
  assert_verdict (ROWAN_GRADE_BLUNDER, draw, loss, "This turns a draw into a loss.");
  assert_verdict (ROWAN_GRADE_BLUNDER, even, loss, "This allows a forced loss.");
}

static void
test_lines_and_threats (void)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  RowanCandidate candidate = { .line_length = 3,
                               .line = { rowan_stone_at (rowan_test_cell ("h8")), ROWAN_PASS,
                                         rowan_stone_at (rowan_test_cell ("i9")) } };
  RowanThreat threat = { rowan_test_cell ("d3"), ROWAN_SIDE_SECOND, ROWAN_THREAT_WIN };

  assert_says (rowan_describe_line (&candidate, 1), "pass i9");
  assert_says (rowan_describe_threat (&rules, &threat), "Yellow could win here");
  threat.kind = ROWAN_THREAT_DOUBLE;
  assert_says (rowan_describe_threat (&rules, &threat),
               "Yellow could make two threats at once here");
  threat.kind = ROWAN_THREAT_WAITING;
  assert_says (rowan_describe_threat (&rules, &threat),
               "Yellow could win here once the cells below are filled");
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/wording/moves", test_moves);
  g_test_add_func ("/wording/swap2", test_swap2);
  g_test_add_func ("/wording/fouls", test_fouls);
  g_test_add_func ("/wording/hints", test_hints);
  g_test_add_func ("/wording/verdicts", test_verdicts);
  g_test_add_func ("/wording/lines-and-threats", test_lines_and_threats);
  return g_test_run ();
}
