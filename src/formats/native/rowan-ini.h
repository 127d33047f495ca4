/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The groups and keys of a key-file. GKeyFile would refuse much of what people type, give no line
 * numbers, and mind letter case. */

typedef struct
{
  const char *key;
  char *value; /* still escaped */
  int line;
  gboolean is_known; /* set by whoever makes use of it */
} RowanIniEntry;

typedef struct
{
  const char *name;
  GArray *entries; /* of RowanIniEntry, in the file's order */
} RowanIniGroup;

typedef struct
{
  char *text;        /* holds every string above */
  GPtrArray *groups; /* of RowanIniGroup; a group that comes twice is merged */
  GHashTable *groups_by_name;
  GPtrArray *warnings;
  int last_line; /* the number of the line after the last line break */
  GError *error; /* about the first line that made no sense and was skipped */
  int error_line;
} RowanIni;

/* Takes @text. Whatever precedes the first group is skipped, and the value of a @wrapping_key may
 * go on over several lines. */
RowanIni *rowan_ini_new (char *text, const char *wrapping_key);
void rowan_ini_free (RowanIni *self);

RowanIniGroup *rowan_ini_find_group (const RowanIni *self, const char *name);

/* The last entry with @key, or NULL. It and any before it are marked as known. */
RowanIniEntry *rowan_ini_find_entry (RowanIni *self, RowanIniGroup *group, const char *key);

/* Hashes and compares names, whatever their letter case. */
guint rowan_ini_hash_name (gconstpointer name);
gboolean rowan_ini_equal_names (gconstpointer a, gconstpointer b);

char *rowan_ini_unescape (const char *value);
void rowan_ini_append_escaped (GString *text, const char *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanIni, rowan_ini_free)
