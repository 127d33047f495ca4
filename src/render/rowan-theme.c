/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-theme.h"

RowanTheme
rowan_theme_default (void)
{
  return (RowanTheme){ .accent = rowan_rgb (0x3584e4), .font_family = "Cantarell, Sans" };
}

gboolean
rowan_theme_equal (const RowanTheme *a, const RowanTheme *b)
{
  return a->dark == b->dark && a->high_contrast == b->high_contrast &&
         a->accent.red == b->accent.red && a->accent.green == b->accent.green &&
         a->accent.blue == b->accent.blue && g_str_equal (a->font_family, b->font_family);
}

RowanColor
rowan_theme_get_label_color (const RowanTheme *self)
{
  double alpha = self->high_contrast ? 1 : 0.55;

  return self->dark ? rowan_white (alpha) : rowan_black (alpha);
}
