/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/import/renlib/rowan-renlib-private.h"
#include "formats/text/rowan-encoding.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

#define MAJOR_VERSION 3
#define MINOR_VERSION_WITH_ROOT 4

typedef struct
{
  const RowanRecord *record;
  GString *data;
  GIConv converter;
  gboolean lacks_characters;
} Writer;

/* The format ends a text with a zero byte, so it needs an encoding in which ASCII is itself. */
static gboolean
keeps_ascii (const char *encoding)
{
  gsize size = 0;
  g_autofree char *text = g_convert ("a\n", -1, encoding, "UTF-8", NULL, &size, NULL);

  return size == 2 && g_strcmp0 (text, "a\n") == 0;
}

gboolean
rowan_renlib_can_write (const RowanRecord *record, GError **error)
{
  const RowanRules *rules = rowan_record_get_rules (record);
  RowanRules renju = rowan_rules_for_game (ROWAN_GAME_RENJU);
  const char *encoding = rowan_encoding_get_for_renlib (record);

  if (rules->columns != SIZE || rules->rows != SIZE || rules->gravity ||
      rules->win_length != renju.win_length || rules->turn_stones != renju.turn_stones ||
      rules->first_turn_stones != renju.first_turn_stones)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_CANNOT_HOLD,
                              /* Translators: Renlib is the name of a program. */
                              _ ("A Renlib library holds only Gomoku and Renju on 15 × 15"));

  return rowan_encoding_check (encoding, error) &&
         (keeps_ascii (encoding) ||
          rowan_format_fail (error, ROWAN_FORMAT_ERROR_CANNOT_HOLD,
                             /* Translators: %s is an encoding, such as UTF-16. */
                             _ ("A Renlib library cannot hold text in %s"), encoding));
}

static void
write_pair (Writer *self, int first, int second)
{
  g_string_append_c (g_string_append_c (self->data, (char) first), (char) second);
}

/* A character that the encoding lacks becomes a question mark. */
static void
write_text (Writer *self, const char *text)
{
  char *rest = (char *) text;
  gsize n_left = strlen (text);

  for (gboolean is_over = FALSE; !is_over;)
    {
      char buffer[256];
      char *end = buffer;
      gsize room = sizeof buffer;
      gboolean fits;

      /* With nothing left, the call puts an encoding with shifts back in its first state. */
      is_over = n_left == 0;
      fits =
          g_iconv (self->converter, is_over ? NULL : &rest, &n_left, &end, &room) != (gsize) -1 ||
          errno == E2BIG;
      g_string_append_len (self->data, buffer, end - buffer);
      if (fits || is_over)
        continue;

      self->lacks_characters = TRUE;
      g_string_append_c (self->data, '?');
      n_left -= g_utf8_next_char (rest) - rest;
      rest = g_utf8_next_char (rest);
    }

  g_string_append_len (self->data, "\0", self->data->len % 2 == 0 ? 2 : 1);
}

/* The first line is what Renlib shows as the one-line comment. */
static void
write_comment (Writer *self, const char *comment)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *next = comment, *first_end = strchr (comment, '\n'); *next != '\0'; next++)
    if (*next == '\n')
      g_string_append (text, next == first_end ? COMMENT_SEPARATOR : "\r\n");
    else
      g_string_append_c (text, *next);

  write_text (self, text->str);
}

static void
write_node (Writer *self, RowanCell cell, int flags, const char *comment, const char *label)
{
  write_pair (self,
              rowan_cell_is_none (cell) ? NO_CELL
                                        : (SIZE - 1 - cell.row) * ROW_STRIDE + cell.column + 1,
              flags | (comment != NULL ? FLAG_COMMENT : 0) | (label != NULL ? FLAG_EXTENDED : 0));
  if (label != NULL)
    write_pair (self, 0, EXTENDED_FLAG_LABEL);
  if (comment != NULL)
    write_comment (self, comment);
  if (label != NULL)
    write_text (self, label);
}

/* The next label after @id, from @index on, that is on no move's cell; or NULL. */
static const RowanMark *
find_free_label (const Writer *self, RowanNodeId id, guint *index)
{
  const RowanMarks *marks = rowan_record_get_node (self->record, id)->marks;

  while (*index < rowan_marks_count (marks))
    {
      const RowanMark *mark = &marks->items[(*index)++];

      if (mark->label != NULL &&
          rowan_record_find_child (self->record, id, rowan_stone_at (mark->cell)) == ROWAN_NO_NODE)
        return mark;
    }

  return NULL;
}

static gboolean
has_free_labels (const Writer *self, RowanNodeId id)
{
  guint index = 0;

  return find_free_label (self, id, &index) != NULL;
}

/* Each is a child that is no move. They go before the moves, where no reader takes one for the end
 * of the main line. */
static void
write_free_labels (Writer *self, RowanNodeId id)
{
  gboolean has_moves = rowan_record_get_node (self->record, id)->first_child != ROWAN_NO_NODE;
  guint index = 0;

  for (const RowanMark *mark = find_free_label (self, id, &index), *next; mark != NULL; mark = next)
    {
      next = find_free_label (self, id, &index);
      write_node (self, mark->cell,
                  FLAG_NO_MOVE | FLAG_NO_CHILD | (has_moves || next != NULL ? FLAG_SIBLING : 0),
                  NULL, mark->label);
    }
}

/* A library that only begins in the centre has the older form, which every program reads. */
static gboolean
needs_root (const Writer *self)
{
  const RowanNode *root = rowan_record_get_node (self->record, ROWAN_ROOT);
  RowanNodeId centre = rowan_record_find_child (self->record, ROWAN_ROOT,
                                                rowan_stone_at (rowan_cell (SIZE / 2, SIZE / 2)));

  return centre == ROWAN_NO_NODE || centre != root->first_child ||
         rowan_record_get_node (self->record, centre)->next_sibling != ROWAN_NO_NODE ||
         root->comment != NULL || has_free_labels (self, ROWAN_ROOT);
}

GBytes *
rowan_renlib_write (const RowanRecord *record, RowanFeatures *kept)
{
  Writer self = { record, g_string_new (SIGNATURE),
                  g_iconv_open (rowan_encoding_get_for_renlib (record), "UTF-8") };
  gboolean has_root = needs_root (&self);

  write_pair (&self, MAJOR_VERSION, has_root ? MINOR_VERSION_WITH_ROOT : 0);
  while (self.data->len < HEADER_BYTES)
    write_pair (&self, G_MAXUINT8, G_MAXUINT8);

  for (RowanNodeId id = has_root ? ROWAN_ROOT : rowan_record_walk (record, ROWAN_ROOT, ROWAN_ROOT);
       id != ROWAN_NO_NODE; id = rowan_record_walk (record, id, ROWAN_ROOT))
    {
      const RowanNode *node = rowan_record_get_node (record, id);
      gboolean is_leaf = node->first_child == ROWAN_NO_NODE && !has_free_labels (&self, id);

      write_node (&self, node->move.cell,
                  (node->next_sibling != ROWAN_NO_NODE ? FLAG_SIBLING : 0) |
                      (is_leaf ? FLAG_NO_CHILD : 0),
                  node->comment, rowan_record_get_label (record, id));
      write_free_labels (&self, id);
    }

  /* A library is read as Renju unless other rules keep more of it. */
  *kept = ROWAN_FEATURE_PASSES | ROWAN_FEATURE_VARIATIONS | ROWAN_FEATURE_COMMENTS |
          ROWAN_FEATURE_LABELS |
          (rowan_record_get_rules (record)->game == ROWAN_GAME_RENJU ? ROWAN_FEATURE_RULES : 0) |
          (self.lacks_characters ? ROWAN_FEATURE_LOST_CHARACTERS : 0);
  g_iconv_close (self.converter);
  return g_string_free_to_bytes (self.data);
}
