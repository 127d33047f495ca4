/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-progress.h"

#include "model/rowan-flags.h"
#include "model/rowan-signal.h"
#include "model/storage/rowan-folders.h"
#include "model/training/rowan-progress-file.h"

#define WINS_TO_MOVE_UP 3

/* Every save reads the file afresh and enters the new events in it. So nothing is written over a
 * file that could not be read, and a second Rowan's results are kept. */
struct _RowanProgress
{
  GObject parent_instance;

  GFile *file;
  GKeyFile *table; /* as last read, with the unsaved events entered */
  GArray *unsaved; /* of RowanProgressEvent */
  guint revision;
  gboolean is_busy;
  gboolean has_complained; /* that the file cannot be kept */
};

G_DEFINE_FINAL_TYPE (RowanProgress, rowan_progress, G_TYPE_OBJECT)

enum
{
  PROP_BUSY = 1,
  PROP_REVISION,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static guint failed_signal;

typedef struct
{
  GFile *file;
  GArray *events;
  GKeyFile *table;
  GError *error;
} Update;

static void start_update (RowanProgress *self);

static void
set_busy (RowanProgress *self, gboolean is_busy)
{
  if (self->is_busy == is_busy)
    return;

  self->is_busy = is_busy;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);
}

static void
revise (RowanProgress *self)
{
  self->revision++;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_REVISION]);
}

static void
free_update (gpointer data)
{
  Update *update = data;

  g_object_unref (update->file);
  g_array_unref (update->events);
  g_clear_pointer (&update->table, g_key_file_unref);
  g_clear_error (&update->error);
  g_free (update);
}

static void
update_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Update *update = data;

  update->table = rowan_progress_file_update (update->file, update->events, &update->error);
  g_task_return_boolean (task, TRUE);
}

static void
adopt (RowanProgress *self, Update *update)
{
  g_key_file_unref (self->table);
  self->table = g_steal_pointer (&update->table);

  g_array_remove_range (self->unsaved, 0, update->events->len);
  for (guint i = 0; i < self->unsaved->len; i++)
    rowan_progress_table_enter (self->table, &g_array_index (self->unsaved, RowanProgressEvent, i));
}

static void
updated_cb (GObject *source, GAsyncResult *result, gpointer unused)
{
  RowanProgress *self = ROWAN_PROGRESS (source);
  Update *update = g_task_get_task_data (G_TASK (result));
  gboolean has_more = self->unsaved->len > update->events->len;
  gboolean has_failed = update->table == NULL;
  gboolean is_news = update->error != NULL && !(has_failed && self->has_complained);

  self->has_complained = has_failed;
  if (!has_failed)
    adopt (self, update);
  if (has_more)
    start_update (self);

  set_busy (self, has_more);
  revise (self);
  if (is_news)
    g_signal_emit (self, failed_signal, 0, update->error);
}

static void
start_update (RowanProgress *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, updated_cb, NULL);
  Update update = { g_object_ref (self->file), g_array_copy (self->unsaved) };

  set_busy (self, TRUE);
  g_task_set_task_data (task, g_memdup2 (&update, sizeof update), free_update);
  g_task_run_in_thread (task, update_in_thread);
}

/* A game's id comes from its file, and so may be any text. */
static RowanProgressEvent
make_event (RowanProgressEventKind kind, const char *id, RowanGame game)
{
  RowanProgressEvent event = { .kind = kind, .game = game };

  g_strlcpy (event.id, id, sizeof event.id);
  g_strcanon (event.id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '0');
  return event;
}

static void
add_event (RowanProgress *self, const RowanProgressEvent *event)
{
  if (rowan_progress_table_has (self->table, event))
    return;

  rowan_progress_table_enter (self->table, event);
  g_array_append_vals (self->unsaved, event, 1);
  if (!self->is_busy)
    start_update (self);
  revise (self);
}

static void
rowan_progress_finalize (GObject *object)
{
  RowanProgress *self = ROWAN_PROGRESS (object);

  g_clear_object (&self->file);
  g_key_file_unref (self->table);
  g_array_unref (self->unsaved);

  G_OBJECT_CLASS (rowan_progress_parent_class)->finalize (object);
}

static void
rowan_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BUSY)
    g_value_set_boolean (value, ROWAN_PROGRESS (object)->is_busy);
  else
    g_value_set_uint (value, ROWAN_PROGRESS (object)->revision);
}

static void
rowan_progress_class_init (RowanProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rowan_progress_get_property;
  G_OBJECT_CLASS (klass)->finalize = rowan_progress_finalize;

  props[PROP_BUSY] = rowan_flag_new ("busy");
  props[PROP_REVISION] = g_param_spec_uint ("revision", NULL, NULL, 0, G_MAXUINT, 0,
                                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  failed_signal = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
}

static void
rowan_progress_init (RowanProgress *self)
{
  self->table = rowan_progress_table_new ();
  self->unsaved = g_array_new (FALSE, FALSE, sizeof (RowanProgressEvent));
}

RowanProgress *
rowan_progress_new (GFile *file)
{
  RowanProgress *self = g_object_new (ROWAN_TYPE_PROGRESS, NULL);

  self->file = file != NULL ? g_object_ref (file)
                            : g_file_new_build_filename (g_get_user_data_dir (), ROWAN_FOLDER_NAME,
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
  RowanProgressEvent event = make_event (ROWAN_PROGRESS_EVENT_SOLVED, puzzle->id, puzzle->game);

  return rowan_progress_table_has (self->table, &event);
}

void
rowan_progress_mark_solved (RowanProgress *self, const RowanPuzzle *puzzle)
{
  RowanProgressEvent event = make_event (ROWAN_PROGRESS_EVENT_SOLVED, puzzle->id, puzzle->game);

  add_event (self, &event);
}

guint
rowan_progress_count_solved (RowanProgress *self, const GPtrArray *puzzles)
{
  guint count = 0;

  for (guint i = 0; i < puzzles->len; i++)
    count += rowan_progress_is_solved (self, puzzles->pdata[i]);
  return count;
}

guint
rowan_progress_find_unsolved (RowanProgress *self, const GPtrArray *puzzles)
{
  for (guint i = 0; i < puzzles->len; i++)
    if (!rowan_progress_is_solved (self, puzzles->pdata[i]))
      return i;

  return 0;
}

gboolean
rowan_progress_is_learnt (RowanProgress *self, const RowanLesson *lesson)
{
  RowanProgressEvent event =
      make_event (ROWAN_PROGRESS_EVENT_LEARNT, lesson->id, rowan_lesson_get_game (lesson));

  return rowan_progress_table_has (self->table, &event);
}

void
rowan_progress_mark_learnt (RowanProgress *self, const RowanLesson *lesson)
{
  RowanProgressEvent event =
      make_event (ROWAN_PROGRESS_EVENT_LEARNT, lesson->id, rowan_lesson_get_game (lesson));

  add_event (self, &event);
}

GArray *
rowan_progress_list_results (RowanProgress *self, RowanGame game)
{
  return rowan_progress_table_list_results (self->table, game);
}

RowanTally
rowan_progress_get_tally (RowanProgress *self, RowanGame game, int level, gboolean helped)
{
  return rowan_progress_table_get_tally (self->table, game, level, helped);
}

int
rowan_progress_suggest_level (RowanProgress *self, RowanGame game)
{
  int level = 0;
  int streak = rowan_progress_table_get_streak (self->table, game, &level);

  return streak >= WINS_TO_MOVE_UP && level < ROWAN_MAX_LEVEL ? level + 1 : 0;
}

void
rowan_progress_mark_helped (RowanProgress *self, const char *game_id)
{
  RowanProgressEvent event = make_event (ROWAN_PROGRESS_EVENT_HELPED, game_id, 0);

  add_event (self, &event);
}

void
rowan_progress_add_result (RowanProgress *self, const RowanResult *result)
{
  RowanProgressEvent event = make_event (ROWAN_PROGRESS_EVENT_FINISHED, result->id, result->game);

  g_date_set_time_t (&event.date, g_get_real_time () / G_USEC_PER_SEC);
  event.level = result->level;
  event.player = result->player;
  event.outcome = result->outcome;
  add_event (self, &event);
}
