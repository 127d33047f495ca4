/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* Read-only boolean properties that a class works out, and keeps in an array by their ids. */

static inline GParamSpec *
rowan_flag_new (const char *name)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
}

/* Stores @now in @flags, and notifies of those that differ. */
static inline void
rowan_flags_update (
    gpointer object, GParamSpec **props, gboolean *flags, const gboolean *now, int n_props)
{
  g_object_freeze_notify (object);
  for (int id = 1; id < n_props; id++)
    if (flags[id] != now[id])
      {
        flags[id] = now[id];
        g_object_notify_by_pspec (object, props[id]);
      }
  g_object_thaw_notify (object);
}
