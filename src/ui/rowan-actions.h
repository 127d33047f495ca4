/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Pages and controllers give their own actions to the window, as "win.NAME". */

typedef struct
{
  const char *name;
  GCallback activate; /* takes the owner, then the parameter */
  const char *parameter_type;
  const char *page;       /* to be shown first, or NULL */
  const char *enabled_by; /* a boolean property of the owner, or NULL for always */
} RowanAction;

/* They last as long as @owner, and wait while a dialog covers @window. */
void
rowan_actions_add (GtkWindow *window, const RowanAction *actions, gsize n_actions, gpointer owner);

/* Enables an action whenever a boolean property of @source is true. */
void
rowan_actions_bind (GtkWindow *window, const char *name, gpointer source, const char *property);

/* An action whose state is a property of @source, until @window closes. */
void rowan_actions_add_property (GtkWindow *window,
                                 const char *name,
                                 gpointer source,
                                 const char *property);
