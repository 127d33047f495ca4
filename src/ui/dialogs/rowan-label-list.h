/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A list of GtkStringObjects that are made only when asked for, so that it may be very long. */
#define ROWAN_TYPE_LABEL_LIST (rowan_label_list_get_type ())
G_DECLARE_FINAL_TYPE (RowanLabelList, rowan_label_list, ROWAN, LABEL_LIST, GObject)

GListModel *rowan_label_list_new (const char *const *labels);

/* The place of one of its items, which a filter would hide. */
guint rowan_label_list_get_index (gpointer item);
