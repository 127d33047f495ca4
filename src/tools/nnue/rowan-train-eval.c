/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits the network of five in a row or of Connect6 to the games of rowan-self-play, by Adam. The
 * values of positions learn from the estimates that followed them, and the promise of cells from
 * the stones that were chosen. Without games it writes a first guess, with which to play the first
 * ones. */

#include "tools/nnue/rowan-training-games.h"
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
  RowanBackprop lesson;
  RowanNetWeightArray mean;
  RowanNetWeightArray variance;
  GRand *rand;
  GPtrArray *learnt;
  GPtrArray *checked;
} Trainer;

static float
draw (GRand *rand, double lowest, double highest)
{
  return (float) g_rand_double_range (rand, lowest, highest);
}

/* Even channels like one's own shapes and odd ones the opponent's, each in its own way. */
static void
guess (RowanNetWeights *weights, GRand *rand)
{
  static const float worths[ROWAN_N_KINDS] = { 0.03F, 0.15F, 0.2F, 0.5F, 0.5F, 1.0F, 1.0F, 0 };

  for (int i = 0; i < ROWAN_NET_CHANNELS; i++)
    {
      int whose = i % 2;

      weights->threshold[i] = draw (rand, 0, 0.3);
      for (int kind = 0; kind < ROWAN_N_KINDS; kind++)
        {
          weights->by_kind[kind][whose][i] = worths[kind] * draw (rand, 0.3, 1.7);
          weights->by_kind[kind][!whose][i] = worths[kind] * draw (rand, -0.6, 0.4);
        }

      weights->value_by_feature[i] = (whose == 0 ? 8.0F : -6.0F) / ROWAN_NET_CHANNELS;
      weights->promise[FALSE][i] = weights->promise[TRUE][i] = 16.0F / ROWAN_NET_CHANNELS;
    }

  for (int j = 0; j < ROWAN_NET_HIDDEN; j++)
    {
      weights->value_by_hidden[j] = draw (rand, -0.05, 0.05);
      for (int i = 0; i < ROWAN_NET_FEATURES; i++)
        weights->hidden[i][j] = draw (rand, -0.2, 0.2);
    }
}

/* Returns the network that the games are for. */
static RowanNetGame
read_games (Trainer *self, const char *rules_id, const char *path)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  RowanGame game;

  if (!rowan_game_parse (rules_id, &game, &error))
    rowan_tool_fail ("%s", error->message);
  if (game != ROWAN_GAME_CONNECT6 && rowan_rules_for_game (game).win_length != 5)
    rowan_tool_fail ("%s is neither five in a row nor Connect6", rules_id);

  rowan_training_games_read (games, game, path, (float) hindsight);
  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (i % CHECK_INTERVAL == 0 ? self->checked : self->learnt, games->pdata[i]);

  return game == ROWAN_GAME_CONNECT6 ? ROWAN_NET_SIX : ROWAN_NET_FIVE;
}

static void
study (Trainer *self, gpointer *games, guint n_games)
{
  rowan_backprop_begin (&self->lesson);
  for (guint i = 0; i < n_games; i++)
    rowan_training_game_teach (games[i], &self->lesson, self->rand);
  rowan_backprop_end (&self->lesson);
}

static void
descend (Trainer *self, float rate)
{
  float *weights = self->lesson.weights.all;
  float *thresholds = self->lesson.weights.named.threshold;
  float keep = 1 - rate * (float) weight_decay;

  for (gsize i = 0; i < ROWAN_NET_N_WEIGHTS; i++)
    {
      float slope = self->lesson.gradient.all[i];
      float *mean = &self->mean.all[i];
      float *variance = &self->variance.all[i];

      *mean += (1 - FIRST_DECAY) * (slope - *mean);
      *variance += (1 - SECOND_DECAY) * (slope * slope - *variance);
      weights[i] = keep * weights[i] - rate * *mean / sqrtf (*variance + LEAST_VARIANCE);
      weights[i] = CLAMP (weights[i], -WEIGHT_LIMIT, WEIGHT_LIMIT);
    }

  for (int i = 0; i < ROWAN_NET_CHANNELS; i++)
    thresholds[i] = MAX (thresholds[i], 0);
}

static void
report (RowanBackprop *lesson, const char *label)
{
  g_printerr ("%s %d positions: value %.4f, stone %.4f\n", label, lesson->n_values,
              lesson->value_loss / MAX (lesson->n_values, 1),
              lesson->promise_loss / MAX (lesson->n_choices, 1));
  lesson->value_loss = lesson->promise_loss = 0;
  lesson->n_values = lesson->n_choices = 0;
}

static void
train (Trainer *self)
{
  gpointer *games = self->learnt->pdata;
  int n_batches = (int) self->learnt->len / GAMES_PER_BATCH;

  for (int epoch = 0; epoch < n_epochs && n_batches > 0; epoch++)
    {
      for (int i = (int) self->learnt->len - 1; i > 0; i--)
        {
          int other = g_rand_int_range (self->rand, 0, i + 1);
          gpointer game = games[other];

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
      study (self, self->checked->pdata, self->checked->len);
      report (&self->lesson, "  checked");
    }
}

static void
save (const RowanNetWeightArray *weights)
{
  g_autofree gint16 *numbers = g_new (gint16, ROWAN_NET_N_WEIGHTS);

  for (gsize i = 0; i < ROWAN_NET_N_WEIGHTS; i++)
    numbers[i] = GINT16_TO_LE (lrintf (weights->all[i] * ROWAN_NET_WEIGHT_UNIT));
  rowan_tool_write_file (output_path, numbers, ROWAN_NET_N_WEIGHTS * sizeof *numbers);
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
  static Trainer self;
  RowanNetGame game = ROWAN_N_NET_GAMES;

  rowan_tool_parse_options (&argc, &argv, "[RULES GAMES-FILE]...", entries);
  if (output_path == NULL || argc % 2 == 0)
    rowan_tool_fail ("give --output, and the rules before each file of games");

  self.rand = g_rand_new_with_seed (1);
  self.learnt = g_ptr_array_new ();
  self.checked = g_ptr_array_new ();
  for (int i = 1; i < argc; i += 2)
    {
      RowanNetGame next = read_games (&self, argv[i], argv[i + 1]);

      if (i > 1 && next != game)
        rowan_tool_fail ("five in a row and Connect6 have weights of their own");
      game = next;
    }

  self.lesson.promise_share = (float) promise_share;
  if (resumes && argc > 1)
    rowan_net_weights_load (&self.lesson.weights, game);
  else
    guess (&self.lesson.weights.named, self.rand);

  train (&self);
  save (&self.lesson.weights);
  return EXIT_SUCCESS;
}
