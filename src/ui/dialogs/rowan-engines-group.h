/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The part of Preferences in which other engines are added and removed. */
#define ROWAN_TYPE_ENGINES_GROUP (rowan_engines_group_get_type ())
G_DECLARE_FINAL_TYPE (
    RowanEnginesGroup, rowan_engines_group, ROWAN, ENGINES_GROUP, AdwPreferencesGroup)
