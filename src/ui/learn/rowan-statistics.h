/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-progress.h"

#include <adwaita.h>

/* The player's record at one game, as pictures: the ladder of levels, and results over time. */
#define ROWAN_TYPE_STATISTICS (rowan_statistics_get_type ())
G_DECLARE_FINAL_TYPE (RowanStatistics, rowan_statistics, ROWAN, STATISTICS, GtkBox)

/* It follows @progress. Unless it @stays, it is hidden while no such game has been played. */
GtkWidget *rowan_statistics_new (RowanProgress *progress, RowanGame game, gboolean stays);
