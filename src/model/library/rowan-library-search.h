/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-summary.h"

/* A game is found by its words, which are its file's own, and by its tags, which stand for words
 * that are translated. So an index serves every language. */

char *rowan_library_search_dup_words (const RowanSummary *summary);
guint64 rowan_library_search_get_tags (const RowanSummary *summary);

/* What was typed. Every word of it must occur, whatever its case and accents. No character has a
 * special meaning. */
typedef struct _RowanLibrarySearch RowanLibrarySearch;

/* @text may be NULL, which finds everything. */
RowanLibrarySearch *rowan_library_search_new (const char *text);
void rowan_library_search_free (RowanLibrarySearch *self);

gboolean
rowan_library_search_matches (const RowanLibrarySearch *self, const char *words, guint64 tags);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanLibrarySearch, rowan_library_search_free)
