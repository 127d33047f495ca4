/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/rowan-encoding.h"

#include "core/rowan-text.h"
#include "formats/rowan-format-error.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#define RENLIB_GROUP "Renlib"
#define RENLIB_KEY "Encoding"
#define DOS_END_OF_FILE '\x1a'

/* A GCharsetConverter cannot be asked: one that failed to open crashes GNU libiconv when freed. */
static gboolean
is_known (const char *encoding)
{
  GIConv converter;

  /* To iconv no name means the locale's, and "//IGNORE" would hide what does not fit. */
  if (*encoding == '\0' || strchr (encoding, '/') != NULL || !g_utf8_validate (encoding, -1, NULL))
    return FALSE;

  converter = g_iconv_open (ROWAN_DEFAULT_ENCODING, encoding);
  if ((gintptr) converter == -1)
    return FALSE;

  g_iconv_close (converter);
  return TRUE;
}

gboolean
rowan_encoding_check (const char *encoding, GError **error)
{
  g_autofree char *quoted = rowan_text_excerpt (encoding);

  return is_known (encoding) ||
         rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN,
                            /* Translators: keep "iconv --list" as it is. */
                            _ ("There is no encoding named “%s”; “iconv --list” has the names"),
                            quoted);
}

gboolean
rowan_encoding_is_default (const char *encoding)
{
  return g_ascii_strcasecmp (encoding, ROWAN_DEFAULT_ENCODING) == 0 ||
         g_ascii_strcasecmp (encoding, "UTF8") == 0;
}

gboolean
rowan_encoding_has_mark (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= strlen (ROWAN_BYTE_ORDER_MARK) &&
         memcmp (g_bytes_get_data (bytes, NULL), ROWAN_BYTE_ORDER_MARK,
                 strlen (ROWAN_BYTE_ORDER_MARK)) == 0;
}

static GBytes *
convert (GBytes *bytes, const char *encoding, gboolean *has_misfits)
{
  g_autoptr (GCharsetConverter) converter =
      g_charset_converter_new (ROWAN_DEFAULT_ENCODING, encoding, NULL);
  g_autoptr (GInputStream) memory = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) input = g_converter_input_stream_new (memory, G_CONVERTER (converter));
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();

  g_charset_converter_set_use_fallback (converter, TRUE);
  *has_misfits =
      g_output_stream_splice (output, input, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, NULL) < 0 ||
      g_charset_converter_get_num_fallbacks (converter) > 0;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (output));
}

/* The converter writes a misfit as "\C8", which readers would take for an escape. */
static void
tidy (char *text, gboolean has_fallbacks)
{
  const char *input = text;

  while (strncmp (input, ROWAN_BYTE_ORDER_MARK, strlen (ROWAN_BYTE_ORDER_MARK)) == 0)
    input += strlen (ROWAN_BYTE_ORDER_MARK);

  for (; *input != '\0'; input++)
    if (has_fallbacks && input[0] == '\\' && g_ascii_isxdigit (input[1]) &&
        g_ascii_isxdigit (input[2]))
      {
        for (const char *byte = ROWAN_MISFIT; *byte != '\0'; byte++)
          *text++ = *byte;
        input += 2;
      }
    else if (*input != '\r')
      *text++ = *input;
    else if (input[1] != '\n')
      *text++ = '\n';

  *text = '\0';
}

char *
rowan_encoding_decode (GBytes *bytes, const char *encoding, gboolean *has_misfits)
{
  gboolean has_fallbacks = FALSE;
  g_autoptr (GBytes) utf8 = rowan_encoding_is_default (encoding)
                                ? g_bytes_ref (bytes)
                                : convert (bytes, encoding, &has_fallbacks);
  gsize size = g_bytes_get_size (utf8);
  const char *data = size > 0 ? g_bytes_get_data (utf8, NULL) : "";
  char *text;

  while (size > 0 && (data[size - 1] == '\0' || data[size - 1] == DOS_END_OF_FILE))
    size--;

  if (has_misfits != NULL && (has_fallbacks || !g_utf8_validate_len (data, size, NULL)))
    *has_misfits = TRUE;

  text = g_utf8_make_valid (data, (gssize) size);
  tidy (text, has_fallbacks);
  return text;
}

const char *
rowan_encoding_get_for_renlib (const RowanRecord *record)
{
  const char *encoding = rowan_record_find_extra (record, RENLIB_GROUP, RENLIB_KEY);

  return encoding != NULL ? encoding : ROWAN_DEFAULT_ENCODING;
}

void
rowan_encoding_set_for_renlib (RowanRecord *record, const char *encoding)
{
  rowan_record_remove_extras (record, RENLIB_GROUP);
  if (!rowan_encoding_is_default (encoding))
    rowan_record_add_extra (record, RENLIB_GROUP, RENLIB_KEY, encoding);
}

char *
rowan_encoding_describe_misfits (const char *encoding)
{
  return g_strdup_printf (
      /* Translators: %s is an encoding, such as UTF-8. Keep "--encoding" as it is. */
      _ ("The text is not %s, so some characters are replaced; choose another encoding with "
         "--encoding"),
      encoding);
}

RowanSavedGame *
rowan_encoding_report (const char *encoding, RowanSavedGame *game, GError **error)
{
  if (game != NULL)
    {
      game->has_misfits = TRUE;
      g_ptr_array_insert (game->warnings, 0, rowan_encoding_describe_misfits (encoding));
    }
  else if (error != NULL &&
           (g_error_matches (*error, ROWAN_FORMAT_ERROR, ROWAN_FORMAT_ERROR_UNKNOWN) ||
            strstr ((*error)->message, ROWAN_MISFIT) != NULL))
    {
      g_autoptr (GError) cause = g_steal_pointer (error);

      rowan_format_fail (error, ROWAN_FORMAT_ERROR_ENCODING,
                         /* Translators: the first %s says why a file gave no game, and the second
                          * is an encoding, such as UTF-8. Keep "--encoding" as it is. */
                         _ ("%s. The text is not %s; choose another encoding with --encoding"),
                         cause->message, encoding);
    }

  return game;
}
