/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/search/rowan-variant.h"

/* One stone a turn, with gravity and without. */
extern const RowanVariant rowan_variant_drop;
extern const RowanVariant rowan_variant_gomoku;

/* Two discs a turn under gravity, and three. */
extern const RowanVariant rowan_variant_two_discs;
extern const RowanVariant rowan_variant_three_discs;

/* Two stones a turn without gravity, and three. */
extern const RowanVariant rowan_variant_two_stones;
extern const RowanVariant rowan_variant_three_stones;
