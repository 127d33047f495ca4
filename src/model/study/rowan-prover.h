/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

#include <gio/gio.h>

#define ROWAN_PROVER_DEFAULT_MS 10000

/* Looks for a forced win on another thread, within @time_ms. @callback runs once, and soon if
 * @cancellable is cancelled. @position must be unfinished. */
void rowan_prove_async (const RowanPosition *position,
                        RowanSide side,
                        RowanWinKind kind,
                        gint64 time_ms,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);

/* NULL if it was cancelled. Free it with g_free(). */
RowanProof *rowan_prove_finish (GAsyncResult *result);
