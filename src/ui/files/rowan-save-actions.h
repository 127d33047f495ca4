/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* Saving the game as a file of the player's own. */
void rowan_save_actions_add (RowanPlayPage *page);
