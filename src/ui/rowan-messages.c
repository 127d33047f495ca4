/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/rowan-messages.h"

#include "model/rowan-signal.h"
#include "ui/compat/rowan-compat.h"
#include "ui/compat/rowan-toast-queue.h"

#include <glib/gi18n.h>

#define PROP_CONTENT 1

struct _RowanMessages
{
  AdwBin parent_instance;

  RowanToastQueue *toasts; /* NULL once the window has closed */
};

G_DEFINE_FINAL_TYPE (RowanMessages, rowan_messages, ADW_TYPE_BIN)

static guint told_signal;

static void
close_down (RowanMessages *self)
{
  if (self->toasts != NULL)
    rowan_toast_queue_clear (self->toasts);
  g_clear_object (&self->toasts);
}

static void
rowan_messages_unrealize (GtkWidget *widget)
{
  close_down (ROWAN_MESSAGES (widget));
  GTK_WIDGET_CLASS (rowan_messages_parent_class)->unrealize (widget);
}

static void
rowan_messages_dispose (GObject *object)
{
  close_down (ROWAN_MESSAGES (object));
  G_OBJECT_CLASS (rowan_messages_parent_class)->dispose (object);
}

static void
rowan_messages_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (G_OBJECT (adw_bin_get_child (ADW_BIN (object))), "child", value);
}

static void
rowan_messages_class_init (RowanMessagesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rowan_messages_dispose;
  G_OBJECT_CLASS (klass)->set_property = rowan_messages_set_property;
  GTK_WIDGET_CLASS (klass)->unrealize = rowan_messages_unrealize;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  told_signal = rowan_signal_new (klass, "told", G_TYPE_STRING);
}

static void
rowan_messages_init (RowanMessages *self)
{
  GtkWidget *overlay = adw_toast_overlay_new ();

  adw_bin_set_child (ADW_BIN (self), overlay);
  self->toasts = rowan_toast_queue_new (ADW_TOAST_OVERLAY (overlay));
}

static RowanMessages *
find (GtkWidget *widget)
{
  RowanMessages *self = ROWAN_MESSAGES (gtk_widget_get_ancestor (widget, ROWAN_TYPE_MESSAGES));

  return self != NULL && self->toasts != NULL ? self : NULL;
}

void
rowan_messages_alert (gpointer widget, const char *heading, const char *body)
{
  const RowanResponse responses[] = {
    { "close", _ ("_Close"), ROWAN_RESPONSE_DEFAULT | ROWAN_RESPONSE_CLOSE },
    { NULL },
  };

  if (find (widget) != NULL)
    rowan_alert_choose (GTK_WIDGET (gtk_widget_get_root (widget)), heading, body, NULL, responses,
                        NULL, NULL);
}

void
rowan_messages_toast (gpointer widget, const char *text)
{
  rowan_messages_offer (widget, text, NULL, NULL);
}

void
rowan_messages_offer (gpointer widget, const char *text, const char *label, const char *action)
{
  RowanMessages *self = find (widget);

  if (self == NULL)
    return;

  g_signal_emit (self, told_signal, 0, text);
  rowan_toast_queue_add (self->toasts, text, label, action);
}

void
rowan_messages_withdraw (gpointer widget, const char *action)
{
  RowanMessages *self = find (widget);

  if (self != NULL)
    rowan_toast_queue_withdraw (self->toasts, action);
}
