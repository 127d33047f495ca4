/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rules/rowan-opening-names.h"

#include "core/rules/rowan-symmetry.h"

#include <glib/gi18n.h>

#define N_OF_A_KIND 13

/* White's stone from the centre, in the direct and in the indirect openings. */
static const RowanCell second_stones[] = { { 0, 1 }, { 1, 1 } };

static const struct
{
  RowanCell third_stone;
  const char *name;
} openings[G_N_ELEMENTS (second_stones)][N_OF_A_KIND] = {
  {
      /* Translators: the 26 openings of Renju have Japanese names, each after a star or the moon.
       */
      { { 0, 2 }, NC_ ("opening", "Kansei") },
      { { 1, 2 }, NC_ ("opening", "Keigetsu") },
      { { 2, 2 }, NC_ ("opening", "Sosei") },
      { { 1, 1 }, NC_ ("opening", "Kagetsu") },
      { { 2, 1 }, NC_ ("opening", "Zangetsu") },
      { { 1, 0 }, NC_ ("opening", "Ugetsu") },
      { { 2, 0 }, NC_ ("opening", "Kinsei") },
      { { 0, -1 }, NC_ ("opening", "Shogetsu") },
      { { 1, -1 }, NC_ ("opening", "Kyugetsu") },
      { { 2, -1 }, NC_ ("opening", "Shingetsu") },
      { { 0, -2 }, NC_ ("opening", "Zuisei") },
      { { 1, -2 }, NC_ ("opening", "Sangetsu") },
      { { 2, -2 }, NC_ ("opening", "Yusei") },
  },
  {
      { { 2, 2 }, NC_ ("opening", "Chosei") },
      { { 2, 1 }, NC_ ("opening", "Kyogetsu") },
      { { 2, 0 }, NC_ ("opening", "Kosei") },
      { { 2, -1 }, NC_ ("opening", "Suigetsu") },
      { { 2, -2 }, NC_ ("opening", "Ryusei") },
      { { 1, 0 }, NC_ ("opening", "Ungetsu") },
      { { 1, -1 }, NC_ ("opening", "Hogetsu") },
      { { 1, -2 }, NC_ ("opening", "Rangetsu") },
      { { 0, -1 }, NC_ ("opening", "Gingetsu") },
      { { 0, -2 }, NC_ ("opening", "Myojo") },
      { { -1, -1 }, NC_ ("opening", "Shagetsu") },
      { { -1, -2 }, NC_ ("opening", "Meigetsu") },
      { { -2, -2 }, NC_ ("opening", "Suisei") },
  },
};

static gboolean
holds (const RowanPosition *self, RowanSymmetry symmetry, RowanCell offset, RowanSide side)
{
  RowanCell cell = rowan_cell_step (rowan_rules_get_centre (&self->rules), offset, 1);

  return rowan_rules_contain (&self->rules, cell) &&
         rowan_position_holds (self, rowan_symmetry_apply (symmetry, &self->rules, cell), side);
}

char *
rowan_position_dup_opening_name (const RowanPosition *self)
{
  const RowanRules *rules = &self->rules;

  if (rules->game != ROWAN_GAME_RENJU || self->n_stones != ROWAN_NAMED_OPENING_STONES ||
      rules->columns != rules->rows || rules->columns % 2 == 0 ||
      !rowan_position_holds (self, rowan_rules_get_centre (rules), ROWAN_SIDE_FIRST))
    return NULL;

  for (RowanSymmetry symmetry = 0; symmetry < ROWAN_N_SYMMETRIES; symmetry++)
    for (gsize kind = 0; kind < G_N_ELEMENTS (second_stones); kind++)
      for (int i = 0; i < N_OF_A_KIND; i++)
        if (holds (self, symmetry, second_stones[kind], ROWAN_SIDE_SECOND) &&
            holds (self, symmetry, openings[kind][i].third_stone, ROWAN_SIDE_FIRST))
          return g_strdup_printf (
              /* Translators: the name of an opening of Renju, its kind and its number. White's
               * stone is beside Black's in a direct one, and diagonal to it in an indirect one. */
              kind == 0 ? _ ("%s (direct %d)") : _ ("%s (indirect %d)"),
              g_dpgettext2 (NULL, "opening", openings[kind][i].name), i + 1);

  return NULL;
}
