/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The marks of a position as one value: h9 "a" i9 triangle j9 square "say ""b""". */

#include "config.h"

#include "formats/native/rowan-keyfile-private.h"

#include <glib/gi18n.h>

char *
rowan_keyfile_write_marks (const RowanNoteScope *scope, RowanNodeId id)
{
  const RowanMarks *marks = rowan_record_get_node (scope->game->record, id)->marks;
  GString *text;

  if (marks == NULL)
    return NULL;

  text = g_string_new (NULL);
  for (const RowanMark *mark = marks->items; mark < marks->items + marks->n_items; mark++)
    {
      g_string_append (text->len > 0 ? g_string_append_c (text, ' ') : text,
                       rowan_cell_name (mark->cell).text);
      if (mark->shape != ROWAN_SHAPE_NONE)
        g_string_append (g_string_append_c (text, ' '), rowan_shape_get_id (mark->shape));
      if (mark->label == NULL)
        continue;

      g_string_append (text, " \"");
      for (const char *next = mark->label; *next != '\0'; next++)
        g_string_append_c (*next == '"' ? g_string_append_c (text, '"') : text, *next);
      g_string_append_c (text, '"');
    }

  return g_string_free (text, FALSE);
}

static gboolean
is_at_separator (const char *text)
{
  return *text == ',' || g_unichar_isspace (g_utf8_get_char (text));
}

static const char *
skip_separators (const char *text)
{
  while (is_at_separator (text))
    text = g_utf8_next_char (text);
  return text;
}

/* Takes a word, or a label without its quotation marks, off the front of *@text. */
static gboolean
take_token (const char **text, GString *token)
{
  g_string_truncate (token, 0);
  if (**text != '"')
    {
      for (; **text != '\0' && **text != '"' && !is_at_separator (*text);
           *text = g_utf8_next_char (*text))
        g_string_append_unichar (token, g_utf8_get_char (*text));
      return TRUE;
    }

  for ((*text)++; **text != '"' || *++*text == '"'; (*text)++)
    {
      if (**text == '\0')
        return FALSE;
      g_string_append_c (token, **text);
    }

  return TRUE;
}

static RowanShape
find_shape (const char *word)
{
  for (RowanShape shape = ROWAN_SHAPE_TRIANGLE; shape < ROWAN_N_SHAPES; shape++)
    if (g_ascii_strcasecmp (word, rowan_shape_get_id (shape)) == 0)
      return shape;

  return ROWAN_SHAPE_NONE;
}

static gboolean
add_marks (RowanRecord *record, RowanNodeId id, const char *text)
{
  g_autoptr (GString) token = g_string_new (NULL);
  RowanCell cell = ROWAN_NO_CELL;
  gboolean is_bare = FALSE;

  while (*(text = skip_separators (text)) != '\0')
    {
      gboolean is_label = *text == '"';

      if (!take_token (&text, token))
        return FALSE;

      if (!is_label && !is_bare && rowan_cell_parse (token->str, &cell))
        {
          is_bare = TRUE;
          continue;
        }

      if (!rowan_rules_contain (rowan_record_get_rules (record), cell) ||
          (!is_label && find_shape (token->str) == ROWAN_SHAPE_NONE))
        return FALSE;

      rowan_record_add_mark (record, id,
                             is_label ? (RowanMark){ cell, .label = token->str }
                                      : (RowanMark){ cell, find_shape (token->str) });
      is_bare = FALSE;
    }

  return !is_bare;
}

/* A slip here must not lock the player out of the game. */
gboolean
rowan_keyfile_read_marks (RowanNoteScope *scope,
                          RowanNodeId id,
                          const RowanEntry *entry,
                          GError **error)
{
  if (id == ROWAN_NO_NODE)
    rowan_format_warn (
        scope->warnings,
        _ ("The marks on line %d are left out, because their move is no longer in the game"),
        entry->line);
  else if (!add_marks (scope->game->record, id, entry->value))
    rowan_format_warn (scope->warnings,
                       /* Translators: keep the example as it is. */
                       _ ("Some marks on line %d are left out. Each must be a cell of the board "
                          "with a shape or a label, as in: b2 triangle c3 \"a\""),
                       entry->line);
  return TRUE;
}
