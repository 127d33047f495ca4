/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-progress.h"

#include <gtk/gtk.h>

/* A popover with a button for each of the RowanPuzzles, which activates @action with its index. */
GtkWidget *
rowan_puzzle_chooser_new (GPtrArray *puzzles, RowanProgress *progress, const char *action);
