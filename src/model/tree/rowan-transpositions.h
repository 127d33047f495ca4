/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-twins.h"
#include "model/game/rowan-game-model.h"

/* Whether the record reaches the position at the cursor in another way too. It indexes a game in a
 * thread, and only once that has branches.
 *
 * Read-only property: count, of the other ways. It is notified for every position that has any. */
#define ROWAN_TYPE_TRANSPOSITIONS (rowan_transpositions_get_type ())
G_DECLARE_FINAL_TYPE (RowanTranspositions, rowan_transpositions, ROWAN, TRANSPOSITIONS, GObject)

RowanTranspositions *rowan_transpositions_new (RowanGameModel *model);

/* Returns the count. Unless that is 0, *@next becomes the one to visit. */
guint rowan_transpositions_get (RowanTranspositions *self, RowanTwin *next);
