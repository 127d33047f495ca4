/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

typedef void (*RowanChoiceFunc) (gpointer parent, guint index);

/* A list to choose one line from, with a search if it is long. @explanation may be NULL. Nothing is
 * called if the player closes the dialog instead. */
void rowan_choice_dialog_present (GtkWidget *parent,
                                  const char *title,
                                  const char *explanation,
                                  const char *const *labels,
                                  guint selected,
                                  RowanChoiceFunc chosen);
