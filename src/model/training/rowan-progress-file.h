/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-progress-table.h"

/* Reads the table in @file, enters the RowanProgressEvents, if there are any, and writes it back.
 * It blocks.
 *
 * Returns NULL and sets @error if the file could not be read or written, which leaves it as it was.
 * A damaged file is moved aside and a new table begun; then @error is set as well, to say so. */
GKeyFile *rowan_progress_file_update (GFile *file, const GArray *events, GError **error);
