/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The decorative badge of one of the computer's levels. The style sheet gives its size. */
#define ROWAN_TYPE_EMBLEM (rowan_emblem_get_type ())
G_DECLARE_FINAL_TYPE (RowanEmblem, rowan_emblem, ROWAN, EMBLEM, AdwBin)

/* A level that @is_beaten wears a tick. ROWAN_HUMAN gives a trophy. */
void rowan_emblem_set (RowanEmblem *self, int level, gboolean is_beaten);

const char *rowan_emblem_get_icon_name (int level);
