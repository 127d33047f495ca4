/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rowan-stored-game.h"

/* A game to be read, in any format. All zero but for the file or the text, it means the first
 * game there, by its own rules or else the likeliest. */
typedef struct
{
  GFile *file;
  GBytes *text; /* instead of a file */
  guint number; /* in a collection, from 1; 0 for the first that can be read */
  gboolean has_rules;
  RowanRules rules; /* for a game that states none */
} RowanSource;

RowanSource *rowan_source_copy (const RowanSource *self);
void rowan_source_free (RowanSource *self);

/* What came of reading a source. */
typedef struct
{
  RowanSource *source;
  RowanStoredGame *stored; /* NULL if there is an error */
  GError *error;
  GStrv games;             /* a label for each, if there are several and none was asked for */
  gboolean has_open_rules; /* the game states none, so naming others may give another result */
} RowanReading;

void rowan_reading_free (RowanReading *self);

void
rowan_source_read_async (const RowanSource *self, GAsyncReadyCallback callback, gpointer user_data);
RowanReading *rowan_source_read_finish (GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanSource, rowan_source_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanReading, rowan_reading_free)
