/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rowan-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

void
rowan_locale_init (void)
{
  const char *folder = g_getenv ("ROWAN_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
