/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/rowan-spin-button.h"

/* Whoever scrolls the page does not mean to change the number that passes under the pointer. */
static void
ignore_wheel (GtkSpinButton *button)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (button));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

void
rowan_spin_button_set_up (GtkSpinButton *button, int least, int most)
{
  gtk_spin_button_set_range (button, least, most);
  gtk_spin_button_set_increments (button, 1, 1);
  ignore_wheel (button);
}
