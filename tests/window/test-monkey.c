/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Uses the application at random: every action of the window, and the controls of every dialog,
 * while the computer thinks, analysis runs and files open. Any warning is fatal, and so
 * is the loss of any move that a person played.
 * ROWAN_MONKEY_STEPS and ROWAN_MONKEY_SEED lengthen and vary the run. The seed fixes the dice, but
 * not when threads answer, so a run does not repeat exactly. */

#include "model/storage/rowan-file.h"
#include "ui/rowan-engines.h"
#include "ui/rowan-settings.h"
#include "ui/study/rowan-line-button.h"
#include "window/rowan-test-app.h"
#include "window/rowan-test-census.h"
#include "window/rowan-test-chooser.h"
#include "window/rowan-test-ledger.h"
#include "window/rowan-test-poke.h"

#include <string.h>
#include <unistd.h>

#define DEFAULT_STEPS 600
#define MOST_EXTRA_STEPS 5000
#define STEPS_A_CHECK 2000
#define STEPS_A_FRAME 25
#define STEPS_IN_A_DIALOG 10
#define MOST_WINDOWS 2
#define HANG_SECONDS 120

/* These open a dialog, which costs as much as a hundred moves, or they replace the game, which
 * would otherwise never get far. */
#define RARE_ODDS 6
static const char *const rare_actions[] = {
  "about",     "add-games", "choose-rules", "edit-mark",       "edit-player", "export-diagram",
  "help",      "merge",     "new-game",     "next-game",       "open",        "open-at",
  "open-game", "paste",     "preferences",  "previous-game",   "puzzles",     "record",
  "rematch",   "resign",    "review-game",  "set-up-position", "shortcuts",   "use-preferred-rules",
  NULL,
};

static const char *const samples[] = {
  "formats/samples/collection.sgf",  "formats/samples/contest.txt",
  "formats/samples/moves.txt",       "formats/samples/renju.sgf",
  "formats/samples/standard.psq",    "formats/samples/three.pos",
  "formats/samples/tree.lib",        "formats/samples/version-1.rowan",
  "formats/samples/swap2-1.rowan",   "formats/samples/yixin.sav",
  "learning/samples/graded-1.rowan", "window/samples/engine.rowan",
  "formats/samples/soosorv-2.rowan", "formats/samples/marks-2.rowan",
  "formats/samples/league.rif",
};

static const char *const words[] = { "pass", "black", "white", "two", "count:2", "b2", "nonsense" };
static const char *const pages[] = { "play", "games", "learn" };
static const char *const extensions[] = { "sgf", "psq", "txt", "svg", "png", "nonsense" };

typedef struct
{
  GRand *rand;
  RowanWindow *window; /* the one in front */
  GHashTable *counts;  /* how often each action and situation has come up, by name */
  RowanTestLedger *ledger;
  guint n_files;
  guint n_saves;
  gboolean has_match_changed;
} Monkey;

static gboolean
one_in (Monkey *self, int odds)
{
  return g_rand_int_range (self->rand, 0, odds) == 0;
}

static guint
get_count (Monkey *self, const char *name)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, name));
}

static void
count (Monkey *self, const char *name, gboolean has_come_up)
{
  g_hash_table_insert (self->counts, (gpointer) g_intern_string (name),
                       GUINT_TO_POINTER (get_count (self, name) + (has_come_up ? 1 : 0)));
}

/* Files */

/* A copy of a sample, now and then cut short; or a recent one, with whatever was saved in it. */
static GFile *
make_any_file (Monkey *self)
{
  gboolean is_old = self->n_files > 0 && one_in (self, 4);
  guint number = is_old ? self->n_files - 1 - g_rand_int (self->rand) % MIN (self->n_files, 4)
                        : self->n_files++;
  const char *sample = samples[number % G_N_ELEMENTS (samples)];
  g_autofree char *name = g_strdup_printf ("%u-%s", number, strrchr (sample, '/') + 1);
  GFile *file = g_file_new_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *contents = NULL;
  gsize size;

  if (is_old)
    return file;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, sample, NULL), &contents,
                                      &size, NULL));
  if (one_in (self, 8))
    size = g_rand_int (self->rand) % size;
  g_assert_true (g_file_set_contents_full (g_file_peek_path (file), contents, (gssize) size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return file;
}

/* A new name each time, since to overwrite a game is to remove it. */
static GFile *
choose_cb (const char *name, gpointer data)
{
  Monkey *self = data;
  g_autofree char *fresh = NULL;

  if (one_in (self, 8))
    return NULL;
  if (name == NULL)
    return make_any_file (self);

  fresh = g_strdup_printf ("saved-%u%s", self->n_saves++,
                           one_in (self, 8) ? ".sgf" : strrchr (name, '.'));
  return g_file_new_build_filename (g_get_home_dir (), one_in (self, 8) ? "missing" : "", fresh,
                                    NULL);
}

/* Actions */

static GVariant *
make_any_line (Monkey *self)
{
  RowanMove move = rowan_stone_at (rowan_cell (g_rand_int_range (self->rand, 0, 4), 0));

  return g_variant_new (ROWAN_LINE_VARIANT_TYPE,
                        one_in (self, 4)
                            ? (guint) g_rand_int_range (self->rand, 0, 30)
                            : rowan_game_model_get_cursor (rowan_test_get (self->window, model)),
                        rowan_move_name (move).text);
}

static GVariant *
make_parameter (Monkey *self, const char *action)
{
  if (g_str_equal (action, "play"))
    return g_variant_new_string (rowan_test_pick (self->rand, words));
  if (g_str_equal (action, "export"))
    return g_variant_new_string (rowan_test_pick (self->rand, extensions));
  if (g_str_equal (action, "toggle-shape"))
    return g_variant_new_uint32 (g_rand_int_range (self->rand, 0, ROWAN_N_SHAPES + 1));
  if (g_str_equal (action, "go-to"))
    return g_variant_new_uint32 (g_rand_int_range (self->rand, 0, 30));
  if (g_str_equal (action, "edit-player"))
    return g_variant_new_uint32 (g_rand_int_range (self->rand, 0, ROWAN_N_SIDES + 1));
  if (g_str_has_suffix (action, "-line"))
    return make_any_line (self);
  if (g_str_equal (action, "page"))
    return g_variant_new_string (rowan_test_pick (self->rand, pages));
  if (g_str_equal (action, "open-at"))
    {
      g_autoptr (GFile) file = make_any_file (self);
      g_autofree char *uri = g_file_get_uri (file);

      return g_variant_new ("(sut)", uri, g_rand_int_range (self->rand, 0, 4), (guint64) 0);
    }
  if (g_str_equal (action, "open-game") || g_str_equal (action, "review-game"))
    {
      g_autoptr (GFile) file = make_any_file (self);

      return g_variant_new_take_string (g_file_get_uri (file));
    }

  return NULL;
}

static void
use_action (Monkey *self, const char *action)
{
  count (self, action, TRUE);
  g_action_group_activate_action (G_ACTION_GROUP (self->window), action,
                                  make_parameter (self, action));
}

/* One of the samples names it, and the monkey may have removed it in Preferences. */
static void
add_engine (void)
{
  g_autofree char *command =
      g_shell_quote (g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "pbrain-rowan", NULL));

  rowan_engines_add (&(RowanEngineConfig){ "Guest", "gomocup", command });
}

/* The window is asked for its actions, so that a new one cannot be forgotten here. One that has not
 * had its turn yet goes first; if it is disabled, it may need another kind of file. */
static void
use_any_action (Monkey *self)
{
  GActionGroup *group = G_ACTION_GROUP (self->window);
  g_auto (GStrv) actions = g_action_group_list_actions (group);
  const char *action = NULL;
  gboolean lacks_one = FALSE;

  for (char **name = actions; *name != NULL; name++)
    {
      count (self, *name, FALSE);
      lacks_one |= get_count (self, *name) == 0;
      if (get_count (self, *name) == 0 && g_action_group_get_action_enabled (group, *name))
        action = *name;
    }

  if (action == NULL && get_count (self, "previous-game") == 0 &&
      g_action_group_get_action_enabled (group, "next-game"))
    action = "next-game";
  if (action == NULL && lacks_one && one_in (self, 8))
    {
      add_engine ();
      action = "open-game";
    }

  while (action == NULL)
    {
      const char *name = actions[g_rand_int (self->rand) % g_strv_length (actions)];

      if (g_action_group_get_action_enabled (group, name) &&
          (!g_strv_contains (rare_actions, name) || one_in (self, RARE_ODDS)))
        action = name;
    }

  use_action (self, action);
}

/* The other things that a player does */

static void
play_any_cell (Monkey *self)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->window), "page",
                                  g_variant_new_string ("play"));
  rowan_test_poke_board (rowan_test_await_widget (self->window, ROWAN_TYPE_BOARD_VIEW, NULL),
                         self->rand);
}

static void
use_any_control (Monkey *self)
{
  rowan_test_poke (rowan_window_get_messages (self->window), self->rand);
}

static void
move_focus (Monkey *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->window),
                          g_rand_int_range (self->rand, GTK_DIR_TAB_FORWARD, GTK_DIR_RIGHT + 1));
}

static void
look_back (Monkey *self)
{
  if (rowan_game_model_can_undo (rowan_test_get (self->window, model)))
    use_action (self, one_in (self, 2) ? "undo" : "go-previous");
}

static void
analyse (Monkey *self)
{
  RowanAnalysis *analysis = rowan_test_get (self->window, analysis);

  if (!rowan_analysis_get_active (analysis))
    use_action (self, "toggle-analysis");
  else if (one_in (self, 4))
    rowan_test_wait_for (!rowan_analysis_is_busy (analysis) ||
                         rowan_analysis_get_result (analysis) != NULL);
}

static void
open_any_file (Monkey *self)
{
  use_action (self, "open-game");
}

static void
start_any_game (Monkey *self)
{
  RowanPosition start = rowan_test_position (rowan_test_random_rules (self->rand, 9), "");
  RowanOpening opening = g_rand_int_range (self->rand, ROWAN_OPENING_NONE + 1, ROWAN_N_OPENINGS);
  RowanRecord *record;

  if (one_in (self, 3))
    start = rowan_test_position (
        rowan_rules_for_game (g_rand_int_range (self->rand, 0, ROWAN_N_GAMES)), "");
  if (rowan_opening_suits (ROWAN_OPENING_SWAP2, &start.rules) && one_in (self, 2))
    rowan_position_begin_opening (&start, ROWAN_OPENING_SWAP2, NULL);
  else if (one_in (self, 4))
    {
      RowanGame game = opening == ROWAN_OPENING_SWAP2 ? ROWAN_GAME_GOMOKU : ROWAN_GAME_RENJU;

      start = rowan_test_position (rowan_rules_for_game (game), "");
      g_assert_true (rowan_position_begin_opening (&start, opening, NULL));
    }
  record = rowan_record_new_from_position (&start);

  for (RowanSide side = ROWAN_SIDE_FIRST; side < ROWAN_N_SIDES; side++)
    if (one_in (self, 3))
      rowan_record_set_player (record, side, NULL,
                               g_rand_int_range (self->rand, ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL + 1));
  if (one_in (self, 3))
    rowan_record_set_time_control (
        record, (RowanTimeControl){ g_rand_int_range (self->rand, 1, 2000), 10 });

  rowan_match_set_pace (rowan_test_get (self->window, match), one_in (self, 4) ? 50 : 0);
  rowan_session_start (rowan_window_get_session (self->window), record);
}

static void
change_looks (Monkey *self)
{
  int width = g_rand_int_range (self->rand, 360, 900);
  int height = g_rand_int_range (self->rand, 294, 600);

  gtk_window_set_default_size (GTK_WINDOW (self->window), width, height);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", one_in (self, 3), NULL);
}

static void
open_from_outside (Monkey *self)
{
  g_autoptr (GFile) file = make_any_file (self);

  g_application_open (g_application_get_default (), &file, 1, "");
}

/* Rowan has all that the file had, so nothing is to be lost with it. */
static void
delete_open_file (Monkey *self)
{
  g_autoptr (RowanDocumentState) state =
      rowan_document_snapshot (rowan_test_get (self->window, document));
  g_autofree char *etag = state->file != NULL ? rowan_file_query_etag (state->file) : NULL;

  if (etag != NULL && !state->modified && g_strcmp0 (etag, state->etag) == 0)
    g_file_delete (state->file, NULL, NULL);
}

static void
open_or_close_a_window (Monkey *self)
{
  if (rowan_test_count_windows () >= MOST_WINDOWS)
    gtk_window_close (GTK_WINDOW (self->window));
  else if (one_in (self, 2))
    open_from_outside (self);
  else
    g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "new-window",
                                    NULL);
}

static void
match_changed_cb (Monkey *self)
{
  self->has_match_changed = TRUE;
}

/* A computer that is said to think must come to an end when it is told to. */
static void
demand_a_move (Monkey *self)
{
  g_autoptr (RowanMatch) match = g_object_ref (rowan_test_get (self->window, match));
  gulong id;

  if (rowan_match_get_state (match) != ROWAN_MATCH_THINKING)
    return;

  self->has_match_changed = FALSE;
  id = g_signal_connect_swapped (match, "settled", G_CALLBACK (match_changed_cb), self);
  use_action (self, "move-now");
  rowan_test_wait_for (self->has_match_changed);
  g_signal_handler_disconnect (match, id);
}

static const struct
{
  int weight;
  void (*act) (Monkey *self);
} habits[] = {
  { 400, play_any_cell },  { 400, use_any_action }, { 70, use_any_control },
  { 40, move_focus },      { 30, look_back },       { 15, start_any_game },
  { 20, analyse },         { 20, demand_a_move },   { 6, open_any_file },
  { 6, delete_open_file }, { 4, change_looks },     { 1, open_or_close_a_window },
};

static void
act_in_window (Monkey *self)
{
  int total = 0;
  int choice;
  gsize i;

  for (i = 0; i < G_N_ELEMENTS (habits); i++)
    total += habits[i].weight;

  choice = g_rand_int_range (self->rand, 0, total);
  for (i = 0; choice >= habits[i].weight; i++)
    choice -= habits[i].weight;
  habits[i].act (self);
}

/* Dialogs */

/* The topmost: a window of its own on old toolkits, part of the game's on current ones. */
static GtkWidget *
find_dialog (Monkey *self)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWidget) inner = NULL;

  if (rowan_dialog_is_showing (GTK_WINDOW (self->window)))
    {
      g_object_get (self->window, "visible-dialog", &inner, NULL);
      return inner;
    }

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i - 1);

      if (!ROWAN_IS_WINDOW (window) && gtk_widget_get_visible (window))
        return window;
    }

  return NULL;
}

static void
act_in_dialog (Monkey *self, GtkWidget *dialog)
{
  GFile *file = rowan_document_get_file (rowan_test_get (self->window, document));

  if (file != NULL && rowan_test_find (dialog, GTK_TYPE_BUTTON, "Overwrite") != NULL)
    rowan_test_ledger_forgive (self->ledger, file);

  if (!one_in (self, STEPS_IN_A_DIALOG) && rowan_test_poke (dialog, self->rand))
    return;

  if (GTK_IS_WINDOW (dialog))
    gtk_window_close (GTK_WINDOW (dialog));
  else if (gtk_widget_get_mapped (dialog))
    rowan_dialog_close (gtk_widget_get_first_child (dialog));
  else
    rowan_test_settle (self->window);
}

/* The run */

static void
assert_consistent (RowanWindow *window)
{
  const RowanPosition *shown = rowan_game_model_get_position (rowan_test_get (window, model));
  RowanPosition replayed;

  rowan_record_get_position (rowan_game_model_get_record (rowan_test_get (window, model)),
                             rowan_game_model_get_cursor (rowan_test_get (window, model)),
                             &replayed);
  g_assert_cmpmem (shown->grid, sizeof shown->grid, replayed.grid, sizeof replayed.grid);
  g_assert_cmpint (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "undo"), ==,
                   rowan_match_can_undo (rowan_test_get (window, match)));
  g_assert_cmpint (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "redo"), ==,
                   rowan_match_can_redo (rowan_test_get (window, match)));
}

static void
count_situations (Monkey *self)
{
  RowanWindow *window = self->window;
  RowanMatchState state = rowan_match_get_state (rowan_test_get (window, match));

  count (self, "(the computer thinks)", state == ROWAN_MATCH_THINKING);
  count (self, "(paused)", state == ROWAN_MATCH_PAUSED);
  count (self, "(browsing)", state == ROWAN_MATCH_BROWSING);
  count (self, "(game over)", state == ROWAN_MATCH_OVER);
  count (self, "(analysis runs)", rowan_analysis_is_busy (rowan_test_get (window, analysis)));
  count (self, "(analysis shows)",
         rowan_analysis_get_result (rowan_test_get (window, analysis)) != NULL);
  count (self, "(a review runs)", rowan_review_is_busy (rowan_test_get (window, review)));
  count (self, "(a hint is sought)", rowan_hinter_is_busy (rowan_test_get (window, hinter)));
  count (self, "(a file is open)",
         rowan_document_get_file (rowan_test_get (window, document)) != NULL);
  count (self, "(in a dialog)", find_dialog (self) != NULL);
}

/* Painting in software would take nearly all the time if every step had its frame. */
static void
handle_all_but_frames (void)
{
  int priority;

  if (!g_main_context_prepare (NULL, &priority) || priority < GDK_PRIORITY_REDRAW)
    g_main_context_iteration (NULL, FALSE);
}

static void
find_front_window (Monkey *self)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  g_set_object (&self->window, ROWAN_WINDOW (gtk_application_get_active_window (application)));
  rowan_test_ledger_watch (self->ledger, rowan_window_get_session (self->window));
}

static void
take_step (Monkey *self)
{
  g_autoptr (GFile) removed =
      g_file_new_build_filename (g_get_user_data_dir (), "rowan", "removed", NULL);
  GtkWidget *dialog;

  /* If the step never ends, the signal ends the test. */
  alarm (HANG_SECONDS);

  find_front_window (self);
  count_situations (self);
  if (rowan_test_find (self->window, ROWAN_TYPE_PLAY_PAGE, NULL) == NULL || one_in (self, 50))
    rowan_test_ledger_forgive (self->ledger, removed);
  dialog = find_dialog (self);
  if (dialog != NULL)
    act_in_dialog (self, dialog);
  else
    act_in_window (self);

  find_front_window (self);
  assert_consistent (self->window);
  if (one_in (self, STEPS_A_FRAME))
    rowan_test_await_frame (self->window);
  else
    handle_all_but_frames ();
}

static gboolean
has_lost_nothing (Monkey *self)
{
  g_autoptr (GFile) removed =
      g_file_new_build_filename (g_get_user_data_dir (), "rowan", "removed", NULL);

  rowan_test_ledger_forgive (self->ledger, removed);
  return rowan_test_ledger_count_lost (self->ledger) == 0;
}

/* Nobody asks the keeper to write: it has to by itself. */
static void
check_ledger (Monkey *self, guint step)
{
  rowan_test_wait_for (has_lost_nothing (self));
  g_test_message ("Step %u: all of %u moves are kept", step,
                  rowan_test_ledger_count (self->ledger));
}

static gboolean
has_reached_all (Monkey *self)
{
  g_autoptr (GList) counts = g_hash_table_get_values (self->counts);

  return g_list_find (counts, GUINT_TO_POINTER (0)) == NULL;
}

static void
report (Monkey *self)
{
  g_autoptr (GList) names =
      g_list_sort (g_hash_table_get_keys (self->counts), (GCompareFunc) g_strcmp0);

  for (GList *link = names; link != NULL; link = link->next)
    g_test_message ("%7u %s", get_count (self, link->data), (const char *) link->data);
}

static void
test_monkey (RowanWindow *window)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (rowan_test_get_number ("ROWAN_MONKEY_SEED", 1));
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_steps = rowan_test_get_number ("ROWAN_MONKEY_STEPS", DEFAULT_STEPS);
  Monkey self = { rand, NULL, counts, rowan_test_ledger_new () };
  guint step = 0;

  /* GTK warns of a blinking cursor if text is hidden, selected and shown between two frames. */
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, NULL);
  rowan_test_chooser_set (choose_cb, &self);
  add_engine ();

  /* A short run goes on until it too has been everywhere. */
  for (; step < n_steps || (!has_reached_all (&self) && step < n_steps + MOST_EXTRA_STEPS); step++)
    {
      take_step (&self);
      if ((step + 1) % STEPS_A_CHECK == 0)
        check_ledger (&self, step + 1);
    }

  check_ledger (&self, step);
  report (&self);
  g_assert_true (has_reached_all (&self));
  g_assert_cmpuint (rowan_test_ledger_count (self.ledger), >, 0);
  rowan_test_ledger_free (self.ledger);
  g_clear_object (&self.window);
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_census_begin ();
  rowan_test_app_add ("/monkey/random-actions", test_monkey);
  g_test_add_func ("/monkey/no-object-is-left", rowan_test_census_assert_empty);
  return g_test_run ();
}
