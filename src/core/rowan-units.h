/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define ROWAN_MS_PER_SECOND 1000
#define ROWAN_MEGABYTE ((gsize) 1 << 20)
