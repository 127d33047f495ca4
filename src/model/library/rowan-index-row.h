/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-postings.h"
#include "model/library/rowan-summary.h"

/* Games as the index stores them. */

/* Lists go down from the highest. */
typedef enum
{
  ROWAN_STANDING_ADDED,
  ROWAN_STANDING_OWN,
  ROWAN_STANDING_UNFINISHED,
} RowanStanding;

/* What the index holds of a file beside its row. */
typedef struct
{
  RowanPostings *postings;
  GArray *digests;    /* a guint64 for each game */
  GPtrArray *members; /* of a collection: a RowanIndexRow for each game, with no key or time */
} RowanIndexContents;

/* A file's summary, or that of one game of a collection. */
typedef struct
{
  RowanPlace place;
  char *key;
  guint64 seal; /* a file's stamp, mixed with a hash of the rest */
  gint64 played_us;
  RowanStanding standing;
  guint n_games; /* as in RowanSummary, like the next */
  guint number;
  guint mask; /* of its postings */
  guint64 tags;
  char *words;
  char *problem;                /* empty for none, like the game */
  char *game;                   /* as a saved game; a member's is in SGF */
  RowanIndexContents *contents; /* or NULL */
} RowanIndexRow;

/* For a collection of about @n_games. */
RowanIndexContents *rowan_index_contents_new (guint n_games);
void rowan_index_contents_free (RowanIndexContents *self);

/* Adds a game of the collection. Returns it as SGF, or
 * NULL. *@left_out is as for rowan_formats_write(). */
const char *rowan_index_contents_add (RowanIndexContents *self,
                                      const RowanSavedGame *game,
                                      guint number,
                                      char **left_out,
                                      GError **error);

/* Takes @contents, which are NULL unless @summary is that of a collection in the library. */
RowanIndexRow *rowan_index_row_new (const char *key,
                                    guint64 stamp,
                                    const RowanSummary *summary,
                                    RowanIndexContents *contents);

/* Without the contents. */
RowanIndexRow *rowan_index_row_copy (const RowanIndexRow *self);
void rowan_index_row_free (RowanIndexRow *self);

/* Of the fields but the seal; for a member, of those that are its own. */
guint64 rowan_index_row_hash (const RowanIndexRow *self);

RowanSummary *rowan_index_row_restore (const RowanIndexRow *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanIndexContents, rowan_index_contents_free)
