/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/rowan-card-grid.h"

#define GAP 12

struct _RowanCardGrid
{
  GtkWidget parent_instance;

  int max_columns;
};

G_DEFINE_FINAL_TYPE (RowanCardGrid, rowan_card_grid, GTK_TYPE_WIDGET)

static int
measure_widest (GtkWidget *widget)
{
  int widest = 0;
  int width;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      widest = MAX (widest, width);
    }

  return widest;
}

/* Returns the height that @width needs. */
static int
lay_out (GtkWidget *widget, int width, gboolean allocates)
{
  int widest = measure_widest (widget);
  int columns = CLAMP ((width + GAP) / (widest + GAP), 1, ROWAN_CARD_GRID (widget)->max_columns);
  int pitch = MAX ((width + GAP) / columns, widest + GAP);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkWidget *next = gtk_widget_get_first_child (widget);
  int y = 0;

  while (next != NULL)
    {
      GtkWidget *child = next;
      int row_height = 0;
      int height;

      for (int i = 0; i < columns && next != NULL; i++, next = gtk_widget_get_next_sibling (next))
        {
          gtk_widget_measure (next, GTK_ORIENTATION_VERTICAL, pitch - GAP, &height, NULL, NULL,
                              NULL);
          row_height = MAX (row_height, height);
        }

      for (int x = 0; allocates && child != next;
           x += pitch, child = gtk_widget_get_next_sibling (child))
        gtk_widget_size_allocate (child,
                                  &(GtkAllocation){ is_mirrored ? width + GAP - pitch - x : x, y,
                                                    pitch - GAP, row_height },
                                  -1);
      y += row_height + GAP;
    }

  return MAX (y - GAP, 0);
}

static GtkSizeRequestMode
rowan_card_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rowan_card_grid_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  int widest = measure_widest (widget);
  int full_width = (widest + GAP) * ROWAN_CARD_GRID (widget)->max_columns - GAP;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = widest;
      *natural = full_width;
    }
  else
    *minimum = *natural = lay_out (widget, for_size >= 0 ? for_size : G_MAXINT16, FALSE);
}

static void
rowan_card_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

static void
rowan_card_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ROWAN_CARD_GRID (object)->max_columns = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
rowan_card_grid_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (rowan_card_grid_parent_class)->dispose (object);
}

static void
rowan_card_grid_class_init (RowanCardGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = rowan_card_grid_set_property;
  G_OBJECT_CLASS (klass)->dispose = rowan_card_grid_dispose;
  widget_class->get_request_mode = rowan_card_grid_get_request_mode;
  widget_class->measure = rowan_card_grid_measure;
  widget_class->size_allocate = rowan_card_grid_size_allocate;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_int ("max-columns", NULL, NULL, 1, G_MAXINT8, 1,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rowan_card_grid_init (RowanCardGrid *self)
{
}

GtkWidget *
rowan_card_grid_get_child (RowanCardGrid *self, int index)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));

  while (child != NULL && index-- > 0)
    child = gtk_widget_get_next_sibling (child);
  return child;
}
