/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rowan-call.h"

typedef enum
{
  ROWAN_EXIT_DONE,
  ROWAN_EXIT_FAILED,
  ROWAN_EXIT_WRONG_CALL,
} RowanExitStatus;

/* Each is defined in rowan-NAME-command.c, and listed in rowan-commands.c. */
extern const RowanCommand rowan_bench_command;
extern const RowanCommand rowan_best_command;
extern const RowanCommand rowan_count_command;
extern const RowanCommand rowan_solve_command;

/* Runs the command that @arguments begin with. */
RowanExitStatus rowan_commands_main (const char *const *arguments);
