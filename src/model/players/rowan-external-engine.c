/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/players/rowan-external-engine.h"

#include "core/rowan-text.h"
#include "model/players/rowan-engine-process.h"
#include "model/players/rowan-protocol-client.h"

#include <glib/gi18n.h>

/* Loading a network or a book may take a while, and is not thinking time. */
#define LEAST_START_MS 5000
#define MAX_REFUSAL_BYTES 100
#define MAX_OUTPUT_BYTES ((gssize) 4 * 1024 * 1024)

struct _RowanExternalEngine
{
  GObject parent_instance;

  RowanProtocol protocol;
  const RowanProtocolClient *dialect;
  GStrv argv;
  char *commands;
  gint64 margin_ms;

  RowanEngineProcess *child; /* or NULL */
  gboolean is_ready;
  gboolean has_played;
  RowanPosition known; /* after its last turn */

  GTask *task;                 /* that the child is working on, or NULL */
  RowanSearchRequest *request; /* its data */
  gint64 asked_at_us;
  gssize n_received;
  GSource *watch;
  GSource *deadline;
};

static void searcher_interface_init (RowanSearcherInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RowanExternalEngine,
                               rowan_external_engine,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (ROWAN_TYPE_SEARCHER, searcher_interface_init))

G_DEFINE_QUARK (rowan - outside - error - quark, rowan_external_engine_error)

static void
drop_source (GSource *source)
{
  g_source_destroy (source);
  g_source_unref (source);
}

/* Takes @error, which is NULL if the request's result has been filled in. The callback may run at
 * once and ask again, so nothing may follow this call. */
static void
end_request (RowanExternalEngine *self, GError *error)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->task);

  g_clear_pointer (&self->watch, drop_source);
  g_clear_pointer (&self->deadline, drop_source);
  if (error == NULL)
    {
      g_task_return_boolean (task, TRUE);
      return;
    }

  /* Replies carry no number, so one that is still to come would be taken for the next. */
  g_clear_pointer (&self->child, rowan_engine_process_free);
  g_task_return_error (task, error);
}

static gboolean deadline_cb (gpointer data);

static void
send_and_wait (RowanExternalEngine *self, const GString *text, gint64 limit_ms)
{
  self->asked_at_us = g_get_monotonic_time ();
  rowan_engine_process_send (self->child, text->str);

  g_clear_pointer (&self->deadline, drop_source);
  self->deadline = g_timeout_source_new ((guint) MIN (limit_ms, G_MAXINT));
  g_source_set_callback (self->deadline, deadline_cb, self, NULL);
  g_source_attach (self->deadline, g_task_get_context (self->task));
}

static void
greet (RowanExternalEngine *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  self->dialect->greet (text, &self->request->position.rules, &self->request->budget);
  g_string_append (text, self->commands != NULL ? self->commands : "");
  send_and_wait (self, text, MAX (self->margin_ms, LEAST_START_MS));
}

static void
ask (RowanExternalEngine *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  self->dialect->ask (text, self->has_played ? &self->known : NULL, &self->request->position,
                      &self->request->budget);
  send_and_wait (self, text,
                 rowan_protocol_client_get_turn_ms (&self->request->budget) + self->margin_ms);
}

static gint64
get_waited_ms (RowanExternalEngine *self)
{
  return (g_get_monotonic_time () - self->asked_at_us) / G_TIME_SPAN_MILLISECOND;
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
  *result = (RowanSearchResult){ .n_candidates = 1, .elapsed_ms = get_waited_ms (self) };
  result->best.turn = turn;
  for (int i = 0; i < turn.n_moves; i++)
    result->best.line[result->best.line_length++] = turn.moves[i];
  return NULL;
}

static GError *
new_refusal_error (const char *line)
{
  g_autofree char *start = g_strndup (line, MAX_REFUSAL_BYTES);
  g_autofree char *quoted = rowan_text_to_line (start);

  return g_error_new (ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_REFUSED,
                      /* Translators: %s is the engine's own message. */
                      _ ("The engine refused to play: “%s”"), quoted);
}

/* Returns whether the request is over, with or without *@error. */
static gboolean
hear_line (RowanExternalEngine *self, const char *line, GError **error)
{
  RowanTurn turn = { 0 };
  RowanReply reply = self->dialect->understand (line, &self->request->position.rules, &turn);

  if (reply == ROWAN_REPLY_REFUSAL)
    {
      *error = new_refusal_error (line);
      return TRUE;
    }

  if (reply == ROWAN_REPLY_TURN && self->is_ready)
    {
      *error = accept_turn (self, turn, line);
      return TRUE;
    }

  if (reply == ROWAN_REPLY_READY && !self->is_ready)
    {
      self->is_ready = TRUE;
      ask (self);
    }
  return FALSE;
}

/* Returns whether the request is over, with or without *@error. */
static gboolean
hear_output (RowanExternalEngine *self, GError **error)
{
  gssize n_bytes = rowan_engine_process_receive (self->child);

  for (const char *line; (line = rowan_engine_process_next_line (self->child)) != NULL;)
    if (hear_line (self, line, error))
      return TRUE;

  self->n_received += n_bytes;
  if (n_bytes < 0)
    g_set_error_literal (error, ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_DIED,
                         _ ("The engine ended without making a move"));
  else if (self->n_received > MAX_OUTPUT_BYTES)
    g_set_error_literal (error, ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_FLOODED,
                         _ ("The engine wrote more than 4 MiB without making a move"));

  return *error != NULL;
}

static gboolean
output_cb (int fd, GIOCondition condition, gpointer data)
{
  RowanExternalEngine *self = data;
  GError *error = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (self->task)))
    end_request (self, rowan_searcher_new_cancelled_error ());
  else if (hear_output (self, &error))
    end_request (self, error);

  return G_SOURCE_CONTINUE;
}

static gboolean
deadline_cb (gpointer data)
{
  RowanExternalEngine *self = data;
  gboolean was_ready = self->is_ready;
  GError *error = NULL;

  /* If it was we who were busy, the answer is already waiting. */
  if (hear_output (self, &error))
    end_request (self, error);
  else if (self->is_ready == was_ready)
    end_request (self, g_error_new (ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_HUNG,
                                    /* Translators: the number is a time in seconds. */
                                    _ ("The engine gave no answer in %.1f s"),
                                    (double) get_waited_ms (self) * G_TIME_SPAN_MILLISECOND /
                                        G_TIME_SPAN_SECOND));

  return G_SOURCE_REMOVE;
}

static void
watch_child (RowanExternalEngine *self)
{
  g_autoptr (GSource) cancelling = g_cancellable_source_new (g_task_get_cancellable (self->task));

  self->n_received = 0;
  self->watch = rowan_engine_process_create_source (self->child);
  /* Below drawing, which a talkative engine would otherwise starve. */
  g_source_set_priority (self->watch, G_PRIORITY_DEFAULT_IDLE);
  g_source_set_dummy_callback (cancelling);
  g_source_add_child_source (self->watch, cancelling);
  g_source_set_callback (self->watch, G_SOURCE_FUNC (output_cb), self, NULL);
  g_source_attach (self->watch, g_task_get_context (self->task));
}

/* Discards what the program said since its turn, and tells whether it can go on. */
static gboolean
is_child_usable (RowanExternalEngine *self)
{
  gssize n_bytes = rowan_engine_process_receive (self->child);

  while (rowan_engine_process_next_line (self->child) != NULL)
    continue;

  return n_bytes >= 0 && rowan_engine_process_receive (self->child) == 0 &&
         self->request->position.n_stones > 0 &&
         rowan_rules_equal (&self->known.rules, &self->request->position.rules);
}

static void
dismiss_child (RowanExternalEngine *self)
{
  if (self->child != NULL)
    rowan_engine_process_dismiss (g_steal_pointer (&self->child), self->dialect->farewell);
}

static GError *
prepare_child (RowanExternalEngine *self)
{
  g_autoptr (GError) problem = NULL;

  if (!rowan_protocol_client_check_position (self->protocol, &self->request->position, &problem))
    return g_error_new_literal (ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_UNSUITABLE,
                                problem->message);
  if (self->child != NULL && is_child_usable (self))
    return NULL;

  dismiss_child (self);
  self->is_ready = FALSE;
  self->has_played = FALSE;
  self->child = rowan_engine_process_new ((const char *const *) self->argv, &problem);
  if (self->child != NULL)
    return NULL;

  return g_error_new (ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_CANNOT_START,
                      /* Translators: %s is the system's reason. */
                      _ ("The engine could not be started. %s"), problem->message);
}

static void
cancel_request (RowanExternalEngine *self)
{
  /* The callback of one request may make another. */
  while (self->task != NULL)
    end_request (self, rowan_searcher_new_cancelled_error ());
}

static void
search (RowanSearcher *searcher, GTask *task)
{
  RowanExternalEngine *self = ROWAN_EXTERNAL_ENGINE (searcher);
  GError *error;

  cancel_request (self);
  self->task = g_object_ref (task);
  self->request = g_task_get_task_data (task);

  error = prepare_child (self);
  if (error != NULL)
    {
      end_request (self, error);
      return;
    }

  watch_child (self);
  if (self->is_ready)
    ask (self);
  else
    greet (self);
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

  cancel_request (self);
  dismiss_child (self);

  G_OBJECT_CLASS (rowan_external_engine_parent_class)->dispose (object);
}

static void
rowan_external_engine_finalize (GObject *object)
{
  RowanExternalEngine *self = ROWAN_EXTERNAL_ENGINE (object);

  g_strfreev (self->argv);
  g_free (self->commands);

  G_OBJECT_CLASS (rowan_external_engine_parent_class)->finalize (object);
}

static void
rowan_external_engine_class_init (RowanExternalEngineClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rowan_external_engine_dispose;
  G_OBJECT_CLASS (klass)->finalize = rowan_external_engine_finalize;
}

static void
rowan_external_engine_init (RowanExternalEngine *self)
{
}

RowanExternalEngine *
rowan_external_engine_new (RowanProtocol protocol, const char *const *argv)
{
  RowanExternalEngine *self;

  g_return_val_if_fail (argv != NULL && argv[0] != NULL, NULL);

  self = g_object_new (ROWAN_TYPE_EXTERNAL_ENGINE, NULL);
  self->protocol = protocol;
  self->dialect = rowan_protocol_client_get (protocol);
  self->argv = g_strdupv ((GStrv) argv);
  self->margin_ms = self->dialect->margin_ms;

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
