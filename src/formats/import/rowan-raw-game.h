/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"
#include "formats/rowan-format-error.h"
#include "formats/rowan-source.h"

/* A game as another program wrote it down: nothing is checked yet, and the rules and even the size
 * of the board may be unknown. Replaying it finds the rules and checks the moves. */

typedef enum
{
  ROWAN_ITEM_STONE,
  ROWAN_ITEM_PASS,
  ROWAN_ITEM_WORD, /* a move that only the position can explain, such as a column */
  ROWAN_ITEM_COMMENT,
  ROWAN_ITEM_MARK, /* a shape or a label on the position that play has reached */
  ROWAN_ITEM_TIME_LEFT,
  ROWAN_ITEM_LATE_SET_UP, /* which a record cannot hold, so that the line ends */
  ROWAN_ITEM_OPEN,        /* a variation starts here… */
  ROWAN_ITEM_CLOSE,       /* …and play goes back to where it started */
} RowanItemKind;

typedef struct
{
  RowanItemKind kind : 8;
  RowanSide side : 8; /* ROWAN_SIDE_NONE if the file does not say */
  RowanCell cell;
  guint from_top : 1; /* the cell's row is counted downwards */
  RowanShape shape : 7;
  union
  {
    const char *text; /* of a word, a comment or a label */
    gint64 ms;
  };
} RowanItem;

typedef struct
{
  const RowanRules *given; /* by the player, or NULL */
  const RowanSource *source;
  guint index; /* of the game in its source */

  gboolean states_rules;
  RowanRules rules;
  int columns; /* both 0 unless the file states them */
  int rows;
  RowanGame likely[ROWAN_N_GAMES]; /* the rules to try, the likeliest first */
  int n_likely;

  RowanRecord *header;      /* for its players, date, time control and information alone */
  RowanOutcome result;      /* as stated */
  RowanForfeitKind forfeit; /* without a result, by the side to move at the end */

  GArray *set_up;         /* of RowanItem: stones, or with no side their removal */
  RowanSide side_to_move; /* at the start, or ROWAN_SIDE_NONE */
  int stones_left;        /* at the start, or 0 */

  GArray *items; /* in depth-first order, so the main line ends at the first ROWAN_ITEM_CLOSE */
  int n_moves;
  int n_marks;
  GStringChunk *texts;

  gboolean is_cut;
  gboolean is_library;  /* so that its main line is only one of many */
  gboolean has_misfits; /* in the texts of a binary format */
  GError *error;        /* about a name that was too long to take */
  GPtrArray *not_kept;  /* the names of what was read and has no place */
  GPtrArray *warnings;
} RowanRawGame;

RowanRawGame *rowan_raw_game_new (const RowanSource *source, guint index, const RowanRules *given);
void rowan_raw_game_free (RowanRawGame *self);

void rowan_raw_game_state_game (RowanRawGame *self, RowanGame game);

/* States the rules that other programs mean by @name, such as "Soosyrv-8" or "Gomoku Exact", if
 * any. Fails for those of a game that Rowan does not play. */
gboolean rowan_raw_game_name_rules (RowanRawGame *self, const char *name, GError **error);

/* Whether @name means any rules. */
gboolean rowan_raw_game_parse_rules (const char *name, RowanGame *game);

/* Puts @game next among the likely rules, unless it is there. */
void rowan_raw_game_suggest (RowanRawGame *self, RowanGame game);

/* Suggests the three games of five in a row, @game first. */
void rowan_raw_game_suggest_fives (RowanRawGame *self, RowanGame game);

void rowan_raw_game_state_result (RowanRawGame *self, RowanOutcome result);

/* Keeps the first thing that is said, unless @text says nothing. */
void rowan_raw_game_add_info (RowanRawGame *self, RowanInfo info, const char *text);

void rowan_raw_game_set_player (RowanRawGame *self, RowanSide side, const char *name);
void rowan_raw_game_set_date (RowanRawGame *self, const char *date);

/* Names something, translated, in the one warning about what the game does not keep. */
void rowan_raw_game_drop (RowanRawGame *self, const char *what);

/* Adds the next stone of whoever's turn it is. */
gboolean rowan_raw_game_add_stone (RowanRawGame *self, RowanCell cell, GError **error);

/* Adds the moves of @text, as rowan-notation.h has them. */
gboolean rowan_raw_game_add_moves (RowanRawGame *self, const char *text, GError **error);

/* Copies the item's text. Fails once there are more moves or variations than a record holds. */
gboolean rowan_raw_game_add (RowanRawGame *self, RowanItem item, GError **error);

static inline const RowanItem *
rowan_raw_game_get_item (const RowanRawGame *self, guint index)
{
  return &g_array_index (self->items, RowanItem, index);
}

static inline gboolean
rowan_item_is_move (const RowanItem *item)
{
  return item->kind <= ROWAN_ITEM_WORD;
}

static inline gboolean
rowan_item_has_text (const RowanItem *item)
{
  return item->kind == ROWAN_ITEM_WORD || item->kind == ROWAN_ITEM_COMMENT ||
         (item->kind == ROWAN_ITEM_MARK && item->shape == ROWAN_SHAPE_NONE);
}

/* The index of the main line's first move at or after @index, or -1. */
int rowan_raw_game_find_main_move (const RowanRawGame *self, int index);
int rowan_raw_game_count_main_moves (const RowanRawGame *self);

RowanSavedGame *rowan_raw_game_replay (const RowanRawGame *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanRawGame, rowan_raw_game_free)
