/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/rowan-application.h"

#include "model/players/rowan-thread-searcher.h"
#include "model/rowan-observe.h"
#include "model/storage/rowan-file.h"
#include "ui/compat/rowan-compat.h"
#include "ui/rowan-engines.h"
#include "ui/rowan-messages.h"
#include "ui/rowan-settings.h"
#include "ui/rowan-shortcuts.h"
#include "ui/rowan-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>

static const int stop_signals[] = { SIGHUP, SIGINT, SIGTERM };

typedef enum
{
  STAGE_UNRESTORED,
  STAGE_RESTORING,
  STAGE_RUNNING,
  STAGE_QUITTING,
} Stage;

struct _RowanApplication
{
  AdwApplication parent_instance;

  RowanKeeper *keeper;
  RowanProgress *progress;
  Stage stage;
  GPtrArray *waiting_files; /* asked for before the last run's games were read */
  guint signal_ids[G_N_ELEMENTS (stop_signals)];
};

G_DEFINE_FINAL_TYPE (RowanApplication, rowan_application, ADW_TYPE_APPLICATION)

/* Of RowanWindows, the most recently used first. */
static GPtrArray *
list_windows (RowanApplication *self)
{
  GPtrArray *windows = g_ptr_array_new ();

  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link != NULL;
       link = link->next)
    if (ROWAN_IS_WINDOW (link->data))
      g_ptr_array_add (windows, link->data);

  return windows;
}

static RowanWindow *
get_front_window (RowanApplication *self)
{
  g_autoptr (GPtrArray) windows = list_windows (self);

  return windows->len > 0 ? windows->pdata[0] : NULL;
}

/* Closing the last window is quitting, after which its game comes back. */
static gboolean
close_request_cb (RowanApplication *self, RowanWindow *window)
{
  g_autoptr (GPtrArray) windows = list_windows (self);

  if (windows->len == 1)
    g_action_group_activate_action (G_ACTION_GROUP (self), "quit", NULL);
  else
    gtk_window_destroy (GTK_WINDOW (window));
  return GDK_EVENT_STOP;
}

/* Whoever comes back from the file manager may have deleted an open file. */
static void
activity_changed_cb (RowanApplication *self, GParamSpec *pspec, GtkWindow *window)
{
  if (self->stage == STAGE_RUNNING && gtk_window_is_active (window))
    rowan_keeper_flush_async (self->keeper, NULL, NULL);
}

/* Takes the game out of @state, which is NULL for a new one. */
static RowanWindow *
add_window (RowanApplication *self, RowanDocumentState *state)
{
  g_autoptr (RowanSession) session = rowan_session_new (self->keeper, self->progress, NULL);
  RowanGameSetup setup = rowan_settings_get_setup ();
  RowanWindow *window;

  rowan_match_set_engine_finder (rowan_session_get_match (session), rowan_engines_new_searcher);
  rowan_match_set_threads (rowan_session_get_match (session), rowan_count_spare_threads ());
  if (state != NULL)
    rowan_session_load (session, state);
  else
    rowan_session_start_game (session, &setup);

  window = rowan_window_new (GTK_APPLICATION (self), session);
  rowan_observe (window, "close-request", close_request_cb, self);
  rowan_observe (window, "notify::is-active", activity_changed_cb, self);
  return window;
}

static RowanWindow *
present_some_window (RowanApplication *self)
{
  RowanWindow *window = get_front_window (self);

  if (window == NULL)
    window = add_window (self, NULL);
  gtk_window_present (GTK_WINDOW (window));

  return window;
}

/* The window that has @file open already, or else an untouched one, or else a new one. */
static RowanWindow *
choose_window (RowanApplication *self, GFile *file)
{
  g_autoptr (GPtrArray) windows = list_windows (self);
  RowanWindow *untouched = NULL;

  for (guint i = 0; i < windows->len; i++)
    {
      RowanSession *session = rowan_window_get_session (windows->pdata[i]);

      if (rowan_session_holds_file (session, file))
        return windows->pdata[i];
      if (untouched == NULL && rowan_document_is_untouched (rowan_session_get_document (session)))
        untouched = windows->pdata[i];
    }

  return untouched != NULL ? untouched : add_window (self, NULL);
}

static void
show_result (RowanApplication *self, RowanLoadResult *loaded, GFile *copy)
{
  GFile *file = loaded->request->file;
  RowanWindow *window =
      loaded->state != NULL ? choose_window (self, file) : present_some_window (self);
  RowanSession *session = rowan_window_get_session (window);

  gtk_window_present (GTK_WINDOW (window));
  if (loaded->state == NULL || !rowan_session_holds_file (session, file) ||
      (loaded->state->kept == NULL &&
       rowan_document_is_outdated_by (rowan_session_get_document (session), loaded->state)))
    rowan_window_show_result (window, loaded, copy);
  else
    g_action_group_activate_action (G_ACTION_GROUP (window), "page", g_variant_new_string ("play"));
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanApplication *self = data;
  g_autoptr (GFile) copy = NULL;
  g_autoptr (RowanLoadResult) loaded = rowan_keeper_load_finish (result, &copy);

  if (self->stage == STAGE_RUNNING)
    show_result (self, loaded, copy);
  g_application_release (G_APPLICATION (self));
}

static void
serve_requests (RowanApplication *self)
{
  if (self->waiting_files->len == 0)
    present_some_window (self);

  for (guint i = 0; i < self->waiting_files->len; i++)
    {
      g_application_hold (G_APPLICATION (self));
      rowan_keeper_load_async (self->keeper,
                               &(RowanLoadRequest){ .file = self->waiting_files->pdata[i] },
                               read_cb, self);
    }

  g_ptr_array_set_size (self->waiting_files, 0);
}

static void
progress_failed_cb (RowanApplication *self, const GError *error)
{
  if (self->stage == STAGE_RUNNING)
    rowan_messages_alert (rowan_window_get_messages (present_some_window (self)),
                          _ ("Problem With Your Record"), error->message);
}

static void
restore (RowanApplication *self, RowanRecovery *recovery)
{
  self->progress = rowan_progress_new (NULL);
  rowan_observe (self->progress, "failed", progress_failed_cb, self);

  for (guint i = 0; i < recovery->open->len; i++)
    gtk_window_present (GTK_WINDOW (add_window (self, recovery->open->pdata[i])));

  self->stage = STAGE_RUNNING;
  serve_requests (self);

  for (guint i = 0; i < recovery->problems->len; i++)
    rowan_messages_alert (rowan_window_get_messages (present_some_window (self)),
                          _ ("Could Not Restore a Game"), recovery->problems->pdata[i]);
}

static void
recovered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanApplication *self = data;
  g_autoptr (RowanRecovery) recovery =
      rowan_keeper_recover_finish (self->keeper, result, self->waiting_files->len == 0);

  if (self->stage == STAGE_RESTORING)
    restore (self, recovery);
  g_application_release (G_APPLICATION (self));
}

static void
rowan_application_activate (GApplication *application)
{
  RowanApplication *self = ROWAN_APPLICATION (application);

  if (self->stage == STAGE_RUNNING)
    {
      serve_requests (self);
    }
  else if (self->stage == STAGE_UNRESTORED)
    {
      self->stage = STAGE_RESTORING;
      g_application_hold (application);
      rowan_keeper_recover_async (self->keeper, recovered_cb, self);
    }
}

static void
rowan_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    g_ptr_array_add (ROWAN_APPLICATION (application)->waiting_files, g_object_ref (files[i]));

  rowan_application_activate (application);
}

static void
quit_now (RowanApplication *self)
{
  g_autoptr (GPtrArray) windows = list_windows (self);

  self->stage = STAGE_QUITTING;
  rowan_keeper_leave_open (self->keeper);
  for (guint i = windows->len; i > 0; i--)
    gtk_window_destroy (windows->pdata[i - 1]);
}

static void
quit_anyway_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  if (g_str_equal (rowan_alert_choose_finish (result), "quit"))
    quit_now (data);
}

static void
flushed_for_quit_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  const RowanResponse responses[] = {
    { "cancel", _ ("_Cancel"), ROWAN_RESPONSE_DEFAULT | ROWAN_RESPONSE_CLOSE },
    { "quit", _ ("_Quit Anyway"), ROWAN_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autoptr (RowanApplication) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  RowanDocumentState *unwritten;

  if (rowan_keeper_flush_finish (ROWAN_KEEPER (source), result, &error) ||
      self->stage != STAGE_RUNNING)
    {
      quit_now (self);
      return;
    }

  /* Those that were left earlier come back, so that they can be saved elsewhere. */
  while ((unwritten = rowan_keeper_take_unwritten (self->keeper)) != NULL)
    {
      gtk_window_present (GTK_WINDOW (add_window (self, unwritten)));
      rowan_document_state_free (unwritten);
    }

  /* Translators: %s is the cause, such as "No space left on device". */
  body = g_strdup_printf (_ ("The open games could not be kept: %s. Unless you save them "
                             "elsewhere, their last moves will be lost."),
                          error->message);
  rowan_alert_choose (GTK_WIDGET (present_some_window (self)), _ ("Quit Without Saving?"), body,
                      NULL, responses, quit_anyway_cb, self);
}

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RowanApplication *self = data;

  rowan_keeper_flush_async (self->keeper, flushed_for_quit_cb, g_object_ref (self));
}

static gboolean
stop_signal_cb (gpointer data)
{
  quit_now (data);
  g_application_quit (data);
  return G_SOURCE_CONTINUE;
}

static void
new_window_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RowanApplication *self = data;

  if (self->stage == STAGE_RUNNING)
    gtk_window_present (GTK_WINDOW (add_window (self, NULL)));
  else
    g_application_activate (G_APPLICATION (self));
}

static void
toast (RowanApplication *self, const char *text)
{
  if (self->stage == STAGE_RUNNING && get_front_window (self) != NULL)
    rowan_messages_toast (rowan_window_get_messages (get_front_window (self)), text);
}

static void
keeper_failed_cb (RowanApplication *self, const GError *error)
{
  toast (self, error->message);
}

static void
changes_kept_cb (RowanApplication *self, GFile *file)
{
  g_autofree char *name = rowan_file_dup_display_name (file);
  /* Translators: %s is a file's name; Games is the page that lists the player's games. */
  g_autofree char *text = g_strdup_printf (_ ("Your changes to “%s” are kept in Games"), name);

  toast (self, text);
}

static void
file_lost_cb (RowanApplication *self, GFile *file)
{
  g_autofree char *name = rowan_file_dup_display_name (file);
  /* Translators: %s is a file's name; Games is the page that lists the player's games. */
  g_autofree char *text =
      g_strdup_printf (_ ("“%s” is gone or has changed. A copy is kept in Games"), name);

  toast (self, text);
}

static void
rowan_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "new-window", new_window_cb }, { "quit", quit_cb } };
  RowanApplication *self = ROWAN_APPLICATION (application);

  G_APPLICATION_CLASS (rowan_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (APP_ID);
  rowan_toolkit_mend_names ();
  rowan_settings_follow_color_scheme ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  rowan_shortcuts_install (GTK_APPLICATION (self));

  self->keeper = rowan_keeper_new (ROWAN_KEEPER_DELAY_MS);
  rowan_observe (self->keeper, "failed", keeper_failed_cb, self);
  rowan_observe (self->keeper, "changes-kept", changes_kept_cb, self);
  rowan_observe (self->keeper, "file-lost", file_lost_cb, self);

  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    self->signal_ids[i] = g_unix_signal_add (stop_signals[i], stop_signal_cb, self);
}

static void
flushed_at_shutdown_cb (GObject *source, GAsyncResult *result, gpointer done)
{
  *(gboolean *) done = TRUE;
}

static void
rowan_application_shutdown (GApplication *application)
{
  RowanApplication *self = ROWAN_APPLICATION (application);
  gboolean done = FALSE;

  /* With the windows gone there is nothing left to hold up. */
  quit_now (self);
  rowan_keeper_flush_async (self->keeper, flushed_at_shutdown_cb, &done);
  while (!done || (self->progress != NULL && rowan_progress_is_busy (self->progress)))
    g_main_context_iteration (NULL, TRUE);

  g_clear_object (&self->keeper);
  g_clear_object (&self->progress);
  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    g_clear_handle_id (&self->signal_ids[i], g_source_remove);

  G_APPLICATION_CLASS (rowan_application_parent_class)->shutdown (application);
}

static int
rowan_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("rowan %s\n", PACKAGE_VERSION);
  return EXIT_SUCCESS;
}

static void
rowan_application_finalize (GObject *object)
{
  g_ptr_array_unref (ROWAN_APPLICATION (object)->waiting_files);

  G_OBJECT_CLASS (rowan_application_parent_class)->finalize (object);
}

static void
rowan_application_class_init (RowanApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rowan_application_finalize;
  application_class->activate = rowan_application_activate;
  application_class->handle_local_options = rowan_application_handle_local_options;
  application_class->open = rowan_application_open;
  application_class->shutdown = rowan_application_shutdown;
  application_class->startup = rowan_application_startup;
}

static void
rowan_application_init (RowanApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  self->waiting_files = g_ptr_array_new_with_free_func (g_object_unref);
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (
      application, _ ("Play Four in a Row, Connect6, Gomoku, Renju and tic-tac-toe."));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

RowanApplication *
rowan_application_new (void)
{
  return g_object_new (ROWAN_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
