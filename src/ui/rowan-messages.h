/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The part of a window in which its toasts appear. Write-only property: content.
 *
 * Signal "told" (const char *text): a toast has been added, for a screen reader to say. */
#define ROWAN_TYPE_MESSAGES (rowan_messages_get_type ())
G_DECLARE_FINAL_TYPE (RowanMessages, rowan_messages, ROWAN, MESSAGES, AdwBin)

/* Each takes plain text, and a widget at or inside such a part. Once its window has closed they do
 * nothing. */
void rowan_messages_alert (gpointer widget, const char *heading, const char *body);
void rowan_messages_toast (gpointer widget, const char *text);

/* A toast with a button for @action. */
void
rowan_messages_offer (gpointer widget, const char *text, const char *label, const char *action);

/* The offer of @action, or all offers for NULL. */
void rowan_messages_withdraw (gpointer widget, const char *action);
