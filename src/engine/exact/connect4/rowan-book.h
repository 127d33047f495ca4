/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The opening book: exact scores of 7 × 6 positions.
 *
 * A book is the SHA-256 of its entries, then the entries in rising order. An entry is a 40-bit
 * big-endian number: a position's code above six bits of score.
 */

#include "engine/exact/connect4/rowan-bitboard.h"

#define ROWAN_BOOK_MAX_STONES 14

typedef struct
{
  const guint8 *entries;
  gsize n_entries;
} RowanBook;

typedef struct
{
  guint64 code;
  int score;
} RowanBookEntry;

/* Borrows @data. Returns FALSE, and leaves an empty book, if it is damaged. */
gboolean rowan_book_init (RowanBook *self, const guint8 *data, gsize size);

/* The book that is compiled in, checked on first use. */
const RowanBook *rowan_book_get_default (void);

/* Whether any book could have an entry for @board. */
gboolean rowan_book_could_hold (const RowanLineShape *shape, const RowanBitboard *board);

gboolean rowan_book_look_up (const RowanBook *self,
                             const RowanLineShape *shape,
                             const RowanBitboard *board,
                             int *score);
RowanBookEntry rowan_book_get_entry (const RowanBook *self, gsize index);

/* Sorts @entries, a list of RowanBookEntry with distinct codes, and makes a book of them. */
GBytes *rowan_book_serialize (GArray *entries);

/* The code that a position of at most ROWAN_BOOK_MAX_STONES shares with its mirror image. */
guint64 rowan_book_encode (const RowanLineShape *shape, const RowanBitboard *board);
RowanBitboard rowan_book_decode (guint64 code);
