/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rowan-program.h"

/* Each is defined in rowan-NAME-command.c, and listed in rowan-commands.c. */
extern const RowanCommand rowan_analyse_command;
extern const RowanCommand rowan_bench_command;
extern const RowanCommand rowan_best_command;
extern const RowanCommand rowan_convert_command;
extern const RowanCommand rowan_count_command;
extern const RowanCommand rowan_engine_command;
extern const RowanCommand rowan_explore_command;
extern const RowanCommand rowan_games_command;
extern const RowanCommand rowan_match_command;
extern const RowanCommand rowan_play_command;
extern const RowanCommand rowan_prove_command;
extern const RowanCommand rowan_puzzles_command;
extern const RowanCommand rowan_review_command;
extern const RowanCommand rowan_show_command;
extern const RowanCommand rowan_solve_command;

/* Runs the command that @arguments begin with. */
RowanExitStatus rowan_commands_main (const char *const *arguments);
