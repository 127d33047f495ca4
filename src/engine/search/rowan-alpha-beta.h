/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The selective search, one stone at a time. A value changes sign only where the turn ends.
 *
 * It tries only the most promising stones, yet a proved value is sound: a loss counts as proved
 * only where the stones left out are known to lose too. */

#include "engine/search/rowan-worker.h"

RowanChooseFunc rowan_alpha_beta_choose;
