/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/rowan-threats.h"

#include "engine/rowan-cover.h"
#include "engine/rowan-value.h"

#define LEAST_NODES 24

/* From this effort on, turns that have nothing to do with each other are combined too. */
#define BROAD_EFFORT 3

#define NARROW_WIDTH 10
#define SHALLOW_TURNS 2

/* These keep the table's entries apart from each other's and from those of the other searches. */
#define NARROW_SALT G_GUINT64_CONSTANT (0x51ed270b4c3f9a17)
#define BROAD_SALT G_GUINT64_CONSTANT (0xa3c59ac2f0d1e86b)
#define EFFORT_SALT G_GUINT64_CONSTANT (0x2545f4914f6cdd1d)

/* The depth of a failure that no longer run would mend. */
#define ANY_TURNS 63

typedef struct
{
  RowanWorker *worker;
  RowanLines *lines;
  guint64 last_node;
  gboolean is_broad;
  gboolean met_horizon;
} Prover;

static int attack (Prover *self,
                   int turns,
                   const RowanForcingTurn *previous,
                   RowanForcingTurn *first,
                   RowanZone *zone);

static gboolean
is_spent (const Prover *self)
{
  return self->worker->aborted || self->worker->nodes > self->last_node;
}

void
rowan_forcing_turn_play (const RowanForcingTurn *self, RowanLines *lines)
{
  for (int i = 0; i < ROWAN_MAX_TURN_STONES && self->points[i] != ROWAN_NO_POINT; i++)
    rowan_lines_play (lines, self->points[i]);
}

static void
add_window (RowanPointSet *set, const RowanLines *lines, int window)
{
  for (int i = 0; i < rowan_lines_get_rules (lines)->win_length; i++)
    rowan_point_set_add (set, lines->points[window + i]);
}

/* The defender, who is to move, must not get a threat of their own out of the spare stones. */
static void
add_counter_threats (RowanZone *zone, const RowanLines *lines)
{
  guint16 windows[ROWAN_MAX_SLOTS];
  int most_missing = rowan_lines_get_rules (lines)->turn_stones + zone->spare_stones;
  int n_windows = rowan_lines_collect (lines, lines->now.side, 1, most_missing, windows);

  for (int i = 0; i < n_windows; i++)
    add_window (&zone->cells, lines, windows[i]);
}

/* Tries every way to block @threats. Returns the attacker's value against the most stubborn one,
 * starting from @value, or 0 if one holds. */
static int
try_blocks (Prover *self,
            const RowanCover *cover,
            guint64 threats,
            int value,
            int turns,
            const RowanForcingTurn *previous,
            RowanZone *zone)
{
  RowanLines *lines = self->lines;
  gboolean is_last = lines->now.stones_left == 1;

  for (guint64 blocks = rowan_cover_find_blocks (cover, threats, lines->now.stones_left);
       blocks != 0 && value != 0;)
    {
      int cell = rowan_pop_bit (&blocks);
      guint64 rest = threats & ~cover->windows_of[cell];
      int reply_value = 0;

      if (rowan_lines_is_forbidden (lines, cover->points[cell]))
        continue;

      rowan_lines_play (lines, cover->points[cell]);
      if (is_last)
        reply_value = attack (self, turns, previous, NULL, zone);
      else if (rest != 0)
        reply_value = try_blocks (self, cover, rest, value, turns, previous, zone);
      rowan_lines_undo (lines);

      value = MIN (value, reply_value);
    }

  return value;
}

/* Returns the attacker's value after their turn @previous, or 0. */
static int
defend (Prover *self, int turns, const RowanForcingTurn *previous, RowanZone *zone)
{
  RowanLines *lines = self->lines;
  RowanCover cover;
  guint64 threats;
  int value;

  if (rowan_lines_find_win (lines, lines->now.side, lines->now.stones_left, NULL) != 0)
    return 0;

  rowan_cover_init (&cover);
  threats = rowan_cover_add_threats (&cover, lines, rowan_side_other (lines->now.side));
  if (threats == 0)
    return 0;

  value = try_blocks (self, &cover, threats, -rowan_value_of_doom (lines), turns, previous, zone);
  if (value != 0 && zone != NULL)
    {
      for (int i = 0; i < cover.n_cells; i++)
        rowan_point_set_add (&zone->core, cover.points[i]);
      add_counter_threats (zone, lines);
    }

  return value;
}

/* A turn that fails leaves @zone as it was. */
static int
try_turn (Prover *self, const RowanForcingTurn *turn, int turns, RowanZone *zone)
{
  int ply = self->lines->ply;
  RowanZone wider;
  int value;

  if (zone != NULL)
    wider = *zone;

  rowan_forcing_turn_play (turn, self->lines);
  value = defend (self, turns - 1, turn, zone != NULL ? &wider : NULL);
  rowan_lines_rewind (self->lines, ply);

  if (value != 0 && zone != NULL)
    {
      *zone = wider;
      for (int i = 0; i < ROWAN_MAX_TURN_STONES; i++)
        rowan_point_set_add (&zone->core, turn->points[i]);
    }

  return value;
}

static int
win_at_once (const RowanLines *lines, RowanZone *zone)
{
  int window = 0;
  int stones = rowan_lines_find_win (lines, lines->now.side, lines->now.stones_left,
                                     zone != NULL ? &window : NULL);

  if (stones == 0)
    return 0;

  if (zone != NULL)
    add_window (&zone->core, lines, window);
  return rowan_value_of_win_with (lines, stones);
}

/* Each stone that the defender must spend answers at least one window. */
static gboolean
has_material (const RowanLines *lines)
{
  int turn_stones = rowan_lines_get_rules (lines)->turn_stones;
  int n_windows = 0;

  for (int missing = 1; missing <= turn_stones + lines->now.stones_left; missing++)
    n_windows += lines->now.census[lines->now.side][missing];

  return n_windows >= turn_stones;
}

static int
try_forcing_turns (Prover *self,
                   int turns,
                   const RowanForcingTurn *previous,
                   RowanForcingTurn *winner,
                   RowanZone *zone)
{
  /* In Renju any four may be the last, since its block may be forbidden. */
  gboolean only_wins =
      turns == 1 && rowan_lines_get_rules (self->lines)->overline != ROWAN_OVERLINE_RENJU;
  int width = self->is_broad ? ROWAN_MAX_FORCING_TURNS : NARROW_WIDTH;
  RowanForcingTurns list;

  rowan_forcing_list (&list, self->lines, self->is_broad ? NULL : previous, only_wins ? 1 : width);

  for (int i = 0; i < list.n_turns && !is_spent (self); i++)
    {
      int value = try_turn (self, &list.turns[i], turns, zone);

      if (value != 0)
        {
          *winner = list.turns[i];
          return value;
        }
    }

  self->met_horizon |= only_wins && list.has_more;
  return 0;
}

/* Returns the value of a win within @turns forcing turns, or 0. */
static int
attack (Prover *self,
        int turns,
        const RowanForcingTurn *previous,
        RowanForcingTurn *first,
        RowanZone *zone)
{
  RowanTable *table = self->worker->job->table;
  guint64 key = rowan_lines_get_key (self->lines) ^ (self->is_broad ? BROAD_SALT : NARROW_SALT);
  gboolean met_horizon = self->met_horizon;
  RowanForcingTurn winner = { 0 };
  RowanEntry entry;
  int value = win_at_once (self->lines, zone);

  if (value != 0 || !has_material (self->lines))
    return value;

  self->met_horizon |= turns == 0;
  if (turns == 0 || !rowan_worker_enter_node (self->worker))
    return 0;

  self->met_horizon = FALSE;
  if (rowan_table_probe (table, key, &entry) &&
      (entry.value != 0 ? entry.depth <= turns : entry.depth >= turns))
    {
      self->met_horizon = met_horizon || entry.depth != ANY_TURNS;
      if (entry.value == 0)
        return 0;

      /* The table holds no zones, but its turns lead straight through the proof again. */
      winner = (RowanForcingTurn){ { entry.points[0], entry.points[1], entry.points[2] } };
      value = zone != NULL ? try_turn (self, &winner, turns, zone) : entry.value;
    }

  if (value == 0)
    {
      value = try_forcing_turns (self, turns, previous, &winner, zone);
      entry = (RowanEntry){ value,
                            value != 0 || self->met_horizon ? turns : ANY_TURNS,
                            ROWAN_BOUND_LOWER,
                            { winner.points[0], winner.points[1], winner.points[2] } };
      if (value != 0 || !is_spent (self))
        rowan_table_store (table, key, &entry);
    }

  self->met_horizon |= met_horizon;
  if (value != 0 && first != NULL)
    *first = winner;
  return value;
}

static int
deepen (Prover *self, int effort, RowanForcingTurn *turn, RowanZone *zone)
{
  int max_turns = self->worker->job->level->forcing_turns;
  gboolean is_hasty = effort < BROAD_EFFORT;

  self->last_node = self->worker->nodes + ((guint64) LEAST_NODES << effort);

  for (int turns = is_hasty ? SHALLOW_TURNS : 1;; turns = is_hasty ? 2 * turns : turns + 1)
    {
      int value;

      self->met_horizon = FALSE;
      value = attack (self, MIN (turns, max_turns), NULL, turn, zone);
      if (value != 0 || !self->met_horizon || is_spent (self) || turns >= max_turns)
        return value;
    }
}

int
rowan_threats_find_win (RowanWorker *worker, int effort, RowanForcingTurn *turn, RowanZone *zone)
{
  Prover self = { .worker = worker, .lines = &worker->lines };
  guint64 key = rowan_lines_get_key (self.lines) ^ EFFORT_SALT;
  RowanEntry entry;
  int value;

  if (rowan_lines_get_rules (self.lines)->gravity || worker->job->level->forcing_turns == 0 ||
      !has_material (self.lines))
    return rowan_lines_get_rules (self.lines)->gravity ? 0 : win_at_once (self.lines, zone);

  if (rowan_table_probe (worker->job->table, key, &entry) && entry.depth >= effort)
    return 0;

  value = deepen (&self, effort, turn, zone);
  if (value == 0 && effort >= BROAD_EFFORT)
    {
      self.is_broad = TRUE;
      value = deepen (&self, effort, turn, zone);
    }

  /* A search that ran out of nodes left no verdict of its own, and is not worth repeating. */
  if (value == 0 && is_spent (&self) && !worker->aborted)
    rowan_table_store (worker->job->table, key,
                       &(RowanEntry){ .depth = effort, .bound = ROWAN_BOUND_UPPER });

  if (value != 0 && zone != NULL)
    rowan_point_set_unite (&zone->cells, &zone->core);
  return value;
}
