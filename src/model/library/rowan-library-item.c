/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/rowan-library-item.h"

struct _RowanLibraryItem
{
  GObject parent_instance;

  RowanSummary *summary;
  char *heading;
};

G_DEFINE_FINAL_TYPE (RowanLibraryItem, rowan_library_item, G_TYPE_OBJECT)

static void
rowan_library_item_finalize (GObject *object)
{
  RowanLibraryItem *self = ROWAN_LIBRARY_ITEM (object);

  rowan_summary_free (self->summary);
  g_free (self->heading);

  G_OBJECT_CLASS (rowan_library_item_parent_class)->finalize (object);
}

static void
rowan_library_item_class_init (RowanLibraryItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_library_item_finalize;
}

static void
rowan_library_item_init (RowanLibraryItem *self)
{
}

RowanLibraryItem *
rowan_library_item_new (RowanSummary *summary, const char *heading)
{
  RowanLibraryItem *self = g_object_new (ROWAN_TYPE_LIBRARY_ITEM, NULL);

  self->summary = summary;
  self->heading = g_strdup (heading);
  return self;
}

const RowanSummary *
rowan_library_item_get_summary (RowanLibraryItem *self)
{
  return self->summary;
}

const char *
rowan_library_item_get_heading (RowanLibraryItem *self)
{
  return self->heading;
}

static guint
hash_item (gconstpointer item)
{
  return g_int64_hash (&((const RowanLibraryItem *) item)->summary->seal);
}

static gboolean
items_equal (gconstpointer a, gconstpointer b)
{
  const RowanLibraryItem *one = a;
  const RowanLibraryItem *other = b;

  return one->summary->seal == other->summary->seal &&
         one->summary->copy_reason == other->summary->copy_reason &&
         g_file_equal (one->summary->file, other->summary->file) &&
         g_strcmp0 (one->heading, other->heading) == 0;
}

void
rowan_library_item_merge (GListStore *store, GPtrArray *items)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (hash_item, items_equal); /* to its position */
  guint done = 0; /* so many are in place, at the start of both */

  for (guint i = 0; i < items->len; i++)
    g_hash_table_insert (wanted, items->pdata[i], GUINT_TO_POINTER (i + 1));

  for (guint n_gone = 0;;)
    {
      g_autoptr (RowanLibraryItem) old =
          g_list_model_get_item (G_LIST_MODEL (store), done + n_gone);
      guint after = old != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (wanted, old)) : 0;
      guint n_new = (old != NULL ? after - 1 : items->len) - done;

      if (old != NULL && after <= done)
        {
          n_gone++;
          continue;
        }

      if (n_gone > 0 || n_new > 0)
        g_list_store_splice (store, done, n_gone, n_new > 0 ? items->pdata + done : NULL, n_new);
      if (old == NULL)
        return;

      done = after;
      n_gone = 0;
    }
}
