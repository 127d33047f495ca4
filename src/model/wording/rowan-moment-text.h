/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the coach says of a moment, translated. None of it is markup. */

#include "model/coach/rowan-moment.h"

/* "You needed to block here.", or for a @reader of another side or none, "Red needed to block
 * here." */
char *rowan_describe_moment (const RowanMoment *moment, RowanSide reader);

/* "Yellow had three in a row. Playing e4 stops it." */
char *rowan_explain_moment (const RowanMoment *moment);

/* "You play Red. Do not let Yellow win." It does not give the answer away. */
char *rowan_describe_task (const RowanMoment *moment);

/* "Careful! Yellow can win now.", for a turn that can still be taken back. */
char *rowan_describe_warning (const RowanMoment *moment);
