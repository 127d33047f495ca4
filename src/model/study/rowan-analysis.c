/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/study/rowan-analysis.h"

#include "model/players/rowan-computer.h"
#include "model/players/rowan-thread-searcher.h"
#include "model/rowan-flags.h"
#include "model/rowan-observe.h"
#include "model/rowan-signal.h"

#define MAX_KEPT_POSITIONS 1000
#define SEARCH_MS 15000

/* Another engine may tell nothing until it moves, and only a move shows how it names the cells. So
 * it is asked again and again, for longer each time. The protocols have no search without end. */
#define ENGINE_FIRST_MS 250
#define ENGINE_GROWTH 4
#define ENGINE_UNLIMITED_MS (G_TIME_SPAN_DAY / G_TIME_SPAN_MILLISECOND)

typedef struct
{
  RowanSearchResult result;
  gboolean is_final;
} Finding;

struct _RowanAnalysis
{
  GObject parent_instance;

  RowanGameModel *model;
  RowanComputer *computer;
  RowanSearcher *own_searcher;
  RowanAnalysisOptions options;
  gboolean unlimited;
  gint64 turn_ms; /* of the last search */
  gboolean active;
  gboolean busy;
  GHashTable *findings; /* by position */
  GQueue positions;     /* its keys, the oldest first */
};

G_DEFINE_FINAL_TYPE (RowanAnalysis, rowan_analysis, G_TYPE_OBJECT)

enum
{
  PROP_UNLIMITED = 1,
  PROP_BUSY,
  PROP_RESULT,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static guint failed_signal;

static GBytes *
identify_position (RowanAnalysis *self)
{
  RowanPosition position = *rowan_game_model_get_position (self->model);

  /* The order of the moves makes no difference. */
  position.last_stone = ROWAN_NO_CELL;
  return g_bytes_new (&position, sizeof position);
}

static Finding *
look_up (RowanAnalysis *self)
{
  g_autoptr (GBytes) key = identify_position (self);

  return g_hash_table_lookup (self->findings, key);
}

static Finding *
add_finding (RowanAnalysis *self)
{
  Finding *finding = g_new0 (Finding, 1);

  if (self->positions.length == MAX_KEPT_POSITIONS)
    g_hash_table_remove (self->findings, g_queue_pop_head (&self->positions));

  g_queue_push_tail (&self->positions, identify_position (self));
  g_hash_table_insert (self->findings, g_queue_peek_tail (&self->positions), finding);
  return finding;
}

static void
update_busy (RowanAnalysis *self)
{
  if (self->busy == rowan_computer_is_busy (self->computer))
    return;

  self->busy = !self->busy;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);
}

static gint64
get_limit_ms (RowanAnalysis *self)
{
  if (!self->unlimited)
    return SEARCH_MS;
  return self->options.engine != NULL ? ENGINE_UNLIMITED_MS : ROWAN_NO_TIME_LIMIT;
}

static void
ask (RowanAnalysis *self, gint64 turn_ms)
{
  const RowanPosition *position = rowan_game_model_get_position (self->model);
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);

  budget.turn_ms = self->turn_ms = turn_ms;
  budget.table_mb = self->options.table_mb;
  budget.explains = TRUE;
  budget.threads = self->options.threads > 0 ? self->options.threads : rowan_count_spare_threads ();
  budget.n_candidates = position->rules.gravity ? position->rules.columns : self->options.n_lines;
  rowan_computer_ask (self->computer, position, &budget, 0);
}

static void
follow_cursor (RowanAnalysis *self)
{
  const RowanPosition *position = rowan_game_model_get_position (self->model);
  const Finding *finding = look_up (self);

  rowan_computer_cancel (self->computer);
  if (self->active && position->outcome == ROWAN_OUTCOME_UNFINISHED &&
      position->opening == ROWAN_OPENING_NONE &&
      (finding == NULL || !finding->is_final || self->unlimited))
    ask (self, self->options.engine != NULL ? ENGINE_FIRST_MS : get_limit_ms (self));

  update_busy (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RESULT]);
}

static void
position_changed_cb (RowanAnalysis *self)
{
  if (self->active)
    follow_cursor (self);
}

static void
start_afresh (RowanAnalysis *self)
{
  g_queue_clear (&self->positions);
  g_hash_table_remove_all (self->findings);
  position_changed_cb (self);
}

static void
found_cb (RowanAnalysis *self, const RowanSearchResult *result)
{
  Finding *finding = look_up (self);

  if (finding == NULL)
    finding = add_finding (self);

  if (!rowan_computer_is_busy (self->computer) && self->turn_ms < get_limit_ms (self) &&
      result->best.score.kind == ROWAN_SCORE_ESTIMATE)
    ask (self, MIN (self->turn_ms * ENGINE_GROWTH, get_limit_ms (self)));

  /* On coming back to a position, first guesses must not replace what was found before. */
  finding->is_final = !rowan_computer_is_busy (self->computer);
  if (!finding->is_final && result->depth <= finding->result.depth &&
      result->elapsed_ms < finding->result.elapsed_ms)
    return;

  finding->result = *result;
  update_busy (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RESULT]);
}

static void
failed_cb (RowanAnalysis *self, const GError *error)
{
  update_busy (self);
  g_signal_emit (self, failed_signal, 0, error);
}

static void
rowan_analysis_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RowanAnalysis *self = ROWAN_ANALYSIS (object);

  if (id == PROP_RESULT)
    g_value_set_pointer (value, (gpointer) rowan_analysis_get_result (self));
  else
    g_value_set_boolean (value, id == PROP_BUSY ? self->busy : self->unlimited);
}

static void
rowan_analysis_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  rowan_analysis_set_unlimited (ROWAN_ANALYSIS (object), g_value_get_boolean (value));
}

static void
rowan_analysis_finalize (GObject *object)
{
  RowanAnalysis *self = ROWAN_ANALYSIS (object);

  g_clear_object (&self->computer);
  g_clear_object (&self->own_searcher);
  g_clear_object (&self->options.engine);
  g_clear_object (&self->model);
  g_queue_clear (&self->positions);
  g_hash_table_unref (self->findings);

  G_OBJECT_CLASS (rowan_analysis_parent_class)->finalize (object);
}

static void
rowan_analysis_class_init (RowanAnalysisClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rowan_analysis_get_property;
  object_class->set_property = rowan_analysis_set_property;
  object_class->finalize = rowan_analysis_finalize;

  props[PROP_UNLIMITED] =
      g_param_spec_boolean ("unlimited", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  props[PROP_BUSY] = rowan_flag_new ("busy");
  props[PROP_RESULT] =
      g_param_spec_pointer ("result", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  failed_signal = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
}

static void
rowan_analysis_init (RowanAnalysis *self)
{
  self->options = (RowanAnalysisOptions){ ROWAN_ANALYSIS_DEFAULT_LINES, 0, ROWAN_DEFAULT_TABLE_MB };
  self->findings =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
}

RowanAnalysis *
rowan_analysis_new (RowanGameModel *model, RowanSearcher *searcher)
{
  RowanAnalysis *self = g_object_new (ROWAN_TYPE_ANALYSIS, NULL);

  self->model = g_object_ref (model);
  rowan_observe (model, "record-replaced", start_afresh, self);
  rowan_observe (model, "cursor-moved", position_changed_cb, self);

  self->own_searcher = g_object_ref (searcher);
  self->computer = rowan_computer_new (searcher);
  rowan_observe (self->computer, "progressed", found_cb, self);
  rowan_observe (self->computer, "answered", found_cb, self);
  rowan_observe (self->computer, "failed", failed_cb, self);

  return self;
}

gboolean
rowan_analysis_get_active (RowanAnalysis *self)
{
  return self->active;
}

void
rowan_analysis_set_active (RowanAnalysis *self, gboolean active)
{
  if (self->active == !!active)
    return;

  self->active = !!active;
  follow_cursor (self);
}

void
rowan_analysis_set_unlimited (RowanAnalysis *self, gboolean unlimited)
{
  Finding *finding = look_up (self);

  if (self->unlimited == !!unlimited)
    return;

  self->unlimited = !!unlimited;
  if (finding != NULL && !unlimited && self->busy)
    finding->is_final = TRUE;
  follow_cursor (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_UNLIMITED]);
}

const RowanAnalysisOptions *
rowan_analysis_get_options (RowanAnalysis *self)
{
  return &self->options;
}

void
rowan_analysis_set_options (RowanAnalysis *self, const RowanAnalysisOptions *options)
{
  g_set_object (&self->options.engine, options->engine);
  self->options = *options;
  rowan_computer_set_searcher (self->computer,
                               options->engine != NULL ? options->engine : self->own_searcher);
  start_afresh (self);
}

gboolean
rowan_analysis_is_busy (RowanAnalysis *self)
{
  return self->busy;
}

const RowanSearchResult *
rowan_analysis_get_result (RowanAnalysis *self)
{
  const Finding *finding = self->active ? look_up (self) : NULL;

  return finding != NULL ? &finding->result : NULL;
}
