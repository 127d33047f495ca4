/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* "win.add-games" adds chosen files to the library, and "win.add-to-library" the one that is open.
 */
void rowan_add_actions_add (RowanPlayPage *page);
