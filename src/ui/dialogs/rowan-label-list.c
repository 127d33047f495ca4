/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/rowan-label-list.h"

#define INDEX_KEY "rowan-index"

struct _RowanLabelList
{
  GObject parent_instance;

  GStrv labels;
  guint n_labels;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RowanLabelList,
                               rowan_label_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *list)
{
  return GTK_TYPE_STRING_OBJECT;
}

static guint
get_n_items (GListModel *list)
{
  return ROWAN_LABEL_LIST (list)->n_labels;
}

static gpointer
get_item (GListModel *list, guint position)
{
  GtkStringObject *item;

  if (position >= get_n_items (list))
    return NULL;

  item = gtk_string_object_new (ROWAN_LABEL_LIST (list)->labels[position]);
  g_object_set_data (G_OBJECT (item), INDEX_KEY, GUINT_TO_POINTER (position));
  return item;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
rowan_label_list_finalize (GObject *object)
{
  g_strfreev (ROWAN_LABEL_LIST (object)->labels);

  G_OBJECT_CLASS (rowan_label_list_parent_class)->finalize (object);
}

static void
rowan_label_list_class_init (RowanLabelListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_label_list_finalize;
}

static void
rowan_label_list_init (RowanLabelList *self)
{
}

GListModel *
rowan_label_list_new (const char *const *labels)
{
  RowanLabelList *self = g_object_new (ROWAN_TYPE_LABEL_LIST, NULL);

  self->labels = g_strdupv ((char **) labels);
  self->n_labels = g_strv_length (self->labels);
  return G_LIST_MODEL (self);
}

guint
rowan_label_list_get_index (gpointer item)
{
  return GPOINTER_TO_UINT (g_object_get_data (item, INDEX_KEY));
}
