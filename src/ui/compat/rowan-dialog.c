/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/compat/rowan-compat.h"

#include <glib/gi18n.h>

#if ADW_CHECK_VERSION(1, 5, 0)
#define TYPE_ABOUT ADW_TYPE_ABOUT_DIALOG

/* Without animations, libadwaita frees a dialog that its close button is still using. */
static void
closed_cb (AdwDialog *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

static void
present (gpointer dialog, GtkWidget *parent)
{
  g_signal_connect (dialog, "closed", G_CALLBACK (closed_cb), NULL);
  rowan_cover_while_mapped (parent, dialog);
  adw_dialog_present (dialog, parent);
}

void
rowan_dialog_present (GtkWidget *content, GtkWidget *parent, const RowanDialogOptions *options)
{
  AdwDialog *dialog =
      g_object_new (ADW_TYPE_DIALOG, "title", options->title, "content-width", options->width,
                    "content-height", options->height, "child", content, NULL);

  adw_dialog_set_default_widget (dialog, options->default_widget);
  present (dialog, parent);
  if (options->focus_widget != NULL)
    adw_dialog_set_focus (dialog, options->focus_widget);
}

void
rowan_dialog_close (GtkWidget *content)
{
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (content, ADW_TYPE_DIALOG)));
}

gboolean
rowan_dialog_is_showing (GtkWindow *window)
{
  g_autoptr (AdwDialog) dialog = NULL;

  g_object_get (window, "visible-dialog", &dialog, NULL);
  return dialog != NULL;
}

static void
dialog_changed_cb (GtkWindow *window, GParamSpec *pspec, GtkWidget *widget)
{
  if (rowan_dialog_is_showing (window))
    return;

  g_signal_handlers_disconnect_by_func (window, dialog_changed_cb, widget);
  gtk_widget_grab_focus (widget);
}

void
rowan_dialog_focus_behind (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  g_signal_connect_object (window, "notify::visible-dialog", G_CALLBACK (dialog_changed_cb), widget,
                           G_CONNECT_AFTER);
  dialog_changed_cb (window, NULL, widget);
}
#else
#define TYPE_ABOUT ADW_TYPE_ABOUT_WINDOW

/* Like today's dialogs, the window starts no larger than its parent, if that has a size yet. */
static void
present (gpointer dialog, GtkWidget *parent)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (parent));
  int width;
  int height;

  gtk_window_get_default_size (dialog, &width, &height);
  if (gtk_widget_get_width (root) > 0)
    gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (root)),
                                 MIN (height, gtk_widget_get_height (root)));

  g_object_set (dialog, "transient-for", root, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  rowan_cover_while_mapped (parent, dialog);
  gtk_window_present (dialog);
}

void
rowan_dialog_present (GtkWidget *content, GtkWidget *parent, const RowanDialogOptions *options)
{
  GtkWindow *window =
      g_object_new (ADW_TYPE_WINDOW, "title", options->title, "default-width", options->width,
                    "default-height", options->height, "content", content, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);

  gtk_window_set_default_widget (window, options->default_widget);
  gtk_window_set_focus (window, options->focus_widget);
  present (window, parent);
}

void
rowan_dialog_close (GtkWidget *content)
{
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (content)));
}

gboolean
rowan_dialog_is_showing (GtkWindow *window)
{
  return FALSE;
}

void
rowan_dialog_focus_behind (GtkWidget *widget)
{
  gtk_widget_grab_focus (widget);
}
#endif

void
rowan_dialog_present_about (GtkWidget *parent, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
  present (g_object_new_valist (TYPE_ABOUT, first_property, properties), parent);
  va_end (properties);
}

#if ADW_CHECK_VERSION(1, 8, 0)
void
rowan_dialog_present_shortcuts (GtkWidget *parent,
                                const RowanShortcut *shortcuts,
                                gsize n_shortcuts)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new ();

  for (gsize i = 0; i < n_shortcuts;)
    {
      AdwShortcutsSection *section = adw_shortcuts_section_new (shortcuts[i].title);

      for (i++; i < n_shortcuts && shortcuts[i].accelerator != NULL; i++)
        adw_shortcuts_section_add (
            section, adw_shortcuts_item_new (shortcuts[i].title, shortcuts[i].accelerator));
      adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), section);
    }

  present (dialog, parent);
}
#else
static GtkWidget *
make_shortcut_row (const RowanShortcut *shortcut)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", shortcut->title, NULL);
  GtkWidget *keys = gtk_shortcut_label_new (shortcut->accelerator);
  g_autofree char *spoken = NULL;
  GdkModifierType modifiers;
  guint key;

  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);

  if (gtk_accelerator_parse (shortcut->accelerator, &key, &modifiers))
    spoken = gtk_accelerator_get_label (key, modifiers);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken != NULL ? spoken : shortcut->accelerator, -1);

  return row;
}

/* GtkShortcutsWindow does not fit on a phone, so this lists them as today's dialog does. */
void
rowan_dialog_present_shortcuts (GtkWidget *parent,
                                const RowanShortcut *shortcuts,
                                gsize n_shortcuts)
{
  const RowanDialogOptions options = { _ ("Keyboard Shortcuts"), 520, 620 };
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);

  for (gsize i = 0; i < n_shortcuts;)
    {
      AdwPreferencesGroup *group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", shortcuts[i].title, NULL);

      for (i++; i < n_shortcuts && shortcuts[i].accelerator != NULL; i++)
        adw_preferences_group_add (group, make_shortcut_row (&shortcuts[i]));
      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
    }

  gtk_box_append (GTK_BOX (content), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (content), page);
  rowan_dialog_present (content, parent, &options);
}
#endif
