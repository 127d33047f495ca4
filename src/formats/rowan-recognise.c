/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/rowan-recognise.h"

#include "formats/text/rowan-encoding.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

#define HEAD_BYTES 65536

char *
rowan_format_decode_head (GBytes *bytes, const char *encoding, gboolean *has_misfits)
{
  g_autoptr (GBytes) start =
      g_bytes_new_from_bytes (bytes, 0, MIN (g_bytes_get_size (bytes), HEAD_BYTES));

  return rowan_encoding_decode (start, encoding, has_misfits);
}

static gboolean
find_magic (GBytes *bytes, RowanFormat *format)
{
  for (*format = 0; *format < ROWAN_N_FORMATS; (*format)++)
    {
      const char *magic = rowan_format_get_class (*format)->magic;

      if (magic != NULL && g_bytes_get_size (bytes) >= strlen (magic) &&
          memcmp (g_bytes_get_data (bytes, NULL), magic, strlen (magic)) == 0)
        return TRUE;
    }

  return FALSE;
}

static gboolean
find_signature (const char *head, RowanFormat *format)
{
  int earliest = G_MAXINT;

  for (RowanFormat each = 0; each < ROWAN_N_FORMATS; each++)
    {
      const char *signature = rowan_format_get_class (each)->signature;
      int start = signature != NULL ? rowan_tokens_search (head, signature, NULL) : G_MAXINT;

      if (start < earliest)
        {
          earliest = start;
          *format = each;
        }
    }

  return earliest < G_MAXINT;
}

static gboolean
look_closer (GBytes *bytes, const char *head, const char *name, RowanFormat *format)
{
  RowanFormat named = ROWAN_FORMAT_KEYFILE;

  rowan_format_for_name (name, &named);
  for (*format = 0; *format < ROWAN_N_FORMATS; (*format)++)
    {
      const RowanFormatClass *class = rowan_format_get_class (*format);

      if (class->recognise != NULL &&
          class->recognise (&(RowanGlimpse){ bytes, head, *format == named }))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_chess (const char *head)
{
  const char *piece_move =
      "\\d\\.\\h*+([a-h][1-8]\\h++)?(?-i:[KQRBN][a-h]?x?[a-h][1-8](?!\\d)|O-O|[a-h]x[a-h][1-8])";
  const char *position = "(^|\")([KQRBNP1-8]{1,8}/){7}[KQRBNP1-8]{1,8}";

  return rowan_tokens_hold (head, piece_move) || rowan_tokens_hold (head, position);
}

/* Two pawns, below the tags of a game that does not say which it is. */
static gboolean
is_tagged_chess (const char *head)
{
  return rowan_tokens_hold (head, "^\\h*+\\[(Event|Site|White|Black)\\h++\"") &&
         !rowan_tokens_hold (head, "^\\h*+\\[GameType\\h") &&
         rowan_tokens_hold (head, "^\\h*+1\\.\\h*+[a-h][34]\\s++[a-h][56]\\b");
}

gboolean
rowan_format_recognise (
    GBytes *bytes, const char *name, const char *encoding, RowanFormat *format, GError **error)
{
  gboolean has_misfits = FALSE;
  g_autofree char *head = rowan_format_decode_head (bytes, encoding, &has_misfits);

  if (find_magic (bytes, format) || find_signature (head, format))
    return TRUE;
  if (is_chess (head) || is_tagged_chess (head))
    return rowan_format_refuse_chess (error);
  if (look_closer (bytes, head, name, format))
    return TRUE;

  if (*g_strstrip (head) == '\0' && g_bytes_get_size (bytes) < HEAD_BYTES)
    rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN, _ ("The file is empty"));
  else if (rowan_format_for_name (name, format) && *format != ROWAN_FORMAT_MOVES &&
           (!has_misfits || rowan_format_get_class (*format)->is_binary))
    return TRUE;
  else
    rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN,
                       _ ("This is not a game in any format that Rowan reads"));

  if (has_misfits)
    rowan_encoding_report (encoding, NULL, error);
  return FALSE;
}
