/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rowan-error.h"

G_DEFINE_QUARK (rowan - error - quark, rowan_error)
