/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-session.h"

#include <gtk/gtk.h>

/* Edits the settings for analysis, offering the engines that can play by @rules. */
GtkWidget *rowan_analysis_options_new_popover (const RowanRules *rules);

/* Has the analysis and the review of @session follow those settings from now on. */
void rowan_analysis_options_apply (RowanSession *session);
