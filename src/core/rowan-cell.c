/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rowan-cell.h"

#include <glib/gi18n.h>

#define MAX_ROW_NUMBER 9999

gboolean
rowan_cell_parse (const char *text, RowanCell *cell)
{
  guint64 number;

  if (!g_ascii_isalpha (text[0]) ||
      !g_ascii_string_to_unsigned (text + 1, 10, 0, MAX_ROW_NUMBER, &number, NULL))
    return FALSE;

  *cell = rowan_cell (g_ascii_tolower (text[0]) - 'a', (int) number - 1);
  return TRUE;
}

RowanName
rowan_cell_name (RowanCell cell)
{
  RowanName name;
  char letter = (char) ('a' + cell.column);

  g_snprintf (name.text, sizeof name.text, "%c%d", g_ascii_islower (letter) ? letter : '?',
              cell.row + 1);
  return name;
}

RowanName
rowan_move_name (RowanMove move)
{
  return move.kind == ROWAN_MOVE_PASS ? (RowanName){ "pass" } : rowan_cell_name (move.cell);
}

static char *
join_moves (const RowanTurn *turn, const char *pass)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < turn->n_moves; i++)
    {
      RowanName name = rowan_cell_name (turn->moves[i].cell);

      if (i > 0)
        g_string_append_c (text, ' ');
      g_string_append (text, turn->moves[i].kind == ROWAN_MOVE_PASS ? pass : name.text);
    }

  return g_string_free (text, FALSE);
}

char *
rowan_turn_to_string (const RowanTurn *turn)
{
  return join_moves (turn, rowan_move_name (ROWAN_PASS).text);
}

char *
rowan_turn_to_label (const RowanTurn *turn)
{
  /* Translators: stands in a list of moves, for a turn in which the player placed no stone. */
  return join_moves (turn, C_ ("move", "pass"));
}
