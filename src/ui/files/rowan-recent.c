/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/files/rowan-recent.h"

#include "ui/rowan-settings.h"

#include <gtk/gtk.h>

#define KEY "recent-files"
#define MAX_FILES 8

static void
rewrite_list (GFile *file, gboolean put_first)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) old = g_settings_get_strv (rowan_settings_get (), KEY);
  const char *uris[MAX_FILES + 1] = { NULL };
  int n_uris = 0;

  if (put_first)
    uris[n_uris++] = uri;
  for (char **other = old; *other != NULL && n_uris < MAX_FILES; other++)
    if (!g_str_equal (*other, uri))
      uris[n_uris++] = *other;

  g_settings_set_strv (rowan_settings_get (), KEY, uris);
}

void
rowan_recent_add (GFile *file)
{
  gboolean is_enabled;

  g_object_get (gtk_settings_get_default (), "gtk-recent-files-enabled", &is_enabled, NULL);
  if (is_enabled)
    rewrite_list (file, TRUE);
}

void
rowan_recent_remove (GFile *file)
{
  rewrite_list (file, FALSE);
}
