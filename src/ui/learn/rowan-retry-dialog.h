/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

#include <gtk/gtk.h>

/* A dialog for retrying the mistakes of @side, or with ROWAN_SIDE_NONE of both. */
void rowan_retry_dialog_present (GtkWidget *parent, const RowanRecord *reviewed, RowanSide side);
