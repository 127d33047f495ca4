/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Piskvork's games: a header, a line "x,y,ms" or "x,y" for each stone, and perhaps a trailer with
 * the two players' names and Gomocup's "2,Renju". */

#include "config.h"

#include "formats/rowan-format-class.h"
#include "formats/text/rowan-protocol.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIGNATURE "Piskvorky"
#define NO_NAME "?"

/* What Piskvork writes for a person, in the header and in place of a program. */
#define PEOPLE "0:0"
#define PERSON "homo-"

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
  gboolean has_times; /* the last stone had one */
} Reader;

static gboolean
read_header (Reader *self, GError **error)
{
  for (char *line; (line = rowan_lines_next (&self->lines)) != NULL;)
    {
      const char *text = rowan_tokens_match (line, SIGNATURE);
      g_autofree char *size_text = text != NULL ? g_strndup (text, strcspn (text, ",;")) : NULL;
      int size[2];

      if (text == NULL || !rowan_size_parse (g_strchomp (size_text), &size[0], &size[1]))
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
parse_stone (Reader *self, const char *line, RowanItem *item)
{
  g_autofree char *text = g_strdelimit (g_strdup (line), ";", ',');
  int numbers[3] = { 0 };

  /* A spreadsheet leaves a separator where there is no time. */
  if (g_str_has_suffix (text, ","))
    text[strlen (text) - 1] = '\0';
  self->has_times = rowan_tokens_parse_numbers (text, 3, numbers);
  if (!self->has_times && !rowan_tokens_parse_numbers (text, 2, numbers))
    return FALSE;

  if (numbers[2] != 0)
    /* Translators: stands in the list after "Not kept:". */
    rowan_raw_game_drop (self->raw, C_ ("not kept", "thinking times"));

  *item = (RowanItem){ ROWAN_ITEM_STONE, ROWAN_SIDE_NONE,
                       rowan_cell (numbers[0] - 1, numbers[1] - 1), TRUE };
  return TRUE;
}

static gboolean
is_league (const char *line)
{
  return g_ascii_isdigit (line[0]) && (line[1] == ',' || line[1] == ';');
}

static gboolean
read_league (RowanRawGame *raw, const char *line, GError **error)
{
  line += 2 + strspn (line + 2, " \t");
  for (gsize i = 0; i < G_N_ELEMENTS (leagues); i++)
    if (g_ascii_strncasecmp (line, leagues[i].word, strlen (leagues[i].word)) == 0)
      {
        rowan_raw_game_state_game (raw, leagues[i].game);
        return TRUE;
      }

  return rowan_raw_game_name_rules (raw, line, error);
}

static void
read_name (RowanRawGame *raw, RowanSide side, char *line)
{
  char *extension = strrchr (line, '.');

  if (extension != NULL &&
      (g_ascii_strcasecmp (extension, ".zip") == 0 || g_ascii_strcasecmp (extension, ".exe") == 0))
    *extension = '\0';
  if (!g_str_equal (line, NO_NAME) && !g_str_equal (line, PERSON "1") &&
      !g_str_equal (line, PERSON "2"))
    rowan_raw_game_set_player (raw, side, line);
}

static gboolean
is_numeric (const char *line)
{
  return line[strspn (line, G_CSET_DIGITS "-,; \t")] == '\0';
}

/* A lone number is the last line of a whole file, but only a cut leaves half a stone: "8,1" may
 * have been "8,12,0". That needs a stone with a time before it, since some files have none. */
static gboolean
is_broken_off (const Reader *self, const char *line)
{
  const char *comma = strchr (line, ',');

  return self->lines.rest == NULL && is_numeric (line) && comma != NULL &&
         (line[strlen (line) - 1] == ',' ||
          ((self->has_times || self->raw->n_moves == 0) && strchr (comma + 1, ',') == NULL));
}

static gboolean
read_trailer (Reader *self, char *line, GError **error)
{
  int end_of_moves = self->lines.number;
  RowanSide side = ROWAN_SIDE_FIRST;
  gboolean has_stones = FALSE;
  RowanItem stone;

  if (line != NULL && is_broken_off (self, line))
    {
      self->raw->is_cut = TRUE;
      return TRUE;
    }

  for (; line != NULL; line = rowan_lines_next (&self->lines))
    if (parse_stone (self, line, &stone))
      has_stones = TRUE;
    else if (is_numeric (line))
      continue;
    else if (is_league (line) && !read_league (self->raw, line, error))
      return FALSE;
    else if (!is_league (line) && side < ROWAN_N_SIDES)
      read_name (self->raw, side++, line);

  if (has_stones)
    rowan_format_warn (self->raw->warnings,
                       _ ("Line %d is not a move, so the moves after it are left out"),
                       end_of_moves);
  return TRUE;
}

static gboolean
read_game (RowanRawGame *raw, GString *data, GError **error)
{
  RowanRules connect4 = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  Reader self = { raw, { data->str } };
  RowanItem stone;
  char *line;

  if (!read_header (&self, error))
    return FALSE;

  while ((line = rowan_lines_next (&self.lines)) != NULL && !is_broken_off (&self, line) &&
         parse_stone (&self, line, &stone))
    if (!rowan_raw_game_add (raw, stone, error))
      return FALSE;

  if (!read_trailer (&self, line, error))
    return FALSE;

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

static GBytes *
write_game (const RowanRecord *record, RowanFeatures *kept)
{
  const RowanRules *rules = rowan_record_get_rules (record);
  const RowanNode *node = rowan_record_get_node (record, ROWAN_ROOT);
  GString *text = g_string_new (NULL);

  /* Piskvork would take the name of anything but a person for the path of a program to run. */
  *kept = ROWAN_FEATURE_NAMES;
  g_string_printf (text, SIGNATURE " %dx%d, " PEOPLE ", 0\r\n", rules->columns, rules->rows);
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
      if (name != NULL)
        g_string_append_printf (text, "%s\r\n", name);
      else
        g_string_append_printf (text, PERSON "%d\r\n", side + 1);
    }

  g_string_append (text, "-1\r\n");
  if (rowan_protocol_check_rules (ROWAN_PROTOCOL_GOMOCUP, rules, NULL))
    {
      write_league (text, record);
      *kept |= ROWAN_FEATURE_RULES;
    }

  return g_string_free_to_bytes (text);
}

const RowanFormatClass rowan_psq_format = {
  .extension = "psq",
  /* Translators: Piskvork is the name of a program. */
  .title = N_ ("Piskvork Game"),
  .signature = "^\\h*+" SIGNATURE "\\h++\\d++\\h*+[x×]",
  .read = read_game,
  .write = write_game,
};
