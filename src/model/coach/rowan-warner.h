/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-pattern.h"
#include "model/game/rowan-session.h"

/* Speaks up when a person's turn leaves a win open that another would not, and pauses the match so
 * that the turn can be taken back. A game in which a person moves while it is enabled counts as
 * helped, since its silence tells something too.
 *
 * Properties: enabled, FALSE at first; and the read-only text, which is NULL without a warning. */
#define ROWAN_TYPE_WARNER (rowan_warner_get_type ())
G_DECLARE_FINAL_TYPE (RowanWarner, rowan_warner, ROWAN, WARNER, GObject)

RowanWarner *rowan_warner_new (RowanSession *session);

const char *rowan_warner_get_text (RowanWarner *self);

/* The open win. Without a warning it has no cells. */
const RowanPattern *rowan_warner_get_pattern (RowanWarner *self);
