/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Renlib's two binary formats: the library, a tree of (cell, flags) pairs in depth-first order, and
 * the position, a count followed by that many cells. */

#include "config.h"

#include "formats/import/rowan-foreign.h"
#include "formats/text/rowan-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIGNATURE "\xffRenLib\xff"
#define HEADER_BYTES 20
#define SIZE 15
#define ROW_STRIDE 16
#define NO_CELL 0

/* Stands between the one-line comment and the long one. */
#define COMMENT_SEPARATOR "\b"

enum
{
  FLAG_EXTENDED = 0x01,
  FLAG_COMMENT = 0x08 | 0x20,
  FLAG_NO_CHILD = 0x40,
  FLAG_SIBLING = 0x80,
  EXTENDED_FLAG_LABEL = 0x01,
};

typedef struct
{
  RowanRawGame *raw;
  const guint8 *next;
  const guint8 *end;
  int n_forks;
  gboolean owes_sibling;
  gboolean is_over;
} Reader;

static void
describe_board (RowanRawGame *raw)
{
  raw->columns = raw->rows = SIZE;
  rowan_raw_game_suggest_fives (raw, ROWAN_GAME_RENJU);
}

gboolean
rowan_renlib_recognise (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= strlen (SIGNATURE) &&
         memcmp (g_bytes_get_data (bytes, NULL), SIGNATURE, strlen (SIGNATURE)) == 0;
}

/* The next two bytes, or NULL if the file ends first. */
static const guint8 *
take_pair (Reader *self)
{
  if (self->end - self->next < 2)
    {
      self->raw->is_cut = TRUE;
      self->is_over = TRUE;
      return NULL;
    }

  self->next += 2;
  return self->next - 2;
}

static char *
take_text (Reader *self)
{
  const char *start = (const char *) self->next;
  g_autoptr (GBytes) bytes = NULL;
  const guint8 *pair;

  do
    pair = take_pair (self);
  while (pair != NULL && pair[0] != 0 && pair[1] != 0);

  bytes = g_bytes_new_static (start, strlen (start));
  return g_strstrip (g_strdelimit (rowan_encoding_decode_any (bytes), COMMENT_SEPARATOR, '\n'));
}

static gboolean
read_annotations (Reader *self, guint8 flags, GError **error)
{
  const guint8 *more_flags = flags & FLAG_EXTENDED ? take_pair (self) : NULL;
  g_autofree char *comment = flags & FLAG_COMMENT ? take_text (self) : NULL;

  /* A label is drawn on the board, which Rowan does not do. */
  if (more_flags != NULL && more_flags[1] & EXTENDED_FLAG_LABEL)
    g_free (take_text (self));

  return comment == NULL ||
         rowan_raw_game_add (self->raw, (RowanItem){ ROWAN_ITEM_COMMENT, .text = comment }, error);
}

static gboolean
read_node (Reader *self, const guint8 *pair, gboolean is_first, GError **error)
{
  RowanItem move = { pair[0] == NO_CELL ? ROWAN_ITEM_PASS : ROWAN_ITEM_STONE, ROWAN_SIDE_NONE,
                     rowan_cell (pair[0] % ROW_STRIDE - 1, pair[0] / ROW_STRIDE), TRUE };
  guint8 flags = pair[1];

  self->n_forks += (flags & FLAG_SIBLING) != 0;
  if ((flags & FLAG_SIBLING &&
       !rowan_raw_game_add (self->raw, (RowanItem){ ROWAN_ITEM_OPEN }, error)) ||
      (!(is_first && pair[0] == NO_CELL) && !rowan_raw_game_add (self->raw, move, error)) ||
      !read_annotations (self, flags, error))
    return FALSE;

  self->owes_sibling = (flags & FLAG_NO_CHILD) != 0;
  if (!self->owes_sibling)
    return TRUE;

  self->is_over |= self->n_forks-- == 0;
  return rowan_raw_game_add (self->raw, (RowanItem){ ROWAN_ITEM_CLOSE }, error);
}

gboolean
rowan_renlib_read (RowanRawGame *raw, GString *data, GError **error)
{
  const guint8 *start = (const guint8 *) data->str + MIN (data->len, HEADER_BYTES);
  Reader self = { raw, start, (const guint8 *) data->str + data->len };

  if (!g_str_has_prefix (data->str, SIGNATURE))
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN,
                              /* Translators: Renlib is the name of a program. */
                              _ ("This is not a Renlib library"));

  describe_board (raw);
  /* Some programs end a file without marking its last move. */
  while (!self.is_over && self.next < self.end)
    {
      const guint8 *pair = take_pair (&self);

      if (pair != NULL && !read_node (&self, pair, pair == start, error))
        return FALSE;
    }

  raw->is_cut |=
      self.n_forks > 0 || data->len < HEADER_BYTES || (!self.is_over && self.owes_sibling);
  return TRUE;
}

/* The format has no signature, but hardly anything else has the right length and no cell twice. */
gboolean
rowan_pos_recognise (GBytes *bytes)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gboolean is_taken[SIZE * SIZE] = { FALSE };

  if (size < 2 || size != (gsize) data[0] + 1)
    return FALSE;

  for (gsize i = 1; i < size; i++)
    {
      if (data[i] >= SIZE * SIZE || is_taken[data[i]])
        return FALSE;
      is_taken[data[i]] = TRUE;
    }

  return TRUE;
}

gboolean
rowan_pos_read (RowanRawGame *raw, GString *data, GError **error)
{
  const guint8 *bytes = (const guint8 *) data->str;

  if (data->len > (gsize) bytes[0] + 1)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN,
                              /* Translators: Renlib is the name of a program. */
                              _ ("This is not a Renlib position"));

  describe_board (raw);
  raw->is_cut = data->len <= bytes[0];
  for (gsize i = 1; i < data->len; i++)
    if (!rowan_raw_game_add (raw,
                             (RowanItem){ ROWAN_ITEM_STONE, ROWAN_SIDE_NONE,
                                          rowan_cell (bytes[i] % SIZE, bytes[i] / SIZE), TRUE },
                             error))
      return FALSE;

  return TRUE;
}
