/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/nnue/rowan-net.h"

#include <pthread.h>

static gint16
round_to (float number, int unit)
{
  return (gint16) (number * (float) unit + (number < 0 ? -0.5F : 0.5F));
}

static void
prepare_rows (RowanNetTables *self, const RowanNetWeights *weights)
{
  rowan_net_shapes_init (&self->shapes, self->rule);
  for (int i = 0; i < self->shapes.n_useful; i++)
    {
      int shape = self->shapes.useful[i].shape;
      RowanFeatures row;

      rowan_net_weights_get_row (weights, self->rule, shape, self->shapes.useful[i].family, row);
      for (int j = 0; j < ROWAN_NET_FEATURES; j++)
        self->rows[shape][j] = round_to (row[j], ROWAN_NET_FEATURE_UNIT);
    }

  for (int i = 0; i < ROWAN_NET_FEATURES; i++)
    self->bias[i] = round_to (-weights->threshold[i % ROWAN_NET_CHANNELS], ROWAN_NET_FEATURE_UNIT);
}

static void
prepare_head (RowanNetTables *self, const RowanNetHead *head)
{
  self->head = *head;
  for (int i = 0; i < ROWAN_NET_FEATURES; i++)
    for (int j = 0; j < ROWAN_NET_HIDDEN; j++)
      self->hidden[i / 2][j][i % 2] = round_to (head->hidden[i][j], ROWAN_NET_WEIGHT_UNIT);

  for (int age = 0; age < ROWAN_NET_RECENT; age++)
    for (int i = 0; i < ROWAN_NET_SPAN * ROWAN_NET_SPAN; i++)
      {
        int distance = rowan_net_measure (i % ROWAN_NET_SPAN - ROWAN_NET_SPAN / 2,
                                          i / ROWAN_NET_SPAN - ROWAN_NET_SPAN / 2);

        self->policy_by_offset[age][i] =
            round_to (head->policy_by_distance[age][distance], ROWAN_POLICY_UNIT);
      }
}

/* Prepared on first use, and kept. */
static const RowanNetTables *
get_tables (RowanNetRule rule)
{
  /* Not a GMutex, which ThreadSanitizer cannot see. */
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static RowanNetTables all_tables[ROWAN_N_NET_RULES];
  RowanNetTables *tables = &all_tables[rule];

  pthread_mutex_lock (&lock);
  if (tables->shapes.n_useful == 0)
    {
      g_autofree RowanNetWeightArray *weights = g_new (RowanNetWeightArray, 1);

      tables->rule = rule;
      rowan_net_weights_load (weights, rule);
      prepare_rows (tables, &weights->named);
      prepare_head (tables, &weights->named.head);
    }
  pthread_mutex_unlock (&lock);

  return tables;
}

void
rowan_net_init (RowanNet *self, const RowanPosition *position, int stride, RowanVectors vectors)
{
  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    self->tables[side] = get_tables (rowan_net_rule_for (&position->rules, side));

  self->kernel = &rowan_net_kernel_portable;
#ifdef __x86_64__
  if (vectors >= ROWAN_VECTORS_AVX2)
    self->kernel = &rowan_net_kernel_avx2;
#endif

  rowan_lines_init (&self->lines, position, stride);
  self->trail.length = 0;
  self->trail.side = position->side_to_move;
  self->trail.is_mid_turn = position->stones_left < position->rules.turn_stones;
  self->states = (RowanNetRow *) ((char *) self->room + -(gsize) self->room % ROWAN_NET_ALIGNMENT);
  self->kernel->start (self);
}

static void
take_back (RowanNet *self)
{
  int length = --self->trail.length;

  rowan_lines_toggle (&self->lines, self->trail.stones[length].side,
                      self->trail.stones[length].cell);
  for (int i = self->frames[length].n_states; i < self->frames[length + 1].n_states; i++)
    self->cell_states[self->replaced[i].cell] = self->replaced[i].state;
}

void
rowan_net_follow (RowanNet *self, const RowanTrail *trail)
{
  int most = MIN (self->trail.length, trail->length);
  int n_common = 0;

  while (n_common < most && memcmp (&self->trail.stones[n_common], &trail->stones[n_common],
                                    sizeof (RowanTrailStone)) == 0)
    n_common++;

  while (self->trail.length > n_common)
    take_back (self);
  while (self->trail.length < trail->length)
    self->kernel->place (self, trail->stones[self->trail.length]);
  self->trail.side = trail->side;
  self->trail.is_mid_turn = trail->is_mid_turn;
}

int
rowan_net_evaluate (const RowanNet *self)
{
  return self->kernel->evaluate (self);
}

void
rowan_net_rate (
    const RowanNet *self, gboolean is_defending, const int *cells, int n_cells, int *policies)
{
  self->kernel->rate (self, is_defending, cells, n_cells, policies);
}
