/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Piskvork's games: a header, a line "x,y,ms" for each stone, and perhaps a trailer with the two
 * players' names and Gomocup's "2,Renju". */

#include "config.h"

#include "formats/import/rowan-foreign.h"
#include "formats/text/rowan-protocol.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIGNATURE "Piskvorky"
#define NO_NAME "?"

/* The leagues of Gomocup; the first for each game is the one to write. */
static const struct
{
  const char *word;
  RowanGame game;
} leagues[] = {
  { "Freestyle", ROWAN_GAME_GOMOKU },
  { "Standard", ROWAN_GAME_GOMOKU_EXACT },
  { "Renju", ROWAN_GAME_RENJU },
  { "Fastgame", ROWAN_GAME_GOMOKU },
};

typedef struct
{
  RowanRawGame *raw;
  RowanLines lines;
} Reader;

static gboolean
read_header (Reader *self, GError **error)
{
  for (char *line; (line = rowan_lines_next (&self->lines)) != NULL;)
    {
      const char *text = rowan_tokens_match (line, SIGNATURE);
      g_autofree char *size_text = text != NULL ? g_strndup (text, strcspn (text, ",;")) : NULL;
      int size[2];

      if (text == NULL ||
          !rowan_tokens_parse_numbers (g_strdelimit (size_text, "xX", ','), 2, size))
        continue;

      self->raw->columns = size[0];
      self->raw->rows = size[1];
      self->raw->is_cut = self->lines.rest == NULL;
      return TRUE;
    }

  return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                            /* Translators: keep "Piskvorky 15x15" as it is. */
                            _ ("A line such as “Piskvorky 15x15” is missing"));
}

static gboolean
parse_stone (const char *line, RowanItem *item)
{
  g_autofree char *text = g_strdelimit (g_strdup (line), ";", ',');
  int numbers[3];

  if (!rowan_tokens_parse_numbers (text, 3, numbers))
    return FALSE;

  *item = (RowanItem){ ROWAN_ITEM_STONE, ROWAN_SIDE_NONE,
                       rowan_cell (numbers[0] - 1, numbers[1] - 1), TRUE };
  return TRUE;
}

static gboolean
read_league (RowanRawGame *raw, const char *line)
{
  if (!g_ascii_isdigit (line[0]) || (line[1] != ',' && line[1] != ';'))
    return FALSE;

  line += 2 + strspn (line + 2, " \t");
  for (gsize i = 0; i < G_N_ELEMENTS (leagues); i++)
    if (g_ascii_strncasecmp (line, leagues[i].word, strlen (leagues[i].word)) == 0)
      rowan_raw_game_state_game (raw, leagues[i].game);

  return TRUE;
}

static void
read_name (RowanRawGame *raw, RowanSide side, char *line)
{
  char *extension = strrchr (line, '.');

  if (extension != NULL &&
      (g_ascii_strcasecmp (extension, ".zip") == 0 || g_ascii_strcasecmp (extension, ".exe") == 0))
    *extension = '\0';
  if (!g_str_equal (line, NO_NAME))
    rowan_record_set_player (raw->header, side, line, ROWAN_HUMAN);
}

static gboolean
is_numeric (const char *line)
{
  return line[strspn (line, G_CSET_DIGITS "-,; \t")] == '\0';
}

static void
read_trailer (Reader *self, char *line)
{
  int end_of_moves = self->lines.number;
  RowanSide side = ROWAN_SIDE_FIRST;
  gboolean has_stones = FALSE;
  RowanItem stone;

  /* A lone number is the last line of a whole file, but only a cut leaves half a stone. */
  self->raw->is_cut |=
      line != NULL && self->lines.rest == NULL && is_numeric (line) && strchr (line, ',') != NULL;

  for (; line != NULL; line = rowan_lines_next (&self->lines))
    if (parse_stone (line, &stone))
      has_stones = TRUE;
    else if (!is_numeric (line) && !read_league (self->raw, line) && side < ROWAN_N_SIDES)
      read_name (self->raw, side++, line);

  if (has_stones)
    rowan_format_warn (self->raw->warnings,
                       _ ("Line %d is not a move, so the moves after it are left out"),
                       end_of_moves);
}

gboolean
rowan_psq_read (RowanRawGame *raw, GString *data, GError **error)
{
  RowanRules connect4 = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  Reader self = { raw, { data->str } };
  RowanItem stone;
  char *line;

  if (!read_header (&self, error))
    return FALSE;

  while ((line = rowan_lines_next (&self.lines)) != NULL && parse_stone (line, &stone))
    if (!rowan_raw_game_add (raw, stone, error))
      return FALSE;

  read_trailer (&self, line);
  if (raw->columns == connect4.columns && raw->rows == connect4.rows)
    rowan_raw_game_suggest (raw, ROWAN_GAME_CONNECT4);
  rowan_raw_game_suggest_fives (raw, ROWAN_GAME_GOMOKU);
  rowan_raw_game_suggest (raw, ROWAN_GAME_TICTACTOE);
  return TRUE;
}

static void
write_league (GString *text, const RowanRecord *record)
{
  RowanPosition end;
  gsize i = 0;

  rowan_record_get_position (record, rowan_record_find_end (record, ROWAN_ROOT), &end);
  while (rowan_rules_for_game (leagues[i].game).overline != end.rules.overline)
    i++;

  g_string_append_printf (text, "%d,%s\r\n",
                          end.outcome == ROWAN_OUTCOME_DRAW ? 0 : (int) end.outcome,
                          leagues[i].word);
}

GBytes *
rowan_psq_write (const RowanRecord *record, RowanFeatures *kept)
{
  const RowanRules *rules = rowan_record_get_rules (record);
  const RowanNode *node = rowan_record_get_node (record, ROWAN_ROOT);
  GString *text = g_string_new (NULL);

  *kept = ROWAN_FEATURE_NAMES;
  g_string_printf (text, SIGNATURE " %dx%d, 11:11, 0\r\n", rules->columns, rules->rows);
  while (node->first_child != ROWAN_NO_NODE &&
         (node = rowan_record_get_node (record, node->first_child))->move.kind == ROWAN_MOVE_STONE)
    g_string_append_printf (text, "%d,%d,0\r\n", node->move.cell.column + 1,
                            rules->rows - node->move.cell.row);

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      const char *name = rowan_record_get_player (record, side)->name;

      /* A name such as "1,2,3" would be read as something else. */
      if (name != NULL &&
          (is_numeric (name) || (g_ascii_isdigit (name[0]) && strpbrk (name, ",;") != NULL)))
        {
          *kept &= ~ROWAN_FEATURE_NAMES;
          name = NULL;
        }
      g_string_append_printf (text, "%s\r\n", name != NULL ? name : NO_NAME);
    }

  g_string_append (text, "-1\r\n");
  if (rowan_protocol_check_rules (ROWAN_PROTOCOL_GOMOCUP, rules, NULL))
    {
      write_league (text, record);
      *kept |= ROWAN_FEATURE_RULES;
    }

  return g_string_free_to_bytes (text);
}
