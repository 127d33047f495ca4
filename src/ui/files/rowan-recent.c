/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/files/rowan-recent.h"

#include "ui/rowan-settings.h"

#include <gtk/gtk.h>

#define TIMES_KEY "recent-times"
#define MAX_FILES 8

GVariant *
rowan_recent_list (void)
{
  g_auto (GStrv) uris = g_settings_get_strv (rowan_settings_get (), ROWAN_RECENT_KEY);
  g_autoptr (GVariant) times = g_settings_get_value (rowan_settings_get (), TIMES_KEY);
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sx)"));

  for (char **uri = uris; *uri != NULL; uri++)
    {
      gint64 time_us = 0;

      g_variant_lookup (times, *uri, "x", &time_us);
      g_variant_builder_add (&list, "(sx)", *uri, time_us);
    }

  return g_variant_ref_sink (g_variant_builder_end (&list));
}

/* Stores the list @first, which may be NULL, and then the present one without the URI @unwanted. */
static void
rewrite (GVariant *first, const char *unwanted)
{
  g_autoptr (GVariant) present = rowan_recent_list ();
  GVariant *lists[] = { first, present };
  GVariantBuilder times = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{sx}"));
  const char *uris[MAX_FILES + 1] = { NULL };
  int n_uris = 0;

  for (gsize list = first == NULL; list < G_N_ELEMENTS (lists); list++)
    for (gsize i = 0; i < g_variant_n_children (lists[list]) && n_uris < MAX_FILES; i++)
      {
        const char *uri;
        gint64 time_us;

        g_variant_get_child (lists[list], i, "(&sx)", &uri, &time_us);
        if (g_strv_contains (uris, uri) || g_strcmp0 (uri, unwanted) == 0)
          continue;

        uris[n_uris++] = uri;
        g_variant_builder_add (&times, "{sx}", uri, time_us);
      }

  g_settings_set_value (rowan_settings_get (), TIMES_KEY, g_variant_builder_end (&times));
  g_settings_set_strv (rowan_settings_get (), ROWAN_RECENT_KEY, uris);
}

void
rowan_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GVariant) list =
      g_variant_ref_sink (g_variant_new_parsed ("[(%s, %x)]", uri, g_get_real_time ()));
  gboolean is_enabled;

  g_object_get (gtk_settings_get_default (), "gtk-recent-files-enabled", &is_enabled, NULL);
  if (is_enabled)
    rewrite (list, NULL);
}

void
rowan_recent_remove (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  rewrite (NULL, uri);
}

void
rowan_recent_clear (void)
{
  g_settings_reset (rowan_settings_get (), TIMES_KEY);
  g_settings_reset (rowan_settings_get (), ROWAN_RECENT_KEY);
}

void
rowan_recent_put_back (GVariant *list)
{
  rewrite (list, NULL);
}
