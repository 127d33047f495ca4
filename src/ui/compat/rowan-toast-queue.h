/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Shows messages as toasts, one at a time. The overlay's own queue is not safe to hurry: it aborts
 * if a toast goes while the one that it displaced is fading, and libadwaita 1.2 uses freed memory
 * if a toast is gone before it has finished sliding in. */
#define ROWAN_TYPE_TOAST_QUEUE (rowan_toast_queue_get_type ())
G_DECLARE_FINAL_TYPE (RowanToastQueue, rowan_toast_queue, ROWAN, TOAST_QUEUE, GObject)

/* @overlay is inside a RowanAdaptiveBin. Clear the queue before it is disposed. */
RowanToastQueue *rowan_toast_queue_new (AdwToastOverlay *overlay);

/* Without an @action it waits for its turn. An offer has a button for @action, goes before all
 * others, and replaces any of the same action. */
void rowan_toast_queue_add (RowanToastQueue *self,
                            const char *text,
                            const char *label,
                            const char *action);

/* The offer of @action, or all offers for NULL. */
void rowan_toast_queue_withdraw (RowanToastQueue *self, const char *action);

/* Forgets every message, and leaves the overlay alone. */
void rowan_toast_queue_clear (RowanToastQueue *self);
