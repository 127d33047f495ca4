/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-variants.h"

static const RowanPromises promises = {
  .cell = { { { 0, 9000, 150, 110, 70, 22, 8, 4, 2, 1 },
              { 0, 3000, 3000, 120, 60, 14, 6, 3, 2, 1 } },
            { { 0, 9000, 9000, 110, 70, 22, 8, 4, 2, 1 },
              { 0, 3000, 3000, 120, 60, 14, 6, 3, 2, 1 } } },
};

const RowanVariant rowan_variant_two_stones = {
  .tempo = 60,
  .window = { { 0, 0, 0, 110, 45, 8, 2 }, { 0, -60, -60, -70, -30, -6, -2 } },
  .promises = &promises,
  .width = { 4, 4 },
};

/* A window that lacks two discs is no win until its gaps can be reached, so it has a value for the
 * mover too. */
const RowanVariant rowan_variant_two_discs = {
  .tempo = 40,
  .window = { { 0, 160, 110, 45, 12, 3, 1 }, { 0, -160, -110, -45, -12, -3, -1 } },
  .promises = &promises,
  .width = { ROWAN_MAX_SIZE, ROWAN_MAX_SIZE },
};
