/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which keys mean something, and which were probably meant to. */

#include "formats/native/rowan-keyfile-private.h"

#include <string.h>

#define MAX_MOVE_NUMBER 99999

const char *const rowan_keyfile_info_keys[ROWAN_N_INFOS] = {
  [ROWAN_INFO_TITLE] = "Title",
  [ROWAN_INFO_EVENT] = "Event",
  [ROWAN_INFO_ROUND] = "Round",
  [ROWAN_INFO_PLACE] = "Place",
  [ROWAN_INFO_SOURCE] = "Source",
  [ROWAN_INFO_COPYRIGHT] = "Copyright",
  [ROWAN_INFO_RESULT] = "Result",
  [ROWAN_INFO_TERMINATION] = "Termination",
  [ROWAN_INFO_FIRST_RANK] = "FirstRank",
  [ROWAN_INFO_SECOND_RANK] = "SecondRank",
  [ROWAN_INFO_FIRST_TEAM] = "FirstTeam",
  [ROWAN_INFO_SECOND_TEAM] = "SecondTeam",
  [ROWAN_INFO_ANNOTATOR] = "Annotator",
  [ROWAN_INFO_TRANSCRIBER] = "Transcriber",
  [ROWAN_INFO_OPENING_NAME] = "OpeningName",
  [ROWAN_INFO_RULES_NAME] = "RulesName",
  [ROWAN_INFO_SWAPS] = "Swaps",
  [ROWAN_INFO_OFFERS] = "Offers",
};

static const char *const game_keys[] = {
  KEY_VERSION,
  KEY_END_MARK,
  KEY_RULES,
  KEY_OPENING,
  KEY_COLUMNS,
  KEY_ROWS,
  KEY_WIN_LENGTH,
  KEY_GRAVITY,
  KEY_FIRST_TURN_STONES,
  KEY_TURN_STONES,
  KEY_DATE,
  KEY_GAME_ID,
  KEY_TIME,
  KEY_INCREMENT,
  KEY_TURN_TIME,
  KEY_HIDE_FORBIDDEN,
  KEY_SET_UP_SIDE,
  KEY_SET_UP_STONES_LEFT,
  KEY_PLAYER (ROWAN_SIDE_FIRST),
  KEY_PLAYER (ROWAN_SIDE_SECOND),
  KEY_LEVEL (ROWAN_SIDE_FIRST),
  KEY_LEVEL (ROWAN_SIDE_SECOND),
  KEY_SET_UP (ROWAN_SIDE_FIRST),
  KEY_SET_UP (ROWAN_SIDE_SECOND),
  KEY_MOVES,
  KEY_CURSOR,
  NULL,
};

static const char *const variation_keys[] = { KEY_MOVES, KEY_CURSOR, KEY_VARIATION, KEY_AFTER,
                                              NULL };

const char **
rowan_keyfile_list_words (void)
{
  static const char *const others[] = { "Rowan",       "Game",    GROUP_END,
                                        KEY_VARIATION, KEY_AFTER, KEY_PACKED };
  GArray *words = g_array_new (TRUE, FALSE, sizeof (const char *));

  g_array_append_vals (words, others, G_N_ELEMENTS (others));
  g_array_append_vals (words, game_keys, G_N_ELEMENTS (game_keys) - 1);
  g_array_append_vals (words, rowan_keyfile_info_keys, ROWAN_N_INFOS);
  for (const RowanNoteKind *kind = rowan_keyfile_notes; kind->key != NULL; kind++)
    g_array_append_val (words, kind->key);

  return (const char **) g_array_free (words, FALSE);
}

gboolean
rowan_keyfile_parse_anchor (const char *text, RowanAnchor *anchor)
{
  char *rest = NULL;
  guint64 number = g_ascii_strtoull (text, &rest, 10);

  *anchor = (RowanAnchor){ .number = (int) MIN (number, MAX_MOVE_NUMBER), .move = ROWAN_PASS };
  if (rest == text && *text != '\0')
    anchor->number = NOWHERE;

  rest += strspn (rest, " \t.");
  anchor->has_move = *rest != '\0';
  return !anchor->has_move || rowan_move_parse (rest, &anchor->move);
}

gboolean
rowan_keyfile_match_key (const char *key, const char *word, RowanAnchor *anchor)
{
  gsize length = strcspn (key, " \t");

  return strncmp (key, word, length) == 0 && word[length] == '\0' &&
         rowan_keyfile_parse_anchor (key + length, anchor);
}

const RowanNoteKind *
rowan_keyfile_find_note (const char *key, RowanAnchor *anchor)
{
  for (const RowanNoteKind *kind = rowan_keyfile_notes; kind->key != NULL; kind++)
    if (rowan_keyfile_match_key (key, kind->key, anchor))
      return kind;

  return NULL;
}

gboolean
rowan_keyfile_knows_key (const char *group, const char *key)
{
  RowanAnchor anchor;

  if (g_str_has_prefix (group, GROUP_VARIATION))
    return g_strv_contains (variation_keys, key) || rowan_keyfile_find_note (key, &anchor) != NULL;
  if (!g_str_equal (group, GROUP_GAME))
    return FALSE;

  for (RowanInfo info = 0; info < ROWAN_N_INFOS; info++)
    if (g_str_equal (key, rowan_keyfile_info_keys[info]))
      return TRUE;

  return g_strv_contains (game_keys, key) || rowan_keyfile_find_note (key, &anchor) != NULL ||
         rowan_keyfile_match_key (key, KEY_PACKED, &anchor);
}

/* Whether @typed is @key but for one letter that is wrong, added, lost or swapped. */
static gboolean
is_typo (const char *typed, const char *key)
{
  while (*key != '\0' && g_ascii_tolower (*typed) == g_ascii_tolower (*key))
    typed++, key++;

  if (*typed == '\0' || *key == '\0')
    return strlen (typed) + strlen (key) <= 1;

  return g_ascii_strcasecmp (typed + 1, key + 1) == 0 || g_ascii_strcasecmp (typed + 1, key) == 0 ||
         g_ascii_strcasecmp (typed, key + 1) == 0 ||
         (g_ascii_tolower (typed[0]) == g_ascii_tolower (key[1]) &&
          g_ascii_tolower (typed[1]) == g_ascii_tolower (key[0]) &&
          g_ascii_strcasecmp (typed + 2, key + 2) == 0);
}

const char *
rowan_keyfile_suggest_key (const char *group, const char *key)
{
  static const char *const synonyms[][2] = {
    { "Size", KEY_COLUMNS },
    { "Board", KEY_COLUMNS },
    { "BoardSize", KEY_COLUMNS },
    { "Dimensions", KEY_COLUMNS },
    { "Width", KEY_COLUMNS },
    { "Cols", KEY_COLUMNS },
    { "Height", KEY_ROWS },
    { "Game", KEY_RULES },
    { "Variant", KEY_RULES },
    { "Ruleset", KEY_RULES },
    { "Length", KEY_WIN_LENGTH },
    { "Connect", KEY_WIN_LENGTH },
    { "InARow", KEY_WIN_LENGTH },
    { "Stones", KEY_TURN_STONES },
    { "Swap2", KEY_OPENING },
    { "Level", KEY_LEVEL (ROWAN_SIDE_SECOND) },
    { "Player1", KEY_PLAYER (ROWAN_SIDE_FIRST) },
    { "First", KEY_PLAYER (ROWAN_SIDE_FIRST) },
    { "Black", KEY_PLAYER (ROWAN_SIDE_FIRST) },
    { "Red", KEY_PLAYER (ROWAN_SIDE_FIRST) },
    { "Player2", KEY_PLAYER (ROWAN_SIDE_SECOND) },
    { "Second", KEY_PLAYER (ROWAN_SIDE_SECOND) },
    { "White", KEY_PLAYER (ROWAN_SIDE_SECOND) },
    { "Yellow", KEY_PLAYER (ROWAN_SIDE_SECOND) },
    { "Winner", "Result" },
  };
  gboolean is_main = g_str_equal (group, GROUP_GAME);
  g_autoptr (GString) joined = NULL;
  g_autofree char *first_word = NULL;

  if (!is_main && !g_str_has_prefix (group, GROUP_VARIATION))
    return NULL;

  joined = g_string_new (NULL);
  first_word = g_strndup (key, strcspn (key, " \t" G_CSET_DIGITS));
  for (; *key != '\0'; key++)
    if (strchr (" -_", *key) == NULL)
      g_string_append_c (joined, *key);

  for (const char *const *known = is_main ? game_keys : variation_keys; *known != NULL; known++)
    if (strlen (*known) > strlen (KEY_GAME_ID) && is_typo (joined->str, *known))
      return *known;
  for (const RowanNoteKind *kind = rowan_keyfile_notes; kind->key != NULL; kind++)
    if (is_typo (first_word, kind->key))
      return kind->key;
  for (RowanInfo info = 0; is_main && info < ROWAN_N_INFOS; info++)
    if (is_typo (joined->str, rowan_keyfile_info_keys[info]))
      return rowan_keyfile_info_keys[info];
  for (gsize i = 0; is_main && i < G_N_ELEMENTS (synonyms); i++)
    if (g_ascii_strcasecmp (joined->str, synonyms[i][0]) == 0)
      return synonyms[i][1];

  return NULL;
}
