/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/rowan-recognise.h"

#include "formats/import/rowan-foreign.h"
#include "formats/text/rowan-encoding.h"

#include <glib/gi18n.h>

/* A format shows within this much of a file, or else goes by the extension. */
#define HEAD_BYTES 65536

/* Where @pattern first matches, or G_MAXINT. */
static int
find_pattern (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = G_MAXINT;

  if (g_regex_match (regex, text, 0, &match))
    g_match_info_fetch_pos (match, 0, &start, NULL);
  return start;
}

static gboolean
matches (const char *text, const char *pattern)
{
  return find_pattern (text, pattern) < G_MAXINT;
}

/* The earliest signature counts, since a comment in one format may quote another. */
static gboolean
find_signature (const char *head, RowanFormat *format)
{
  static const char *const signatures[ROWAN_N_FORMATS] = {
    [ROWAN_FORMAT_KEYFILE] = "^\\h*+\\[\\h*+Rowan Game\\h*+\\]",
    [ROWAN_FORMAT_SGF] = "\\(\\s*+;[\\s;]*+([A-Z]++\\s*+\\[|\\(\\s*+;|\\)\\s*+\\z)",
    [ROWAN_FORMAT_PSQ] = "^\\h*+Piskvorky\\h++\\d++\\h*+x",
    [ROWAN_FORMAT_C6] = "\\{\\s*+\\[C6\\]",
  };
  int earliest = G_MAXINT;

  for (int i = 0; i < ROWAN_N_FORMATS; i++)
    {
      int start = signatures[i] != NULL ? find_pattern (head, signatures[i]) : G_MAXINT;

      if (start < earliest)
        {
          earliest = start;
          *format = i;
        }
    }

  return earliest < G_MAXINT;
}

static gboolean
is_chess (const char *head)
{
  const char *tag = "^\\h*+\\[(Event|Site|White|Black|FEN)\\h++\"";
  const char *piece_move =
      "\\d\\.\\h*+([a-h][1-8]\\h++)?(?-i:[KQRBN][a-h]?x?[a-h][1-8]|O-O|[a-h]x[a-h][1-8])";
  const char *position = "^([KQRBNP1-8]{1,8}/){7}[KQRBNP1-8]{1,8}";

  return matches (head, tag) || matches (head, piece_move) || matches (head, position);
}

static gboolean
is_renjunet (const char *head)
{
  return matches (head, "\\A\\s*+<") &&
         matches (head, "<move>\\s*+[a-o]\\d|<countries>|renju\\.?net");
}

/* Its numbers would also pass for columns, but no list of those has three alone and then pairs. */
static gboolean
is_yixin (const char *head, gboolean is_named_so)
{
  return matches (head, "\\A(\\s*+\\d{1,2}\\h*+\\n){2}\\s*+"
                        "(0\\s*+\\z|\\d{1,3}\\h*+\\n\\s*+\\d++\\h++\\d)") ||
         (is_named_so && matches (head, "\\A\\s*+\\d{1,2}\\h*+$"));
}

/* A few moves after a tab or an empty line can have just the length that a position would. */
static gboolean
is_position (GBytes *bytes, const char *head)
{
  return rowan_pos_recognise (bytes) &&
         !(matches (head, "\\A[\\s,a-z0-9]*+\\z") && rowan_moves_recognise (head));
}

gboolean
rowan_format_recognise (GBytes *bytes, const char *name, RowanFormat *format, GError **error)
{
  g_autoptr (GBytes) start =
      g_bytes_new_from_bytes (bytes, 0, MIN (g_bytes_get_size (bytes), HEAD_BYTES));
  g_autofree char *head = rowan_encoding_decode (start, ROWAN_WESTERN_CHARSET);
  gboolean has_extension = rowan_format_for_name (name, format) && *format != ROWAN_FORMAT_MOVES;

  if (rowan_renlib_recognise (bytes))
    *format = ROWAN_FORMAT_RENLIB;
  else if (find_signature (head, format))
    return TRUE;
  else if (is_yixin (head, has_extension && *format == ROWAN_FORMAT_YIXIN))
    *format = ROWAN_FORMAT_YIXIN;
  else if (is_position (bytes, head))
    *format = ROWAN_FORMAT_POS;
  else if (is_renjunet (head))
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN,
                              /* Translators: RenjuNet is the name of a collection of games. */
                              _ ("This is a RenjuNet database, which Rowan does not read"));
  else if (is_chess (head))
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_OTHER_GAME,
                              _ ("This is a game of chess, which Rowan does not play"));
  else if (rowan_moves_recognise (head))
    *format = ROWAN_FORMAT_MOVES;
  else if (*g_strstrip (head) == '\0' && g_bytes_get_size (bytes) < HEAD_BYTES)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN, _ ("The file is empty"));
  else if (!has_extension)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN,
                              _ ("This is not a game in any format that Rowan reads"));

  return TRUE;
}
