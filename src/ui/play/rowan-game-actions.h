/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* The actions that start a game, and the dialogs of the main menu. */
void rowan_game_actions_add (RowanPlayPage *page);
