/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/rowan-features.h"

#include "formats/text/rowan-encoding.h"

#include <glib/gi18n.h>

static RowanFeatures
feature_if (RowanFeatures feature, gboolean condition)
{
  return condition ? feature : 0;
}

static RowanFeatures
find_in_tree (const RowanRecord *record, RowanNodeId end)
{
  RowanFeatures features = 0;

  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (record, id, ROWAN_ROOT))
    {
      const RowanNode *node = rowan_record_get_node (record, id);

      features |= feature_if (ROWAN_FEATURE_VARIATIONS, node->next_sibling != ROWAN_NO_NODE) |
                  feature_if (ROWAN_FEATURE_COMMENTS, node->comment != NULL) |
                  feature_if (ROWAN_FEATURE_GRADES, node->verdict != NULL) |
                  feature_if (ROWAN_FEATURE_CLOCKS, node->time_left_ms != ROWAN_NO_TIME) |
                  feature_if (id == end ? ROWAN_FEATURE_FORFEIT : ROWAN_FEATURE_OTHER_FORFEITS,
                              node->forfeit.kind != ROWAN_FORFEIT_NONE);
      for (guint i = 0; i < rowan_marks_count (node->marks); i++)
        features |=
            feature_if (ROWAN_FEATURE_LABELS, node->marks->items[i].label != NULL) |
            feature_if (ROWAN_FEATURE_SHAPES, node->marks->items[i].shape != ROWAN_SHAPE_NONE);
    }

  for (RowanNodeId id = end; id != ROWAN_ROOT; id = rowan_record_get_node (record, id)->parent)
    features |= feature_if (ROWAN_FEATURE_PASSES,
                            rowan_record_get_node (record, id)->move.kind == ROWAN_MOVE_PASS);

  return features;
}

RowanFeatures
rowan_features_find (const RowanSavedGame *game)
{
  const RowanRecord *record = game->record;
  const RowanPosition *start = rowan_record_get_start (record);
  RowanNodeId end = rowan_record_find_end (record, ROWAN_ROOT);
  RowanFeatures features = ROWAN_FEATURE_RULES | find_in_tree (record, end);
  guint n_own_extras = !rowan_encoding_is_default (rowan_encoding_get_for_renlib (record));

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    features |=
        feature_if (ROWAN_FEATURE_NAMES, rowan_record_get_player (record, side)->name != NULL) |
        feature_if (ROWAN_FEATURE_LEVELS,
                    rowan_record_get_player (record, side)->level != ROWAN_HUMAN);

  for (RowanInfo info = 0; info < ROWAN_N_INFOS; info++)
    features |= feature_if (ROWAN_FEATURE_INFO, rowan_record_get_info (record, info) != NULL);

  return features |
         feature_if (ROWAN_FEATURE_SET_UP,
                     start->n_stones > 0 || start->side_to_move != ROWAN_SIDE_FIRST ||
                         start->stones_left != start->rules.first_turn_stones) |
         feature_if (ROWAN_FEATURE_OPENING, start->opening != ROWAN_OPENING_NONE) |
         feature_if (ROWAN_FEATURE_DATE, rowan_record_get_date (record) != NULL) |
         feature_if (ROWAN_FEATURE_CLOCKS, rowan_record_get_time_control (record).base_ms > 0) |
         feature_if (ROWAN_FEATURE_CURSOR, game->cursor != end) |
         feature_if (ROWAN_FEATURE_EXTRAS, rowan_record_get_extras (record)->len > n_own_extras);
}

char *
rowan_features_describe_loss (RowanFeatures lost)
{
  static const struct
  {
    RowanFeatures features;
    const char *name;
  } names[] = {
    { ROWAN_FEATURE_RULES,
      /* Translators: each of these can stand in the list after "Left out:". */
      NC_ ("left out", "the rules") },
    { ROWAN_FEATURE_OPENING, NC_ ("left out", "the opening rule with its swaps and offers") },
    { ROWAN_FEATURE_PASSES, NC_ ("left out", "the moves from the first pass on") },
    { ROWAN_FEATURE_VARIATIONS, NC_ ("left out", "variations") },
    { ROWAN_FEATURE_COMMENTS, NC_ ("left out", "comments") },
    { ROWAN_FEATURE_LABELS, NC_ ("left out", "labels") },
    { ROWAN_FEATURE_SHAPES, NC_ ("left out", "triangles and other marks") },
    { ROWAN_FEATURE_LOST_CHARACTERS, NC_ ("left out", "characters that the encoding lacks") },
    { ROWAN_FEATURE_GRADES, NC_ ("left out", "the review’s grades") },
    { ROWAN_FEATURE_NAMES, NC_ ("left out", "the players’ names") },
    { ROWAN_FEATURE_LEVELS, NC_ ("left out", "the computer’s level") },
    { ROWAN_FEATURE_DATE, NC_ ("left out", "the date") },
    { ROWAN_FEATURE_CLOCKS, NC_ ("left out", "the clocks") },
    { ROWAN_FEATURE_FORFEIT | ROWAN_FEATURE_OTHER_FORFEITS,
      NC_ ("left out", "a resignation, a loss on time or an agreed draw") },
    { ROWAN_FEATURE_CURSOR, NC_ ("left out", "the current move") },
    { ROWAN_FEATURE_INFO | ROWAN_FEATURE_EXTRAS, NC_ ("left out", "other details of the game") },
  };
  g_autoptr (GString) list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (lost & names[i].features)
      /* Translators: stands between the items of a list. */
      g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("list", ", ") : "",
                              g_dpgettext2 (NULL, "left out", names[i].name));

  /* Translators: %s is a list, such as "comments, the date", of what a file format cannot hold. */
  return list->len > 0 ? g_strdup_printf (_ ("Left out: %s"), list->str) : NULL;
}
