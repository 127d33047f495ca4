/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-session.h"

#include <adwaita.h>

/* The page Learn: an overview, which gives way to the lesson or the puzzle that is chosen. It is
 * empty until it is first shown. */
#define ROWAN_TYPE_LEARN_PAGE (rowan_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (RowanLearnPage, rowan_learn_page, ROWAN, LEARN_PAGE, AdwBin)

/* Call it once. It gives the window the actions `puzzles`, `record`, and `pose-mistakes`, which
 * poses those of the session's game and afterwards goes back to Play. */
void rowan_learn_page_set_session (RowanLearnPage *self, RowanSession *session);
