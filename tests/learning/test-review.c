/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/rowan-engine.h"
#include "formats/native/rowan-keyfile.h"
#include "learning/rowan-test-study.h"
#include "model/players/rowan-thread-searcher.h"
#include "model/rowan-test-table.h"
#include "model/study/rowan-grading.h"
#include "model/study/rowan-review.h"
#include "model/study/rowan-turn-grader.h"
#include "model/training/rowan-retry-source.h"
#include "model/wording/rowan-score-text.h"

/* Ring's b1 loses and Cross's b3 lets the win go. Then each overlooks Ring's c1. */
#define ERRING_GAME "b2 b1 b3 a1 c2 a3 a2"

#define ESTIMATE(value) ((RowanScore){ ROWAN_SCORE_ESTIMATE, (value), 0 })
#define WIN(turns) ((RowanScore){ ROWAN_SCORE_EXACT, 50 - (turns), (turns) })
#define LOSS(turns) ((RowanScore){ ROWAN_SCORE_EXACT, (turns) -50, (turns) })
#define DRAW ((RowanScore){ ROWAN_SCORE_EXACT, 0, 0 })

static void
test_grades (void)
{
  const struct
  {
    RowanScore best;
    RowanScore played;
    RowanGrade grade;
  } cases[] = {
    { WIN (5), WIN (5), ROWAN_GRADE_BEST },
    { WIN (5), WIN (15), ROWAN_GRADE_GOOD },
    { WIN (1), WIN (4), ROWAN_GRADE_INACCURACY },
    { LOSS (9), LOSS (1), ROWAN_GRADE_INACCURACY },
    { WIN (20), DRAW, ROWAN_GRADE_BLUNDER },
    { DRAW, LOSS (20), ROWAN_GRADE_BLUNDER },
    { ESTIMATE (-799), LOSS (9), ROWAN_GRADE_BLUNDER },
    { ESTIMATE (-800), LOSS (9), ROWAN_GRADE_GOOD },
    { ESTIMATE (-999), LOSS (1), ROWAN_GRADE_INACCURACY },
    { WIN (5), ESTIMATE (999), ROWAN_GRADE_GOOD },
    { WIN (5), ESTIMATE (950), ROWAN_GRADE_INACCURACY },
    { WIN (2), ESTIMATE (950), ROWAN_GRADE_MISTAKE },
    { ESTIMATE (100), ESTIMATE (300), ROWAN_GRADE_BEST },
    { ESTIMATE (100), ESTIMATE (0), ROWAN_GRADE_GOOD },
    { ESTIMATE (100), ESTIMATE (-150), ROWAN_GRADE_INACCURACY },
    { ESTIMATE (100), ESTIMATE (-350), ROWAN_GRADE_MISTAKE },
    { ESTIMATE (100), ESTIMATE (-750), ROWAN_GRADE_BLUNDER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (rowan_grading_grade (cases[i].best, cases[i].played), ==, cases[i].grade);
}

/* Answers with a candidate for each of @cells, once it is sure that the search is after @last. */
static const RowanVerdict *
answer (RowanTurnGrader *grader, const char *last, const char *cells, RowanScore score)
{
  g_auto (GStrv) words = g_strsplit (cells, " ", -1);
  RowanSearchResult result = { 0 };
  RowanPosition position;
  RowanBudget budget;

  rowan_turn_grader_get_question (grader, &position, &budget);
  g_assert_cmpstr (rowan_cell_name (position.last_stone).text, ==, last);

  for (char **word = words; *word != NULL; word++)
    {
      RowanMove move = rowan_stone_at (rowan_test_cell (*word));

      result.candidates[result.n_candidates++] =
          (RowanCandidate){ { 1, { move } }, score, 1, { move } };
    }
  return rowan_turn_grader_answer (grader, &result);
}

/* The search likes the turn that was played, and only the one after it sees the loss. */
static RowanTurnGrader *
seek_escapes (void)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "h8");
  RowanTurnGrader *grader = rowan_turn_grader_new (
      &position, &(RowanTurn){ 1, { rowan_stone_at (rowan_test_cell ("a1")) } }, NULL);

  g_assert_null (answer (grader, "a1", "h9", WIN (6)));
  g_assert_null (answer (grader, "h8", "a1", ESTIMATE (0)));
  g_assert_null (answer (grader, "h8", "a1 b1 c1", ESTIMATE (0)));
  g_assert_null (answer (grader, "b1", "h9", WIN (7)));
  return grader;
}

static void
test_escapes (void)
{
  RowanTurnGrader *grader = seek_escapes ();
  const RowanVerdict *verdict = answer (grader, "c1", "h9", ESTIMATE (700));

  g_assert_cmpint (verdict->grade, ==, ROWAN_GRADE_BLUNDER);
  g_assert_cmpstr (rowan_move_name (verdict->best.turn.moves[0]).text, ==, "c1");
  g_assert_cmpint (verdict->played.score.turns, ==, 6);
  rowan_turn_grader_free (grader);

  grader = seek_escapes ();
  verdict = answer (grader, "c1", "h9", WIN (6));
  g_assert_cmpint (verdict->grade, ==, ROWAN_GRADE_BEST);
  g_assert_false (rowan_score_is_loss (verdict->best.score));
  rowan_turn_grader_free (grader);
}

static void
test_proof_outranks_estimate (void)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "h8");
  RowanTurnGrader *grader = rowan_turn_grader_new (
      &position, &(RowanTurn){ 1, { rowan_stone_at (rowan_test_cell ("a1")) } }, NULL);
  const RowanVerdict *verdict;

  g_assert_null (answer (grader, "a1", "h9", ESTIMATE (0)));
  verdict = answer (grader, "h8", "b1", LOSS (8));
  g_assert_true (rowan_score_is_loss (verdict->played.score));
  g_assert_true (rowan_score_is_loss (verdict->best.score));
  g_assert_cmpint (verdict->grade, ==, ROWAN_GRADE_BEST);
  rowan_turn_grader_free (grader);
}

static RowanCandidate
search_afresh (const RowanPosition *position, RowanBudget budget)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanSearchResult result;

  rowan_engine_search (engine, position, &budget, NULL, &result);
  return result.best;
}

static gboolean
allows_forced_loss (const RowanPosition *position, const RowanTurn *turn)
{
  RowanPosition after = rowan_position_after_turn (position, turn);

  return after.outcome == ROWAN_OUTCOME_UNFINISHED &&
         rowan_score_is_win (search_afresh (&after, rowan_grading_get_budget (&after)).score);
}

static RowanGameModel *
play_weak_game (RowanGame game, guint32 seed)
{
  RowanGameModel *model = rowan_test_model (game, "");
  const RowanPosition *position = rowan_game_model_get_position (model);
  RowanBudget budget = rowan_budget_for_level (2);

  budget.has_seed = TRUE;
  budget.seed = seed;
  while (position->outcome == ROWAN_OUTCOME_UNFINISHED && position->n_stones < 30)
    {
      RowanCandidate best = search_afresh (position, budget);

      g_assert_true (rowan_game_model_play_turn (model, &best.turn, ROWAN_NO_TIME, NULL));
    }

  return model;
}

/* Returns how many turns allowed a loss that the engine's own turn avoids. Each is a blunder,
 * unless the review, with its hindsight, found the game lost already. */
static int
check_forced_losses (RowanGame game, guint32 seed)
{
  g_autoptr (RowanGameModel) model = play_weak_game (game, seed);
  const RowanRecord *record = rowan_game_model_get_record (model);
  g_autoptr (GArray) turns = rowan_record_list_turns (record);
  int n_blunders = 0;

  rowan_test_review (model);
  for (guint i = 0; i < turns->len; i++)
    {
      RowanNodeId id = g_array_index (turns, RowanNodeId, i);
      const RowanVerdict *verdict = rowan_record_get_node (record, id)->verdict;
      RowanCandidate other;
      RowanPosition position;

      rowan_record_get_position_before_turn (record, id, &position);
      if (!allows_forced_loss (&position, &verdict->played.turn))
        continue;

      other = search_afresh (&position, rowan_grading_get_budget (&position));
      if (rowan_verdict_is_hopeless (verdict) || allows_forced_loss (&position, &other.turn))
        continue;

      g_assert_cmpint (verdict->grade, ==, ROWAN_GRADE_BLUNDER);
      n_blunders++;
    }

  return n_blunders;
}

static void
test_forced_losses (void)
{
  int n_blunders = 0;

  for (guint32 seed = 1; seed <= 4; seed++)
    n_blunders += check_forced_losses (ROWAN_GAME_GOMOKU, seed) +
                  check_forced_losses (ROWAN_GAME_CONNECT6, seed);

  g_test_message ("%d turns allowed a loss that could be avoided", n_blunders);
  g_assert_cmpint (n_blunders, >, 0);
}

static void
assert_symbols (const RowanRecord *record, const char *expected)
{
  g_autoptr (GArray) turns = rowan_record_list_turns (record);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < turns->len; i++)
    {
      const RowanVerdict *verdict =
          rowan_record_get_node (record, g_array_index (turns, RowanNodeId, i))->verdict;

      g_string_append_c (text, verdict != NULL ? "+.ixB"[verdict->grade] : '-');
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_whole_game (void)
{
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, ERRING_GAME);
  g_autoptr (RowanSearcher) searcher = rowan_thread_searcher_new ();
  g_autoptr (RowanReview) review = rowan_review_new (model, searcher);
  const RowanRecord *record = rowan_game_model_get_record (model);
  const RowanVerdict *verdict;
  g_autofree char *remark = NULL;
  RowanPosition position;

  rowan_test_review (model);
  assert_symbols (record, "+BB+BB+");
  g_assert_cmpuint (rowan_review_find_deciding_turn (review), ==,
                    rowan_review_get_turn (review, 5));

  verdict = rowan_record_get_node (record, rowan_review_get_turn (review, 1))->verdict;
  remark = rowan_describe_verdict (verdict);
  g_assert_true (g_str_has_prefix (remark, "This turns a draw into a loss. Better was "));
  g_assert_cmpfloat (rowan_verdict_get_value (verdict, ROWAN_SIDE_SECOND), ==, 1);

  /* The line shows the punishment to its end. */
  rowan_record_get_position_before_turn (record, rowan_review_get_turn (review, 1), &position);
  for (int i = 0; i < verdict->played.line_length; i++)
    g_assert_true (rowan_position_play (&position, verdict->played.line[i], NULL));
  g_assert_cmpint (position.outcome, ==, ROWAN_OUTCOME_FIRST);
}

static void
test_cancel_and_resume (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_CONNECT6);
  g_autoptr (RowanReview) review = rowan_review_new (table.model, ROWAN_SEARCHER (table.searcher));

  rowan_test_table_play (&table, "j10 k11 k10 a1");
  rowan_review_start (review);
  rowan_test_searcher_answer (table.searcher, "b2");
  rowan_test_searcher_answer (table.searcher, "c3 c4");
  assert_symbols (rowan_game_model_get_record (table.model), "--+");

  rowan_review_cancel (review);
  rowan_test_searcher_answer (table.searcher, "k10 k11");
  g_assert_cmpuint (rowan_review_count_graded (review), ==, 1);
  g_assert_cmpuint (rowan_review_count_turns (review), ==, 3);

  rowan_review_start (review);
  rowan_test_searcher_answer (table.searcher, "k10 k11");
  g_assert_cmpuint (rowan_review_count_graded (review), ==, 2);

  /* The turn under review is deleted. */
  rowan_game_model_delete (table.model, rowan_review_get_turn (review, 0));
  rowan_test_searcher_answer (table.searcher, "j10");
  g_assert_false (rowan_review_is_busy (review));

  rowan_test_table_play (&table, "j10");
  rowan_review_start (review);
  rowan_game_model_take_record (
      table.model, rowan_record_new (rowan_game_model_get_rules (table.model)), ROWAN_ROOT);
  g_assert_false (rowan_review_is_busy (review));
  g_assert_cmpuint (rowan_review_count_turns (review), ==, 0);
}

static char *
write_game (const RowanRecord *record)
{
  g_autoptr (RowanSavedGame) game = rowan_saved_game_new (rowan_record_copy (record));
  g_autoptr (GBytes) bytes = rowan_keyfile_write (game);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static RowanSavedGame *
read_game (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  RowanSavedGame *game = rowan_keyfile_parse (bytes, NULL);

  g_assert_nonnull (game);
  return game;
}

static char *
read_sample (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "learning", "samples", "graded-1.rowan", NULL), &text, NULL,
      NULL));
  return text;
}

static void
assert_edit (const char *from, const char *to, const char *symbols)
{
  g_autofree char *sample = read_sample ();
  g_autoptr (GString) text = g_string_new (sample);
  g_autoptr (RowanSavedGame) game = NULL;

  g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);
  game = read_game (text->str);
  assert_symbols (game->record, symbols);
  g_assert_cmpuint (rowan_record_get_extras (game->record)->len, ==, 0);
}

static void
test_saving (void)
{
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, ERRING_GAME);
  g_autofree char *sample = read_sample ();
  g_autoptr (RowanSavedGame) old = read_game (sample);
  g_autoptr (RowanSavedGame) loaded = NULL;
  g_autofree char *rewritten = write_game (old->record);
  g_autofree char *text = NULL;

  g_assert_cmpstr (rewritten, ==, sample);
  g_assert_cmpstr (rowan_record_get_game_id (old->record), ==, "5f3a9c0e12b47d68");

  rowan_test_review (model);
  text = write_game (rowan_game_model_get_record (model));
  loaded = read_game (text);
  assert_symbols (loaded->record, "+BB+BB+");

  assert_edit ("Moves=b2 b1 b3", "Moves=b2 b1 c3", "+B-----");
  assert_edit ("Rules=tictactoe", "Rules=tictactoe\nColumns=4", "-------");
  assert_edit ("b1=blunder", "b1=BLUNDER ", "+BB+BB+");
  assert_edit ("b1=blunder", "b1=awful", "+-B+BB+");
  assert_edit ("b1=blunder; exact -2 3 b1", "b1=blunder; exact -2 3 b2", "+-B+BB+");
  assert_edit ("b1=blunder; exact -2", "b1=blunder; exact -2000", "+-B+BB+");
}

static void
test_carrying_forwards (void)
{
  RowanVerdict verdict = { ROWAN_GRADE_BLUNDER,
                           { .score = ESTIMATE (-600) },
                           { .score = LOSS (4) } };

  rowan_grading_carry (&verdict, WIN (9));
  g_assert_cmpint (verdict.grade, ==, ROWAN_GRADE_BEST);
  g_assert_true (rowan_score_is_loss (verdict.best.score));
  g_assert_cmpint (verdict.best.score.turns, ==, 8);
  g_assert_cmpint (verdict.played.score.turns, ==, 4);
  g_assert_cmpstr (rowan_verdict_get_name (&verdict), ==, "Already Lost");

  verdict = (RowanVerdict){ ROWAN_GRADE_GOOD,
                            { .score = ESTIMATE (-600) },
                            { .score = ESTIMATE (-700) } };
  rowan_grading_carry (&verdict, WIN (9));
  g_assert_true (rowan_score_is_loss (verdict.played.score));

  /* As the first release could have saved it. */
  verdict =
      (RowanVerdict){ ROWAN_GRADE_BLUNDER, { .score = ESTIMATE (-950) }, { .score = LOSS (4) } };
  rowan_grading_carry (&verdict, ESTIMATE (950));
  g_assert_false (rowan_grade_is_error (verdict.grade));
}

static void
test_won_game_is_decided (void)
{
  /* Yellow is lost from the first turn on, and Red never lets go. */
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_CONNECT4, "d1 a1 e1 a2 c1 a3 b1");
  g_autoptr (RowanReview) review = rowan_review_new (model, NULL);

  rowan_test_review (model);
  g_assert_cmpuint (rowan_review_find_deciding_turn (review), ==,
                    rowan_review_get_turn (review, 1));
}

static void
test_retry (void)
{
  g_autoptr (RowanGameModel) game = rowan_test_model (ROWAN_GAME_TICTACTOE, ERRING_GAME);
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_GOMOKU, "");
  RowanSearcher *searcher = rowan_thread_searcher_new ();
  RowanExercise *exercise;

  rowan_test_review (game);
  exercise = rowan_exercise_new (
      model,
      rowan_retry_source_new (searcher, rowan_game_model_get_record (game), ROWAN_SIDE_SECOND));

  /* The missed win comes before the earlier and harder blunder. */
  g_assert_cmpstr (rowan_exercise_get_status (exercise), ==, "You play Ring. Make three in a row.");
  g_assert_cmpint (rowan_test_attempt (exercise, "c1"), ==, ROWAN_EXERCISE_SOLVED);

  rowan_exercise_next (exercise);
  g_assert_cmpint (rowan_game_model_get_position (model)->n_stones, ==, 1);
  g_assert_cmpint (rowan_test_attempt (exercise, "c3"), ==, ROWAN_EXERCISE_SOLVED);
  rowan_exercise_next (exercise);
  g_assert_cmpint (rowan_exercise_get_state (exercise), ==, ROWAN_EXERCISE_FINISHED);

  g_object_unref (exercise);
  rowan_test_release (searcher);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/review/grades", test_grades);
  g_test_add_func ("/review/escapes", test_escapes);
  g_test_add_func ("/review/whole-game", test_whole_game);
  g_test_add_func ("/review/cancel-and-resume", test_cancel_and_resume);
  g_test_add_func ("/review/carrying-forwards", test_carrying_forwards);
  g_test_add_func ("/review/won-game-is-decided", test_won_game_is_decided);
  g_test_add_func ("/review/retry", test_retry);
  g_test_add_func ("/review/saving", test_saving);
  g_test_add_func ("/review/proof-outranks-estimate", test_proof_outranks_estimate);
  if (g_test_slow ())
    g_test_add_func ("/review/forced-losses", test_forced_losses);
  return g_test_run ();
}
