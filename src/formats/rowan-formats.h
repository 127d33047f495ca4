/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-format-table.h"

/* Nothing in this layer touches a file or shared state, so any thread may call it. */

/* Reads a game in any format, which is told by the content before the extension of @name. @rules
 * are for formats that state none. Both may be NULL. Of a collection it takes the first game.
 * rowan-collection.h tells more about a file. */
RowanSavedGame *
rowan_formats_read (GBytes *bytes, const char *name, const RowanRules *rules, GError **error);

/* *@left_out, if given, becomes a translated sentence about what @format could not hold, or NULL.
 * Fails if what remains would be another game, or too large to read again. */
GBytes *rowan_formats_write (const RowanSavedGame *game,
                             RowanFormat format,
                             char **left_out,
                             GError **error);

/* For other programs, through the clipboard: the bare moves if they give the same game back but for
 * its date, levels and grades, and otherwise SGF. */
char *rowan_formats_write_text (const RowanSavedGame *game);
