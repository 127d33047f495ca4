/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-index-row.h"

#include <sqlite3.h>

typedef struct _RowanLibraryIndex RowanLibraryIndex;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

#define ROWAN_INDEX_COLUMNS                                                                        \
  "place, key, seal, played, standing, size, mask, tags, words, problem, game"
#define ROWAN_INDEX_N_COLUMNS 11

/* The id of a member or a bucket of the file with the id @file. */
#define ROWAN_INDEX_PART(file, part) ((gint64) ((guint64) (file) << 32 | (part)))

/* Returns SQLITE_OK, or what went wrong. */
typedef int (*RowanIndexOperation) (sqlite3 *database, gpointer data);

/* If @operation fails, the index moves on to its next home, where it is empty. With @checks, the
 * table of files is first checked for damage, unless that has been done. */
void rowan_library_index_operate (RowanLibraryIndex *self,
                                  gboolean checks,
                                  RowanIndexOperation operation,
                                  gpointer data);

/* Of a statement that begins with ROWAN_INDEX_COLUMNS. The texts last until its next step. */
RowanIndexRow rowan_index_peek_row (sqlite3_stmt *select);

static inline char *
rowan_index_peek_text (sqlite3_stmt *select, int column)
{
  const unsigned char *text = sqlite3_column_text (select, column);

  return (char *) (text != NULL ? (const char *) text : "");
}
