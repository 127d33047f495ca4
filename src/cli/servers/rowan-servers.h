/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

#include <stdio.h>

/* Each answers the commands of @input on standard output, until it is told to end or @input does.
 * A command that is malformed or illegal changes nothing. */

/* The manager's limits replace those of @budget, unless @caps_time lets its time only be lowered.
 */
void rowan_gomocup_serve (FILE *input, const RowanBudget *budget, gboolean caps_time);

void rowan_connect6_serve (FILE *input, const RowanBudget *budget);
