/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-variants.h"

static const RowanPromises promises = {
  .cell = { { { 0, 9000, 150, 150, 110, 70, 30, 12, 5, 2 },
              { 0, 3000, 3000, 3000, 120, 60, 20, 8, 4, 2 } },
            { { 0, 9000, 9000, 150, 110, 70, 30, 12, 5, 2 },
              { 0, 3000, 3000, 3000, 120, 60, 20, 8, 4, 2 } },
            { { 0, 9000, 9000, 9000, 110, 70, 30, 12, 5, 2 },
              { 0, 3000, 3000, 3000, 120, 60, 20, 8, 4, 2 } } },
};

const RowanVariant rowan_variant_three_stones = {
  .tempo = 60,
  .window = { { 0, 0, 0, 0, 110, 45, 15 }, { 0, -60, -60, -60, -70, -30, -10 } },
  .promises = &promises,
  .width = { 3, 3, 4 },
};

const RowanVariant rowan_variant_three_discs = {
  .tempo = 40,
  .window = { { 0, 200, 160, 110, 45, 12, 3 }, { 0, -200, -160, -110, -45, -12, -3 } },
  .promises = &promises,
  .width = { ROWAN_MAX_SIZE, ROWAN_MAX_SIZE, ROWAN_MAX_SIZE },
};
