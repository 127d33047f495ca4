/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-error.h"
#include "core/rules/rowan-cell.h"

#define ROWAN_MIN_SIZE 3
#define ROWAN_MAX_SIZE 26
#define ROWAN_MAX_CELLS (ROWAN_MAX_SIZE * ROWAN_MAX_SIZE)
#define ROWAN_MIN_WIN_LENGTH 3
#define ROWAN_MAX_WIN_LENGTH 10

/* The named rules. Rules keep their name when a size or another number is overridden. */
typedef enum
{
  ROWAN_GAME_CONNECT4,
  ROWAN_GAME_CONNECT6,
  ROWAN_GAME_GOMOKU,
  ROWAN_GAME_GOMOKU_EXACT,
  ROWAN_GAME_RENJU,
  ROWAN_GAME_TICTACTOE,
} RowanGame;

#define ROWAN_N_GAMES (ROWAN_GAME_TICTACTOE + 1)

/* What a line longer than the win length does. */
typedef enum
{
  ROWAN_OVERLINE_WINS,
  ROWAN_OVERLINE_IGNORED,
  ROWAN_OVERLINE_RENJU,
} RowanOverline;

/* What the pieces are, which decides both how they are drawn and what the sides are called. */
typedef enum
{
  ROWAN_LOOK_DISCS,
  ROWAN_LOOK_STONES,
  ROWAN_LOOK_MARKS,
} RowanLook;

typedef struct
{
  RowanGame game;
  int columns;
  int rows;
  int win_length;
  gboolean gravity;
  int first_turn_stones;
  int turn_stones;
  RowanOverline overline;
} RowanRules;

/* "connect4": the name in files, settings and on the command line. */
const char *rowan_game_get_id (RowanGame game);

/* "Four in a Row", translated. */
const char *rowan_game_get_title (RowanGame game);

/* Reads an id, a title or "Connect 4", whatever the letter case, spaces and hyphens. The error
 * lists the ids. */
gboolean rowan_game_parse (const char *id, RowanGame *game, GError **error);

/* Reads "7x6", "15×15", "7:6", or "15" for a square. The range is left to the validator. */
gboolean rowan_size_parse (const char *text, int *columns, int *rows);

RowanRules rowan_rules_for_game (RowanGame game);

/* The one validator, for dialogs, the command line and loaders alike. */
gboolean rowan_rules_validate (const RowanRules *self, GError **error);

gboolean rowan_rules_equal (const RowanRules *a, const RowanRules *b);

/* Whether nothing overrides the named rules. */
gboolean rowan_rules_are_standard (const RowanRules *self);

/* Whether it is still the named game, perhaps on another board. */
gboolean rowan_rules_differ_in_size_at_most (const RowanRules *self);

RowanLook rowan_rules_get_look (const RowanRules *self);

/* The game's title, or "5 in a Row" where overrides have made it another game. */
char *rowan_rules_dup_title (const RowanRules *self);

/* "Red", "Black", "Crosses"…, translated. */
const char *rowan_rules_get_side_name (const RowanRules *self, RowanSide side);

static inline int
rowan_rules_count_cells (const RowanRules *self)
{
  return self->columns * self->rows;
}

static inline RowanCell
rowan_rules_get_centre (const RowanRules *self)
{
  return rowan_cell (self->columns / 2, self->rows / 2);
}

static inline gboolean
rowan_rules_contain (const RowanRules *self, RowanCell cell)
{
  return cell.column >= 0 && cell.column < self->columns && cell.row >= 0 && cell.row < self->rows;
}

static inline gboolean
rowan_rules_allow_passing (const RowanRules *self)
{
  return self->overline == ROWAN_OVERLINE_RENJU;
}

/* Whether a line longer than the win length wins for @side. */
static inline gboolean
rowan_rules_overline_wins (const RowanRules *self, RowanSide side)
{
  return self->overline == ROWAN_OVERLINE_WINS ||
         (self->overline == ROWAN_OVERLINE_RENJU && side == ROWAN_SIDE_SECOND);
}
