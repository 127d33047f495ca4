/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/files/rowan-file-filters.h"

#include "model/storage/rowan-document-state.h"
#include "model/storage/rowan-interchange.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

static GtkFileFilter *
add_filter (GListModel *filters, const char *name)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  g_list_store_append (G_LIST_STORE (filters), filter);
  return filter;
}

static GListModel *
new_filters (void)
{
  return G_LIST_MODEL (g_list_store_new (GTK_TYPE_FILE_FILTER));
}

GListModel *
rowan_file_filters_for_extension (const char *name, const char *extension)
{
  GListModel *filters = new_filters ();

  gtk_file_filter_add_suffix (add_filter (filters, name), extension);
  return filters;
}

GListModel *
rowan_file_filters_for_opening (void)
{
  GListModel *filters = new_filters ();
  GtkFileFilter *games = add_filter (filters, _ ("Games"));
  g_auto (GStrv) extensions = rowan_interchange_list_extensions ();

  gtk_file_filter_add_mime_type (games, ROWAN_MIME_TYPE);
  for (char **extension = extensions; *extension != NULL; extension++)
    gtk_file_filter_add_suffix (games, *extension);

  gtk_file_filter_add_pattern (add_filter (filters, _ ("All Files")), "*");
  return filters;
}
