/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/rowan-review.h"

#include <adwaita.h>

/* A review's progress and graph, and its verdict on the turn at the cursor. */
#define ROWAN_TYPE_REVIEW_PANEL (rowan_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (RowanReviewPanel, rowan_review_panel, ROWAN, REVIEW_PANEL, AdwBin)

GtkWidget *rowan_review_panel_new (RowanGameModel *model, RowanReview *review);
