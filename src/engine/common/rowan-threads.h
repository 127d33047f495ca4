/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Threads claim the positions that they are searching in a table of this size. At any position, a
 * thread leaves so many of the claimed moves for last. */
#define ROWAN_N_CLAIMS 1024
#define ROWAN_MAX_PUT_OFF 16

/* Runs @func on enough helpers to make @n_threads with the caller, or on as many as can be had.
 * Freeing the array waits for them. */
GPtrArray *rowan_threads_start_helpers (guint n_threads, GThreadFunc func, gpointer data);
