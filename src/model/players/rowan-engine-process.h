/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Another program, spoken to in lines without ever blocking. Neither it nor anything that it starts
 * outlives this one. */
typedef struct _RowanEngineProcess RowanEngineProcess;

/* Starts @argv, without a shell. A program that is given by its path alone runs in its own folder,
 * where engines keep their data. */
RowanEngineProcess *rowan_engine_process_new (const char *const *argv, GError **error);

/* Kills it. */
void rowan_engine_process_free (RowanEngineProcess *self);

/* Sends @farewell, and frees @self once the program has had a moment to obey. */
void rowan_engine_process_dismiss (RowanEngineProcess *self, const char *farewell);

/* A program that has stopped reading misses @text, and is then found to be silent or gone. */
void rowan_engine_process_send (RowanEngineProcess *self, const char *text);

/* Dispatches a GUnixFDSourceFunc whenever there is something to receive. */
GSource *rowan_engine_process_create_source (RowanEngineProcess *self);

/* Takes in some of what the program has written. Returns how many bytes that was, or -1 once it
 * has closed its output. */
gssize rowan_engine_process_receive (RowanEngineProcess *self);

/* The next whole line received, without spaces at its ends, or NULL. It lasts until the next
 * rowan_engine_process_receive(). */
const char *rowan_engine_process_next_line (RowanEngineProcess *self);
