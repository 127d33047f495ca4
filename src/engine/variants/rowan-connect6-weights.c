/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Written by rowan-tune; docs/engine.md has the command. */

#include "engine/variants/rowan-variants.h"

/* clang-format off */
const RowanWeights rowan_connect6_weights = {
  .tempo = 358,
  .window = {
    { 0, 0, 0, 65, 51, 9, 0, },
    { 0, 0, 0, -104, -30, -9, 0, },
  },
  .shape = {
    { -14, -32, 35, 7, 3, 11, 8, -2, 1, -1, -15, -22, -28, 2, -2, 3, },
    { -8, -82, -26, -23, -4, 0, -2, 5, -1, 3, 1, 5, 35, 46, 3, 12, },
  },
  .cell = {
    {
      { 0, 9000, 115, 238, 66, 48, 16, 5, 1, 1, },
      { 0, 3000, 3000, 172, 97, 20, 6, 2, 1, 1, },
    },
    {
      { 0, 9000, 9000, 206, 104, 44, 14, 4, 1, 1, },
      { 0, 3000, 3000, 136, 86, 15, 5, 1, 1, 1, },
    },
  },
};
/* clang-format on */
