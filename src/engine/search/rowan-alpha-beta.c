/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-alpha-beta.h"

#include "engine/common/rowan-threads.h"
#include "engine/common/rowan-value.h"
#include "engine/search/rowan-moves.h"
#include "engine/search/rowan-threats.h"
#include "engine/search/rowan-variant.h"

#define STONE ROWAN_STONE_DEPTH

/* A block costs less depth than a free stone, so that forcing lines are seen further. */
#define BLOCK_DEPTH 1

/* How far past the horizon threats are still answered. */
#define QUIET_DEPTH (-4 * STONE)

/* From this depth on, a side with several free stones tries all defences before it gives up. */
#define STUBBORN_DEPTH (2 * STONE)

/* The threat search works harder far from the horizon, and less so where a network sees the rest.
 */
#define DEPTH_PER_EFFORT 4
#define LEARNT_DEPTH_PER_EFFORT 6
#define MAX_EFFORT 9

/* Where a network judges, a move is left out if its policy falls this far short of the best. */
#define TOLERANCE 270
#define TOLERANCE_PER_STONE 70

/* Near the horizon no forced win is sought for a side that it rates this low. And a side that it
 * rates above beta, by this margin for each stone of depth, is believed. */
#define HOPELESS_VALUE (-700)
#define MARGIN_PER_STONE 150

/* With a network, a position that the table does not know is searched less deeply. And since moves
 * that fall short are left out, a few more may be tried. */
#define UNKNOWN_DEPTH (3 * STONE)
#define UNKNOWN_REDUCTION 2
#define LEARNT_WIDTH 1

#define ROOT_WIDTH_FACTOR 2
#define CORE_BONUS 200
#define KILLER_BONUS 150

typedef struct
{
  RowanWorker *worker;
  RowanWindowCounts *board;
  const RowanEvaluator *evaluator;
  const RowanVariant *variant;
  const RowanPath *hint;
  const guint64 *excluded;
  int n_excluded;
  guint16 killers[ROWAN_MAX_PLY];
} Search;

/* A move, and how much less deeply it is searched at first. */
typedef struct
{
  int point;
  int reduction;
} Try;

typedef struct
{
  int depth;
  int alpha;
  int beta;
  gboolean in_root_turn;

  RowanMoves moves;
  RowanPointSet tried;
  int n_tried;
  int n_holding; /* of those, how many did not lose */

  /* The moves that another thread was searching. They come last, and count as holding till then. */
  int n_put_off;
  Try put_off[ROWAN_MAX_PUT_OFF];

  gboolean has_sought_danger;
  gboolean in_danger; /* the opponent would win by force after a pass */
  int pruned_value;   /* no move outside the zones is better than this */

  int best_value;
  int best_point;
  RowanPath *path; /* NULL where the line is of no interest */
} Node;

static int search (Search *self, int depth, int alpha, int beta, RowanPath *path);

static int
evaluate (const Search *self)
{
  const RowanJob *job = self->worker->job;
  guint64 chance = (guint32) rowan_hash (self->board->now.stones_key ^ job->seed);
  int noise = (int) (chance * (2 * job->level->noise + 1) >> 32) - job->level->noise;
  int value = noise + self->evaluator->evaluate (self->worker->evaluator_state);

  return CLAMP (value, -ROWAN_VALUE_MAX_EVALUATION, ROWAN_VALUE_MAX_EVALUATION);
}

static gboolean
looks_hopeless (const Search *self, int value)
{
  return self->evaluator->is_learnt && value < HOPELESS_VALUE;
}

static int
get_threat_effort (const Search *self, int depth)
{
  int depth_per_effort = self->evaluator->is_learnt ? LEARNT_DEPTH_PER_EFFORT : DEPTH_PER_EFFORT;

  return CLAMP (depth / depth_per_effort, 0, MAX_EFFORT);
}

static int
get_width (const Search *self, const Node *node)
{
  const RowanRules *rules = &self->board->position.rules;
  int width = self->variant->width[MIN (self->board->now.stones_left, rules->turn_stones) - 1];

  if (self->evaluator->is_learnt)
    width += LEARNT_WIDTH;
  if (node->in_root_turn)
    return ROOT_WIDTH_FACTOR * width + node->depth / STONE + self->n_excluded;
  return node->depth < 0 ? MAX (width / 2, 1) : width + node->depth / (2 * STONE);
}

static gboolean
wants_another_move (const Search *self, const Node *node)
{
  int width = get_width (self, node);

  if (node->moves.kind == ROWAN_MOVES_FORCED)
    return TRUE;
  if (!node->in_danger)
    return node->n_tried < width;

  if (rowan_value_is_losing (node->best_value) &&
      (self->board->now.stones_left == 1 || node->in_root_turn || node->depth >= STUBBORN_DEPTH))
    return TRUE;
  return node->n_holding < width && node->n_tried < 2 * width;
}

/* For the move that was popped last. */
static gboolean
falls_short (const Node *node)
{
  return node->n_holding > 0 &&
         node->moves.shortfall > TOLERANCE + TOLERANCE_PER_STONE * MAX (node->depth, 0) / STONE;
}

/* The later a move comes, and the lower its policy, the less deeply it is searched at first. */
static int
get_reduction (const Search *self, const Node *node)
{
  int lateness = (int) g_bit_storage (node->n_holding);

  if (node->moves.kind != ROWAN_MOVES_FREE || node->n_holding == 0 || node->depth <= STONE)
    return 0;
  if (!self->evaluator->is_learnt)
    return lateness * STONE / 2;
  return (lateness * ROWAN_POLICY_UNIT / 8 + node->moves.shortfall) * STONE / ROWAN_POLICY_UNIT;
}

/* Asks what the opponent would do after a pass. If that is to win by force, then only the stones in
 * the zone of that proof are still worth trying. */
static void
seek_danger (Search *self, Node *node)
{
  RowanWindowCounts *board = self->board;
  RowanZone zone = { .spare_stones = board->now.stones_left };
  int value;

  node->has_sought_danger = TRUE;
  rowan_window_counts_play (board, ROWAN_PASS_POINT);
  value = rowan_threats_find_win (self->worker, get_threat_effort (self, node->depth), &zone);
  rowan_window_counts_undo (board);
  if (value == 0)
    return;

  node->in_danger = TRUE;
  node->pruned_value = -rowan_value_of_win (board, ROWAN_VALUE_WIN - value + zone.spare_stones);
  rowan_moves_list_free (&node->moves, self->worker, TRUE);
  rowan_moves_keep (&node->moves, &zone.cells, TRUE);
  rowan_moves_keep (&node->moves, &node->tried, FALSE);
  rowan_moves_favour (&node->moves, &zone.core, CORE_BONUS);

  /* In Renju any stone can change what is forbidden, so a zone is only a guide. */
  node->moves.is_complete = board->position.rules.overline != ROWAN_OVERLINE_RENJU;
}

/* After the last stone of a turn in danger: if the opponent still wins by force, the same proof
 * beats every other stone outside its zone. Returns the value of the stone then, and otherwise 0.
 */
static int
refute_defence (Search *self, Node *node)
{
  RowanZone zone = { .spare_stones = 1 };
  int value = rowan_threats_find_win (self->worker, get_threat_effort (self, node->depth), &zone);

  /* Where longer lines don't count, moving the stone away could revive a line beside it. */
  if (value != 0 && self->board->position.rules.overline == ROWAN_OVERLINE_WINS)
    {
      rowan_moves_keep (&node->moves, &zone.cells, TRUE);
      node->pruned_value = MAX (node->pruned_value, -value);
    }

  return -value;
}

/* Searches the position after a move by @side; the window and the value are that side's. */
static int
search_child (Search *self, RowanSide side, int depth, int alpha, int beta, RowanPath *path)
{
  if (self->board->now.side == side)
    return search (self, depth, alpha, beta, path);
  return -search (self, depth, -beta, -alpha, path);
}

static int
value_move (Search *self, const Node *node, RowanSide side, int reduction, RowanPath *path)
{
  int depth = node->depth - (node->moves.kind == ROWAN_MOVES_FORCED ? BLOCK_DEPTH : STONE);
  int alpha = node->alpha;
  int value;

  if (node->best_point == ROWAN_NO_POINT)
    return search_child (self, side, depth, alpha, node->beta, path);

  value = search_child (self, side, depth - reduction, alpha, alpha + 1, NULL);
  if (value > alpha && reduction > 0 && !rowan_value_is_proved (value))
    value = search_child (self, side, depth, alpha, alpha + 1, NULL);
  if (value > alpha && path != NULL)
    value = search_child (self, side, depth, alpha, node->beta, path);

  return value;
}

static gboolean
is_excluded (const Search *self)
{
  for (int i = 0; i < self->n_excluded; i++)
    if (self->excluded[i] == rowan_window_counts_get_key (self->board))
      return TRUE;

  return FALSE;
}

static void
adopt_move (Node *node, int point, int value, const RowanPath *rest)
{
  node->best_value = value;
  node->best_point = point;
  node->alpha = MAX (node->alpha, value);

  if (node->path == NULL)
    return;

  node->path->points[0] = point;
  node->path->length = MIN (rest->length + 1, ROWAN_MAX_LINE);
  for (int i = 1; i < node->path->length; i++)
    node->path->points[i] = rest->points[i - 1];
}

/* For the position after @move. Returns whether the move is to wait, because another thread is on
 * it. The first move that holds sets the bounds for the others, so all threads work on that. */
static gboolean
put_off (Search *self, Node *node, Try move)
{
  const RowanJob *job = self->worker->job;

  if (!job->divides_work || node->n_holding == 0 || node->n_put_off == ROWAN_MAX_PUT_OFF ||
      !rowan_hash_table_is_claimed (job->table, rowan_window_counts_get_key (self->board)))
    return FALSE;

  node->put_off[node->n_put_off++] = move;
  node->n_tried++;
  node->n_holding++;
  return TRUE;
}

static void
set_claim (const Search *self, gboolean is_claimed)
{
  const RowanJob *job = self->worker->job;

  if (job->divides_work)
    rowan_hash_table_set_claim (job->table, rowan_window_counts_get_key (self->board), is_claimed);
}

static void
try_move (Search *self, Node *node, Try move, gboolean may_put_off)
{
  RowanWindowCounts *board = self->board;
  RowanSide side = board->now.side;
  gboolean is_refuted = FALSE;
  RowanPath rest;
  int value = 0;

  rest.length = 0;
  rowan_point_set_add (&node->tried, move.point);
  rowan_window_counts_play (board, move.point);
  if (may_put_off && put_off (self, node, move))
    {
      rowan_window_counts_undo (board);
      return;
    }

  set_claim (self, TRUE);
  if (node->in_root_turn && is_excluded (self))
    value = -ROWAN_VALUE_INFINITE;
  else if (rowan_window_counts_has_won (board, side))
    value = rowan_value_of_win (board, board->now.n_stones - 1);
  else if (node->in_danger && board->now.side != side && (value = refute_defence (self, node)) != 0)
    is_refuted = TRUE;
  else
    value = value_move (self, node, side, move.reduction, node->path != NULL ? &rest : NULL);
  set_claim (self, FALSE);

  rowan_window_counts_undo (board);
  if (self->worker->aborted || value == -ROWAN_VALUE_INFINITE)
    return;

  node->n_tried += !is_refuted;
  node->n_holding += !rowan_value_is_losing (value);
  if (value > node->best_value)
    adopt_move (node, move.point, value, &rest);

  if (rowan_value_is_losing (value) && node->alpha < node->beta && !node->has_sought_danger)
    seek_danger (self, node);
}

static void
order_moves (Search *self, Node *node, int table_point)
{
  int ply = self->board->ply;
  RowanPointSet killer = { 0 };

  if (!self->evaluator->is_learnt)
    {
      rowan_point_set_add (&killer, self->killers[ply]);
      rowan_moves_favour (&node->moves, &killer, KILLER_BONUS);
    }

  if (node->in_root_turn && ply < self->hint->length &&
      (ply == 0 || self->board->now.last_point == self->hint->points[ply - 1]))
    table_point = self->hint->points[ply];
  rowan_moves_put_first (&node->moves, table_point);
}

static int
try_moves (Search *self, Node *node)
{
  gboolean tried_all;
  int point;

  while (node->alpha < node->beta && !self->worker->aborted && wants_another_move (self, node) &&
         (point = rowan_moves_pop (&node->moves, self->board)) != ROWAN_NO_POINT &&
         !falls_short (node))
    try_move (self, node, (Try){ point, get_reduction (self, node) }, TRUE);

  for (int i = 0; i < node->n_put_off && node->alpha < node->beta && !self->worker->aborted; i++)
    try_move (self, node, node->put_off[i], FALSE);

  if (node->alpha >= node->beta)
    {
      self->killers[self->board->ply] = node->best_point;
      return node->best_value;
    }

  /* With turns excluded, the value wanted is that of the turn found, not of the position. */
  if (node->in_root_turn && self->n_excluded > 0)
    return node->best_value;

  tried_all = node->moves.is_complete && node->moves.n_moves == 0;
  node->best_value = MAX (node->best_value, node->pruned_value);
  return tried_all || node->best_value > 0 ? node->best_value
                                           : rowan_value_weaken (node->best_value);
}

/* Somebody has to get a whole turn, so nothing is cut short here. */
static int
search_root_turn (Search *self, Node *node)
{
  gboolean is_doomed = FALSE;
  int value;

  if (self->n_excluded == 0)
    {
      rowan_moves_list_urgent (&node->moves, self->worker);
      is_doomed = node->moves.kind == ROWAN_MOVES_DOOMED;
    }
  if (self->n_excluded > 0 || node->moves.n_moves == 0)
    rowan_moves_list_free (&node->moves, self->worker, self->n_excluded > 0);
  if (self->worker->job->level->stays_near && self->n_excluded == 0 &&
      node->moves.kind == ROWAN_MOVES_FREE)
    rowan_moves_keep_near (&node->moves, self->board);

  node->has_sought_danger =
      is_doomed || self->n_excluded > 0 || node->moves.kind != ROWAN_MOVES_FREE;
  order_moves (self, node, ROWAN_NO_POINT);
  value = try_moves (self, node);

  return is_doomed ? MIN (value, rowan_value_of_doom (self->board)) : value;
}

/* Returns whether a position at the start of a turn has a @value without trying its moves. */
static gboolean
judge_turn (Search *self, const Node *node, int *value)
{
  if (self->evaluator->is_learnt)
    {
      *value = evaluate (self);
      if (node->path == NULL && node->moves.kind == ROWAN_MOVES_FREE &&
          ABS (node->beta) < ROWAN_VALUE_MAX_LEARNT &&
          *value >= node->beta + MARGIN_PER_STONE * node->depth / STONE)
        return TRUE;
      if (node->depth <= STONE && looks_hopeless (self, *value))
        return FALSE;
    }

  *value = rowan_threats_find_win (self->worker, get_threat_effort (self, node->depth), NULL);
  return *value != 0;
}

static int
search_inner (Search *self, Node *node, gboolean starts_turn)
{
  RowanHashTable *table = self->worker->job->table;
  guint64 key = rowan_window_counts_get_key (self->board);
  RowanEntry entry = { .points = { ROWAN_NO_POINT } };
  int alpha = node->alpha;
  int value;

  if (rowan_hash_table_probe (table, key, &entry) && node->path == NULL &&
      rowan_entry_is_deep_enough (&entry, node->depth - QUIET_DEPTH) &&
      rowan_entry_settles (&entry, alpha, node->beta))
    return entry.value;

  rowan_moves_list_urgent (&node->moves, self->worker);
  if (node->moves.kind == ROWAN_MOVES_DOOMED)
    return rowan_value_of_doom (self->board);

  if (starts_turn && judge_turn (self, node, &value))
    return value;

  node->has_sought_danger = node->moves.kind != ROWAN_MOVES_FREE;
  if (node->moves.kind == ROWAN_MOVES_FREE)
    rowan_moves_list_free (&node->moves, self->worker, FALSE);
  if (self->evaluator->is_learnt && entry.points[0] == ROWAN_NO_POINT &&
      node->depth >= UNKNOWN_DEPTH)
    node->depth -= UNKNOWN_REDUCTION;
  order_moves (self, node, entry.points[0]);
  value = try_moves (self, node);

  entry = (RowanEntry){ value,
                        node->depth - QUIET_DEPTH,
                        rowan_bound_for (value, alpha, node->beta),
                        { node->best_point } };
  if (!self->worker->aborted)
    rowan_hash_table_store (table, key, &entry);
  return value;
}

static int
search_horizon (Search *self, int beta)
{
  int value = evaluate (self);
  int win = value < beta && !looks_hopeless (self, value)
                ? rowan_threats_find_win (self->worker, 0, NULL)
                : 0;

  return win != 0 ? win : value;
}

static gboolean
is_at_horizon (const Search *self, int depth)
{
  const RowanWindowCounts *board = self->board;

  return depth <= (self->worker->job->level->forcing_turns > 0 ? QUIET_DEPTH : 0) ||
         (depth <= 0 &&
          rowan_window_counts_find_win (board, rowan_side_other (board->now.side),
                                        board->position.rules.turn_stones, NULL) == 0);
}

static gboolean
is_dead_draw (const RowanWindowCounts *board)
{
  return rowan_window_counts_get_fewest_missing (board, ROWAN_SIDE_FIRST) == ROWAN_CENSUS_SIZE &&
         rowan_window_counts_get_fewest_missing (board, ROWAN_SIDE_SECOND) == ROWAN_CENSUS_SIZE;
}

static int
search (Search *self, int depth, int alpha, int beta, RowanPath *path)
{
  const RowanWindowCounts *board = self->board;
  gboolean starts_turn = board->ply > 0 && board->history[board->ply - 1].side != board->now.side;
  Node node;
  int stones;

  if (path != NULL)
    path->length = 0;
  if (!rowan_worker_enter_node (self->worker) || rowan_window_counts_is_drawn (board))
    return 0;

  node.in_root_turn = board->ply < self->worker->job->position->stones_left;
  if (!node.in_root_turn)
    {
      if ((stones = rowan_window_counts_find_win (board, board->now.side, board->now.stones_left,
                                                  NULL)) != 0)
        return rowan_value_of_win_with (board, stones);
      if (is_dead_draw (board))
        return 0;
      if (starts_turn &&
          (is_at_horizon (self, depth) || board->ply + ROWAN_MAX_TURN_STONES >= ROWAN_MAX_PLY))
        return search_horizon (self, beta);
    }

  /* Field by field, because clearing the move list would take longer than most nodes. */
  node.depth = depth;
  node.alpha = alpha;
  node.beta = beta;
  node.tried = (RowanPointSet){ 0 };
  node.n_tried = node.n_holding = node.n_put_off = 0;
  node.in_danger = FALSE;
  node.pruned_value = node.best_value = -ROWAN_VALUE_INFINITE;
  node.best_point = ROWAN_NO_POINT;
  node.path = path;

  return node.in_root_turn ? search_root_turn (self, &node)
                           : search_inner (self, &node, starts_turn);
}

RowanChoice
rowan_alpha_beta_choose (RowanWorker *worker,
                         int depth,
                         const RowanChoice *previous,
                         const guint64 *excluded,
                         int n_excluded)
{
  Search self = { worker,
                  &worker->board,
                  worker->job->method->evaluator,
                  rowan_variant_for_rules (&worker->job->position->rules),
                  &previous->path,
                  excluded,
                  n_excluded };
  RowanChoice choice;

  for (int ply = 0; ply < ROWAN_MAX_PLY; ply++)
    self.killers[ply] = ROWAN_NO_POINT;

  choice.value = search (&self, depth, -ROWAN_VALUE_INFINITE, ROWAN_VALUE_INFINITE, &choice.path);
  return choice;
}
