/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The records of PlayOK, formerly kurnik: the tags of chess's PGN, numbered pairs and a result. The
 * places in a pair belong to two seats. "black" and "white" are a seat's choice of colour, and "--"
 * leaves a place empty. */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/import/rowan-move-lines.h"
#include "formats/rowan-format-class.h"
#include "formats/text/rowan-seconds.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

#define TYPE_GOMOKU 60
#define TYPE_GOMOKU_SWAP 61
#define OTHELLO_SIZE 8

/* In old Renju, two fifth moves are offered and the chosen one is repeated. */
#define FIRST_OFFER 4
#define N_OFFERS 2

typedef struct
{
  RowanRawGame *raw;
  RowanOutcome result; /* by seat, as are the names and ranks */
  gboolean swapped;
  int n_places;
} Reader;

static gboolean
recognise (const RowanGlimpse *glimpse)
{
  return rowan_tokens_hold (glimpse->head, "^\\h*+\\[(Event|Site|White|Black|GameType)\\h++\"") ||
         (rowan_tokens_hold (glimpse->head, "^\\h*+1\\.\\h*+[a-z]\\d++\\s") &&
          rowan_tokens_hold (
              glimpse->head,
              "(\\d\\.|[a-z]\\d++)\\s++(?-i:black|white|--)\\s++(\\d++\\.|--|[a-z]\\d)"));
}

static gboolean
split (RowanSource *source, GError **error)
{
  const char *end = source->text + strlen (source->text);
  const char *line = source->text + strspn (source->text, ROWAN_SPACES);
  gboolean has_tags = rowan_tokens_hold (line, "^\\h*+\\[");
  gboolean in_tags = FALSE;

  for (; *line != '\0'; line += strcspn (line, "\n"), line += strspn (line, ROWAN_SPACES))
    {
      if (has_tags ? *line == '[' && !in_tags : g_str_has_prefix (line, "1."))
        {
          rowan_source_end_last_game (source, line);
          rowan_source_add_game (source, line, end);
        }
      in_tags = *line == '[';
    }

  return TRUE;
}

static void
read_result (Reader *self, const char *text)
{
  if (g_str_has_prefix (text, "1-0") || g_str_has_prefix (text, "0-1"))
    self->result = *text == '1' ? ROWAN_OUTCOME_FIRST : ROWAN_OUTCOME_SECOND;
  else if (g_str_has_prefix (text, "1/2"))
    self->result = ROWAN_OUTCOME_DRAW;
}

/* "60,15": the game and the size of its board. */
static gboolean
read_type (RowanRawGame *raw, const char *value, GError **error)
{
  const char *comma = strchr (value, ',');
  guint64 type = g_ascii_strtoull (value, NULL, 10);
  guint64 size = comma != NULL ? g_ascii_strtoull (comma + 1, NULL, 10) : 0;

  raw->columns = raw->rows = (int) MIN (size, ROWAN_MAX_NUMBER);
  rowan_raw_game_state_game (raw, ROWAN_GAME_GOMOKU_EXACT);
  return type == TYPE_GOMOKU || type == TYPE_GOMOKU_SWAP ||
         /* Translators: PlayOK is the name of a web site. */
         rowan_format_fail (error, ROWAN_FORMAT_ERROR_OTHER_GAME,
                            _ ("This is one of PlayOK’s other games, which Rowan does not play"));
}

static gboolean
read_tag (Reader *self, const char *name, const char *value, GError **error)
{
  static const struct
  {
    const char *name;
    RowanInfo info;
  } infos[] = {
    { "Event", ROWAN_INFO_EVENT },          { "Site", ROWAN_INFO_PLACE },
    { "Round", ROWAN_INFO_ROUND },          { "BlackElo", ROWAN_INFO_FIRST_RANK },
    { "WhiteElo", ROWAN_INFO_SECOND_RANK }, { "Termination", ROWAN_INFO_TERMINATION },
    { "Annotator", ROWAN_INFO_ANNOTATOR },
  };
  RowanRawGame *raw = self->raw;
  RowanTimeControl control = { 0 };
  g_autofree char *what = NULL;

  if (g_ascii_strcasecmp (name, "GameType") == 0)
    return read_type (raw, value, error);

  for (gsize i = 0; i < G_N_ELEMENTS (infos); i++)
    if (g_ascii_strcasecmp (name, infos[i].name) == 0)
      {
        rowan_raw_game_add_info (raw, infos[i].info, value);
        return TRUE;
      }

  if (g_ascii_strcasecmp (name, "Black") == 0 || g_ascii_strcasecmp (name, "White") == 0)
    rowan_raw_game_set_player (
        raw, g_ascii_toupper (*name) == 'B' ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND, value);
  else if (g_ascii_strcasecmp (name, "Date") == 0)
    {
      what = g_strdup (value);
      rowan_raw_game_set_date (raw, *value != '?' ? g_strdelimit (what, ".", '-') : NULL);
    }
  else if (g_ascii_strcasecmp (name, "Result") == 0)
    read_result (self, value);
  else if (g_ascii_strcasecmp (name, "TimeControl") == 0 &&
           rowan_seconds_parse (value, &control.base_ms))
    rowan_record_set_time_control (raw->header, control);
  else
    {
      g_autofree char *quoted = rowan_text_excerpt (name);

      /* Translators: stands in the list after "Not kept:". %s is a tag's name, such as Time. */
      rowan_raw_game_drop (raw, what = g_strdup_printf (C_ ("not kept", "the tag %s"), quoted));
    }

  return TRUE;
}

/* Takes the lines such as [Black "Ann"] off the front of *@text. */
static gboolean
read_tags (Reader *self, char **text, GError **error)
{
  while (*text != NULL && *(*text += strspn (*text, ROWAN_SPACES)) == '[')
    {
      char *name = strsep (text, "\n") + 1;
      char *open = strchr (name, '"');
      char *close = strrchr (name, '"');

      if (open == close)
        continue;

      *open = *close = '\0';
      if (!read_tag (self, g_strstrip (name), open + 1, error))
        return FALSE;
    }

  return TRUE;
}

static void
set_offers_aside (RowanRawGame *raw)
{
  RowanCell chosen = rowan_raw_game_get_item (raw, FIRST_OFFER + N_OFFERS)->cell;
  RowanCell first = rowan_raw_game_get_item (raw, FIRST_OFFER)->cell;
  RowanCell second = rowan_raw_game_get_item (raw, FIRST_OFFER + 1)->cell;
  g_autofree char *offers =
      g_strjoin (" ", rowan_cell_name (first).text, rowan_cell_name (second).text, NULL);

  if (!rowan_cell_equal (chosen, first) && !rowan_cell_equal (chosen, second))
    return;

  g_array_remove_range (raw->items, FIRST_OFFER, N_OFFERS);
  raw->n_moves -= N_OFFERS;
  rowan_raw_game_state_game (raw, ROWAN_GAME_RENJU);
  rowan_raw_game_add_info (raw, ROWAN_INFO_OFFERS, offers);
}

static gboolean
read_place (Reader *self, const char *word, GError **error)
{
  gboolean is_second_seat = self->n_places++ % 2 == 1;
  RowanCell cell;

  if (g_str_equal (word, "black") || g_str_equal (word, "white"))
    {
      g_autofree char *swap = g_strdup_printf ("%s after %u", word, (guint) self->raw->n_moves);

      self->swapped = (*word == 'b') == is_second_seat;
      rowan_raw_game_add_info (self->raw, ROWAN_INFO_SWAPS, swap);
    }
  else if (rowan_cell_parse (word, &cell))
    return rowan_raw_game_add_stone (self->raw, cell, error);
  else if (!g_str_equal (word, "--"))
    return rowan_raw_game_add (
        self->raw, (RowanItem){ ROWAN_ITEM_WORD, ROWAN_SIDE_NONE, .text = word }, error);

  return TRUE;
}

static gboolean
read_moves (Reader *self, const char *text, GError **error)
{
  RowanLooseWord word;

  while (rowan_loose_word_next (&text, &word) && word.kind != ROWAN_WORD_RESULT)
    if (word.kind != ROWAN_WORD_NUMBERING)
      {
        g_autofree char *lower = g_ascii_strdown (word.start, (gssize) word.length);

        if (!read_place (self, lower, error))
          return FALSE;
      }

  read_result (self, word.start);
  return TRUE;
}

/* Its old records have the same tags and no type. */
static gboolean
is_othello (const RowanRawGame *raw)
{
  static const char *const first_moves[] = { "d3", "c4", "f5", "e6", NULL };

  for (guint i = 0; i < raw->items->len; i++)
    if (MAX (rowan_raw_game_get_item (raw, i)->cell.column,
             rowan_raw_game_get_item (raw, i)->cell.row) >= OTHELLO_SIZE)
      return FALSE;

  return raw->n_moves > OTHELLO_SIZE &&
         g_strv_contains (first_moves,
                          rowan_cell_name (rowan_raw_game_get_item (raw, 0)->cell).text);
}

static gboolean
read_game (RowanRawGame *raw, GString *data, GError **error)
{
  Reader self = { raw };
  char *text = data->str;

  if (!read_tags (&self, &text, error) ||
      !read_moves (&self, text != NULL ? g_strdelimit (text, "\n", ' ') : "", error))
    return FALSE;

  if (!raw->states_rules && raw->n_moves == 0)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN, _ ("The file holds no game"));
  if (!raw->states_rules && raw->given == NULL && is_othello (raw))
    return rowan_format_refuse_game ("Othello", error);
  if (raw->n_moves > FIRST_OFFER + N_OFFERS)
    set_offers_aside (raw);

  if (self.swapped)
    {
      g_autoptr (RowanRecord) by_seat = g_steal_pointer (&raw->header);
      RowanSide winner = rowan_outcome_get_winner (self.result);

      raw->header = rowan_record_new (rowan_record_get_rules (by_seat));
      rowan_record_copy_header (raw->header, by_seat, TRUE);
      if (winner != ROWAN_SIDE_NONE)
        self.result = rowan_outcome_won_by (rowan_side_other (winner));
    }

  if (self.result != ROWAN_OUTCOME_UNFINISHED)
    rowan_raw_game_state_result (raw, self.result);
  rowan_raw_game_suggest_fives (raw, ROWAN_GAME_GOMOKU_EXACT);
  return TRUE;
}

const RowanFormatClass rowan_playok_format = {
  .extension = "txt",
  /* Translators: PlayOK is the name of a web site. */
  .title = N_ ("PlayOK Record"),
  .recognise = recognise,
  .split = split,
  .read = read_game,
};
