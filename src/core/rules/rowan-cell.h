/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <string.h>

#define ROWAN_MAX_TURN_STONES 3

/* Under an opening rule: a number, a colour, an offer, and the stone that is kept. */
#define ROWAN_MAX_TURN_MOVES 4

#define ROWAN_MAX_OFFERS 10

/* A colour. It also says what stands on a cell. */
typedef enum
{
  ROWAN_SIDE_FIRST,
  ROWAN_SIDE_SECOND,
  ROWAN_SIDE_NONE,
} RowanSide;

#define ROWAN_N_SIDES 2

/* A place on the board, counted from 0 at the bottom left. */
typedef struct
{
  gint16 column;
  gint16 row;
} RowanCell;

#define ROWAN_NO_CELL ((RowanCell){ -1, -1 })

typedef enum
{
  ROWAN_MOVE_STONE,
  ROWAN_MOVE_PASS,
  ROWAN_MOVE_TAKE_FIRST, /* from here on, the choices of an opening rule */
  ROWAN_MOVE_TAKE_SECOND,
  ROWAN_MOVE_PLACE_TWO,
  ROWAN_MOVE_COUNT, /* declares how many stones have to be offered */
  ROWAN_MOVE_OFFER, /* offers stones, of which the next move keeps one */
} RowanMoveKind;

#define ROWAN_N_MOVE_KINDS (ROWAN_MOVE_OFFER + 1)

typedef struct
{
  RowanMoveKind kind;
  RowanCell cell;                  /* ROWAN_NO_CELL unless it is a stone */
  guint16 count;                   /* that is declared, or of the offers */
  guint8 offers[ROWAN_MAX_OFFERS]; /* see rowan_move_get_offer() */
} RowanMove;

#define ROWAN_PASS ((RowanMove){ ROWAN_MOVE_PASS, { -1, -1 } })

/* One side's consecutive moves, or what remains of them. */
typedef struct
{
  int n_moves;
  RowanMove moves[ROWAN_MAX_TURN_MOVES];
} RowanTurn;

/* A short string by value, so that `rowan_cell_name (cell).text` can be an argument. */
typedef struct
{
  char text[64];
} RowanName;

static inline RowanSide
rowan_side_other (RowanSide side)
{
  return side == ROWAN_SIDE_FIRST ? ROWAN_SIDE_SECOND : ROWAN_SIDE_FIRST;
}

static inline RowanCell
rowan_cell (int column, int row)
{
  return (RowanCell){ (gint16) column, (gint16) row };
}

static inline gboolean
rowan_cell_equal (RowanCell a, RowanCell b)
{
  return a.column == b.column && a.row == b.row;
}

static inline gboolean
rowan_cell_is_none (RowanCell cell)
{
  return rowan_cell_equal (cell, ROWAN_NO_CELL);
}

static inline RowanMove
rowan_stone_at (RowanCell cell)
{
  return (RowanMove){ ROWAN_MOVE_STONE, cell };
}

static inline gboolean
rowan_move_kind_is_choice (RowanMoveKind kind)
{
  return kind > ROWAN_MOVE_PASS;
}

static inline gboolean
rowan_move_equal (RowanMove a, RowanMove b)
{
  return a.kind == b.kind && rowan_cell_equal (a.cell, b.cell) && a.count == b.count &&
         memcmp (a.offers, b.offers, sizeof a.offers) == 0;
}

#define ROWAN_NO_OFFERS ((RowanMove){ ROWAN_MOVE_OFFER, { -1, -1 } })

/* Every node of a record holds a move, so an offered cell is packed into a byte. Adding fails for a
 * cell beyond p16, and once there are ROWAN_MAX_OFFERS. */
RowanCell rowan_move_get_offer (const RowanMove *self, int index);
gboolean rowan_move_add_offer (RowanMove *self, RowanCell cell);
void rowan_move_remove_offer (RowanMove *self, int index);

/* "g7, i8" */
char *rowan_move_dup_offers (const RowanMove *self);

/* The index of @cell among the offers, or -1. */
int rowan_move_find_offer (const RowanMove *self, RowanCell cell);

/* Reads "j10" in either case. The cell may still lie off a given board. */
gboolean rowan_cell_parse (const char *text, RowanCell *cell);

/* "j10" */
RowanName rowan_cell_name (RowanCell cell);

/* Reads what rowan_move_name() writes, in either case. */
gboolean rowan_move_parse (const char *text, RowanMove *move);

/* "j10", "pass", "black", "white", "two", "count:2" or "offer:g7/i8", as files and protocols write
 * it. */
RowanName rowan_move_name (RowanMove move);

/* "k11 k10", as files and protocols write it. */
char *rowan_turn_to_string (const RowanTurn *turn);

/* The same for people: the words are translated. */
char *rowan_turn_to_label (const RowanTurn *turn);
