/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-library-index.h"

/* Brings an index up to date, reading only the files that have changed. */
typedef struct
{
  RowanPlace place;
  GVariant *recent;          /* for ROWAN_PLACE_RECENT: a(sx), each URI and when it was opened */
  GCancellable *cancellable; /* or NULL, like the next */
  void (*changed) (gpointer user_data); /* called in the scanning thread, after each batch */
  gpointer user_data;
} RowanLibraryScan;

/* It blocks. It fails if it is cancelled, or if the folder cannot be listed. */
gboolean
rowan_library_scan_run (const RowanLibraryScan *self, RowanLibraryIndex *index, GError **error);

/* Scans the library, and returns every RowanSummary that matches @search, newest first. */
GPtrArray *rowan_library_scan_and_list (const char *search, GError **error);
