/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/terminal/rowan-saver.h"
#include "model/game/rowan-session.h"

/* Gets a terminal game onto the disk before its next board is shown, so that however the program
 * ends, no move that the player has seen is lost. */
typedef struct
{
  RowanSession *session; /* with a keeper if the game is typed */
  RowanSaver *saver;
  const char *output; /* or NULL */
  GError *output_error;
} RowanTerminalKeeping;

/* A keeper that tells of its failures on standard error. */
RowanKeeper *rowan_terminal_keeping_new_keeper (void);

/* The same for a name that was typed at the prompt. It says what came of it. */
gboolean rowan_terminal_keeping_save_typed (RowanTerminalKeeping *self, const char *typed);

/* Writes to the library and the output. A failure is told once, and tried again by the next call.
 * It runs the main loop, so the computer may move meanwhile. */
void rowan_terminal_keeping_write (RowanTerminalKeeping *self);

/* Closes the session. With @tells it names the game's file in the library. It fails if the output
 * is not up to date, or if the player gives up a game that could not be kept. */
gboolean rowan_terminal_keeping_finish (RowanTerminalKeeping *self, gboolean tells, GError **error);
