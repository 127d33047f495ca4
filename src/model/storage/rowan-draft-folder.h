/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/rowan-document-state.h"

/* The folder of drafts. These functions block. */

typedef struct
{
  char *path;
  RowanDocumentState *stored; /* NULL where the draft is to be deleted */
} RowanDraft;

/* What an earlier run left. */
typedef struct
{
  GPtrArray *drafts;   /* of RowanDraft, oldest first */
  GPtrArray *problems; /* of messages, about drafts that could not be read */
  int lock;            /* a descriptor to hold for as long as the drafts are in use, or -1 */
} RowanRecovery;

/* Takes @stored. */
RowanDraft *rowan_draft_new (const char *path, RowanDocumentState *stored);
void rowan_draft_free (gpointer draft);

void rowan_recovery_free (RowanRecovery *self);

/* A path for a new draft, which sorts after the older ones. It touches no disk. */
char *rowan_draft_folder_new_path (const char *folder);

/* Finds nothing while another running Rowan holds the lock, since those games are still open. */
RowanRecovery *rowan_draft_folder_recover (const char *folder);

/* Writes or deletes each of @drafts, going on after a failure; reports the first. */
gboolean rowan_draft_folder_update (const char *folder, GPtrArray *drafts, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanRecovery, rowan_recovery_free)
