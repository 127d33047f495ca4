/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/storage/rowan-draft-file.h"

#include "model/storage/rowan-file.h"

#define GROUP "Rowan Draft"
#define KEY_FILE "File"
#define KEY_ETAG "Etag"
#define KEY_IMPORTED "Imported"
#define KEY_MODIFIED "Modified"

gboolean
rowan_draft_file_write (const char *path, RowanDocumentState *stored, GError **error)
{
  RowanRecord *record = stored->game->record;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = stored->file != NULL ? g_file_get_uri (stored->file) : NULL;
  RowanDocumentState draft = { .game = stored->game, .file = file };
  gboolean written;

  rowan_record_remove_extras (record, GROUP);
  rowan_record_add_extra (record, GROUP, KEY_MODIFIED, stored->modified ? "true" : "false");
  if (stored->imported)
    rowan_record_add_extra (record, GROUP, KEY_IMPORTED, "true");
  if (uri != NULL)
    rowan_record_add_extra (record, GROUP, KEY_FILE, uri);
  if (stored->etag != NULL)
    rowan_record_add_extra (record, GROUP, KEY_ETAG, stored->etag);

  written = rowan_document_state_write (&draft, error);
  g_free (draft.etag);
  return written;
}

static void
restore_tie (RowanDocumentState *stored)
{
  RowanRecord *record = stored->game->record;
  const char *uri = rowan_record_find_extra (record, GROUP, KEY_FILE);

  g_clear_object (&stored->file);
  g_free (stored->etag);
  stored->file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  stored->etag = g_strdup (rowan_record_find_extra (record, GROUP, KEY_ETAG));
  stored->imported = rowan_record_find_extra (record, GROUP, KEY_IMPORTED) != NULL;
  stored->modified =
      g_strcmp0 (rowan_record_find_extra (record, GROUP, KEY_MODIFIED), "false") != 0;
  rowan_record_remove_extras (record, GROUP);
}

RowanDocumentState *
rowan_draft_file_read (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (RowanDocumentState) stored = rowan_document_state_read (file, error);
  g_autofree char *etag = NULL;
  RowanDocumentState *newer;

  if (stored == NULL)
    return NULL;

  restore_tie (stored);
  if (stored->file == NULL || stored->modified)
    return g_steal_pointer (&stored);

  etag = rowan_file_query_etag (stored->file);
  if (g_strcmp0 (etag, stored->etag) == 0)
    return g_steal_pointer (&stored);

  newer = stored->imported ? NULL : rowan_document_state_read (stored->file, NULL);
  if (newer != NULL)
    return newer;

  /* The file no longer gives this game, so this is the only copy. */
  stored->modified = TRUE;
  return g_steal_pointer (&stored);
}
