/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/rowan-recent.h"

#include "model/rowan-observe.h"
#include "model/storage/rowan-file.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#define KEY "recent-files"
#define MAX_FILES 8
#define MAX_LABEL_CHARACTERS 32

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

static char *
dup_label (const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *name = rowan_file_dup_display_name (file);
  GString *label = g_string_new (name);

  if (g_utf8_strlen (name, -1) > MAX_LABEL_CHARACTERS)
    g_string_append (
        g_string_truncate (label, g_utf8_offset_to_pointer (name, MAX_LABEL_CHARACTERS) - name),
        "…");

  /* A single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
refill (GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (rowan_settings_get (), KEY);

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autofree char *label = dup_label (*uri);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.open-uri", "s", *uri);
      g_menu_append_item (menu, item);
    }

  /* An action that does not exist greys the item out. */
  if (uris[0] == NULL)
    g_menu_append (menu, _ ("No Recent Games"), "win.none");
}

void
rowan_recent_fill_menu (GMenu *menu)
{
  rowan_observe (rowan_settings_get (), "changed::" KEY, refill, menu);
  refill (menu);
}
