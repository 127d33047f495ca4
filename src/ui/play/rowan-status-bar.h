/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-session.h"

#include <adwaita.h>

/* Says what happens next, with the buttons that fit the moment. At the end of a game it becomes
 * the result banner. */
#define ROWAN_TYPE_STATUS_BAR (rowan_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (RowanStatusBar, rowan_status_bar, ROWAN, STATUS_BAR, AdwBin)

/* Call it once. */
void rowan_status_bar_set_session (RowanStatusBar *self, RowanSession *session);

/* A second line, such as a hint or the reason for a refusal; NULL for none. */
void rowan_status_bar_set_remark (RowanStatusBar *self, const char *remark);

void rowan_status_bar_set_room (RowanStatusBar *self, gboolean is_narrow, gboolean is_short);

/* Replaces the status, and adds Take Back; NULL for none. */
void rowan_status_bar_set_warning (RowanStatusBar *self, const char *warning);
