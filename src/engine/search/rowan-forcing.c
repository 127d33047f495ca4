/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-forcing.h"

#include "engine/common/rowan-blockers.h"

/* With three stones a turn there can be far too many combinations to look at. */
#define MAX_STEPS 3000

/* What makes up the policy of a turn. */
#define RIPE_WINDOW 10
#define SPARED_WINDOW 4
#define NEW_WINDOW 3
#define FAINT_WINDOW 1
#define COUNTER_THREAT 8
#define COUNTER_WINDOW 3
#define FOLLOWING_BONUS 16
#define FAVOURITE_BONUS 30

#define UNKNOWN (-1)

typedef struct
{
  const RowanWindowCounts *board;
  const RowanForcingTurn *favourite;
  RowanBlockers blockers;
  guint64 following; /* the windows through the stones of the turn before */
  guint64 wanted;    /* one of these has to become a threat */
  int gains[ROWAN_BLOCKERS_SIZE];
  int risks[ROWAN_BLOCKERS_SIZE];
  int cells[ROWAN_MAX_TURN_STONES];
  int n_stones;
  int n_steps;
  int max_turns;
  RowanForcingTurns *list;
} Finder;

/* A turn in the making. */
typedef struct
{
  int n_placed;
  guint64 empty;     /* cells */
  guint64 untried;   /* cells; so that no turn comes again in another order */
  guint64 unblocked; /* the opponent's threats */
  guint64 short_by[ROWAN_MAX_TURN_STONES + 2]; /* windows, by the stones they need to be threats */
} Draft;

static guint64
find_cells (const Finder *self, guint64 windows)
{
  guint64 cells = 0;

  while (windows != 0)
    cells |= self->blockers.cells_of[rowan_pop_bit (&windows)];
  return cells;
}

/* Counts the windows through @cell that are too empty to be among the blockers. */
static int
get_gain (Finder *self, int cell)
{
  const RowanWindowCounts *board = self->board;
  int missing = 2 * board->position.rules.turn_stones + 1;

  if (self->gains[cell] == UNKNOWN)
    {
      RowanCensus census =
          rowan_window_counts_survey (board, board->now.side, self->blockers.points[cell]);

      self->gains[cell] = NEW_WINDOW * census[missing] +
                          FAINT_WINDOW * census[MIN (missing + 1, ROWAN_CENSUS_SIZE - 1)];
    }

  return self->gains[cell];
}

/* Counts what a block on @cell would do for the defender's own attack. */
static int
get_risk (Finder *self, int cell)
{
  const RowanWindowCounts *board = self->board;
  int missing = board->position.rules.turn_stones + 1;

  if (self->risks[cell] == UNKNOWN)
    {
      RowanCensus census = rowan_window_counts_survey (board, rowan_side_other (board->now.side),
                                                       self->blockers.points[cell]);

      self->risks[cell] = COUNTER_THREAT * census[missing] + COUNTER_WINDOW * census[missing + 1];
    }

  return self->risks[cell];
}

/* Counts what is left for the next turn, as if the defender took every cell that blocks. */
static int
get_policy (Finder *self, const Draft *draft)
{
  guint64 blocks = find_cells (self, draft->short_by[0]) & draft->empty;
  guint64 spared = G_MAXUINT64;
  int policy = 0;

  while (blocks != 0)
    {
      int cell = rowan_pop_bit (&blocks);

      spared &= ~self->blockers.windows_of[cell];
      policy -= get_risk (self, cell);
    }

  for (int i = 0; i < self->n_stones; i++)
    policy += get_gain (self, self->cells[i]);

  return policy + RIPE_WINDOW * __builtin_popcountll (draft->short_by[1] & spared) +
         SPARED_WINDOW * __builtin_popcountll (draft->short_by[2] & spared);
}

static gboolean
has_same_stones (const RowanForcingTurn *a, const RowanForcingTurn *b)
{
  for (int i = 0; i < ROWAN_MAX_TURN_STONES; i++)
    if (a->points[i] != b->points[0] && a->points[i] != b->points[1] &&
        a->points[i] != b->points[2])
      return FALSE;

  return TRUE;
}

static void
insert_turn (Finder *self, const Draft *draft)
{
  RowanForcingTurns *list = self->list;
  RowanForcingTurn turn = { { ROWAN_NO_POINT, ROWAN_NO_POINT, ROWAN_NO_POINT } };
  int place;

  turn.follows = (draft->short_by[0] & self->following) != 0;
  turn.policy = get_policy (self, draft) + (turn.follows ? FOLLOWING_BONUS : 0);
  for (int i = 0; i < self->n_stones; i++)
    turn.points[i] = self->blockers.points[self->cells[i]];

  if (has_same_stones (&turn, self->favourite))
    turn.policy += FAVOURITE_BONUS;

  if (list->n_turns == self->max_turns)
    {
      if (list->turns[list->n_turns - 1].policy >= turn.policy)
        return;
      list->n_turns--;
    }

  for (place = list->n_turns++; place > 0 && list->turns[place - 1].policy < turn.policy; place--)
    list->turns[place] = list->turns[place - 1];
  list->turns[place] = turn;
}

static gboolean
is_forcing (const Finder *self, guint64 threats, guint64 empty)
{
  return !rowan_blockers_can_block (&self->blockers, threats, empty,
                                    self->board->position.rules.turn_stones - 1);
}

static void
consider_turn (Finder *self, const Draft *draft)
{
  const RowanWindowCounts *board = self->board;
  guint64 threats = draft->short_by[0];

  /* Renju has one stone a turn, so the board is the right one for judging it. */
  if (!is_forcing (self, threats, draft->empty) ||
      rowan_window_counts_is_forbidden (board, self->blockers.points[self->cells[0]]))
    return;

  if (!rowan_blockers_can_block (&self->blockers, threats, draft->empty,
                                 board->position.rules.turn_stones))
    {
      self->list->n_turns = 0;
      self->n_steps = MAX_STEPS;
    }

  insert_turn (self, draft);
}

static guint64
choose_cells (const Finder *self, const Draft *draft)
{
  if (draft->unblocked != 0)
    return self->blockers.cells_of[__builtin_ctzll (draft->unblocked)];
  if (draft->n_placed + 1 < self->n_stones)
    return G_MAXUINT64;

  /* The last stone has to supply whatever the turn still lacks. */
  if ((draft->short_by[0] & self->wanted) == 0)
    return find_cells (self, draft->short_by[1] & self->wanted);
  return is_forcing (self, draft->short_by[0], draft->empty)
             ? G_MAXUINT64
             : find_cells (self, draft->short_by[1]);
}

static void
extend_draft (Finder *self, const Draft *draft)
{
  guint64 cells = choose_cells (self, draft) & draft->untried;
  int n_later = self->n_stones - draft->n_placed - 1;
  Draft next = { .n_placed = draft->n_placed + 1, .untried = draft->untried };

  while (cells != 0 && self->n_steps++ < MAX_STEPS)
    {
      int cell = rowan_pop_bit (&cells);
      guint64 windows = self->blockers.windows_of[cell];

      self->cells[draft->n_placed] = cell;
      next.empty = draft->empty & ~(G_GUINT64_CONSTANT (1) << cell);
      next.untried &= next.empty;
      next.unblocked = draft->unblocked & ~windows;
      next.short_by[0] = draft->short_by[0] | (draft->short_by[1] & windows);
      for (int i = 1; i <= self->n_stones; i++)
        next.short_by[i] = (draft->short_by[i] & ~windows) | (draft->short_by[i + 1] & windows);

      if (n_later > 0)
        extend_draft (self, &next);
      else if (next.unblocked == 0 && (next.short_by[0] & self->wanted) != 0)
        consider_turn (self, &next);
    }
}

static guint64
find_windows_through (const Finder *self, const RowanForcingTurn *turn)
{
  const RowanWindowCounts *board = self->board;
  guint length = board->position.rules.win_length;
  guint64 windows = 0;

  for (int i = 0; i < ROWAN_MAX_TURN_STONES && turn->points[i] != ROWAN_NO_POINT; i++)
    for (int direction = 0; direction < ROWAN_N_DIRECTIONS; direction++)
      {
        guint slot = board->slots[turn->points[i]][direction];

        for (int j = 0; j < self->blockers.n_windows; j++)
          windows |= (guint64) (slot - self->blockers.windows[j] < length) << j;
      }

  return windows;
}

void
rowan_forcing_list (RowanForcingTurns *self,
                    const RowanWindowCounts *board,
                    const RowanForcingTurn *previous,
                    const RowanForcingTurn *favourite,
                    gboolean must_follow,
                    int max_turns)
{
  int turn_stones = board->position.rules.turn_stones;
  RowanSide side = board->now.side;
  Finder finder;
  Draft draft = { .empty = G_MAXUINT64 };

  self->n_turns = 0;

  finder.board = board;
  finder.favourite = favourite;
  finder.n_stones = board->now.stones_left;
  finder.n_steps = 0;
  finder.max_turns = max_turns;
  finder.list = self;

  rowan_blockers_init (&finder.blockers);
  draft.unblocked = rowan_blockers_add_threats (&finder.blockers, board, rowan_side_other (side));
  draft.short_by[0] = rowan_blockers_add_threats (&finder.blockers, board, side);
  for (int i = 1; i <= finder.n_stones; i++)
    draft.short_by[i] = rowan_blockers_add (&finder.blockers, board, side, turn_stones + i);

  finder.following = previous != NULL ? find_windows_through (&finder, previous) : G_MAXUINT64;
  finder.wanted = must_follow ? finder.following : G_MAXUINT64;
  if (finder.wanted == 0 || finder.blockers.n_cells == 0)
    return;

  for (int cell = 0; cell < finder.blockers.n_cells; cell++)
    finder.gains[cell] = finder.risks[cell] = UNKNOWN;
  draft.untried = G_MAXUINT64 >> (ROWAN_BLOCKERS_SIZE - finder.blockers.n_cells);
  extend_draft (&finder, &draft);
}
