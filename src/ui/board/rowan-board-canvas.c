/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/rowan-board-canvas.h"

#include "render/rowan-painter.h"
#include "ui/board/rowan-desktop-theme.h"
#include "ui/compat/rowan-compat.h"

#include <math.h>

struct _RowanBoardCanvas
{
  GtkDrawingArea parent_instance;

  RowanPainter *painter;
  RowanScene scene;
  gboolean coordinates;
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (RowanBoardCanvas, rowan_board_canvas, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_COORDINATES = 1,
  PROP_COMPACT,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

/* At a fractional scale a widget can begin between two device pixels, which would blur sprites. */
static void
align_to_device_pixels (GtkWidget *widget, cairo_t *cr, double scale)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t origin;
  double x;
  double y;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
    return;

  gtk_native_get_surface_transform (native, &x, &y);
  x = (x + origin.x) * scale;
  y = (y + origin.y) * scale;
  cairo_translate (cr, round (x) - x, round (y) - y);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RowanBoardCanvas *self = ROWAN_BOARD_CANVAS (area);
  RowanTheme theme = rowan_desktop_theme_get (GTK_WIDGET (self));
  RowanLayout layout = rowan_board_canvas_get_layout (self);
  double scale = layout.viewport.scale;

  cairo_scale (cr, 1 / scale, 1 / scale);
  if (scale != floor (scale))
    align_to_device_pixels (GTK_WIDGET (self), cr, scale);
  rowan_painter_paint (self->painter, cr, &self->scene, &layout, &theme);
}

static gboolean *
get_flag (GObject *object, guint id)
{
  RowanBoardCanvas *self = ROWAN_BOARD_CANVAS (object);

  return id == PROP_COORDINATES ? &self->coordinates : &self->compact;
}

static void
rowan_board_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, *get_flag (object, id));
}

static void
rowan_board_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (*get_flag (object, id) == g_value_get_boolean (value))
    return;

  *get_flag (object, id) = g_value_get_boolean (value);
  gtk_widget_queue_draw (GTK_WIDGET (object));
  g_object_notify_by_pspec (object, pspec);
}

static void
rowan_board_canvas_finalize (GObject *object)
{
  rowan_painter_free (ROWAN_BOARD_CANVAS (object)->painter);

  G_OBJECT_CLASS (rowan_board_canvas_parent_class)->finalize (object);
}

static void
rowan_board_canvas_class_init (RowanBoardCanvasClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rowan_board_canvas_get_property;
  object_class->set_property = rowan_board_canvas_set_property;
  object_class->finalize = rowan_board_canvas_finalize;

  props[PROP_COORDINATES] = g_param_spec_boolean ("coordinates", NULL, NULL, FALSE, flags);
  props[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, TRUE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rowan_board_canvas_init (RowanBoardCanvas *self)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  RowanPosition empty;

  rowan_position_init (&empty, &rules);
  rowan_scene_init (&self->scene, &empty);
  self->painter = rowan_painter_new ();
  self->compact = TRUE;

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
  rowan_desktop_theme_follow (GTK_WIDGET (self));
}

void
rowan_board_canvas_set_scene (RowanBoardCanvas *self, const RowanScene *scene)
{
  self->scene = *scene;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const RowanScene *
rowan_board_canvas_get_scene (RowanBoardCanvas *self)
{
  return &self->scene;
}

RowanLayout
rowan_board_canvas_get_layout (RowanBoardCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double scale = rowan_widget_get_scale (widget);
  const RowanViewport viewport = {
    .width = (int) (gtk_widget_get_width (widget) * scale),
    .height = (int) (gtk_widget_get_height (widget) * scale),
    .scale = scale,
    .text_scale = rowan_widget_get_text_scale (widget),
    .coordinates = self->coordinates,
    .compact = self->compact,
    .zoom = self->scene.zoom,
    .symmetry = self->scene.symmetry,
  };
  RowanLayout layout;

  rowan_layout_init (&layout, &self->scene.position.rules, &viewport);
  return layout;
}
