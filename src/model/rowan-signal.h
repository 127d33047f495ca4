/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* A signal of @klass with one argument of the given type, or with none for G_TYPE_NONE. */
static inline guint
rowan_signal_new (gpointer klass, const char *name, GType argument)
{
  return g_signal_newv (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL,
                        G_TYPE_NONE, argument != G_TYPE_NONE, &argument);
}
