/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Another program, spoken to in lines without ever blocking. Neither it nor anything that it starts
 * outlives this one. */
typedef struct _RowanChild RowanChild;

/* Starts @argv, without a shell. A program that is given by its path alone runs in its own folder,
 * where engines keep their data. */
RowanChild *rowan_child_new (const char *const *argv, GError **error);

/* Kills it. */
void rowan_child_free (RowanChild *self);

/* Sends @farewell, and frees @self once the program has had a moment to obey. */
void rowan_child_dismiss (RowanChild *self, const char *farewell);

/* A program that has stopped reading misses @text, and is then found to be silent or gone. */
void rowan_child_send (RowanChild *self, const char *text);

/* Dispatches a GUnixFDSourceFunc whenever there is something to receive. */
GSource *rowan_child_create_source (RowanChild *self);

/* Takes in some of what the program has written. Returns how many bytes that was, or -1 once it
 * has closed its output. */
gssize rowan_child_receive (RowanChild *self);

/* The next whole line received, without spaces at its ends, or NULL. It lasts until the next
 * rowan_child_receive(). */
const char *rowan_child_next_line (RowanChild *self);
