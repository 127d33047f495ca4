/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rules/rowan-cell.h"

#include <glib/gi18n.h>

#define MAX_ROW_NUMBER 9999

static const struct
{
  RowanName name;
  const char *label;
} words[] = {
  /* Translators: stands in a list of moves, for a turn in which the player placed no stone. */
  [ROWAN_MOVE_PASS] = { { "pass" }, NC_ ("move", "pass") },
  /* Translators: stands in a list of moves, where a player chose the black stones. */
  [ROWAN_MOVE_TAKE_FIRST] = { { "black" }, NC_ ("move", "takes Black") },
  /* Translators: stands in a list of moves, where a player chose the white stones. */
  [ROWAN_MOVE_TAKE_SECOND] = { { "white" }, NC_ ("move", "takes White") },
  /* Translators: stands in a list of moves, where a player chose to place two more stones. */
  [ROWAN_MOVE_PLACE_TWO] = { { "two" }, NC_ ("move", "adds two") },
};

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

gboolean
rowan_move_parse (const char *text, RowanMove *move)
{
  *move = rowan_stone_at (ROWAN_NO_CELL);
  for (RowanMoveKind kind = ROWAN_MOVE_PASS; kind < G_N_ELEMENTS (words); kind++)
    if (g_ascii_strcasecmp (text, words[kind].name.text) == 0)
      move->kind = kind;

  return move->kind != ROWAN_MOVE_STONE || rowan_cell_parse (text, &move->cell);
}

RowanName
rowan_move_name (RowanMove move)
{
  return move.kind == ROWAN_MOVE_STONE ? rowan_cell_name (move.cell) : words[move.kind].name;
}

static char *
join_moves (const RowanTurn *turn, gboolean translates)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < turn->n_moves; i++)
    {
      RowanMove move = turn->moves[i];

      if (i > 0)
        g_string_append (text,
                         translates && turn->moves[i - 1].kind != ROWAN_MOVE_STONE ? ", " : " ");
      if (translates && move.kind != ROWAN_MOVE_STONE)
        g_string_append (text, g_dpgettext2 (NULL, "move", words[move.kind].label));
      else
        g_string_append (text, rowan_move_name (move).text);
    }

  return g_string_free (text, FALSE);
}

char *
rowan_turn_to_string (const RowanTurn *turn)
{
  return join_moves (turn, FALSE);
}

char *
rowan_turn_to_label (const RowanTurn *turn)
{
  return join_moves (turn, TRUE);
}
