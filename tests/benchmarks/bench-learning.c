/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long a player waits: for the coach's first card, for the first results of analysis, and for
 * the judge of a puzzle. Usage: bench-learning card|analysis|puzzles RULES [GAMES] */

#include "engine/rowan-engine.h"
#include "model/coach/rowan-coach.h"
#include "model/players/rowan-thread-searcher.h"
#include "model/study/rowan-analysis.h"
#include "model/study/rowan-review.h"
#include "model/training/rowan-exercise.h"
#include "model/training/rowan-puzzle-source.h"
#include "model/training/rowan-puzzles.h"

#define DEFAULT_GAMES 5
#define LEVEL 4
#define STONES 60

typedef void (*MeasureFunc) (RowanGameModel *model, GArray *times);

static void
note_time (GArray *times, gint64 start_us)
{
  gint64 elapsed_us = g_get_monotonic_time () - start_us;

  g_array_append_val (times, elapsed_us);
}

/* A game between two of the middle level: a whole one under gravity, and else 60 stones of one that
 * lasts as long. */
static RowanRecord *
play_game (const RowanRules *rules, guint32 *seed)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanBudget budget = rowan_budget_for_level (LEVEL);

  for (budget.has_seed = TRUE;;)
    {
      g_autoptr (RowanRecord) record = rowan_record_new (rules);
      RowanPosition position = *rowan_record_get_start (record);
      RowanNodeId id = ROWAN_ROOT;
      RowanSearchResult result;

      budget.seed = ++*seed;
      while (position.outcome == ROWAN_OUTCOME_UNFINISHED && position.n_stones < STONES)
        {
          rowan_engine_search (engine, &position, &budget, NULL, &result);
          for (int i = 0; i < result.best.turn.n_moves; i++)
            id = rowan_record_add (record, id, &position, result.best.turn.moves[i], NULL);
        }

      if (rowan_rules_count_cells (rules) < 2 * STONES || position.n_stones >= STONES)
        return g_steal_pointer (&record);
    }
}

static void
measure_card (RowanGameModel *model, GArray *times)
{
  gint64 start_us = g_get_monotonic_time ();
  g_autoptr (RowanReview) review = rowan_review_new (model, NULL);
  g_autoptr (RowanCoach) coach = NULL;

  rowan_review_start (review);
  coach = rowan_coach_new (model, review, ROWAN_SIDE_NONE);
  while (rowan_coach_get_moment (coach) == NULL && rowan_review_is_busy (review))
    g_main_context_iteration (NULL, TRUE);
  note_time (times, start_us);
}

static void
measure_analysis (RowanGameModel *model, GArray *times)
{
  g_autoptr (RowanSearcher) searcher = rowan_thread_searcher_new ();
  g_autoptr (RowanAnalysis) analysis = rowan_analysis_new (model, searcher);

  do
    {
      gint64 start_us = g_get_monotonic_time ();

      rowan_analysis_set_active (analysis, TRUE);
      while (rowan_analysis_get_result (analysis) == NULL)
        g_main_context_iteration (NULL, TRUE);
      note_time (times, start_us);
    }
  while (rowan_game_model_redo (model) && rowan_game_model_can_redo (model));
}

/* Showing an answer takes the search for it, its proof and the search for the defence. */
static void
measure_puzzles (RowanGameModel *model, GArray *times)
{
  g_autoptr (GPtrArray) puzzles = rowan_puzzles_list (rowan_game_model_get_rules (model)->game);
  g_autoptr (RowanExercise) exercise =
      rowan_exercise_new (model, rowan_puzzle_source_new (puzzles, 0, NULL));

  for (; rowan_exercise_get_state (exercise) != ROWAN_EXERCISE_FINISHED;
       rowan_exercise_next (exercise))
    while (rowan_exercise_admits_input (exercise))
      {
        gint64 start_us = g_get_monotonic_time ();

        rowan_exercise_show_answer (exercise);
        while (rowan_exercise_get_state (exercise) == ROWAN_EXERCISE_JUDGING)
          g_main_context_iteration (NULL, TRUE);
        note_time (times, start_us);
      }
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (int) CLAMP (*(const gint64 *) a - *(const gint64 *) b, -1, 1);
}

static double
get_ms (const GArray *times, guint index)
{
  return (double) g_array_index (times, gint64, index) / G_TIME_SPAN_MILLISECOND;
}

static MeasureFunc
find_measure (const char *name, RowanGame game)
{
  if (g_str_equal (name, "puzzles") && rowan_puzzles_count (game) > 0)
    return measure_puzzles;
  if (g_str_equal (name, "analysis"))
    return measure_analysis;
  return g_str_equal (name, "card") ? measure_card : NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 n_games = argc > 3 ? g_ascii_strtoll (argv[3], NULL, 10) : DEFAULT_GAMES;
  MeasureFunc measure = NULL;
  guint32 seed = 0;
  RowanRules rules;
  RowanGame game;

  if (argc >= 3 && rowan_game_parse (argv[2], &game, NULL))
    measure = find_measure (argv[1], game);
  if (measure == NULL || n_games < 1)
    {
      g_printerr ("Usage: bench-learning card|analysis|puzzles RULES [GAMES]\n");
      return 2;
    }

  rules = rowan_rules_for_game (game);
  for (gint64 i = 0; i < (measure == measure_puzzles ? 1 : n_games); i++)
    {
      g_autoptr (RowanGameModel) model = rowan_game_model_new (&rules);

      if (measure != measure_puzzles)
        rowan_game_model_take_record (model, play_game (&rules, &seed), ROWAN_ROOT);
      measure (model, times);
    }

  g_array_sort (times, compare_times);
  g_print ("%s %s: %u times, least %.1f ms, median %.1f ms, most %.1f ms\n", argv[1], argv[2],
           times->len, get_ms (times, 0), get_ms (times, times->len / 2),
           get_ms (times, times->len - 1));
  return 0;
}
