/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/rowan-toast-queue.h"

#include "model/rowan-observe.h"
#include "ui/compat/rowan-compat.h"

#define SLIDE_US (500 * G_TIME_SPAN_MILLISECOND)
#define OFFER_SECONDS 15
#define TOAST_LINES 4
#define NARROW_TOAST_CHARACTERS 15

typedef struct
{
  char *text;
  char *label; /* these two are NULL unless it is an offer */
  char *action;
} Message;

struct _RowanToastQueue
{
  GObject parent_instance;

  AdwToastOverlay *overlay;
  GPtrArray *messages; /* the first is the one to show */
  AdwToast *toast;     /* in the overlay, or NULL */
  Message *shown;      /* what it says, or NULL if that is withdrawn */

  /* While the toast slides in. The slide goes by frames, which stop in a hidden window. */
  guint slide_id;
  gint64 slide_end_us;
  gint64 last_frame_us;
};

G_DEFINE_FINAL_TYPE (RowanToastQueue, rowan_toast_queue, G_TYPE_OBJECT)

static void update (RowanToastQueue *self);

static void
free_message (gpointer data)
{
  g_autofree Message *message = data;

  g_free (message->text);
  g_free (message->label);
  g_free (message->action);
}

static void
remove_offers (RowanToastQueue *self, const char *action)
{
  for (guint i = self->messages->len; i > 0; i--)
    {
      const Message *message = self->messages->pdata[i - 1];

      if (message->action == NULL || (action != NULL && !g_str_equal (action, message->action)))
        continue;

      if (message == self->shown)
        self->shown = NULL;
      g_ptr_array_remove_index (self->messages, i - 1);
    }
}

/* A toast's own title would be cut short on a phone. */
static AdwToast *
new_toast (RowanToastQueue *self, const Message *message)
{
  GtkWidget *bin = gtk_widget_get_ancestor (GTK_WIDGET (self->overlay), ROWAN_TYPE_ADAPTIVE_BIN);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", message->text, "xalign", 0.0, "wrap",
                                   TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", TOAST_LINES,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", title, NULL);

  if (rowan_adaptive_bin_get_narrow (ROWAN_ADAPTIVE_BIN (bin)))
    gtk_label_set_max_width_chars (GTK_LABEL (title), NARROW_TOAST_CHARACTERS);
  gtk_widget_add_css_class (title, "heading");
  if (message->action != NULL)
    g_object_set (toast, "button-label", message->label, "action-name", message->action, "timeout",
                  OFFER_SECONDS, NULL);

  return toast;
}

static void
dismissed_cb (RowanToastQueue *self, AdwToast *toast)
{
  if (toast != self->toast)
    return;

  if (self->slide_id != 0)
    g_signal_stop_emission_by_name (toast, "dismissed");
  else
    g_clear_object (&self->toast);

  g_ptr_array_remove (self->messages, g_steal_pointer (&self->shown));
  update (self);
}

/* Within a frame this may come before the slide's own last step, so it waits for one more. */
static gboolean
slide_cb (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  RowanToastQueue *self = data;

  if (self->last_frame_us < self->slide_end_us)
    {
      self->last_frame_us = gdk_frame_clock_get_frame_time (clock);
      return G_SOURCE_CONTINUE;
    }

  self->slide_id = 0;
  update (self);
  return G_SOURCE_REMOVE;
}

static void
follow_slide (RowanToastQueue *self)
{
  GtkWidget *overlay = GTK_WIDGET (self->overlay);

  if (!gtk_widget_get_mapped (overlay) || !adw_get_enable_animations (overlay))
    return;

  self->last_frame_us = gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (overlay));
  self->slide_end_us = self->last_frame_us + SLIDE_US;
  self->slide_id = gtk_widget_add_tick_callback (overlay, slide_cb, self, NULL);
}

static void
update (RowanToastQueue *self)
{
  Message *wanted = self->messages->len > 0 ? self->messages->pdata[0] : NULL;
  g_autoptr (AdwToast) old = NULL;

  if (self->slide_id != 0 || (wanted != NULL && wanted == self->shown))
    return;

  /* adw_toast_dismiss() would do nothing if the dismissal has been held back before. */
  old = g_steal_pointer (&self->toast);
  if (old != NULL)
    g_signal_emit_by_name (old, "dismissed");

  self->shown = wanted;
  if (wanted == NULL)
    return;

  self->toast = new_toast (self, wanted);
  rowan_observe (self->toast, "dismissed", dismissed_cb, self);
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
  follow_slide (self);
}

static void
rowan_toast_queue_finalize (GObject *object)
{
  RowanToastQueue *self = ROWAN_TOAST_QUEUE (object);

  g_clear_object (&self->toast);
  g_ptr_array_unref (self->messages);

  G_OBJECT_CLASS (rowan_toast_queue_parent_class)->finalize (object);
}

static void
rowan_toast_queue_class_init (RowanToastQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_toast_queue_finalize;
}

static void
rowan_toast_queue_init (RowanToastQueue *self)
{
  self->messages = g_ptr_array_new_with_free_func (free_message);
}

RowanToastQueue *
rowan_toast_queue_new (AdwToastOverlay *overlay)
{
  RowanToastQueue *self = g_object_new (ROWAN_TYPE_TOAST_QUEUE, NULL);

  self->overlay = overlay;
  return self;
}

void
rowan_toast_queue_add (RowanToastQueue *self,
                       const char *text,
                       const char *label,
                       const char *action)
{
  Message *message = g_new (Message, 1);

  *message = (Message){ g_strdup (text), g_strdup (label), g_strdup (action) };
  if (action != NULL)
    remove_offers (self, action);
  g_ptr_array_insert (self->messages, action != NULL ? 0 : -1, message);
  update (self);
}

void
rowan_toast_queue_withdraw (RowanToastQueue *self, const char *action)
{
  remove_offers (self, action);
  update (self);
}

void
rowan_toast_queue_clear (RowanToastQueue *self)
{
  if (self->slide_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->overlay), self->slide_id);
  self->slide_id = 0;
  g_clear_object (&self->toast);
  self->shown = NULL;
  g_ptr_array_set_size (self->messages, 0);
}
