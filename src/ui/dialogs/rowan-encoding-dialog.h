/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* @encoding is a static string. */
typedef void (*RowanEncodingFunc) (gpointer parent, const char *encoding);

/* Offers the usual encodings, each with a preview of any @file, and the last choice selected.
 * Nothing is called if the player closes the dialog instead. */
void rowan_encoding_dialog_present (GtkWidget *parent,
                                    GFile *file,
                                    const char *explanation,
                                    RowanEncodingFunc chosen);
