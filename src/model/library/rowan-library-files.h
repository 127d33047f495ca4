/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/rowan-kept-game.h"

/* Where the listed games are, and what can be done to their files. Whatever takes an error blocks.
 */

typedef enum
{
  ROWAN_PLACE_LIBRARY,
  ROWAN_PLACE_REMOVED, /* beside the library, until the player restores or deletes them */
  ROWAN_PLACE_RECENT,  /* the player's own files, wherever they are */
} RowanPlace;

/* A file of several games that were added, and the start of the name of a single one. */
#define ROWAN_COLLECTION_EXTENSION ".sgf"
#define ROWAN_ADDED_PREFIX "added-"

/* Of the first two places. It need not exist. */
GFile *rowan_place_get_folder (RowanPlace place);

/* The names of the games and collections in that folder. A folder that does not exist has none. */
GPtrArray *rowan_place_list (RowanPlace place, GError **error);

/* Moves @files into the folder of @place, under new names where theirs are taken, and adds what
 * they have become to @moved. A file that is gone already is no error. */
gboolean
rowan_library_files_move (GPtrArray *files, RowanPlace place, GPtrArray *moved, GError **error);

gboolean rowan_library_files_delete (GPtrArray *files, GError **error);

/* Changes the game's title, or with an empty one removes it. The game keeps its place in time. */
gboolean rowan_library_files_rename (GFile *file, const char *title, GError **error);

/* Writes the game in @file to @target, without what only the library needs. A file that cannot be
 * read whole is copied as it is. */
gboolean rowan_library_files_save_copy (GFile *file, GFile *target, GError **error);
