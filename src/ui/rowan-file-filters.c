/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/rowan-file-filters.h"

#include "model/rowan-stored-game.h"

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

GListModel *
rowan_file_filters_for_saving (void)
{
  GListModel *filters = G_LIST_MODEL (g_list_store_new (GTK_TYPE_FILE_FILTER));
  GtkFileFilter *filter = add_filter (filters, _ ("Rowan Games"));

  gtk_file_filter_add_mime_type (filter, ROWAN_MIME_TYPE);
  gtk_file_filter_add_suffix (filter, &ROWAN_FILE_EXTENSION[1]);
  return filters;
}

GListModel *
rowan_file_filters_for_opening (void)
{
  GListModel *filters = rowan_file_filters_for_saving ();

  gtk_file_filter_add_pattern (add_filter (filters, _ ("All Files")), "*");
  return filters;
}
