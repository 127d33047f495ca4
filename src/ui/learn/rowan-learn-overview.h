/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-progress.h"

#include <adwaita.h>

/* What there is to learn, one game at a time, and the player's record. Its cards activate these
 * actions of an ancestor, each with a number:
 *
 *   learn.lesson   a lesson's index
 *   learn.theme    a RowanPuzzleTheme
 *   learn.daily    0
 *   learn.mistake  an index among the mistakes */
#define ROWAN_TYPE_LEARN_OVERVIEW (rowan_learn_overview_get_type ())
G_DECLARE_FINAL_TYPE (RowanLearnOverview, rowan_learn_overview, ROWAN, LEARN_OVERVIEW, AdwBin)

/* It begins with @game, or with a similar one if that has no lessons. */
RowanLearnOverview *rowan_learn_overview_new (RowanProgress *progress, RowanGame game);

RowanGame rowan_learn_overview_get_game (RowanLearnOverview *self);

/* The one on its card. */
const RowanPuzzle *rowan_learn_overview_get_daily (RowanLearnOverview *self);

/* RowanPuzzles, as rowan_mistakes_find_async() gives them. */
void rowan_learn_overview_set_mistakes (RowanLearnOverview *self, GPtrArray *mistakes);

/* These scroll to a part, and put the keyboard there. */
void rowan_learn_overview_show_puzzles (RowanLearnOverview *self);
void rowan_learn_overview_show_record (RowanLearnOverview *self);
