/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-cell.h"

typedef enum
{
  ROWAN_SHAPE_NONE,
  ROWAN_SHAPE_TRIANGLE,
  ROWAN_SHAPE_SQUARE,
  ROWAN_SHAPE_CIRCLE,
  ROWAN_SHAPE_CROSS,
} RowanShape;

#define ROWAN_N_SHAPES (ROWAN_SHAPE_CROSS + 1)

/* What is drawn on one cell: a shape, a label or both. */
typedef struct
{
  RowanCell cell;
  RowanShape shape;
  const char *label; /* or NULL */
} RowanMark;

/* The marks of one position, by column and then row. NULL is the empty set, and any function takes
 * it. A set that is shared never changes. */
typedef struct
{
  gatomicrefcount references;
  guint n_items;
  RowanMark items[];
} RowanMarks;

/* "triangle", as files write it; and the same translated. Both are NULL for no shape. */
const char *rowan_shape_get_id (RowanShape shape);
const char *rowan_shape_get_name (RowanShape shape);

RowanMarks *rowan_marks_ref (const RowanMarks *self);
void rowan_marks_unref (RowanMarks *self);

static inline guint
rowan_marks_count (const RowanMarks *self)
{
  return self != NULL ? self->n_items : 0;
}

/* It has neither shape nor label if @cell is not marked. */
RowanMark rowan_marks_get (const RowanMarks *self, RowanCell cell);

/* Takes @self, and returns it with @mark in place of what that cell had. An empty label is none. */
RowanMarks *rowan_marks_set (RowanMarks *self, RowanMark mark);

/* @mark, with the shape or the label of @other where it has none. */
RowanMark rowan_mark_complete (RowanMark mark, RowanMark other);
gboolean rowan_mark_equal (RowanMark a, RowanMark b);

/* Whether @self has every shape and label of @part. */
gboolean rowan_marks_hold (const RowanMarks *self, const RowanMarks *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanMarks, rowan_marks_unref)
