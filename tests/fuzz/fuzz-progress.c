/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A progress file that is accepted must be accepted again once it has been written back. */

#include "model/training/rowan-progress-table.h"
#include "rowan-fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GBytes) written = NULL;
  g_autoptr (GKeyFile) table = NULL;
  g_autoptr (GKeyFile) copy = NULL;
  gsize length = 0;
  char *text;

  rowan_fuzz_watch ();
  table = rowan_progress_table_parse (bytes, NULL);
  if (table == NULL)
    return 0;

  text = g_key_file_to_data (table, &length, NULL);
  written = g_bytes_new_take (text, length);
  copy = rowan_progress_table_parse (written, NULL);
  g_assert_nonnull (copy);
  return 0;
}
