/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/rowan-forced-win.h"

#include "engine/common/rowan-blockers.h"
#include "engine/common/rowan-value.h"
#include "engine/search/rowan-moves.h"

#define TABLE_SALT G_GUINT64_CONSTANT (0x2545f4914f6cdd1d)

/* This much credit is never used up. In the table it marks a search that left nothing out. */
#define ENDLESS ROWAN_HASH_TABLE_MAX_DEPTH

/* With one stone a turn, a four is free if it builds on a stone of this line of play. Other stones
 * cost by the logarithm of their place in the order. */
#define FRESH_FOUR_COST 1
#define TURN_COST 1
#define THREAT_COST 1
#define LATE_THREAT_COST 2
#define BUILDING_BONUS 10000
#define FAVOURED_TURNS 8

/* A search for threats asks about fours all the time, and gives that this fraction of its credit.
 */
#define FOURS_SHARE 6

/* Spent on a shorter win, beside as many as the first one took. */
#define SHORTENING_NODES 20000

typedef struct
{
  RowanWorker *worker;
  RowanWindowCounts *board;
  const RowanRules *rules;
  RowanSide attacker;
  guint64 last_node;
  int value_to_beat;
  gboolean met_horizon;             /* some line has run out of credit */
  guint8 n_placed[ROWAN_MAX_SLOTS]; /* by window: the attacker's stones since the root */
} Search;

/* What is asked of a position. */
typedef struct
{
  RowanWinKind kind;
  int credit;
  gboolean is_first; /* of a run, so that no four starts afresh */
} Question;

/* The attacker's stones, and those among them that build on this run of fours. */
typedef struct
{
  RowanMoves moves;
  gboolean costs_by_run;
  RowanPointSet building;
} Stones;

static int attack (Search *self, Question question, int *best_point);

static gboolean
is_spent (const Search *self)
{
  return self->worker->aborted || self->worker->nodes >= self->last_node;
}

static void
count_stone (Search *self, int point, int change)
{
  for (int direction = 0; direction < ROWAN_N_DIRECTIONS; direction++)
    for (int i = 0; i < self->rules->win_length; i++)
      self->n_placed[self->board->slots[point][direction] - i] += change;
}

static gboolean
threatens (const Search *self)
{
  return rowan_window_counts_find_win (self->board, self->attacker, self->rules->turn_stones,
                                       NULL) != 0;
}

/* Whether the attacker's stones make what ROWAN_WIN_BY_FOURS asks of a turn. */
static gboolean
is_forcing (const Search *self)
{
  RowanBlockers blockers;
  guint64 threats;

  if (self->rules->gravity || self->rules->turn_stones == 1)
    return threatens (self);

  rowan_blockers_init (&blockers);
  threats = rowan_blockers_add_threats (&blockers, self->board, self->attacker);
  return !rowan_blockers_can_block (&blockers, threats, G_MAXUINT64, self->rules->turn_stones - 1);
}

/* The question about fours within a search for threats. It is asked far more often. */
static Question
ask_for_fours (Question question)
{
  return (Question){ ROWAN_WIN_BY_FOURS,
                     question.credit == ENDLESS ? ENDLESS : question.credit / FOURS_SHARE, TRUE };
}

static int defend (Search *self, Question question, int *best_point);

/* The attacker's value after a move by either side, or 0. */
static int
judge (Search *self, Question question)
{
  const RowanWindowCounts *board = self->board;
  int point;

  if (rowan_window_counts_has_won (board, self->attacker))
    return rowan_value_of_win (board, board->now.n_stones - 1);
  if (rowan_window_counts_is_over (board))
    return 0;
  return (board->now.side == self->attacker ? attack : defend) (self, question, &point);
}

/* Returns the attacker's value against the longest defence, or 0 if one holds. */
static int
defend (Search *self, Question question, int *best_point)
{
  RowanWindowCounts *board = self->board;
  int value = ROWAN_VALUE_INFINITE;
  RowanMoves moves;
  int point;

  *best_point = ROWAN_NO_POINT;
  rowan_moves_list_urgent (&moves, self->worker);
  if (moves.kind == ROWAN_MOVES_WINNING)
    return 0;
  if (moves.kind == ROWAN_MOVES_DOOMED)
    return -rowan_value_of_doom (board);
  if (moves.kind == ROWAN_MOVES_FREE)
    rowan_moves_list_free (&moves, self->worker, TRUE);

  while (value != 0 && (point = rowan_moves_pop (&moves, board)) != ROWAN_NO_POINT)
    {
      int reply_value;

      rowan_window_counts_play (board, point);
      reply_value = judge (self, question);
      rowan_window_counts_undo (board);
      if (reply_value < value)
        *best_point = point;
      value = MIN (value, reply_value);
    }

  return value;
}

/* Whether the attacker's turn, which is over, was of the kind that is asked for. */
static gboolean
is_of_kind (Search *self, Question question)
{
  gboolean wins;

  if (question.kind == ROWAN_WIN_BY_FOURS)
    return is_forcing (self);
  if (threatens (self))
    return TRUE;

  rowan_window_counts_play (self->board, ROWAN_PASS_POINT);
  wins = judge (self, ask_for_fours (question)) != 0;
  rowan_window_counts_undo (self->board);
  return wins;
}

/* A turn that is not forcing yet needs a stone in a window that it can make a threat. */
static void
list_fours (Search *self, Question question, Stones *stones)
{
  const RowanWindowCounts *board = self->board;
  guint16 windows[ROWAN_MAX_SLOTS];
  int n_windows = rowan_window_counts_collect (
      board, self->attacker, 1, self->rules->turn_stones + board->now.stones_left, windows);
  int points[ROWAN_N_POINTS];
  int n_points = 0;
  RowanPointSet listed = { 0 };

  stones->costs_by_run = self->rules->turn_stones == 1 && !question.is_first;
  stones->building = listed;
  for (int i = 0; i < n_windows; i++)
    {
      gboolean builds = self->n_placed[windows[i]] > 0;

      if (stones->costs_by_run && !builds && question.credit < FRESH_FOUR_COST)
        {
          self->met_horizon = TRUE;
          continue;
        }

      for (guint64 gaps = rowan_window_counts_get_gaps (board, windows[i]); gaps != 0;)
        {
          int point = board->points[windows[i] + rowan_pop_bit (&gaps)];

          if (!rowan_point_set_has (&listed, point))
            points[n_points++] = point;
          rowan_point_set_add (&listed, point);
          if (builds)
            rowan_point_set_add (&stones->building, point);
        }
    }

  rowan_moves_list_points (&stones->moves, self->worker, points, n_points);
  rowan_moves_favour (&stones->moves, &stones->building, BUILDING_BONUS);
}

/* One stone's policy says little about what it makes together with another. */
static void
favour_forcing_turns (const Search *self, RowanMoves *moves)
{
  RowanForcingTurns list;

  rowan_forcing_list (&list, self->board, NULL, &(RowanForcingTurn){ 0 }, FALSE, FAVOURED_TURNS);
  for (int i = 0; i < list.n_turns; i++)
    {
      RowanPointSet first = { 0 };

      rowan_point_set_add (&first, list.turns[i].points[0]);
      rowan_moves_favour (moves, &first, BUILDING_BONUS << (FAVOURED_TURNS - i) >> 4);
    }
}

static void
list_stones (Search *self, Question question, Stones *stones)
{
  gboolean wants_four = question.kind == ROWAN_WIN_BY_FOURS && !self->rules->gravity;

  stones->costs_by_run = FALSE;
  rowan_moves_list_urgent (&stones->moves, self->worker);
  if (stones->moves.kind == ROWAN_MOVES_FREE && wants_four && !is_forcing (self))
    list_fours (self, question, stones);
  else if (stones->moves.kind == ROWAN_MOVES_FREE)
    rowan_moves_list_free (&stones->moves, self->worker, TRUE);

  if (wants_four && self->rules->turn_stones > 1 && stones->moves.n_moves > 1)
    favour_forcing_turns (self, &stones->moves);
}

/* Of the stone that comes after @n_tried others. */
static int
get_cost (const Search *self, Question question, const Stones *stones, int point, int n_tried)
{
  int lateness = (int) g_bit_storage (n_tried + 1) - 1;

  if (question.credit == ENDLESS || stones->moves.kind == ROWAN_MOVES_FORCED)
    return 0;
  if (question.kind == ROWAN_WIN_BY_THREATS)
    return THREAT_COST + LATE_THREAT_COST * lateness;
  if (!stones->costs_by_run)
    return self->rules->turn_stones > 1 ? lateness + (self->board->now.stones_left == 1) * TURN_COST
                                        : 0;
  return rowan_point_set_has (&stones->building, point) ? 0 : FRESH_FOUR_COST;
}

static int
try_stones (Search *self, Question question, int *best_point)
{
  RowanWindowCounts *board = self->board;
  Stones stones;
  int n_tried = 0;

  list_stones (self, question, &stones);
  while (!is_spent (self) && (*best_point = rowan_moves_take (&stones.moves)) != ROWAN_NO_POINT)
    {
      int point = *best_point;
      Question next = { question.kind,
                        question.credit - get_cost (self, question, &stones, point, n_tried) };
      gboolean is_fit;
      int value;

      self->met_horizon |= next.credit < 0;
      if (next.credit < 0)
        break;
      if (point == ROWAN_PASS_POINT)
        continue;

      rowan_window_counts_play (board, point);
      count_stone (self, point, 1);
      is_fit = board->now.side == self->attacker || is_of_kind (self, next);
      value = is_fit ? judge (self, next) : 0;
      count_stone (self, point, -1);
      rowan_window_counts_undo (board);

      /* Few stones are forbidden and fewer win, so the slow test comes last. */
      if (value != 0 && !rowan_window_counts_is_forbidden (board, point))
        return value;
      n_tried += is_fit || question.kind == ROWAN_WIN_BY_THREATS;
    }

  return 0;
}

/* Returns the value of a win that the credit pays for, or 0. */
static int
attack (Search *self, Question question, int *best_point)
{
  RowanWindowCounts *board = self->board;
  RowanHashTable *table = self->worker->job->table;
  guint64 key = rowan_window_counts_get_key (board) ^
                rowan_hash (TABLE_SALT + 2 * self->value_to_beat + question.kind);
  gboolean starts_turn = board->ply == 0 || board->history[board->ply - 1].side != self->attacker;
  gboolean met_horizon = self->met_horizon;
  RowanEntry entry;
  int window = 0;
  int stones =
      rowan_window_counts_find_win (board, self->attacker, board->now.stones_left, &window);
  int value = 0;

  if (stones != 0)
    {
      *best_point = rowan_window_counts_aim_at (board, window);
      return rowan_value_of_win_with (board, stones);
    }

  if (rowan_value_of_win_with (board, board->now.stones_left + self->rules->turn_stones + 1) <=
          self->value_to_beat ||
      !rowan_worker_enter_node (self->worker))
    return 0;
  if (rowan_hash_table_probe (table, key, &entry) &&
      (entry.value != 0 || entry.depth >= question.credit))
    {
      self->met_horizon |= entry.value == 0 && entry.depth != ENDLESS;
      *best_point = entry.points[0];
      return entry.value;
    }

  self->met_horizon = FALSE;
  if (question.kind == ROWAN_WIN_BY_THREATS && starts_turn)
    value = attack (self, ask_for_fours (question), best_point);
  if (value == 0)
    value = try_stones (self, question, best_point);

  entry = (RowanEntry){ value,
                        self->met_horizon || value != 0 ? question.credit : ENDLESS,
                        ROWAN_BOUND_LOWER,
                        { *best_point } };
  if (value != 0 || !is_spent (self))
    rowan_hash_table_store (table, key, &entry);

  /* More credit would not change a win. */
  self->met_horizon = met_horizon || (value == 0 && self->met_horizon);
  return value;
}

static void
init_search (Search *self, RowanWorker *worker, guint64 nodes, int value_to_beat)
{
  *self = (Search){ worker,
                    &worker->board,
                    &worker->board.position.rules,
                    worker->board.now.side,
                    worker->nodes + MIN (nodes, G_MAXUINT64 - worker->nodes),
                    value_to_beat };
}

void
rowan_forced_win_seek (RowanForcedWin *self, RowanWorker *worker, guint64 max_nodes)
{
  guint64 first_node = worker->nodes;
  Search search;

  init_search (&search, worker, max_nodes - MIN (self->nodes, max_nodes), self->value_to_beat);
  while (self->status == ROWAN_PROOF_UNKNOWN && !is_spent (&search))
    {
      search.met_horizon = FALSE;
      self->value =
          attack (&search, (Question){ self->kind, self->credit, TRUE }, &self->first_point);
      if (self->value != 0)
        self->status = ROWAN_PROOF_FOUND;
      else if (is_spent (&search))
        break;
      else if (!search.met_horizon)
        self->status = ROWAN_PROOF_NONE;
      else
        self->credit = MIN (self->credit + 1 + self->credit / 8, ENDLESS);
    }

  self->nodes += worker->nodes - first_node;
}

static void
shorten (RowanForcedWin *self, RowanWorker *worker)
{
  guint64 max_nodes = 2 * self->nodes + SHORTENING_NODES;

  while (TRUE)
    {
      RowanForcedWin shorter = { self->kind, self->value, .nodes = self->nodes };

      rowan_forced_win_seek (&shorter, worker, max_nodes);
      if (shorter.value <= self->value)
        return;
      *self = shorter;
    }
}

/* The next move of a won line. The table knows it, unless it has lost that part of the proof. */
static int
find_next_point (Search *self, RowanForcedWin win)
{
  int point = ROWAN_NO_POINT;
  RowanMoves moves;

  for (Question question = { win.kind, win.credit, TRUE };
       (self->board->now.side == self->attacker ? attack : defend) (self, question, &point) == 0;
       question.credit = MIN (question.credit + 1, ENDLESS))
    if (is_spent (self) || question.credit == ENDLESS)
      return ROWAN_NO_POINT;

  if (point != ROWAN_NO_POINT)
    return point;

  /* Nothing helps the defender any more. */
  rowan_moves_list (&moves, self->worker, TRUE);
  return rowan_moves_pop (&moves, self->board);
}

void
rowan_forced_win_prove (const RowanJob *job, RowanWinKind kind, RowanProof *proof)
{
  RowanWorker *worker = rowan_worker_new (job, 0);
  RowanForcedWin win = { kind };
  Search search;
  int point;

  rowan_forced_win_seek (&win, worker, G_MAXUINT64);
  proof->status = win.status;
  if (win.status == ROWAN_PROOF_FOUND)
    shorten (&win, worker);

  /* A win that is found at the last moment still gets its sequence. */
  worker->limits = (RowanLimits){ 0 };
  worker->aborted = FALSE;
  init_search (&search, worker, win.nodes + ROWAN_LINE_NODES, win.value_to_beat);
  while (proof->status == ROWAN_PROOF_FOUND && !rowan_window_counts_is_over (&worker->board))
    if ((point = find_next_point (&search, win)) != ROWAN_NO_POINT)
      {
        proof->moves[proof->n_moves++] = rowan_point_to_move (point);
        rowan_window_counts_play (&worker->board, point);
      }
    else
      *proof = (RowanProof){ ROWAN_PROOF_UNKNOWN, proof->start };

  proof->elapsed_ms = rowan_limits_get_elapsed_ms (&job->limits);
  proof->nodes = rowan_worker_free (worker);
}
