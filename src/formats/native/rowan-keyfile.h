/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"
#include "formats/rowan-format-error.h"

/* Rowan's own format, which docs/file-format.md describes. */

#define ROWAN_KEYFILE_GROUP "Rowan Game"

RowanSavedGame *rowan_keyfile_parse (GBytes *bytes, GError **error);

GBytes *rowan_keyfile_write (const RowanSavedGame *game);
