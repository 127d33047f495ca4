/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-puzzle-theme.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *title;
  const char *own_titles[ROWAN_N_GAMES];
} themes[ROWAN_N_PUZZLE_THEMES] = {
  [ROWAN_PUZZLE_THEME_FINISH] = { "finish", N_ ("Win in One") },
  [ROWAN_PUZZLE_THEME_BLOCK] = { "block", N_ ("Block in One") },
  [ROWAN_PUZZLE_THEME_FORK] = { "fork",
                                N_ ("Two Threats at Once"),
                                { [ROWAN_GAME_CONNECT6] = N_ ("Three Threats") } },
  [ROWAN_PUZZLE_THEME_STACK] = { "stack", N_ ("One Threat Above Another") },
  [ROWAN_PUZZLE_THEME_DEFEND] = { "defend", N_ ("Stop the Attack") },
  [ROWAN_PUZZLE_THEME_DOUBLE_THREE] = { "double-three", N_ ("Two Threes") },
  [ROWAN_PUZZLE_THEME_FOUR_THREE] = { "four-three", N_ ("A Four and a Three") },
  [ROWAN_PUZZLE_THEME_FORCING] = { "forcing",
                                   N_ ("Continuous Fours"),
                                   { [ROWAN_GAME_CONNECT4] = N_ ("Threat After Threat"),
                                     [ROWAN_GAME_CONNECT6] = N_ ("Two Threats, Then Three") } },
  [ROWAN_PUZZLE_THEME_TRAP] = { "trap", N_ ("Trapping Black") },
  [ROWAN_PUZZLE_THEME_WAITING] = { "waiting", N_ ("Odd and Even Threats") },
  [ROWAN_PUZZLE_THEME_PLAN] = { "plan", N_ ("Planning Ahead") },
};

const char *
rowan_puzzle_theme_get_id (RowanPuzzleTheme theme)
{
  return themes[theme].id;
}

gboolean
rowan_puzzle_theme_parse (const char *id, RowanPuzzleTheme *theme)
{
  for (*theme = 0; *theme < ROWAN_N_PUZZLE_THEMES; ++*theme)
    if (g_str_equal (id, themes[*theme].id))
      return TRUE;

  return FALSE;
}

const char *
rowan_puzzle_theme_get_title (RowanPuzzleTheme theme, RowanGame game)
{
  const char *own = themes[theme].own_titles[game];

  return _ (own != NULL ? own : themes[theme].title);
}
