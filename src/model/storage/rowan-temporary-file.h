/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The name of a temporary file that does not outlive the next launch, whenever its writer dies.
 *
 * Before the file exists, a note in one of Rowan's own folders says where it will be. The writer
 * keeps the note locked, so an unlocked one is a dead writer's. Nothing is asked of the folder that
 * holds the file, which under the document portal can be neither listed nor locked. */
typedef struct _RowanTemporaryFile RowanTemporaryFile;

/* The caller creates the file. */
RowanTemporaryFile *rowan_temporary_file_new (const char *folder);
const char *rowan_temporary_file_get_path (const RowanTemporaryFile *self);

/* Deletes the file if it is still there. */
void rowan_temporary_file_free (RowanTemporaryFile *self);

/* Deletes what dead writers have left. It blocks; every launch calls it once. */
void rowan_temporary_file_sweep (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanTemporaryFile, rowan_temporary_file_free)
