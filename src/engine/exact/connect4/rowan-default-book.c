/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-book.h"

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
