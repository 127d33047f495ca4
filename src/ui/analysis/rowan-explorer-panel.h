/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* What the library's games played at the cursor, how that went, and those games. */
#define ROWAN_TYPE_EXPLORER_PANEL (rowan_explorer_panel_get_type ())
G_DECLARE_FINAL_TYPE (RowanExplorerPanel, rowan_explorer_panel, ROWAN, EXPLORER_PANEL, AdwBin)

GtkWidget *rowan_explorer_panel_new (RowanPlayPage *page);
