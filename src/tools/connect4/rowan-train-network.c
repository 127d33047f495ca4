/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits the move-ordering network to the samples of rowan-sample-moves. It reads the ranks as the
 * chances of choosing each move, and raises the logarithm of that choice's mean merit by Adam. */

#include "tools/connect4/rowan-training-example.h"
#include "tools/rowan-tool.h"
#include "tools/rowan-trainer.h"

#include <math.h>
#include <string.h>

#define WIDTH ROWAN_NETWORK_WIDTH
#define N_COLUMNS ROWAN_STANDARD_COLUMNS
#define BATCH_SIZE 1024
#define VARIANCE_DECAY 0.995F
#define LEAST_VARIANCE 1e-4F
#define LEAST_MERIT 1e-6F
#define INITIAL_SPREAD 0.1

/* With weights within the limit, no sum in the kernels can overflow. */
#define WEIGHT_LIMIT 3.5F
#define WEIGHT_SCALE 64

static int n_epochs = 12;
static double learning_rate = 0.015;
static double weight_decay = 0.02;
static double size_power = 0.4;
static char *output_path;

typedef float Row[WIDTH];

typedef struct
{
  Row weights[ROWAN_N_ROWS];
  Row gradient[ROWAN_N_ROWS];
  RowanAdam adam;
  RowanLineShape shape;
} Trainer;

static inline void
add_row (float *restrict sum, const float *restrict row)
{
  for (int i = 0; i < WIDTH; i++)
    sum[i] += row[i];
}

/* Fills in the hidden units of each move, and the probability that the network gives it. */
static void
predict (const Trainer *self, const RowanTrainingExample *example, Row hidden[], float chances[])
{
  const float *output = self->weights[example->output_row];
  Row base = { 0 };
  float top = -G_MAXFLOAT;
  float total = 0;

  for (int i = 0; i < example->n_position_rows; i++)
    add_row (base, self->weights[example->position_rows[i]]);
  for (int move = 0; move < example->n_moves; move++)
    {
      float rank = 0;

      memcpy (hidden[move], base, sizeof base);
      for (int i = 0; i < ROWAN_NETWORK_MOVE_ROWS; i++)
        add_row (hidden[move], self->weights[example->move_rows[move][i]]);
      for (int i = 0; i < WIDTH; i++)
        {
          hidden[move][i] = MAX (hidden[move][i], 0);
          rank += hidden[move][i] * output[i];
        }
      chances[move] = rank;
      top = MAX (top, rank);
    }
  for (int move = 0; move < example->n_moves; move++)
    {
      chances[move] = expf (chances[move] - top);
      total += chances[move];
    }
  for (int move = 0; move < example->n_moves; move++)
    chances[move] /= total;
}

/* Adds the example's gradient, and returns its loss. */
static float
learn (Trainer *self, const RowanTrainingExample *example)
{
  const float *output = self->weights[example->output_row];
  /* Large proofs are rare among the samples, but matter as much. */
  float importance = powf ((float) example->least_nodes, (float) size_power);
  Row hidden[N_COLUMNS];
  float chances[N_COLUMNS];
  Row base_gradient = { 0 };
  Row output_gradient = { 0 };
  float merit = LEAST_MERIT;

  predict (self, example, hidden, chances);
  for (int move = 0; move < example->n_moves; move++)
    merit += chances[move] * example->merits[move];

  for (int move = 0; move < example->n_moves; move++)
    {
      float error = importance * chances[move] * (1 - example->merits[move] / merit);
      Row gradient;

      for (int i = 0; i < WIDTH; i++)
        {
          output_gradient[i] += error * hidden[move][i];
          gradient[i] = (hidden[move][i] > 0 ? error : 0) * output[i];
        }
      add_row (base_gradient, gradient);
      for (int i = 0; i < ROWAN_NETWORK_MOVE_ROWS; i++)
        add_row (self->gradient[example->move_rows[move][i]], gradient);
    }
  add_row (self->gradient[example->output_row], output_gradient);
  for (int i = 0; i < example->n_position_rows; i++)
    add_row (self->gradient[example->position_rows[i]], base_gradient);
  return -logf (merit);
}

static gboolean
is_zero_row (int row)
{
  return row % ROWAN_ROWS_PER_SIDE == ROWAN_ROW_THREAT + ROWAN_NETWORK_NO_CELL;
}

static void
apply_gradient (Trainer *self, float rate)
{
  for (int row = 0; row < ROWAN_N_ROWS; row++)
    if (is_zero_row (row))
      memset (self->gradient[row], 0, sizeof (Row));
  rowan_adam_step (&self->adam, (float *) self->weights, (float *) self->gradient,
                   ROWAN_NETWORK_FORMAT.n_weights, rate);
  memset (self->gradient, 0, sizeof self->gradient);
}

static void
train (Trainer *self, GArray *samples)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int row = 0; row < ROWAN_N_ROWS; row++)
    for (int i = 0; i < WIDTH && !is_zero_row (row); i++)
      self->weights[row][i] = (float) g_rand_double_range (rand, -INITIAL_SPREAD, INITIAL_SPREAD);

  for (int epoch = 0; epoch < n_epochs; epoch++)
    {
      double loss = 0;

      rowan_trainer_shuffle (samples->data, samples->len, sizeof (RowanMoveSample), rand);
      for (guint i = 0; i < samples->len; i++)
        {
          double done = (epoch + (double) i / samples->len) / n_epochs;
          RowanTrainingExample example;

          rowan_training_example_init (&example, &self->shape,
                                       &g_array_index (samples, RowanMoveSample, i), i % 2 != 0);
          loss += learn (self, &example);
          if ((i + 1) % BATCH_SIZE == 0)
            apply_gradient (self, (float) (learning_rate * (1 - done)));
        }
      g_print ("Epoch %d: loss %.4f\n", epoch + 1, loss / samples->len);
    }
}

static void
read_samples (GArray *samples, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  gsize size;

  if (!g_file_get_contents (path, &contents, &size, &error))
    rowan_tool_fail ("%s", error->message);

  /* A sampler that was interrupted leaves part of a record at the end. */
  g_array_append_vals (samples, contents, size / sizeof (RowanMoveSample));
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output_path, "Where to write the weights", "FILE" },
    { "epochs", 0, 0, G_OPTION_ARG_INT, &n_epochs, "Passes over the samples", "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &learning_rate, "The first learning rate", "R" },
    { "decay", 0, 0, G_OPTION_ARG_DOUBLE, &weight_decay, "Weight decay", "D" },
    { "size-power", 0, 0, G_OPTION_ARG_DOUBLE, &size_power, "Weigh a sample by its cost to the P",
      "P" },
    { NULL },
  };
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (RowanMoveSample));
  static Trainer trainer __attribute__ ((aligned (64)));

  rowan_tool_parse_options (&argc, &argv, "SAMPLES...", entries);
  for (int i = 1; i < argc; i++)
    read_samples (samples, argv[i]);
  if (output_path == NULL || samples->len == 0)
    rowan_tool_fail ("Give --output and at least one sample");

  rowan_shape_init (&trainer.shape, ROWAN_STANDARD_COLUMNS, ROWAN_STANDARD_ROWS);
  trainer.adam = (RowanAdam){ VARIANCE_DECAY, LEAST_VARIANCE, (float) weight_decay, WEIGHT_LIMIT };
  train (&trainer, samples);
  rowan_trainer_save (output_path, ROWAN_NETWORK_FORMAT, (float *) trainer.weights, WEIGHT_SCALE);
  return 0;
}
