/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-match.h"
#include "model/storage/rowan-document-state.h"

/* Ties a match to its file, and knows whether anything is unsaved.
 *
 * Read-only properties: file and modified. Grades are saved with a game, but do not modify it.
 *
 * Signal "saved": a file has been written. */
#define ROWAN_TYPE_DOCUMENT (rowan_document_get_type ())
G_DECLARE_FINAL_TYPE (RowanDocument, rowan_document, ROWAN, DOCUMENT, GObject)

RowanDocument *rowan_document_new (RowanMatch *match);

RowanMatch *rowan_document_get_match (RowanDocument *self);

/* NULL for a game that has never been saved. */
GFile *rowan_document_get_file (RowanDocument *self);

/* The file's name, or else the game's. */
char *rowan_document_dup_title (RowanDocument *self);

/* A name to offer in a file chooser, ending in @extension with its dot. It is never that of an
 * imported original. */
char *rowan_document_suggest_name (RowanDocument *self, const char *extension);

/* Whether its file is in another format, so that it can be saved only under a new name. */
gboolean rowan_document_is_imported (RowanDocument *self);

gboolean rowan_document_holds_file (RowanDocument *self, GFile *file);

/* Whether @state, read from the same file, is newer and can replace the game without loss. */
gboolean rowan_document_is_outdated_by (RowanDocument *self, const RowanDocumentState *state);

gboolean rowan_document_is_modified (RowanDocument *self);

/* Whether it has no file, and nothing on the board or in a comment. */
gboolean rowan_document_is_untouched (RowanDocument *self);

/* Whether it is modified by more than the computer's reply to a game that was merely opened. */
gboolean rowan_document_needs_keeping (RowanDocument *self);

/* Its file has turned out not to hold the game any more. */
void rowan_document_mark_modified (RowanDocument *self);

/* Replaces the game with the one that it takes out of @state. */
void rowan_document_load (RowanDocument *self, RowanDocumentState *state);

RowanDocumentState *rowan_document_snapshot (RowanDocument *self);

/* Saves the game as it is now. A @file is overwritten whatever it holds, and becomes the
 * document's. Without one the document's own is written, unless another program has changed it:
 * that fails with G_IO_ERROR_WRONG_ETAG. Saves run one at a time, in order. */
void rowan_document_save_async (RowanDocument *self,
                                GFile *file,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean rowan_document_save_finish (RowanDocument *self, GAsyncResult *result, GError **error);
