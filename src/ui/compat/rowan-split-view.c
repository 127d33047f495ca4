/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/rowan-compat.h"

#define SIDEBAR_WIDTH 260

struct _RowanSplitView
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (RowanSplitView, rowan_split_view, ADW_TYPE_BIN)

enum
{
  PROP_CONTENT = 1,
  PROP_SIDEBAR,
  PROP_COLLAPSED,
  PROP_SHOW_SIDEBAR,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

#if ADW_CHECK_VERSION(1, 4, 0)
#define SHOW_SIDEBAR "show-sidebar"

static GtkWidget *
make_inner (void)
{
  return g_object_new (ADW_TYPE_OVERLAY_SPLIT_VIEW, "sidebar-position", GTK_PACK_END, "pin-sidebar",
                       TRUE, "min-sidebar-width", (double) SIDEBAR_WIDTH, "max-sidebar-width",
                       SIDEBAR_WIDTH + 40.0, NULL);
}

static void
get_inner_property (GObject *inner, guint id, GValue *value)
{
  g_object_get_property (inner, props[id]->name, value);
}

/* The sidebar's slide divides by its width, which is zero until the view has been given a size. */
static void
ensure_size (GtkWidget *inner)
{
  GtkWidget *sidebar = adw_overlay_split_view_get_sidebar (ADW_OVERLAY_SPLIT_VIEW (inner));
  GtkRequisition size;
  int sidebar_width;

  if (!gtk_widget_get_mapped (inner) || gtk_widget_get_width (inner) > 0)
    return;

  gtk_widget_get_preferred_size (inner, NULL, &size);
  gtk_widget_measure (sidebar, GTK_ORIENTATION_HORIZONTAL, -1, &sidebar_width, NULL, NULL, NULL);
  gtk_widget_allocate (inner, size.width + sidebar_width, size.height, -1, NULL);
  gtk_widget_queue_resize (inner);
}

static void
set_inner_property (GObject *inner, guint id, const GValue *value)
{
  if (id == PROP_SHOW_SIDEBAR)
    ensure_size (GTK_WIDGET (inner));
  g_object_set_property (inner, props[id]->name, value);
}
#else
#define SHOW_SIDEBAR "reveal-flap"

static GtkWidget *
make_inner (void)
{
  /* The clamp keeps long text from widening the sidebar. */
  GtkWidget *clamp =
      g_object_new (ADW_TYPE_CLAMP, "maximum-size", SIDEBAR_WIDTH, "tightening-threshold",
                    SIDEBAR_WIDTH, "width-request", SIDEBAR_WIDTH, "hexpand", FALSE, NULL);

  return g_object_new (ADW_TYPE_FLAP, "flap-position", GTK_PACK_END, "locked", TRUE, "fold-policy",
                       ADW_FLAP_FOLD_POLICY_NEVER, "swipe-to-open", FALSE, "swipe-to-close", FALSE,
                       "separator", gtk_separator_new (GTK_ORIENTATION_VERTICAL), "flap", clamp,
                       NULL);
}

static void
get_inner_property (GObject *inner, guint id, GValue *value)
{
  AdwFlap *flap = ADW_FLAP (inner);

  if (id == PROP_COLLAPSED)
    g_value_set_boolean (value, adw_flap_get_fold_policy (flap) == ADW_FLAP_FOLD_POLICY_ALWAYS);
  else if (id == PROP_SIDEBAR)
    g_object_get_property (G_OBJECT (adw_flap_get_flap (flap)), "child", value);
  else
    g_object_get_property (inner, id == PROP_CONTENT ? "content" : SHOW_SIDEBAR, value);
}

static void
set_inner_property (GObject *inner, guint id, const GValue *value)
{
  AdwFlap *flap = ADW_FLAP (inner);

  if (id == PROP_COLLAPSED)
    g_object_set (flap, "fold-policy",
                  g_value_get_boolean (value) ? ADW_FLAP_FOLD_POLICY_ALWAYS
                                              : ADW_FLAP_FOLD_POLICY_NEVER,
                  "swipe-to-close", g_value_get_boolean (value), NULL);
  else if (id == PROP_SIDEBAR)
    g_object_set_property (G_OBJECT (adw_flap_get_flap (flap)), "child", value);
  else
    g_object_set_property (inner, id == PROP_CONTENT ? "content" : SHOW_SIDEBAR, value);
}
#endif

static void
rowan_split_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  get_inner_property (G_OBJECT (adw_bin_get_child (ADW_BIN (object))), id, value);
}

static void
rowan_split_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_inner_property (G_OBJECT (adw_bin_get_child (ADW_BIN (object))), id, value);
}

static void
rowan_split_view_class_init (RowanSplitViewClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rowan_split_view_get_property;
  object_class->set_property = rowan_split_view_set_property;

  props[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_SIDEBAR] = g_param_spec_object ("sidebar", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_COLLAPSED] = g_param_spec_boolean ("collapsed", NULL, NULL, FALSE, flags);
  props[PROP_SHOW_SIDEBAR] =
      g_param_spec_boolean ("show-sidebar", NULL, NULL, TRUE, flags | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
show_sidebar_changed_cb (GObject *self)
{
  g_object_notify_by_pspec (self, props[PROP_SHOW_SIDEBAR]);
}

static void
rowan_split_view_init (RowanSplitView *self)
{
  GtkWidget *inner = make_inner ();

  adw_bin_set_child (ADW_BIN (self), inner);
  g_signal_connect_object (inner, "notify::" SHOW_SIDEBAR, G_CALLBACK (show_sidebar_changed_cb),
                           self, G_CONNECT_SWAPPED);
}
