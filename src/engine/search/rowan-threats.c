/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-threats.h"

#include "engine/common/rowan-blockers.h"
#include "engine/common/rowan-value.h"

#define LEAST_NODES 48

/* A network sees the danger that a search misses, so the nodes are better spent on more turns. */
#define LEAST_NODES_WITH_NETWORK 20

/* A run of threats is followed as long as its credit lasts, and each pass gives more. */
#define FIRST_CREDIT 20
#define CREDIT_STEP 4
#define TURN_COST 1
#define RANK_COST 3
#define POLICY_PER_COST 8
#define FRESH_START_COST 8

#define REPLY_THREAT 20
#define REPLY_WINDOW 2
#define REPLY_KILL 4

/* Keeps the table's entries apart from those of the other searches. */
#define TABLE_SALT G_GUINT64_CONSTANT (0x51ed270b4c3f9a17)

typedef struct
{
  RowanWorker *worker;
  RowanWindowCounts *board;
  guint64 last_node;
  int max_turns;
  guint64 salt;
  int n_turns;          /* forcing turns so far in this line */
  gboolean is_generous; /* the defender has been granted stones */
  gboolean met_horizon; /* more credit might change the verdict */
} Prover;

static int attack (Prover *self,
                   int credit,
                   const RowanForcingTurn *previous,
                   RowanForcingTurn *first,
                   RowanZone *zone);

static gboolean
is_spent (const Prover *self)
{
  return self->worker->aborted || self->worker->nodes > self->last_node;
}

void
rowan_forcing_turn_play (const RowanForcingTurn *self, RowanWindowCounts *board)
{
  for (int i = 0; i < ROWAN_MAX_TURN_STONES && self->points[i] != ROWAN_NO_POINT; i++)
    rowan_window_counts_play (board, self->points[i]);
}

static void
add_window (RowanPointSet *set, const RowanWindowCounts *board, int window)
{
  for (int i = 0; i < board->position.rules.win_length; i++)
    rowan_point_set_add (set, board->points[window + i]);
}

/* The defender, who is to move, must not get a threat of their own out of the spare stones. */
static void
add_counter_threats (RowanZone *zone, const RowanWindowCounts *board)
{
  guint16 windows[ROWAN_MAX_SLOTS];
  int most_missing = board->position.rules.turn_stones + zone->spare_stones;
  int n_windows = rowan_window_counts_collect (board, board->now.side, 1, most_missing, windows);

  for (int i = 0; i < n_windows; i++)
    add_window (&zone->cells, board, windows[i]);
}

/* The defender's task after a forcing turn. */
typedef struct
{
  RowanBlockers blockers;
  guint64 threats;
  int ply;
  int credit;
  const RowanForcingTurn *previous;
  RowanZone *zone;
} Defence;

/* Lets the defender have the cells of all blocks at once. A win against that is a win against each,
 * and takes one line of play instead of a tree. Returns its value, or 0. */
static int
beat_all_blocks (Prover *self, const Defence *defence)
{
  RowanWindowCounts *board = self->board;
  RowanSide defender = board->now.side;
  gboolean was_generous = self->is_generous;
  int stones = board->now.stones_left;
  int n_played = 0;
  int blocks[ROWAN_BLOCKERS_SIZE];
  int n_blocks = 0;
  int value = 0;

  for (int cell = 0; cell < defence->blockers.n_cells; cell++)
    if (rowan_blockers_can_block (&defence->blockers,
                                  defence->threats & ~defence->blockers.windows_of[cell],
                                  G_MAXUINT64, stones - 1))
      blocks[n_blocks++] = defence->blockers.points[cell];

  while (n_played < n_blocks - stones)
    rowan_window_counts_grant (board, blocks[n_played++]);
  while (n_played < n_blocks)
    rowan_window_counts_play (board, blocks[n_played++]);

  self->is_generous = TRUE;
  if (!rowan_window_counts_has_won (board, defender))
    value = attack (self, defence->credit, defence->previous, NULL, defence->zone);
  self->is_generous = was_generous;

  rowan_window_counts_rewind (board, defence->ply);
  return value;
}

/* Adds to @replies the ways to block @threats that begin with the @n_stones of @reply. */
static void
list_replies (const RowanBlockers *blockers,
              guint64 threats,
              int stones,
              RowanForcingTurn reply,
              int n_stones,
              RowanForcingTurns *replies)
{
  if (n_stones == stones || n_stones == ROWAN_MAX_TURN_STONES)
    {
      replies->turns[replies->n_turns++] = reply;
      return;
    }

  for (guint64 blocks = rowan_blockers_find_blocks (blockers, threats, stones - n_stones);
       blocks != 0;)
    {
      int cell = rowan_pop_bit (&blocks);

      reply.points[n_stones] = blockers->points[cell];
      list_replies (blockers, threats & ~blockers->windows_of[cell], stones, reply, n_stones + 1,
                    replies);
    }
}

/* That is the reply that takes most from the attacker, and comes nearest to a threat of its own. */
static void
put_toughest_first (const RowanWindowCounts *board, RowanForcingTurns *replies)
{
  int missing = board->position.rules.turn_stones + 1;

  for (int i = 0; i < replies->n_turns && replies->n_turns > 1; i++)
    {
      RowanForcingTurn reply = replies->turns[i];

      for (int j = 0; j < board->now.stones_left; j++)
        {
          RowanCensus own = rowan_window_counts_survey (board, board->now.side, reply.points[j]);
          RowanCensus other = rowan_window_counts_survey (board, rowan_side_other (board->now.side),
                                                          reply.points[j]);

          reply.policy += REPLY_THREAT * own[missing] + REPLY_WINDOW * own[missing + 1] +
                          REPLY_KILL * (2 * other[missing] + other[missing + 1]);
        }

      if (i == 0 || reply.policy > replies->turns[0].policy)
        {
          replies->turns[i] = replies->turns[0];
          replies->turns[0] = reply;
        }
    }
}

/* Returns the attacker's value against the most stubborn block, or 0 if one holds. */
static int
beat_blocks (Prover *self, const Defence *defence)
{
  RowanWindowCounts *board = self->board;
  gboolean may_merge = board->position.rules.overline == ROWAN_OVERLINE_WINS;
  int value = -rowan_value_of_doom (board);
  RowanForcingTurns replies;

  replies.n_turns = 0;
  list_replies (&defence->blockers, defence->threats, board->now.stones_left,
                (RowanForcingTurn){ { ROWAN_NO_POINT, ROWAN_NO_POINT, ROWAN_NO_POINT } }, 0,
                &replies);
  if (replies.n_turns > 1 && self->is_generous)
    return beat_all_blocks (self, defence);

  put_toughest_first (board, &replies);
  for (int i = 0; i < replies.n_turns && value != 0; i++)
    {
      int reply_value;

      if (rowan_window_counts_is_forbidden (board, replies.turns[i].points[0]))
        continue;

      /* Most attacks fail against the first block, so only now is the short cut worth a try. */
      if (i == 1 && may_merge && (reply_value = beat_all_blocks (self, defence)) != 0)
        return reply_value;

      rowan_forcing_turn_play (&replies.turns[i], board);
      reply_value = attack (self, defence->credit, defence->previous, NULL, defence->zone);
      rowan_window_counts_rewind (board, defence->ply);
      value = MIN (value, reply_value);
    }

  return value;
}

/* Returns the attacker's value after their turn @previous, or 0. */
static int
defend (Prover *self, int credit, const RowanForcingTurn *previous, RowanZone *zone)
{
  RowanWindowCounts *board = self->board;
  Defence defence;
  int value;

  if (rowan_window_counts_find_win (board, board->now.side, board->now.stones_left, NULL) != 0)
    return 0;

  rowan_blockers_init (&defence.blockers);
  defence.threats =
      rowan_blockers_add_threats (&defence.blockers, board, rowan_side_other (board->now.side));
  if (rowan_blockers_can_block (&defence.blockers, defence.threats, G_MAXUINT64,
                                board->now.stones_left - 1))
    return 0;

  defence.ply = board->ply;
  defence.credit = credit;
  defence.previous = previous;
  defence.zone = zone;
  value = beat_blocks (self, &defence);

  if (value != 0 && zone != NULL)
    {
      for (int i = 0; i < defence.blockers.n_cells; i++)
        rowan_point_set_add (&zone->core, defence.blockers.points[i]);
      add_counter_threats (zone, board);
    }

  return value;
}

/* A turn that fails leaves @zone as it was. */
static int
try_turn (Prover *self, const RowanForcingTurn *turn, int credit, RowanZone *zone)
{
  int ply = self->board->ply;
  RowanZone wider;
  int value;

  if (zone != NULL)
    wider = *zone;

  rowan_forcing_turn_play (turn, self->board);
  self->n_turns++;
  value = defend (self, credit, turn, zone != NULL ? &wider : NULL);
  self->n_turns--;
  rowan_window_counts_rewind (self->board, ply);

  if (value != 0 && zone != NULL)
    {
      *zone = wider;
      for (int i = 0; i < ROWAN_MAX_TURN_STONES; i++)
        rowan_point_set_add (&zone->core, turn->points[i]);
    }

  return value;
}

static int
win_at_once (const RowanWindowCounts *board, RowanZone *zone)
{
  int window = 0;
  int stones = rowan_window_counts_find_win (board, board->now.side, board->now.stones_left,
                                             zone != NULL ? &window : NULL);

  if (stones == 0)
    return 0;

  if (zone != NULL)
    add_window (&zone->core, board, window);
  return rowan_value_of_win_with (board, stones);
}

/* Each stone that the defender must spend answers at least one window. */
static gboolean
has_material (const RowanWindowCounts *board)
{
  int turn_stones = board->position.rules.turn_stones;
  int n_windows = 0;

  for (int missing = 1; missing <= turn_stones + board->now.stones_left; missing++)
    n_windows += board->now.census[board->now.side][missing];

  return n_windows >= turn_stones;
}

/* The less a turn promises beside the best one, the less far it is followed. */
static int
get_cost (const RowanForcingTurns *list, int index)
{
  const RowanForcingTurn *turn = &list->turns[index];

  return TURN_COST + RANK_COST * ((int) g_bit_storage (index + 1) - 1) +
         (list->turns[0].policy - turn->policy) / POLICY_PER_COST +
         (turn->follows ? 0 : FRESH_START_COST);
}

static int
try_forcing_turns (Prover *self,
                   int credit,
                   const RowanForcingTurn *previous,
                   RowanForcingTurn *winner,
                   RowanZone *zone)
{
  gboolean must_follow = credit <= FRESH_START_COST;
  RowanForcingTurn *favourite = &self->worker->winning_turns[self->board->now.side][self->n_turns];
  RowanForcingTurns list;

  rowan_forcing_list (&list, self->board, previous, favourite, must_follow,
                      MIN (credit, ROWAN_MAX_FORCING_TURNS));
  self->met_horizon |= must_follow;

  for (int i = 0; i < list.n_turns && !is_spent (self); i++)
    {
      int credit_left = credit - get_cost (&list, i);
      int value = 0;

      /* The first turn may need no further one. So may any four in Renju, if its block is
       * forbidden. */
      if (credit_left > 0 || i == 0 || self->board->position.rules.overline == ROWAN_OVERLINE_RENJU)
        value = try_turn (self, &list.turns[i], credit_left, zone);
      else
        self->met_horizon = TRUE;

      if (value != 0)
        {
          *winner = *favourite = list.turns[i];
          return value;
        }
    }

  return 0;
}

/* Returns the value of a win that @credit pays for, or 0. */
static int
attack (Prover *self,
        int credit,
        const RowanForcingTurn *previous,
        RowanForcingTurn *first,
        RowanZone *zone)
{
  RowanWindowCounts *board = self->board;
  RowanHashTable *table = self->worker->job->table;
  guint64 key = rowan_window_counts_get_key (board) ^
                (self->salt + 2 * board->now.n_stones + self->is_generous);
  gboolean met_horizon = self->met_horizon;
  RowanForcingTurn winner = { 0 };
  RowanEntry entry;
  int value = win_at_once (board, zone);

  if (value != 0 || !has_material (board) || self->n_turns == self->max_turns)
    return value;

  self->met_horizon |= credit <= 0;
  if (credit <= 0 || !rowan_worker_enter_node (self->worker))
    return 0;

  self->met_horizon = FALSE;
  if (rowan_hash_table_probe (table, key, &entry) && (entry.value != 0 || entry.depth >= credit))
    {
      self->met_horizon = met_horizon || entry.depth != ROWAN_HASH_TABLE_MAX_DEPTH;
      if (entry.value == 0)
        return 0;

      /* The table holds no zones, but its turns lead straight through the proof again. */
      winner = (RowanForcingTurn){ { entry.points[0], entry.points[1], entry.points[2] } };
      value =
          zone != NULL ? try_turn (self, &winner, ROWAN_HASH_TABLE_MAX_DEPTH, zone) : entry.value;
    }

  if (value == 0)
    {
      value = try_forcing_turns (self, credit, previous, &winner, zone);
      entry = (RowanEntry){ value,
                            value != 0 || self->met_horizon ? credit : ROWAN_HASH_TABLE_MAX_DEPTH,
                            ROWAN_BOUND_LOWER,
                            { winner.points[0], winner.points[1], winner.points[2] } };
      if (value != 0 || !is_spent (self))
        rowan_hash_table_store (table, key, &entry);
    }

  /* The nodes are for seeking a proof, not for the proof itself. */
  self->last_node += value != 0;
  self->met_horizon |= met_horizon;
  if (value != 0 && first != NULL)
    *first = winner;
  return value;
}

/* Looks for a win with at most @max_turns forcing turns. */
static int
find_win (RowanWorker *worker, int effort, int max_turns, RowanForcingTurn *turn, RowanZone *zone)
{
  RowanWindowCounts *board = &worker->board;
  guint64 least_nodes =
      worker->job->method->evaluator->is_learnt ? LEAST_NODES_WITH_NETWORK : LEAST_NODES;
  Prover self = { worker, board, worker->nodes + (least_nodes << effort), max_turns, TABLE_SALT };
  RowanEntry entry;
  guint64 effort_key;
  int value = 0;

  if (max_turns < ROWAN_MAX_FORCING_RUN)
    self.salt = rowan_hash (TABLE_SALT + board->now.n_stones + board->now.stones_left +
                            2 * max_turns * board->position.rules.turn_stones);

  effort_key = rowan_window_counts_get_key (board) ^ ~self.salt;
  if (rowan_hash_table_probe (worker->job->table, effort_key, &entry) && entry.depth >= effort)
    return 0;

  self.met_horizon = TRUE;
  for (int credit = FIRST_CREDIT;
       value == 0 && self.met_horizon && !is_spent (&self) && credit < ROWAN_HASH_TABLE_MAX_DEPTH;
       credit += CREDIT_STEP)
    {
      self.met_horizon = FALSE;
      value = attack (&self, credit, NULL, turn, zone);
    }

  /* A search that ran out of nodes left no verdict of its own, and is not worth repeating. */
  if (value == 0 && is_spent (&self) && !worker->aborted)
    rowan_hash_table_store (worker->job->table, effort_key,
                            &(RowanEntry){ .depth = effort, .bound = ROWAN_BOUND_UPPER });

  return value;
}

int
rowan_threats_find_win (RowanWorker *worker, int effort, RowanZone *zone)
{
  int max_turns = worker->job->level->forcing_turns;
  int value;

  if (worker->board.position.rules.gravity)
    return 0;

  value = max_turns > 0 && has_material (&worker->board)
              ? find_win (worker, effort, max_turns, NULL, zone)
              : win_at_once (&worker->board, zone);
  for (gsize i = 0; value != 0 && zone != NULL && i < G_N_ELEMENTS (zone->core.words); i++)
    zone->cells.words[i] |= zone->core.words[i];
  return value;
}

int
rowan_threats_find_short_win (RowanWorker *worker, int effort, RowanForcingTurn *turn)
{
  const RowanWindowCounts *board = &worker->board;
  int round = 2 * board->position.rules.turn_stones;
  int max_turns = worker->job->level->forcing_turns;
  int best = 0;
  int value;

  if (board->position.rules.gravity || win_at_once (board, NULL) != 0)
    return 0;

  while (max_turns > 0 && (value = find_win (worker, effort, max_turns, turn, NULL)) != 0)
    {
      best = value;
      max_turns =
          MIN (max_turns - 1,
               (ROWAN_VALUE_WIN - value - board->now.n_stones - board->now.stones_left) / round);
    }

  return best;
}
