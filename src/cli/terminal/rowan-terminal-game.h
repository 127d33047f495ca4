/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"

/* The terminal game, from the cursor of @game, whose record it takes. @original is the file
 * that it came from; it and @seed may be NULL. Fails if the input ends before the game does. */
gboolean
rowan_play (RowanSavedGame *game, const char *original, const guint32 *seed, GError **error);
