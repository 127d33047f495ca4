/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* While the game is one of a collection, the sidebar of @page says which, and leads to the others.
 */
void rowan_collection_panel_attach (RowanPlayPage *page);
