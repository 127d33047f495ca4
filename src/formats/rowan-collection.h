/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-format-table.h"

/* A file whose format has been recognised: one game or many. It never changes, so threads may share
 * it. */
typedef struct _RowanCollection RowanCollection;

/* Where the rules of a game came from. Unless the file states them, it can be read by others. */
typedef enum
{
  ROWAN_RULES_STATED,
  ROWAN_RULES_GIVEN,
  ROWAN_RULES_GUESSED, /* one of the game's warnings says so */
} RowanRulesSource;

/* The content tells the format; the extension of @name, which may be NULL, only settles doubts. */
RowanCollection *rowan_collection_new (GBytes *bytes, const char *name, GError **error);

/* The same for text in the @encoding that the player chose. With NULL it is the one that the file
 * states, or else UTF-8. */
RowanCollection *
rowan_collection_new_full (GBytes *bytes, const char *name, const char *encoding, GError **error);

/* For a caller that knows the format. */
RowanCollection *rowan_collection_new_as (GBytes *bytes, RowanFormat format, GError **error);

RowanCollection *rowan_collection_ref (RowanCollection *self);
void rowan_collection_unref (RowanCollection *self);

const char *rowan_collection_get_encoding (const RowanCollection *self);

/* Whether any text did not fit that encoding. In a binary format only reading a game tells. */
gboolean rowan_collection_has_misfits (const RowanCollection *self);

/* Whether it is a saved game in sound UTF-8, which alone may be saved over without loss. */
gboolean rowan_collection_is_native (const RowanCollection *self);

/* At least 1. */
guint rowan_collection_count (const RowanCollection *self);

/* One translated line for a list: the players, the result, the event, the date and the length. */
char *rowan_collection_dup_label (const RowanCollection *self, guint index);

/* @rules are for a game that states none, though a size that it states still holds. Without them
 * what looks like another game is refused with ROWAN_FORMAT_ERROR_NEEDS_RULES. @rules and @source
 * may be NULL. */
RowanSavedGame *rowan_collection_read (const RowanCollection *self,
                                       guint index,
                                       const RowanRules *rules,
                                       RowanRulesSource *source,
                                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanCollection, rowan_collection_unref)
