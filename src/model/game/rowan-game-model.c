/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/rowan-game-model.h"

#include "core/record/rowan-redo-line.h"

/* The values of the properties, kept to tell which ones a command changed. */
typedef struct
{
  RowanRules rules;
  RowanNodeId cursor;
  RowanOutcome outcome;
  gboolean can_undo;
  gboolean can_redo;
  gboolean in_variation;
  guint64 revision;
} Summary;

typedef struct
{
  RowanNodeId top;
  RowanNodeId parent;
  RowanNodeId cursor;
  guint64 edit_before;
  guint64 edit_after;
} Deletion;

struct _RowanGameModel
{
  GObject parent_instance;

  RowanRecord *record;
  RowanRedoLine *line;
  RowanNodeId cursor;
  RowanPosition position;
  guint64 revision;
  guint64 edit_revision;
  GArray *deletions; /* of Deletion, the latest last */

  Summary announced;
  GArray *changed_nodes; /* of RowanNodeId, not yet announced */
  gboolean announcing;
};

G_DEFINE_FINAL_TYPE (RowanGameModel, rowan_game_model, G_TYPE_OBJECT)

static RowanRules *
copy_rules (const RowanRules *rules)
{
  return g_memdup2 (rules, sizeof *rules);
}

G_DEFINE_BOXED_TYPE (RowanRules, rowan_rules, copy_rules, g_free)

G_DEFINE_ENUM_TYPE (RowanOutcome,
                    rowan_outcome,
                    G_DEFINE_ENUM_VALUE (ROWAN_OUTCOME_UNFINISHED, "unfinished"),
                    G_DEFINE_ENUM_VALUE (ROWAN_OUTCOME_FIRST, "first"),
                    G_DEFINE_ENUM_VALUE (ROWAN_OUTCOME_SECOND, "second"),
                    G_DEFINE_ENUM_VALUE (ROWAN_OUTCOME_DRAW, "draw"))

enum
{
  PROP_RULES = 1,
  PROP_CURSOR,
  PROP_OUTCOME,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_IN_VARIATION,
  PROP_REVISION,
  N_PROPS,
};

enum
{
  RECORD_REPLACED,
  NODE_CHANGED,
  CURSOR_MOVED,
  STONE_PLAYED,
  N_SIGNALS,
};

typedef enum
{
  CAUSE_NOTE, /* ours, not the player's */
  CAUSE_EDIT,
  CAUSE_PLAY,
  CAUSE_REPLACEMENT,
} Cause;

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static Summary
summarise (RowanGameModel *self)
{
  return (Summary){
    .rules = self->position.rules,
    .cursor = self->cursor,
    .outcome = rowan_game_model_get_outcome (self),
    .can_undo = rowan_game_model_can_undo (self),
    .can_redo = rowan_game_model_can_redo (self),
    .in_variation = rowan_record_find_branch (self->record, self->cursor) != ROWAN_NO_NODE,
    .revision = self->revision,
  };
}

static void
notify_differences (RowanGameModel *self, const Summary *old, const Summary *now)
{
  const gboolean differs[N_PROPS] = {
    [PROP_RULES] = !rowan_rules_equal (&old->rules, &now->rules),
    [PROP_CURSOR] = old->cursor != now->cursor,
    [PROP_OUTCOME] = old->outcome != now->outcome,
    [PROP_CAN_UNDO] = old->can_undo != now->can_undo,
    [PROP_CAN_REDO] = old->can_redo != now->can_redo,
    [PROP_IN_VARIATION] = old->in_variation != now->in_variation,
    [PROP_REVISION] = old->revision != now->revision,
  };

  for (int i = PROP_RULES; i < N_PROPS; i++)
    if (differs[i])
      g_object_notify_by_pspec (G_OBJECT (self), props[i]);
}

/* Every command ends here, which is what fixes the order of the signals. */
static void
announce (RowanGameModel *self, Cause cause)
{
  Summary old = self->announced;

  if (cause == CAUSE_REPLACEMENT || self->changed_nodes->len > 0)
    {
      self->revision++;
      if (cause != CAUSE_NOTE)
        self->edit_revision = self->revision;
    }
  self->announced = summarise (self);
  self->announcing = TRUE;

  if (cause == CAUSE_REPLACEMENT)
    g_signal_emit (self, signals[RECORD_REPLACED], 0);
  for (guint i = 0; i < self->changed_nodes->len; i++)
    g_signal_emit (self, signals[NODE_CHANGED], 0,
                   g_array_index (self->changed_nodes, RowanNodeId, i));
  if (cause != CAUSE_REPLACEMENT && old.cursor != self->cursor)
    g_signal_emit (self, signals[CURSOR_MOVED], 0, old.cursor, self->cursor);
  if (cause == CAUSE_PLAY)
    g_signal_emit (self, signals[STONE_PLAYED], 0, self->cursor);
  notify_differences (self, &old, &self->announced);

  g_array_set_size (self->changed_nodes, 0);
  self->announcing = FALSE;
}

static void
mark_changed (RowanGameModel *self, RowanNodeId id)
{
  for (guint i = 0; i < self->changed_nodes->len; i++)
    if (g_array_index (self->changed_nodes, RowanNodeId, i) == id)
      return;

  g_array_append_val (self->changed_nodes, id);
}

static void
move_cursor (RowanGameModel *self, RowanNodeId id)
{
  self->cursor = id;
  rowan_redo_line_visit (self->line, self->record, id);
  rowan_record_get_position (self->record, id, &self->position);
}

static void
promote_line (RowanGameModel *self, RowanNodeId id)
{
  while (id != ROWAN_ROOT)
    {
      RowanNodeId parent = rowan_record_get_node (self->record, id)->parent;

      if (rowan_record_promote (self->record, id))
        mark_changed (self, parent);
      id = parent;
    }
}

static void
rowan_game_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const Summary *summary = &ROWAN_GAME_MODEL (object)->announced;

  switch (id)
    {
    case PROP_RULES:
      g_value_set_boxed (value, &summary->rules);
      break;
    case PROP_CURSOR:
      g_value_set_uint (value, summary->cursor);
      break;
    case PROP_OUTCOME:
      g_value_set_enum (value, (int) summary->outcome);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, summary->can_undo);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, summary->can_redo);
      break;
    case PROP_IN_VARIATION:
      g_value_set_boolean (value, summary->in_variation);
      break;
    case PROP_REVISION:
      g_value_set_uint64 (value, summary->revision);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
rowan_game_model_finalize (GObject *object)
{
  RowanGameModel *self = ROWAN_GAME_MODEL (object);

  g_clear_pointer (&self->record, rowan_record_free);
  g_clear_pointer (&self->line, rowan_redo_line_free);
  g_array_unref (self->changed_nodes);
  g_array_unref (self->deletions);

  G_OBJECT_CLASS (rowan_game_model_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_node_ids)
{
  GType types[] = { G_TYPE_UINT, G_TYPE_UINT };

  return g_signal_newv (name, ROWAN_TYPE_GAME_MODEL, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL,
                        G_TYPE_NONE, n_node_ids, types);
}

static void
rowan_game_model_class_init (RowanGameModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = rowan_game_model_get_property;
  object_class->finalize = rowan_game_model_finalize;

  props[PROP_RULES] = g_param_spec_boxed ("rules", NULL, NULL, ROWAN_TYPE_RULES, flags);
  props[PROP_CURSOR] = g_param_spec_uint ("cursor", NULL, NULL, 0, G_MAXUINT, ROWAN_ROOT, flags);
  props[PROP_OUTCOME] = g_param_spec_enum ("outcome", NULL, NULL, ROWAN_TYPE_OUTCOME,
                                           ROWAN_OUTCOME_UNFINISHED, flags);
  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  props[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  props[PROP_IN_VARIATION] = g_param_spec_boolean ("in-variation", NULL, NULL, FALSE, flags);
  props[PROP_REVISION] = g_param_spec_uint64 ("revision", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[RECORD_REPLACED] = add_signal ("record-replaced", 0);
  signals[NODE_CHANGED] = add_signal ("node-changed", 1);
  signals[CURSOR_MOVED] = add_signal ("cursor-moved", 2);
  signals[STONE_PLAYED] = add_signal ("stone-played", 1);
}

static void
rowan_game_model_init (RowanGameModel *self)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4);

  self->changed_nodes = g_array_new (FALSE, FALSE, sizeof (RowanNodeId));
  self->deletions = g_array_new (FALSE, FALSE, sizeof (Deletion));
  rowan_game_model_take_record (self, rowan_record_new (&rules), ROWAN_ROOT);
}

RowanGameModel *
rowan_game_model_new (const RowanRules *rules)
{
  RowanGameModel *self = g_object_new (ROWAN_TYPE_GAME_MODEL, NULL);

  rowan_game_model_take_record (self, rowan_record_new (rules), ROWAN_ROOT);
  return self;
}

void
rowan_game_model_take_record (RowanGameModel *self, RowanRecord *record, RowanNodeId cursor)
{
  g_return_if_fail (!self->announcing && rowan_record_contains (record, cursor));

  g_clear_pointer (&self->record, rowan_record_free);
  g_clear_pointer (&self->line, rowan_redo_line_free);
  g_array_set_size (self->deletions, 0);
  self->record = record;
  self->line = rowan_redo_line_new ();
  move_cursor (self, cursor);
  announce (self, CAUSE_REPLACEMENT);
}

void
rowan_game_model_take_extended (RowanGameModel *self, RowanRecord *record)
{
  g_return_if_fail (!self->announcing && rowan_record_contains (record, self->cursor));

  rowan_record_free (self->record);
  self->record = record;
  mark_changed (self, ROWAN_ROOT);
  mark_changed (self, self->cursor);
  announce (self, CAUSE_EDIT);
}

const RowanRecord *
rowan_game_model_get_record (RowanGameModel *self)
{
  return self->record;
}

const RowanRules *
rowan_game_model_get_rules (RowanGameModel *self)
{
  return &self->position.rules;
}

const RowanPosition *
rowan_game_model_get_position (RowanGameModel *self)
{
  return &self->position;
}

RowanNodeId
rowan_game_model_get_cursor (RowanGameModel *self)
{
  return self->cursor;
}

const RowanNode *
rowan_game_model_get_cursor_node (RowanGameModel *self)
{
  return rowan_record_get_node (self->record, self->cursor);
}

RowanOutcome
rowan_game_model_get_outcome (RowanGameModel *self)
{
  return rowan_forfeit_decide (rowan_game_model_get_cursor_node (self)->forfeit,
                               self->position.outcome);
}

guint64
rowan_game_model_get_revision (RowanGameModel *self)
{
  return self->revision;
}

guint64
rowan_game_model_get_edit_revision (RowanGameModel *self)
{
  return self->edit_revision;
}

RowanNodeId
rowan_game_model_get_next (RowanGameModel *self, RowanNodeId id)
{
  return rowan_redo_line_get_next (self->line, self->record, id);
}

RowanNodeId
rowan_game_model_get_line_end (RowanGameModel *self)
{
  RowanNodeId id = self->cursor;

  while (rowan_game_model_get_next (self, id) != ROWAN_NO_NODE)
    id = rowan_game_model_get_next (self, id);

  return id;
}

static gboolean
check_not_over (RowanGameModel *self, GError **error)
{
  return rowan_outcome_check_unfinished (rowan_game_model_get_outcome (self), error);
}

static gboolean
check_room (
    RowanGameModel *self, RowanNodeId id, const RowanMove *moves, int n_moves, GError **error)
{
  int n_known = 0;

  while (n_known < n_moves &&
         (id = rowan_record_find_child (self->record, id, moves[n_known])) != ROWAN_NO_NODE)
    n_known++;

  return rowan_record_check_room (self->record, n_moves - n_known, error);
}

gboolean
rowan_game_model_check (RowanGameModel *self, RowanMove move, GError **error)
{
  return check_not_over (self, error) && rowan_position_admit (&self->position, move, error) &&
         check_room (self, self->cursor, &move, 1, error);
}

/* A move that is really played again has a new time, and the game goes on past an old forfeit. */
static void
refresh_annotations (RowanGameModel *self, gint64 time_left_ms)
{
  const RowanNode *node = rowan_game_model_get_cursor_node (self);
  gint64 kept_ms = node->hands_over ? time_left_ms : ROWAN_NO_TIME;

  if (node->time_left_ms == kept_ms && node->forfeit.kind == ROWAN_FORFEIT_NONE)
    return;

  rowan_record_set_time_left (self->record, self->cursor, kept_ms);
  rowan_record_set_forfeit (self->record, self->cursor, ROWAN_NO_FORFEIT);
  mark_changed (self, self->cursor);
}

static void
play_checked (RowanGameModel *self, RowanMove move, gint64 time_left_ms)
{
  if (rowan_record_find_child (self->record, self->cursor, move) == ROWAN_NO_NODE)
    mark_changed (self, self->cursor);

  self->cursor = rowan_record_add (self->record, self->cursor, &self->position, move, NULL);
  rowan_redo_line_visit (self->line, self->record, self->cursor);
  promote_line (self, self->cursor);
  refresh_annotations (self, time_left_ms);
  announce (self, CAUSE_PLAY);
}

gboolean
rowan_game_model_play (RowanGameModel *self, RowanMove move, gint64 time_left_ms, GError **error)
{
  g_return_val_if_fail (!self->announcing, FALSE);

  if (!rowan_game_model_check (self, move, error))
    return FALSE;

  play_checked (self, move, time_left_ms);
  return TRUE;
}

gboolean
rowan_game_model_play_turn (RowanGameModel *self,
                            const RowanTurn *turn,
                            gint64 time_left_ms,
                            GError **error)
{
  RowanPosition trial = self->position;

  g_return_val_if_fail (!self->announcing, FALSE);

  if (!check_not_over (self, error) || !rowan_position_play_turn (&trial, turn, error) ||
      !check_room (self, self->cursor, turn->moves, turn->n_moves, error))
    return FALSE;

  for (int i = 0; i < turn->n_moves; i++)
    play_checked (self, turn->moves[i], time_left_ms);
  return TRUE;
}

gboolean
rowan_game_model_add_variation (
    RowanGameModel *self, RowanNodeId from, const RowanMove *moves, int n_moves, GError **error)
{
  RowanPosition start;
  RowanPosition trial;
  RowanNodeId id = from;

  g_return_val_if_fail (!self->announcing && rowan_record_contains (self->record, from), FALSE);

  rowan_record_get_position (self->record, from, &start);
  trial = start;
  for (int i = 0; i < n_moves; i++)
    if (!rowan_position_play (&trial, moves[i], error))
      return FALSE;
  if (!check_room (self, from, moves, n_moves, error))
    return FALSE;

  for (int i = 0; i < n_moves; i++)
    {
      if (rowan_record_find_child (self->record, id, moves[i]) == ROWAN_NO_NODE)
        mark_changed (self, id);
      id = rowan_record_add (self->record, id, &start, moves[i], NULL);
    }

  move_cursor (self, id);
  announce (self, CAUSE_EDIT);
  return TRUE;
}

gboolean
rowan_game_model_can_undo (RowanGameModel *self)
{
  return self->cursor != ROWAN_ROOT;
}

gboolean
rowan_game_model_can_redo (RowanGameModel *self)
{
  return rowan_game_model_get_next (self, self->cursor) != ROWAN_NO_NODE;
}

gboolean
rowan_game_model_undo (RowanGameModel *self)
{
  if (!rowan_game_model_can_undo (self))
    return FALSE;

  rowan_game_model_go_to (self, rowan_game_model_get_cursor_node (self)->parent);
  return TRUE;
}

gboolean
rowan_game_model_redo (RowanGameModel *self)
{
  if (!rowan_game_model_can_redo (self))
    return FALSE;

  rowan_game_model_go_to (self, rowan_game_model_get_next (self, self->cursor));
  return TRUE;
}

void
rowan_game_model_go_to (RowanGameModel *self, RowanNodeId id)
{
  g_return_if_fail (!self->announcing && rowan_record_contains (self->record, id));

  move_cursor (self, id);
  announce (self, CAUSE_EDIT);
}

void
rowan_game_model_promote (RowanGameModel *self, RowanNodeId id)
{
  g_return_if_fail (!self->announcing && rowan_record_contains (self->record, id));

  promote_line (self, id);
  announce (self, CAUSE_EDIT);
}

void
rowan_game_model_delete (RowanGameModel *self, RowanNodeId id)
{
  Deletion deletion;

  g_return_if_fail (!self->announcing && id != ROWAN_ROOT &&
                    rowan_record_contains (self->record, id));

  deletion = (Deletion){ id, rowan_record_get_node (self->record, id)->parent, self->cursor,
                         self->edit_revision, self->revision + 1 };
  g_array_append_val (self->deletions, deletion);
  if (rowan_record_descends_from (self->record, self->cursor, id))
    move_cursor (self, deletion.parent);

  rowan_record_remove (self->record, id);
  mark_changed (self, deletion.parent);
  announce (self, CAUSE_EDIT);
}

static Deletion *
get_last_deletion (RowanGameModel *self)
{
  return self->deletions->len > 0
             ? &g_array_index (self->deletions, Deletion, self->deletions->len - 1)
             : NULL;
}

gboolean
rowan_game_model_can_restore (RowanGameModel *self)
{
  const Deletion *last = get_last_deletion (self);

  return last != NULL &&
         (last->edit_after == self->edit_revision || last->parent == self->cursor) &&
         rowan_record_can_restore (self->record, last->top);
}

RowanNodeId
rowan_game_model_restore (RowanGameModel *self)
{
  Deletion deletion;
  Deletion *earlier;

  g_return_val_if_fail (!self->announcing && rowan_game_model_can_restore (self), ROWAN_ROOT);

  deletion = *get_last_deletion (self);
  g_array_set_size (self->deletions, self->deletions->len - 1);

  /* Deletions in a row are taken back in a row. */
  earlier = get_last_deletion (self);
  if (earlier != NULL && earlier->edit_after == deletion.edit_before)
    earlier->edit_after = self->revision + 1;

  rowan_record_restore (self->record, deletion.top);
  mark_changed (self, deletion.parent);
  move_cursor (self, rowan_record_contains (self->record, deletion.cursor) ? deletion.cursor
                                                                           : deletion.top);
  announce (self, CAUSE_EDIT);
  return deletion.top;
}

static gboolean
is_same_text (const char *a, const char *b)
{
  return g_str_equal (a != NULL ? a : "", b != NULL ? b : "");
}

void
rowan_game_model_set_comment (RowanGameModel *self, RowanNodeId id, const char *comment)
{
  g_return_if_fail (!self->announcing && rowan_record_contains (self->record, id));

  if (is_same_text (rowan_record_get_node (self->record, id)->comment, comment))
    return;

  rowan_record_set_comment (self->record, id, comment);
  mark_changed (self, id);
  announce (self, CAUSE_EDIT);
}

void
rowan_game_model_set_mark (RowanGameModel *self, RowanNodeId id, RowanMark mark)
{
  g_return_if_fail (!self->announcing && rowan_record_contains (self->record, id));

  if (rowan_mark_equal (
          rowan_marks_get (rowan_record_get_node (self->record, id)->marks, mark.cell), mark))
    return;

  rowan_record_set_mark (self->record, id, mark);
  mark_changed (self, id);
  announce (self, CAUSE_EDIT);
}

void
rowan_game_model_set_forfeit (RowanGameModel *self, RowanNodeId id, RowanForfeit forfeit)
{
  RowanForfeit old;

  g_return_if_fail (!self->announcing && rowan_record_contains (self->record, id));

  old = rowan_record_get_node (self->record, id)->forfeit;
  if (old.kind == forfeit.kind && old.loser == forfeit.loser)
    return;

  rowan_record_set_forfeit (self->record, id, forfeit);
  mark_changed (self, id);
  announce (self, CAUSE_EDIT);
}

void
rowan_game_model_set_verdict (RowanGameModel *self, RowanNodeId id, const RowanVerdict *verdict)
{
  g_return_if_fail (!self->announcing && rowan_record_contains (self->record, id));

  rowan_record_set_verdict (self->record, id, verdict);
  mark_changed (self, id);
  announce (self, CAUSE_NOTE);
}

void
rowan_game_model_set_game_id (RowanGameModel *self, const char *game_id)
{
  g_return_if_fail (!self->announcing);

  rowan_record_set_game_id (self->record, game_id);
  mark_changed (self, ROWAN_ROOT);
  announce (self, CAUSE_NOTE);
}

void
rowan_game_model_set_info (RowanGameModel *self, RowanInfo info, const char *text)
{
  g_autofree char *old = g_strdup (rowan_record_get_info (self->record, info));

  g_return_if_fail (!self->announcing);

  rowan_record_set_info (self->record, info, text);
  if (!is_same_text (rowan_record_get_info (self->record, info), old))
    mark_changed (self, ROWAN_ROOT);
  announce (self, CAUSE_EDIT);
}

void
rowan_game_model_set_player (RowanGameModel *self, RowanSide seat, const char *name, int level)
{
  const RowanPlayerInfo *player = rowan_record_get_player (self->record, seat);
  g_autofree char *old_name = g_strdup (player->name);
  int old_level = player->level;

  g_return_if_fail (!self->announcing);

  rowan_record_set_player (self->record, seat, name, level);
  if (!is_same_text (player->name, old_name) || player->level != old_level)
    mark_changed (self, ROWAN_ROOT);
  announce (self, CAUSE_EDIT);
}
