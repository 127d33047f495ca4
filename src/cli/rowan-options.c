/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/rowan-options.h"

#include "core/rowan-text.h"

#include <glib/gi18n.h>

/* Where GOptionContext leaves what it found for one option. */
typedef struct
{
  char *text;
  gboolean is_set;
} Value;

struct _RowanOptions
{
  GHashTable *values; /* from an option's name to its Value */
  GStrv files;
};

static const RowanOption rules_options[] = {
  /* Translators: keep the names of the rules as they are. */
  { "rules", N_ ("NAME"), N_ ("connect4, connect6, gomoku, gomoku-exact, renju or tictactoe") },
  /* Translators: keep the x between the two words. */
  { "size", N_ ("COLUMNSxROWS"), N_ ("The size of the board, from 3 to 26 each way") },
  { "win-length", "K", N_ ("How many in a row win, from 3 to 10") },
  { "gravity", NULL, N_ ("Stones fall to the bottom of their column") },
  { "no-gravity", NULL, N_ ("Stones stay where they are put") },
  { "stones", N_ ("FIRST,LATER"), N_ ("Stones in the first turn and in later ones, from 1 to 3") },
  { NULL },
};

static const RowanOption game_options[] = {
  /* Translators: keep the example as it is. */
  { "moves", N_ ("MOVES"), N_ ("The game so far, such as “j10 k11 k10”, in place of a file") },
  ROWAN_OPENING_OPTION,
  { "game", "N", N_ ("Which game of a collection to take; by default the first") },
  { NULL },
};

static const RowanOption file_options[] = {
  { "encoding", N_ ("NAME"), N_ ("The encoding of the file’s text, such as GB18030 or CP1251") },
  { NULL },
};

static void
free_value (gpointer data)
{
  Value *value = data;

  g_free (value->text);
  g_free (value);
}

static void
add_options (RowanOptions *self, GOptionContext *context, const RowanOption *options)
{
  for (const RowanOption *option = options; option != NULL && option->name != NULL; option++)
    {
      Value *value = g_new0 (Value, 1);
      gboolean is_switch = option->placeholder == NULL;
      /* A file name is the one kind of text that GLib hands over unconverted, in any locale. */
      const GOptionEntry entries[] = {
        { option->name, 0, G_OPTION_FLAG_NONE,
          is_switch ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
          is_switch ? (gpointer) &value->is_set : (gpointer) &value->text, option->description,
          option->placeholder },
        G_OPTION_ENTRY_NULL,
      };

      g_hash_table_insert (self->values, (gpointer) option->name, value);
      g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
    }
}

RowanOptions *
rowan_options_new (const RowanCommand *command, const char *const *arguments, GError **error)
{
  g_autoptr (RowanOptions) self = g_new0 (RowanOptions, 1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) line = NULL;
  guint max_files =
      command->input == ROWAN_TAKES_FILES ? G_MAXUINT : command->input == ROWAN_TAKES_GAME;
  const GOptionEntry remaining[] = {
    { G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY,
      (gpointer) &self->files, NULL,
      max_files > 1   ? N_ ("[FILE…]")
      : max_files > 0 ? N_ ("[FILE]")
                      : NULL },
    G_OPTION_ENTRY_NULL,
  };

  self->values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_value);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, remaining, GETTEXT_PACKAGE);
  add_options (self, context, command->options);
  add_options (self, context, command->input == ROWAN_TAKES_GAME ? game_options : NULL);
  add_options (self, context, max_files > 0 ? file_options : NULL);
  add_options (self, context, command->input != ROWAN_TAKES_NOTHING ? rules_options : NULL);

  g_strv_builder_add (builder, command->name);
  g_strv_builder_addv (builder, (const char **) arguments);
  line = g_strv_builder_end (builder);
  if (!g_option_context_parse_strv (context, &line, error))
    return NULL;

  if (self->files != NULL && g_strv_length (self->files) > max_files)
    {
      g_autofree char *quoted = rowan_text_excerpt (self->files[max_files]);

      rowan_options_refuse (error, _ ("Unexpected argument “%s”"), quoted);
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
rowan_options_free (RowanOptions *self)
{
  g_hash_table_unref (self->values);
  g_strfreev (self->files);
  g_free (self);
}

static const Value *
find_value (const RowanOptions *self, const char *option)
{
  const Value *value = g_hash_table_lookup (self->values, option);

  g_assert (value != NULL);
  return value;
}

gboolean
rowan_options_has (const RowanOptions *self, const char *option)
{
  const Value *value = find_value (self, option);

  return value->is_set || value->text != NULL;
}

const char *
rowan_options_get_text (const RowanOptions *self, const char *option)
{
  return find_value (self, option)->text;
}

static gboolean
get_number (const RowanOptions *self,
            const char *option,
            gint64 least,
            gint64 most,
            gint64 *value,
            GError **error)
{
  const char *text = rowan_options_get_text (self, option);

  if (text == NULL || g_ascii_string_to_signed (text, 10, least, most, value, NULL))
    return TRUE;

  /* Translators: %s is an option's name, and the numbers are the least and the most. */
  return rowan_options_refuse (error, _ ("--%s takes a whole number from %lld to %lld"), option,
                               (long long) least, (long long) most);
}

gboolean
rowan_options_get_int (
    const RowanOptions *self, const char *option, int least, int most, int *value, GError **error)
{
  gint64 number = *value;

  if (!get_number (self, option, least, most, &number, error))
    return FALSE;

  *value = (int) number;
  return TRUE;
}

gboolean
rowan_options_get_seed (const RowanOptions *self, guint32 *seed, GError **error)
{
  gint64 number = g_random_int ();

  if (!get_number (self, "seed", 0, G_MAXUINT32, &number, error))
    return FALSE;

  *seed = (guint32) number;
  return TRUE;
}

gboolean
rowan_options_require (const RowanOptions *self, const char *option, GError **error)
{
  /* Translators: %s is an option's name. */
  return rowan_options_has (self, option) ||
         rowan_options_refuse (error, _ ("--%s is missing"), option);
}

const char *
rowan_options_get_file (const RowanOptions *self)
{
  return self->files != NULL ? self->files[0] : NULL;
}

const char *const *
rowan_options_get_files (const RowanOptions *self)
{
  static const char *const none[] = { NULL };

  return self->files != NULL ? (const char *const *) self->files : none;
}

gboolean
rowan_options_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);

  return FALSE;
}
