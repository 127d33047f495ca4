/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rules/rowan-opening.h"

#include "core/rowan-text.h"

#include <glib/gi18n.h>

#define BLACK ROWAN_SIDE_FIRST
#define WHITE ROWAN_SIDE_SECOND
#define STONE [ROWAN_MOVE_STONE] = 1
#define SWAP(steps) [ROWAN_MOVE_TAKE_FIRST] = (steps), [ROWAN_MOVE_TAKE_SECOND] = (steps)

#define SWAP2_THREE N_ ("Swap2: place black, white and black, so that neither side is better")
#define SWAP2_TWO N_ ("Place white and black, so that neither side is better")
#define SWAP_BEFORE_WHITE N_ ("Take a colour. White moves next")

static const RowanStage swap2[] = {
  { BLACK, { STONE }, SWAP2_THREE },
  { BLACK, { STONE }, SWAP2_THREE },
  { BLACK, { STONE }, SWAP2_THREE },
  { WHITE,
    { SWAP (4), [ROWAN_MOVE_PLACE_TWO] = 1 },
    N_ ("Take a colour, or add two stones and let the other player choose") },
  { WHITE, { STONE }, SWAP2_TWO },
  { WHITE, { STONE }, SWAP2_TWO },
  { BLACK, { SWAP (1) }, SWAP_BEFORE_WHITE },
};

static gboolean
is_gomoku (const RowanRules *rules)
{
  return (rules->game == ROWAN_GAME_GOMOKU || rules->game == ROWAN_GAME_GOMOKU_EXACT) &&
         rowan_rules_differ_in_size_at_most (rules);
}

static const struct
{
  const char *id;
  const char *title;
  const RowanStage *stages;
  int n_stages;
  gboolean (*suits) (const RowanRules *rules);
  const char *limit;
} openings[ROWAN_N_OPENINGS] = {
  /* Translators: stands in a list of opening rules. */
  { "none", NC_ ("opening rule", "None") },
  { "swap2", NC_ ("opening rule", "Swap2"), swap2, G_N_ELEMENTS (swap2), is_gomoku,
    N_ ("Swap2 is for Gomoku, from an empty board") },
};

const char *
rowan_opening_get_id (RowanOpening opening)
{
  return openings[opening].id;
}

const char *
rowan_opening_get_title (RowanOpening opening)
{
  return g_dpgettext2 (NULL, "opening rule", openings[opening].title);
}

gboolean
rowan_opening_parse (const char *text, RowanOpening *opening, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *quoted = rowan_text_excerpt (text);

  for (RowanOpening i = 0; i < ROWAN_N_OPENINGS; i++)
    {
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", openings[i].id);
      if (rowan_text_is_same_name (text, openings[i].id))
        {
          *opening = i;
          return TRUE;
        }
    }

  g_set_error (error, ROWAN_ERROR, ROWAN_ERROR_INVALID_RULES,
               /* Translators: the first %s is what was given, the second a list. */
               _ ("There is no opening rule named “%s”; choose from %s"), quoted, known->str);
  return FALSE;
}

gboolean
rowan_opening_suits (RowanOpening opening, const RowanRules *rules)
{
  return opening == ROWAN_OPENING_NONE || openings[opening].suits (rules);
}

gboolean
rowan_position_begin_opening (RowanPosition *self, RowanOpening opening, GError **error)
{
  if (opening != ROWAN_OPENING_NONE && (!rowan_opening_suits (opening, &self->rules) ||
                                        self->n_stones > 0 || self->side_to_move != BLACK))
    {
      g_set_error_literal (error, ROWAN_ERROR, ROWAN_ERROR_INVALID_RULES,
                           _ (openings[opening].limit));
      return FALSE;
    }

  self->opening = opening;
  return TRUE;
}

void
rowan_position_leave_opening (RowanPosition *self)
{
  self->opening = ROWAN_OPENING_NONE;
  self->stage = 0;
}

const RowanStage *
rowan_position_get_stage (const RowanPosition *self)
{
  return self->opening != ROWAN_OPENING_NONE ? &openings[self->opening].stages[self->stage] : NULL;
}

gboolean
rowan_position_stage_allows (const RowanPosition *self, RowanMoveKind kind)
{
  return self->opening != ROWAN_OPENING_NONE && rowan_position_get_stage (self)->steps[kind] > 0;
}

gboolean
rowan_position_awaits_choice (const RowanPosition *self)
{
  return self->opening != ROWAN_OPENING_NONE &&
         !rowan_position_stage_allows (self, ROWAN_MOVE_STONE);
}

RowanSide
rowan_position_get_seat_to_move (const RowanPosition *self)
{
  const RowanStage *stage = rowan_position_get_stage (self);

  return rowan_position_get_seat (self, stage != NULL ? stage->actor : self->side_to_move);
}

char *
rowan_position_dup_prompt (const RowanPosition *self)
{
  const RowanStage *stage = rowan_position_get_stage (self);

  return stage != NULL ? g_strdup (_ (stage->prompt)) : NULL;
}

gboolean
rowan_opening_check (const RowanPosition *position, RowanMove move, GError **error)
{
  if (position->opening != ROWAN_OPENING_NONE ? rowan_position_stage_allows (position, move.kind)
                                              : !rowan_move_kind_is_choice (move.kind))
    return TRUE;

  g_set_error_literal (error, ROWAN_ERROR, ROWAN_ERROR_NOT_A_MOVE,
                       rowan_position_awaits_choice (position)
                           ? _ ("A colour has to be chosen first")
                           : _ ("There is no colour to choose now"));
  return FALSE;
}

void
rowan_opening_advance (RowanPosition *position, RowanMove move)
{
  const RowanStage *stage = rowan_position_get_stage (position);

  if (stage == NULL)
    return;

  if (move.kind == (stage->actor == BLACK ? ROWAN_MOVE_TAKE_SECOND : ROWAN_MOVE_TAKE_FIRST))
    position->swapped = !position->swapped;

  position->stage += stage->steps[move.kind];
  if (position->stage == openings[position->opening].n_stages)
    rowan_position_leave_opening (position);
}
