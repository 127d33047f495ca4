/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rowan-options.h"
#include "render/rowan-picture.h"

/* The name of one of the options for pictures that was given, or NULL. */
const char *rowan_options_find_picture_option (const RowanOptions *self);

/* The picture or the diagram that they ask for. */
GBytes *rowan_options_write_picture (const RowanOptions *self,
                                     const RowanRecord *record,
                                     RowanPictureKind kind,
                                     GError **error);
