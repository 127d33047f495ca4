/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-saved-game.h"
#include "formats/rowan-format-error.h"

/* Nothing in this layer touches a file or shared state, so any thread may call it. */

/* Reads a game in any format, which is told by the content before the extension of @name. @rules
 * are for formats that state none. Both may be NULL. Of a collection it takes the first game. */
RowanSavedGame *
rowan_formats_read (GBytes *bytes, const char *name, const RowanRules *rules, GError **error);
