/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"

/* Saves a terminal game under the names that the player gives. Unasked, it replaces only the saved
 * game that this one came from or a file that it wrote, and only if nothing else has changed it. */
typedef struct _RowanSaver RowanSaver;

/* Whether the player says yes to @question. */
typedef gboolean (*RowanConfirmFunc) (const char *question);

/* Make it before @original, which may be NULL, is read. Without @confirm, what would need a
 * question is refused. */
RowanSaver *rowan_saver_new (const char *original, gboolean is_forced, RowanConfirmFunc confirm);
void rowan_saver_free (RowanSaver *self);

/* In the format of the extension, or else as a saved game. The error names the file. */
gboolean
rowan_saver_save (RowanSaver *self, const RowanSavedGame *game, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanSaver, rowan_saver_free)
