/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Signal `rules-changed ()`: emitted once for each edit of the rules, when
 * rowan_settings_get_rules() already gives the new ones. */
#define ROWAN_TYPE_PREFERENCES_DIALOG (rowan_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    RowanPreferencesDialog, rowan_preferences_dialog, ROWAN, PREFERENCES_DIALOG, AdwBin)

/* The result is for connecting to; it goes away when the dialog closes. */
RowanPreferencesDialog *rowan_preferences_dialog_present (GtkWidget *parent);
