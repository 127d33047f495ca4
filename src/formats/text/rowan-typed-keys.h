/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A GKeyFile that somebody may have typed. GKeyFile refuses much of what people type, minds letter
 * case and gives no line numbers, so the lines are tidied and numbered on their way into it. */

typedef struct
{
  const char *key;
  char *value;
  int line;
} RowanEntry;

typedef struct
{
  GKeyFile *file;
  GHashTable *entries;
  GPtrArray *warnings;    /* about keys that come twice */
  GError *error;          /* about the first line that made no sense and was skipped */
  const RowanEntry *last; /* the key on the line that no line break ends, or NULL */
} RowanTypedKeys;

/* @words are those of the groups and keys that mean something, as the reader spells them. The value
 * of @wrapping_key, which may be NULL, may go on over several lines. */
RowanTypedKeys *rowan_typed_keys_new (const char *text,
                                      const char *const *words,
                                      const char *wrapping_key,
                                      GError **error);
void rowan_typed_keys_free (RowanTypedKeys *self);

/* A key that begins with one of the words, with its value as text; or NULL. */
const RowanEntry *rowan_typed_keys_find (RowanTypedKeys *self, const char *group, const char *key);

/* The keys of a group that the file has, each once. */
GStrv rowan_typed_keys_list (const RowanTypedKeys *self, const char *group);

/* The line of any key that the file has. */
int rowan_typed_keys_get_line (const RowanTypedKeys *self, const char *group, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanTypedKeys, rowan_typed_keys_free)
