/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-cell.h"

/* Times as files and the command line have them: seconds, with decimals if need be. */

/* Takes a point or a comma, whatever the locale. */
gboolean rowan_seconds_parse (const char *text, gint64 *ms);

/* "300" or "12.25" */
RowanName rowan_seconds_name (gint64 ms);
