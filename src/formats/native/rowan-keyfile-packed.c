/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Variations as one value: "(h9 {Comment=Sharper} h10 (g7)(g8 g9))(j8)". A note follows its move,
 * and has "}}" for a closing brace. */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/native/rowan-keyfile-private.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>
#include <string.h>

/* No line is longer than this, even with a pass after each stone. */
#define MAX_NESTING (3 * ROWAN_MAX_CELLS)

typedef struct
{
  RowanNoteScope *scope;
  int line;
  const char *next;
  int forks[MAX_NESTING]; /* the depth at which each open variation started */
  int n_forks;
  int skipping_from; /* how many forks were open when a move failed, or 0 */
} Reader;

static void
pack_notes (const RowanNoteScope *scope, RowanNodeId id, GString *text)
{
  if (rowan_keyfile_has_cursor (scope, id))
    g_string_append (text, " {" KEY_CURSOR "=}");

  for (const RowanNoteKind *kind = rowan_keyfile_notes; kind->key != NULL; kind++)
    {
      g_autofree char *value = kind->write (scope, id);

      if (value == NULL)
        continue;

      g_string_append_printf (text, " {%s=", kind->key);
      for (const char *next = value; *next != '\0'; next++)
        g_string_append_c (*next == '}' ? g_string_append_c (text, '}') : text, *next);
      g_string_append_c (text, '}');
    }
}

static void
pack_siblings (const RowanNoteScope *scope, RowanNodeId first, GString *text)
{
  const RowanRecord *record = scope->game->record;

  for (; first != ROWAN_NO_NODE; first = rowan_record_get_node (record, first)->next_sibling)
    {
      RowanNodeId id = first;

      do
        {
          g_string_append_c (text, id == first ? '(' : ' ');
          g_string_append (text, rowan_move_name (rowan_record_get_node (record, id)->move).text);
          pack_notes (scope, id, text);
          id = rowan_record_get_node (record, id)->first_child;
        }
      while (id != ROWAN_NO_NODE &&
             rowan_record_get_node (record, id)->next_sibling == ROWAN_NO_NODE);

      pack_siblings (scope, id, text);
      g_string_append_c (text, ')');
    }
}

char *
rowan_keyfile_pack (const RowanNoteScope *scope, RowanNodeId first)
{
  GString *text = g_string_new (NULL);

  pack_siblings (scope, first, text);
  return g_string_free (text, FALSE);
}

static gboolean
read_note (Reader *self, char *note, GError **error)
{
  RowanNodeId id = rowan_builder_get_current (self->scope->builder);
  const char *key = strsep (&note, "=");
  RowanEntry entry = { key, note != NULL ? note : "", self->line };
  g_autofree char *quoted = NULL;

  for (const RowanNoteKind *kind = rowan_keyfile_notes; kind->key != NULL; kind++)
    if (g_ascii_strcasecmp (key, kind->key) == 0)
      return kind->read (self->scope, id, &entry, error);

  quoted = rowan_text_excerpt (key);
  if (g_ascii_strcasecmp (key, KEY_CURSOR) == 0)
    self->scope->cursor = id;
  else
    /* Translators: %s is a key in a saved game, and %d a line of it. */
    rowan_format_warn (self->scope->warnings, _ ("The unknown note “%s” on line %d is left out"),
                       quoted, self->line);
  return TRUE;
}

/* A note that breaks off is dropped, as any other line is at which a file was cut. */
static gboolean
scan_note (Reader *self, GError **error)
{
  g_autoptr (GString) note = g_string_new (NULL);

  for (self->next++; self->next[0] != '}' || self->next[1] == '}';
       self->next += 1 + (*self->next == '}'))
    {
      if (*self->next == '\0')
        return TRUE;
      g_string_append_c (note, *self->next);
    }

  self->next++;
  return self->skipping_from > 0 || read_note (self, note->str, error);
}

static gboolean
scan_move (Reader *self, GError **error)
{
  gsize length = strcspn (self->next, " (){");
  GError *problem = NULL;
  RowanWord word;

  memcpy (word.text, self->next, MIN (length, ROWAN_MAX_WORD_BYTES));
  word.text[MIN (length, ROWAN_MAX_WORD_BYTES)] = '\0';
  self->next += length;
  if (self->skipping_from > 0 || rowan_keyfile_play (self->scope, word.text, &problem))
    return TRUE;

  self->skipping_from = self->n_forks;
  return rowan_keyfile_excuse (self->scope, self->line, problem, error);
}

static gboolean
scan (Reader *self, GError **error)
{
  if (*self->next == '(' ? self->n_forks == MAX_NESTING : self->n_forks == 0)
    return rowan_format_fail_at (error, self->line,
                                 _ ("The parentheses of the variations do not match"));

  if (*self->next == '{')
    return scan_note (self, error);
  if (*self->next != '(' && *self->next != ')')
    return scan_move (self, error);

  if (*self->next++ == '(')
    self->forks[self->n_forks++] = rowan_builder_get_depth (self->scope->builder);
  else
    {
      if (self->skipping_from == self->n_forks)
        self->skipping_from = 0;
      rowan_builder_go_back (self->scope->builder, self->forks[--self->n_forks]);
    }

  return TRUE;
}

gboolean
rowan_keyfile_unpack (RowanNoteScope *scope, const RowanEntry *entry, GError **error)
{
  Reader self = { scope, entry->line, entry->value };

  while (*self.next != '\0')
    if (*self.next == ' ')
      self.next++;
    else if (!scan (&self, error))
      return FALSE;

  return TRUE;
}
