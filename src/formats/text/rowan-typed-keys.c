/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/rowan-typed-keys.h"

#include "core/rowan-text.h"
#include "formats/rowan-format-error.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each key takes some hundred times the three bytes that it can be written in, and is kept with a
 * copy of its group's name. */
#define MAX_KEYS 3000000
#define MAX_KEY_BYTES 100

#define NO_BREAK_SPACE "\u00a0"
#define LOCALE_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.@"

/* GKeyFile gives a key Encoding in the first group a meaning of its own. */
#define FIRST_GROUP " "

typedef struct
{
  RowanTypedKeys *keys;
  const char *const *words;
  const char *wrapping_key;
  GString *text;
  char *group;
  gboolean knows_group;
  gboolean may_wrap;
  int line;
  guint n_keys;
} Tidier;

static void
free_entry (gpointer entry)
{
  g_free (((RowanEntry *) entry)->value);
  g_free (entry);
}

static RowanEntry *
look_up (const RowanTypedKeys *self, const char *group, const char *key)
{
  g_autofree char *path = g_strconcat (group, "\n", key, NULL);

  return g_hash_table_lookup (self->entries, path);
}

/* Gives the first word of @name its known spelling, if it has one. */
static gboolean
respell (const Tidier *self, char *name)
{
  gsize length = strcspn (name, " \t");

  for (const char *const *word = self->words; *word != NULL; word++)
    if (g_ascii_strncasecmp (name, *word, length) == 0 && (*word)[length] == '\0')
      {
        memcpy (name, *word, length);
        return TRUE;
      }

  return FALSE;
}

/* A known group begins with a known word, and may end in a number or a label of the writer's. */
static gboolean
respell_group (const Tidier *self, char *name)
{
  char *second = name + strcspn (name, " ");

  if (!respell (self, name))
    return FALSE;
  if (*second != '\0')
    respell (self, second + 1);
  return TRUE;
}

/* Brackets, but for the "[de]" of a translated key, and control characters become "%5B". */
static char *
escape_name (const char *name, gboolean is_key)
{
  const char *bracket = strchr (name, '[');
  gsize locale_length = bracket != NULL ? strspn (bracket + 1, LOCALE_LETTERS) : 0;
  gboolean is_translated = is_key && locale_length > 0 && bracket > name && bracket[-1] != ' ' &&
                           g_str_equal (bracket + 1 + locale_length, "]");
  GString *text = g_string_new (*name != '\0' ? NULL : "%20");

  for (; *name != '\0'; name++)
    if ((strchr ("[]", *name) != NULL || (g_ascii_iscntrl (*name) && !(is_key && *name == '\t'))) &&
        !(is_translated && name >= bracket))
      g_string_append_printf (text, "%%%02X", (guint) *name);
    else
      g_string_append_c (text, *name);

  return g_string_free (text, FALSE);
}

static void
skip_line (Tidier *self, const char *line)
{
  g_autofree char *quoted = NULL;

  if (self->keys->error != NULL)
    return;

  quoted = rowan_text_excerpt (line);
  rowan_format_fail (&self->keys->error, ROWAN_FORMAT_ERROR_MALFORMED,
                     /* Translators: %s is the start of a line in a saved game. */
                     _ ("“%s” is neither a [Group] nor a Key=value"), quoted);
  rowan_format_blame_line (&self->keys->error, self->line);
}

static void
add_group (Tidier *self, const char *name)
{
  g_autofree char *group = escape_name (name, FALSE);

  if (strlen (group) > MAX_KEY_BYTES)
    {
      skip_line (self, name);
      return;
    }

  if (self->group == NULL)
    g_string_append (self->text, "[" FIRST_GROUP "]\n");

  self->knows_group = respell_group (self, group);
  self->may_wrap = FALSE;
  self->n_keys++;
  g_string_append_printf (self->text, "[%s]\n", group);
  g_free (self->group);
  self->group = g_steal_pointer (&group);
}

/* In text, a backslash before anything but an escape is just a backslash, as in C:\Games. */
static void
add_value (Tidier *self, const char *value, gboolean is_text)
{
  for (const char *backslash; is_text && (backslash = strchr (value, '\\')) != NULL;)
    {
      gboolean is_escape = backslash[1] != '\0' && strchr ("nrts\\", backslash[1]) != NULL;

      g_string_append_len (self->text, value, backslash + 1 - value);
      g_string_append_c (self->text, is_escape ? backslash[1] : '\\');
      value = backslash + 1 + is_escape;
    }

  g_string_append_c (g_string_append (self->text, value), '\n');
}

static void
add_key (Tidier *self, const char *name, const char *value)
{
  g_autofree char *key = escape_name (name, TRUE);
  gboolean is_known = self->knows_group && respell (self, key);
  RowanEntry *entry = look_up (self->keys, self->group, key);

  if (strlen (key) > MAX_KEY_BYTES)
    {
      skip_line (self, name);
      return;
    }

  if (entry != NULL)
    {
      g_autofree char *line = rowan_text_to_line (key);

      rowan_format_warn (
          self->keys->warnings,
          /* Translators: %s is a key, such as Moves, and the numbers are lines of a file. */
          _ ("%s on line %d is ignored, because it comes again on line %d"), line, entry->line,
          self->line);
    }
  else
    {
      char *path = g_strconcat (self->group, "\n", key, NULL);

      entry = g_new0 (RowanEntry, 1);
      entry->key = path + strlen (self->group) + 1;
      g_hash_table_insert (self->keys->entries, path, entry);
    }

  entry->line = self->line;
  self->keys->last = entry;
  self->may_wrap = is_known && g_strcmp0 (key, self->wrapping_key) == 0;
  self->n_keys++;
  g_string_append_c (g_string_append (self->text, key), '=');
  add_value (self, value, is_known);
}

static void
tidy_line (Tidier *self, char *line)
{
  char *equals;
  char *last;

  /* Text pasted from a web page has these for spaces. Only in a value can they be meant. */
  for (char *next = line; *next != '\0' && *next != '='; next++)
    if (next[0] == NO_BREAK_SPACE[0] && next[1] == NO_BREAK_SPACE[1])
      next[0] = next[1] = ' ';

  self->keys->last = NULL;
  if (*g_strstrip (line) == '\0')
    return;

  equals = strchr (line, '=');
  last = line + strlen (line) - 1;
  if (*line == '#' || *line == ';')
    {
      /* A comment would come between a wrapped value and the rest of it. */
      if (!self->may_wrap)
        g_string_append_printf (self->text, "#%s\n", line + 1);
    }
  else if (*line == '[' && *last == ']')
    {
      *last = '\0';
      add_group (self, g_strstrip (line + 1));
    }
  else if (self->group == NULL)
    return;
  else if (*line == '[' || equals == line ||
           (equals == NULL ? !self->may_wrap : equals - line > MAX_KEY_BYTES))
    skip_line (self, line);
  else if (equals != NULL)
    {
      *equals = '\0';
      add_key (self, g_strchomp (line), equals + 1);
    }
  else
    {
      self->text->str[self->text->len - 1] = ' ';
      add_value (self, line, TRUE);
    }
}

RowanTypedKeys *
rowan_typed_keys_new (const char *text,
                      const char *const *words,
                      const char *wrapping_key,
                      GError **error)
{
  g_autoptr (RowanTypedKeys) self = g_new0 (RowanTypedKeys, 1);
  g_autoptr (GString) tidied = g_string_new (NULL);
  g_autofree char *lines = g_strdup (text);
  Tidier tidier = { self, words, wrapping_key, tidied };

  self->file = g_key_file_new ();
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_entry);
  self->warnings = g_ptr_array_new_with_free_func (g_free);

  for (char *rest = lines; rest != NULL && tidier.n_keys <= MAX_KEYS;)
    {
      tidier.line++;
      tidy_line (&tidier, strsep (&rest, "\n"));
    }

  g_free (tidier.group);
  g_clear_pointer (&lines, g_free);
  if (tidier.n_keys > MAX_KEYS)
    {
      rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                         _ ("The file has more than 3,000,000 keys"));
      return NULL;
    }

  if (!g_key_file_load_from_data (self->file, tidied->str, tidied->len,
                                  G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, error))
    return NULL;

  g_key_file_remove_group (self->file, FIRST_GROUP, NULL);
  return g_steal_pointer (&self);
}

void
rowan_typed_keys_free (RowanTypedKeys *self)
{
  g_key_file_unref (self->file);
  g_hash_table_unref (self->entries);
  g_clear_pointer (&self->warnings, g_ptr_array_unref);
  g_clear_error (&self->error);
  g_free (self);
}

const RowanEntry *
rowan_typed_keys_find (RowanTypedKeys *self, const char *group, const char *key)
{
  RowanEntry *entry = look_up (self, group, key);

  if (entry != NULL && entry->value == NULL)
    entry->value = g_key_file_get_string (self->file, group, key, NULL);
  return entry != NULL && entry->value != NULL ? entry : NULL;
}

GStrv
rowan_typed_keys_list (const RowanTypedKeys *self, const char *group)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GStrv keys = g_key_file_get_keys (self->file, group, NULL, NULL);
  char **kept = keys;

  for (char **key = keys; *key != NULL; key++)
    if (!g_hash_table_contains (seen, *key))
      g_hash_table_add (seen, *kept++ = *key);
    else
      g_free (*key);

  *kept = NULL;
  return keys;
}

int
rowan_typed_keys_get_line (const RowanTypedKeys *self, const char *group, const char *key)
{
  return look_up (self, group, key)->line;
}
