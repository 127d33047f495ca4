/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Neither toolkit tells a window of all that can stand before it, so the dialogs count themselves.
 */

#include "ui/compat/rowan-compat.h"

#define COVERS_KEY "rowan-covers"

typedef struct
{
  int count;
  RowanCoverFunc changed;
} Covers;

static void
count (GtkWindow *window, int step)
{
  Covers *covers = g_object_get_data (G_OBJECT (window), COVERS_KEY);

  if (covers == NULL)
    return;

  covers->count += step;
  covers->changed (window);
}

void
rowan_cover_watch (GtkWindow *window, RowanCoverFunc changed)
{
  Covers *covers = g_new (Covers, 1);

  *covers = (Covers){ 0, changed };
  g_object_set_data_full (G_OBJECT (window), COVERS_KEY, covers, g_free);
}

gboolean
rowan_cover_is_up (GtkWindow *window)
{
  Covers *covers = g_object_get_data (G_OBJECT (window), COVERS_KEY);

  return covers != NULL && covers->count > 0;
}

static void
raise_cover (GtkWindow *window)
{
  count (window, 1);
}

static void
lower_cover (GtkWindow *window)
{
  count (window, -1);
}

void
rowan_cover_while_mapped (GtkWidget *parent, gpointer dialog)
{
  GtkRoot *window = gtk_widget_get_root (parent);

  g_signal_connect_object (dialog, "map", G_CALLBACK (raise_cover), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "unmap", G_CALLBACK (lower_cover), window, G_CONNECT_SWAPPED);
}

void
rowan_cover_until_completed (GtkWindow *window, GTask *task)
{
  raise_cover (window);
  g_signal_connect_object (task, "notify::completed", G_CALLBACK (lower_cover), window,
                           G_CONNECT_SWAPPED);
}
