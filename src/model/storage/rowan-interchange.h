/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"

#include <gio/gio.h>

/* What the window, which does not see the formats layer, needs to know of other programs' formats.
 * Extensions are without their dot. Any thread may call these. */

/* Those of every format that can be read. */
GStrv rowan_interchange_list_extensions (void);

/* The extension of @file if it is that of another program's format which can be written. */
const char *rowan_interchange_get_foreign_extension (GFile *file);

/* The format's translated name, or NULL if @extension is none that can be written. */
const char *rowan_interchange_get_title (const char *extension);

/* *@left_out becomes a sentence about what the format could not hold, or NULL. */
GBytes *rowan_interchange_write (const RowanSavedGame *game,
                                 const char *extension,
                                 char **left_out,
                                 GError **error);

/* Whether the player has to choose an encoding for that format, and their choice. */
gboolean rowan_interchange_needs_encoding (const RowanRecord *record, const char *extension);
void rowan_interchange_set_encoding (RowanRecord *record, const char *encoding);

/* For the clipboard of other programs. */
char *rowan_interchange_write_text (const RowanSavedGame *game);
