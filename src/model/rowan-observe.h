/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* Connects a handler that takes @observer as its first argument and ends with it. */
#define rowan_observe(source, signal, handler, observer)                                           \
  g_signal_connect_object ((source), (signal), G_CALLBACK (handler), (observer), G_CONNECT_SWAPPED)
