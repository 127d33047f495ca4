/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/rowan-emblem.h"

#include "core/record/rowan-player-info.h"

struct _RowanEmblem
{
  AdwBin parent_instance;

  GtkImage *picture;
  GtkWidget *tick;
};

G_DEFINE_FINAL_TYPE (RowanEmblem, rowan_emblem, ADW_TYPE_BIN)

static void
rowan_emblem_class_init (RowanEmblemClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "emblem");
}

static void
rowan_emblem_init (RowanEmblem *self)
{
  GtkOverlay *overlay;

  self->picture =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->tick = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                             "icon-name", "rowan-tick-symbolic", "halign", GTK_ALIGN_END, "valign",
                             GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class (self->tick, "tick");
  overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->picture, NULL);
  gtk_overlay_add_overlay (overlay, self->tick);
  g_object_set (self, "child", overlay, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                NULL);
}

const char *
rowan_emblem_get_icon_name (int level)
{
  static const char *const names[ROWAN_MAX_LEVEL + 1] = {
    "rowan-trophy-symbolic", "rowan-sprout-symbolic", "rowan-leaf-symbolic",
    "rowan-flower-symbolic", "rowan-club-symbolic",   "rowan-shield-symbolic",
    "rowan-bolt-symbolic",   "rowan-star-symbolic",   "rowan-crown-symbolic",
  };

  return names[level];
}

void
rowan_emblem_set (RowanEmblem *self, int level, gboolean is_beaten)
{
  g_autofree char *colour = g_strdup_printf ("level-%d", level);
  const char *classes[] = { "badge", colour, NULL };

  gtk_image_set_from_icon_name (self->picture, rowan_emblem_get_icon_name (level));
  if (!gtk_widget_has_css_class (GTK_WIDGET (self->picture), colour))
    gtk_widget_set_css_classes (GTK_WIDGET (self->picture), classes);
  gtk_widget_set_visible (self->tick, is_beaten);
}
