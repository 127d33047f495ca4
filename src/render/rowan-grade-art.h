/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-verdict.h"
#include "render/rowan-draw.h"

/* The badge of a grade, @size across. Each has its own shape or sign, besides its colour. */
void rowan_draw_grade (
    cairo_t *cr, const RowanTheme *theme, RowanGrade grade, RowanPoint centre, double size);
