/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Renlib's two binary formats: the library, a tree of (cell, flags) pairs in depth-first order, and
 * the position, a count followed by that many cells. */

#include "config.h"

#include "formats/import/renlib/rowan-renlib-private.h"
#include "formats/text/rowan-encoding.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

#define POSITION_PASS 0xf0
#define LAST_LETTER 0x80 /* of an old comment */

/* Ends each comment and label, so that all can be decoded at once. No encoding has it inside a
 * character. */
#define TEXT_END "\x01"

typedef struct
{
  RowanRawGame *raw;
  const guint8 *next;
  const guint8 *end;
  GString *texts;   /* not yet decoded, in the order of their items */
  GString *comment; /* of the node that is being read */
  int n_forks;
  gboolean has_bookmarks;
  gboolean owes_sibling;
  gboolean is_over;
} Reader;

static void
describe_board (RowanRawGame *raw)
{
  raw->columns = raw->rows = SIZE;
  rowan_raw_game_suggest_fives (raw, ROWAN_GAME_RENJU);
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

static void
take_text (Reader *self, gboolean is_old, GString *text)
{
  gboolean is_over = FALSE;

  for (const guint8 *pair; !is_over && (pair = take_pair (self)) != NULL;)
    for (int i = 0; i < 2 && !is_over; i++)
      {
        char byte = (char) (is_old ? pair[i] & ~LAST_LETTER : pair[i]);

        is_over = pair[i] == 0 || (is_old && (pair[i] & LAST_LETTER) != 0);
        if (byte != '\0' && byte != TEXT_END[0])
          g_string_append_c (text, byte);
      }

  g_string_append (text, TEXT_END);
}

static void
decode_texts (RowanRawGame *raw, const GString *texts)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (texts->str, texts->len);
  g_autofree char *all = rowan_encoding_decode (bytes, raw->source->encoding, &raw->has_misfits);
  char *rest = all;

  for (guint i = 0; i < raw->items->len && rest != NULL; i++)
    {
      RowanItem *item = &g_array_index (raw->items, RowanItem, i);
      char *text = rowan_item_has_text (item) ? strsep (&rest, TEXT_END) : NULL;

      if (text != NULL)
        item->text = g_string_chunk_insert (
            raw->texts, item->kind == ROWAN_ITEM_COMMENT
                            ? g_strstrip (g_strdelimit (text, COMMENT_SEPARATOR, '\n'))
                            : text);
    }

  rowan_encoding_set_for_renlib (raw->header, raw->source->encoding);
}

/* A label stands after its move and comment, but is shown on the position before them. */
static gboolean
read_label (Reader *self, RowanItem move, GError **error)
{
  /* A pass has no cell to show it on. */
  if (move.kind == ROWAN_ITEM_PASS)
    {
      take_text (self, FALSE, self->comment);
      return TRUE;
    }

  take_text (self, FALSE, self->texts);
  move.kind = ROWAN_ITEM_MARK;
  move.text = "";
  return rowan_raw_game_add (self->raw, move, error);
}

static gboolean
read_node (Reader *self, const guint8 *pair, gboolean is_first, GError **error)
{
  RowanItem move = { pair[0] == NO_CELL ? ROWAN_ITEM_PASS : ROWAN_ITEM_STONE, ROWAN_SIDE_NONE,
                     rowan_cell (pair[0] % ROW_STRIDE - 1, pair[0] / ROW_STRIDE), TRUE };
  guint8 flags = pair[1];
  const guint8 *more_flags = flags & FLAG_EXTENDED ? take_pair (self) : NULL;
  gboolean is_move = (flags & FLAG_NO_MOVE) == 0 && !(is_first && pair[0] == NO_CELL);
  gboolean has_comment = (flags & (FLAG_COMMENT | FLAG_OLD_COMMENT)) != 0;
  gssize comment_length;

  g_string_truncate (self->comment, 0);
  if (has_comment)
    take_text (self, (flags & FLAG_COMMENT) == 0, self->comment);
  comment_length = (gssize) self->comment->len;
  if (more_flags != NULL && more_flags[1] & EXTENDED_FLAG_LABEL && !read_label (self, move, error))
    return FALSE;

  g_string_append_len (self->texts, self->comment->str, comment_length);
  self->has_bookmarks |= (flags & (FLAG_START | FLAG_BOOKMARK)) != 0;
  self->n_forks += (flags & FLAG_SIBLING) != 0;
  if ((flags & FLAG_SIBLING &&
       !rowan_raw_game_add (self->raw, (RowanItem){ ROWAN_ITEM_OPEN }, error)) ||
      (is_move && !rowan_raw_game_add (self->raw, move, error)) ||
      (has_comment &&
       !rowan_raw_game_add (self->raw, (RowanItem){ ROWAN_ITEM_COMMENT, .text = "" }, error)))
    return FALSE;

  self->owes_sibling = (flags & FLAG_NO_CHILD) != 0;
  if (!self->owes_sibling)
    return TRUE;

  self->is_over |= self->n_forks-- == 0;
  return rowan_raw_game_add (self->raw, (RowanItem){ ROWAN_ITEM_CLOSE }, error);
}

/* Without a header there is little to go by: the centre, a move without flags and a leaf. */
static gboolean
recognise_library (const RowanGlimpse *glimpse)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (glimpse->bytes, &size);
  gboolean has_leaf = glimpse->is_named;

  if (size < 2 || size % 2 != 0 || data[0] != CENTRE ||
      (!glimpse->is_named && memchr (data, 0, size) == NULL))
    return FALSE;

  for (gsize i = 1; i < size && !has_leaf; i += 2)
    has_leaf = (data[i] & FLAG_NO_CHILD) != 0;
  return has_leaf;
}

static gboolean
read_library (RowanRawGame *raw, GString *data, GError **error)
{
  gsize header_bytes = g_str_has_prefix (data->str, SIGNATURE) ? HEADER_BYTES : 0;
  const guint8 *start = (const guint8 *) data->str + MIN (data->len, header_bytes);
  g_autoptr (GString) texts = g_string_new (NULL);
  g_autoptr (GString) comment = g_string_new (NULL);
  Reader self = { raw, start, (const guint8 *) data->str + data->len, texts, comment };

  if (header_bytes == 0 && data->str[0] != CENTRE)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN,
                              /* Translators: Renlib is the name of a program. */
                              _ ("This is not a Renlib library"));

  raw->is_library = TRUE;
  describe_board (raw);
  /* Some programs end a file without marking its last move. */
  while (!self.is_over && self.next < self.end)
    {
      const guint8 *pair = take_pair (&self);

      if (pair != NULL && !read_node (&self, pair, pair == start, error))
        return FALSE;
    }

  raw->is_cut |=
      self.n_forks > 0 || data->len < header_bytes || (!self.is_over && self.owes_sibling);
  if (!raw->is_cut && self.end - self.next >= 2 && self.next[0] != 0)
    /* Translators: stands in the list after "Not kept:". */
    rowan_raw_game_drop (raw, C_ ("not kept", "what follows the last variation"));
  if (self.has_bookmarks)
    /* Translators: stands in the list after "Not kept:". */
    rowan_raw_game_drop (raw, C_ ("not kept", "bookmarks"));

  decode_texts (raw, texts);
  return TRUE;
}

/* The format has no signature, but hardly anything else has the right length and no cell twice. */
static gboolean
recognise_position (const RowanGlimpse *glimpse)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (glimpse->bytes, &size);
  gboolean is_taken[SIZE * SIZE] = { FALSE };

  if (size < 2 || size != (gsize) data[0] + 1)
    return FALSE;

  for (gsize i = 1; i < size; i++)
    {
      if (data[i] == POSITION_PASS)
        continue;
      if (data[i] >= SIZE * SIZE || is_taken[data[i]])
        return FALSE;
      is_taken[data[i]] = TRUE;
    }

  /* A few moves after a tab or an empty line can have just the length that a position would. */
  return !rowan_tokens_hold (glimpse->head, "\\A\\s++[a-z]?+\\d[\\s,.a-z0-9]*+\\z");
}

static gboolean
read_position (RowanRawGame *raw, GString *data, GError **error)
{
  const guint8 *bytes = (const guint8 *) data->str;

  if (data->len > (gsize) bytes[0] + 1)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN,
                              /* Translators: Renlib is the name of a program. */
                              _ ("This is not a Renlib position"));

  describe_board (raw);
  raw->is_cut = data->len <= bytes[0];
  for (gsize i = 1; i < data->len; i++)
    if (!rowan_raw_game_add (
            raw,
            (RowanItem){ bytes[i] == POSITION_PASS ? ROWAN_ITEM_PASS : ROWAN_ITEM_STONE,
                         ROWAN_SIDE_NONE, rowan_cell (bytes[i] % SIZE, bytes[i] / SIZE), TRUE },
            error))
      return FALSE;

  return TRUE;
}

const RowanFormatClass rowan_renlib_format = {
  .extension = "lib",
  /* Translators: Renlib is the name of a program. */
  .title = N_ ("Renlib Library"),
  .is_binary = TRUE,
  .magic = SIGNATURE,
  .recognise = recognise_library,
  .read = read_library,
  .can_write = rowan_renlib_can_write,
  .write = rowan_renlib_write,
};

const RowanFormatClass rowan_pos_format = {
  .extension = "pos",
  /* Translators: Renlib is the name of a program. */
  .title = N_ ("Renlib Position"),
  .is_binary = TRUE,
  .recognise = recognise_position,
  .read = read_position,
};
