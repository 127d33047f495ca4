/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-variants.h"

static const RowanPromises promises = {
  .cell = { { { 0, 9000, 170, 80, 20, 8, 5, 3, 2, 1 }, { 0, 3000, 130, 55, 14, 6, 4, 3, 2, 1 } } },
};

const RowanVariant rowan_variant_gomoku = {
  .tempo = 40,
  .window = { { 0, 0, 150, 50, 10, 3, 1 }, { 0, -100, -90, -36, -8, -3, -1 } },
  .promises = &promises,
  .width = { 10 },
};
