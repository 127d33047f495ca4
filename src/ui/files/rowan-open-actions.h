/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* Taking a game from a file, the library, a drop or the clipboard. */
void rowan_open_actions_add (RowanPlayPage *page);

/* Takes the game out of @loaded in place of the page's, or says why there is none. @copy is the
 * library's copy of it that is to be offered, or NULL. */
void rowan_open_show_result (RowanPlayPage *page, RowanLoadResult *loaded, GFile *copy);

/* The parameter of "win.open-at": a file's URI, a game's number in it or 0, and the hash of the
 * position to show or 0. */
#define ROWAN_OPEN_AT_TYPE "(sut)"
