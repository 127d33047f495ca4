/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/record/rowan-record.h"

#include "core/record/rowan-node-store.h"
#include "core/rowan-text.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RowanRecord
{
  RowanPosition start;
  RowanPlayerInfo players[ROWAN_N_SIDES];
  char *date;
  char *game_id;
  char *info[ROWAN_N_INFOS];
  RowanTimeControl time_control;
  GPtrArray *extras; /* of GRcBoxes, which copies share */
  RowanNodeStore nodes;
  guint n_moves;
};

static const RowanNode *
node_at (const RowanRecord *self, RowanNodeId id)
{
  return rowan_node_store_get (&self->nodes, id);
}

static RowanNode *
edit_node (RowanRecord *self, RowanNodeId id)
{
  return rowan_node_store_edit (&self->nodes, id);
}

static void
clear_extra (gpointer data)
{
  RowanExtra *extra = data;

  g_free (extra->group);
  g_free (extra->key);
  g_free (extra->value);
}

static void
release_extra (gpointer extra)
{
  g_atomic_rc_box_release_full (extra, clear_extra);
}

static gpointer
acquire_extra (gconstpointer extra, gpointer unused)
{
  return g_atomic_rc_box_acquire ((gpointer) extra);
}

static RowanNodeId
append_node (RowanRecord *self, RowanNode node)
{
  node.first_child = ROWAN_NO_NODE;
  node.next_sibling = ROWAN_NO_NODE;
  node.time_left_ms = ROWAN_NO_TIME;
  node.forfeit = ROWAN_NO_FORFEIT;

  return rowan_node_store_append (&self->nodes, &node);
}

RowanRecord *
rowan_record_new (const RowanRules *rules)
{
  RowanPosition start;

  rowan_position_init (&start, rules);
  return rowan_record_new_from_position (&start);
}

RowanRecord *
rowan_record_new_from_position (const RowanPosition *start)
{
  RowanRecord *self = g_new0 (RowanRecord, 1);

  self->start = *start;
  self->extras = g_ptr_array_new_with_free_func (release_extra);
  rowan_node_store_init (&self->nodes);
  append_node (self, (RowanNode){ .parent = ROWAN_NO_NODE,
                                  .move = ROWAN_PASS,
                                  .side = ROWAN_SIDE_NONE,
                                  .ends_turn = TRUE,
                                  .seat = ROWAN_SIDE_NONE,
                                  .hands_over = TRUE });

  return self;
}

RowanRecord *
rowan_record_copy (const RowanRecord *self)
{
  RowanRecord *copy = g_memdup2 (self, sizeof *self);

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    copy->players[side].name = g_strdup (self->players[side].name);
  copy->date = g_strdup (self->date);
  copy->game_id = g_strdup (self->game_id);
  for (RowanInfo info = 0; info < ROWAN_N_INFOS; info++)
    copy->info[info] = g_strdup (self->info[info]);
  copy->extras = g_ptr_array_copy (self->extras, acquire_extra, NULL);
  rowan_node_store_init_copy (&copy->nodes, &self->nodes);

  return copy;
}

void
rowan_record_free (RowanRecord *self)
{
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    g_free (self->players[side].name);
  g_free (self->date);
  g_free (self->game_id);
  for (RowanInfo info = 0; info < ROWAN_N_INFOS; info++)
    g_free (self->info[info]);
  g_ptr_array_unref (self->extras);
  rowan_node_store_clear (&self->nodes);
  g_free (self);
}

const RowanRules *
rowan_record_get_rules (const RowanRecord *self)
{
  return &self->start.rules;
}

const RowanPosition *
rowan_record_get_start (const RowanRecord *self)
{
  return &self->start;
}

static void
replace_line (char **field, const char *text)
{
  g_autofree char *line = rowan_text_to_line (text != NULL ? text : "");

  /* A longer one could be saved, but not opened again. */
  if (strlen (line) > ROWAN_MAX_NAME_BYTES)
    *g_utf8_find_prev_char (line, line + ROWAN_MAX_NAME_BYTES + 1) = '\0';

  g_free (*field);
  *field = *line != '\0' ? g_steal_pointer (&line) : NULL;
}

const RowanPlayerInfo *
rowan_record_get_player (const RowanRecord *self, RowanSide seat)
{
  return &self->players[seat];
}

void
rowan_record_set_player (RowanRecord *self, RowanSide seat, const char *name, int level)
{
  g_return_if_fail (seat != ROWAN_SIDE_NONE);
  g_return_if_fail (level >= ROWAN_HUMAN && level <= ROWAN_MAX_LEVEL);

  replace_line (&self->players[seat].name, name);
  self->players[seat].level = level;
}

const char *
rowan_record_get_seat_name (const RowanRecord *self, RowanSide seat)
{
  if (self->start.opening == ROWAN_OPENING_NONE)
    return rowan_rules_get_side_name (&self->start.rules, seat);

  return seat == ROWAN_SIDE_FIRST ? _ ("Player 1") : _ ("Player 2");
}

const char *
rowan_record_get_player_label (const RowanRecord *self, RowanSide seat)
{
  const RowanPlayerInfo *player = &self->players[seat];

  if (player->name != NULL)
    return player->name;
  if (player->level != ROWAN_HUMAN)
    return rowan_level_get_name (player->level);
  return rowan_record_get_seat_name (self, seat);
}

const char *
rowan_record_get_date (const RowanRecord *self)
{
  return self->date;
}

void
rowan_record_set_date (RowanRecord *self, const char *date)
{
  replace_line (&self->date, date);
}

const char *
rowan_record_get_info (const RowanRecord *self, RowanInfo info)
{
  return self->info[info];
}

void
rowan_record_set_info (RowanRecord *self, RowanInfo info, const char *text)
{
  char *valid = text != NULL && *text != '\0' ? g_utf8_make_valid (text, -1) : NULL;

  g_free (self->info[info]);
  self->info[info] = valid;
}

RowanOutcome
rowan_record_get_stated_outcome (const RowanRecord *self)
{
  return rowan_outcome_from_id (self->info[ROWAN_INFO_RESULT]);
}

const char *
rowan_record_get_game_id (const RowanRecord *self)
{
  return self->game_id;
}

void
rowan_record_set_game_id (RowanRecord *self, const char *game_id)
{
  replace_line (&self->game_id, game_id);
}

RowanTimeControl
rowan_record_get_time_control (const RowanRecord *self)
{
  return self->time_control;
}

void
rowan_record_set_time_control (RowanRecord *self, RowanTimeControl control)
{
  self->time_control = control;
}

const GPtrArray *
rowan_record_get_extras (const RowanRecord *self)
{
  return self->extras;
}

void
rowan_record_add_extra (RowanRecord *self, const char *group, const char *key, const char *value)
{
  RowanExtra *extra = g_atomic_rc_box_new (RowanExtra);

  *extra = (RowanExtra){ g_strdup (group), g_strdup (key), g_strdup (value) };
  g_ptr_array_add (self->extras, extra);
}

void
rowan_record_remove_extras (RowanRecord *self, const char *group)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->extras);

  self->extras = g_ptr_array_new_with_free_func (release_extra);
  for (guint i = 0; i < old->len; i++)
    if (g_ascii_strcasecmp (((RowanExtra *) old->pdata[i])->group, group) != 0)
      g_ptr_array_add (self->extras, g_atomic_rc_box_acquire (old->pdata[i]));
}

const char *
rowan_record_find_extra (const RowanRecord *self, const char *group, const char *key)
{
  for (guint i = self->extras->len; i > 0; i--)
    {
      const RowanExtra *extra = self->extras->pdata[i - 1];

      if (g_ascii_strcasecmp (extra->key, key) == 0 &&
          g_ascii_strcasecmp (extra->group, group) == 0)
        return extra->value;
    }

  return NULL;
}

void
rowan_record_copy_header (RowanRecord *self, const RowanRecord *other, gboolean swap_seats)
{
  for (RowanInfo info = 0; info < ROWAN_N_INFOS; info++)
    rowan_record_set_info (self, info, other->info[info]);

  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    {
      RowanSide own = swap_seats ? rowan_side_other (seat) : seat;

      rowan_record_set_player (self, own, other->players[seat].name, other->players[seat].level);
      rowan_record_set_info (self, ROWAN_INFO_FIRST_RANK + own,
                             other->info[ROWAN_INFO_FIRST_RANK + seat]);
      rowan_record_set_info (self, ROWAN_INFO_FIRST_TEAM + own,
                             other->info[ROWAN_INFO_FIRST_TEAM + seat]);
    }

  rowan_record_set_date (self, other->date);
  self->time_control = other->time_control;
  g_ptr_array_extend (self->extras, other->extras, acquire_extra, NULL);
}

guint
rowan_record_count_moves (const RowanRecord *self)
{
  return self->n_moves;
}

gboolean
rowan_record_contains (const RowanRecord *self, RowanNodeId id)
{
  return id < self->nodes.n_nodes && node_at (self, id)->depth >= 0;
}

const RowanNode *
rowan_record_get_node (const RowanRecord *self, RowanNodeId id)
{
  g_assert (rowan_record_contains (self, id));

  return node_at (self, id);
}

/* The child with @move, or ROWAN_NO_NODE. *@elder becomes the sibling before it, or else the last
 * child; ROWAN_NO_NODE if there is neither. */
static RowanNodeId
find_child (const RowanRecord *self, RowanNodeId parent, RowanMove move, RowanNodeId *elder)
{
  RowanNodeId id = node_at (self, parent)->first_child;

  for (*elder = ROWAN_NO_NODE;
       id != ROWAN_NO_NODE && !rowan_move_equal (node_at (self, id)->move, move);
       id = node_at (self, id)->next_sibling)
    *elder = id;

  return id;
}

static void
link_after (RowanRecord *self, RowanNodeId parent, RowanNodeId elder, RowanNodeId id)
{
  if (elder == ROWAN_NO_NODE)
    rowan_node_store_relink (&self->nodes, parent)->first_child = id;
  else
    rowan_node_store_relink (&self->nodes, elder)->next_sibling = id;
}

RowanNodeId
rowan_record_find_child (const RowanRecord *self, RowanNodeId parent, RowanMove move)
{
  RowanNodeId elder;

  return find_child (self, parent, move, &elder);
}

gboolean
rowan_record_check_room (const RowanRecord *self, guint n_moves, GError **error)
{
  if (self->n_moves + n_moves <= ROWAN_MAX_NODES)
    return TRUE;

  return rowan_fail (error, ROWAN_ERROR_TOO_LARGE,
                     _ ("A game can hold at most 5,000,000 moves, its variations included"));
}

RowanNodeId
rowan_record_add (
    RowanRecord *self, RowanNodeId parent, RowanPosition *position, RowanMove move, GError **error)
{
  const RowanNode *previous = rowan_record_get_node (self, parent);
  RowanNodeId elder;
  RowanNodeId id = find_child (self, parent, move, &elder);
  RowanNode node = {
    .parent = parent,
    .move = move,
    .side = position->side_to_move,
    .seat = rowan_position_get_seat_to_move (position),
    .is_opening =
        position->opening != ROWAN_OPENING_NONE || (previous->is_opening && !previous->ends_turn),
    .depth = previous->depth + 1,
    .turn = previous->ends_turn ? previous->turn + 1 : previous->turn,
  };

  if ((id == ROWAN_NO_NODE && !rowan_record_check_room (self, 1, error)) ||
      !rowan_position_replay (position, move, error))
    return ROWAN_NO_NODE;
  if (id != ROWAN_NO_NODE)
    return id;

  node.ends_turn = position->side_to_move != node.side;
  node.hands_over = rowan_position_get_seat_to_move (position) != node.seat;
  id = append_node (self, node);
  link_after (self, parent, elder, id);
  self->n_moves++;

  return id;
}

static void
unlink_node (RowanRecord *self, const RowanNode *node)
{
  RowanNodeId elder;

  find_child (self, node->parent, node->move, &elder);
  link_after (self, node->parent, elder, node->next_sibling);
}

/* A removed node stays in place with its depth negated, so that it can come back. Returns how many
 * nodes there are from @top on. */
static guint
negate_depths (RowanRecord *self, RowanNodeId top)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (RowanNodeId));

  g_array_append_val (waiting, top);
  for (guint i = 0; i < waiting->len; i++)
    {
      RowanNode *node =
          rowan_node_store_relink (&self->nodes, g_array_index (waiting, RowanNodeId, i));

      node->depth = -node->depth;
      if (node->first_child != ROWAN_NO_NODE)
        g_array_append_val (waiting, node->first_child);
      if (i > 0 && node->next_sibling != ROWAN_NO_NODE)
        g_array_append_val (waiting, node->next_sibling);
    }
  return waiting->len;
}

void
rowan_record_remove (RowanRecord *self, RowanNodeId id)
{
  g_return_if_fail (id != ROWAN_ROOT && rowan_record_contains (self, id));

  unlink_node (self, node_at (self, id));
  self->n_moves -= negate_depths (self, id);
}

gboolean
rowan_record_can_restore (const RowanRecord *self, RowanNodeId id)
{
  const RowanNode *node = node_at (self, id);

  return node->depth < 0 && rowan_record_contains (self, node->parent) &&
         rowan_record_find_child (self, node->parent, node->move) == ROWAN_NO_NODE;
}

void
rowan_record_restore (RowanRecord *self, RowanNodeId id)
{
  RowanNodeId parent = node_at (self, id)->parent;
  RowanNodeId elder = ROWAN_NO_NODE;
  RowanNodeId younger = node_at (self, parent)->first_child;

  g_return_if_fail (rowan_record_can_restore (self, id));

  for (; younger != ROWAN_NO_NODE && younger != node_at (self, id)->next_sibling;
       younger = node_at (self, younger)->next_sibling)
    elder = younger;

  link_after (self, parent, id, younger);
  link_after (self, parent, elder, id);
  self->n_moves += negate_depths (self, id);
}

gboolean
rowan_record_promote (RowanRecord *self, RowanNodeId id)
{
  RowanNodeId parent;

  g_return_val_if_fail (id != ROWAN_ROOT && rowan_record_contains (self, id), FALSE);

  parent = node_at (self, id)->parent;
  if (node_at (self, parent)->first_child == id)
    return FALSE;

  unlink_node (self, node_at (self, id));
  link_after (self, parent, id, node_at (self, parent)->first_child);
  link_after (self, parent, ROWAN_NO_NODE, id);
  return TRUE;
}

void
rowan_record_set_comment (RowanRecord *self, RowanNodeId id, const char *comment)
{
  g_autofree char *valid = g_utf8_make_valid (comment != NULL ? comment : "", -1);

  g_return_if_fail (rowan_record_contains (self, id));

  g_clear_pointer (&edit_node (self, id)->comment, g_ref_string_release);
  if (*valid != '\0')
    edit_node (self, id)->comment = g_ref_string_new (valid);
}

void
rowan_record_set_mark (RowanRecord *self, RowanNodeId id, RowanMark mark)
{
  RowanNode *node;

  g_return_if_fail (rowan_record_contains (self, id));
  g_return_if_fail (rowan_rules_contain (&self->start.rules, mark.cell));

  node = edit_node (self, id);
  node->marks = rowan_marks_set (node->marks, mark);
}

void
rowan_record_add_mark (RowanRecord *self, RowanNodeId id, RowanMark mark)
{
  /* Taken from the record's own node, which no other thread can let go of meanwhile. */
  RowanMark old = rowan_marks_get (edit_node (self, id)->marks, mark.cell);

  rowan_record_set_mark (self, id, rowan_mark_complete (mark, old));
}

const char *
rowan_record_get_label (const RowanRecord *self, RowanNodeId id)
{
  const RowanNode *node = rowan_record_get_node (self, id);

  return id != ROWAN_ROOT
             ? rowan_marks_get (node_at (self, node->parent)->marks, node->move.cell).label
             : NULL;
}

void
rowan_record_set_time_left (RowanRecord *self, RowanNodeId id, gint64 time_left_ms)
{
  g_return_if_fail (rowan_record_contains (self, id));

  edit_node (self, id)->time_left_ms = time_left_ms;
}

void
rowan_record_set_forfeit (RowanRecord *self, RowanNodeId id, RowanForfeit forfeit)
{
  g_return_if_fail (rowan_record_contains (self, id));

  edit_node (self, id)->forfeit = forfeit;
}

void
rowan_record_set_verdict (RowanRecord *self, RowanNodeId id, const RowanVerdict *verdict)
{
  g_return_if_fail (id != ROWAN_ROOT && rowan_record_contains (self, id));

  rowan_node_clear_verdict (edit_node (self, id));
  edit_node (self, id)->verdict = g_atomic_rc_box_dup (sizeof *verdict, verdict);
}
