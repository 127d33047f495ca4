/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"

#include <gio/gio.h>

#define ROWAN_FILE_EXTENSION ".rowan"
#define ROWAN_MIME_TYPE "application/x-rowan-game"

/* A game, with its tie to a file. */
typedef struct
{
  RowanSavedGame *game;
  GFile *file;       /* or NULL */
  char *etag;        /* of the file when it was last read or written, or NULL */
  gboolean modified; /* the game holds something that the file does not */
  gboolean imported; /* the file is in another format, and must never be saved over */
} RowanDocumentState;

/* Takes @game, which has no file yet. */
RowanDocumentState *rowan_document_state_new (RowanSavedGame *game);
void rowan_document_state_free (RowanDocumentState *self);

/* These two block, and know only Rowan's own format. Writing fails with G_IO_ERROR_WRONG_ETAG if
 * the file has changed since its etag was taken, and renews the etag when it succeeds. */
RowanDocumentState *rowan_document_state_read (GFile *file, GError **error);
gboolean rowan_document_state_write (RowanDocumentState *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanDocumentState, rowan_document_state_free)
