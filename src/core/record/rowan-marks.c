/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/record/rowan-marks.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const shape_ids[ROWAN_N_SHAPES] = {
  /* Translators: these four are marks on the board. A screen reader says them of a cell. */
  [ROWAN_SHAPE_TRIANGLE] = NC_ ("mark", "triangle"),
  [ROWAN_SHAPE_SQUARE] = NC_ ("mark", "square"),
  [ROWAN_SHAPE_CIRCLE] = NC_ ("mark", "circle"),
  [ROWAN_SHAPE_CROSS] = NC_ ("mark", "cross"),
};

const char *
rowan_shape_get_id (RowanShape shape)
{
  return shape_ids[shape];
}

const char *
rowan_shape_get_name (RowanShape shape)
{
  return shape != ROWAN_SHAPE_NONE ? g_dpgettext2 (NULL, "mark", shape_ids[shape]) : NULL;
}

RowanMarks *
rowan_marks_ref (const RowanMarks *self)
{
  if (self != NULL)
    g_atomic_ref_count_inc (&((RowanMarks *) self)->references);
  return (RowanMarks *) self;
}

void
rowan_marks_unref (RowanMarks *self)
{
  if (self == NULL || !g_atomic_ref_count_dec (&self->references))
    return;

  for (guint i = 0; i < self->n_items; i++)
    g_free ((char *) self->items[i].label);
  g_free (self);
}

/* Where @cell is, or belongs. */
static guint
find_place (const RowanMarks *self, RowanCell cell)
{
  guint low = 0;

  for (guint high = rowan_marks_count (self); low < high;)
    {
      guint middle = (low + high) / 2;
      RowanCell other = self->items[middle].cell;

      if (other.column != cell.column ? other.column < cell.column : other.row < cell.row)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

RowanMark
rowan_marks_get (const RowanMarks *self, RowanCell cell)
{
  guint place = find_place (self, cell);

  return self != NULL && place < self->n_items && rowan_cell_equal (self->items[place].cell, cell)
             ? self->items[place]
             : (RowanMark){ cell };
}

/* Takes @self, and returns the same marks unshared, with room for one more. */
static RowanMarks *
make_own (RowanMarks *self)
{
  gsize size = sizeof *self + (rowan_marks_count (self) + 1) * sizeof (RowanMark);
  RowanMarks *own;

  if (self != NULL && g_atomic_ref_count_compare (&self->references, 1))
    return g_realloc (self, size);

  own = g_malloc0 (size);
  g_atomic_ref_count_init (&own->references);
  for (; self != NULL && own->n_items < self->n_items; own->n_items++)
    {
      own->items[own->n_items] = self->items[own->n_items];
      own->items[own->n_items].label = g_strdup (self->items[own->n_items].label);
    }

  rowan_marks_unref (self);
  return own;
}

RowanMarks *
rowan_marks_set (RowanMarks *self, RowanMark mark)
{
  guint place = find_place (self, mark.cell);
  gboolean keeps_label = mark.label == rowan_marks_get (self, mark.cell).label;
  const char *label = !keeps_label && mark.label != NULL && *mark.label != '\0'
                          ? g_utf8_make_valid (mark.label, -1)
                          : NULL;
  RowanMarks *own = make_own (self);
  guint n_old = place < own->n_items && rowan_cell_equal (own->items[place].cell, mark.cell);
  guint n_new;

  if (n_old > 0 && keeps_label)
    label = g_steal_pointer (&own->items[place].label);
  n_new = mark.shape != ROWAN_SHAPE_NONE || label != NULL;
  if (n_old > 0)
    g_free ((char *) own->items[place].label);
  memmove (own->items + place + n_new, own->items + place + n_old,
           (own->n_items - place - n_old) * sizeof (RowanMark));
  own->n_items = own->n_items + n_new - n_old;
  if (n_new > 0)
    own->items[place] = (RowanMark){ mark.cell, mark.shape, label };

  if (own->n_items == 0)
    g_clear_pointer (&own, rowan_marks_unref);
  return own;
}

RowanMark
rowan_mark_complete (RowanMark mark, RowanMark other)
{
  return (RowanMark){ mark.cell, mark.shape != ROWAN_SHAPE_NONE ? mark.shape : other.shape,
                      mark.label != NULL ? mark.label : other.label };
}

gboolean
rowan_mark_equal (RowanMark a, RowanMark b)
{
  return rowan_cell_equal (a.cell, b.cell) && a.shape == b.shape &&
         g_strcmp0 (a.label, b.label) == 0;
}

gboolean
rowan_marks_hold (const RowanMarks *self, const RowanMarks *part)
{
  for (guint i = 0; part != NULL && i < part->n_items; i++)
    {
      RowanMark own = rowan_marks_get (self, part->items[i].cell);

      if (!rowan_mark_equal (rowan_mark_complete (part->items[i], own), own))
        return FALSE;
    }

  return TRUE;
}
