/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/rowan-options-picture.h"

#include <glib/gi18n.h>

#define MAX_NUMBER 999

static const char *
find_diagram_option (const RowanOptions *self)
{
  static const char *const names[] = { "diagram",      "crop",       "caption",       "number-from",
                                       "first-number", "no-numbers", "no-coordinates" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (rowan_options_has (self, names[i]))
      return names[i];

  return NULL;
}

const char *
rowan_options_find_picture_option (const RowanOptions *self)
{
  return rowan_options_has (self, "turn") ? "turn" : find_diagram_option (self);
}

static gboolean
get_crop (const RowanOptions *self, const RowanRules *rules, RowanFigure *figure, GError **error)
{
  const char *text = rowan_options_get_text (self, "crop");
  g_auto (GStrv) corners = g_strsplit_set (text != NULL ? text : "", ":-", -1);
  RowanCell a;
  RowanCell b;

  figure->crops = g_strcmp0 (text, "none") != 0;
  if (text == NULL || !figure->crops || g_str_equal (text, "auto"))
    return TRUE;

  if (g_strv_length (corners) != 2 || !rowan_cell_parse (corners[0], &a) ||
      !rowan_cell_parse (corners[1], &b) || !rowan_rules_contain (rules, a) ||
      !rowan_rules_contain (rules, b))
    return rowan_options_refuse (
        error,
        /* Translators: keep "--crop", "auto", "none" and the example as they are. */
        _ ("--crop takes auto, none, or two corners on the board, such as a1:c3"));

  figure->region = (RowanRegion){ MIN (a.column, b.column), MIN (a.row, b.row),
                                  ABS (a.column - b.column) + 1, ABS (a.row - b.row) + 1 };
  return TRUE;
}

static gboolean
get_figure (const RowanOptions *self,
            const RowanRules *rules,
            int turn,
            RowanFigure *figure,
            GError **error)
{
  *figure = ROWAN_FIGURE_DEFAULT;
  figure->shows_numbers = !rowan_options_has (self, "no-numbers");
  figure->shows_coordinates = !rowan_options_has (self, "no-coordinates");
  figure->caption = rowan_options_get_text (self, "caption");
  if (figure->caption != NULL && (!g_utf8_validate (figure->caption, -1, NULL) ||
                                  g_utf8_strlen (figure->caption, -1) > ROWAN_MAX_CAPTION_LENGTH))
    return rowan_options_refuse (error,
                                 _ ("A caption must be UTF-8, and have at most %d characters"),
                                 ROWAN_MAX_CAPTION_LENGTH);

  if (!rowan_options_get_int (self, "number-from", 1, MAX (turn, 1), &figure->first_turn, error))
    return FALSE;

  figure->first_number = figure->first_turn;
  return rowan_options_get_int (self, "first-number", 1, MAX_NUMBER, &figure->first_number,
                                error) &&
         get_crop (self, rules, figure, error);
}

GBytes *
rowan_options_write_picture (const RowanOptions *self,
                             const RowanRecord *record,
                             RowanPictureKind kind,
                             GError **error)
{
  RowanNodeId id = rowan_record_find_end (record, ROWAN_ROOT);
  int turn = rowan_record_get_node (record, id)->turn;
  RowanFigure figure;

  if (!rowan_options_get_int (self, "turn", 0, turn, &turn, error))
    return NULL;

  while (rowan_record_get_node (record, id)->turn > turn)
    id = rowan_record_get_node (record, id)->parent;

  if (find_diagram_option (self) == NULL)
    return rowan_picture_write (record, id, kind, rowan_options_has (self, "numbers"), error);

  return get_figure (self, rowan_record_get_rules (record), turn, &figure, error)
             ? rowan_picture_write_figure (record, id, kind, &figure, error)
             : NULL;
}
