/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/study/rowan-grade-badge.h"

#include "render/rowan-grade-art.h"
#include "ui/board/rowan-desktop-theme.h"

#define SIZE 16

struct _RowanGradeBadge
{
  GtkDrawingArea parent_instance;

  RowanGrade grade;
};

G_DEFINE_FINAL_TYPE (RowanGradeBadge, rowan_grade_badge, GTK_TYPE_DRAWING_AREA)

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RowanTheme theme = rowan_desktop_theme_get (GTK_WIDGET (area));

  rowan_draw_grade (cr, &theme, ROWAN_GRADE_BADGE (area)->grade,
                    (RowanPoint){ width / 2.0, height / 2.0 }, MIN (width, height));
}

static void
rowan_grade_badge_class_init (RowanGradeBadgeClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gradebadge");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rowan_grade_badge_init (RowanGradeBadge *self)
{
  g_object_set (self, "content-width", SIZE, "content-height", SIZE, "valign", GTK_ALIGN_CENTER,
                NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
  rowan_desktop_theme_follow (GTK_WIDGET (self));
}

void
rowan_grade_badge_set_grade (RowanGradeBadge *self, RowanGrade grade)
{
  self->grade = grade;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  rowan_grade_get_name (grade), -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
