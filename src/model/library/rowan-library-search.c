/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/library/rowan-library-search.h"

#include "model/storage/rowan-file.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  TAG_UNFINISHED,
  TAG_DRAW,
  TAG_DAMAGED,
  TAG_COPY,
  TAG_ADDED,
  TAG_LEVEL,
  TAG_GAME = TAG_LEVEL + ROWAN_MAX_LEVEL - ROWAN_MIN_LEVEL + 1,
  N_TAGS = TAG_GAME + ROWAN_N_GAMES,
};

#define TAG(tag) (G_GUINT64_CONSTANT (1) << (tag))

struct _RowanLibrarySearch
{
  GStrv terms;
  guint64 *tags; /* for each term, those with a word that begins with it */
};

static char *
fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *decomposed = NULL;
  g_autofree char *folded = NULL;
  GString *bare;

  if (g_str_is_ascii (valid))
    return g_ascii_strdown (valid, -1);

  decomposed = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL);
  folded = g_utf8_casefold (decomposed, -1);
  bare = g_string_new (NULL);
  for (const char *next = folded; *next != '\0'; next = g_utf8_next_char (next))
    if (g_unichar_type (g_utf8_get_char (next)) != G_UNICODE_NON_SPACING_MARK)
      g_string_append_unichar (bare, g_utf8_get_char (next));

  return g_string_free (bare, FALSE);
}

static void
add_words (GString *words, const char *text)
{
  if (text != NULL)
    g_string_append_c (g_string_append (words, text), '\n');
}

char *
rowan_library_search_dup_words (const RowanSummary *summary)
{
  static const RowanInfo infos[] = { ROWAN_INFO_TITLE, ROWAN_INFO_EVENT, ROWAN_INFO_PLACE,
                                     ROWAN_INFO_OPENING_NAME };
  const RowanRecord *record = summary->record;
  g_autoptr (GString) words = g_string_new (NULL);
  /* The names that the library gives its own files mean nothing. */
  g_autoptr (GFile) named =
      summary->place == ROWAN_PLACE_RECENT || record == NULL || summary->n_games > 0
          ? g_object_ref (summary->file)
          : rowan_summary_get_original (summary);
  g_autofree char *name = named != NULL ? rowan_file_dup_display_name (named) : NULL;

  add_words (words, name);
  if (record == NULL || summary->n_games > 0)
    return fold (words->str);

  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    add_words (words, rowan_record_get_player (record, seat)->name);
  add_words (words, rowan_record_get_date (record));
  for (gsize i = 0; i < G_N_ELEMENTS (infos); i++)
    add_words (words, rowan_record_get_info (record, infos[i]));

  return fold (words->str);
}

guint64
rowan_library_search_get_tags (const RowanSummary *summary)
{
  g_autoptr (GFile) original = rowan_summary_get_original (summary);
  guint64 tags = (summary->problem != NULL ? TAG (TAG_DAMAGED) : 0) |
                 (summary->is_unfinished ? TAG (TAG_UNFINISHED) : 0) |
                 (original != NULL ? TAG (TAG_COPY) : 0) |
                 (summary->is_added && summary->number == 0 ? TAG (TAG_ADDED) : 0);

  if (summary->record == NULL || summary->n_games > 0)
    return tags;

  if (rowan_summary_get_outcome (summary) == ROWAN_OUTCOME_DRAW)
    tags |= TAG (TAG_DRAW);
  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    {
      int level = rowan_record_get_player (summary->record, seat)->level;

      if (level != ROWAN_HUMAN)
        tags |= TAG (TAG_LEVEL + level - ROWAN_MIN_LEVEL);
    }

  return tags | TAG (TAG_GAME + rowan_record_get_rules (summary->record)->game);
}

/* Each of the words has a space before it. */
static char *
dup_tag_words (int tag)
{
  static const char *const names[] = {
    /* Translators: this and the next four are words to search the games by. */
    [TAG_UNFINISHED] = NC_ ("search", "unfinished"), [TAG_DRAW] = NC_ ("search", "draw"),
    [TAG_DAMAGED] = NC_ ("search", "damaged"),       [TAG_COPY] = NC_ ("search", "copy"),
    [TAG_ADDED] = NC_ ("search", "added"),
  };
  g_autofree char *words = NULL;

  if (tag >= TAG_GAME)
    words = g_strconcat (" ", rowan_game_get_title (tag - TAG_GAME), " ",
                         rowan_game_get_id (tag - TAG_GAME), NULL);
  else if (tag >= TAG_LEVEL)
    words = g_strconcat (" ", rowan_level_get_name (tag - TAG_LEVEL + ROWAN_MIN_LEVEL), NULL);
  else
    words = g_strconcat (" ", g_dpgettext2 (GETTEXT_PACKAGE, "search", names[tag]), NULL);

  return fold (words);
}

RowanLibrarySearch *
rowan_library_search_new (const char *text)
{
  RowanLibrarySearch *self = g_new0 (RowanLibrarySearch, 1);
  g_autofree char *folded = fold (text != NULL ? text : "");

  self->terms = g_strsplit_set (folded, " \t\r\n", -1);
  self->tags = g_new0 (guint64, g_strv_length (self->terms));
  for (int tag = 0; tag < N_TAGS; tag++)
    {
      g_autofree char *words = dup_tag_words (tag);

      for (int i = 0; self->terms[i] != NULL; i++)
        {
          g_autofree char *start = g_strconcat (" ", self->terms[i], NULL);

          if (strstr (words, start) != NULL)
            self->tags[i] |= TAG (tag);
        }
    }

  return self;
}

void
rowan_library_search_free (RowanLibrarySearch *self)
{
  g_strfreev (self->terms);
  g_free (self->tags);
  g_free (self);
}

gboolean
rowan_library_search_matches (const RowanLibrarySearch *self, const char *words, guint64 tags)
{
  for (int i = 0; self->terms[i] != NULL; i++)
    if ((tags & self->tags[i]) == 0 && strstr (words, self->terms[i]) == NULL)
      return FALSE;

  return TRUE;
}
