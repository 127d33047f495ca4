/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/rowan-board-pointer.h"

#include "model/rowan-observe.h"
#include "model/rowan-signal.h"

/* A fingertip, in logical pixels. */
#define FINGER_SIZE 36

struct _RowanBoardPointer
{
  GObject parent_instance;

  RowanBoardCanvas *canvas;
  gboolean by_column;
  RowanCell hovered;
  RowanCell pointed;
  RowanCell pressed;
};

G_DEFINE_FINAL_TYPE (RowanBoardPointer, rowan_board_pointer, G_TYPE_OBJECT)

enum
{
  SIGNAL_HOVERED,
  SIGNAL_MOVED,
  SIGNAL_PRESSED,
  SIGNAL_CLICKED,
  SIGNAL_AIMED,
  SIGNAL_MENU,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
emit (RowanBoardPointer *self, guint signal, RowanCell cell)
{
  g_signal_emit (self, signals[signal], 0, &cell);
}

static RowanCell
pick_exactly (RowanBoardPointer *self, double x, double y)
{
  RowanLayout layout = rowan_board_canvas_get_layout (self->canvas);

  return rowan_layout_pick (&layout,
                            (RowanPoint){ x * layout.viewport.scale, y * layout.viewport.scale });
}

static RowanCell
pick (RowanBoardPointer *self, double x, double y)
{
  RowanCell cell = pick_exactly (self, x, y);

  if (self->by_column && !rowan_cell_is_none (cell))
    cell.row = 0;
  return cell;
}

static void
hover (RowanBoardPointer *self, RowanCell cell)
{
  if (rowan_cell_equal (self->hovered, cell))
    return;

  self->hovered = cell;
  emit (self, SIGNAL_HOVERED, cell);
}

static void
motion_cb (RowanBoardPointer *self, double x, double y, GtkEventController *motion)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (motion);
  RowanCell cell = pick (self, x, y);

  self->pointed = pick_exactly (self, x, y);

  /* GTK makes up motion events, without a time, when the layout changes under a resting pointer. */
  if (gtk_event_controller_get_current_event_time (motion) != GDK_CURRENT_TIME &&
      !rowan_cell_equal (self->hovered, cell))
    emit (self, SIGNAL_MOVED, cell);
  if (device == NULL || gdk_device_get_source (device) != GDK_SOURCE_TOUCHSCREEN)
    hover (self, cell);
}

static void
leave_cb (RowanBoardPointer *self)
{
  self->pointed = ROWAN_NO_CELL;
  hover (self, ROWAN_NO_CELL);
}

static void
pressed_cb (RowanBoardPointer *self, int n_presses, double x, double y)
{
  self->pressed = pick (self, x, y);
  emit (self, SIGNAL_PRESSED, self->pressed);
}

static void
release (RowanBoardPointer *self, RowanCell cell, guint signal)
{
  gboolean stayed = rowan_cell_equal (cell, self->pressed);

  self->pressed = ROWAN_NO_CELL;
  emit (self, signal, stayed ? cell : ROWAN_NO_CELL);
}

static void
clicked_cb (RowanBoardPointer *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  /* Only touches have a sequence, and the other gesture sees to them. */
  if (gtk_gesture_single_get_current_sequence (gesture) == NULL)
    release (self, pick (self, x, y), SIGNAL_CLICKED);
}

static void
tapped_cb (RowanBoardPointer *self, int n_presses, double x, double y)
{
  RowanLayout layout = rowan_board_canvas_get_layout (self->canvas);

  self->hovered = ROWAN_NO_CELL;
  release (self, pick (self, x, y),
           layout.cell < FINGER_SIZE * layout.viewport.scale ? SIGNAL_AIMED : SIGNAL_CLICKED);
}

/* The release that follows a long press must not play. */
static void
held_cb (RowanBoardPointer *self, double x, double y)
{
  RowanCell cell = pick_exactly (self, x, y);

  self->pressed = ROWAN_NO_CELL;
  if (!rowan_cell_is_none (cell))
    emit (self, SIGNAL_MENU, cell);
}

static void
secondary_clicked_cb (RowanBoardPointer *self, int n_presses, double x, double y)
{
  held_cb (self, x, y);
}

static void
rowan_board_pointer_finalize (GObject *object)
{
  g_object_unref (ROWAN_BOARD_POINTER (object)->canvas);

  G_OBJECT_CLASS (rowan_board_pointer_parent_class)->finalize (object);
}

static void
rowan_board_pointer_class_init (RowanBoardPointerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_board_pointer_finalize;

  signals[SIGNAL_HOVERED] = rowan_signal_new (klass, "hovered", G_TYPE_POINTER);
  signals[SIGNAL_MOVED] = rowan_signal_new (klass, "moved", G_TYPE_POINTER);
  signals[SIGNAL_PRESSED] = rowan_signal_new (klass, "pressed", G_TYPE_POINTER);
  signals[SIGNAL_CLICKED] = rowan_signal_new (klass, "clicked", G_TYPE_POINTER);
  signals[SIGNAL_AIMED] = rowan_signal_new (klass, "aimed", G_TYPE_POINTER);
  signals[SIGNAL_MENU] = rowan_signal_new (klass, "menu", G_TYPE_POINTER);
}

static void
rowan_board_pointer_init (RowanBoardPointer *self)
{
  rowan_board_pointer_reset (self, FALSE);
}

static gpointer
add_controller (GtkWidget *widget, GType type, const char *name)
{
  GtkEventController *controller = g_object_new (type, "name", name, NULL);

  gtk_widget_add_controller (widget, controller);
  return controller;
}

RowanBoardPointer *
rowan_board_pointer_new (GtkWidget *widget, RowanBoardCanvas *canvas)
{
  RowanBoardPointer *self = g_object_new (ROWAN_TYPE_BOARD_POINTER, NULL);
  GtkEventController *motion = add_controller (widget, GTK_TYPE_EVENT_CONTROLLER_MOTION, "motion");
  GtkGestureSingle *click = add_controller (widget, GTK_TYPE_GESTURE_CLICK, "click");
  GtkGestureSingle *tap = add_controller (widget, GTK_TYPE_GESTURE_CLICK, "tap");
  GtkGestureSingle *secondary = add_controller (widget, GTK_TYPE_GESTURE_CLICK, "secondary");
  GtkGestureSingle *hold = add_controller (widget, GTK_TYPE_GESTURE_LONG_PRESS, "hold");

  self->canvas = g_object_ref (canvas);
  gtk_gesture_single_set_touch_only (tap, TRUE);
  gtk_gesture_single_set_touch_only (hold, TRUE);
  gtk_gesture_single_set_button (secondary, GDK_BUTTON_SECONDARY);

  rowan_observe (motion, "enter", motion_cb, self);
  rowan_observe (motion, "motion", motion_cb, self);
  rowan_observe (motion, "leave", leave_cb, self);
  rowan_observe (click, "pressed", pressed_cb, self);
  rowan_observe (click, "released", clicked_cb, self);
  rowan_observe (tap, "pressed", pressed_cb, self);
  rowan_observe (tap, "released", tapped_cb, self);
  rowan_observe (secondary, "released", secondary_clicked_cb, self);
  rowan_observe (hold, "pressed", held_cb, self);
  return self;
}

void
rowan_board_pointer_reset (RowanBoardPointer *self, gboolean by_column)
{
  self->by_column = by_column;
  self->hovered = self->pointed = self->pressed = ROWAN_NO_CELL;
}

RowanCell
rowan_board_pointer_get_hovered (RowanBoardPointer *self)
{
  return self->hovered;
}

RowanCell
rowan_board_pointer_get_pointed (RowanBoardPointer *self)
{
  return self->pointed;
}
