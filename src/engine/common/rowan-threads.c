/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/common/rowan-threads.h"

static void
join (gpointer thread)
{
  g_thread_join (thread);
}

GPtrArray *
rowan_threads_start_helpers (guint n_threads, GThreadFunc func, gpointer data)
{
  GPtrArray *helpers = g_ptr_array_new_with_free_func (join);
  GThread *thread;

  while (helpers->len + 1 < n_threads &&
         (thread = g_thread_try_new ("rowan-helper", func, data, NULL)) != NULL)
    g_ptr_array_add (helpers, thread);
  return helpers;
}
