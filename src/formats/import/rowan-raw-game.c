/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/import/rowan-raw-game.h"

#include "core/rowan-text.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>
#include <string.h>

/* Enough for a comment, a time, a label and a variation of its own at every move. */
#define MAX_ITEMS (7 * ROWAN_MAX_NODES)
#define MAX_MARKS (2 * ROWAN_MAX_NODES)

#define MAX_NOT_KEPT 12
#define MAX_RULES_NAME_BYTES 100
#define TEXT_CHUNK_BYTES 4096

RowanRawGame *
rowan_raw_game_new (const RowanSource *source, guint index, const RowanRules *given)
{
  RowanRawGame *self = g_new (RowanRawGame, 1);
  RowanRules any_rules = rowan_rules_for_game (ROWAN_GAME_GOMOKU);

  *self = (RowanRawGame){
    .given = given,
    .source = source,
    .index = index,
    .header = rowan_record_new (&any_rules),
    .set_up = g_array_new (FALSE, FALSE, sizeof (RowanItem)),
    .side_to_move = ROWAN_SIDE_NONE,
    .items = g_array_new (FALSE, FALSE, sizeof (RowanItem)),
    .texts = g_string_chunk_new (TEXT_CHUNK_BYTES),
    .not_kept = g_ptr_array_new_with_free_func (g_free),
    .warnings = g_ptr_array_new_with_free_func (g_free),
  };

  return self;
}

void
rowan_raw_game_free (RowanRawGame *self)
{
  rowan_record_free (self->header);
  g_array_unref (self->set_up);
  g_array_unref (self->items);
  g_string_chunk_free (self->texts);
  g_clear_error (&self->error);
  g_ptr_array_unref (self->not_kept);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

void
rowan_raw_game_state_game (RowanRawGame *self, RowanGame game)
{
  self->states_rules = TRUE;
  self->rules = rowan_rules_for_game (game);
}

/* The name's words in small letters, each between spaces, with numbers as words of their own. */
static char *
list_words (const char *name)
{
  GString *words = g_string_new (" ");

  for (const char *next = name; *next != '\0' && next - name < MAX_RULES_NAME_BYTES; next++)
    {
      gboolean is_part = g_ascii_isalnum (*next) || (guchar) *next > G_MAXINT8;

      if (words->str[words->len - 1] != ' ' &&
          (!is_part || !g_ascii_isdigit (*next) != !g_ascii_isdigit (next[-1])))
        g_string_append_c (words, ' ');
      if (is_part)
        g_string_append_c (words, g_ascii_tolower (*next));
    }

  return g_string_free (g_string_append_c (words, ' '), FALSE);
}

gboolean
rowan_raw_game_parse_rules (const char *name, RowanGame *game)
{
  /* The first that a name holds counts. Tournaments with Swap2 are played to exactly five. */
  static const struct
  {
    RowanGame game;
    const char *const parts[16];
  } hints[] = {
    { ROWAN_GAME_CONNECT6, { " connect 6 ", " connect six ", "六子棋" } },
    { ROWAN_GAME_CONNECT4, { " connect 4 ", " connect four ", " four in a row " } },
    { ROWAN_GAME_RENJU,
      { "renju", " rif ", " soos", " yamaguchi", " taraguchi", " tarannikov", " sakata", " jonsson",
        "连珠", "連珠" } },
    { ROWAN_GAME_GOMOKU, { " free" } },
    { ROWAN_GAME_GOMOKU_EXACT, { "exact", " standard ", " swap 2 " } },
    { ROWAN_GAME_GOMOKU, { " gomoku ", " go moku ", " five in a row " } },
  };
  g_autofree char *words = list_words (name);

  if (rowan_game_parse (name, game, NULL))
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (hints); i++)
    for (const char *const *part = hints[i].parts; *part != NULL; part++)
      if (strstr (words, *part) != NULL)
        {
          *game = hints[i].game;
          return TRUE;
        }

  return FALSE;
}

gboolean
rowan_raw_game_name_rules (RowanRawGame *self, const char *name, GError **error)
{
  static const char *const others[] = { " caro ", " pente ",   " ninuki",
                                        " keryo", " othello ", " reversi " };
  g_autofree char *words = list_words (name);
  RowanGame game;

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    if (strstr (words, others[i]) != NULL)
      return rowan_format_refuse_game (name, error);

  if (rowan_raw_game_parse_rules (name, &game))
    rowan_raw_game_state_game (self, game);
  return TRUE;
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

/* NULL if @text is only what programs write for nothing, or too long. */
static char *
dup_name (RowanRawGame *self, const char *text)
{
  static const char *const blanks[] = { "", "?", "-", "null", "????.??.??", NULL };
  g_autofree char *line = NULL;

  if (text == NULL || !rowan_format_check_name (text, self->error == NULL ? &self->error : NULL))
    return NULL;

  line = rowan_text_to_line (text);
  return g_strv_contains (blanks, line) || !rowan_format_check_name (line, NULL)
             ? NULL
             : g_steal_pointer (&line);
}

void
rowan_raw_game_add_info (RowanRawGame *self, RowanInfo info, const char *text)
{
  g_autofree char *name = dup_name (self, text);

  if (rowan_record_get_info (self->header, info) == NULL)
    rowan_record_set_info (self->header, info, name);
}

void
rowan_raw_game_set_player (RowanRawGame *self, RowanSide side, const char *name)
{
  if (rowan_format_check_name (name, self->error == NULL ? &self->error : NULL))
    rowan_record_set_player (self->header, side, name, ROWAN_HUMAN);
}

void
rowan_raw_game_set_date (RowanRawGame *self, const char *date)
{
  g_autofree char *name = dup_name (self, date);

  rowan_record_set_date (self->header, name);
}

void
rowan_raw_game_drop (RowanRawGame *self, const char *what)
{
  if (self->not_kept->len < MAX_NOT_KEPT &&
      !g_ptr_array_find_with_equal_func (self->not_kept, what, g_str_equal, NULL))
    g_ptr_array_add (self->not_kept,
                     g_strdup (self->not_kept->len + 1 < MAX_NOT_KEPT ? what : "…"));
}

gboolean
rowan_raw_game_add_stone (RowanRawGame *self, RowanCell cell, GError **error)
{
  return rowan_raw_game_add (self, (RowanItem){ ROWAN_ITEM_STONE, ROWAN_SIDE_NONE, cell }, error);
}

gboolean
rowan_raw_game_add_moves (RowanRawGame *self, const char *text, GError **error)
{
  RowanRules rules =
      self->given != NULL ? *self->given : rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  RowanWord word;

  while (rowan_notation_next (&text, &rules, &word))
    {
      RowanItem item = { ROWAN_ITEM_STONE, ROWAN_SIDE_NONE };

      if (!rowan_cell_parse (word.text, &item.cell))
        item = (RowanItem){ ROWAN_ITEM_WORD, ROWAN_SIDE_NONE, .text = word.text };
      if (!rowan_raw_game_add (self, item, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
rowan_raw_game_add (RowanRawGame *self, RowanItem item, GError **error)
{
  guint length = self->items->len;

  /* A variation with nothing in it must not count as the end of the main line. */
  if (item.kind == ROWAN_ITEM_CLOSE && length > 0 &&
      rowan_raw_game_get_item (self, length - 1)->kind == ROWAN_ITEM_OPEN)
    {
      g_array_set_size (self->items, length - 1);
      return TRUE;
    }

  self->n_moves += rowan_item_is_move (&item);
  if (!rowan_record_check_room (self->header, length < MAX_ITEMS ? self->n_moves : MAX_ITEMS,
                                error))
    return FALSE;

  self->n_marks += item.kind == ROWAN_ITEM_MARK;
  if (self->n_marks > MAX_MARKS)
    return rowan_fail (error, ROWAN_ERROR_TOO_LARGE,
                       _ ("A game can hold at most 10,000,000 marks and labels"));

  if (rowan_item_has_text (&item))
    item.text = g_string_chunk_insert (self->texts, item.text);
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
