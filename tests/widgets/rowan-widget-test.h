/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Starts GTK, on the private desktop of with-display.sh. */
void rowan_widget_test_init (int *argc, char ***argv);

/* A shown window around @content, with the settings at their defaults and animations off. */
GtkWindow *rowan_widget_test_show (GtkWidget *content, int width, int height);

/* Returns once the window of @widget has laid out and painted what is pending. */
void rowan_widget_test_settle (gpointer widget);

/* The first descendant of @widget of that type, or with that id in its template; or NULL. */
gpointer rowan_widget_test_find_type (gpointer widget, GType type);
gpointer rowan_widget_test_find_id (gpointer widget, const char *id);

/* The event controller of @widget with that name, which it must have. */
GtkEventController *rowan_widget_test_find_controller (gpointer widget, const char *name);

/* A swapped signal handler that counts its calls. */
void rowan_widget_test_count (int *counter);
