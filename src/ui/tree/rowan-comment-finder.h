/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* A bar of the sidebar that searches the game's comments and labels, and steps through the
 * positions that it finds. It hides itself when it is closed; grabbing the focus selects its text.
 */
#define ROWAN_TYPE_COMMENT_FINDER (rowan_comment_finder_get_type ())
G_DECLARE_FINAL_TYPE (RowanCommentFinder, rowan_comment_finder, ROWAN, COMMENT_FINDER, AdwBin)

GtkWidget *rowan_comment_finder_new (RowanPlayPage *page);
