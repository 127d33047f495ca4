/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rowan-stored-game.h"

#include "formats/rowan-formats.h"
#include "formats/rowan-keyfile.h"
#include "model/rowan-file.h"

RowanStoredGame *
rowan_stored_game_new (RowanSavedGame *game)
{
  RowanStoredGame *self = g_new0 (RowanStoredGame, 1);

  self->game = game;
  return self;
}

void
rowan_stored_game_free (RowanStoredGame *self)
{
  rowan_saved_game_free (self->game);
  g_clear_object (&self->file);
  g_free (self->etag);
  g_free (self);
}

RowanStoredGame *
rowan_stored_game_read (GFile *file, GError **error)
{
  g_autofree char *etag = NULL;
  g_autoptr (GBytes) bytes = rowan_file_read (file, ROWAN_MAX_FILE_BYTES, &etag, NULL, error);
  RowanSavedGame *game = bytes != NULL ? rowan_keyfile_parse (bytes, error) : NULL;
  RowanStoredGame *self;

  if (game == NULL)
    return NULL;

  self = rowan_stored_game_new (game);
  self->file = g_object_ref (file);
  self->etag = g_steal_pointer (&etag);
  return self;
}

gboolean
rowan_stored_game_write (RowanStoredGame *self, GError **error)
{
  g_autofree char *left_out = NULL;
  g_autoptr (GBytes) bytes =
      rowan_formats_write (self->game, ROWAN_FORMAT_KEYFILE, &left_out, error);
  char *etag = NULL;

  if (bytes == NULL || !rowan_file_write (self->file, bytes, self->etag, &etag, error))
    return FALSE;

  g_free (self->etag);
  self->etag = etag;
  self->modified = FALSE;
  return TRUE;
}
