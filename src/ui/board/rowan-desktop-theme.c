/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/rowan-desktop-theme.h"

#include "model/rowan-observe.h"
#include "ui/compat/rowan-compat.h"

RowanTheme
rowan_desktop_theme_get (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  const char *family = pango_font_description_get_family (font);
  GdkRGBA accent = rowan_widget_get_accent_color (widget);
  RowanTheme theme = rowan_theme_default ();

  theme.dark = adw_style_manager_get_dark (style);
  theme.high_contrast = adw_style_manager_get_high_contrast (style);
  theme.accent = (RowanColor){ accent.red, accent.green, accent.blue, 1 };
  if (family != NULL)
    theme.font_family = g_intern_string (family);

  return theme;
}

void
rowan_desktop_theme_follow (GtkWidget *widget)
{
  rowan_observe (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
  rowan_observe (gtk_widget_get_settings (widget), "notify::gtk-font-name", gtk_widget_queue_draw,
                 widget);
  rowan_observe (gtk_widget_get_settings (widget), "notify::gtk-xft-dpi", gtk_widget_queue_draw,
                 widget);
}
