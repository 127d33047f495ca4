/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* Shapes a diagram of the position on the board, and exports it. */
void rowan_diagram_dialog_present (RowanPlayPage *page);
