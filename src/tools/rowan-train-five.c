/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits the network for five in a row to the games of rowan-self-play, by Adam. The values of
 * positions learn from the estimates that followed them, and the promise of cells from the stones
 * that were chosen. Without games it writes a first guess, with which to play the first ones. */

#include "core/rowan-search.h"
#include "tools/rowan-five-lesson.h"
#include "tools/rowan-tool.h"

#include <math.h>
#include <stdlib.h>

#define GAMES_PER_BATCH 24
#define FIRST_DECAY 0.9F
#define SECOND_DECAY 0.998F
#define LEAST_VARIANCE 1e-3F
#define WEIGHT_LIMIT 8.0F

/* Every game with a number divisible by this is kept for checking, and not learnt. */
#define CHECK_INTERVAL 25

static int n_epochs = 10;
static double learning_rate = 0.004;
static double weight_decay = 0.02;
static double hindsight = 0.6;
static double promise_share = 0.2;
static gboolean resumes;
static char *output_path;

typedef struct
{
  gint16 cell;
  guint8 has_estimate;
  guint8 is_worth_copying;
  float chance; /* that its side wins */
} Stone;

typedef struct
{
  RowanGame game;
  guint first;
  guint end;
} Game;

typedef struct
{
  RowanLesson lesson;
  RowanFiveWeightArray mean;
  RowanFiveWeightArray variance;
  RowanFiveBoard boards[ROWAN_N_GAMES]; /* empty */
  RowanFiveBoard board;
  GArray *stones;
  GArray *learnt;
  GArray *checked;
} Trainer;

static float
draw (GRand *rand, double lowest, double highest)
{
  return (float) g_rand_double_range (rand, lowest, highest);
}

/* Even channels like one's own shapes and odd ones the opponent's, each in its own way. */
static void
guess (RowanFiveWeights *weights, GRand *rand)
{
  static const float worths[ROWAN_N_KINDS] = { 0.03F, 0.15F, 0.2F, 0.5F, 0.5F, 1.0F, 1.0F, 0 };

  for (int i = 0; i < ROWAN_FIVE_CHANNELS; i++)
    {
      int whose = i % 2;

      weights->threshold[i] = draw (rand, 0, 0.3);
      for (int kind = 0; kind < ROWAN_N_KINDS; kind++)
        {
          weights->by_kind[kind][whose][i] = worths[kind] * draw (rand, 0.3, 1.7);
          weights->by_kind[kind][!whose][i] = worths[kind] * draw (rand, -0.6, 0.4);
        }

      weights->value_by_feature[i] = (whose == 0 ? 8.0F : -6.0F) / ROWAN_FIVE_CHANNELS;
      weights->promise[FALSE][i] = weights->promise[TRUE][i] = 16.0F / ROWAN_FIVE_CHANNELS;
    }

  for (int j = 0; j < ROWAN_FIVE_HIDDEN; j++)
    {
      weights->value_by_hidden[j] = draw (rand, -0.05, 0.05);
      for (int i = 0; i < ROWAN_FIVE_FEATURES; i++)
        weights->hidden[i][j] = draw (rand, -0.2, 0.2);
    }
}

/* Mixes into each estimate those that came later. */
static void
look_back (Stone *stones, int n_stones)
{
  for (int i = n_stones - 2; i >= 0 && stones[i].has_estimate; i--)
    if (stones[i].chance > 0 && stones[i].chance < 1)
      stones[i].chance += (float) hindsight * (1 - stones[i + 1].chance - stones[i].chance);
}

static void
read_game (Trainer *self, RowanGame rules_name, char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  RowanRules rules = rowan_rules_for_game (rules_name);
  Game game = { rules_name, self->stones->len };
  RowanPosition position;

  rowan_position_init (&position, &rules);
  for (char **word = words; *word != NULL && strcmp (*word, "pass") != 0; word++)
    {
      char *equals = strchr (*word, '=');
      long estimate = equals != NULL ? strtol (equals + 1, NULL, 10) : 0;
      RowanCell cell;
      Stone stone;

      if (equals != NULL)
        *equals = '\0';
      if (!rowan_cell_parse (*word, &cell) ||
          !rowan_position_play (&position, rowan_stone_at (cell), NULL))
        rowan_tool_fail ("%s is not a legal stone in: %s", *word, line);

      /* A side that is lost only plays for time. */
      stone = (Stone){ rowan_five_board_index (&self->boards[rules_name], cell), equals != NULL,
                       estimate > 1 - ROWAN_MAX_ESTIMATE,
                       0.5F + 0.5F * (float) estimate / ROWAN_MAX_ESTIMATE };
      g_array_append_val (self->stones, stone);
    }

  game.end = self->stones->len;
  look_back (&g_array_index (self->stones, Stone, game.first), (int) (game.end - game.first));
  g_array_append_val ((self->learnt->len + self->checked->len) % CHECK_INTERVAL == 0 ? self->checked
                                                                                     : self->learnt,
                      game);
}

static void
read_games (Trainer *self, const char *rules_id, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  RowanPosition empty;
  RowanRules rules;
  RowanGame game;

  if (!rowan_game_parse (rules_id, &game, &error) ||
      !g_file_get_contents (path, &text, NULL, &error))
    rowan_tool_fail ("%s", error->message);

  rules = rowan_rules_for_game (game);
  if (rules.win_length != ROWAN_FIVE)
    rowan_tool_fail ("%s is not five in a row", rules_id);

  rowan_position_init (&empty, &rules);
  rowan_five_board_init (&self->boards[game], &empty);
  for (char *line = text, *end; (end = strchr (line, '\n')) != NULL; line = end + 1)
    {
      *end = '\0';
      read_game (self, game, line);
    }
}

static void
study (Trainer *self, const Game *games, guint n_games)
{
  rowan_lesson_begin (&self->lesson);
  for (const Game *game = games; game < games + n_games; game++)
    {
      memcpy (&self->board, &self->boards[game->game], G_STRUCT_OFFSET (RowanFiveBoard, frames[1]));
      for (guint i = game->first; i < game->end; i++)
        {
          const Stone *stone = &g_array_index (self->stones, Stone, i);

          if (stone->has_estimate)
            rowan_lesson_learn (&self->lesson, &self->board, stone->chance,
                                stone->is_worth_copying ? stone->cell : ROWAN_FIVE_NO_CELL);
          rowan_five_board_play (&self->board, stone->cell);
          rowan_five_board_commit (&self->board);
        }
    }
  rowan_lesson_end (&self->lesson);
}

static void
descend (Trainer *self, float rate)
{
  float *weights = self->lesson.weights.all;
  float *thresholds = self->lesson.weights.named.threshold;
  float keep = 1 - rate * (float) weight_decay;

  for (gsize i = 0; i < ROWAN_FIVE_N_WEIGHTS; i++)
    {
      float slope = self->lesson.gradient.all[i];
      float *mean = &self->mean.all[i];
      float *variance = &self->variance.all[i];

      *mean += (1 - FIRST_DECAY) * (slope - *mean);
      *variance += (1 - SECOND_DECAY) * (slope * slope - *variance);
      weights[i] = keep * weights[i] - rate * *mean / sqrtf (*variance + LEAST_VARIANCE);
      weights[i] = CLAMP (weights[i], -WEIGHT_LIMIT, WEIGHT_LIMIT);
    }

  for (int i = 0; i < ROWAN_FIVE_CHANNELS; i++)
    thresholds[i] = MAX (thresholds[i], 0);
}

static void
report (RowanLesson *lesson, const char *label)
{
  g_printerr ("%s %d positions: value %.4f, stone %.4f\n", label, lesson->n_values,
              lesson->value_loss / MAX (lesson->n_values, 1),
              lesson->promise_loss / MAX (lesson->n_choices, 1));
  lesson->value_loss = lesson->promise_loss = 0;
  lesson->n_values = lesson->n_choices = 0;
}

static void
train (Trainer *self, GRand *rand)
{
  Game *games = (Game *) self->learnt->data;
  int n_batches = (int) self->learnt->len / GAMES_PER_BATCH;

  for (int epoch = 0; epoch < n_epochs && n_batches > 0; epoch++)
    {
      for (int i = (int) self->learnt->len - 1; i > 0; i--)
        {
          int other = g_rand_int_range (rand, 0, i + 1);
          Game game = games[other];

          games[other] = games[i];
          games[i] = game;
        }

      /* The rate rises while the variances fill, and then falls to nothing. */
      for (int batch = 0; batch < n_batches; batch++)
        {
          double step = epoch * n_batches + batch + 1;

          study (self, &games[batch * GAMES_PER_BATCH], GAMES_PER_BATCH);
          descend (self, (float) (learning_rate * sqrt (1 - pow (SECOND_DECAY, step)) *
                                  (1 - step / n_epochs / n_batches)));
        }

      report (&self->lesson, "learnt");
      study (self, (Game *) self->checked->data, self->checked->len);
      report (&self->lesson, "  checked");
    }
}

static void
save (const RowanFiveWeightArray *weights)
{
  g_autofree gint16 *numbers = g_new (gint16, ROWAN_FIVE_N_WEIGHTS);

  for (gsize i = 0; i < ROWAN_FIVE_N_WEIGHTS; i++)
    numbers[i] = GINT16_TO_LE (lrintf (weights->all[i] * ROWAN_FIVE_WEIGHT_UNIT));
  rowan_tool_write_file (output_path, numbers, ROWAN_FIVE_N_WEIGHTS * sizeof *numbers);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output_path, "Where the weights go", "FILE" },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &resumes, "Start from the built-in weights" },
    { "epochs", 0, 0, G_OPTION_ARG_INT, &n_epochs, "Passes over the games", "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &learning_rate, "The highest learning rate", "X" },
    { "decay", 0, 0, G_OPTION_ARG_DOUBLE, &weight_decay, "The pull of weights to zero", "X" },
    { "hindsight", 0, 0, G_OPTION_ARG_DOUBLE, &hindsight, "The share of later estimates", "X" },
    { "promise", 0, 0, G_OPTION_ARG_DOUBLE, &promise_share, "The importance of stones", "X" },
    { NULL },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  static Trainer self;

  rowan_tool_parse_options (&argc, &argv, "[RULES GAMES-FILE]...", entries);
  if (output_path == NULL || argc % 2 == 0)
    rowan_tool_fail ("give --output, and the rules before each file of games");

  self.stones = g_array_new (FALSE, FALSE, sizeof (Stone));
  self.learnt = g_array_new (FALSE, FALSE, sizeof (Game));
  self.checked = g_array_new (FALSE, FALSE, sizeof (Game));
  for (int i = 1; i < argc; i += 2)
    read_games (&self, argv[i], argv[i + 1]);

  self.lesson.promise_share = (float) promise_share;
  if (resumes)
    rowan_five_weights_load (&self.lesson.weights);
  else
    guess (&self.lesson.weights.named, rand);

  train (&self, rand);
  save (&self.lesson.weights);
  return EXIT_SUCCESS;
}
