/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/rowan-piece.h"

#include "render/rowan-painter.h"
#include "ui/board/rowan-desktop-theme.h"

#define DEFAULT_SIZE 24

struct _RowanPiece
{
  GtkWidget parent_instance;

  RowanLook look;
  RowanSide side;
};

G_DEFINE_FINAL_TYPE (RowanPiece, rowan_piece, GTK_TYPE_WIDGET)

static void
rowan_piece_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RowanPiece *self = ROWAN_PIECE (widget);
  RowanTheme theme = rowan_desktop_theme_get (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int size = MIN (width, height);
  cairo_t *cr;

  if (self->side == ROWAN_SIDE_NONE || size == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, (width - size) / 2.0, (height - size) / 2.0);
  rowan_paint_piece_icon (cr, self->look, self->side, &theme, size);
  cairo_destroy (cr);
}

static void
rowan_piece_class_init (RowanPieceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = rowan_piece_snapshot;
  gtk_widget_class_set_css_name (widget_class, "piece");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rowan_piece_init (RowanPiece *self)
{
  self->side = ROWAN_SIDE_NONE;
  gtk_widget_set_size_request (GTK_WIDGET (self), DEFAULT_SIZE, DEFAULT_SIZE);
  rowan_desktop_theme_follow (GTK_WIDGET (self));
}

void
rowan_piece_set (RowanPiece *self, const RowanRules *rules, RowanSide side)
{
  RowanLook look = rowan_rules_get_look (rules);

  if (self->look == look && self->side == side)
    return;

  self->look = look;
  self->side = side;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
