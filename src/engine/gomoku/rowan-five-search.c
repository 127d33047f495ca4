/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/gomoku/rowan-five-search.h"

#include "engine/common/rowan-threads.h"
#include "engine/gomoku/rowan-five-picker.h"
#include "engine/gomoku/rowan-five-tactics.h"

#define STONE ROWAN_FIVE_STONE
#define TABLE_DEPTH_UNIT 4

/* Blocking a four costs no depth. These are for stopping a three, and putting it off by a four. */
#define DEFENCE_DEPTH 6
#define DELAY_DEPTH 10

/* How far past the horizon a three is still answered. */
#define QUIET_DEPTH (-6)

/* A position this far outside the window, for each stone of depth, is not searched. */
#define FUTILITY_MARGIN 85
#define FUTILITY_BASE 10
#define RAZOR_MARGIN 165
#define RAZOR_BASE 100

/* One that lies above is believed for only some sixteenths of its lead. */
#define BELIEVED_SHARE 10

/* How many stones are tried, and how far they may fall short of the most promising. */
#define WIDTH_BASE 3
#define WIDTH_PER_TWO_STONES 4
#define TOLERANCE_BASE 300
#define TOLERANCE_PER_STONE 60
#define ANY_SHORTFALL (1000 * ROWAN_POLICY_UNIT)

/* A reduction grows with the logarithm of the depth, times that of a stone's place in the order and
 * times its shortfall. The main line gets only some sixteenths of it. */
#define LATENESS_REDUCTION 42
#define SHORTFALL_REDUCTION 42
#define SHORTFALL_BASE 12
#define MAIN_LINE_SHARE 10
#define LEAST_REDUCED_DEPTH 3

/* Once this many stones have been refuted, the next will be too. */
#define MANY_REFUTATIONS 3
#define REFUTATIONS_REDUCTION 10

/* A refutation weighs in the history by its depth, up to this. */
#define MOST_WEIGHT (16 * STONE)

/* While every stone loses, this many are tried for each stone of depth. */
#define DESPERATE_WIDTH 10

/* From this depth on, a likely loss is proved by trying even the cells far from all stones. */
#define PROVING_DEPTH (4 * STONE)

/* The stone from the table is searched deeper if no other comes within a margin of it. */
#define SINGULAR_DEPTH (7 * STONE)
#define SINGULAR_EXTENSION 10
#define SINGULAR_MARGIN 8

/* A position that the table does not know is seldom important. */
#define UNKNOWN_DEPTH (4 * STONE)
#define UNKNOWN_REDUCTION 5

/* From this depth on, a stone that another thread is searching is left for last. */
#define DIVIDING_DEPTH (3 * STONE)

typedef struct
{
  int cell;
  RowanFiveDepths depths;
  gboolean is_first;
} Try;

/* The stones of one position, in the order in which they are searched. */
typedef struct
{
  RowanFivePicker picker;
  gboolean is_shared;
  int n_picked;
  int n_put_off;
  int n_resumed;
  Try put_off[ROWAN_MAX_PUT_OFF];
} Queue;

typedef struct
{
  int depth;
  int alpha;
  int beta;
  RowanPath *path; /* NULL where the line is of no interest */
  int table_cell;
  int extension;    /* of the stone from the table */
  gboolean is_test; /* of whether that stone is singular; it is left out */
  int best_cell;
} Node;

static int search (RowanFiveSearch *self, int depth, int alpha, int beta, RowanPath *path);

static RowanFiveSearch *
create (RowanWorker *worker)
{
  RowanFiveSearch *self = g_new (RowanFiveSearch, 1);

  self->worker = worker;
  rowan_five_board_init (&self->board, worker->job->position);
  rowan_net_init (&self->evaluator, worker->job->position, self->board.columns,
                  rowan_vectors_detect ());
  rowan_five_history_init (&self->history);
  memset (self->n_refutations, 0, sizeof self->n_refutations);

  return self;
}

RowanFiveSearch *
rowan_five_search_begin (RowanWorker *worker, int depth)
{
  RowanFiveSearch *self = worker->search_state != NULL ? worker->search_state : create (worker);

  worker->search_state = self;
  self->last_ply = 2 * depth / STONE;
  return self;
}

static int
evaluate (RowanFiveSearch *self)
{
  rowan_net_follow (&self->evaluator, &self->board.trail);
  return rowan_net_evaluate (&self->evaluator);
}

static gboolean
is_decisive (int value)
{
  return ABS (value) > ROWAN_VALUE_MAX_EVALUATION;
}

/* The logarithm to base 2, in sixteenths, of a positive number. */
static int
get_logarithm (int number)
{
  int whole = (int) g_bit_storage (number) - 1;

  return 16 * (whole - 1) + (16 * number >> whole);
}

int
rowan_five_get_reduction (int depth, int n_tried, int shortfall)
{
  int scale = get_logarithm (MAX (depth, STONE)) - get_logarithm (STONE);

  return (scale * get_logarithm (n_tried + 1) * LATENESS_REDUCTION / 16 +
          (scale + SHORTFALL_BASE) * shortfall * SHORTFALL_REDUCTION / ROWAN_POLICY_UNIT) /
         256;
}

static void
prepend (const RowanFiveBoard *board, int cell, RowanPath *path)
{
  path->length = MIN (path->length + 1, ROWAN_MAX_LINE);
  memmove (&path->points[1], &path->points[0], (path->length - 1) * sizeof path->points[0]);
  path->points[0] = rowan_five_get_point (board, cell);
}

int
rowan_five_search_stone (RowanFiveSearch *self,
                         int cell,
                         RowanFiveDepths depths,
                         int alpha,
                         int beta,
                         gboolean is_first,
                         RowanPath *path)
{
  int value = 0;

  if (depths.reduced > 0)
    rowan_hash_table_prefetch (self->worker->job->table,
                               rowan_five_board_get_key_after (&self->board, cell));
  rowan_five_board_play (&self->board, cell);

  if (!is_first)
    {
      value = -search (self, depths.reduced, -alpha - 1, -alpha, NULL);
      if (value > alpha && depths.reduced < depths.full && !rowan_value_is_proved (value))
        value = -search (self, depths.full, -alpha - 1, -alpha, NULL);
    }
  if (is_first || (value > alpha && path != NULL))
    {
      value = -search (self, depths.full, -beta, -alpha, path);
      if (path != NULL)
        prepend (&self->board, cell, path);
    }

  rowan_five_board_undo (&self->board);
  return value;
}

/* The next stone worth trying, after @n_tried of which the best had @best_value. */
static int
pick (const Node *node, RowanFivePicker *picker, int n_tried, int best_value)
{
  int depth = MAX (node->depth, 0);
  int cell;

  if (!rowan_value_is_losing (best_value))
    return n_tried < WIDTH_BASE + WIDTH_PER_TWO_STONES * depth / (2 * STONE)
               ? rowan_five_picker_next (picker,
                                         TOLERANCE_BASE + TOLERANCE_PER_STONE * depth / STONE)
               : ROWAN_NO_INDEX;

  if (picker->is_defending)
    return rowan_five_picker_next (picker, ANY_SHORTFALL);

  if (depth < PROVING_DEPTH || !rowan_value_is_losing (node->alpha))
    return n_tried < DESPERATE_WIDTH * (STONE + depth) / STONE
               ? rowan_five_picker_next (picker, ANY_SHORTFALL)
               : ROWAN_NO_INDEX;

  cell = rowan_five_picker_next (picker, ANY_SHORTFALL);
  if (cell == ROWAN_NO_INDEX && !picker->is_complete && rowan_value_is_proved (best_value))
    {
      rowan_five_picker_widen (picker);
      cell = rowan_five_picker_next (picker, ANY_SHORTFALL);
    }

  return cell;
}

static RowanFiveDepths
get_depths (const RowanFiveSearch *self,
            const Node *node,
            const RowanFivePicker *picker,
            int cell,
            int n_tried)
{
  int full = node->depth - (picker->is_defending ? DEFENCE_DEPTH : STONE);
  int reduction;

  if (picker->is_defending &&
      picker->board->threats[picker->board->trail.side][cell] >= ROWAN_MAKES_FOUR)
    full = node->depth - DELAY_DEPTH;
  if (n_tried == 0)
    {
      full += cell == node->table_cell ? node->extension : 0;
      return (RowanFiveDepths){ full, full };
    }

  reduction = rowan_five_get_reduction (node->depth, n_tried, picker->shortfall);
  if (self->n_refutations[self->board.trail.length + 1] >= MANY_REFUTATIONS)
    reduction += REFUTATIONS_REDUCTION;
  if (node->path != NULL)
    reduction = reduction * MAIN_LINE_SHARE / 16;
  return (RowanFiveDepths){ full, MAX (full - reduction, MIN (full, LEAST_REDUCED_DEPTH)) };
}

/* The value of a position in which every stone that was tried loses, the best with @value. */
static int
concede (RowanFiveSearch *self, const RowanFivePicker *picker, int value)
{
  if (picker->is_defending)
    return MAX (value, -rowan_five_win_after (&self->board, 3));

  /* There was nothing near the stones to try, so neither side has much left to play for. */
  if (value == -ROWAN_VALUE_INFINITE)
    return 0;

  /* In Renju a pass might hold where no stone does. */
  return picker->is_complete && !self->board.is_renju ? value : rowan_value_weaken (value);
}

static gboolean
take_next (RowanFiveSearch *self, const Node *node, Queue *queue, int best_value, Try *try)
{
  while (queue->n_resumed == 0 &&
         (try->cell = pick (node, &queue->picker, queue->n_picked, best_value)) != ROWAN_NO_INDEX)
    {
      if (node->is_test && try->cell == node->table_cell)
        continue;

      try->depths =
          get_depths (self, node, &queue->picker, try->cell, queue->n_picked + node->is_test);
      try->is_first = queue->n_picked == 0 && !node->is_test;
      if (queue->n_picked++ == 0 || !queue->is_shared || queue->n_put_off == ROWAN_MAX_PUT_OFF ||
          !rowan_hash_table_is_claimed (self->worker->job->table,
                                        rowan_five_board_get_key_after (&self->board, try->cell)))
        return TRUE;
      queue->put_off[queue->n_put_off++] = *try;
    }

  if (queue->n_resumed == queue->n_put_off)
    return FALSE;
  *try = queue->put_off[queue->n_resumed++];
  return TRUE;
}

static void
set_claim (const RowanFiveSearch *self, const Queue *queue, int cell, gboolean is_claimed)
{
  if (queue->is_shared)
    rowan_hash_table_set_claim (self->worker->job->table,
                                rowan_five_board_get_key_after (&self->board, cell), is_claimed);
}

static int
try_stones (RowanFiveSearch *self, Node *node)
{
  const RowanTrail *trail = &self->board.trail;
  guint16 tried[ROWAN_MAX_CELLS];
  int n_tried = 0;
  Queue queue;
  Try try;
  int best_value = -ROWAN_VALUE_INFINITE;
  int alpha = node->alpha;

  queue.is_shared = self->worker->job->divides_work && node->depth >= DIVIDING_DEPTH;
  queue.n_picked = queue.n_put_off = queue.n_resumed = 0;
  rowan_five_picker_init (&queue.picker, &self->board, &self->evaluator, node->table_cell,
                          rowan_five_history_advise (&self->history, trail));
  self->n_refutations[trail->length + 2] = 0;

  while (take_next (self, node, &queue, best_value, &try))
    {
      RowanPath path;
      int value;

      set_claim (self, &queue, try.cell, TRUE);
      value = rowan_five_search_stone (self, try.cell, try.depths, alpha, node->beta, try.is_first,
                                       node->path != NULL ? &path : NULL);
      set_claim (self, &queue, try.cell, FALSE);
      if (self->worker->aborted)
        return 0;

      tried[n_tried++] = try.cell;
      best_value = MAX (best_value, value);
      if (value <= alpha)
        continue;

      alpha = value;
      node->best_cell = try.cell;
      if (node->path != NULL)
        *node->path = path;
      if (value >= node->beta)
        {
          self->n_refutations[trail->length]++;
          rowan_five_history_add (&self->history, trail, tried, n_tried,
                                  MIN (node->depth + STONE, MOST_WEIGHT),
                                  queue.picker.is_defending);
          return value;
        }
    }

  return rowan_value_is_losing (best_value) ? concede (self, &queue.picker, best_value)
                                            : best_value;
}

/* Searches without the stone from the table. If nothing else comes close, that stone is extended.
 * Returns whether, on the contrary, another stone also reaches beta. */
static gboolean
test_singularity (RowanFiveSearch *self, Node *node, const RowanEntry *entry)
{
  int beta = entry->value - SINGULAR_MARGIN * node->depth / STONE;
  Node test = { node->depth / 2, beta - 1, beta, .table_cell = node->table_cell, .is_test = TRUE };

  if (node->depth < SINGULAR_DEPTH || node->table_cell == ROWAN_NO_INDEX ||
      is_decisive (entry->value) || (entry->bound & ROWAN_BOUND_LOWER) == 0 ||
      self->board.trail.length > self->last_ply ||
      entry->depth * TABLE_DEPTH_UNIT < node->depth - 3 * STONE)
    return FALSE;

  if (try_stones (self, &test) >= beta)
    return node->path == NULL && beta >= node->beta && !is_decisive (node->beta);

  node->extension = SINGULAR_EXTENSION;
  return FALSE;
}

static gboolean
is_threatened (const RowanFiveBoard *board)
{
  return rowan_five_board_offers (board, rowan_side_other (board->trail.side),
                                  ROWAN_MAKES_OPEN_FOUR);
}

/* Whether the evaluation, which @value gets, is so far outside the window as to settle it. */
static gboolean
is_foregone (RowanFiveSearch *self, const Node *node, int *value)
{
  if (node->path != NULL || is_decisive (node->beta))
    return FALSE;

  *value = evaluate (self);
  if (*value >= node->beta + FUTILITY_MARGIN * MAX (node->depth, 0) / STONE + FUTILITY_BASE)
    return !is_threatened (&self->board);
  return *value < node->alpha - RAZOR_BASE - RAZOR_MARGIN * node->depth / STONE;
}

static int
search_inner (RowanFiveSearch *self, Node *node)
{
  RowanHashTable *table = self->worker->job->table;
  guint64 key = rowan_five_board_now (&self->board)->key;
  RowanEntry entry = { .points = { ROWAN_NO_INDEX } };
  gboolean is_known = rowan_hash_table_probe (table, key, &entry);
  int value = 0;
  int win;

  if (is_known && node->path == NULL &&
      rowan_entry_is_deep_enough (&entry, node->depth / TABLE_DEPTH_UNIT) &&
      rowan_entry_settles (&entry, node->alpha, node->beta))
    return entry.value;

  if (is_foregone (self, node, &value))
    {
      if (value >= node->beta)
        return node->beta + (value - node->beta) * BELIEVED_SHARE / 16;
      win = rowan_five_find_fours (&self->board, self->worker);
      return win != 0 ? win : value;
    }

  /* A position with a win by fours never gets into the table. */
  if (!is_known && (win = rowan_five_find_fours (&self->board, self->worker)) != 0)
    return win;

  node->best_cell = node->table_cell = entry.points[0];
  if (node->table_cell == ROWAN_NO_INDEX && node->depth >= UNKNOWN_DEPTH)
    node->depth -= UNKNOWN_REDUCTION;
  if (test_singularity (self, node, &entry))
    return node->beta;

  value = try_stones (self, node);
  entry = (RowanEntry){ value,
                        node->depth / TABLE_DEPTH_UNIT,
                        rowan_bound_for (value, node->alpha, node->beta),
                        { node->best_cell } };
  if (!self->worker->aborted)
    rowan_hash_table_store (table, key, &entry);
  return value;
}

static int
search_horizon (RowanFiveSearch *self, int beta)
{
  int value = evaluate (self);
  int win = value < beta ? rowan_five_find_fours (&self->board, self->worker) : 0;

  return win != 0 ? win : value;
}

static int
search (RowanFiveSearch *self, int depth, int alpha, int beta, RowanPath *path)
{
  RowanFiveBoard *board = &self->board;
  int block;
  int value;

  if (path != NULL)
    path->length = 0;
  if (!rowan_worker_enter_node (self->worker) || board->n_stones == board->n_cells)
    return 0;

  value = rowan_five_judge (board, &block);
  if (value != 0 || board->trail.length >= ROWAN_MAX_PLY)
    return value;
  if (block != ROWAN_NO_INDEX)
    return rowan_five_search_stone (self, block, (RowanFiveDepths){ depth, depth }, alpha, beta,
                                    TRUE, path);

  /* No win can be quicker than the one that is known. */
  if (alpha >= rowan_five_win_after (board, 2))
    return alpha;
  if (depth <= (is_threatened (board) ? QUIET_DEPTH : 0))
    return search_horizon (self, beta);
  return search_inner (self, &(Node){ depth, alpha, beta, path });
}
