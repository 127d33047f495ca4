/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position-state.h"

/* The first of the @offers that makes the same shape as a stone on the empty @cell would, or
 * ROWAN_NO_CELL. Shapes are judged by the coloured stones alone, turned, mirrored or shifted: where
 * the edges lie does not count. */
RowanCell
rowan_offers_find_twin (const RowanPosition *position, const RowanMove *offers, RowanCell cell);

/* Whether stones of the side to move on the empty cells @a and @b make the same shape. */
gboolean rowan_offers_are_twins (const RowanPosition *position, RowanCell a, RowanCell b);
