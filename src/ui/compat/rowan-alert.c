/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/rowan-compat.h"

#define QUESTION_KEY "rowan-question"

#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog Alert;
#define ALERT_CALL(method, ...) adw_alert_dialog_##method (__VA_ARGS__)

static Alert *
alert_new (GtkWidget *parent, const char *heading, const char *body)
{
  return ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));
}

static void
alert_present (Alert *alert, GtkWidget *parent)
{
  adw_dialog_present (ADW_DIALOG (alert), parent);
}
#else
typedef AdwMessageDialog Alert;
#define ALERT_CALL(method, ...) adw_message_dialog_##method (__VA_ARGS__)

static Alert *
alert_new (GtkWidget *parent, const char *heading, const char *body)
{
  return ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, body));
}

static void
alert_present (Alert *alert, GtkWidget *parent)
{
  gtk_window_present (GTK_WINDOW (alert));
}
#endif

/* It is answered once: by a response, or else when the alert or its parent goes away. */
typedef struct
{
  GTask *task;
  const char *close_response;
} Question;

static void
answer (Question *question, const char *response)
{
  g_autoptr (GTask) task = g_steal_pointer (&question->task);

  if (task != NULL)
    g_task_return_pointer (task, (gpointer) g_intern_string (response), NULL);
}

static void
answer_by_closing (GObject *alert)
{
  Question *question = g_object_get_data (alert, QUESTION_KEY);

  answer (question, question->close_response);
}

static void
add_response (Alert *alert, const RowanResponse *response)
{
  ALERT_CALL (add_response, alert, response->id, response->label);

  if (response->flags & ROWAN_RESPONSE_SUGGESTED)
    ALERT_CALL (set_response_appearance, alert, response->id, ADW_RESPONSE_SUGGESTED);
  if (response->flags & ROWAN_RESPONSE_DESTRUCTIVE)
    ALERT_CALL (set_response_appearance, alert, response->id, ADW_RESPONSE_DESTRUCTIVE);
  if (response->flags & ROWAN_RESPONSE_DEFAULT)
    ALERT_CALL (set_default_response, alert, response->id);
  if (response->flags & ROWAN_RESPONSE_CLOSE)
    ALERT_CALL (set_close_response, alert, response->id);
}

void
rowan_alert_choose (GtkWidget *parent,
                    const char *heading,
                    const char *body,
                    GtkWidget *extra_child,
                    const RowanResponse *responses,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  Alert *alert = alert_new (parent, heading, body);
  Question *question = g_new (Question, 1);

  for (const RowanResponse *response = responses; response->id != NULL; response++)
    add_response (alert, response);
  ALERT_CALL (set_extra_child, alert, extra_child);

  question->task = g_task_new (parent, NULL, callback, user_data);
  question->close_response = g_intern_string (ALERT_CALL (get_close_response, alert));
  g_object_set_data_full (G_OBJECT (alert), QUESTION_KEY, question, g_free);
  g_signal_connect_swapped (alert, "response", G_CALLBACK (answer), question);
  g_signal_connect (alert, "destroy", G_CALLBACK (answer_by_closing), NULL);

  /* The question keeps the parent alive, so a closed parent would never take the alert with it. */
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (answer_by_closing), alert,
                           G_CONNECT_SWAPPED);

  rowan_cover_while_mapped (parent, alert);
  alert_present (alert, parent);
}

const char *
rowan_alert_choose_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
