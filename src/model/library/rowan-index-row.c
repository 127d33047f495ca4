/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/rowan-index-row.h"

#include "formats/native/rowan-keyfile.h"
#include "formats/rowan-collection.h"
#include "formats/rowan-formats.h"
#include "model/library/rowan-digest.h"
#include "model/library/rowan-library-search.h"

#include <string.h>

RowanIndexContents *
rowan_index_contents_new (guint n_games)
{
  RowanIndexContents *self = g_new (RowanIndexContents, 1);

  self->postings = rowan_postings_new (n_games);
  self->digests = g_array_new (FALSE, FALSE, sizeof (guint64));
  self->members = g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_index_row_free);
  return self;
}

void
rowan_index_contents_free (RowanIndexContents *self)
{
  rowan_postings_free (self->postings);
  g_array_unref (self->digests);
  g_ptr_array_unref (self->members);
  g_free (self);
}

static char *
dup_text (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

const char *
rowan_index_contents_add (RowanIndexContents *self,
                          const RowanSavedGame *game,
                          guint number,
                          char **left_out,
                          GError **error)
{
  g_autoptr (GBytes) bytes = rowan_formats_write (game, ROWAN_FORMAT_SGF, left_out, error);
  RowanSummary summary = { .record = game->record, .is_added = TRUE, .number = number };
  RowanOutcome outcome = rowan_summary_get_outcome (&summary);
  guint64 digest = rowan_record_digest (game->record, outcome);
  RowanIndexRow *member;

  if (bytes == NULL)
    return NULL;

  member = g_new0 (RowanIndexRow, 1);
  member->number = number;
  member->tags = rowan_library_search_get_tags (&summary);
  member->words = rowan_library_search_dup_words (&summary);
  member->game = dup_text (bytes);
  g_ptr_array_add (self->members, member);
  g_array_append_val (self->digests, digest);
  rowan_postings_add (self->postings, game->record, number, outcome);
  return member->game;
}

/* A changed copy of a game that the library has anyway would be counted twice. */
static RowanIndexContents *
index_game (const RowanSummary *summary)
{
  RowanIndexContents *contents = rowan_index_contents_new (1);
  g_autoptr (GFile) original = rowan_summary_get_original (summary);

  if (summary->record == NULL || (original != NULL && rowan_kept_game_is_in_library (original)))
    return contents;

  g_array_append_val (contents->digests, summary->digest);
  rowan_postings_add (contents->postings, summary->record, 0, rowan_summary_get_outcome (summary));
  return contents;
}

static char *
dup_game_text (RowanRecord *record)
{
  RowanSavedGame game = { .record = record, .cursor = rowan_record_find_end (record, ROWAN_ROOT) };
  g_autoptr (GBytes) bytes = rowan_keyfile_write (&game);

  return dup_text (bytes);
}

RowanIndexRow *
rowan_index_row_new (const char *key,
                     guint64 stamp,
                     const RowanSummary *summary,
                     RowanIndexContents *contents)
{
  RowanIndexRow *self = g_new0 (RowanIndexRow, 1);

  self->place = summary->place;
  self->key = g_strdup (key);
  self->played_us = summary->played_us;
  self->standing = summary->is_added        ? ROWAN_STANDING_ADDED
                   : summary->is_unfinished ? ROWAN_STANDING_UNFINISHED
                                            : ROWAN_STANDING_OWN;
  self->n_games = summary->n_games;
  self->tags = rowan_library_search_get_tags (summary);
  self->words = rowan_library_search_dup_words (summary);
  self->problem = g_strdup (summary->problem != NULL ? summary->problem : "");
  self->game = summary->record != NULL ? dup_game_text (summary->record) : g_strdup ("");
  self->contents =
      contents == NULL && self->place == ROWAN_PLACE_LIBRARY ? index_game (summary) : contents;
  self->mask = self->contents != NULL ? self->contents->postings->mask : 0;
  self->seal = stamp ^ rowan_index_row_hash (self);
  return self;
}

RowanIndexRow *
rowan_index_row_copy (const RowanIndexRow *self)
{
  RowanIndexRow *copy = g_memdup2 (self, sizeof *self);

  copy->key = g_strdup (self->key);
  copy->words = g_strdup (self->words);
  copy->problem = g_strdup (self->problem);
  copy->game = g_strdup (self->game);
  copy->contents = NULL;
  return copy;
}

void
rowan_index_row_free (RowanIndexRow *self)
{
  g_free (self->key);
  g_free (self->words);
  g_free (self->problem);
  g_free (self->game);
  g_clear_pointer (&self->contents, rowan_index_contents_free);
  g_free (self);
}

guint64
rowan_index_row_hash (const RowanIndexRow *self)
{
  const guint64 numbers[] = { self->played_us, self->standing, self->n_games, self->mask };
  guint64 hash = rowan_digest_bytes (self->number, &self->tags, sizeof self->tags);

  hash = rowan_digest_text (rowan_digest_text (hash, self->words), self->game);
  if (self->number > 0)
    return hash;

  /* A problem is translated, so in another language its file has to be read again. */
  hash = rowan_digest_text (hash, *self->problem != '\0' ? g_get_language_names ()[0] : NULL);
  hash = rowan_digest_text (rowan_digest_text (hash, self->key), self->problem);
  return rowan_digest_bytes (hash, numbers, sizeof numbers);
}

static RowanSavedGame *
parse_game (const RowanIndexRow *self, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (self->game, strlen (self->game));
  g_autoptr (RowanCollection) collection = NULL;

  if (self->number == 0)
    return rowan_keyfile_parse (bytes, error);

  collection = rowan_collection_new_as (bytes, ROWAN_FORMAT_SGF, error);
  return collection != NULL ? rowan_collection_read (collection, 0, NULL, NULL, error) : NULL;
}

RowanSummary *
rowan_index_row_restore (const RowanIndexRow *self)
{
  RowanSummary *summary = g_new0 (RowanSummary, 1);
  g_autoptr (GFile) folder = rowan_place_get_folder (self->place);
  g_autoptr (GError) error = NULL;
  g_autoptr (RowanSavedGame) game =
      *self->problem == '\0' || *self->game != '\0' ? parse_game (self, &error) : NULL;
  const char *problem = error != NULL ? error->message : self->problem;

  summary->place = self->place;
  summary->file = self->place == ROWAN_PLACE_RECENT ? g_file_new_for_uri (self->key)
                                                    : g_file_get_child (folder, self->key);
  summary->played_us = self->played_us;
  summary->record = game != NULL ? rowan_record_copy (game->record) : NULL;
  summary->problem = *problem != '\0' ? g_utf8_make_valid (problem, -1) : NULL;
  summary->is_unfinished = self->standing == ROWAN_STANDING_UNFINISHED;
  summary->is_added = self->standing == ROWAN_STANDING_ADDED;
  summary->n_games = self->n_games;
  summary->number = self->number;
  summary->seal = self->seal ^ (rowan_index_row_hash (self) << 1);
  return summary;
}
