/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/text/rowan-encoding.h"

#include <errno.h>
#include <string.h>

#define BYTE_ORDER_MARK "\ufeff"
#define REPLACEMENT "\ufffd"
#define DOS_END_OF_FILE '\x1a'
#define CHUNK_BYTES 4096
#define SAMPLE_BYTES 256

static gboolean
is_ascii (char byte)
{
  return (guchar) byte <= G_MAXINT8;
}

static gboolean
is_utf8 (const char *data, gsize size)
{
  const char *end = data + size;
  const char *stop = data;
  gboolean has_wide = FALSE;

  while (!g_utf8_validate_len (stop, end - stop, &stop) && *stop == '\0')
    stop++;
  if (stop == end)
    return TRUE;

  /* A lone byte at the end is a cut character only in a text that has whole ones. */
  for (const char *next = data; next < stop && !has_wide; next++)
    has_wide = !is_ascii (*next);
  return has_wide && end - stop < g_utf8_skip[(guchar) *stop];
}

/* Appends to @text, and returns how many bytes were wrong, or -1 for an unknown @charset. */
static int
convert (const char *data, gsize size, const char *charset, GString *text)
{
  GIConv converter = g_iconv_open ("UTF-8", charset);
  char *input = (char *) data;
  int n_wrong = 0;

  if ((gintptr) converter == -1)
    return -1;

  while (size > 0)
    {
      char chunk[CHUNK_BYTES];
      char *output = chunk;
      gsize room = sizeof chunk;
      int problem = g_iconv (converter, &input, &size, &output, &room) == (gsize) -1 ? errno : 0;

      g_string_append_len (text, chunk, output - chunk);
      if (problem == EINVAL)
        break;
      if (problem == EILSEQ && size > 0)
        {
          g_string_append (text, REPLACEMENT);
          input++;
          size--;
          n_wrong++;
        }
    }

  g_iconv_close (converter);
  return n_wrong;
}

gboolean
rowan_encoding_fits (const char *data, gsize size, const char *charset)
{
  g_autoptr (GString) text = g_string_new (NULL);

  return convert (data, size, charset, text) == 0;
}

static const char *
guess_charset (const char *data, gsize size)
{
  gsize n_lone = 0;
  gsize n_paired = 0;

  /* An accented letter mostly stands between plain ones; a Chinese character is a pair of bytes. */
  for (gsize i = 0; i < size; i++)
    if (!is_ascii (data[i]))
      {
        i++;
        if (i < size && !is_ascii (data[i]))
          n_paired++;
        else
          n_lone++;
      }

  return n_paired > n_lone && rowan_encoding_fits (data, size, ROWAN_CHINESE_CHARSET)
             ? ROWAN_CHINESE_CHARSET
             : ROWAN_WESTERN_CHARSET;
}

static gboolean
begins_with (const char *data, gsize size, const char *start, gsize length)
{
  return size >= length && memcmp (data, start, length) == 0;
}

/* UTF-16 and UTF-32 show by their mark, or else UTF-16 by the zeros beside its ASCII. */
static const char *
find_wide_charset (const char *data, gsize size)
{
  gsize sample = MIN (size, SAMPLE_BYTES);
  gsize zeros[2] = { 0 };

  if (begins_with (data, size, "\xff\xfe\0\0", 4))
    return "UTF-32LE";
  if (begins_with (data, size, "\0\0\xfe\xff", 4))
    return "UTF-32BE";

  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += data[i] == '\0';

  if (begins_with (data, size, "\xff\xfe", 2) || zeros[1] > zeros[0] + sample / 4)
    return "UTF-16LE";
  if (begins_with (data, size, "\xfe\xff", 2) || zeros[0] > zeros[1] + sample / 4)
    return "UTF-16BE";
  return NULL;
}

static char *
tidy (const char *data, gsize size)
{
  char *text;
  char *output;
  const char *input;

  while (size > 0 && (data[size - 1] == '\0' || data[size - 1] == DOS_END_OF_FILE))
    size--;

  text = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);
  input = output = text;
  while (strncmp (input, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    input += strlen (BYTE_ORDER_MARK);

  for (; *input != '\0'; input++)
    if (*input != '\r')
      *output++ = *input;
    else if (input[1] != '\n')
      *output++ = '\n';

  *output = '\0';
  return text;
}

char *
rowan_encoding_decode (GBytes *bytes, const char *legacy_charset)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *charset = find_wide_charset (data, size);
  g_autoptr (GString) text = g_string_new (NULL);

  if (charset == NULL && !begins_with (data, size, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) &&
      !is_utf8 (data, size))
    charset = legacy_charset != NULL ? legacy_charset : guess_charset (data, size);

  if (charset == NULL || convert (data, size, charset, text) < 0)
    return tidy (data, size);
  return tidy (text->str, text->len);
}

char *
rowan_encoding_decode_any (GBytes *bytes)
{
  return rowan_encoding_decode (bytes, NULL);
}
