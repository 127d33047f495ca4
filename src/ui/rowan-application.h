/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Owns the windows and their drafts: it restores the open games at launch and keeps them at quit.
 */
#define ROWAN_TYPE_APPLICATION (rowan_application_get_type ())
G_DECLARE_FINAL_TYPE (RowanApplication, rowan_application, ROWAN, APPLICATION, AdwApplication)

RowanApplication *rowan_application_new (void);
