/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/nnue/rowan-connect6-features.h"

/* A window's *rank* is the number of stones that it would hold in Connect6, judged by how many it
 * misses. A *tally* counts the windows through a cell on one line, in four bits for each rank. Two
 * more ranks lie below the lowest and stay empty. */
#define TOP_RANK 4
#define RANK_BITS 4
#define RANK_MASK ((1 << RANK_BITS) - 1)
#define SPARE_RANKS 2

/* The kind tells the highest rank, and whether enough windows have it to call the shape open. The
 * details tell more about their number, and about the two ranks below. */
static inline guint64
get_shape (guint32 tally)
{
  static const int open_from[TOP_RANK + 1] = { 0, 4, 3, 2, 2 };
  int rank = (31 - __builtin_clz (tally | 1 << SPARE_RANKS * RANK_BITS)) / RANK_BITS - SPARE_RANKS;
  int counts = (int) (tally >> rank * RANK_BITS);
  int n_best = counts >> 2 * RANK_BITS;
  int is_open = n_best >= open_from[rank];
  int details = 10 * MIN (n_best - (is_open ? open_from[rank] : 1), 2) +
                2 * MIN (counts >> RANK_BITS & RANK_MASK, 4) + ((counts & RANK_MASK) != 0);

  return rank == 0 ? 0 : (guint64) ((2 * (rank - 1) + is_open) << ROWAN_KIND_SHIFT) + details + 1;
}

/* Gives the empty cells from slot @first to @last of one line their shapes along it. Logs what
 * changes from @change on, and returns where that ends. */
static RowanShapeChange *
refresh_slots (
    RowanConnect6Features *self, int direction, int first, int last, RowanShapeChange *change)
{
  const RowanWindowCounts *board = self->board;
  int length = board->position.rules.win_length;
  guint32 tallies[ROWAN_N_SIDES] = { 0 };

  for (int window = first - length; window < first; window++)
    for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
      tallies[side] += self->tally_shares[board->windows[side][window]];

  for (int slot = first; slot <= last; slot++)
    {
      int point = board->points[slot];

#pragma GCC unroll 2
      for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
        tallies[side] += self->tally_shares[board->windows[side][slot]] -
                         self->tally_shares[board->windows[side][slot - length]];

      if (rowan_window_counts_is_empty (board, point))
        {
          guint64 both = get_shape (tallies[0]) | get_shape (tallies[1]) << 32;
          guint64 before = self->map.shapes[point];
          guint64 after =
              (before & ~(ROWAN_ONE_SHAPE_EACH << 8 * direction)) | both << 8 * direction;

          self->map.shapes[point] = after;
          *change = (RowanShapeChange){ before, after, point };
          change += after != before;
        }
    }

  return change;
}

static RowanShapeChange *
refresh_around (RowanConnect6Features *self, int point, RowanShapeChange *change)
{
  const RowanWindowCounts *board = self->board;
  const RowanRules *rules = &board->position.rules;
  int reach = rules->win_length - (rules->overline == ROWAN_OVERLINE_WINS);

  *change++ = (RowanShapeChange){ self->map.shapes[point], 0, point };
  self->map.shapes[point] = 0;

  for (int direction = 0; direction < ROWAN_N_DIRECTIONS; direction++)
    {
      int slot = board->slots[point][direction];
      int first = slot;
      int last = slot;

      while (first > slot - reach && board->points[first - 1] != ROWAN_NO_POINT)
        first--;
      while (last < slot + reach && board->points[last + 1] != ROWAN_NO_POINT)
        last++;
      change = refresh_slots (self, direction, first, last, change);
    }

  return change;
}

static void
describe_turn (RowanConnect6Features *self, RowanShapeFrame *frame)
{
  const RowanWindowCounts *board = self->board;
  gboolean is_mid_turn = board->now.stones_left == 1;

  frame->side = board->now.side;
  frame->is_mid_turn = is_mid_turn;
  frame->is_summed = FALSE;
  frame->last_cells[0] = is_mid_turn && board->now.last_point < ROWAN_N_POINTS
                             ? board->now.last_point
                             : ROWAN_MAP_NO_CELL;
  frame->last_cells[1] = ROWAN_MAP_NO_CELL;

  self->marks[self->map.ply].ply = board->ply;
  self->marks[self->map.ply].stones_key = board->now.stones_key;
}

void
rowan_connect6_features_init (RowanConnect6Features *self,
                              const RowanWindowCounts *board,
                              RowanVectors vectors)
{
  const RowanRules *rules = &board->position.rules;

  self->board = board;
  for (int stones = 0; stones <= G_MAXUINT8; stones++)
    {
      int rank = CLAMP (stones + ROWAN_SIX - rules->win_length, 0, TOP_RANK);

      self->tally_shares[stones] =
          stones < ROWAN_BLOCKED ? 1 << (rank + SPARE_RANKS) * RANK_BITS : 0;
    }

  rowan_shape_map_init (&self->map, ROWAN_MAX_SIZE, rules->rows, board->now.side);
  for (int point = 0; point < self->map.n_cells; point++)
    if (self->map.places[point].column < rules->columns &&
        !rowan_window_counts_is_empty (board, point))
      refresh_around (self, point, self->map.changes);

  describe_turn (self, &self->map.frames[0]);
  rowan_net_init (&self->net, &self->map, ROWAN_NET_CONNECT6, vectors);
}

static gboolean
is_on_the_way (const RowanConnect6Features *self)
{
  int ply = self->marks[self->map.ply].ply;

  return ply <= self->board->ply && rowan_window_counts_get_state (self->board, ply)->stones_key ==
                                        self->marks[self->map.ply].stones_key;
}

static void
undo_frame (RowanShapeMap *map)
{
  for (int i = map->frames[map->ply].changes_end; i-- > map->frames[map->ply - 1].changes_end;)
    map->shapes[map->changes[i].cell] = map->changes[i].before;
  map->ply--;
}

RowanNet *
rowan_connect6_features_catch_up (RowanConnect6Features *self)
{
  const RowanWindowCounts *board = self->board;
  RowanShapeMap *map = &self->map;
  RowanShapeChange *change;

  g_assert (board->ply <= ROWAN_MAP_MAX_PLY);

  while (!is_on_the_way (self))
    undo_frame (map);
  if (self->marks[map->ply].ply == board->ply)
    return &self->net;

  change = &map->changes[map->frames[map->ply].changes_end];
  for (int ply = self->marks[map->ply].ply + 1; ply <= board->ply; ply++)
    change = refresh_around (self, rowan_window_counts_get_state (board, ply)->last_point, change);

  map->frames[++map->ply].changes_end = (int) (change - map->changes);
  describe_turn (self, &map->frames[map->ply]);
  return &self->net;
}

int
rowan_connect6_features_list_points (const RowanConnect6Features *self,
                                     gboolean everywhere,
                                     int points[ROWAN_N_POINTS])
{
  const RowanRules *rules = &self->board->position.rules;
  int n_points = 0;

  for (int row = 0; row < rules->rows; row++)
    for (int point = rowan_point_at (0, row); point < rowan_point_at (rules->columns, row); point++)
      {
        points[n_points] = point;
        n_points += everywhere ? rowan_window_counts_is_empty (self->board, point)
                               : self->map.shapes[point] != 0;
      }

  return n_points;
}

static gpointer
open_board (const RowanWindowCounts *board)
{
  RowanConnect6Features *self = g_new (RowanConnect6Features, 1);

  rowan_connect6_features_init (self, board, rowan_vectors_detect ());
  return self;
}

static int
evaluate (gpointer self)
{
  return rowan_net_evaluate (rowan_connect6_features_catch_up (self));
}

static void
rate_blocks (gpointer self, const int *points, int n_points, int *policies)
{
  policies[0] = 0;
  if (n_points > 1)
    rowan_net_rate (rowan_connect6_features_catch_up (self), TRUE, points, n_points, policies);
}

static int
rate_cells (gpointer self, gboolean everywhere, int *points, int *policies)
{
  RowanNet *net = rowan_connect6_features_catch_up (self);
  int n_points = rowan_connect6_features_list_points (self, everywhere, points);

  rowan_net_rate (net, FALSE, points, n_points, policies);
  return n_points;
}

const RowanEvaluator rowan_connect6_evaluator = { open_board, evaluate, rate_blocks, rate_cells,
                                                  .is_learnt = TRUE };
