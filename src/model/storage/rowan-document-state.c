/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/storage/rowan-document-state.h"

#include "formats/native/rowan-keyfile.h"
#include "formats/rowan-formats.h"
#include "model/storage/rowan-file.h"

RowanDocumentState *
rowan_document_state_new (RowanSavedGame *game)
{
  RowanDocumentState *self = g_new0 (RowanDocumentState, 1);

  self->game = game;
  return self;
}

void
rowan_document_state_free (RowanDocumentState *self)
{
  g_clear_pointer (&self->game, rowan_saved_game_free);
  g_clear_object (&self->file);
  g_free (self->etag);
  g_clear_object (&self->kept);
  g_free (self->kept_etag);
  g_free (self->note);
  g_free (self);
}

RowanDocumentState *
rowan_document_state_read (GFile *file, GError **error)
{
  g_autofree char *etag = NULL;
  g_autoptr (GBytes) bytes = rowan_file_read (file, ROWAN_MAX_FILE_BYTES, &etag, NULL, error);
  RowanSavedGame *game = bytes != NULL ? rowan_keyfile_parse (bytes, error) : NULL;
  RowanDocumentState *self;

  if (game == NULL)
    return NULL;

  self = rowan_document_state_new (game);
  self->file = g_object_ref (file);
  self->etag = g_steal_pointer (&etag);
  self->imported = game->has_misfits;
  return self;
}

gboolean
rowan_document_state_write (RowanDocumentState *self, GError **error)
{
  g_autoptr (GBytes) bytes = rowan_formats_write (self->game, ROWAN_FORMAT_KEYFILE, NULL, error);
  char *etag = NULL;

  if (bytes == NULL || !rowan_file_write (self->file, bytes, self->etag, &etag, error))
    return FALSE;

  g_free (self->etag);
  self->etag = etag;
  self->modified = FALSE;
  return TRUE;
}

gboolean
rowan_document_is_blank (const RowanRecord *record)
{
  return rowan_record_count_moves (record) == 0 && rowan_record_get_start (record)->n_stones == 0 &&
         rowan_record_get_node (record, ROWAN_ROOT)->comment == NULL;
}
