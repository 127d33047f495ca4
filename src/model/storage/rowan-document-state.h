/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"

#include <gio/gio.h>

#define ROWAN_MIME_TYPE "application/x-rowan-game"

/* A game, with its tie to the player's own file and its place in the library. */
typedef struct
{
  RowanSavedGame *game;
  GFile *file;       /* or NULL */
  char *etag;        /* of the file when it was last read or written, or NULL */
  gboolean modified; /* the game holds something that the file does not */
  gboolean imported; /* the file is in another format, and must never be saved over */
  guint number;      /* of the game in that file, from 1; 0 where it is not known */

  GFile *kept; /* its file in the library, or NULL */
  char *kept_etag;
  gboolean is_ahead; /* the game holds something that @kept does not */
  gint64 played_us;  /* when a person last played in it or changed it; 0 for never */
  char *note;        /* the path of the note that says it is open, or NULL */
} RowanDocumentState;

/* Takes @game, which has no file yet. */
RowanDocumentState *rowan_document_state_new (RowanSavedGame *game);
void rowan_document_state_free (RowanDocumentState *self);

/* These two block, and know only Rowan's own format. Writing fails with G_IO_ERROR_WRONG_ETAG if
 * the file has changed since its etag was taken, and renews the etag when it succeeds. */
RowanDocumentState *rowan_document_state_read (GFile *file, GError **error);
gboolean rowan_document_state_write (RowanDocumentState *self, GError **error);

/* Whether there is nothing on the board or in a comment. */
gboolean rowan_document_is_blank (const RowanRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanDocumentState, rowan_document_state_free)
