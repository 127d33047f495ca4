/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rowan-builder.h"

#include "formats/text/rowan-notation.h"

typedef struct
{
  RowanNodeId id;
  RowanPosition position;
} Step;

struct _RowanBuilder
{
  RowanSavedGame *game;
  GArray *path;        /* of Step, by depth */
  GPtrArray *comments; /* of GString or NULL, by node id */
};

static void
free_comment (gpointer comment)
{
  if (comment != NULL)
    g_string_free (comment, TRUE);
}

RowanBuilder *
rowan_builder_new (const RowanPosition *start)
{
  RowanBuilder *self = g_new (RowanBuilder, 1);
  Step root = { ROWAN_ROOT, *start };

  self->game = rowan_saved_game_new (rowan_record_new_from_position (start));
  self->path = g_array_new (FALSE, FALSE, sizeof (Step));
  self->comments = g_ptr_array_new_with_free_func (free_comment);
  g_array_append_val (self->path, root);

  return self;
}

void
rowan_builder_free (RowanBuilder *self)
{
  g_clear_pointer (&self->game, rowan_saved_game_free);
  g_array_unref (self->path);
  g_ptr_array_unref (self->comments);
  g_free (self);
}

RowanSavedGame *
rowan_builder_get_game (RowanBuilder *self)
{
  return self->game;
}

int
rowan_builder_get_depth (const RowanBuilder *self)
{
  return (int) self->path->len - 1;
}

const RowanPosition *
rowan_builder_get_position (const RowanBuilder *self)
{
  return &g_array_index (self->path, Step, self->path->len - 1).position;
}

RowanNodeId
rowan_builder_get_current (const RowanBuilder *self)
{
  return rowan_builder_get_earlier (self, rowan_builder_get_depth (self));
}

RowanNodeId
rowan_builder_get_earlier (const RowanBuilder *self, int depth)
{
  g_assert (depth >= 0 && depth <= rowan_builder_get_depth (self));

  return g_array_index (self->path, Step, depth).id;
}

void
rowan_builder_go_back (RowanBuilder *self, int depth)
{
  g_assert (depth >= 0 && depth <= rowan_builder_get_depth (self));

  g_array_set_size (self->path, depth + 1);
}

gboolean
rowan_builder_play (RowanBuilder *self, RowanMove move, GError **error)
{
  Step step = g_array_index (self->path, Step, self->path->len - 1);

  step.id = rowan_record_add (self->game->record, step.id, &step.position, move, error);
  if (step.id == ROWAN_NO_NODE)
    {
      rowan_notation_blame (error, rowan_builder_get_depth (self) + 1, rowan_move_name (move).text);
      return FALSE;
    }

  g_array_append_val (self->path, step);
  return TRUE;
}

gboolean
rowan_builder_play_word (RowanBuilder *self, const char *word, GError **error)
{
  RowanMove move;

  if (rowan_position_parse_move (rowan_builder_get_position (self), word, &move, error))
    return rowan_builder_play (self, move, error);

  rowan_notation_blame (error, rowan_builder_get_depth (self) + 1, word);
  return FALSE;
}

void
rowan_builder_comment (RowanBuilder *self, RowanNodeId id, const char *comment)
{
  if (*comment == '\0')
    return;

  if (id >= self->comments->len)
    g_ptr_array_set_size (self->comments, (int) id + 1);

  if (self->comments->pdata[id] == NULL)
    self->comments->pdata[id] = g_string_new_len (comment, -1);
  else
    g_string_append (g_string_append_c (self->comments->pdata[id], '\n'), comment);
}

RowanSavedGame *
rowan_builder_finish (RowanBuilder *self, RowanNodeId cursor)
{
  RowanRecord *record = self->game->record;

  for (RowanNodeId id = 0; id < self->comments->len; id++)
    if (self->comments->pdata[id] != NULL)
      rowan_record_set_comment (record, id, ((GString *) self->comments->pdata[id])->str);

  self->game->cursor =
      cursor != ROWAN_NO_NODE ? cursor : rowan_record_find_end (record, ROWAN_ROOT);
  return g_steal_pointer (&self->game);
}
