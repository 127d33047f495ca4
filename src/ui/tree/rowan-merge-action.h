/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* Asks for a file, and once the player has seen what it would add, merges it into the game. */
void rowan_merge_choose_file (RowanPlayPage *page);

/* The same for a given file. */
void rowan_merge_file (RowanPlayPage *page, GFile *file);
