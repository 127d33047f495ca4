/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/rowan-figure.h"

typedef enum
{
  ROWAN_PICTURE_PNG,
  ROWAN_PICTURE_SVG,
  ROWAN_PICTURE_PDF,
} RowanPictureKind;

/* The kind that the extension of @name stands for. */
gboolean rowan_picture_kind_for_name (const char *name, RowanPictureKind *kind);

/* A file that shows the position at @id, in the light style. Any thread may call it. */
GBytes *rowan_picture_write (const RowanRecord *record,
                             RowanNodeId id,
                             RowanPictureKind kind,
                             gboolean show_numbers,
                             GError **error);

/* The same as a diagram. */
GBytes *rowan_picture_write_figure (const RowanRecord *record,
                                    RowanNodeId id,
                                    RowanPictureKind kind,
                                    const RowanFigure *figure,
                                    GError **error);
