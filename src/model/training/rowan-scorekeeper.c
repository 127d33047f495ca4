/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-scorekeeper.h"

#include "model/game/rowan-seats.h"
#include "model/rowan-observe.h"

/* A game is known by an id, which goes into its record with its first stone. That it was helped or
 * counted is noted under that id in the progress, where no older copy of the game can undo it. */
struct _RowanScorekeeper
{
  GObject parent_instance;

  RowanMatch *match;
  RowanGameModel *model;
  RowanProgress *progress;

  char *game_id;     /* NULL until the game can count */
  gboolean is_fresh; /* it was begun here */
  gboolean is_over;
  gboolean is_helped;
  RowanNodeId last_played;
  int levels[ROWAN_N_SIDES];
  guint stamp_id;
};

G_DEFINE_FINAL_TYPE (RowanScorekeeper, rowan_scorekeeper, G_TYPE_OBJECT)

static const RowanRecord *
get_record (RowanScorekeeper *self)
{
  return rowan_game_model_get_record (self->model);
}

static gboolean
can_count (RowanScorekeeper *self)
{
  return !self->is_over && rowan_seats_count_humans (get_record (self)) == 1 &&
         rowan_player_get_engine_name (rowan_match_get_player (self->match, ROWAN_SIDE_FIRST)) ==
             NULL &&
         rowan_player_get_engine_name (rowan_match_get_player (self->match, ROWAN_SIDE_SECOND)) ==
             NULL &&
         rowan_rules_are_standard (rowan_record_get_rules (get_record (self)));
}

/* Returns whether they have changed. */
static gboolean
note_levels (RowanScorekeeper *self)
{
  gboolean have_changed = FALSE;

  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    {
      int level = rowan_record_get_player (get_record (self), side)->level;

      have_changed |= level != self->levels[side];
      self->levels[side] = level;
    }

  return have_changed;
}

static void
record_replaced_cb (RowanScorekeeper *self)
{
  const RowanRecord *record = get_record (self);

  g_clear_handle_id (&self->stamp_id, g_source_remove);
  g_free (self->game_id);
  self->game_id = g_strdup (rowan_record_get_game_id (record));
  self->is_fresh =
      rowan_record_count_moves (record) == 0 && rowan_record_get_start (record)->n_stones == 0;
  self->last_played = rowan_record_find_end (record, ROWAN_ROOT);
  self->is_over = rowan_record_get_outcome (record, self->last_played) != ROWAN_OUTCOME_UNFINISHED;
  self->is_helped = FALSE;
  note_levels (self);
}

static gboolean
stamp_cb (gpointer data)
{
  RowanScorekeeper *self = data;

  self->stamp_id = 0;
  rowan_game_model_set_game_id (self->model, self->game_id);
  return G_SOURCE_REMOVE;
}

static void
enrol (RowanScorekeeper *self)
{
  self->game_id = g_strdup_printf ("%08x%08x", g_random_int (), g_random_int ());

  /* The model takes no command while it announces one. This comes before any input can save. */
  self->stamp_id = g_idle_add_full (G_PRIORITY_HIGH, stamp_cb, self, NULL);
  if (self->is_helped)
    rowan_progress_mark_helped (self->progress, self->game_id);
}

static void
count (RowanScorekeeper *self, RowanOutcome outcome)
{
  RowanSide player = rowan_seats_is_human (get_record (self), ROWAN_SIDE_FIRST) ? ROWAN_SIDE_FIRST
                                                                                : ROWAN_SIDE_SECOND;
  RowanResult result = {
    self->game_id, rowan_game_model_get_rules (self->model)->game,
    self->levels[rowan_side_other (player)],
    rowan_position_get_seat (rowan_game_model_get_position (self->model), player), outcome
  };
  gboolean counts = self->game_id != NULL && can_count (self);

  self->is_over = TRUE;
  if (counts)
    rowan_progress_add_result (self->progress, &result);
}

/* Play that goes on anywhere but where it stood has been taken back, or helped along. */
static void
stone_played_cb (RowanScorekeeper *self, RowanNodeId id)
{
  RowanOutcome outcome = rowan_game_model_get_outcome (self->model);

  if (self->game_id == NULL && self->is_fresh && can_count (self))
    enrol (self);
  if (rowan_record_get_node (get_record (self), id)->parent != self->last_played)
    rowan_scorekeeper_mark_helped (self);

  self->last_played = id;
  if (outcome != ROWAN_OUTCOME_UNFINISHED)
    count (self, outcome);
}

static void
node_changed_cb (RowanScorekeeper *self, RowanNodeId id)
{
  if (id == ROWAN_ROOT && note_levels (self) && self->last_played != ROWAN_ROOT)
    rowan_scorekeeper_mark_helped (self);

  if (rowan_record_get_node (get_record (self), id)->forfeit.kind != ROWAN_FORFEIT_NONE)
    {
      if (id != self->last_played)
        rowan_scorekeeper_mark_helped (self);
      count (self, rowan_record_get_outcome (get_record (self), id));
    }
}

static void
hinter_changed_cb (RowanScorekeeper *self, GParamSpec *pspec, RowanHinter *hinter)
{
  if (rowan_hinter_get_text (hinter) != NULL)
    rowan_scorekeeper_mark_helped (self);
}

static void
rowan_scorekeeper_finalize (GObject *object)
{
  RowanScorekeeper *self = ROWAN_SCOREKEEPER (object);

  g_clear_handle_id (&self->stamp_id, g_source_remove);
  g_clear_object (&self->progress);
  g_clear_object (&self->match);
  g_free (self->game_id);

  G_OBJECT_CLASS (rowan_scorekeeper_parent_class)->finalize (object);
}

static void
rowan_scorekeeper_class_init (RowanScorekeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_scorekeeper_finalize;
}

static void
rowan_scorekeeper_init (RowanScorekeeper *self)
{
}

RowanScorekeeper *
rowan_scorekeeper_new (RowanMatch *match, RowanHinter *hinter, RowanProgress *progress)
{
  RowanScorekeeper *self = g_object_new (ROWAN_TYPE_SCOREKEEPER, NULL);

  self->progress = g_object_ref (progress);
  self->match = g_object_ref (match);
  self->model = rowan_match_get_model (match);
  record_replaced_cb (self);

  rowan_observe (self->model, "record-replaced", record_replaced_cb, self);
  rowan_observe (self->model, "node-changed", node_changed_cb, self);
  rowan_observe (self->model, "stone-played", stone_played_cb, self);
  rowan_observe (hinter, "notify::text", hinter_changed_cb, self);

  return self;
}

void
rowan_scorekeeper_mark_helped (RowanScorekeeper *self)
{
  if (self->is_over || self->is_helped)
    return;

  self->is_helped = TRUE;
  if (self->game_id != NULL)
    rowan_progress_mark_helped (self->progress, self->game_id);
}
