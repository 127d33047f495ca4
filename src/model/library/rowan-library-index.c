/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/library/rowan-library-index.h"

#include "formats/native/rowan-keyfile.h"
#include "model/library/rowan-library-search.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

/* Raise it when a column, or what is read into one, changes. */
#define SCHEMA_VERSION "1"

#define BUSY_TIMEOUT_MS 3000
#define PRIVATE_FOLDER_MODE 0700
#define SEARCH_POINTER "RowanLibrarySearch"

#define FNV_OFFSET G_GUINT64_CONSTANT (0xcbf29ce484222325)
#define FNV_PRIME G_GUINT64_CONSTANT (0x100000001b3)

/* `game` is the summary's record as a saved game. `seal` is the file's stamp, mixed with a hash of
 * the other columns, because SQLite notices damage only to its own structures. A search reads
 * nothing but `by_time`. */
static const char schema[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = FAST;"
    "PRAGMA temp_store = MEMORY;"
    "CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, place INTEGER NOT NULL,"
    "  key TEXT NOT NULL, seal INTEGER NOT NULL, played INTEGER NOT NULL,"
    "  unfinished INTEGER NOT NULL, tags INTEGER NOT NULL, words TEXT NOT NULL,"
    "  problem TEXT NOT NULL, game TEXT NOT NULL, UNIQUE (place, key));"
    "CREATE INDEX IF NOT EXISTS by_time ON games (unfinished, played, key, place, tags, words);";

#define COLUMNS "place, key, seal, played, unfinished, tags, words, problem, game"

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

struct _RowanIndexRow
{
  RowanPlace place;
  char *key;
  guint64 seal;
  gint64 played_us;
  gboolean is_unfinished;
  guint64 tags;
  char *words;
  char *problem; /* empty for none, like the game */
  char *game;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

static guint64
hash_row (const RowanIndexRow *row)
{
  /* A problem is translated, so in another language its file has to be read again. */
  const char *texts[] = { row->key, row->words, row->problem, row->game,
                          *row->problem != '\0' ? g_get_language_names ()[0] : "" };
  guint64 hash = (FNV_OFFSET ^ (guint64) row->played_us) * FNV_PRIME;

  hash = (hash ^ row->tags) * FNV_PRIME;
  hash = (hash ^ (guint64) row->is_unfinished) * FNV_PRIME;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    for (const char *next = texts[i]; *next != '\0'; next++)
      hash = (hash ^ (guchar) *next) * FNV_PRIME;

  return hash;
}

static char *
dup_game_text (RowanRecord *record)
{
  RowanSavedGame game = { .record = record, .cursor = rowan_record_find_end (record, ROWAN_ROOT) };
  g_autoptr (GBytes) bytes = rowan_keyfile_write (&game);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

RowanIndexRow *
rowan_index_row_new (const char *key, guint64 stamp, const RowanSummary *summary)
{
  RowanIndexRow *self = g_new0 (RowanIndexRow, 1);

  self->place = summary->place;
  self->key = g_strdup (key);
  self->played_us = summary->played_us;
  self->is_unfinished = summary->is_unfinished;
  self->tags = rowan_library_search_get_tags (summary);
  self->words = rowan_library_search_dup_words (summary);
  self->problem = g_strdup (summary->problem != NULL ? summary->problem : "");
  self->game = summary->record != NULL ? dup_game_text (summary->record) : g_strdup ("");
  self->seal = stamp ^ hash_row (self);
  return self;
}

void
rowan_index_row_free (RowanIndexRow *self)
{
  g_free (self->key);
  g_free (self->words);
  g_free (self->problem);
  g_free (self->game);
  g_free (self);
}

static char *
text_or_empty (const unsigned char *text)
{
  return (char *) (text != NULL ? (const char *) text : "");
}

/* Of a statement that selects the COLUMNS. The texts last until its next step. */
static RowanIndexRow
peek_row (sqlite3_stmt *select)
{
  RowanIndexRow row;
  int column = 0;

  row.place = sqlite3_column_int (select, column++);
  row.key = text_or_empty (sqlite3_column_text (select, column++));
  row.seal = sqlite3_column_int64 (select, column++);
  row.played_us = sqlite3_column_int64 (select, column++);
  row.is_unfinished = sqlite3_column_int (select, column++);
  row.tags = sqlite3_column_int64 (select, column++);
  row.words = text_or_empty (sqlite3_column_text (select, column++));
  row.problem = text_or_empty (sqlite3_column_text (select, column++));
  row.game = text_or_empty (sqlite3_column_text (select, column));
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
  sqlite3_bind_int (insert, parameter++, row->is_unfinished);
  sqlite3_bind_int64 (insert, parameter++, (gint64) row->tags);
  sqlite3_bind_text (insert, parameter++, row->words, -1, SQLITE_STATIC);
  sqlite3_bind_text (insert, parameter++, row->problem, -1, SQLITE_STATIC);
  sqlite3_bind_text (insert, parameter, row->game, -1, SQLITE_STATIC);
}

RowanLibraryIndex *
rowan_library_index_new (void)
{
  RowanLibraryIndex *self = g_atomic_rc_box_new0 (RowanLibraryIndex);

  self->path =
      g_build_filename (g_get_user_cache_dir (), "rowan", "index-" SCHEMA_VERSION ".sqlite", NULL);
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

/* found (search, words, tags) */
static void
found_cb (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  const RowanLibrarySearch *search = sqlite3_value_pointer (values[0], SEARCH_POINTER);

  sqlite3_result_int (context,
                      search != NULL && rowan_library_search_matches (
                                            search, text_or_empty (sqlite3_value_text (values[1])),
                                            sqlite3_value_int64 (values[2])));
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
  int status;

  g_mkdir_with_parents (folder, PRIVATE_FOLDER_MODE);
  if (self->home == HOME_NEW_FILE)
    delete_files (self);

  status = sqlite3_open_v2 (self->home == HOME_MEMORY ? ":memory:" : self->path, &self->database,
                            SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
  if (status != SQLITE_OK)
    return status;

  sqlite3_busy_timeout (self->database, BUSY_TIMEOUT_MS);
  sqlite3_create_function (self->database, "found", 3, SQLITE_UTF8, NULL, found_cb, NULL, NULL);
  return sqlite3_exec (self->database, schema, NULL, NULL, NULL);
}

/* Returns SQLITE_OK, or what went wrong. */
typedef int (*Operation) (RowanLibraryIndex *self, gpointer data);

/* If @operation fails, the index moves on to its next home, where it is empty. */
static void
operate (RowanLibraryIndex *self, Operation operation, gpointer data)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  int status = self->database == NULL ? open_database (self) : SQLITE_OK;

  if (status == SQLITE_OK)
    status = operation (self, data);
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

static int
check_integrity (RowanLibraryIndex *self)
{
  g_autoptr (sqlite3_stmt) check = NULL;
  int status = sqlite3_prepare_v2 (self->database, "PRAGMA integrity_check (1)", -1, &check, NULL);

  if (status != SQLITE_OK || (status = sqlite3_step (check)) != SQLITE_ROW)
    return status;

  self->is_checked = TRUE;
  return g_str_equal (text_or_empty (sqlite3_column_text (check, 0)), "ok") ? SQLITE_OK
                                                                            : SQLITE_CORRUPT;
}

typedef struct
{
  RowanPlace place;
  GHashTable *stamps;
} StampsRequest;

static int
select_stamps (RowanLibraryIndex *self, gpointer data)
{
  StampsRequest *request = data;
  g_autoptr (sqlite3_stmt) select = NULL;
  int status = self->is_checked ? SQLITE_OK : check_integrity (self);

  if (status == SQLITE_OK)
    status = sqlite3_prepare_v2 (self->database, "SELECT " COLUMNS " FROM games WHERE place = ?",
                                 -1, &select, NULL);
  if (status != SQLITE_OK)
    return status;

  sqlite3_bind_int (select, 1, (int) request->place);
  while ((status = sqlite3_step (select)) == SQLITE_ROW)
    {
      RowanIndexRow row = peek_row (select);
      guint64 stamp = row.seal ^ hash_row (&row);

      g_hash_table_insert (request->stamps, g_strdup (row.key), g_memdup2 (&stamp, sizeof stamp));
    }

  return status == SQLITE_DONE ? SQLITE_OK : status;
}

GHashTable *
rowan_library_index_get_stamps (RowanLibraryIndex *self, RowanPlace place)
{
  StampsRequest request = { place,
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };

  operate (self, select_stamps, &request);
  return request.stamps;
}

typedef struct
{
  RowanPlace place;
  GPtrArray *rows;
  GPtrArray *gone;
} Change;

static int
run_once (sqlite3_stmt *statement)
{
  sqlite3_step (statement);
  return sqlite3_reset (statement);
}

static int
apply_change (RowanLibraryIndex *self, gpointer data)
{
  const Change *change = data;
  g_autoptr (sqlite3_stmt) insert = NULL;
  g_autoptr (sqlite3_stmt) forget = NULL;
  int status = sqlite3_exec (self->database, "BEGIN IMMEDIATE", NULL, NULL, NULL);

  if (status == SQLITE_OK)
    status = sqlite3_prepare_v2 (self->database,
                                 "REPLACE INTO games (" COLUMNS ") VALUES (?,?,?,?,?,?,?,?,?)", -1,
                                 &insert, NULL);
  if (status == SQLITE_OK)
    status = sqlite3_prepare_v2 (self->database, "DELETE FROM games WHERE place = ? AND key = ?",
                                 -1, &forget, NULL);

  for (guint i = 0; status == SQLITE_OK && i < change->rows->len; i++)
    {
      bind_row (insert, change->rows->pdata[i]);
      status = run_once (insert);
    }

  for (guint i = 0; status == SQLITE_OK && i < change->gone->len; i++)
    {
      sqlite3_bind_int (forget, 1, (int) change->place);
      sqlite3_bind_text (forget, 2, change->gone->pdata[i], -1, SQLITE_STATIC);
      status = run_once (forget);
    }

  return status == SQLITE_OK ? sqlite3_exec (self->database, "COMMIT", NULL, NULL, NULL) : status;
}

void
rowan_library_index_change (RowanLibraryIndex *self,
                            RowanPlace place,
                            GPtrArray *rows,
                            GPtrArray *gone)
{
  operate (self, apply_change, &(Change){ place, rows, gone });
}

static RowanSummary *
restore_summary (const RowanIndexRow *row)
{
  RowanSummary *summary = g_new0 (RowanSummary, 1);
  g_autoptr (GFile) folder = rowan_place_get_folder (row->place);
  g_autoptr (GBytes) bytes = g_bytes_new_static (row->game, strlen (row->game));
  g_autoptr (GError) error = NULL;
  g_autoptr (RowanSavedGame) game =
      *row->problem == '\0' || *row->game != '\0' ? rowan_keyfile_parse (bytes, &error) : NULL;
  const char *problem = error != NULL ? error->message : row->problem;

  summary->place = row->place;
  summary->file = row->place == ROWAN_PLACE_RECENT ? g_file_new_for_uri (row->key)
                                                   : g_file_get_child (folder, row->key);
  summary->played_us = row->played_us;
  summary->record = game != NULL ? rowan_record_copy (game->record) : NULL;
  summary->problem = *problem != '\0' ? g_utf8_make_valid (problem, -1) : NULL;
  summary->is_unfinished = row->is_unfinished;
  summary->seal = row->seal ^ (hash_row (row) << 1);
  return summary;
}

typedef struct
{
  RowanListing listing;
  RowanLibrarySearch *search;
  guint limit;
  GPtrArray *summaries;
} ListRequest;

#define LISTING(places, order)                                                                     \
  "SELECT " COLUMNS " FROM games INDEXED BY by_time WHERE " places " AND found (?, words, tags)"   \
  " ORDER BY " order "played DESC, key DESC LIMIT ?"

G_STATIC_ASSERT (ROWAN_PLACE_LIBRARY == 0 && ROWAN_PLACE_REMOVED == 1);

static int
select_games (RowanLibraryIndex *self, gpointer data)
{
  static const char *const queries[] = {
    [ROWAN_LISTING_PAGE] = LISTING ("place <> 1", "unfinished DESC, "),
    [ROWAN_LISTING_LIBRARY] = LISTING ("place = 0", ""),
    [ROWAN_LISTING_REMOVED] = LISTING ("place = 1", ""),
  };
  const ListRequest *request = data;
  g_autoptr (sqlite3_stmt) select = NULL;
  int status = sqlite3_prepare_v2 (self->database, queries[request->listing], -1, &select, NULL);

  if (status != SQLITE_OK)
    return status;

  sqlite3_bind_pointer (select, 1, request->search, SEARCH_POINTER, NULL);
  sqlite3_bind_int64 (select, 2, request->limit);
  while ((status = sqlite3_step (select)) == SQLITE_ROW)
    {
      RowanIndexRow row = peek_row (select);

      /* Whatever a damaged key says, it must not lead out of its folder. */
      if (row.place != ROWAN_PLACE_RECENT && strchr (row.key, '/') != NULL)
        return SQLITE_CORRUPT;
      g_ptr_array_add (request->summaries, restore_summary (&row));
    }

  return status == SQLITE_DONE ? SQLITE_OK : status;
}

GPtrArray *
rowan_library_index_list (RowanLibraryIndex *self,
                          RowanListing listing,
                          const char *search,
                          guint limit)
{
  g_autoptr (RowanLibrarySearch) terms = rowan_library_search_new (search);
  ListRequest request = { listing, terms, limit,
                          g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_summary_free) };

  operate (self, select_games, &request);
  return request.summaries;
}
