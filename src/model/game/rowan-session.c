/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/rowan-session.h"

#include "model/game/rowan-seats.h"
#include "model/players/rowan-thread-searcher.h"
#include "model/rowan-flags.h"
#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "model/training/rowan-scorekeeper.h"

enum
{
  PROP_CAN_CHOOSE_GAME = 1,
  PROP_CAN_CHOOSE_RULES,
  N_PROPS,
};

struct _RowanSession
{
  GObject parent_instance;

  RowanKeeper *keeper;
  RowanProgress *progress;

  RowanGameModel *model;
  RowanMatch *match;
  RowanDocument *document;
  RowanHinter *hinter;
  RowanAnalysis *analysis;
  RowanReview *review;
  RowanScorekeeper *scorekeeper;
  RowanSearcher *hint_searcher;
  GPtrArray *searchers;

  RowanLoadRequest *request;
  GStrv other_games;
  gboolean flags[N_PROPS];
  gboolean is_closed;
  gboolean is_withdrawing;

  RowanSeries series;      /* before this game */
  RowanSeries next_series; /* for the game that is about to replace it */
};

G_DEFINE_FINAL_TYPE (RowanSession, rowan_session, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];
static guint replaced_signal;
static guint failed_signal;

static const RowanRecord *
get_record (RowanSession *self)
{
  return rowan_game_model_get_record (self->model);
}

static void
failed_cb (RowanSession *self, const GError *error)
{
  if (!self->is_closed)
    g_signal_emit (self, failed_signal, 0, error);
}

static void
rowan_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, ROWAN_SESSION (object)->flags[id]);
}

static void
rowan_session_finalize (GObject *object)
{
  RowanSession *self = ROWAN_SESSION (object);

  g_clear_pointer (&self->request, rowan_load_request_free);
  g_strfreev (self->other_games);
  g_clear_object (&self->scorekeeper);
  g_object_unref (self->analysis);
  g_object_unref (self->review);
  g_object_unref (self->document);
  g_object_unref (self->hinter);
  g_object_unref (self->match);
  g_object_unref (self->model);
  g_ptr_array_unref (self->searchers);
  g_clear_object (&self->progress);
  g_clear_object (&self->keeper);

  G_OBJECT_CLASS (rowan_session_parent_class)->finalize (object);
}

static void
rowan_session_dispose (GObject *object)
{
  rowan_session_close (ROWAN_SESSION (object));

  G_OBJECT_CLASS (rowan_session_parent_class)->dispose (object);
}

static void
rowan_session_class_init (RowanSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rowan_session_get_property;
  object_class->dispose = rowan_session_dispose;
  object_class->finalize = rowan_session_finalize;

  props[PROP_CAN_CHOOSE_GAME] = rowan_flag_new ("can-choose-game");
  props[PROP_CAN_CHOOSE_RULES] = rowan_flag_new ("can-choose-rules");
  g_object_class_install_properties (object_class, N_PROPS, props);

  replaced_signal = rowan_signal_new (klass, "replaced", G_TYPE_NONE);
  failed_signal = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
}

static void
rowan_session_init (RowanSession *self)
{
  self->searchers = g_ptr_array_new_with_free_func (g_object_unref);
}

/* Each part has its own, so that none cancels another's search. */
static RowanSearcher *
add_searcher (RowanSession *self)
{
  RowanSearcher *searcher = rowan_thread_searcher_new ();

  g_ptr_array_add (self->searchers, searcher);
  return searcher;
}

RowanSession *
rowan_session_new (RowanKeeper *keeper, RowanProgress *progress, RowanSearcher *opponent)
{
  RowanSession *self = g_object_new (ROWAN_TYPE_SESSION, NULL);

  g_set_object (&self->keeper, keeper);
  g_set_object (&self->progress, progress);

  self->model = g_object_new (ROWAN_TYPE_GAME_MODEL, NULL);
  self->match = rowan_match_new (self->model, opponent != NULL ? opponent : add_searcher (self));
  self->document = rowan_document_new (self->match);
  self->hint_searcher = add_searcher (self);
  self->hinter = rowan_hinter_new (self->model, self->hint_searcher);
  self->analysis = rowan_analysis_new (self->model, add_searcher (self));
  self->review = rowan_review_new (self->model, NULL);

  rowan_observe (self->match, "failed", failed_cb, self);
  rowan_observe (self->hinter, "failed", failed_cb, self);
  rowan_observe (self->analysis, "failed", failed_cb, self);
  rowan_observe (self->review, "failed", failed_cb, self);
  if (progress != NULL)
    self->scorekeeper = rowan_scorekeeper_new (self->match, self->hinter, progress);
  return self;
}

void
rowan_session_close (RowanSession *self)
{
  if (self->is_closed)
    return;

  self->is_closed = TRUE;
  if (self->keeper != NULL)
    rowan_keeper_release (self->keeper, self->document, FALSE);

  rowan_match_set_paused (self->match, TRUE);
  rowan_match_set_engine (self->match, ROWAN_SIDE_FIRST, NULL);
  rowan_match_set_engine (self->match, ROWAN_SIDE_SECOND, NULL);
  rowan_hinter_set_searcher (self->hinter, self->hint_searcher);
  rowan_analysis_set_active (self->analysis, FALSE);
  rowan_analysis_set_options (self->analysis, &(RowanAnalysisOptions){ 0 });
  rowan_review_cancel (self->review);
  rowan_review_set_engine (self->review, NULL);
  for (guint i = 0; i < self->searchers->len; i++)
    g_object_run_dispose (self->searchers->pdata[i]);
}

gboolean
rowan_session_is_closed (RowanSession *self)
{
  return self->is_closed;
}

RowanGameModel *
rowan_session_get_model (RowanSession *self)
{
  return self->model;
}

RowanMatch *
rowan_session_get_match (RowanSession *self)
{
  return self->match;
}

RowanDocument *
rowan_session_get_document (RowanSession *self)
{
  return self->document;
}

RowanHinter *
rowan_session_get_hinter (RowanSession *self)
{
  return self->hinter;
}

RowanAnalysis *
rowan_session_get_analysis (RowanSession *self)
{
  return self->analysis;
}

RowanReview *
rowan_session_get_review (RowanSession *self)
{
  return self->review;
}

RowanKeeper *
rowan_session_get_keeper (RowanSession *self)
{
  return self->keeper;
}

RowanProgress *
rowan_session_get_progress (RowanSession *self)
{
  return self->progress;
}

const GPtrArray *
rowan_session_get_searchers (RowanSession *self)
{
  return self->searchers;
}

void
rowan_session_set_hint_searcher (RowanSession *self, RowanSearcher *searcher)
{
  if (!self->is_closed)
    rowan_hinter_set_searcher (self->hinter, searcher != NULL ? searcher : self->hint_searcher);
}

gboolean
rowan_session_holds_file (RowanSession *self, GFile *file)
{
  GFile *kept =
      self->keeper != NULL ? rowan_keeper_get_kept_file (self->keeper, self->document) : NULL;

  return rowan_document_holds_file (self->document, file) ||
         (kept != NULL && g_file_equal (kept, file));
}

/* Reading a source again, for another of its games or by other rules. */
static gboolean
is_same_source (RowanSession *self, const RowanLoadRequest *request)
{
  if (self->request == NULL)
    return FALSE;
  if (request->file != NULL)
    return request->file == self->request->file;
  return self->request->text != NULL && g_bytes_equal (request->text, self->request->text);
}

/* @loaded is what @state belongs to, or NULL. */
static void
replace (RowanSession *self, RowanDocumentState *state, RowanLoadResult *loaded)
{
  gboolean is_again = loaded != NULL && is_same_source (self, loaded->request);
  gboolean flags[N_PROPS] = { FALSE };

  if (self->is_closed)
    return;

  if (self->keeper != NULL)
    rowan_keeper_release (self->keeper, self->document, is_again && loaded->request->file == NULL);

  g_clear_pointer (&self->request, rowan_load_request_free);
  if (!is_again || loaded->games != NULL)
    g_clear_pointer (&self->other_games, g_strfreev);
  if (loaded != NULL)
    {
      self->request = rowan_load_request_copy (loaded->request);
      if (loaded->games != NULL)
        self->other_games = g_strdupv (loaded->games);
      flags[PROP_CAN_CHOOSE_GAME] = self->request->collection != NULL;
      flags[PROP_CAN_CHOOSE_RULES] = loaded->has_open_rules;
    }

  self->series = self->next_series;
  self->next_series = (RowanSeries){ 0 };
  rowan_document_load (self->document, state);
  if (self->keeper != NULL)
    rowan_keeper_watch (self->keeper, self->document, state);
  rowan_flags_update (self, props, self->flags, flags, N_PROPS);
  g_signal_emit (self, replaced_signal, 0);
}

void
rowan_session_load (RowanSession *self, RowanDocumentState *state)
{
  replace (self, state, NULL);
}

void
rowan_session_open (RowanSession *self, RowanLoadResult *loaded)
{
  replace (self, loaded->state, loaded);
}

static void
start (RowanSession *self, RowanRecord *record, gboolean is_worth_keeping)
{
  g_autoptr (RowanDocumentState) state = rowan_document_state_new (rowan_saved_game_new (record));

  state->modified = is_worth_keeping;
  replace (self, state, NULL);
}

void
rowan_session_start (RowanSession *self, RowanRecord *record)
{
  start (self, record, FALSE);
}

/* Takes @record, which was made from @setup. */
static void
start_with_engines (RowanSession *self,
                    const RowanGameSetup *setup,
                    RowanRecord *record,
                    gboolean is_worth_keeping)
{
  /* The names may be the old game's. */
  g_autofree char *first = g_strdup (setup->players[ROWAN_SIDE_FIRST].engine);
  g_autofree char *second = g_strdup (setup->players[ROWAN_SIDE_SECOND].engine);

  start (self, record, is_worth_keeping);
  if (self->is_closed)
    return;

  rowan_match_set_engine (self->match, ROWAN_SIDE_FIRST, first);
  rowan_match_set_engine (self->match, ROWAN_SIDE_SECOND, second);
}

void
rowan_session_start_game (RowanSession *self, const RowanGameSetup *setup)
{
  start_with_engines (self, setup, rowan_game_setup_create_record (setup), setup->start != NULL);
}

void
rowan_session_rematch (RowanSession *self)
{
  RowanGameSetup setup = rowan_match_get_setup (self->match, NULL);
  RowanPlayerSetup first = setup.players[ROWAN_SIDE_FIRST];
  RowanSeries series = rowan_session_get_series (self);

  setup.players[ROWAN_SIDE_FIRST] = setup.players[ROWAN_SIDE_SECOND];
  setup.players[ROWAN_SIDE_SECOND] = first;
  self->next_series = rowan_series_swap (&series);
  rowan_session_start_game (self, &setup);
}

void
rowan_session_change_rules (RowanSession *self, const RowanRules *rules)
{
  RowanGameSetup setup = rowan_match_get_setup (self->match, rules);

  rowan_session_start_game (self, &setup);
}

void
rowan_session_withdraw (RowanSession *self)
{
  self->is_withdrawing = TRUE;
  rowan_keeper_hush (self->keeper, self->document);
  rowan_session_change_rules (self, rowan_game_model_get_rules (self->model));
  self->is_withdrawing = FALSE;
}

gboolean
rowan_session_is_withdrawing (RowanSession *self)
{
  return self->is_withdrawing;
}

void
rowan_session_set_up (RowanSession *self, const RowanPosition *position, gboolean analyses)
{
  RowanGameSetup setup =
      analyses ? (RowanGameSetup){ 0 } : rowan_match_get_setup (self->match, &position->rules);

  setup.start = position;
  rowan_session_start_game (self, &setup);
}

static gboolean
is_history (RowanSession *self)
{
  const RowanRecord *record = get_record (self);

  return rowan_record_get_info (record, ROWAN_INFO_RESULT) != NULL ||
         rowan_document_is_imported (self->document) ||
         rowan_record_get_outcome (record, rowan_match_get_live_node (self->match)) !=
             ROWAN_OUTCOME_UNFINISHED;
}

static void
start_copy_up_to_cursor (RowanSession *self)
{
  const RowanRecord *record = get_record (self);
  RowanPosition position = *rowan_record_get_start (record);
  RowanGameSetup setup = rowan_match_get_setup (self->match, NULL);
  RowanRecord *copy;
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (RowanMove));
  RowanNodeId end = ROWAN_ROOT;

  setup.start = &position;
  copy = rowan_game_setup_create_record (&setup);
  for (const RowanNode *node = rowan_game_model_get_cursor_node (self->model); node->depth > 0;
       node = rowan_record_get_node (record, node->parent))
    g_array_prepend_val (moves, node->move);
  for (guint i = 0; i < moves->len; i++)
    end = rowan_record_add (copy, end, &position, g_array_index (moves, RowanMove, i), NULL);
  start_with_engines (self, &setup, copy, FALSE);
}

void
rowan_session_play_from_here (RowanSession *self)
{
  if (is_history (self))
    start_copy_up_to_cursor (self);
  rowan_match_play_from_here (self->match);
}

const RowanLoadRequest *
rowan_session_get_request (RowanSession *self)
{
  return self->request;
}

const char *const *
rowan_session_get_other_games (RowanSession *self)
{
  return (const char *const *) self->other_games;
}

RowanSeries
rowan_session_get_series (RowanSession *self)
{
  return rowan_series_add (&self->series, self->match);
}

RowanSide
rowan_session_get_pupil (RowanSession *self)
{
  for (RowanSide side = ROWAN_SIDE_FIRST; side < ROWAN_N_SIDES; side++)
    if (rowan_seats_is_sole_human (
            get_record (self),
            rowan_position_get_seat (rowan_game_model_get_position (self->model), side)))
      return side;

  return ROWAN_SIDE_NONE;
}

void
rowan_session_mark_helped (RowanSession *self)
{
  if (self->scorekeeper != NULL)
    rowan_scorekeeper_mark_helped (self->scorekeeper);
}

int
rowan_session_get_next_level (RowanSession *self)
{
  RowanSide winner = rowan_series_get_winner (self->match);
  int beaten;

  if (winner == ROWAN_SIDE_NONE || !rowan_seats_is_sole_human (get_record (self), winner))
    return 0;

  beaten = rowan_record_get_player (get_record (self), rowan_side_other (winner))->level;
  return beaten < ROWAN_MAX_LEVEL ? beaten + 1 : 0;
}

void
rowan_session_move_up (RowanSession *self)
{
  int level = rowan_session_get_next_level (self);
  RowanGameSetup setup = rowan_match_get_setup (self->match, NULL);

  if (level == 0)
    return;

  setup.players[rowan_side_other (rowan_series_get_winner (self->match))] =
      (RowanPlayerSetup){ level };
  rowan_session_start_game (self, &setup);
}
