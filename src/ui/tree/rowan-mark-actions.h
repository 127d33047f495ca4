/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* Putting labels and shapes on the board. */
void rowan_mark_actions_add (RowanPlayPage *page);
