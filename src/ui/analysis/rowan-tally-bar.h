/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-exploration.h"

#include <gtk/gtk.h>

/* How many games there were, and a bar of their wins, draws and losses in the sides' colours. */
#define ROWAN_TYPE_TALLY_BAR (rowan_tally_bar_get_type ())
G_DECLARE_FINAL_TYPE (RowanTallyBar, rowan_tally_bar, ROWAN, TALLY_BAR, GtkBox)

void
rowan_tally_bar_set (RowanTallyBar *self, const RowanOutcomeCounts *tally, const RowanRules *rules);
