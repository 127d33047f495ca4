/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/library/rowan-library-index.h"

#include "model/library/rowan-digest.h"
#include "model/library/rowan-index-private.h"
#include "model/storage/rowan-folders.h"

#include <glib/gstdio.h>

/* Raise it when a column, or what is read into one, changes. */
#define SCHEMA_VERSION "2"

#define BUSY_TIMEOUT_MS 3000

/* `games` has a RowanIndexRow for each file. SQLite notices damage only to its own structures, so
 * every row has a seal. The other two tables hold the files' contents under ROWAN_INDEX_PART(): a
 * member by its number, and postings by their bucket, with the digests after the last. They can be
 * large, so they are checked only as they are read. */
static const char schema[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
    "PRAGMA journal_size_limit = 4000000; PRAGMA secure_delete = FAST; PRAGMA temp_store = MEMORY;"
    "CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, place INTEGER NOT NULL,"
    "  key TEXT NOT NULL, seal INTEGER NOT NULL, played INTEGER NOT NULL,"
    "  standing INTEGER NOT NULL, size INTEGER NOT NULL, mask INTEGER NOT NULL,"
    "  tags INTEGER NOT NULL, words TEXT NOT NULL, problem TEXT NOT NULL, game TEXT NOT NULL,"
    "  UNIQUE (place, key));"
    "CREATE INDEX IF NOT EXISTS by_time ON games (standing, played, key, place, size, tags, words);"
    "CREATE TABLE IF NOT EXISTS members (id INTEGER PRIMARY KEY, seal INTEGER NOT NULL,"
    "  tags INTEGER NOT NULL, words TEXT NOT NULL, game TEXT NOT NULL);"
    "CREATE TABLE IF NOT EXISTS buckets (id INTEGER PRIMARY KEY, seal INTEGER NOT NULL, data BLOB);"
    "CREATE TRIGGER IF NOT EXISTS forget AFTER DELETE ON games BEGIN"
    "  DELETE FROM members WHERE id >= old.id << 32 AND id < (old.id + 1) << 32;"
    "  DELETE FROM buckets WHERE id >= old.id << 32 AND id < (old.id + 1) << 32; END;";

/* Where the index is kept. Each is tried when the one before has failed. */
typedef enum
{
  HOME_FILE,
  HOME_NEW_FILE,
  HOME_MEMORY,
} Home;

struct _RowanLibraryIndex
{
  char *path;
  GMutex mutex;
  sqlite3 *database; /* or NULL until it is needed */
  Home home;
  gboolean is_checked;
  guint n_losses; /* atomic */
};

RowanLibraryIndex *
rowan_library_index_new (void)
{
  RowanLibraryIndex *self = g_atomic_rc_box_new0 (RowanLibraryIndex);

  self->path = g_build_filename (g_get_user_cache_dir (), ROWAN_FOLDER_NAME,
                                 "index-" SCHEMA_VERSION ".sqlite", NULL);
  g_mutex_init (&self->mutex);
  return self;
}

RowanLibraryIndex *
rowan_library_index_ref (RowanLibraryIndex *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_index (gpointer data)
{
  RowanLibraryIndex *self = data;

  sqlite3_close (self->database);
  g_mutex_clear (&self->mutex);
  g_free (self->path);
}

void
rowan_library_index_unref (RowanLibraryIndex *self)
{
  g_atomic_rc_box_release_full (self, clear_index);
}

guint
rowan_library_index_count_losses (RowanLibraryIndex *self)
{
  return g_atomic_int_get (&self->n_losses);
}

static void
delete_files (const RowanLibraryIndex *self)
{
  static const char *const suffixes[] = { "-wal", "-shm", "-journal", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *path = g_strconcat (self->path, suffixes[i], NULL);

      g_unlink (path);
    }
}

static int
open_database (RowanLibraryIndex *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  gboolean is_new = self->home != HOME_FILE || !g_file_test (self->path, G_FILE_TEST_EXISTS);
  int status;

  g_mkdir_with_parents (folder, ROWAN_FOLDER_MODE);
  if (self->home == HOME_NEW_FILE)
    delete_files (self);

  status = sqlite3_open_v2 (self->home == HOME_MEMORY ? ":memory:" : self->path, &self->database,
                            SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
  if (status != SQLITE_OK)
    return status;

  sqlite3_busy_timeout (self->database, BUSY_TIMEOUT_MS);

  /* So that the file shrinks when a collection goes. */
  if (is_new)
    sqlite3_exec (self->database, "PRAGMA auto_vacuum = FULL", NULL, NULL, NULL);
  return sqlite3_exec (self->database, schema, NULL, NULL, NULL);
}

static int
check_integrity (RowanLibraryIndex *self)
{
  g_autoptr (sqlite3_stmt) check = NULL;
  int status =
      sqlite3_prepare_v2 (self->database, "PRAGMA integrity_check (games)", -1, &check, NULL);

  if (status != SQLITE_OK || (status = sqlite3_step (check)) != SQLITE_ROW)
    return status;

  self->is_checked = TRUE;
  return g_str_equal (rowan_index_peek_text (check, 0), "ok") ? SQLITE_OK : SQLITE_CORRUPT;
}

void
rowan_library_index_operate (RowanLibraryIndex *self,
                             gboolean checks,
                             RowanIndexOperation operation,
                             gpointer data)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  int status = self->database == NULL ? open_database (self) : SQLITE_OK;

  if (status == SQLITE_OK && checks && !self->is_checked)
    status = check_integrity (self);
  if (status == SQLITE_OK)
    status = operation (self->database, data);
  if (status == SQLITE_OK)
    return;

  if (self->home == HOME_MEMORY)
    g_error ("The index failed in memory: %s", sqlite3_errstr (status));

  g_debug ("Giving up the index: %s", sqlite3_errstr (status));
  g_clear_pointer (&self->database, sqlite3_close);
  /* A busy index is a sound one that another process holds. */
  self->home = status == SQLITE_BUSY ? HOME_MEMORY : self->home + 1;
  self->is_checked = FALSE;
  g_atomic_int_inc (&self->n_losses);
}

RowanIndexRow
rowan_index_peek_row (sqlite3_stmt *select)
{
  RowanIndexRow row = { 0 };
  int column = 0;

  row.place = sqlite3_column_int (select, column++);
  row.key = rowan_index_peek_text (select, column++);
  row.seal = sqlite3_column_int64 (select, column++);
  row.played_us = sqlite3_column_int64 (select, column++);
  row.standing = sqlite3_column_int (select, column++);
  row.n_games = sqlite3_column_int (select, column++);
  row.mask = sqlite3_column_int (select, column++);
  row.tags = sqlite3_column_int64 (select, column++);
  row.words = rowan_index_peek_text (select, column++);
  row.problem = rowan_index_peek_text (select, column++);
  row.game = rowan_index_peek_text (select, column);
  return row;
}

static void
bind_row (sqlite3_stmt *insert, const RowanIndexRow *row)
{
  int parameter = 1;

  sqlite3_bind_int (insert, parameter++, (int) row->place);
  sqlite3_bind_text (insert, parameter++, row->key, -1, SQLITE_STATIC);
  sqlite3_bind_int64 (insert, parameter++, (gint64) row->seal);
  sqlite3_bind_int64 (insert, parameter++, row->played_us);
  sqlite3_bind_int (insert, parameter++, (int) row->standing);
  sqlite3_bind_int64 (insert, parameter++, row->n_games);
  sqlite3_bind_int64 (insert, parameter++, row->mask);
  sqlite3_bind_int64 (insert, parameter++, (gint64) row->tags);
  sqlite3_bind_text (insert, parameter++, row->words, -1, SQLITE_STATIC);
  sqlite3_bind_text (insert, parameter++, row->problem, -1, SQLITE_STATIC);
  sqlite3_bind_text (insert, parameter, row->game, -1, SQLITE_STATIC);
}

typedef struct
{
  RowanPlace place;
  GHashTable *stamps;
} StampsRequest;

static int
select_stamps (sqlite3 *database, gpointer data)
{
  StampsRequest *request = data;
  g_autoptr (sqlite3_stmt) select = NULL;
  int status = sqlite3_prepare_v2 (
      database, "SELECT " ROWAN_INDEX_COLUMNS " FROM games WHERE place = ?", -1, &select, NULL);

  if (status != SQLITE_OK)
    return status;

  sqlite3_bind_int (select, 1, (int) request->place);
  while ((status = sqlite3_step (select)) == SQLITE_ROW)
    {
      RowanIndexRow row = rowan_index_peek_row (select);
      guint64 stamp = row.seal ^ rowan_index_row_hash (&row);

      g_hash_table_insert (request->stamps, g_strdup (row.key), g_memdup2 (&stamp, sizeof stamp));
    }

  return status == SQLITE_DONE ? SQLITE_OK : status;
}

GHashTable *
rowan_library_index_get_stamps (RowanLibraryIndex *self, RowanPlace place)
{
  StampsRequest request = { place,
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };

  rowan_library_index_operate (self, TRUE, select_stamps, &request);
  return request.stamps;
}

enum
{
  FORGET,
  INSERT_ROW,
  INSERT_MEMBER,
  INSERT_BUCKET,
  N_STATEMENTS,
};

typedef struct
{
  RowanPlace place;
  GPtrArray *rows;
  GPtrArray *gone;
  sqlite3_stmt *statements[N_STATEMENTS];
} Change;

static int
run_once (sqlite3_stmt *statement)
{
  sqlite3_step (statement);
  return sqlite3_reset (statement);
}

static int
forget (Change *change, const char *key)
{
  sqlite3_bind_int (change->statements[FORGET], 1, (int) change->place);
  sqlite3_bind_text (change->statements[FORGET], 2, key, -1, SQLITE_STATIC);
  return run_once (change->statements[FORGET]);
}

static int
insert_member (sqlite3_stmt *insert, gint64 file, const RowanIndexRow *member)
{
  int parameter = 1;

  sqlite3_bind_int64 (insert, parameter++, ROWAN_INDEX_PART (file, member->number));
  sqlite3_bind_int64 (insert, parameter++, (gint64) rowan_index_row_hash (member));
  sqlite3_bind_int64 (insert, parameter++, (gint64) member->tags);
  sqlite3_bind_text (insert, parameter++, member->words, -1, SQLITE_STATIC);
  sqlite3_bind_text (insert, parameter, member->game, -1, SQLITE_STATIC);
  return run_once (insert);
}

static int
insert_bucket (sqlite3_stmt *insert, gint64 id, GArray *items)
{
  gsize size = (gsize) items->len * g_array_get_element_size (items);

  sqlite3_bind_int64 (insert, 1, id);
  sqlite3_bind_int64 (insert, 2, (gint64) rowan_digest_bytes (id, items->data, size));
  sqlite3_bind_blob64 (insert, 3, items->data, size, SQLITE_STATIC);
  return run_once (insert);
}

static int
insert_row (sqlite3 *database, Change *change, const RowanIndexRow *row)
{
  const RowanIndexContents *contents = row->contents;
  int status = forget (change, row->key);
  gint64 file;

  bind_row (change->statements[INSERT_ROW], row);
  if (status == SQLITE_OK)
    status = run_once (change->statements[INSERT_ROW]);
  if (contents == NULL)
    return status;

  file = sqlite3_last_insert_rowid (database);
  for (guint i = 0; status == SQLITE_OK && i < contents->members->len; i++)
    status = insert_member (change->statements[INSERT_MEMBER], file, contents->members->pdata[i]);
  for (guint i = 0; status == SQLITE_OK && i <= row->mask + 1; i++)
    status = insert_bucket (change->statements[INSERT_BUCKET], ROWAN_INDEX_PART (file, i),
                            i <= row->mask ? contents->postings->buckets[i] : contents->digests);
  return status;
}

static int
apply_change (sqlite3 *database, gpointer data)
{
  static const char *const texts[N_STATEMENTS] = {
    [FORGET] = "DELETE FROM games WHERE place = ? AND key = ?",
    [INSERT_ROW] = ("INSERT INTO games (" ROWAN_INDEX_COLUMNS ") VALUES (?,?,?,?,?,?,?,?,?,?,?)"),
    [INSERT_MEMBER] = "INSERT INTO members VALUES (?,?,?,?,?)",
    [INSERT_BUCKET] = "INSERT INTO buckets VALUES (?,?,?)",
  };
  Change *change = data;
  int status = sqlite3_exec (database, "BEGIN IMMEDIATE", NULL, NULL, NULL);

  for (int i = 0; status == SQLITE_OK && i < N_STATEMENTS; i++)
    status = sqlite3_prepare_v2 (database, texts[i], -1, &change->statements[i], NULL);
  for (guint i = 0; status == SQLITE_OK && i < change->rows->len; i++)
    status = insert_row (database, change, change->rows->pdata[i]);
  for (guint i = 0; status == SQLITE_OK && change->gone != NULL && i < change->gone->len; i++)
    status = forget (change, change->gone->pdata[i]);
  for (int i = 0; i < N_STATEMENTS; i++)
    sqlite3_finalize (change->statements[i]);

  return status == SQLITE_OK ? sqlite3_exec (database, "COMMIT", NULL, NULL, NULL) : status;
}

void
rowan_library_index_change (RowanLibraryIndex *self,
                            RowanPlace place,
                            GPtrArray *rows,
                            GPtrArray *gone)
{
  rowan_library_index_operate (self, FALSE, apply_change, &(Change){ place, rows, gone });
}
