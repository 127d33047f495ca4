/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/rowan-warner.h"

#include "model/game/rowan-seats.h"
#include "model/rowan-observe.h"
#include "model/wording/rowan-moment-text.h"

struct _RowanWarner
{
  GObject parent_instance;

  RowanSession *session;
  gboolean is_enabled;
  RowanNodeId unchecked; /* a person's move, until the match has settled */
  RowanPattern pattern;
  char *text;
};

G_DEFINE_FINAL_TYPE (RowanWarner, rowan_warner, G_TYPE_OBJECT)

enum
{
  PROP_ENABLED = 1,
  PROP_TEXT,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static const RowanRecord *
get_record (RowanWarner *self)
{
  return rowan_game_model_get_record (rowan_session_get_model (self->session));
}

static void
withdraw (RowanWarner *self)
{
  self->unchecked = ROWAN_NO_NODE;
  if (self->text == NULL)
    return;

  self->pattern = (RowanPattern){ 0 };
  g_clear_pointer (&self->text, g_free);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TEXT]);
}

static void
stone_played_cb (RowanWarner *self, RowanNodeId id)
{
  if (self->is_enabled &&
      rowan_seats_is_human (get_record (self), rowan_record_get_node (get_record (self), id)->seat))
    {
      self->unchecked = id;
      rowan_session_mark_helped (self->session);
    }
}

static void
check (RowanWarner *self, RowanMatch *match, RowanNodeId id)
{
  const RowanNode *node = rowan_record_get_node (get_record (self), id);
  RowanTurn turn = rowan_record_get_turn (get_record (self), id);
  RowanPosition position;
  RowanMoment moment;

  rowan_record_get_position_before_turn (get_record (self), id, &position);
  if (!node->ends_turn || node->is_opening ||
      !rowan_moment_find_open_win (&position, &turn, &moment))
    return;

  if (rowan_match_get_state (match) == ROWAN_MATCH_THINKING)
    rowan_match_set_paused (match, TRUE);

  self->pattern = moment.pattern;
  self->text = rowan_describe_warning (&moment);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TEXT]);
}

static void
settled_cb (RowanWarner *self, RowanMatch *match)
{
  RowanMatchState state = rowan_match_get_state (match);
  RowanNodeId id = self->unchecked;

  self->unchecked = ROWAN_NO_NODE;
  if (id == rowan_match_get_live_node (match))
    check (self, match, id);
  else if (state == ROWAN_MATCH_THINKING || state == ROWAN_MATCH_OVER)
    withdraw (self);
}

static void
rowan_warner_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RowanWarner *self = ROWAN_WARNER (object);

  if (id == PROP_ENABLED)
    g_value_set_boolean (value, self->is_enabled);
  else
    g_value_set_string (value, self->text);
}

static void
rowan_warner_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RowanWarner *self = ROWAN_WARNER (object);

  if (self->is_enabled == g_value_get_boolean (value))
    return;

  self->is_enabled = !self->is_enabled;
  g_object_notify_by_pspec (object, pspec);
}

static void
rowan_warner_finalize (GObject *object)
{
  RowanWarner *self = ROWAN_WARNER (object);

  g_clear_object (&self->session);
  g_free (self->text);

  G_OBJECT_CLASS (rowan_warner_parent_class)->finalize (object);
}

static void
rowan_warner_class_init (RowanWarnerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rowan_warner_get_property;
  object_class->set_property = rowan_warner_set_property;
  object_class->finalize = rowan_warner_finalize;

  props[PROP_ENABLED] =
      g_param_spec_boolean ("enabled", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  props[PROP_TEXT] =
      g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rowan_warner_init (RowanWarner *self)
{
  self->unchecked = ROWAN_NO_NODE;
}

RowanWarner *
rowan_warner_new (RowanSession *session)
{
  RowanWarner *self = g_object_new (ROWAN_TYPE_WARNER, NULL);
  RowanGameModel *model = rowan_session_get_model (session);

  self->session = g_object_ref (session);
  rowan_observe (model, "record-replaced", withdraw, self);
  rowan_observe (model, "cursor-moved", withdraw, self);
  rowan_observe (model, "stone-played", stone_played_cb, self);
  rowan_observe (rowan_session_get_match (session), "settled", settled_cb, self);
  return self;
}

const char *
rowan_warner_get_text (RowanWarner *self)
{
  return self->text;
}

const RowanPattern *
rowan_warner_get_pattern (RowanWarner *self)
{
  return &self->pattern;
}
