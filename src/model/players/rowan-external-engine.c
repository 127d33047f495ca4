/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/players/rowan-external-engine.h"

#include "core/rowan-text.h"
#include "core/rowan-units.h"
#include "model/players/rowan-engine-process.h"
#include "model/players/rowan-engine-report.h"
#include "model/players/rowan-protocol-client.h"

#include <glib/gi18n.h>

/* Loading a network or a book may take a while, and is not thinking time. */
#define LEAST_START_MS 5000
#define MAX_REFUSAL_BYTES 100

struct _RowanExternalEngine
{
  GObject parent_instance;

  RowanProtocol protocol;
  const RowanProtocolClient *client;
  GStrv argv;
  char *commands;
  gint64 margin_ms;

  RowanEngineProcess *process; /* or NULL */
  gboolean is_ready;
  gboolean has_played; /* since its board was last empty */
  RowanPosition known; /* after its last turn */
  gint64 played_at_us;
  RowanEngineReport *report; /* too large to be part of an instance */

  GTask *task;                 /* that the program is working on, or NULL */
  RowanSearchRequest *request; /* its data */
  gboolean is_resting;         /* the question has yet to be put */
  gint64 asked_at_us;
  guint timer_id;
  guint cancelled_id;
};

static void searcher_interface_init (RowanSearcherInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RowanExternalEngine,
                               rowan_external_engine,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (ROWAN_TYPE_SEARCHER, searcher_interface_init))

G_DEFINE_QUARK (RowanExternalEngineError, rowan_external_engine_error)

/* Takes @error, which is NULL if the request's result has been filled in. The callback may run at
 * once and ask again, so nothing may follow this call. */
static void
end_request (RowanExternalEngine *self, GError *error)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->task);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_handle_id (&self->cancelled_id, g_source_remove);
  if (error == NULL)
    {
      g_task_return_boolean (task, TRUE);
      return;
    }

  /* Replies carry no number, so one that is still to come would be taken for the next. */
  g_clear_pointer (&self->process, rowan_engine_process_free);
  g_task_return_error (task, error);
}

static void start_process (RowanExternalEngine *self);

static gboolean
is_clearing (RowanExternalEngine *self)
{
  return self->has_played && !self->is_ready;
}

static gint64
get_waited_ms (RowanExternalEngine *self)
{
  return (g_get_monotonic_time () - self->asked_at_us) / G_TIME_SPAN_MILLISECOND;
}

static gboolean
deadline_cb (gpointer data)
{
  RowanExternalEngine *self = data;

  if (is_clearing (self))
    start_process (self);
  else
    end_request (self, g_error_new (ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_HUNG,
                                    /* Translators: the number is a time in seconds. */
                                    _ ("The engine gave no answer in %.1f s"),
                                    (double) get_waited_ms (self) / ROWAN_MS_PER_SECOND));
  return G_SOURCE_REMOVE;
}

static void
send_and_wait (RowanExternalEngine *self, const char *text, gint64 limit_ms)
{
  self->is_resting = FALSE;
  self->asked_at_us = g_get_monotonic_time ();
  rowan_engine_process_send (self->process, text);

  /* Below reading: if it was we who were busy, the answer is already waiting. */
  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->timer_id = g_timeout_add_full (G_PRIORITY_LOW, (guint) MIN (limit_ms, G_MAXINT),
                                       deadline_cb, self, NULL);
}

static void
greet (RowanExternalEngine *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  self->client->greet (text, &self->request->position.rules, &self->request->budget);
  g_string_append (text, self->commands != NULL ? self->commands : "");
  send_and_wait (self, text->str, MAX (self->margin_ms, LEAST_START_MS));
}

static void
ask (gpointer data)
{
  RowanExternalEngine *self = data;
  const RowanSearchRequest *request = self->request;
  g_autoptr (GString) text = g_string_new (NULL);

  self->report->said = (RowanSearchResult){ 0 };
  self->is_ready = self->client->ask (text, self->has_played ? &self->known : NULL,
                                      &request->position, &request->budget);
  if (self->is_ready)
    send_and_wait (self, text->str,
                   rowan_protocol_client_get_turn_ms (&request->budget) + self->margin_ms);
  else
    send_and_wait (self, self->client->clear, MAX (self->margin_ms, LEAST_START_MS));
}

static GError *
accept_turn (RowanExternalEngine *self, RowanTurn turn, const char *line)
{
  RowanSearchResult *result = &self->request->result;
  g_autoptr (GError) problem = NULL;
  g_autofree char *quoted = rowan_text_excerpt (line);

  turn = rowan_connect6_trim_turn (&self->request->position, turn);
  self->known = self->request->position;
  if (!rowan_position_play_turn (&self->known, &turn, &problem))
    return g_error_new (
        ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_ILLEGAL_TURN,
        /* Translators: the first %s is the engine's answer, the second why it is illegal. */
        _ ("The engine’s move “%s” is illegal. %s"), quoted, problem->message);

  self->has_played = TRUE;
  self->played_at_us = g_get_monotonic_time ();
  rowan_engine_report_get (self->report, &self->request->position, turn.moves, result);
  result->elapsed_ms = get_waited_ms (self);
  result->best.turn = turn;
  for (int i = 1; i < turn.n_moves; i++)
    result->best.line[result->best.line_length++] = turn.moves[i];
  return NULL;
}

static GError *
new_refusal_error (RowanExternalEngine *self, const char *line)
{
  g_autofree char *start = g_strndup (line, MAX_REFUSAL_BYTES);
  g_autofree char *quoted = rowan_text_to_line (start);

  if (self->is_ready && rowan_protocol_client_needs_pass (&self->request->position))
    return g_error_new (ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_REFUSED,
                        /* Translators: %s is the engine's own message. */
                        _ ("The engine cannot play on after a pass: “%s”"), quoted);

  return g_error_new (ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_REFUSED,
                      /* Translators: %s is the engine's own message. */
                      _ ("The engine refused to play: “%s”"), quoted);
}

static GError *
new_end_error (RowanExternalEngine *self)
{
  if (rowan_engine_process_has_flooded (self->process))
    return g_error_new_literal (ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_FLOODED,
                                _ ("The engine wrote more than 4 MiB without making a move"));

  return g_error_new_literal (ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_DIED,
                              _ ("The engine ended without making a move"));
}

static void
hear_chatter (RowanExternalEngine *self, const char *line)
{
  const RowanPosition *position = &self->request->position;
  RowanSearchResult so_far;

  if (!rowan_engine_report_read (self->report, line, position) ||
      !rowan_engine_report_get (self->report, position, NULL, &so_far))
    return;

  so_far.elapsed_ms = get_waited_ms (self);
  rowan_searcher_report (self->task, &so_far);
}

static void
accept_suggestion (RowanExternalEngine *self, RowanMove move)
{
  g_autofree char *command = g_strdup_printf (
      "PLAY %s\n", move.kind == ROWAN_MOVE_STONE
                       ? rowan_gomocup_cell_name (&self->request->position.rules, move.cell).text
                       : ROWAN_GOMOCUP_PASS);

  rowan_engine_process_send (self->process, command);
}

static void
hear_line (RowanExternalEngine *self, const char *line)
{
  RowanTurn turn = { 0 };
  RowanReply reply = self->client->understand (line, &self->request->position.rules, &turn);

  if (reply == ROWAN_REPLY_REFUSAL && is_clearing (self))
    start_process (self);
  else if (reply == ROWAN_REPLY_REFUSAL)
    end_request (self, new_refusal_error (self, line));
  else if (reply == ROWAN_REPLY_READY && !self->is_ready)
    {
      self->has_played = FALSE;
      ask (self);
    }
  else if (!self->is_ready)
    return;
  else if (reply == ROWAN_REPLY_TURN)
    end_request (self, accept_turn (self, turn, line));
  else if (reply == ROWAN_REPLY_SUGGESTION)
    accept_suggestion (self, turn.moves[0]);
  else
    hear_chatter (self, line);
}

static void
line_cb (gpointer data, const char *line)
{
  RowanExternalEngine *self = data;

  if (line != NULL && self->task != NULL && !self->is_resting)
    hear_line (self, line);
  else if (line != NULL)
    return;
  else if (self->task == NULL)
    g_clear_pointer (&self->process, rowan_engine_process_free);
  else if (self->is_resting || is_clearing (self))
    start_process (self);
  else
    end_request (self, new_end_error (self));
}

static void
dismiss_process (RowanExternalEngine *self)
{
  if (self->process != NULL)
    rowan_engine_process_dismiss (g_steal_pointer (&self->process), self->client->farewell);
}

static void
start_process (RowanExternalEngine *self)
{
  g_autoptr (GError) problem = NULL;

  dismiss_process (self);
  self->is_ready = FALSE;
  self->has_played = FALSE;
  self->process =
      rowan_engine_process_new ((const char *const *) self->argv, line_cb, self, &problem);
  if (self->process != NULL)
    greet (self);
  else
    end_request (self,
                 g_error_new (ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_CANNOT_START,
                              /* Translators: %s is the system's reason. */
                              _ ("The engine could not be started. %s"), problem->message));
}

static void
ask_after_rest (RowanExternalEngine *self)
{
  gint64 rested_ms = (g_get_monotonic_time () - self->played_at_us) / G_TIME_SPAN_MILLISECOND;

  self->is_resting = TRUE;
  self->timer_id = g_timeout_add_once (MAX (self->client->rest_ms - rested_ms, 0), ask, self);
}

static gboolean
cancel_request (GCancellable *unused, gpointer data)
{
  RowanExternalEngine *self = data;

  if (self->task != NULL)
    end_request (self, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED,
                                            _ ("The search was cancelled")));
  return G_SOURCE_REMOVE;
}

static void
search (RowanSearcher *searcher, GTask *task)
{
  RowanExternalEngine *self = ROWAN_EXTERNAL_ENGINE (searcher);
  g_autoptr (GSource) cancelling = g_cancellable_source_new (g_task_get_cancellable (task));
  g_autoptr (GError) problem = NULL;

  cancel_request (NULL, self);
  self->task = g_object_ref (task);
  self->request = g_task_get_task_data (task);
  g_source_set_callback (cancelling, G_SOURCE_FUNC (cancel_request), self, NULL);
  self->cancelled_id = g_source_attach (cancelling, NULL);

  if (!rowan_protocol_client_check_position (self->protocol, &self->request->position, &problem))
    end_request (self,
                 g_error_new_literal (ROWAN_EXTERNAL_ENGINE_ERROR,
                                      ROWAN_EXTERNAL_ENGINE_ERROR_UNSUITABLE, problem->message));
  else if (self->process == NULL || self->request->position.n_stones == 0 ||
           !rowan_rules_equal (&self->known.rules, &self->request->position.rules))
    start_process (self);
  else
    ask_after_rest (self);
}

static void
searcher_interface_init (RowanSearcherInterface *iface)
{
  iface->search = search;
}

static void
rowan_external_engine_dispose (GObject *object)
{
  RowanExternalEngine *self = ROWAN_EXTERNAL_ENGINE (object);

  cancel_request (NULL, self);
  dismiss_process (self);
  g_clear_pointer (&self->argv, g_strfreev);
  g_clear_pointer (&self->commands, g_free);
  g_clear_pointer (&self->report, g_free);

  G_OBJECT_CLASS (rowan_external_engine_parent_class)->dispose (object);
}

static void
rowan_external_engine_class_init (RowanExternalEngineClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rowan_external_engine_dispose;
}

static void
rowan_external_engine_init (RowanExternalEngine *self)
{
  self->report = g_new0 (RowanEngineReport, 1);
}

RowanExternalEngine *
rowan_external_engine_new (RowanProtocol protocol, const char *const *argv)
{
  RowanExternalEngine *self;

  g_return_val_if_fail (argv != NULL && argv[0] != NULL, NULL);

  self = g_object_new (ROWAN_TYPE_EXTERNAL_ENGINE, NULL);
  self->protocol = protocol;
  self->client = rowan_protocol_client_get (protocol);
  self->argv = g_strdupv ((GStrv) argv);
  self->margin_ms = self->client->margin_ms;

  return self;
}

void
rowan_external_engine_set_margin (RowanExternalEngine *self, gint64 margin_ms)
{
  self->margin_ms = margin_ms;
}

void
rowan_external_engine_set_commands (RowanExternalEngine *self, const char *commands)
{
  g_free (self->commands);
  self->commands = g_strdelimit (g_strconcat (commands, ";", NULL), ";", '\n');
}
