/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Another program, spoken to in lines without ever blocking. Neither it nor anything that it starts
 * outlives this one. */
typedef struct _RowanEngineProcess RowanEngineProcess;

/* Gets each @line that is not empty, stripped. Last comes NULL: the program has closed its output,
 * or has written more than 4 MiB since it was last spoken to. It may free the process. */
typedef void (*RowanEngineProcessFunc) (gpointer user_data, const char *line);

/* Starts @argv, without a shell. A program that is given by its path alone runs in its own folder,
 * where engines keep their data. */
RowanEngineProcess *rowan_engine_process_new (const char *const *argv,
                                              RowanEngineProcessFunc listener,
                                              gpointer user_data,
                                              GError **error);

/* Kills it. */
void rowan_engine_process_free (RowanEngineProcess *self);

/* Stops listening, sends @farewell, and frees @self once the program has had a moment to obey. */
void rowan_engine_process_dismiss (RowanEngineProcess *self, const char *farewell);

/* A program that has stopped reading misses @text, and is then found to be silent or gone. */
void rowan_engine_process_send (RowanEngineProcess *self, const char *text);

gboolean rowan_engine_process_has_flooded (RowanEngineProcess *self);
