/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/rowan-index-queries.h"

#include "model/library/rowan-digest.h"
#include "model/library/rowan-index-private.h"
#include "model/library/rowan-library-search.h"

#include <string.h>

#define SEARCH_POINTER "RowanLibrarySearch"

G_STATIC_ASSERT (ROWAN_PLACE_LIBRARY == 0 && ROWAN_PLACE_REMOVED == 1 && ROWAN_STANDING_ADDED == 0);

/* Returns whether there is another row. It does nothing unless *@status is SQLITE_OK. */
static gboolean
step (sqlite3_stmt *select, int *status)
{
  int result = *status == SQLITE_OK ? sqlite3_step (select) : *status;

  *status = result == SQLITE_ROW || result == SQLITE_DONE ? SQLITE_OK : result;
  return result == SQLITE_ROW;
}

/* Whatever a damaged key says, it must not lead out of its folder. */
static int
add_row (GPtrArray *rows, const RowanIndexRow *row)
{
  if (row->place != ROWAN_PLACE_RECENT && strchr (row->key, '/') != NULL)
    return SQLITE_CORRUPT;

  g_ptr_array_add (rows, rowan_index_row_copy (row));
  return SQLITE_OK;
}

typedef struct
{
  RowanListing listing;
  RowanLibrarySearch *search; /* NULL for all */
  guint limit;
  GPtrArray *rows;
} Listing;

/* Adds the games of the collection that @files stands on: that of @number, or for 0 all. */
static int
list_members (Listing *self, sqlite3_stmt *files, guint number)
{
  RowanIndexRow row = rowan_index_peek_row (files);
  gint64 file = sqlite3_column_int64 (files, ROWAN_INDEX_N_COLUMNS);
  guint n_missing = number > 0 ? 1 : row.n_games;
  g_autoptr (sqlite3_stmt) select = NULL;
  int status =
      sqlite3_prepare_v2 (sqlite3_db_handle (files),
                          "SELECT * FROM members WHERE id BETWEEN ? AND ?", -1, &select, NULL);

  sqlite3_bind_int64 (select, 1, ROWAN_INDEX_PART (file, number));
  sqlite3_bind_int64 (select, 2, ROWAN_INDEX_PART (file, number > 0 ? number : G_MAXUINT32));
  row.n_games = 0;
  row.problem = (char *) "";
  for (; self->rows->len < self->limit && step (select, &status); n_missing--)
    {
      row.number = (guint32) sqlite3_column_int64 (select, 0);
      row.seal = sqlite3_column_int64 (select, 1);
      row.tags = sqlite3_column_int64 (select, 2);
      row.words = rowan_index_peek_text (select, 3);
      row.game = rowan_index_peek_text (select, 4);
      if (row.number == 0 || row.seal != rowan_index_row_hash (&row))
        return SQLITE_CORRUPT;
      if (self->search == NULL || rowan_library_search_matches (self->search, row.words, row.tags))
        status = add_row (self->rows, &row);
    }

  return n_missing != 0 && self->rows->len < self->limit && status == SQLITE_OK ? SQLITE_CORRUPT
                                                                                : status;
}

/* found (search, words, tags) */
static void
found_cb (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  const RowanLibrarySearch *search = sqlite3_value_pointer (values[0], SEARCH_POINTER);
  const char *words = (const char *) sqlite3_value_text (values[1]);

  sqlite3_result_int (
      context, search == NULL ||
                   (words != NULL &&
                    rowan_library_search_matches (search, words, sqlite3_value_int64 (values[2]))));
}

#define LISTING(places, order)                                                                     \
  "SELECT " ROWAN_INDEX_COLUMNS ", id FROM games INDEXED BY by_time WHERE " places                 \
  " AND (size > 0 OR found (?, words, tags)) ORDER BY " order "played DESC, key DESC"

static int
select_games (sqlite3 *database, gpointer data)
{
  static const char *const queries[] = {
    [ROWAN_LISTING_PAGE] = LISTING ("place <> 1", "standing DESC, "),
    [ROWAN_LISTING_LIBRARY] = LISTING ("place = 0", ""),
    [ROWAN_LISTING_REMOVED] = LISTING ("place = 1", ""),
  };
  Listing *self = data;
  gboolean opens_up = self->listing == ROWAN_LISTING_LIBRARY;
  g_autoptr (sqlite3_stmt) select = NULL;
  int status;

  sqlite3_create_function (database, "found", 3, SQLITE_UTF8, NULL, found_cb, NULL, NULL);
  status = sqlite3_prepare_v2 (database, queries[self->listing], -1, &select, NULL);
  sqlite3_bind_pointer (select, 1, self->search, SEARCH_POINTER, NULL);
  while (self->rows->len < self->limit && step (select, &status))
    {
      RowanIndexRow row = rowan_index_peek_row (select);

      if (row.n_games == 0 ||
          (!opens_up && (self->search == NULL ||
                         rowan_library_search_matches (self->search, row.words, row.tags))))
        status = add_row (self->rows, &row);
      if (status == SQLITE_OK && row.n_games > 0 && row.place == ROWAN_PLACE_LIBRARY &&
          (opens_up || self->search != NULL))
        status = list_members (self, select, 0);
    }

  return status;
}

static GPtrArray *
new_rows (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_index_row_free);
}

GPtrArray *
rowan_library_index_list (RowanLibraryIndex *self,
                          RowanListing listing,
                          const char *search,
                          guint limit)
{
  g_autoptr (RowanLibrarySearch) terms = search != NULL && search[strspn (search, " ")] != '\0'
                                             ? rowan_library_search_new (search)
                                             : NULL;
  Listing request = { listing, terms, limit, new_rows () };

  rowan_library_index_operate (self, FALSE, select_games, &request);
  return request.rows;
}

/* For each file of the library, the player's own first: its id and one of its buckets. */
#define BUCKETS(bucket, condition)                                                                 \
  "SELECT buckets.id, buckets.seal, data, games.id FROM games INDEXED BY by_time"                  \
  " LEFT JOIN buckets ON buckets.id = (games.id << 32) + (" bucket ") WHERE place = 0" condition   \
  " ORDER BY standing DESC, played DESC, key DESC"

/* The data need not be aligned. */
static int
peek_bucket (sqlite3_stmt *select, const guint8 **data, gsize *size)
{
  *data = sqlite3_column_blob (select, 2);
  *size = sqlite3_column_bytes (select, 2);
  if (rowan_digest_bytes (sqlite3_column_int64 (select, 0), *data, *size) ==
      (guint64) sqlite3_column_int64 (select, 1))
    return SQLITE_OK;

  *size = 0;
  return SQLITE_CORRUPT;
}

static int
select_digests (sqlite3 *database, gpointer digests)
{
  g_autoptr (sqlite3_stmt) select = NULL;
  int status = sqlite3_prepare_v2 (database, BUCKETS ("mask + 1", ""), -1, &select, NULL);
  const guint8 *data;
  gsize size;

  while (step (select, &status))
    for (status = peek_bucket (select, &data, &size); size >= sizeof (guint64);
         size -= sizeof (guint64), data += sizeof (guint64))
      g_hash_table_add (digests, g_memdup2 (data, sizeof (guint64)));

  return status;
}

GHashTable *
rowan_library_index_get_digests (RowanLibraryIndex *self)
{
  GHashTable *digests = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  rowan_library_index_operate (self, FALSE, select_digests, digests);
  return digests;
}

typedef struct
{
  const RowanExplorationQuery *query;
  RowanExploration *result;
  Listing games;
} Exploring;

static int
list_game (Listing *self, sqlite3 *database, gint64 file, guint number)
{
  g_autoptr (sqlite3_stmt) select = NULL;
  int status = sqlite3_prepare_v2 (
      database, "SELECT " ROWAN_INDEX_COLUMNS ", id FROM games WHERE id = ?", -1, &select, NULL);
  RowanIndexRow row;

  sqlite3_bind_int64 (select, 1, file);
  if (!step (select, &status))
    return status == SQLITE_OK ? SQLITE_CORRUPT : status;

  row = rowan_index_peek_row (select);
  return number > 0 ? list_members (self, select, number) : add_row (self->rows, &row);
}

static int
select_postings (sqlite3 *database, gpointer user_data)
{
  Exploring *self = user_data;
  guint64 hash = self->result->key.hash;
  g_autoptr (sqlite3_stmt) select = NULL;
  int status =
      sqlite3_prepare_v2 (database, BUCKETS ("mask & ?", " AND standing >= ?"), -1, &select, NULL);
  RowanPosting posting;
  const guint8 *data;
  gsize size;

  sqlite3_bind_int64 (select, 1, (guint32) hash);
  sqlite3_bind_int (select, 2, self->query->only_own ? ROWAN_STANDING_OWN : ROWAN_STANDING_ADDED);
  while (step (select, &status))
    {
      /* From the end, where a collection has its latest games. */
      for (status = peek_bucket (select, &data, &size);
           status == SQLITE_OK && size >= sizeof posting; size -= sizeof posting)
        {
          memcpy (&posting, data + size - sizeof posting, sizeof posting);
          if (posting.hash != hash)
            continue;

          rowan_exploration_count (self->result, &posting);
          if (self->games.rows->len < self->games.limit)
            status = list_game (&self->games, database, sqlite3_column_int64 (select, 3),
                                posting.number);
        }
    }

  return status;
}

RowanExploration *
rowan_library_index_explore (RowanLibraryIndex *self, const RowanExplorationQuery *query)
{
  g_autoptr (GPtrArray) rows = new_rows ();
  Exploring exploring = { query,
                          rowan_exploration_new (&query->position),
                          { .limit = query->max_games, .rows = rows } };

  rowan_library_index_operate (self, FALSE, select_postings, &exploring);
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add (exploring.result->games, rowan_index_row_restore (rows->pdata[i]));
  rowan_exploration_finish (exploring.result);
  return exploring.result;
}
