/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rowan-locale.h"
#include "ui/rowan-application.h"

#include <glib/gi18n.h>

int
main (int argc, char **argv)
{
  g_autoptr (RowanApplication) application = NULL;

  rowan_locale_init ();
  g_set_application_name (_ ("Rowan"));
  application = rowan_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
