/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Lists of GtkFileFilters. */
GListModel *rowan_file_filters_for_opening (void);
GListModel *rowan_file_filters_for_saving (void);
