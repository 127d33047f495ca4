/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/rowan-player.h"

struct _RowanPlayer
{
  GObject parent_instance;

  int level;
  RowanSearcher *own;
  RowanSearcher *engine;
  char *engine_name;
  gboolean is_started;
};

G_DEFINE_FINAL_TYPE (RowanPlayer, rowan_player, G_TYPE_OBJECT)

static void
rowan_player_finalize (GObject *object)
{
  RowanPlayer *self = ROWAN_PLAYER (object);

  g_object_unref (self->own);
  g_clear_object (&self->engine);
  g_free (self->engine_name);

  G_OBJECT_CLASS (rowan_player_parent_class)->finalize (object);
}

static void
rowan_player_class_init (RowanPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_player_finalize;
}

static void
rowan_player_init (RowanPlayer *self)
{
}

RowanPlayer *
rowan_player_new (int level, RowanSearcher *own)
{
  RowanPlayer *self = g_object_new (ROWAN_TYPE_PLAYER, NULL);

  self->level = level;
  self->own = g_object_ref (own);
  return self;
}

RowanPlayer *
rowan_player_new_engine (const char *name, RowanSearcher *engine, RowanSearcher *own)
{
  RowanPlayer *self = rowan_player_new (ROWAN_MAX_LEVEL, own);

  self->engine = g_object_ref (engine);
  self->engine_name = g_strdup (name);
  return self;
}

int
rowan_player_get_level (RowanPlayer *self)
{
  return self->level;
}

const char *
rowan_player_get_engine_name (RowanPlayer *self)
{
  return self->engine_name;
}

gboolean
rowan_player_is_ready (RowanPlayer *self)
{
  return self->engine == NULL || self->is_started;
}

void
rowan_player_start (RowanPlayer *self)
{
  self->is_started = TRUE;
}

RowanSearcher *
rowan_player_get_searcher (RowanPlayer *self, const RowanPosition *position)
{
  return self->engine != NULL && position->opening == ROWAN_OPENING_NONE ? self->engine : self->own;
}
