/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Web addresses that hold a game's moves, one on each line. Nothing is ever fetched. */

#include "config.h"

#include "formats/rowan-format-class.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

#define HOST(name) "(?<![-\\w.])(?:[-\\w]{1,63}+\\.){0,2}" name "(?::\\d++)?+[/?#]"
#define PATH "\\S{0,200}?"
#define CELLS "((?:[a-z]\\d{1,2}+)++)(?![\\w%])"
#define MAX_ADDRESS_BYTES 8192

/* Each pattern's group is the moves. Sites do not agree on where a1 is, so others are refused. */
static const struct
{
  const char *pattern;
  RowanGame game;
  gboolean states_rules;
} sites[] = {
  { HOST ("gamesolver\\.org") PATH "(?<=[?&])pos=(\\d++)(?![\\w%])", ROWAN_GAME_CONNECT4, TRUE },
  { HOST ("gomocalc\\.com") PATH "(?<=#|#/)" CELLS, ROWAN_GAME_GOMOKU, FALSE },
  { HOST ("(?:playok\\.com|kurnik\\.(?:pl|org))") PATH "(?<=[?&])g=gm(?:\\+|%20|%2B|\\.)" CELLS,
    ROWAN_GAME_GOMOKU_EXACT, FALSE },
};

/* The index of the site whose address with moves @text holds, or -1. */
static int
find_site (const char *text, char **moves)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sites); i++)
    if (rowan_tokens_search (text, sites[i].pattern, moves) < G_MAXINT)
      return (int) i;

  return -1;
}

/* An address without moves may be the title of a game, unless it stands alone. */
static gboolean
recognise (const RowanGlimpse *glimpse)
{
  g_autofree char *first =
      g_utf8_make_valid (glimpse->head, (gssize) strnlen (glimpse->head, MAX_ADDRESS_BYTES));

  return find_site (first, NULL) >= 0 ||
         rowan_tokens_hold (first, "\\A\\s*+<?(https?://|www\\.)\\S++\\s*+\\z");
}

static gboolean
split (RowanSource *source, GError **error)
{
  for (const char *word = source->text; *(word += strspn (word, ROWAN_SPACES)) != '\0';)
    {
      gsize length = strcspn (word, ROWAN_SPACES);
      const char *slash = memchr (word, '/', length);

      if (slash != NULL && memchr (word, '.', length) != NULL)
        rowan_source_add_game (source, word, word + length);
      word += length;
    }

  return TRUE;
}

static gboolean
read_game (RowanRawGame *raw, GString *data, GError **error)
{
  g_autofree char *moves = NULL;
  int site = data->len <= MAX_ADDRESS_BYTES ? find_site (data->str, &moves) : -1;

  if (site < 0)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN,
                              _ ("This address holds no moves that Rowan can read, and nothing is "
                                 "downloaded. Copy the game’s record from the page instead"));

  if (sites[site].states_rules)
    rowan_raw_game_state_game (raw, sites[site].game);
  rowan_raw_game_suggest_fives (raw, sites[site].game);
  return rowan_raw_game_add_moves (raw, moves, error);
}

const RowanFormatClass rowan_link_format = {
  .extension = "txt",
  .title = N_ ("Web Address"),
  .recognise = recognise,
  .split = split,
  .read = read_game,
};
