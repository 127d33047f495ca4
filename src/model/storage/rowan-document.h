/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-match.h"
#include "model/storage/rowan-document-state.h"

/* Ties a match to its file, and knows whether anything is unsaved.
 *
 * Signals:
 *   changed ()  the file, or whether the game is modified, may differ
 *   saved ()    a file has been written; it follows "changed" */
#define ROWAN_TYPE_DOCUMENT (rowan_document_get_type ())
G_DECLARE_FINAL_TYPE (RowanDocument, rowan_document, ROWAN, DOCUMENT, GObject)

RowanDocument *rowan_document_new (RowanMatch *match);

RowanMatch *rowan_document_get_match (RowanDocument *self);

/* NULL for a game that has never been saved. */
GFile *rowan_document_get_file (RowanDocument *self);

/* The file's name, or else the game's. */
char *rowan_document_dup_title (RowanDocument *self);

/* A name to offer in a file chooser, ending in @extension with its dot. */
char *rowan_document_suggest_name (RowanDocument *self, const char *extension);

/* Whether its file is in another format, so that it can be saved only under a new name. */
gboolean rowan_document_is_imported (RowanDocument *self);

gboolean rowan_document_holds_file (RowanDocument *self, GFile *file);

/* Whether @stored, read from the same file, is newer and can replace the game without loss. */
gboolean rowan_document_is_outdated_by (RowanDocument *self, const RowanDocumentState *stored);

gboolean rowan_document_is_modified (RowanDocument *self);

/* Whether it has no file, and nothing on the board or in a comment. */
gboolean rowan_document_is_untouched (RowanDocument *self);

/* Whether dropping the game would lose something. */
gboolean rowan_document_needs_saving (RowanDocument *self);

/* Replaces the game with the one that it takes out of @stored. */
void rowan_document_load (RowanDocument *self, RowanDocumentState *stored);

RowanDocumentState *rowan_document_snapshot (RowanDocument *self);

/* Saves the game as it is now. A @file is overwritten whatever it holds, and becomes the
 * document's. Without one the document's own is written, unless another program has changed it:
 * that fails with G_IO_ERROR_WRONG_ETAG. Saves run one at a time, in order. */
void rowan_document_save_async (RowanDocument *self,
                                GFile *file,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean rowan_document_save_finish (RowanDocument *self, GAsyncResult *result, GError **error);
