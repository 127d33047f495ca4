/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"
#include "model/library/rowan-library-files.h"

/* Why the library holds a game that is tied to one of the player's own files. */
typedef enum
{
  ROWAN_COPY_NONE,
  ROWAN_COPY_AHEAD,    /* it has changes that the file lacks */
  ROWAN_COPY_DIVERGED, /* and the file has changed since */
  ROWAN_COPY_ORPHANED, /* the file has vanished */
} RowanCopyReason;

/* What a list needs to know of a game, however large its tree is. */
typedef struct
{
  RowanPlace place;
  GFile *file;
  gint64 played_us;    /* since 1970: when a person last played in it, changed it or opened it */
  RowanRecord *record; /* the header and the bare main line; NULL if the file cannot be read */
  char *problem;       /* why it cannot, or not whole; or NULL */
  gboolean is_unfinished;
  gboolean is_added; /* from a file, so not the player's own */
  guint n_games;     /* of a collection, whose first game is the record; or else 0 */
  guint number;      /* of a game in a collection, from 1; or else 0 */
  guint64 digest;    /* from the file, and not from the index: see rowan_record_digest() */
  guint64 seal;      /* from the index: it changes with anything above */
  RowanCopyReason copy_reason; /* set by rowan_summary_examine_original() */
} RowanSummary;

/* Reads @file, which blocks. @played_us serves unless the file is the library's and has its own. */
RowanSummary *rowan_summary_read (RowanPlace place, GFile *file, gint64 played_us);

/* For a collection of @n_games that begins with @first. */
RowanSummary *rowan_summary_new_for_collection (
    RowanPlace place, GFile *file, gint64 played_us, const RowanRecord *first, guint n_games);
void rowan_summary_free (RowanSummary *self);

/* How the main line ends: on the board, by a forfeit, or as the file states. */
RowanOutcome rowan_summary_get_outcome (const RowanSummary *self);

/* The player's file that this is a copy of, or NULL. */
GFile *rowan_summary_get_original (const RowanSummary *self);

/* It blocks. */
void rowan_summary_examine_original (RowanSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanSummary, rowan_summary_free)
