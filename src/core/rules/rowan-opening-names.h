/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position-state.h"

#define ROWAN_NAMED_OPENING_STONES 3

/* Renju names the 26 ways to place three stones: in the centre, beside it, and within two cells of
 * it. Returns "Kagetsu (direct 4)", translated, or NULL for any other position. */
char *rowan_position_dup_opening_name (const RowanPosition *self);
