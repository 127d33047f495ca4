/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the dialogs tell of each game. */

#include "render/rowan-scene.h"

#include <gtk/gtk.h>

/* The game in one short sentence, translated. */
char *rowan_game_guide_dup_summary (const RowanRules *rules);

/* Its whole rules, translated. */
const char *rowan_game_guide_get_rules (RowanGame game);

/* A position on a small board that shows what sets the game apart, and a translated caption. */
void rowan_game_guide_get_example (RowanGame game, RowanScene *scene);
const char *rowan_game_guide_get_caption (RowanGame game);

/* A winning line on the empty board, which shows the win length in proportion. */
void rowan_game_guide_get_preview (const RowanRules *rules, RowanScene *scene);

/* The games' titles, each at the position of its RowanGame. */
GListModel *rowan_game_guide_list_titles (void);
