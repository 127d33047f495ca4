/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "window/rowan-test-census.h"

#include "window/rowan-test-app.h"

#define KEY "rowan-test-census"
#define PATIENCE_US (20 * G_TIME_SPAN_SECOND)

static GHashTable *living;

static void
finalized_cb (gpointer object)
{
  g_hash_table_remove (living, object);
}

static void
follow (gpointer object)
{
  if (object != NULL && g_hash_table_add (living, object))
    g_object_set_data_full (object, KEY, object, finalized_cb);
}

static gboolean
realize_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object (&values[0]);
  g_autoptr (RowanGameModel) model = NULL;

  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Rowan"))
    follow (widget);
  if (ROWAN_IS_BOARD_VIEW (widget))
    g_object_get (widget, "model", &model, NULL);
  follow (model);

  return TRUE;
}

void
rowan_test_census_begin (void)
{
  living = g_hash_table_new (NULL, NULL);
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, realize_cb, NULL,
                              NULL);
}

/* A widget is kept by its parent, so the outermost one is what has leaked. */
static gpointer
find_outermost (gpointer object)
{
  while (GTK_IS_WIDGET (object) && gtk_widget_get_parent (object) != NULL)
    object = gtk_widget_get_parent (object);

  return object;
}

void
rowan_test_census_assert_empty (void)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE_US;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) left = g_string_new (NULL);
  g_autoptr (GList) objects = NULL;

  rowan_test_wait_for (g_hash_table_size (living) == 0 || g_get_monotonic_time () > deadline);

  objects = g_hash_table_get_keys (living);
  for (GList *link = objects; link != NULL; link = link->next)
    {
      GObject *outermost = find_outermost (link->data);

      if (g_hash_table_add (seen, outermost))
        g_string_append_printf (left, "%s with %u references; ", G_OBJECT_TYPE_NAME (outermost),
                                outermost->ref_count);
    }
  g_assert_cmpstr (left->str, ==, "");
}
