/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-verdict.h"

#include <gtk/gtk.h>

/* A grade as a 16-pixel icon, with the grade's name for screen readers. */
#define ROWAN_TYPE_GRADE_BADGE (rowan_grade_badge_get_type ())
G_DECLARE_FINAL_TYPE (RowanGradeBadge, rowan_grade_badge, ROWAN, GRADE_BADGE, GtkDrawingArea)

void rowan_grade_badge_set_grade (RowanGradeBadge *self, RowanGrade grade);
