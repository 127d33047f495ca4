/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/rowan-document.h"
#include "model/storage/rowan-load-request.h"
#include "model/training/rowan-progress.h"

#include <adwaita.h>

/* One game. The window only puts the parts together and gives them their actions. */
#define ROWAN_TYPE_WINDOW (rowan_window_get_type ())
G_DECLARE_FINAL_TYPE (RowanWindow, rowan_window, ROWAN, WINDOW, AdwApplicationWindow)

/* It starts with the game that the settings describe. */
RowanWindow *rowan_window_new (GtkApplication *application, RowanProgress *progress);

void rowan_window_install_accelerators (GtkApplication *application);

RowanDocument *rowan_window_get_document (RowanWindow *self);

/* Takes the game out of @reading in place of the window's, or says why there is none. */
void rowan_window_show_reading (RowanWindow *self, RowanLoadResult *reading);

/* Closes the window for good, after offering to save what would be lost. */
void rowan_window_close_game (RowanWindow *self);

/* Messages, in plain text. */
void rowan_window_alert (RowanWindow *self, const char *heading, const char *body);
void rowan_window_toast (RowanWindow *self, const char *text);
