/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/storage/rowan-keeping.h"

#include "model/storage/rowan-kept-game.h"
#include "model/storage/rowan-open-games.h"

#include <glib/gstdio.h>

static void
copy_place (RowanDocumentState *to, const RowanDocumentState *from)
{
  g_set_object (&to->kept, from->kept);
  g_free (to->kept_etag);
  to->kept_etag = g_strdup (from->kept_etag);
  g_free (to->note);
  to->note = from->note != NULL ? g_strdup (from->note) : rowan_open_games_new_note ();
  to->is_ahead = from->is_ahead;
}

void
rowan_keeping_init (RowanKeeping *self, const RowanDocumentState *state)
{
  *self = (RowanKeeping){ .state = rowan_document_state_new (NULL), .is_note_stale = TRUE };
  copy_place (self->state, state);
}

void
rowan_keeping_clear (RowanKeeping *self)
{
  g_clear_pointer (&self->state, rowan_document_state_free);
  g_clear_object (&self->noted);
  g_clear_error (&self->error);
  g_clear_error (&self->note_error);
}

void
rowan_keeping_take_game (RowanKeeping *self, RowanDocumentState *snapshot)
{
  copy_place (snapshot, self->state);
  rowan_document_state_free (self->state);
  self->state = snapshot;
}

static gboolean
belongs_in_library (RowanKeeping *self)
{
  RowanDocumentState *state = self->state;

  if (self->is_unwanted)
    return FALSE;
  if (state->file == NULL)
    return state->kept != NULL ||
           (state->modified && !rowan_document_is_blank (state->game->record));
  if (state->modified)
    return !self->is_released || self->is_open || !rowan_kept_game_equals_its_file (state);

  self->is_file_lost = !rowan_kept_game_is_held (state->game->record, state->file, state->etag);
  state->modified = self->is_file_lost;
  return self->is_file_lost;
}

static void
update_note (RowanKeeping *self, gboolean is_in_library)
{
  RowanDocumentState *state = self->state;
  GFile *target = is_in_library ? state->kept : NULL;
  RowanNoteKind kind = is_in_library ? ROWAN_NOTE_POINTER : ROWAN_NOTE_WHOLE;

  if (!self->is_open && self->error == NULL)
    {
      g_unlink (state->note);
      return;
    }

  if (!self->is_open)
    kind = ROWAN_NOTE_CLOSED;
  else if (target == self->noted && (is_in_library || !self->is_note_stale))
    return;

  if (rowan_open_games_write (state, kind, &self->note_error))
    {
      g_set_object (&self->noted, target);
      self->is_note_stale = FALSE;
    }
}

void
rowan_keeping_run (RowanKeeping *self)
{
  RowanDocumentState *state = self->state;
  g_autofree char *id = rowan_open_games_dup_id (state->note);
  gboolean belongs;

  self->is_file_lost = FALSE;
  g_clear_error (&self->error);
  g_clear_error (&self->note_error);

  belongs = belongs_in_library (self);
  if (belongs && (state->is_ahead || state->kept == NULL ||
                  !rowan_kept_game_is_held (state->game->record, state->kept, state->kept_etag)))
    rowan_kept_game_write (state, id, &self->error);

  /* The note goes first, so that it never points to nothing. */
  update_note (self, belongs && self->error == NULL);
  if (!belongs)
    rowan_kept_game_drop (state);

  /* A game is not held twice for longer than it takes to write it. */
  if (self->error == NULL)
    g_clear_pointer (&state->game, rowan_saved_game_free);
}

gboolean
rowan_keeping_is_unwritten (const RowanKeeping *self)
{
  return self->error != NULL && self->note_error != NULL;
}
