/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Rowan's own folder in each of the user's: for data, state, the cache and the running session. */
#define ROWAN_FOLDER_NAME "rowan"
#define ROWAN_FOLDER_MODE 0700
