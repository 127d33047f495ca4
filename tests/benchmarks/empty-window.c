/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The least that a libadwaita application can be, for launch.py to compare Rowan with. */

#include <adwaita.h>

static void
activate_cb (GtkApplication *application)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (content), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "An Empty Window", "default-width", 940,
                                    "default-height", 700, "content", content, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("org.example.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
