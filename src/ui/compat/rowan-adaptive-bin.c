/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What AdwBreakpointBin does since libadwaita 1.4, for the three conditions that Rowan needs. */

#include "ui/compat/rowan-compat.h"

#define NARROW_WIDTH 640
#define SNUG_WIDTH 820
#define SHORT_HEIGHT 480

enum
{
  PROP_NARROW = 1,
  PROP_SNUG,
  PROP_SHORT,
  N_PROPS,
};

struct _RowanAdaptiveBin
{
  AdwBin parent_instance;

  gboolean conditions[N_PROPS];
};

G_DEFINE_FINAL_TYPE (RowanAdaptiveBin, rowan_adaptive_bin, ADW_TYPE_BIN)

static GParamSpec *props[N_PROPS];

static void
rowan_adaptive_bin_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  *minimum = *natural = 0;
  if (child != NULL)
    gtk_widget_measure (child, orientation, -1, NULL, natural, NULL, NULL);
}

/* Returns whether it changed. */
static gboolean
update (RowanAdaptiveBin *self, guint property, gboolean value)
{
  if (self->conditions[property] == value)
    return FALSE;

  self->conditions[property] = value;
  g_object_notify_by_pspec (G_OBJECT (self), props[property]);
  return TRUE;
}

/* A style class that changes in the middle of a layout would give a widget its new margins, but the
 * size that was measured with the old ones. */
static void
forget_sizes (GtkWidget *widget)
{
  gtk_widget_queue_resize (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    forget_sizes (child);
}

static void
rowan_adaptive_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RowanAdaptiveBin *self = ROWAN_ADAPTIVE_BIN (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  double text_scale = rowan_widget_get_text_scale (widget);
  gboolean has_changed;
  int least;

  g_object_freeze_notify (G_OBJECT (self));
  has_changed = update (self, PROP_NARROW, width < NARROW_WIDTH * text_scale);
  has_changed |= update (self, PROP_SNUG, width < SNUG_WIDTH * text_scale);
  has_changed |= update (self, PROP_SHORT, height < SHORT_HEIGHT * text_scale);
  g_object_thaw_notify (G_OBJECT (self));

  if (child == NULL)
    return;

  if (has_changed)
    forget_sizes (child);
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_allocate (child, width, MAX (height, least), -1, NULL);
}

static void
rowan_adaptive_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, ROWAN_ADAPTIVE_BIN (object)->conditions[id]);
}

static void
rowan_adaptive_bin_class_init (RowanAdaptiveBinClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = rowan_adaptive_bin_get_property;
  widget_class->measure = rowan_adaptive_bin_measure;
  widget_class->size_allocate = rowan_adaptive_bin_size_allocate;

  props[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, flags);
  props[PROP_SNUG] = g_param_spec_boolean ("snug", NULL, NULL, FALSE, flags);
  props[PROP_SHORT] = g_param_spec_boolean ("short", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rowan_adaptive_bin_init (RowanAdaptiveBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

gboolean
rowan_adaptive_bin_get_narrow (RowanAdaptiveBin *self)
{
  return self->conditions[PROP_NARROW];
}

gboolean
rowan_adaptive_bin_get_snug (RowanAdaptiveBin *self)
{
  return self->conditions[PROP_SNUG];
}

gboolean
rowan_adaptive_bin_get_short (RowanAdaptiveBin *self)
{
  return self->conditions[PROP_SHORT];
}
