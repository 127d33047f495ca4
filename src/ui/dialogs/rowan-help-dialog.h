/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-rules.h"

#include <adwaita.h>

/* How to Play. */
#define ROWAN_TYPE_HELP_DIALOG (rowan_help_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RowanHelpDialog, rowan_help_dialog, ROWAN, HELP_DIALOG, AdwBin)

/* Opens at the rules of @game. */
RowanHelpDialog *rowan_help_dialog_present (GtkWidget *parent, RowanGame game);
