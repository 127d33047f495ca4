/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Puzzles from the games that the player lost to the computer. */

#include "model/training/rowan-puzzle.h"

#include <gio/gio.h>

/* Adds those of @record, the easiest first, to @puzzles, which must free them. It blocks. */
void rowan_mistakes_add (GPtrArray *puzzles, const RowanRecord *record);

/* The RowanPuzzles of the library's latest lost games, the newest first. Each has its record. */
void rowan_mistakes_find_async (GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
GPtrArray *rowan_mistakes_find_finish (GAsyncResult *result, GError **error);
