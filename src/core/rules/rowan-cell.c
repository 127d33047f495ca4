/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rules/rowan-cell.h"

#include <glib/gi18n.h>

#define MAX_NUMBER 9999
#define OFFER_SPAN 16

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
  [ROWAN_MOVE_COUNT] = { { "count:" } },
  [ROWAN_MOVE_OFFER] = { { "offer:" } },
};

gboolean
rowan_cell_parse (const char *text, RowanCell *cell)
{
  guint64 number;

  if (!g_ascii_isalpha (text[0]) ||
      !g_ascii_string_to_unsigned (text + 1, 10, 0, MAX_NUMBER, &number, NULL))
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

RowanCell
rowan_move_get_offer (const RowanMove *self, int index)
{
  return rowan_cell (self->offers[index] % OFFER_SPAN, self->offers[index] / OFFER_SPAN);
}

gboolean
rowan_move_add_offer (RowanMove *self, RowanCell cell)
{
  if (self->count == ROWAN_MAX_OFFERS || MIN (cell.column, cell.row) < 0 ||
      MAX (cell.column, cell.row) >= OFFER_SPAN)
    return FALSE;

  self->offers[self->count++] = cell.row * OFFER_SPAN + cell.column;
  return TRUE;
}

void
rowan_move_remove_offer (RowanMove *self, int index)
{
  self->count--;
  memmove (&self->offers[index], &self->offers[index + 1], self->count - index);
  self->offers[self->count] = 0;
}

int
rowan_move_find_offer (const RowanMove *self, RowanCell cell)
{
  for (int i = 0; self->kind == ROWAN_MOVE_OFFER && i < self->count; i++)
    if (rowan_cell_equal (rowan_move_get_offer (self, i), cell))
      return i;

  return -1;
}

char *
rowan_move_dup_offers (const RowanMove *self)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; self->kind == ROWAN_MOVE_OFFER && i < self->count; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                            rowan_cell_name (rowan_move_get_offer (self, i)).text);
  return g_string_free (text, FALSE);
}

static gboolean
parse_offers (const char *text, RowanMove *move)
{
  g_auto (GStrv) names = g_strsplit (text, "/", ROWAN_MAX_OFFERS + 1);
  RowanCell cell;

  for (char **name = names; *name != NULL; name++)
    if (!rowan_cell_parse (*name, &cell) || !rowan_move_add_offer (move, cell))
      return FALSE;

  return move->count > 0;
}

gboolean
rowan_move_parse (const char *text, RowanMove *move)
{
  guint64 count;

  *move = rowan_stone_at (ROWAN_NO_CELL);
  if (rowan_cell_parse (text, &move->cell))
    return TRUE;

  for (RowanMoveKind kind = ROWAN_MOVE_PASS; kind < ROWAN_N_MOVE_KINDS; kind++)
    if (g_ascii_strncasecmp (text, words[kind].name.text, strlen (words[kind].name.text)) == 0)
      move->kind = kind;

  text += strlen (words[move->kind].name.text);
  if (move->kind == ROWAN_MOVE_OFFER)
    return parse_offers (text, move);
  if (move->kind != ROWAN_MOVE_COUNT)
    return move->kind != ROWAN_MOVE_STONE && *text == '\0';
  if (!g_ascii_string_to_unsigned (text, 10, 0, MAX_NUMBER, &count, NULL))
    return FALSE;

  move->count = count;
  return TRUE;
}

RowanName
rowan_move_name (RowanMove move)
{
  RowanName name =
      move.kind == ROWAN_MOVE_STONE ? rowan_cell_name (move.cell) : words[move.kind].name;

  if (move.kind == ROWAN_MOVE_COUNT)
    g_snprintf (name.text, sizeof name.text, "%s%d", words[move.kind].name.text, move.count);

  for (int i = 0; move.kind == ROWAN_MOVE_OFFER && i < move.count; i++)
    {
      g_strlcat (name.text, i > 0 ? "/" : "", sizeof name.text);
      g_strlcat (name.text, rowan_cell_name (rowan_move_get_offer (&move, i)).text,
                 sizeof name.text);
    }

  return name;
}

static void
append_label (GString *text, RowanMove move)
{
  if (move.kind == ROWAN_MOVE_COUNT)
    /* Translators: stands in a list of moves; %d is how many fifth moves have to be offered. */
    g_string_append_printf (text, C_ ("move", "asks for %d"), move.count);
  else if (move.kind == ROWAN_MOVE_OFFER)
    /* Translators: stands in a list of moves; %d is how many fifth moves a player offered. */
    g_string_append_printf (text, C_ ("move", "offers %d"), move.count);
  else
    g_string_append (text, g_dpgettext2 (NULL, "move", words[move.kind].label));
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
        append_label (text, move);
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
