/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Lists of GtkFileFilters. */
GListModel *rowan_file_filters_for_opening (void);

/* @extension is without its dot. */
GListModel *rowan_file_filters_for_extension (const char *name, const char *extension);
