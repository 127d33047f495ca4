/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits the network of five in a row or of Connect6 to the games of rowan-self-play, by Adam. The
 * values of positions learn from the estimates that followed them, and the policy of cells from
 * the stones that were chosen. Without games it writes a first guess, with which to play the first
 * ones. */

#include "tools/nnue/rowan-backprop.h"
#include "tools/rowan-tool.h"
#include "tools/rowan-trainer.h"

#include <math.h>
#include <stdlib.h>

#define BATCH_SIZE 512
#define VARIANCE_DECAY 0.998F
#define LEAST_VARIANCE 1e-3F
#define WEIGHT_LIMIT 8.0F

static int n_epochs = 6;
static double learning_rate = 0.006;
static double weight_decay = 0.02;
static double hindsight = 0.6;
static double policy_share = 0.1;
static gboolean resumes;
static char *output_path;

typedef struct
{
  RowanBackprop backprop;
  RowanAdam adam;
  RowanExamples examples;
} Trainer;

static float
draw (GRand *rand, double lowest, double highest)
{
  return (float) g_rand_double_range (rand, lowest, highest);
}

/* Even channels like one's own shapes and odd ones the opponent's, each in its own way. */
static void
guess_channel (RowanNetWeights *weights, int channel, GRand *rand)
{
  static const float worths[ROWAN_NET_N_ROLES][ROWAN_SIX] = {
    { 0, 0.1F, 0.35F, 0.7F, 1, 1 },
    { 0.05F, 0.15F, 0.3F, 0.5F, 0.5F, 0.5F },
    { 0.03F, 0.05F, 0.1F, 0.1F, 0.1F, 0.1F },
  };
  int liked = channel % 2 * ROWAN_NET_CHANNELS + channel;
  float liking = 0;
  float other_liking = 0;

  weights->threshold[channel] = draw (rand, 0, 0.3);
  for (int family = 0; family < ROWAN_NET_N_FAMILIES; family++)
    {
      float worth =
          worths[rowan_net_family_get_role (family)][rowan_net_family_count_stones (family) - 1];

      if (family % ROWAN_SIX == 0)
        {
          liking = draw (rand, 0.3, 1.7);
          other_liking = draw (rand, -0.6, 0.4);
        }
      weights->by_family[family][liked] = worth * liking;
      weights->by_family[family][(liked + ROWAN_NET_CHANNELS) % ROWAN_NET_FEATURES] =
          worth * other_liking;
    }

  weights->head.policy[FALSE][channel] = weights->head.policy[TRUE][channel] =
      16.0F / ROWAN_NET_CHANNELS;
}

static void
guess (RowanNetWeights *weights, GRand *rand)
{
  RowanNetHead *head = &weights->head;

  for (int i = 0; i < ROWAN_NET_CHANNELS; i++)
    guess_channel (weights, i, rand);

  for (int j = 0; j < ROWAN_NET_HIDDEN; j++)
    {
      head->value_by_hidden[j] = draw (rand, -0.05, 0.05);
      for (int i = 0; i < ROWAN_NET_FEATURES; i++)
        head->hidden[i][j] = draw (rand, -0.1, 0.1);
      for (int i = 0; i < ROWAN_NET_SECOND; i++)
        head->second[j][i] = draw (rand, -0.2, 0.2);
    }

  for (int i = 0; i < ROWAN_NET_SECOND; i++)
    head->value_by_second[i] = draw (rand, -0.1, 0.1);
}

/* Returns a rule that has the weights which the games are for. */
static RowanNetRule
read_games (Trainer *self, const char *rules_id, const char *path)
{
  g_autoptr (GError) error = NULL;
  RowanGame game;

  if (!rowan_game_parse (rules_id, &game, &error))
    rowan_tool_fail ("%s", error->message);
  if (game != ROWAN_GAME_CONNECT6 && rowan_rules_for_game (game).win_length != 5)
    rowan_tool_fail ("%s is neither five in a row nor Connect6", rules_id);

  rowan_examples_read (&self->examples, game, path);
  return game == ROWAN_GAME_CONNECT6 ? ROWAN_NET_CONNECT6 : ROWAN_NET_FREESTYLE;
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
  GArray *learnt = self->examples.learnt;
  GArray *checked = self->examples.checked;
  gsize n_batches = learnt->len / BATCH_SIZE;

  for (int epoch = 0; epoch < n_epochs && n_batches > 0; epoch++)
    {
      rowan_trainer_shuffle (learnt->data, learnt->len, sizeof (RowanExample), self->examples.rand);

      /* The rate rises while the variances fill, and then falls to nothing. */
      for (gsize batch = 0; batch < n_batches; batch++)
        {
          double step = (double) (epoch * n_batches + batch + 1);

          rowan_backprop_learn (&self->backprop,
                                &g_array_index (learnt, RowanExample, batch * BATCH_SIZE),
                                BATCH_SIZE);
          descend (self, (float) (learning_rate * sqrt (1 - pow (VARIANCE_DECAY, step)) *
                                  (1 - step / n_epochs / (double) n_batches)));
        }

      report (&self->backprop, "learnt");
      rowan_backprop_learn (&self->backprop, &g_array_index (checked, RowanExample, 0),
                            checked->len);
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
  RowanNetRule rule = ROWAN_N_NET_RULES;

  rowan_tool_parse_options (&argc, &argv, "[RULES GAMES-FILE]...", entries);
  if (output_path == NULL || argc % 2 == 0)
    rowan_tool_fail ("give --output, and the rules before each file of games");

  self.adam = (RowanAdam){ VARIANCE_DECAY, LEAST_VARIANCE, (float) weight_decay, WEIGHT_LIMIT };
  self.examples = (RowanExamples){ (float) hindsight, g_rand_new_with_seed (1),
                                   g_array_new (FALSE, FALSE, sizeof (RowanExample)),
                                   g_array_new (FALSE, FALSE, sizeof (RowanExample)),
                                   g_ptr_array_new_with_free_func (g_free) };
  for (int i = 1; i < argc; i += 2)
    {
      RowanNetRule next = read_games (&self, argv[i], argv[i + 1]);

      if (i > 1 && next != rule)
        rowan_tool_fail ("five in a row and Connect6 have weights of their own");
      rule = next;
    }

  self.backprop.policy_share = (float) policy_share;
  if (resumes && argc > 1)
    rowan_net_weights_load (&self.backprop.weights, rule);
  else
    guess (&self.backprop.weights.named, self.examples.rand);

  train (&self);
  rowan_trainer_save (output_path, ROWAN_NET_FORMAT, self.backprop.weights.all,
                      ROWAN_NET_WEIGHT_UNIT);
  return EXIT_SUCCESS;
}
