/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/rowan-theme.h"

#include <gtk/gtk.h>

/* The style, accent and font that @widget is shown in. */
RowanTheme rowan_desktop_theme_get (GtkWidget *widget);

/* Redraws @widget whenever those change. */
void rowan_desktop_theme_follow (GtkWidget *widget);
