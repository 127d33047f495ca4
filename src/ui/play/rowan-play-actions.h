/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* The actions of playing, and of looking through the game. */
void rowan_play_actions_add (RowanPlayPage *page);
