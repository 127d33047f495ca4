/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/rowan-analysis.h"

#include <adwaita.h>

/* The best lines at the cursor. */
#define ROWAN_TYPE_ANALYSIS_PANEL (rowan_analysis_panel_get_type ())
G_DECLARE_FINAL_TYPE (RowanAnalysisPanel, rowan_analysis_panel, ROWAN, ANALYSIS_PANEL, AdwBin)

GtkWidget *rowan_analysis_panel_new (RowanGameModel *model, RowanAnalysis *analysis);
