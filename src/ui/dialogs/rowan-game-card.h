/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-rules.h"

#include <gtk/gtk.h>

/* A choice of game: its picture, its title and its rule in one sentence. */
#define ROWAN_TYPE_GAME_CARD (rowan_game_card_get_type ())
G_DECLARE_FINAL_TYPE (RowanGameCard, rowan_game_card, ROWAN, GAME_CARD, GtkToggleButton)

RowanGameCard *rowan_game_card_new (RowanGame game);

/* The picture and the sentence are of these rules. */
void rowan_game_card_set_rules (RowanGameCard *self, const RowanRules *rules);

/* A narrow card has a small picture and no sentence. */
void rowan_game_card_set_narrow (RowanGameCard *self, gboolean is_narrow);
