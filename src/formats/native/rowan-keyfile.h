/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"
#include "formats/rowan-format-error.h"

/* Rowan's own format, which docs/file-format.md describes. */

#define ROWAN_KEYFILE_GROUP "Rowan Game"

/* @bytes are taken for UTF-8. */
RowanSavedGame *rowan_keyfile_parse (GBytes *bytes, GError **error);

/* In the earliest version of the format that can hold @game. */
GBytes *rowan_keyfile_write (const RowanSavedGame *game);

/* In version 2, however small @game is. */
GBytes *rowan_keyfile_write_packed (const RowanSavedGame *game);
