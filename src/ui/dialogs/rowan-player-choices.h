/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Who can play a side, as GtkStringObjects. An item's position is its level; ROWAN_HUMAN is 0. */
GListModel *rowan_player_choices_new (void);
