/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/rowan-features.h"

#include <glib/gi18n.h>

static RowanFeatures
part_if (RowanFeatures part, gboolean condition)
{
  return condition ? part : 0;
}

static RowanFeatures
find_in_tree (const RowanRecord *record, RowanNodeId end)
{
  RowanFeatures parts = 0;

  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (record, id, ROWAN_ROOT))
    {
      const RowanNode *node = rowan_record_get_node (record, id);

      parts |= part_if (ROWAN_PART_VARIATIONS, node->next_sibling != ROWAN_NO_NODE) |
               part_if (ROWAN_PART_COMMENTS, node->comment != NULL) |
               part_if (ROWAN_PART_GRADES, node->verdict != NULL) |
               part_if (ROWAN_PART_CLOCKS, node->time_left_ms != ROWAN_NO_TIME) |
               part_if (id == end ? ROWAN_PART_FORFEIT : ROWAN_PART_OTHER_FORFEITS,
                        node->forfeit.kind != ROWAN_FORFEIT_NONE);
    }

  for (RowanNodeId id = end; id != ROWAN_ROOT; id = rowan_record_get_node (record, id)->parent)
    parts |= part_if (ROWAN_PART_PASSES,
                      rowan_record_get_node (record, id)->move.kind == ROWAN_MOVE_PASS);

  return parts;
}

RowanFeatures
rowan_features_find (const RowanSavedGame *game)
{
  const RowanRecord *record = game->record;
  const RowanPosition *start = rowan_record_get_start (record);
  RowanNodeId end = rowan_record_find_end (record, ROWAN_ROOT);
  RowanFeatures parts = ROWAN_PART_RULES | find_in_tree (record, end);

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    parts |=
        part_if (ROWAN_PART_NAMES, rowan_record_get_player (record, side)->name != NULL) |
        part_if (ROWAN_PART_LEVELS, rowan_record_get_player (record, side)->level != ROWAN_HUMAN);

  return parts |
         part_if (ROWAN_PART_SET_UP, start->n_stones > 0 ||
                                         start->side_to_move != ROWAN_SIDE_FIRST ||
                                         start->stones_left != start->rules.first_turn_stones) |
         part_if (ROWAN_PART_OPENING, start->opening != ROWAN_OPENING_NONE) |
         part_if (ROWAN_PART_DATE, rowan_record_get_date (record) != NULL) |
         part_if (ROWAN_PART_CLOCKS, rowan_record_get_time_control (record).base_ms > 0) |
         part_if (ROWAN_PART_CURSOR, game->cursor != end) |
         part_if (ROWAN_PART_EXTRAS, rowan_record_get_extras (record)->len > 0);
}

char *
rowan_features_describe_loss (RowanFeatures lost)
{
  static const struct
  {
    RowanFeatures parts;
    const char *name;
  } names[] = {
    { ROWAN_PART_RULES,
      /* Translators: each of these can stand in the list after "Left out:". */
      NC_ ("left out", "the rules") },
    { ROWAN_PART_OPENING, NC_ ("left out", "the choices of the Swap2 opening") },
    { ROWAN_PART_PASSES, NC_ ("left out", "the moves from the first pass on") },
    { ROWAN_PART_VARIATIONS, NC_ ("left out", "variations") },
    { ROWAN_PART_COMMENTS, NC_ ("left out", "comments") },
    { ROWAN_PART_GRADES, NC_ ("left out", "the review’s grades") },
    { ROWAN_PART_NAMES, NC_ ("left out", "the players’ names") },
    { ROWAN_PART_LEVELS, NC_ ("left out", "the computer’s level") },
    { ROWAN_PART_DATE, NC_ ("left out", "the date") },
    { ROWAN_PART_CLOCKS, NC_ ("left out", "the clocks") },
    { ROWAN_PART_FORFEIT | ROWAN_PART_OTHER_FORFEITS,
      NC_ ("left out", "a resignation or a loss on time") },
    { ROWAN_PART_CURSOR, NC_ ("left out", "the current move") },
    { ROWAN_PART_EXTRAS, NC_ ("left out", "other details of the game") },
  };
  g_autoptr (GString) list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (lost & names[i].parts)
      /* Translators: stands between the items of a list. */
      g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("list", ", ") : "",
                              g_dpgettext2 (NULL, "left out", names[i].name));

  /* Translators: %s is a list, such as "comments, the date", of what a file format cannot hold. */
  return list->len > 0 ? g_strdup_printf (_ ("Left out: %s"), list->str) : NULL;
}
