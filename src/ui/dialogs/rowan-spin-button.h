/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Readies a spin button for whole numbers on a page that scrolls. */
void rowan_spin_button_set_up (GtkSpinButton *button, int least, int most);
