/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

void rowan_about_dialog_present (GtkWidget *parent);
void rowan_shortcuts_dialog_present (GtkWidget *parent);
