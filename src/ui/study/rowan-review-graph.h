/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/rowan-review.h"

#include <gtk/gtk.h>

/* How the main line swung, with its errors and the cursor. It observes and never commands.
 *
 * Signal `turn-activated (RowanNodeId id)`: the player wants the position after that turn, or the
 * root. A click or a drag gives it, and so do Left and Right; Up and Down go from error to error.
 */
#define ROWAN_TYPE_REVIEW_GRAPH (rowan_review_graph_get_type ())
G_DECLARE_FINAL_TYPE (RowanReviewGraph, rowan_review_graph, ROWAN, REVIEW_GRAPH, GtkDrawingArea)

/* Call it once. */
void
rowan_review_graph_set_review (RowanReviewGraph *self, RowanGameModel *model, RowanReview *review);
