/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-summary.h"

/* A listed game in plain, translated words. None of it is markup. */

#define ROWAN_SUMMARY_SEPARATOR " · "

/* "Unfinished", "Today" or another day. */
char *rowan_describe_summary_section (const RowanSummary *summary);

/* The game's title, or else the name of the player's file; NULL if it has neither. */
char *rowan_describe_summary_name (const RowanSummary *summary);

/* "You beat Novice", "Ann against Bob". */
char *rowan_describe_summary_result (const RowanSummary *summary);

/* "Gomoku · 23 turns · 14:02". With @with_day the time is told in full. */
char *rowan_describe_summary_details (const RowanSummary *summary, gboolean with_day);

/* That the game is damaged or a copy, and why; or where a recent file is. Often NULL. */
char *rowan_describe_summary_note (const RowanSummary *summary);
