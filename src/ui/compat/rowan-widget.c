/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/rowan-compat.h"

/* gtk-xft-dpi counts in 1024ths of a dot per inch. */
#define USUAL_XFT_DPI (96 * 1024.0)

GdkRGBA
rowan_widget_get_accent_color (GtkWidget *widget)
{
  GdkRGBA color = { 0, 0, 0, 1 };

#if ADW_CHECK_VERSION(1, 6, 0)
  adw_accent_color_to_rgba (adw_style_manager_get_accent_color (adw_style_manager_get_default ()),
                            &color);
#else
  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "accent_bg_color", &color);
#endif

  return color;
}

double
rowan_widget_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  if (gtk_widget_get_realized (widget))
    return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#endif

  return gtk_widget_get_scale_factor (widget);
}

double
rowan_widget_get_text_scale (GtkWidget *widget)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return MAX (1, dpi / USUAL_XFT_DPI);
}

void
rowan_widget_announce (GtkWidget *widget, const char *sentence)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  /* GTK's test back end cannot announce, and crashes on trying. */
  if (g_strcmp0 (g_getenv ("GTK_A11Y"), "test") == 0)
    return;

  gtk_accessible_announce (GTK_ACCESSIBLE (widget), sentence,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

static void
name_menu_item (GtkAccessible *item)
{
  g_autofree char *text = NULL;
  g_autofree char *escaped = NULL;
  g_autofree char *label = NULL;

  g_object_get (item, "text", &text, NULL);
  if (text == NULL)
    return;

  /* This drops the mark of the mnemonic. */
  escaped = g_markup_escape_text (text, -1);
  pango_parse_markup (escaped, -1, '_', NULL, &label, NULL, NULL);
  gtk_accessible_reset_relation (item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (item, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

/* GTK has both labelled by a child, which comes before their own label. In 4.8 an icon is called
 * "GtkImage", and in 4.22 the text of a menu item is not exposed, so the item is nameless. */
static gboolean
mapped_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkAccessible *widget = g_value_get_object (&values[0]);

  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    name_menu_item (widget);
  else if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL &&
           gtk_widget_get_has_tooltip (GTK_WIDGET (widget)))
    gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  return TRUE;
}

void
rowan_toolkit_mend_names (void)
{
  static gulong hook;

  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  if (hook == 0)
    hook = g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, mapped_cb, NULL,
                                       NULL);
}

void
rowan_drop_down_set_label (GtkDropDown *drop_down, const char *label)
{
  /* It is the button inside that takes the focus, and GTK 4.8 leaves that one nameless. */
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (drop_down));

  gtk_accessible_update_property (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

gboolean
rowan_bin_focus_child (GtkWidget *bin, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (bin)), direction);
}

void
rowan_stack_child_expose_alone (GtkWidget *shown)
{
  for (GtkWidget *child = gtk_widget_get_first_child (gtk_widget_get_parent (shown)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 child != shown, -1);
}
