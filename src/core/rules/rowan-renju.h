/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position-state.h"

/* Why a black stone on the empty @cell would be forbidden, whoever is to move. This is the one
 * definition of Renju's prohibitions. */
RowanFoul rowan_renju_judge (const RowanPosition *position, RowanCell cell);
