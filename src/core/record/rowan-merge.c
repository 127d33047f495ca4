/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/record/rowan-merge.h"

#include "core/record/rowan-by-colour.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  RowanNodeId id;
  RowanPosition position;
} Step;

static gboolean
check_start (const RowanPosition *own, const RowanPosition *other, GError **error)
{
  const char *problem = NULL;

  if (!rowan_rules_equal (&own->rules, &other->rules) || own->opening != other->opening)
    problem = _ ("The two games have different rules");
  else if (own->side_to_move != other->side_to_move || own->stones_left != other->stones_left ||
           memcmp (own->grid, other->grid, sizeof own->grid) != 0)
    problem = _ ("The two games begin with different positions");

  if (problem != NULL)
    g_set_error_literal (error, ROWAN_ERROR, ROWAN_ERROR_INVALID_RULES, problem);
  return problem == NULL;
}

/* Whether @part is some whole lines of @text. */
static gboolean
has_lines (const char *text, const char *part)
{
  g_autofree char *all = g_strconcat ("\n", text, "\n", NULL);
  g_autofree char *lines = g_strconcat ("\n", part, "\n", NULL);

  return strstr (all, lines) != NULL;
}

static void
merge_comment (RowanRecord *self, RowanNodeId id, const char *comment, RowanMergeCounts *counts)
{
  const char *own = rowan_record_get_node (self, id)->comment;
  g_autofree char *both = NULL;

  if (comment == NULL || (own != NULL && has_lines (own, comment)))
    return;

  both = own == NULL || has_lines (comment, own) ? g_strdup (comment)
                                                 : g_strconcat (own, "\n\n", comment, NULL);
  rowan_record_set_comment (self, id, both);
  counts->n_comments++;
}

static void
merge_mark (RowanRecord *self, RowanNodeId id, RowanMark mark, RowanMergeCounts *counts)
{
  RowanMark own = rowan_marks_get (rowan_record_get_node (self, id)->marks, mark.cell);
  RowanMark both = rowan_mark_complete (own, mark);

  counts->n_conflicts += !rowan_mark_equal (rowan_mark_complete (mark, own), both);
  if (rowan_mark_equal (own, both))
    return;

  rowan_record_add_mark (
      self, id, (RowanMark){ mark.cell, both.shape, own.label == NULL ? mark.label : NULL });
  counts->n_marks++;
}

gboolean
rowan_record_merge (RowanRecord *self,
                    const RowanRecord *other,
                    RowanMergeCounts *counts,
                    GError **error)
{
  g_autoptr (RowanRecord) source = rowan_record_get_start (self)->opening == ROWAN_OPENING_NONE
                                       ? rowan_record_copy_by_colour (other)
                                       : rowan_record_copy (other);
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (Step)); /* in @self, by depth */

  if (!check_start (rowan_record_get_start (self), rowan_record_get_start (source), error))
    return FALSE;

  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (source, id, ROWAN_ROOT))
    {
      const RowanNode *node = rowan_record_get_node (source, id);
      guint n_before = rowan_record_count_moves (self);
      Step step = id != ROWAN_ROOT ? g_array_index (path, Step, node->depth - 1)
                                   : (Step){ ROWAN_ROOT, *rowan_record_get_start (self) };

      if (id != ROWAN_ROOT)
        step.id = rowan_record_add (self, step.id, &step.position, node->move, error);
      if (step.id == ROWAN_NO_NODE)
        return FALSE;

      g_array_append_val (g_array_set_size (path, node->depth), step);
      counts->n_moves += rowan_record_count_moves (self) - n_before;
      merge_comment (self, step.id, node->comment, counts);
      for (guint i = 0; i < rowan_marks_count (node->marks); i++)
        merge_mark (self, step.id, node->marks->items[i], counts);
    }

  return TRUE;
}
