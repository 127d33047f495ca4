/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* "win.find-win" and "win.toggle-explorer", which each show or close their panel. */
void rowan_analysis_actions_add (RowanPlayPage *page);
