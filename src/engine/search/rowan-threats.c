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
#define PROMISE_PER_COST 8
#define FRESH_START_COST 8

#define REPLY_THREAT 20
#define REPLY_WINDOW 2
#define REPLY_KILL 4

/* Keeps the table's entries apart from those of the other searches. */
#define TABLE_SALT G_GUINT64_CONSTANT (0x51ed270b4c3f9a17)

typedef struct
{
  RowanWorker *worker;
  RowanWindowCounts *lines;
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
rowan_forcing_turn_play (const RowanForcingTurn *self, RowanWindowCounts *lines)
{
  for (int i = 0; i < ROWAN_MAX_TURN_STONES && self->points[i] != ROWAN_NO_POINT; i++)
    rowan_window_counts_play (lines, self->points[i]);
}

static void
add_window (RowanPointSet *set, const RowanWindowCounts *lines, int window)
{
  for (int i = 0; i < rowan_window_counts_get_rules (lines)->win_length; i++)
    rowan_point_set_add (set, lines->points[window + i]);
}

/* The defender, who is to move, must not get a threat of their own out of the spare stones. */
static void
add_counter_threats (RowanZone *zone, const RowanWindowCounts *lines)
{
  guint16 windows[ROWAN_MAX_SLOTS];
  int most_missing = rowan_window_counts_get_rules (lines)->turn_stones + zone->spare_stones;
  int n_windows = rowan_window_counts_collect (lines, lines->now.side, 1, most_missing, windows);

  for (int i = 0; i < n_windows; i++)
    add_window (&zone->cells, lines, windows[i]);
}

/* The defender's task after a forcing turn. */
typedef struct
{
  RowanBlockers cover;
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
  RowanWindowCounts *lines = self->lines;
  RowanSide defender = lines->now.side;
  gboolean was_generous = self->is_generous;
  int stones = lines->now.stones_left;
  int n_played = 0;
  int blocks[ROWAN_BLOCKERS_SIZE];
  int n_blocks = 0;
  int value = 0;

  for (int cell = 0; cell < defence->cover.n_cells; cell++)
    if (rowan_blockers_can_block (&defence->cover,
                                  defence->threats & ~defence->cover.windows_of[cell], G_MAXUINT64,
                                  stones - 1))
      blocks[n_blocks++] = defence->cover.points[cell];

  while (n_played < n_blocks - stones)
    rowan_window_counts_grant (lines, blocks[n_played++]);
  while (n_played < n_blocks)
    rowan_window_counts_play (lines, blocks[n_played++]);

  self->is_generous = TRUE;
  if (!rowan_window_counts_has_won (lines, defender))
    value = attack (self, defence->credit, defence->previous, NULL, defence->zone);
  self->is_generous = was_generous;

  rowan_window_counts_rewind (lines, defence->ply);
  return value;
}

/* Adds to @replies the ways to block @threats that begin with the @n_stones of @reply. */
static void
list_replies (const RowanBlockers *cover,
              guint64 threats,
              int stones,
              RowanForcingTurn reply,
              int n_stones,
              RowanForcingTurns *replies)
{
  if (n_stones == stones)
    {
      replies->turns[replies->n_turns++] = reply;
      return;
    }

  for (guint64 blocks = rowan_blockers_find_blocks (cover, threats, stones - n_stones);
       blocks != 0;)
    {
      int cell = rowan_pop_bit (&blocks);

      reply.points[n_stones] = cover->points[cell];
      list_replies (cover, threats & ~cover->windows_of[cell], stones, reply, n_stones + 1,
                    replies);
    }
}

/* That is the reply that takes most from the attacker, and comes nearest to a threat of its own. */
static void
put_toughest_first (const RowanWindowCounts *lines, RowanForcingTurns *replies)
{
  int missing = rowan_window_counts_get_rules (lines)->turn_stones + 1;

  for (int i = 0; i < replies->n_turns && replies->n_turns > 1; i++)
    {
      RowanForcingTurn reply = replies->turns[i];

      for (int j = 0; j < lines->now.stones_left; j++)
        {
          RowanCensus own = rowan_window_counts_survey (lines, lines->now.side, reply.points[j]);
          RowanCensus other = rowan_window_counts_survey (lines, rowan_side_other (lines->now.side),
                                                          reply.points[j]);

          reply.promise += REPLY_THREAT * own[missing] + REPLY_WINDOW * own[missing + 1] +
                           REPLY_KILL * (2 * other[missing] + other[missing + 1]);
        }

      if (i == 0 || reply.promise > replies->turns[0].promise)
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
  RowanWindowCounts *lines = self->lines;
  gboolean may_merge = rowan_window_counts_get_rules (lines)->overline == ROWAN_OVERLINE_WINS;
  int value = -rowan_value_of_doom (lines);
  RowanForcingTurns replies;

  replies.n_turns = 0;
  list_replies (&defence->cover, defence->threats, lines->now.stones_left,
                (RowanForcingTurn){ { ROWAN_NO_POINT, ROWAN_NO_POINT, ROWAN_NO_POINT } }, 0,
                &replies);
  if (replies.n_turns > 1 && self->is_generous)
    return beat_all_blocks (self, defence);

  put_toughest_first (lines, &replies);
  for (int i = 0; i < replies.n_turns && value != 0; i++)
    {
      int reply_value;

      if (rowan_window_counts_is_forbidden (lines, replies.turns[i].points[0]))
        continue;

      /* Most attacks fail against the first block, so only now is the short cut worth a try. */
      if (i == 1 && may_merge && (reply_value = beat_all_blocks (self, defence)) != 0)
        return reply_value;

      rowan_forcing_turn_play (&replies.turns[i], lines);
      reply_value = attack (self, defence->credit, defence->previous, NULL, defence->zone);
      rowan_window_counts_rewind (lines, defence->ply);
      value = MIN (value, reply_value);
    }

  return value;
}

/* Returns the attacker's value after their turn @previous, or 0. */
static int
defend (Prover *self, int credit, const RowanForcingTurn *previous, RowanZone *zone)
{
  RowanWindowCounts *lines = self->lines;
  Defence defence;
  int value;

  if (rowan_window_counts_find_win (lines, lines->now.side, lines->now.stones_left, NULL) != 0)
    return 0;

  rowan_blockers_init (&defence.cover);
  defence.threats =
      rowan_blockers_add_threats (&defence.cover, lines, rowan_side_other (lines->now.side));
  if (rowan_blockers_can_block (&defence.cover, defence.threats, G_MAXUINT64,
                                lines->now.stones_left - 1))
    return 0;

  defence.ply = lines->ply;
  defence.credit = credit;
  defence.previous = previous;
  defence.zone = zone;
  value = beat_blocks (self, &defence);

  if (value != 0 && zone != NULL)
    {
      for (int i = 0; i < defence.cover.n_cells; i++)
        rowan_point_set_add (&zone->core, defence.cover.points[i]);
      add_counter_threats (zone, lines);
    }

  return value;
}

/* A turn that fails leaves @zone as it was. */
static int
try_turn (Prover *self, const RowanForcingTurn *turn, int credit, RowanZone *zone)
{
  int ply = self->lines->ply;
  RowanZone wider;
  int value;

  if (zone != NULL)
    wider = *zone;

  rowan_forcing_turn_play (turn, self->lines);
  self->n_turns++;
  value = defend (self, credit, turn, zone != NULL ? &wider : NULL);
  self->n_turns--;
  rowan_window_counts_rewind (self->lines, ply);

  if (value != 0 && zone != NULL)
    {
      *zone = wider;
      for (int i = 0; i < ROWAN_MAX_TURN_STONES; i++)
        rowan_point_set_add (&zone->core, turn->points[i]);
    }

  return value;
}

static int
win_at_once (const RowanWindowCounts *lines, RowanZone *zone)
{
  int window = 0;
  int stones = rowan_window_counts_find_win (lines, lines->now.side, lines->now.stones_left,
                                             zone != NULL ? &window : NULL);

  if (stones == 0)
    return 0;

  if (zone != NULL)
    add_window (&zone->core, lines, window);
  return rowan_value_of_win_with (lines, stones);
}

/* Each stone that the defender must spend answers at least one window. */
static gboolean
has_material (const RowanWindowCounts *lines)
{
  int turn_stones = rowan_window_counts_get_rules (lines)->turn_stones;
  int n_windows = 0;

  for (int missing = 1; missing <= turn_stones + lines->now.stones_left; missing++)
    n_windows += lines->now.census[lines->now.side][missing];

  return n_windows >= turn_stones;
}

/* The less a turn promises beside the best one, the less far it is followed. */
static int
get_cost (const RowanForcingTurns *list, int index)
{
  const RowanForcingTurn *turn = &list->turns[index];

  return TURN_COST + RANK_COST * ((int) g_bit_storage (index + 1) - 1) +
         (list->turns[0].promise - turn->promise) / PROMISE_PER_COST +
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
  RowanForcingTurn *favourite = &self->worker->winning_turns[self->lines->now.side][self->n_turns];
  RowanForcingTurns list;

  rowan_forcing_list (&list, self->lines, previous, favourite, must_follow,
                      MIN (credit, ROWAN_MAX_FORCING_TURNS));
  self->met_horizon |= must_follow;

  for (int i = 0; i < list.n_turns && !is_spent (self); i++)
    {
      int credit_left = credit - get_cost (&list, i);
      int value = 0;

      /* The first turn may need no further one. So may any four in Renju, if its block is
       * forbidden. */
      if (credit_left > 0 || i == 0 ||
          rowan_window_counts_get_rules (self->lines)->overline == ROWAN_OVERLINE_RENJU)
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
  RowanWindowCounts *lines = self->lines;
  RowanHashTable *table = self->worker->job->table;
  guint64 key = rowan_window_counts_get_key (lines) ^
                (self->salt + 2 * lines->now.n_stones + self->is_generous);
  gboolean met_horizon = self->met_horizon;
  RowanForcingTurn winner = { 0 };
  RowanEntry entry;
  int value = win_at_once (lines, zone);

  if (value != 0 || !has_material (lines) || self->n_turns == self->max_turns)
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
  RowanWindowCounts *lines = &worker->lines;
  guint64 least_nodes = worker->six != NULL ? LEAST_NODES_WITH_NETWORK : LEAST_NODES;
  Prover self = { worker, lines, worker->nodes + (least_nodes << effort), max_turns, TABLE_SALT };
  RowanEntry entry;
  guint64 effort_key;
  int value = 0;

  if (max_turns < ROWAN_MAX_FORCING_RUN)
    self.salt = rowan_hash (TABLE_SALT + lines->now.n_stones + lines->now.stones_left +
                            2 * max_turns * rowan_window_counts_get_rules (lines)->turn_stones);

  effort_key = rowan_window_counts_get_key (lines) ^ ~self.salt;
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

  if (rowan_window_counts_get_rules (&worker->lines)->gravity)
    return 0;

  value = max_turns > 0 && has_material (&worker->lines)
              ? find_win (worker, effort, max_turns, NULL, zone)
              : win_at_once (&worker->lines, zone);
  if (value != 0 && zone != NULL)
    rowan_point_set_unite (&zone->cells, &zone->core);
  return value;
}

int
rowan_threats_find_short_win (RowanWorker *worker, int effort, RowanForcingTurn *turn)
{
  const RowanWindowCounts *lines = &worker->lines;
  int round = 2 * rowan_window_counts_get_rules (lines)->turn_stones;
  int max_turns = worker->job->level->forcing_turns;
  int best = 0;
  int value;

  if (rowan_window_counts_get_rules (lines)->gravity || win_at_once (lines, NULL) != 0)
    return 0;

  while (max_turns > 0 && (value = find_win (worker, effort, max_turns, turn, NULL)) != 0)
    {
      best = value;
      max_turns =
          MIN (max_turns - 1,
               (ROWAN_VALUE_WIN - value - lines->now.n_stones - lines->now.stones_left) / round);
    }

  return best;
}
