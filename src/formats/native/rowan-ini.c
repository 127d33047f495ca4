/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/native/rowan-ini.h"

#include "core/rowan-text.h"
#include "formats/rowan-format-error.h"

#include <glib/gi18n.h>
#include <string.h>

/* Every unknown key is kept with a copy of its group's name, so names must be bounded. */
#define MAX_NAME_BYTES 100
#define HASH_FACTOR G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)
#define HASH_SHIFT 32
#define NO_BREAK_SPACE "\u00a0"

static const char escaped[] = "\n\r\t\\ ";
static const char escapes[] = "nrt\\s";

typedef struct
{
  RowanIni *ini;
  const char *wrapping_key;
  RowanIniGroup *group;
  char *open_value_end; /* of a value that the next line may continue */
} Scanner;

guint
rowan_ini_hash_name (gconstpointer name)
{
  guint64 hash = 0;

  /* With a plain sum of multiples, a short file could have thousands of names that collide. */
  for (const char *next = name; *next != '\0'; next++)
    {
      hash = (hash + (guchar) g_ascii_tolower (*next)) * HASH_FACTOR;
      hash ^= hash >> HASH_SHIFT;
    }

  return (guint) hash;
}

gboolean
rowan_ini_equal_names (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (a, b) == 0;
}

static void
free_group (gpointer data)
{
  RowanIniGroup *group = data;

  g_array_unref (group->entries);
  g_free (group);
}

/* Unlike g_strstrip(), this moves nothing. */
static char *
strip (char *text)
{
  char *end;

  text += strspn (text, " \t");
  end = text + strlen (text);
  while (end > text && (end[-1] == ' ' || end[-1] == '\t'))
    end--;

  *end = '\0';
  return text;
}

/* Text pasted from a web page has these for spaces. Only in a value can they be meant. */
static void
blank_no_break_spaces (char *line)
{
  for (char *next = line; *next != '\0' && *next != '='; next++)
    if (next[0] == NO_BREAK_SPACE[0] && next[1] == NO_BREAK_SPACE[1])
      next[0] = next[1] = ' ';
}

static void
reject_line (RowanIni *self, const char *line)
{
  g_autofree char *quoted = NULL;

  if (self->error != NULL)
    return;

  quoted = rowan_text_excerpt (line);
  rowan_format_fail (&self->error, ROWAN_FORMAT_ERROR_MALFORMED,
                     /* Translators: %s is the start of a line in a saved game. */
                     _ ("“%s” is neither a [Group] nor a Key=value"), quoted);
  rowan_format_blame_line (&self->error, self->last_line);
  self->error_line = self->last_line;
}

static void
open_group (Scanner *scanner, char *name)
{
  scanner->open_value_end = NULL;
  scanner->group = rowan_ini_find_group (scanner->ini, name);
  if (scanner->group != NULL)
    return;

  scanner->group = g_new (RowanIniGroup, 1);
  *scanner->group = (RowanIniGroup){ name, g_array_new (FALSE, FALSE, sizeof (RowanIniEntry)) };
  g_ptr_array_add (scanner->ini->groups, scanner->group);
  g_hash_table_insert (scanner->ini->groups_by_name, name, scanner->group);
}

static void
add_entry (Scanner *scanner, char *line, char *equals)
{
  RowanIniEntry entry = { .line = scanner->ini->last_line };

  *equals = '\0';
  entry.key = strip (line);
  entry.value = strip (equals + 1);
  g_array_append_val (scanner->group->entries, entry);

  scanner->open_value_end = rowan_ini_equal_names (entry.key, scanner->wrapping_key)
                                ? entry.value + strlen (entry.value)
                                : NULL;
}

static void
continue_value (Scanner *scanner, char *line)
{
  memset (scanner->open_value_end, ' ', line - scanner->open_value_end);
  scanner->open_value_end = line + strlen (line);
}

static void
scan_line (Scanner *scanner, char *line)
{
  gsize length = strlen (line);
  char *equals = strchr (line, '=');

  if (length == 0 || line[0] == '#' || line[0] == ';')
    return;

  if (line[0] == '[' && line[length - 1] == ']' && length <= MAX_NAME_BYTES)
    {
      line[length - 1] = '\0';
      open_group (scanner, strip (line + 1));
    }
  else if (scanner->group == NULL)
    return;
  else if (line[0] != '[' && equals != NULL && equals > line && equals - line <= MAX_NAME_BYTES)
    add_entry (scanner, line, equals);
  else if (line[0] != '[' && equals == NULL && scanner->open_value_end != NULL)
    continue_value (scanner, line);
  else
    reject_line (scanner->ini, line);
}

RowanIni *
rowan_ini_new (char *text, const char *wrapping_key)
{
  RowanIni *self = g_new0 (RowanIni, 1);
  Scanner scanner = { self, wrapping_key };

  self->text = text;
  self->groups = g_ptr_array_new_with_free_func (free_group);
  self->groups_by_name = g_hash_table_new (rowan_ini_hash_name, rowan_ini_equal_names);
  self->warnings = g_ptr_array_new_with_free_func (g_free);

  for (char *line = text, *next; line != NULL; line = next)
    {
      next = strchr (line, '\n');
      if (next != NULL)
        *next++ = '\0';

      self->last_line++;
      blank_no_break_spaces (line);
      scan_line (&scanner, strip (line));
    }

  return self;
}

void
rowan_ini_free (RowanIni *self)
{
  g_clear_error (&self->error);
  g_clear_pointer (&self->warnings, g_ptr_array_unref);
  g_hash_table_unref (self->groups_by_name);
  g_ptr_array_unref (self->groups);
  g_free (self->text);
  g_free (self);
}

RowanIniGroup *
rowan_ini_find_group (const RowanIni *self, const char *name)
{
  return g_hash_table_lookup (self->groups_by_name, name);
}

RowanIniEntry *
rowan_ini_find_entry (RowanIni *self, RowanIniGroup *group, const char *key)
{
  RowanIniEntry *found = NULL;

  for (guint i = 0; i < group->entries->len; i++)
    {
      RowanIniEntry *entry = &g_array_index (group->entries, RowanIniEntry, i);

      if (!rowan_ini_equal_names (entry->key, key))
        continue;

      if (found != NULL && !found->is_known && !g_str_equal (found->value, entry->value))
        rowan_format_warn (
            self->warnings,
            /* Translators: %s is a key, such as Moves, and the numbers are lines of a file. */
            _ ("%s on line %d is ignored, because it comes again on line %d"), key, found->line,
            entry->line);
      if (found != NULL)
        found->is_known = TRUE;
      found = entry;
    }

  if (found != NULL)
    found->is_known = TRUE;
  return found;
}

char *
rowan_ini_unescape (const char *value)
{
  char *text = g_malloc (strlen (value) + 1);
  char *output = text;

  /* A backslash before anything else is just a backslash, as in C:\Games. */
  for (; *value != '\0'; value++)
    {
      const char *escape = value[0] == '\\' && value[1] != '\0' ? strchr (escapes, value[1]) : NULL;

      if (escape == NULL)
        *output++ = *value;
      else
        {
          *output++ = escaped[escape - escapes];
          value++;
        }
    }

  *output = '\0';
  return text;
}

void
rowan_ini_append_escaped (GString *text, const char *value)
{
  for (const char *next = value; *next != '\0'; next++)
    {
      const char *special = strchr (escaped, *next);

      if (special == NULL || (*next == ' ' && next > value && next[1] != '\0'))
        g_string_append_c (text, *next);
      else
        g_string_append_c (g_string_append_c (text, '\\'), escapes[special - escaped]);
    }
}
