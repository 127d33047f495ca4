/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

/* The same game for those who know no seats: without the choices, and with each player under the
 * colour that they end the main line with. A game without an opening rule is simply copied. */
RowanRecord *rowan_record_copy_by_colour (const RowanRecord *record);
