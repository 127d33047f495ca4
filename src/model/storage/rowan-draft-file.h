/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/rowan-document-state.h"

/* A draft is a saved game with one more group, which holds its tie to the player's own file. These
 * functions block. */

/* It adds that group to @stored. */
gboolean rowan_draft_file_write (const char *path, RowanDocumentState *stored, GError **error);

/* If the draft has nothing unsaved and its file has changed since, this gives the file's game. */
RowanDocumentState *rowan_draft_file_read (const char *path, GError **error);
