/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* Looks for a side's forced win wherever the cursor goes, and numbers it on the board. */
#define ROWAN_TYPE_WIN_PANEL (rowan_win_panel_get_type ())
G_DECLARE_FINAL_TYPE (RowanWinPanel, rowan_win_panel, ROWAN, WIN_PANEL, AdwBin)

/* For the sidebar of @page. */
GtkWidget *rowan_win_panel_new (RowanPlayPage *page);
