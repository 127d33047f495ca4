/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-collection.h"
#include "model/library/rowan-library-index.h"

/* Adds the games of files to the library, but for those that it has. A file's one game becomes a
 * saved game there, and its several games a collection, which arrives whole or not at all. It
 * blocks, and only one runs at a time, in whatever process. */
typedef struct
{
  /* What has been done so far. */
  guint n_added;
  guint n_known;
  guint n_unreadable;
  GPtrArray *warnings; /* of strings, about the last file */

  /* Any of these may be NULL. */
  const RowanRules *rules; /* for games that state none */
  GCancellable *cancellable;
  void (*progressed) (guint n_read, guint n_games, gpointer user_data); /* now and then */
  gpointer user_data;

  /* Private. */
  RowanLibraryIndex *index;
  GHashTable *digests;
  int lock;
} RowanAddition;

RowanAddition *rowan_addition_new (void);
void rowan_addition_free (RowanAddition *self);

/* @name is that of the file, or NULL. It fails if it is cancelled, if the library cannot be
 * written, or if its only game cannot be read. */
gboolean rowan_addition_add (RowanAddition *self,
                             const RowanCollection *collection,
                             const char *name,
                             GError **error);

/* "Added 3 games. 1 was there already." */
char *rowan_addition_describe (const RowanAddition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanAddition, rowan_addition_free)
