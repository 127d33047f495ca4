/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rowan-options.h"

/* What every program of this layer does around its command. */

typedef enum
{
  ROWAN_EXIT_DONE,
  ROWAN_EXIT_FAILED,
  ROWAN_EXIT_USAGE,
} RowanExitStatus;

gboolean
rowan_program_run (const RowanCommand *command, const char *const *arguments, GError **error);

/* Reports @error, which may be NULL, in the name of g_get_prgname(). */
RowanExitStatus rowan_program_finish (gboolean done, const GError *error);
