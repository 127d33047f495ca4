/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-saved-game.h"

/* The terminal game, from the cursor of @game, whose record it takes. @seed may be NULL. Fails if
 * the input ends before the game does. */
gboolean rowan_play (RowanSavedGame *game, const guint32 *seed, GError **error);
