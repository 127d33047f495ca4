/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/nnue/rowan-backprop.h"

#include <math.h>
#include <string.h>

#define CHANNELS ROWAN_NET_CHANNELS
#define FEATURES ROWAN_NET_FEATURES
#define HIDDEN ROWAN_NET_HIDDEN
#define SECOND ROWAN_NET_SECOND
#define N_VECTORS (FEATURES / ROWAN_N_FLOATS)

/* Half of a row goes to each half of the features. */
typedef struct
{
  float *halves[ROWAN_N_SIDES];
} Term;

/* A cell that has any shape. */
typedef struct
{
  _Alignas(ROWAN_VECTOR_BYTES) RowanFeatures features;
  Term terms[ROWAN_N_SIDES * ROWAN_N_DIRECTIONS];
  int n_terms;
  float policy_slope;
} Cell;

/* One position on its way through the network and back. Features have the mover's half first. */
typedef struct
{
  const RowanExample *example;
  RowanLines *lines;
  RowanBackpropRows *rules[ROWAN_N_SIDES];

  int n_cells;
  Cell cells[ROWAN_MAX_CELLS];
  Cell *by_number[ROWAN_MAX_CELLS];
  Cell blank;

  RowanFeatures input;
  RowanFeatures policy;
  RowanNetLayers layers;
  RowanNetLayers slopes;
} Pass;

ROWAN_INLINE void
add_scaled (float *sum, const float *terms, float factor, int n)
{
  ROWAN_FOR_EACH_VECTOR (i, n)
    ROWAN_FLOATS (sum, i) += factor * ROWAN_FLOATS (terms, i);
}

ROWAN_INLINE float
multiply (const float *a, const float *b, int n)
{
  RowanFloats lanes = { 0 };
  float sum = 0;

  ROWAN_FOR_EACH_VECTOR (i, n)
    lanes += ROWAN_FLOATS (a, i) * ROWAN_FLOATS (b, i);
  for (int i = 0; i < ROWAN_N_FLOATS; i++)
    sum += lanes[i];
  return sum;
}

static void
gather_rows (RowanBackprop *self, RowanNetRule rule)
{
  RowanBackpropRows *rows = &self->rules[rule];

  for (int i = 0; i < rows->shapes.n_useful; i++)
    rowan_net_weights_get_row (&self->weights.named, rule, rows->shapes.useful[i].shape,
                               rows->shapes.useful[i].family,
                               rows->rows[rows->shapes.useful[i].shape]);
}

static void
spread_rows (RowanBackprop *self, RowanNetRule rule)
{
  RowanBackpropRows *rows = &self->rules[rule];
  RowanNetWeights *gradient = &self->gradient.named;

  for (int i = 0; i < rows->shapes.n_useful; i++)
    {
      int shape = rows->shapes.useful[i].shape;
      int family = rows->shapes.useful[i].family;

      add_scaled (gradient->by_shape[shape], rows->gradient[shape], 1, FEATURES);
      add_scaled (gradient->by_family[family], rows->gradient[shape], 1, FEATURES);
      add_scaled (gradient->by_rule[rule][family], rows->gradient[shape], 1, FEATURES);
      memset (rows->gradient[shape], 0, sizeof (RowanFeatures));
    }
}

ROWAN_INLINE void
find_terms (const Pass *pass, int number, Cell *cell)
{
  int content = rowan_lines_get_content (pass->lines, number);
  Term *term = cell->terms;

  ROWAN_UNROLLED for (int direction = 0; direction < ROWAN_N_DIRECTIONS; direction++)
  {
    guint32 pairs = rowan_lines_find_halves (pass->lines, number, direction);

    ROWAN_UNROLLED for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    {
      RowanBackpropRows *rule = pass->rules[side];
      gsize shape =
          rowan_net_shapes_get (&rule->shapes, side, rowan_net_find_keys (pairs, content));
      int first = side == pass->example->side ? 0 : CHANNELS;

      *term = (Term){ { &rule->rows[shape][first], &rule->rows[shape][CHANNELS - first] } };
      term += shape != 0;
    }
  }

  cell->n_terms = (int) (term - cell->terms);
}

static void
go_forward (const RowanBackprop *self, Pass *pass)
{
  const RowanNetWeights *weights = &self->weights.named;

  for (int number = 0; number < pass->lines->n_cells; number++)
    {
      Cell *cell = &pass->cells[pass->n_cells];

      find_terms (pass, number, cell);
      pass->by_number[number] = cell->n_terms > 0 ? cell : &pass->blank;
      pass->n_cells += cell->n_terms > 0;
    }

  memset (pass->input, 0, sizeof pass->input);
  for (Cell *cell = pass->cells; cell < pass->cells + pass->n_cells; cell++)
    {
      RowanFloats sums[N_VECTORS];

      ROWAN_FOR_EACH_VECTOR (i, FEATURES)
        sums[i] = -ROWAN_FLOATS (weights->threshold, i % (N_VECTORS / 2));
      for (const Term *term = cell->terms; term < cell->terms + cell->n_terms; term++)
        {
          ROWAN_FOR_EACH_VECTOR (i, FEATURES)
            sums[i] += ROWAN_FLOATS (term->halves[i / (N_VECTORS / 2)], i % (N_VECTORS / 2));
        }
      ROWAN_FOR_EACH_VECTOR (i, FEATURES)
        ROWAN_FLOATS (cell->features, i) = rowan_net_rectify (sums[i]);

      add_scaled (pass->input, cell->features, ROWAN_NET_INPUT_SCALE, FEATURES);
      cell->policy_slope = 0;
    }

  for (int i = 0; i < FEATURES; i++)
    add_scaled (pass->layers.hidden, weights->head.hidden[i], pass->input[i], HIDDEN);
  rowan_net_layers_activate (&pass->layers, &weights->head);
}

/* What is left of the loss when the value is just right. */
static float
get_entropy (float chance)
{
  return chance > 0 && chance < 1 ? -chance * logf (chance) - (1 - chance) * log1pf (-chance) : 0;
}

static void
learn_value (RowanBackprop *self, Pass *pass)
{
  const RowanNetHead *head = &self->weights.named.head;
  RowanNetHead *gradient = &self->gradient.named.head;
  float chance = pass->example->chance;
  float unlimited = rowan_net_layers_get_value (&pass->layers, head);
  float value = CLAMP (unlimited, -15, 15);
  float error = 1 / (1 + expf (-value)) - chance;

  self->value_loss += log1pf (expf (value)) - chance * value - get_entropy (chance);
  self->n_values++;

  gradient->tempo[pass->layers.mode] += error;
  add_scaled (gradient->value_by_hidden, pass->layers.hidden, error, HIDDEN);
  add_scaled (gradient->value_by_second, pass->layers.second, error, SECOND);
  add_scaled (pass->slopes.hidden, head->value_by_hidden, error, HIDDEN);

  for (int j = 0; j < SECOND; j++)
    pass->slopes.second[j] = pass->layers.second[j] > 0 ? error * head->value_by_second[j] : 0;
  add_scaled (gradient->second_bias, pass->slopes.second, 1, SECOND);
  for (int i = 0; i < HIDDEN; i++)
    {
      add_scaled (gradient->second[i], pass->slopes.second, pass->layers.hidden[i], SECOND);
      pass->slopes.hidden[i] += multiply (head->second[i], pass->slopes.second, SECOND);
    }
}

/* Turns policies into the chances that they stand for. */
static void
normalise (float *policies, int n)
{
  float top = -G_MAXFLOAT;
  float total = 0;

  for (int i = 0; i < n; i++)
    top = MAX (top, policies[i]);
  for (int i = 0; i < n; i++)
    total += policies[i] = expf (MAX (policies[i] - top, -30));
  for (int i = 0; i < n; i++)
    policies[i] /= total;
}

static inline int
measure (const Pass *pass, int age, int number)
{
  const RowanExample *example = pass->example;
  RowanCell from =
      rowan_lines_get_place (pass->lines, example->stones[example->n_stones - 1 - age].cell);
  RowanCell to = rowan_lines_get_place (pass->lines, number);

  return rowan_net_measure (to.column - from.column, to.row - from.row);
}

static int
list_choices (const RowanExample *example, int *numbers)
{
  int n_numbers = 0;

  for (int word = 0; word < (int) G_N_ELEMENTS (example->cells.words); word++)
    for (guint64 bits = example->cells.words[word]; bits != 0;)
      numbers[n_numbers++] = 64 * word + rowan_pop_bit (&bits);
  return n_numbers;
}

static void
learn_choice (RowanBackprop *self, Pass *pass)
{
  const RowanExample *example = pass->example;
  const RowanNetHead *head = &self->weights.named.head;
  RowanNetHead *gradient = &self->gradient.named.head;
  int n_recent = rowan_net_count_recent (pass->layers.mode, example->n_stones);
  int numbers[ROWAN_MAX_CELLS];
  int n_choices = list_choices (example, numbers);
  int distances[ROWAN_MAX_CELLS][ROWAN_NET_RECENT];
  float chances[ROWAN_MAX_CELLS];
  RowanFeatures slopes = { 0 };

  rowan_net_layers_get_policy (&pass->layers, head, example->is_defending, pass->policy);
  for (int i = 0; i < n_choices; i++)
    {
      chances[i] = multiply (pass->by_number[numbers[i]]->features, pass->policy, FEATURES);
      for (int age = 0; age < n_recent; age++)
        {
          distances[i][age] = measure (pass, age, numbers[i]);
          chances[i] += head->policy_by_distance[age][distances[i][age]];
        }
    }

  normalise (chances, n_choices);
  self->n_choices++;

  for (int i = 0; i < n_choices; i++)
    {
      gboolean is_best = numbers[i] == example->best_cell;
      Cell *cell = pass->by_number[numbers[i]];

      if (is_best)
        self->policy_loss -= logf (chances[i]);
      cell->policy_slope = self->policy_share * (chances[i] - (float) is_best);
      add_scaled (slopes, cell->features, cell->policy_slope, FEATURES);
      for (int age = 0; age < n_recent; age++)
        gradient->policy_by_distance[age][distances[i][age]] += cell->policy_slope;
    }

  add_scaled (gradient->policy[example->is_defending], slopes, 1, FEATURES);
  add_scaled (gradient->policy_by_mode[pass->layers.mode], slopes, 1, FEATURES);
  for (int j = 0; j < HIDDEN; j++)
    {
      add_scaled (gradient->policy_by_hidden[j], slopes, pass->layers.hidden[j], FEATURES);
      pass->slopes.hidden[j] += multiply (head->policy_by_hidden[j], slopes, FEATURES);
    }
}

static void
go_back (RowanBackprop *self, Pass *pass)
{
  const gsize to_gradient = G_STRUCT_OFFSET (RowanBackpropRows, gradient) / sizeof (float);
  RowanNetWeights *gradient = &self->gradient.named;
  RowanFeatures bias_slopes = { 0 };
  RowanFeatures sum_slopes;

  for (int j = 0; j < HIDDEN; j++)
    pass->slopes.hidden[j] = pass->layers.hidden[j] > 0 ? pass->slopes.hidden[j] : 0;
  add_scaled (gradient->head.hidden_bias, pass->slopes.hidden, 1, HIDDEN);
  add_scaled (gradient->head.hidden_by_mode[pass->layers.mode], pass->slopes.hidden, 1, HIDDEN);
  for (int i = 0; i < FEATURES; i++)
    {
      add_scaled (gradient->head.hidden[i], pass->slopes.hidden, pass->input[i], HIDDEN);
      sum_slopes[i] = ROWAN_NET_INPUT_SCALE *
                      multiply (self->weights.named.head.hidden[i], pass->slopes.hidden, HIDDEN);
    }

  for (const Cell *cell = pass->cells; cell < pass->cells + pass->n_cells; cell++)
    {
      const Term *end = cell->terms + cell->n_terms;
      RowanFloats slopes[N_VECTORS];

      ROWAN_FOR_EACH_VECTOR (i, FEATURES)
        {
          slopes[i] =
              ROWAN_FLOATS (sum_slopes, i) + cell->policy_slope * ROWAN_FLOATS (pass->policy, i);
          slopes[i] =
              (RowanFloats) ((RowanInts) slopes[i] & (ROWAN_FLOATS (cell->features, i) > 0));
          ROWAN_FLOATS (bias_slopes, i) += slopes[i];
        }

      for (const Term *next = cell->terms; next < end; next++)
        {
          Term term = *next;

          ROWAN_FOR_EACH_VECTOR (i, FEATURES)
            ROWAN_FLOATS (term.halves[i / (N_VECTORS / 2)] + to_gradient, i % (N_VECTORS / 2)) +=
                slopes[i];
        }
    }

  for (int i = 0; i < FEATURES; i++)
    gradient->threshold[i % CHANNELS] -= bias_slopes[i];
}

static void
toggle_stones (const Pass *pass)
{
  for (int i = 0; i < pass->example->n_stones; i++)
    rowan_lines_toggle (pass->lines, pass->example->stones[i].side, pass->example->stones[i].cell);
}

static void
prepare_pass (RowanBackprop *self, Pass *pass, const RowanExample *example)
{
  static RowanLines empty_boards[ROWAN_N_GAMES];
  RowanRules rules = rowan_rules_for_game (example->game);

  pass->example = example;
  pass->lines = &empty_boards[example->game];
  if (pass->lines->n_cells == 0)
    {
      RowanPosition start = rowan_training_get_start (example->game);

      rowan_lines_init (pass->lines, &start, rules.columns);
    }

  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    {
      RowanNetRule rule = rowan_net_rule_for (&rules, side);

      pass->rules[side] = &self->rules[rule];
      if (self->rules[rule].shapes.n_useful == 0)
        {
          rowan_net_shapes_init (&self->rules[rule].shapes, rule);
          gather_rows (self, rule);
        }
    }

  pass->n_cells = 0;
  pass->slopes = (RowanNetLayers){ 0 };
  pass->layers =
      (RowanNetLayers){ example->is_mid_turn ? ROWAN_NET_MID_TURN
                                             : (int) rowan_net_rule_for (&rules, example->side) };
}

void
rowan_backprop_learn (RowanBackprop *self, const RowanExample *examples, guint n_examples)
{
  static Pass pass;

  memset (&self->gradient, 0, sizeof self->gradient);
  for (RowanNetRule rule = 0; rule < ROWAN_N_NET_RULES; rule++)
    gather_rows (self, rule);

  for (const RowanExample *example = examples; example < examples + n_examples; example++)
    {
      prepare_pass (self, &pass, example);
      toggle_stones (&pass);
      go_forward (self, &pass);
      learn_value (self, &pass);
      if (example->best_cell != ROWAN_NO_INDEX &&
          rowan_point_set_has (&example->cells, example->best_cell))
        learn_choice (self, &pass);
      go_back (self, &pass);
      toggle_stones (&pass);
    }

  for (RowanNetRule rule = 0; rule < ROWAN_N_NET_RULES; rule++)
    spread_rows (self, rule);
}
