/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/import/rowan-raw-game.h"

#include "core/rowan-text.h"

/* Enough for a comment, a time and a variation of its own at every move. */
#define MAX_ITEMS (6 * ROWAN_MAX_NODES)

static void
clear_item (gpointer item)
{
  g_free (((RowanItem *) item)->text);
}

RowanRawGame *
rowan_raw_game_new (const RowanRules *given, int first_line)
{
  RowanRawGame *self = g_new (RowanRawGame, 1);
  RowanRules any_rules = rowan_rules_for_game (ROWAN_GAME_GOMOKU);

  *self = (RowanRawGame){
    .given = given,
    .first_line = first_line,
    .header = rowan_record_new (&any_rules),
    .set_up = g_array_new (FALSE, FALSE, sizeof (RowanItem)),
    .side_to_move = ROWAN_SIDE_NONE,
    .items = g_array_new (FALSE, FALSE, sizeof (RowanItem)),
    .warnings = g_ptr_array_new_with_free_func (g_free),
  };
  g_array_set_clear_func (self->items, clear_item);

  return self;
}

void
rowan_raw_game_free (RowanRawGame *self)
{
  rowan_record_free (self->header);
  g_array_unref (self->set_up);
  g_array_unref (self->items);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

void
rowan_raw_game_state_game (RowanRawGame *self, RowanGame game)
{
  self->states_rules = TRUE;
  self->rules = rowan_rules_for_game (game);
}

void
rowan_raw_game_suggest (RowanRawGame *self, RowanGame game)
{
  for (int i = 0; i < self->n_likely; i++)
    if (self->likely[i] == game)
      return;

  self->likely[self->n_likely++] = game;
}

void
rowan_raw_game_suggest_fives (RowanRawGame *self, RowanGame game)
{
  rowan_raw_game_suggest (self, game);
  rowan_raw_game_suggest (self, ROWAN_GAME_GOMOKU);
  rowan_raw_game_suggest (self, ROWAN_GAME_RENJU);
  rowan_raw_game_suggest (self, ROWAN_GAME_GOMOKU_EXACT);
}

void
rowan_raw_game_state_result (RowanRawGame *self, RowanOutcome result)
{
  self->result = result;
  rowan_raw_game_add_info (self, ROWAN_INFO_RESULT, rowan_outcome_get_id (result));
}

void
rowan_raw_game_add_info (RowanRawGame *self, RowanInfo info, const char *text)
{
  g_autofree char *line = rowan_text_to_line (text);

  if (rowan_record_get_info (self->header, info) == NULL && *line != '\0' &&
      !g_str_equal (line, "?") && !g_str_equal (line, "null"))
    rowan_record_set_info (self->header, info, line);
}

gboolean
rowan_raw_game_add (RowanRawGame *self, RowanItem item, GError **error)
{
  self->n_moves += rowan_item_is_move (&item);
  if (!rowan_record_check_room (self->header,
                                self->items->len < MAX_ITEMS ? self->n_moves : MAX_ITEMS, error))
    return FALSE;

  item.text = g_strdup (item.text);
  g_array_append_val (self->items, item);
  return TRUE;
}

int
rowan_raw_game_find_main_move (const RowanRawGame *self, int index)
{
  for (; index < (int) self->items->len &&
         rowan_raw_game_get_item (self, index)->kind != ROWAN_ITEM_CLOSE;
       index++)
    if (rowan_item_is_move (rowan_raw_game_get_item (self, index)))
      return index;

  return -1;
}

int
rowan_raw_game_count_main_moves (const RowanRawGame *self)
{
  int n_moves = 0;

  for (int i = rowan_raw_game_find_main_move (self, 0); i >= 0;
       i = rowan_raw_game_find_main_move (self, i + 1))
    n_moves++;

  return n_moves;
}
