/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef struct
{
  double red;
  double green;
  double blue;
  double alpha;
} RowanColor;

/* What a painting takes from the desktop. */
typedef struct
{
  gboolean dark;
  gboolean high_contrast;
  RowanColor accent;
  const char *font_family; /* static or interned */
} RowanTheme;

/* The light style with GNOME's blue, for pictures made without a desktop. */
RowanTheme rowan_theme_default (void);

gboolean rowan_theme_equal (const RowanTheme *a, const RowanTheme *b);

/* The colour of text that stands beside the board, on the window's background. */
RowanColor rowan_theme_get_label_color (const RowanTheme *self);

/* From 0xRRGGBB. */
static inline RowanColor
rowan_rgba (guint32 rgb, double alpha)
{
  return (RowanColor){ (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                       alpha };
}

static inline RowanColor
rowan_rgb (guint32 rgb)
{
  return rowan_rgba (rgb, 1);
}

static inline RowanColor
rowan_white (double alpha)
{
  return (RowanColor){ 1, 1, 1, alpha };
}

static inline RowanColor
rowan_black (double alpha)
{
  return (RowanColor){ 0, 0, 0, alpha };
}

static inline RowanColor
rowan_color_fade (RowanColor color, double opacity)
{
  color.alpha *= opacity;
  return color;
}
