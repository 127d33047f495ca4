/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-session.h"

/* What a player does to games of the library, some of which may be open. */

typedef enum
{
  ROWAN_EDIT_REMOVE,
  ROWAN_EDIT_RESTORE,
  ROWAN_EDIT_DELETE, /* removed games, for good */
  ROWAN_EDIT_RENAME,
  ROWAN_EDIT_SAVE_COPY,
} RowanEditKind;

typedef struct
{
  RowanEditKind kind;
  GPtrArray *files; /* of GFiles; NULL for all that can be removed, restored or deleted */
  char *title;      /* to rename the one file's game */
  GFile *target;    /* to save its copy to */

  /* What came of it. */
  GPtrArray *moved; /* the files that were removed or restored, where they are now */
  GError *error;    /* the cause alone */
} RowanLibraryEdit;

/* @file may be NULL, for all. */
RowanLibraryEdit *rowan_library_edit_new (RowanEditKind kind, GFile *file);
void rowan_library_edit_free (RowanLibraryEdit *self);

/* Takes @self. @sessions are all of @keeper's. One whose game is removed gets a new game, since
 * its keeper would put the old one back. */
void rowan_library_edit_run_async (RowanLibraryEdit *self,
                                   RowanKeeper *keeper,
                                   GPtrArray *sessions,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
RowanLibraryEdit *rowan_library_edit_run_finish (GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanLibraryEdit, rowan_library_edit_free)
