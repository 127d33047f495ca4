/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-session.h"

#include <adwaita.h>

/* The frame around the pages. They bring their own widgets and actions. */
#define ROWAN_TYPE_WINDOW (rowan_window_get_type ())
G_DECLARE_FINAL_TYPE (RowanWindow, rowan_window, ROWAN, WINDOW, AdwApplicationWindow)

/* @session has its first game already, and is closed with the window. */
RowanWindow *rowan_window_new (GtkApplication *application, RowanSession *session);

RowanSession *rowan_window_get_session (RowanWindow *self);

/* A widget for the functions of rowan-messages.h. */
GtkWidget *rowan_window_get_messages (RowanWindow *self);

/* Shows a game that was asked for from outside, or says why there is none. */
void rowan_window_show_result (RowanWindow *self, RowanLoadResult *loaded, GFile *copy);
