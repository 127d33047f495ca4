/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-rules.h"

#include <adwaita.h>

/* Rows for the size, the win length, gravity and the pieces in a turn, with a live preview. Its
 * rules are always valid: an edit that would break them is put right, and the reason shown.
 *
 * Signal `edited ()`: the player has changed the rules. */
#define ROWAN_TYPE_RULES_EDITOR (rowan_rules_editor_get_type ())
G_DECLARE_FINAL_TYPE (RowanRulesEditor, rowan_rules_editor, ROWAN, RULES_EDITOR, AdwBin)

const RowanRules *rowan_rules_editor_get_rules (RowanRulesEditor *self);
void rowan_rules_editor_set_rules (RowanRulesEditor *self, const RowanRules *rules);

/* Takes in a number that has been typed but not yet confirmed. */
void rowan_rules_editor_commit (RowanRulesEditor *self);

/* Leaves only the size and the win length. */
void rowan_rules_editor_make_brief (RowanRulesEditor *self);
