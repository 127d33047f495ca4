/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-book.h"

#include <string.h>

#define DIGEST_BYTES 32
#define ENTRY_BYTES 5
#define SCORE_BITS 6
#define SCORE_BIAS (1 << (SCORE_BITS - 1))
#define COLUMN_BITS (ROWAN_STANDARD_ROWS + 1)

static void
compute_digest (const guint8 *data, gsize size, guint8 digest[DIGEST_BYTES])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gsize length = DIGEST_BYTES;

  g_checksum_update (checksum, data, (gssize) size);
  g_checksum_get_digest (checksum, digest, &length);
}

gboolean
rowan_book_init (RowanBook *self, const guint8 *data, gsize size)
{
  guint8 digest[DIGEST_BYTES];

  *self = (RowanBook){ 0 };
  if (size < DIGEST_BYTES)
    return FALSE;
  compute_digest (data + DIGEST_BYTES, size - DIGEST_BYTES, digest);
  if (memcmp (digest, data, DIGEST_BYTES) != 0)
    return FALSE;
  *self = (RowanBook){ data + DIGEST_BYTES, (size - DIGEST_BYTES) / ENTRY_BYTES };
  return TRUE;
}

RowanBookEntry
rowan_book_get_entry (const RowanBook *self, gsize index)
{
  guint64 number = 0;

  for (int i = 0; i < ENTRY_BYTES; i++)
    number = number << 8 | self->entries[index * ENTRY_BYTES + i];
  return (RowanBookEntry){ number >> SCORE_BITS, (int) (number % (1 << SCORE_BITS)) - SCORE_BIAS };
}

gboolean
rowan_book_could_hold (const RowanLineShape *shape, const RowanBitboard *board)
{
  return rowan_shape_is_standard (shape) &&
         ROWAN_STANDARD_CELLS - board->n_empty <= ROWAN_BOOK_MAX_STONES;
}

gboolean
rowan_book_look_up (const RowanBook *self,
                    const RowanLineShape *shape,
                    const RowanBitboard *board,
                    int *score)
{
  gsize low = 0;
  gsize high = self->n_entries;
  guint64 code;

  if (!rowan_book_could_hold (shape, board))
    return FALSE;

  code = rowan_book_encode (shape, board);
  while (low < high)
    {
      gsize middle = (low + high) / 2;
      RowanBookEntry entry = rowan_book_get_entry (self, middle);

      if (entry.code == code)
        {
          *score = entry.score;
          return TRUE;
        }
      if (entry.code < code)
        low = middle + 1;
      else
        high = middle;
    }
  return FALSE;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const RowanBookEntry *first = a;
  const RowanBookEntry *second = b;

  return (first->code > second->code) - (first->code < second->code);
}

GBytes *
rowan_book_serialize (GArray *entries)
{
  gsize size = DIGEST_BYTES + (gsize) entries->len * ENTRY_BYTES;
  guint8 *data = g_malloc (size);
  guint8 *next = data + DIGEST_BYTES;

  g_array_sort (entries, compare_entries);
  for (guint i = 0; i < entries->len; i++)
    {
      RowanBookEntry entry = g_array_index (entries, RowanBookEntry, i);
      guint64 number = entry.code << SCORE_BITS | (guint) (entry.score + SCORE_BIAS);

      for (int byte = ENTRY_BYTES - 1; byte >= 0; byte--)
        *next++ = (guint8) (number >> (8 * byte));
    }
  compute_digest (data + DIGEST_BYTES, size - DIGEST_BYTES, data);
  return g_bytes_new_take (data, size);
}

/* From the lowest bit, column by column: for each stone a one and whether it is the mover's, and
 * then a zero. */
static guint64
encode_as_it_stands (RowanBits mover, RowanBits occupied)
{
  guint64 code = 0;
  int length = 0;

  for (int column = 0; column < ROWAN_STANDARD_COLUMNS; column++, length++)
    for (int bit = column * COLUMN_BITS; (occupied >> bit) & 1; bit++, length += 2)
      code |= (guint64) (1 | ((mover >> bit) & 1) << 1) << length;
  return code;
}

guint64
rowan_book_encode (const RowanLineShape *shape, const RowanBitboard *board)
{
  guint64 code = encode_as_it_stands (board->mover, board->occupied);
  guint64 mirrored = encode_as_it_stands (rowan_shape_mirror (shape, board->mover),
                                          rowan_shape_mirror (shape, board->occupied));

  return MIN (code, mirrored);
}

RowanBitboard
rowan_book_decode (guint64 code)
{
  RowanBitboard board = { .n_empty = ROWAN_STANDARD_CELLS };

  for (int column = 0; column < ROWAN_STANDARD_COLUMNS; column++, code >>= 1)
    for (int bit = column * COLUMN_BITS; code & 1; bit++, code >>= 2)
      {
        board.occupied |= (RowanBits) 1 << bit;
        board.mover |= (RowanBits) ((code >> 1) & 1) << bit;
        board.n_empty--;
      }
  return board;
}

/* The build makes these from book.bin. */
extern const guint8 rowan_book_data[];
extern const gsize rowan_book_data_length;

static gpointer
open_book (gpointer book)
{
  if (!rowan_book_init (book, rowan_book_data, rowan_book_data_length))
    g_warning ("The opening book is damaged; every position will be searched instead");
  return book;
}

const RowanBook *
rowan_book_get_default (void)
{
  static GOnce once = G_ONCE_INIT;
  static RowanBook book;

  return g_once (&once, open_book, &book);
}
