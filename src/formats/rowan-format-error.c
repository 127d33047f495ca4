/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rowan-format-error.h"

G_DEFINE_QUARK (rowan - format - error - quark, rowan_format_error)
