/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-exploration.h"

/* A listed game in plain, translated words. None of it is markup. */

#define ROWAN_SUMMARY_SEPARATOR " · "

/* "Unfinished", "Added", "Today" or another day. */
char *rowan_describe_summary_section (const RowanSummary *summary);

/* The game's title, or else the name of the player's file; NULL if it has neither. */
char *rowan_describe_summary_name (const RowanSummary *summary);

/* "You beat Novice", "Ann against Bob". */
char *rowan_describe_summary_result (const RowanSummary *summary);

/* "Spring Cup · 2024-01-02", as the game states them; or NULL. */
char *rowan_describe_summary_occasion (const RowanSummary *summary);

/* "Gomoku · 23 turns · 14:02". With @with_day the time is told in full. An added game has its
 * occasion instead. */
char *rowan_describe_summary_details (const RowanSummary *summary, gboolean with_day);

/* That the game is damaged or a copy, and why; or where a recent file is. Often NULL. */
char *rowan_describe_summary_note (const RowanSummary *summary);

/* "12 games: Black won 7, White won 4, 1 drawn". */
char *rowan_describe_tally (const RowanOutcomeCounts *tally, const RowanRules *rules);
