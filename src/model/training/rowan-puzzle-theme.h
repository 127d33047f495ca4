/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-rules.h"

/* The idea that a puzzle practises, in the order of learning. docs/puzzles.md defines each. */
typedef enum
{
  ROWAN_PUZZLE_THEME_FINISH,
  ROWAN_PUZZLE_THEME_BLOCK,
  ROWAN_PUZZLE_THEME_FORK,
  ROWAN_PUZZLE_THEME_STACK,
  ROWAN_PUZZLE_THEME_DEFEND,
  ROWAN_PUZZLE_THEME_DOUBLE_THREE,
  ROWAN_PUZZLE_THEME_FOUR_THREE,
  ROWAN_PUZZLE_THEME_FORCING,
  ROWAN_PUZZLE_THEME_TRAP,
  ROWAN_PUZZLE_THEME_WAITING,
  ROWAN_PUZZLE_THEME_PLAN,
} RowanPuzzleTheme;

#define ROWAN_N_PUZZLE_THEMES (ROWAN_PUZZLE_THEME_PLAN + 1)

static inline gboolean
rowan_puzzle_theme_is_defence (RowanPuzzleTheme theme)
{
  return theme == ROWAN_PUZZLE_THEME_BLOCK || theme == ROWAN_PUZZLE_THEME_DEFEND;
}

/* "four-three": the word in data/puzzles.txt and JSON. */
const char *rowan_puzzle_theme_get_id (RowanPuzzleTheme theme);
gboolean rowan_puzzle_theme_parse (const char *id, RowanPuzzleTheme *theme);

/* "Continuous Fours", in the words of @game, translated. */
const char *rowan_puzzle_theme_get_title (RowanPuzzleTheme theme, RowanGame game);
