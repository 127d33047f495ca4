/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rowan-json.h"

#include "cli/terminal/rowan-terminal.h"

void
rowan_json_add_text (JsonBuilder *builder, const char *name, const char *text)
{
  json_builder_set_member_name (builder, name);
  if (text != NULL)
    json_builder_add_string_value (builder, text);
  else
    json_builder_add_null_value (builder);
}

void
rowan_json_add_int (JsonBuilder *builder, const char *name, gint64 value)
{
  json_builder_add_int_value (json_builder_set_member_name (builder, name), value);
}

void
rowan_json_add_double (JsonBuilder *builder, const char *name, double value)
{
  json_builder_add_double_value (json_builder_set_member_name (builder, name), value);
}

void
rowan_json_add_boolean (JsonBuilder *builder, const char *name, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (builder, name), value);
}

void
rowan_json_add_words (JsonBuilder *builder, const char *name, const char *words)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);

  rowan_json_open_array (builder, name);
  for (char **word = list; *word != NULL; word++)
    json_builder_add_string_value (builder, *word);
  json_builder_end_array (builder);
}

void
rowan_json_open_object (JsonBuilder *builder, const char *name)
{
  json_builder_begin_object (json_builder_set_member_name (builder, name));
}

void
rowan_json_open_array (JsonBuilder *builder, const char *name)
{
  json_builder_begin_array (json_builder_set_member_name (builder, name));
}

char *
rowan_json_to_string (JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *text = json_to_string (root, FALSE);
  GString *safe = g_string_new (NULL);

  /* JSON lets some control characters stand that a terminal would obey. */
  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    if (g_unichar_iscntrl (g_utf8_get_char (next)))
      g_string_append_printf (safe, "\\u%04x", g_utf8_get_char (next));
    else
      g_string_append_unichar (safe, g_utf8_get_char (next));

  return g_string_free (safe, FALSE);
}

void
rowan_json_send (JsonBuilder *builder)
{
  g_autofree char *text = rowan_json_to_string (builder);

  rowan_terminal_send ("%s", text);
}
