/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/rowan-win-in-n.h"

#include "engine/common/rowan-blockers.h"
#include "engine/common/rowan-limits.h"

#define MEMORY_SIZE (1 << 16)

/* Each stone makes a window this many times as interesting. */
#define STONE_WEIGHT 5

struct _RowanWinInN
{
  RowanWindowCounts board;
  RowanSide attacker;
  int turn_stones;
  guint64 nodes;
  RowanLimits limits;
  gboolean has_given_up;

  RowanByMissing weights;
  guint16 killers[ROWAN_MAX_CELLS]; /* by ply: the stone that last succeeded there */
  guint64 memory[MEMORY_SIZE];      /* the key of a question, with its answer as the lowest bit */
};

typedef struct
{
  int n_stones;
  int ranked[ROWAN_N_POINTS]; /* policy and point in one number */
  RowanPointSet listed;
} Stones;

typedef struct
{
  GArray *found;
  guint max_found;
  RowanTurn turn;
} Listing;

gboolean
rowan_win_in_n_suits (const RowanRules *rules)
{
  return rules->turn_stones == 1 ||
         (rules->turn_stones == 2 && !rules->gravity && rules->overline == ROWAN_OVERLINE_WINS);
}

RowanWinInN *
rowan_win_in_n_new (const RowanPosition *position,
                    RowanSide attacker,
                    guint64 max_nodes,
                    const gint *stop)
{
  RowanWinInN *self = g_new0 (RowanWinInN, 1);

  rowan_window_counts_init (&self->board, position);
  self->attacker = attacker;
  self->turn_stones = position->rules.turn_stones;
  self->limits = (RowanLimits){ stop, .max_nodes = max_nodes };

  for (int missing = position->rules.win_length, weight = 1; missing > 0;
       missing--, weight *= STONE_WEIGHT)
    self->weights[missing] = weight;
  return self;
}

void
rowan_win_in_n_free (RowanWinInN *self)
{
  g_free (self);
}

gboolean
rowan_win_in_n_has_given_up (const RowanWinInN *self)
{
  return self->has_given_up;
}

guint64
rowan_win_in_n_get_nodes (const RowanWinInN *self)
{
  return self->nodes;
}

static gboolean
is_attacking (const RowanWinInN *self)
{
  return self->board.now.side == self->attacker;
}

static void
add_stone (Stones *stones, const RowanWindowCounts *board, int point)
{
  if (!rowan_window_counts_is_empty (board, point) || rowan_point_set_has (&stones->listed, point))
    return;

  rowan_point_set_add (&stones->listed, point);
  stones->ranked[stones->n_stones++] = point;
}

static void
clear_stones (Stones *stones)
{
  stones->n_stones = 0;
  stones->listed = (RowanPointSet){ 0 };
}

static void
list_every_stone (const RowanWinInN *self, Stones *stones)
{
  const RowanRules *rules = &self->board.position.rules;

  for (int column = 0; column < rules->columns; column++)
    for (int row = 0; row < rules->rows; row++)
      if (!rules->gravity || row == self->board.heights[column])
        add_stone (stones, &self->board, rowan_point_at (column, row));
}

static void
list_windows (const RowanWinInN *self, Stones *stones, RowanSide side, int most_missing)
{
  int length = self->board.position.rules.win_length;
  guint16 windows[ROWAN_MAX_SLOTS];
  int n_windows =
      rowan_window_counts_collect (&self->board, side, 1, MIN (most_missing, length), windows);

  for (int i = 0; i < n_windows; i++)
    for (int j = 0; j < length; j++)
      add_stone (stones, &self->board, self->board.points[windows[i] + j]);
}

/* Returns whether the opponent threatens to win. If so, only the listed stones can stop it. */
static gboolean
list_blocks (const RowanWinInN *self, Stones *stones)
{
  const RowanWindowCounts *board = &self->board;
  RowanSide opponent = rowan_side_other (board->now.side);
  int points[ROWAN_BLOCKERS_SIZE];
  int window = 0;

  if (rowan_window_counts_find_win (board, opponent, self->turn_stones, &window) == 0)
    return FALSE;

  if (self->board.position.rules.gravity)
    add_stone (stones, board, rowan_window_counts_aim_at (board, window));
  else
    for (int i = 0, n_points = rowan_blockers_list (board, points); i < n_points; i++)
      add_stone (stones, board, points[i]);
  return TRUE;
}

/* Without gravity a stone never harms its side, and it matters only in a window that one side could
 * fill in time. In the attacker's last turn but one it must make a threat: the windows that need
 * both stones of a turn lie on one line, where two stones block them all. */
static void
list_useful_stones (const RowanWinInN *self, Stones *stones, int turns)
{
  int later_stones = (turns - 1) * self->turn_stones;
  int stones_left = self->board.now.stones_left;

  if (is_attacking (self) && turns == 2)
    list_windows (self, stones, self->attacker, self->turn_stones + 1);
  else
    {
      list_windows (self, stones, self->board.now.side, later_stones + stones_left);
      list_windows (self, stones, rowan_side_other (self->board.now.side),
                    later_stones + (is_attacking (self) ? 0 : self->turn_stones));
    }
}

static int
compare_ranked (const void *a, const void *b)
{
  return *(const int *) b - *(const int *) a;
}

static void
sort_stones (const RowanWinInN *self, Stones *stones)
{
  RowanSide side = self->board.now.side;

  for (int i = 0; i < stones->n_stones; i++)
    {
      int point = stones->ranked[i];
      int own = rowan_window_counts_weigh (&self->board, side, point, self->weights);
      int other =
          rowan_window_counts_weigh (&self->board, rowan_side_other (side), point, self->weights);

      /* Whoever moves, the attacker's lines count double. */
      stones->ranked[i] += (own + other + (is_attacking (self) ? own : other)) << ROWAN_POINT_BITS;
    }

  qsort (stones->ranked, stones->n_stones, sizeof (int), compare_ranked);
}

static gboolean succeeds (RowanWinInN *self, int turns);

/* Whether the side to move has its way by a stone on @point. */
static gboolean
succeeds_with (RowanWinInN *self, int point, int turns)
{
  RowanWindowCounts *board = &self->board;
  RowanSide side = board->now.side;
  gboolean attacking = is_attacking (self);
  gboolean success;

  if (rowan_window_counts_is_forbidden (board, point))
    return FALSE;

  rowan_window_counts_play (board, point);
  if (rowan_window_counts_is_over (board))
    success = !attacking || rowan_window_counts_has_won (board, side);
  else if (board->now.side == side)
    success = succeeds (self, turns);
  else
    success = !succeeds (self, turns - attacking);
  rowan_window_counts_undo (board);

  return success;
}

static gboolean
try_stones (RowanWinInN *self, Stones *stones, int turns, gboolean may_pass)
{
  guint16 *killer = &self->killers[self->board.ply];
  int first = *killer;

  if (rowan_point_set_has (&stones->listed, first) && succeeds_with (self, first, turns))
    return TRUE;

  /* Where a pass would do, it is either allowed or any stone does as well. */
  if (may_pass && succeeds_with (self, ROWAN_PASS_POINT, turns))
    return TRUE;

  sort_stones (self, stones);
  for (int i = 0; i < stones->n_stones && !self->has_given_up; i++)
    {
      int point = stones->ranked[i] & ROWAN_POINT_MASK;

      if (point != first && succeeds_with (self, point, turns))
        {
          *killer = point;
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
search (RowanWinInN *self, int turns)
{
  const RowanRules *rules = &self->board.position.rules;

  /* A stone can harm its own side under gravity, and by making a line too long or forbidden. */
  gboolean is_plain = !rules->gravity && rules->overline == ROWAN_OVERLINE_WINS;
  gboolean may_wait = is_plain || (!rules->gravity && rowan_rules_allow_passing (rules));
  Stones stones;

  clear_stones (&stones);
  if (list_blocks (self, &stones))
    {
      if (is_plain && turns == 1)
        return stones.n_stones > 0;
      return try_stones (self, &stones, turns, FALSE);
    }

  if (may_wait && turns == 1)
    return TRUE;

  if (is_plain || (may_wait && is_attacking (self) && turns == 2))
    list_useful_stones (self, &stones, turns);
  else
    list_every_stone (self, &stones);

  return try_stones (self, &stones, turns, may_wait && !is_attacking (self));
}

/* Whether the side to move has its way, when the attacker has @turns left. */
static gboolean
succeeds (RowanWinInN *self, int turns)
{
  const RowanWindowCounts *board = &self->board;
  gboolean attacking = is_attacking (self);
  int attacker_stones = turns * self->turn_stones;
  guint64 key;
  guint64 *slot;

  if (turns == 0)
    return !attacking;
  if (rowan_window_counts_find_win (board, board->now.side, board->now.stones_left, NULL) != 0)
    return TRUE;
  if ((attacking && turns == 1) ||
      rowan_window_counts_get_fewest_missing (board, self->attacker) > attacker_stones)
    return !attacking;

  self->has_given_up |= rowan_limits_are_reached (&self->limits, self->nodes++);
  if (self->has_given_up)
    return FALSE;

  key = rowan_hash (rowan_window_counts_get_key (board) + turns);
  slot = &self->memory[(key >> 1) % MEMORY_SIZE];
  if (*slot >> 1 != key >> 1)
    {
      gboolean success = search (self, turns);

      *slot = key >> 1 << 1 | success;
    }
  return (*slot & 1) != 0;
}

gboolean
rowan_win_in_n_wins (RowanWinInN *self, int turns)
{
  return succeeds (self, turns) == is_attacking (self);
}

int
rowan_win_in_n_count_turns (const RowanPosition *position,
                            RowanSide attacker,
                            int most,
                            guint64 max_nodes,
                            const gint *stop)
{
  g_autoptr (RowanWinInN) self = rowan_win_in_n_new (position, attacker, max_nodes, stop);

  for (int turns = 1; turns <= most; turns++)
    if (rowan_win_in_n_wins (self, turns))
      return self->has_given_up ? 0 : turns;
  return 0;
}

/* A stone in @tried has been listed with every partner already. */
static void
list_turns (RowanWinInN *self, Listing *listing, int turns, RowanPointSet tried)
{
  RowanWindowCounts *board = &self->board;
  RowanSide side = board->now.side;
  Stones stones;

  clear_stones (&stones);
  list_every_stone (self, &stones);
  sort_stones (self, &stones);

  for (int i = 0;
       i < stones.n_stones && listing->found->len < listing->max_found && !self->has_given_up; i++)
    {
      int point = stones.ranked[i] & ROWAN_POINT_MASK;

      if (rowan_point_set_has (&tried, point) || !succeeds_with (self, point, turns))
        continue;

      listing->turn.moves[listing->turn.n_moves++] = rowan_point_to_move (point);
      rowan_window_counts_play (board, point);
      if (rowan_window_counts_turn_is_over (board, side))
        g_array_append_val (listing->found, listing->turn);
      else
        list_turns (self, listing, turns, tried);
      rowan_window_counts_undo (board);
      listing->turn.n_moves--;
      rowan_point_set_add (&tried, point);
    }
}

GArray *
rowan_win_in_n_find_turns (RowanWinInN *self, int turns, guint max_found)
{
  Listing listing = { g_array_new (FALSE, FALSE, sizeof (RowanTurn)), max_found };

  list_turns (self, &listing, turns, (RowanPointSet){ 0 });
  return listing.found;
}
