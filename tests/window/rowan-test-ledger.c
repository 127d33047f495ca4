/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "window/rowan-test-ledger.h"

#include "model/game/rowan-seats.h"
#include "model/storage/rowan-kept-game.h"

#define WATCH_KEY "rowan-test-watch"

struct _RowanTestLedger
{
  GHashTable *played; /* a set of the moves' names */
  GPtrArray *models;
};

typedef struct
{
  RowanTestLedger *ledger;
  RowanRecord *before;
  gboolean is_by_computer;
} Watch;

static GHashTable *
new_set (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static char *
name_move (const RowanRecord *record, RowanNodeId id)
{
  const RowanPosition *start = rowan_record_get_start (record);
  g_autofree char *stones = g_compute_checksum_for_data (
      G_CHECKSUM_MD5, (const guchar *) start->grid, sizeof start->grid);
  GString *name = g_string_new (NULL);

  g_string_printf (name, "%s %dx%d %.6s", rowan_game_get_id (start->rules.game),
                   start->rules.columns, start->rules.rows, stones);
  for (; id != ROWAN_ROOT; id = rowan_record_get_node (record, id)->parent)
    g_string_append_printf (name, " < %s",
                            rowan_move_name (rowan_record_get_node (record, id)->move).text);
  return g_string_free (name, FALSE);
}

static void
add_moves (GHashTable *set, const RowanRecord *record)
{
  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (record, id, ROWAN_ROOT))
    g_hash_table_add (set, name_move (record, id));
}

static void
add_files (GHashTable *set, GFile *file)
{
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (file), 0, NULL);
  g_autoptr (RowanDocumentState) state =
      g_str_has_suffix (g_file_peek_path (file), ROWAN_FILE_EXTENSION)
          ? rowan_document_state_read (file, NULL)
          : NULL;
  const char *name;

  if (state != NULL)
    add_moves (set, state->game->record);

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) child = g_file_get_child (file, name);

      if (*name != '.')
        add_files (set, child);
    }
}

static gboolean
is_in (gpointer name, gpointer value, gpointer set)
{
  return g_hash_table_contains (set, name);
}

static void
remember (Watch *watch, RowanGameModel *model)
{
  g_clear_pointer (&watch->before, rowan_record_free);
  watch->before = rowan_record_copy (rowan_game_model_get_record (model));
  watch->is_by_computer = FALSE;
}

static void
stone_played_cb (Watch *watch, RowanNodeId id, RowanGameModel *model)
{
  const RowanRecord *record = rowan_game_model_get_record (model);

  watch->is_by_computer = !rowan_seats_is_human (record, rowan_record_get_node (record, id)->seat);
}

static void
revised_cb (Watch *watch, GParamSpec *pspec, RowanGameModel *model)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  g_autoptr (GHashTable) deleted = new_set ();

  if (rowan_record_count_moves (record) > rowan_record_count_moves (watch->before) &&
      !watch->is_by_computer)
    g_hash_table_add (watch->ledger->played,
                      name_move (record, rowan_game_model_get_cursor (model)));

  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (watch->before, id, ROWAN_ROOT))
    if (!rowan_record_contains (record, id))
      g_hash_table_add (deleted, name_move (watch->before, id));
  if (g_hash_table_size (deleted) > 0)
    g_hash_table_foreach_remove (watch->ledger->played, is_in, deleted);
  remember (watch, model);
}

static void
free_watch (gpointer data)
{
  g_autofree Watch *watch = data;

  rowan_record_free (watch->before);
}

static void
stop_watching (gpointer model)
{
  g_signal_handlers_disconnect_by_data (model, g_object_get_data (model, WATCH_KEY));
  g_object_unref (model);
}

RowanTestLedger *
rowan_test_ledger_new (void)
{
  RowanTestLedger *self = g_new (RowanTestLedger, 1);

  *self = (RowanTestLedger){ new_set (), g_ptr_array_new_with_free_func (stop_watching) };
  return self;
}

void
rowan_test_ledger_free (RowanTestLedger *self)
{
  g_ptr_array_unref (self->models);
  g_hash_table_unref (self->played);
  g_free (self);
}

void
rowan_test_ledger_watch (RowanTestLedger *self, RowanSession *session)
{
  RowanGameModel *model = rowan_session_get_model (session);
  Watch *watch;

  if (g_object_get_data (G_OBJECT (model), WATCH_KEY) != NULL)
    return;

  watch = g_new0 (Watch, 1);
  watch->ledger = self;
  remember (watch, model);
  g_object_set_data_full (G_OBJECT (model), WATCH_KEY, watch, free_watch);
  g_ptr_array_add (self->models, g_object_ref (model));
  g_signal_connect_swapped (model, "record-replaced", G_CALLBACK (remember), watch);
  g_signal_connect_swapped (model, "stone-played", G_CALLBACK (stone_played_cb), watch);
  g_signal_connect_swapped (model, "notify::revision", G_CALLBACK (revised_cb), watch);
}

void
rowan_test_ledger_forgive (RowanTestLedger *self, GFile *file)
{
  g_autoptr (GHashTable) removed = new_set ();

  add_files (removed, file);
  if (g_hash_table_size (removed) > 0)
    g_hash_table_foreach_remove (self->played, is_in, removed);
}

guint
rowan_test_ledger_count (RowanTestLedger *self)
{
  return g_hash_table_size (self->played);
}

guint
rowan_test_ledger_count_lost (RowanTestLedger *self)
{
  g_autoptr (GFile) library = rowan_kept_game_get_folder ();
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GHashTable) found = new_set ();
  g_autoptr (GList) played = g_hash_table_get_keys (self->played);
  guint n_lost = 0;

  add_files (found, library);
  add_files (found, home);
  for (GList *link = played; link != NULL; link = link->next)
    if (!g_hash_table_contains (found, link->data) && n_lost++ == 0)
      g_test_message ("Not found: %s", (const char *) link->data);
  return n_lost;
}
