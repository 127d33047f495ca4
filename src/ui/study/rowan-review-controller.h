/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* Brings the review to a Play page: first the coach's cards, and under Details the graph and the
 * grades. It has the actions win.review, review-details, cancel-review, close-review and
 * go-to-deciding-turn. */
#define ROWAN_TYPE_REVIEW_CONTROLLER (rowan_review_controller_get_type ())
G_DECLARE_FINAL_TYPE (
    RowanReviewController, rowan_review_controller, ROWAN, REVIEW_CONTROLLER, GObject)

/* It must not outlive @page. */
RowanReviewController *rowan_review_controller_new (RowanPlayPage *page);

void rowan_review_controller_close (RowanReviewController *self);

/* Closes it only if it stands in place of the page's own board. */
void rowan_review_controller_uncover (RowanReviewController *self);

/* The board on which the game is shown just now. */
RowanBoardView *rowan_review_controller_get_board (RowanReviewController *self);
