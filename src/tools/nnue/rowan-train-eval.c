/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits the network of five in a row or of Connect6 to the games of rowan-self-play, by Adam. The
 * values of positions learn from the estimates that followed them, and the policy of cells from
 * the stones that were chosen. Without games it writes a first guess, with which to play the first
 * ones. */

#include "tools/nnue/rowan-training-games.h"
#include "tools/rowan-tool.h"
#include "tools/rowan-trainer.h"

#include <math.h>
#include <stdlib.h>

#define GAMES_PER_BATCH 24
#define VARIANCE_DECAY 0.998F
#define LEAST_VARIANCE 1e-3F
#define WEIGHT_LIMIT 8.0F

/* Every game with a number divisible by this is kept for checking, and not learnt. */
#define CHECK_INTERVAL 25

static int n_epochs = 10;
static double learning_rate = 0.004;
static double weight_decay = 0.02;
static double hindsight = 0.6;
static double policy_share = 0.2;
static gboolean resumes;
static char *output_path;

typedef struct
{
  RowanBackprop backprop;
  RowanAdam adam;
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
      weights->policy[FALSE][i] = weights->policy[TRUE][i] = 16.0F / ROWAN_NET_CHANNELS;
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

  return game == ROWAN_GAME_CONNECT6 ? ROWAN_NET_CONNECT6 : ROWAN_NET_FIVE;
}

static void
study (Trainer *self, gpointer *games, guint n_games)
{
  rowan_backprop_begin (&self->backprop);
  for (guint i = 0; i < n_games; i++)
    rowan_training_game_teach (games[i], &self->backprop, self->rand);
  rowan_backprop_end (&self->backprop);
}

static void
descend (Trainer *self, float rate)
{
  float *thresholds = self->backprop.weights.named.threshold;

  rowan_adam_step (&self->adam, self->backprop.weights.all, self->backprop.gradient.all,
                   ROWAN_NET_N_WEIGHTS, rate);
  for (int i = 0; i < ROWAN_NET_CHANNELS; i++)
    thresholds[i] = MAX (thresholds[i], 0);
}

static void
report (RowanBackprop *backprop, const char *label)
{
  g_printerr ("%s %d positions: value %.4f, stone %.4f\n", label, backprop->n_values,
              backprop->value_loss / MAX (backprop->n_values, 1),
              backprop->policy_loss / MAX (backprop->n_choices, 1));
  backprop->value_loss = backprop->policy_loss = 0;
  backprop->n_values = backprop->n_choices = 0;
}

static void
train (Trainer *self)
{
  gpointer *games = self->learnt->pdata;
  int n_batches = (int) self->learnt->len / GAMES_PER_BATCH;

  for (int epoch = 0; epoch < n_epochs && n_batches > 0; epoch++)
    {
      rowan_trainer_shuffle (games, self->learnt->len, sizeof *games, self->rand);

      /* The rate rises while the variances fill, and then falls to nothing. */
      for (int batch = 0; batch < n_batches; batch++)
        {
          double step = epoch * n_batches + batch + 1;

          study (self, &games[batch * GAMES_PER_BATCH], GAMES_PER_BATCH);
          descend (self, (float) (learning_rate * sqrt (1 - pow (VARIANCE_DECAY, step)) *
                                  (1 - step / n_epochs / n_batches)));
        }

      report (&self->backprop, "learnt");
      study (self, self->checked->pdata, self->checked->len);
      report (&self->backprop, "  checked");
    }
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
    { "policy", 0, 0, G_OPTION_ARG_DOUBLE, &policy_share, "The importance of stones", "X" },
    { NULL },
  };
  static Trainer self;
  RowanNetGame game = ROWAN_N_NET_GAMES;

  rowan_tool_parse_options (&argc, &argv, "[RULES GAMES-FILE]...", entries);
  if (output_path == NULL || argc % 2 == 0)
    rowan_tool_fail ("give --output, and the rules before each file of games");

  self.adam = (RowanAdam){ VARIANCE_DECAY, LEAST_VARIANCE, (float) weight_decay, WEIGHT_LIMIT };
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

  self.backprop.policy_share = (float) policy_share;
  if (resumes && argc > 1)
    rowan_net_weights_load (&self.backprop.weights, game);
  else
    guess (&self.backprop.weights.named, self.rand);

  train (&self);
  rowan_trainer_save (output_path, ROWAN_NET_FORMAT, self.backprop.weights.all,
                      ROWAN_NET_WEIGHT_UNIT);
  return EXIT_SUCCESS;
}
