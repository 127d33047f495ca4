/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-progress.h"

#include <gtk/gtk.h>

/* Shows the player's wins, draws and losses, by game and level. */
void rowan_statistics_dialog_present (GtkWidget *parent, RowanProgress *progress);

/* "You are ready for Amateur" */
char *rowan_record_dup_suggestion (int level);
