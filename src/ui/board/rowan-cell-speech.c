/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/rowan-cell-speech.h"

#include "model/wording/rowan-score-text.h"

#include <glib/gi18n.h>

static char *
dup_plain_name (const RowanScene *scene, RowanCell cell)
{
  const RowanSpot *spot = rowan_scene_get_spot (scene, cell);
  RowanSide side = rowan_position_get (&scene->position, cell);
  RowanName name = rowan_cell_name (cell);
  const char *owner;

  if (side == ROWAN_SIDE_NONE && spot->forbidden)
    /* Translators: a screen reader's name for a cell that Renju forbids. %s is the cell, such as
     * "d1", and must come first. */
    return g_strdup_printf (_ ("%s, empty, forbidden"), name.text);

  if (rowan_move_find_offer (&scene->offers, cell) >= 0)
    /* Translators: a screen reader's name for a cell that is offered as the fifth move. */
    return g_strdup_printf (_ ("%s, empty, offered"), name.text);

  if (side == ROWAN_SIDE_NONE && scene->offers.count == 0 &&
      !rowan_position_stage_admits (&scene->position, cell))
    /* Translators: a screen reader's name for a cell that an opening rule does not allow now. */
    return g_strdup_printf (_ ("%s, empty, outside the zone"), name.text);

  if (side == ROWAN_SIDE_NONE)
    /* Translators: a screen reader's name for a cell. %s is the cell, such as "d1", and must come
     * first. */
    return g_strdup_printf (_ ("%s, empty"), name.text);

  owner = rowan_rules_get_side_name (&scene->position.rules, side);
  if (spot->winning)
    /* Translators: a screen reader's name for a cell, such as "d1, Red, winning line". */
    return g_strdup_printf (_ ("%s, %s, winning line"), name.text, owner);

  if (spot->last_turn)
    /* Translators: a screen reader's name for a cell, such as "d1, Red, last turn". */
    return g_strdup_printf (_ ("%s, %s, last turn"), name.text, owner);

  /* Translators: a screen reader's name for a cell, such as "d1, Red". */
  return g_strdup_printf (C_ ("cell", "%s, %s"), name.text, owner);
}

static void
append_detail (GString *name, const char *detail)
{
  if (detail != NULL && *detail != '\0')
    g_string_append_printf (name, "%s%s", C_ ("list", ", "), detail);
}

char *
rowan_cell_speech_dup_name (const RowanScene *scene, RowanCell cell)
{
  const RowanSpot *spot = rowan_scene_get_spot (scene, cell);
  char *plain = dup_plain_name (scene, cell);
  GString *name;

  if (spot->branch == ROWAN_BRANCH_NONE && !rowan_spot_has_mark (spot))
    return plain;

  name = g_string_new (plain);
  g_free (plain);
  if (spot->branch != ROWAN_BRANCH_NONE)
    /* Translators: a screen reader says one of these two of a cell on which the game goes on. */
    append_detail (name, spot->branch == ROWAN_BRANCH_MAIN ? _ ("next move") : _ ("variation"));
  append_detail (name, rowan_shape_get_name (spot->shape));
  append_detail (name, spot->label);
  return g_string_free (name, FALSE);
}

char *
rowan_cell_speech_dup_description (const RowanScene *scene, RowanCell cell)
{
  const RowanStudy *study = &scene->study;
  const RowanAnalysisLabel *label = rowan_study_find_label (study, &scene->position.rules, cell);
  GString *text = g_string_new (NULL);

  if (rowan_scene_get_spot (scene, cell)->glows)
    /* Translators: for a screen reader, of a cell in the pattern that a hint or the coach shows. */
    g_string_append_printf (text, "%s\n", _ ("Highlighted"));

  if (label != NULL)
    {
      /* Translators: for a screen reader. %d is a move's rank among the best ones, and %s its
       * worth, such as "Win in 5". */
      g_string_append_printf (text, _ ("Choice %d: %s"), label->rank, label->text);
      g_string_append_c (text, '\n');
    }

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      RowanThreat threat;

      if (rowan_study_get_threat (study, cell, side, &threat))
        {
          g_autofree char *comment = rowan_describe_threat (&scene->position.rules, &threat);

          g_string_append_printf (text, "%s\n", comment);
        }
    }

  return g_strchomp (g_string_free (text, FALSE));
}
