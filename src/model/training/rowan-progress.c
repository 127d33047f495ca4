/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-progress.h"

#include "model/rowan-signal.h"
#include "model/training/rowan-progress-file.h"

#define WINS_TO_MOVE_UP 3

/* Every save reads the file afresh and enters the new deeds in it. So nothing is written over a
 * file that could not be read, and a second Rowan's results are kept. */
struct _RowanProgress
{
  GObject parent_instance;

  GFile *file;
  GKeyFile *ledger; /* as last read, with the unsaved deeds entered */
  GArray *unsaved;  /* of RowanProgressEvent */
  gboolean is_busy;
  gboolean has_complained; /* that the file cannot be kept */
};

G_DEFINE_FINAL_TYPE (RowanProgress, rowan_progress, G_TYPE_OBJECT)

enum
{
  CHANGED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

typedef struct
{
  GFile *file;
  GArray *deeds;
  GKeyFile *ledger;
  GError *error;
} Update;

static void start_update (RowanProgress *self);

static void
free_update (gpointer data)
{
  Update *update = data;

  g_object_unref (update->file);
  g_array_unref (update->deeds);
  g_clear_pointer (&update->ledger, g_key_file_unref);
  g_clear_error (&update->error);
  g_free (update);
}

static void
update_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Update *update = data;

  update->ledger = rowan_progress_file_update (update->file, update->deeds, &update->error);
  g_task_return_boolean (task, TRUE);
}

static void
adopt (RowanProgress *self, Update *update)
{
  g_key_file_unref (self->ledger);
  self->ledger = g_steal_pointer (&update->ledger);

  g_array_remove_range (self->unsaved, 0, update->deeds->len);
  for (guint i = 0; i < self->unsaved->len; i++)
    rowan_progress_table_enter (self->ledger,
                                &g_array_index (self->unsaved, RowanProgressEvent, i));
}

static void
updated_cb (GObject *source, GAsyncResult *result, gpointer unused)
{
  RowanProgress *self = ROWAN_PROGRESS (source);
  Update *update = g_task_get_task_data (G_TASK (result));
  gboolean has_more = self->unsaved->len > update->deeds->len;
  gboolean has_failed = update->ledger == NULL;
  gboolean is_news = update->error != NULL && !(has_failed && self->has_complained);

  self->is_busy = FALSE;
  self->has_complained = has_failed;
  if (!has_failed)
    adopt (self, update);
  if (has_more)
    start_update (self);

  g_signal_emit (self, signals[CHANGED], 0);
  if (is_news)
    g_signal_emit (self, signals[FAILED], 0, update->error);
}

static void
start_update (RowanProgress *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, updated_cb, NULL);
  Update update = { g_object_ref (self->file), g_array_copy (self->unsaved) };

  self->is_busy = TRUE;
  g_task_set_task_data (task, g_memdup2 (&update, sizeof update), free_update);
  g_task_run_in_thread (task, update_in_thread);
}

/* A game's id comes from its file, and so may be any text. */
static RowanProgressEvent
make_deed (RowanProgressEventKind kind, const char *id, RowanGame game)
{
  RowanProgressEvent deed = { .kind = kind, .game = game };

  g_strlcpy (deed.id, id, sizeof deed.id);
  g_strcanon (deed.id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '0');
  return deed;
}

static void
add_deed (RowanProgress *self, const RowanProgressEvent *deed)
{
  if (rowan_progress_table_has (self->ledger, deed))
    return;

  rowan_progress_table_enter (self->ledger, deed);
  g_array_append_vals (self->unsaved, deed, 1);
  if (!self->is_busy)
    start_update (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
rowan_progress_finalize (GObject *object)
{
  RowanProgress *self = ROWAN_PROGRESS (object);

  g_clear_object (&self->file);
  g_key_file_unref (self->ledger);
  g_array_unref (self->unsaved);

  G_OBJECT_CLASS (rowan_progress_parent_class)->finalize (object);
}

static void
rowan_progress_class_init (RowanProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_progress_finalize;

  signals[CHANGED] = rowan_signal_new (klass, "changed", G_TYPE_NONE);
  signals[FAILED] = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
}

static void
rowan_progress_init (RowanProgress *self)
{
  self->ledger = rowan_progress_table_new ();
  self->unsaved = g_array_new (FALSE, FALSE, sizeof (RowanProgressEvent));
}

RowanProgress *
rowan_progress_new (GFile *file)
{
  RowanProgress *self = g_object_new (ROWAN_TYPE_PROGRESS, NULL);

  self->file = file != NULL ? g_object_ref (file)
                            : g_file_new_build_filename (g_get_user_data_dir (), "rowan",
                                                         "progress.ini", NULL);
  start_update (self);
  return self;
}

gboolean
rowan_progress_is_busy (RowanProgress *self)
{
  return self->is_busy;
}

gboolean
rowan_progress_is_solved (RowanProgress *self, const RowanPuzzle *puzzle)
{
  RowanProgressEvent deed = make_deed (ROWAN_PROGRESS_EVENT_SOLVED, puzzle->id, puzzle->game);

  return rowan_progress_table_has (self->ledger, &deed);
}

void
rowan_progress_mark_solved (RowanProgress *self, const RowanPuzzle *puzzle)
{
  RowanProgressEvent deed = make_deed (ROWAN_PROGRESS_EVENT_SOLVED, puzzle->id, puzzle->game);

  add_deed (self, &deed);
}

guint
rowan_progress_count_solved (RowanProgress *self, RowanGame game)
{
  g_auto (GStrv) solved = rowan_progress_table_list_solved (self->ledger, game);
  guint count = 0;

  for (guint i = 0; i < rowan_puzzles_count (game); i++)
    count += g_strv_contains ((const char *const *) solved, rowan_puzzles_get (game, i)->id);
  return count;
}

const RowanPuzzle *
rowan_progress_find_unsolved (RowanProgress *self, RowanGame game)
{
  for (guint i = 0; i < rowan_puzzles_count (game); i++)
    if (!rowan_progress_is_solved (self, rowan_puzzles_get (game, i)))
      return rowan_puzzles_get (game, i);

  return rowan_puzzles_count (game) > 0 ? rowan_puzzles_get (game, 0) : NULL;
}

RowanTally
rowan_progress_get_tally (RowanProgress *self, RowanGame game, int level, gboolean helped)
{
  return rowan_progress_table_get_tally (self->ledger, game, level, helped);
}

int
rowan_progress_suggest_level (RowanProgress *self, RowanGame game)
{
  int level = 0;
  int streak = rowan_progress_table_get_streak (self->ledger, game, &level);

  return streak >= WINS_TO_MOVE_UP && level < ROWAN_MAX_LEVEL ? level + 1 : 0;
}

void
rowan_progress_mark_helped (RowanProgress *self, const char *game_id)
{
  RowanProgressEvent deed = make_deed (ROWAN_PROGRESS_EVENT_HELPED, game_id, 0);

  add_deed (self, &deed);
}

void
rowan_progress_add_result (RowanProgress *self, const RowanResult *result)
{
  RowanProgressEvent deed = make_deed (ROWAN_PROGRESS_EVENT_FINISHED, result->id, result->game);

  deed.level = result->level;
  deed.player = result->player;
  deed.outcome = result->outcome;
  add_deed (self, &deed);
}
