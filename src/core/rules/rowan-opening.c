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
#define SWAP_BEFORE_BLACK N_ ("Take a colour. Black moves next")
#define CENTRE N_ ("Place the first stone in the centre")
#define SECOND N_ ("Place the white stone within the central 3 × 3")
#define THIRD N_ ("Place the black stone within the central 5 × 5")
#define KEEP N_ ("Keep one of the offered black stones: the one that suits White best")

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

static const RowanStage taraguchi_10[] = {
  { BLACK, { STONE }, CENTRE, .zone = 1 },
  { WHITE, { SWAP (1) }, SWAP_BEFORE_WHITE },
  { WHITE, { STONE }, SECOND, .zone = 3 },
  { BLACK, { SWAP (1) }, SWAP_BEFORE_BLACK },
  { BLACK, { STONE }, THIRD, .zone = 5 },
  { WHITE, { SWAP (1) }, SWAP_BEFORE_WHITE },
  { WHITE, { STONE }, N_ ("Place the white stone within the central 7 × 7"), .zone = 7 },
  { BLACK,
    { SWAP (1), [ROWAN_MOVE_OFFER] = 3 },
    N_ ("Take a colour, or keep Black and offer ten fifth moves on the board"),
    .count = 10 },
  { BLACK, { STONE }, N_ ("Place the black stone within the central 9 × 9"), .zone = 9 },
  { WHITE, { SWAP (2) }, SWAP_BEFORE_WHITE },
  { WHITE, { STONE }, KEEP },
};

static const RowanStage soosorv_8[] = {
  { BLACK, { STONE }, CENTRE, .zone = 1 },
  { BLACK, { STONE }, SECOND, .zone = 3 },
  { BLACK, { STONE }, THIRD, .zone = 5 },
  { WHITE, { SWAP (1) }, SWAP_BEFORE_WHITE },
  { WHITE, { STONE }, N_ ("Place the white stone anywhere; the other player may then swap") },
  { WHITE,
    { [ROWAN_MOVE_COUNT] = 1 },
    N_ ("Say how many fifth moves Black must offer"),
    .count = 8 },
  { BLACK, { SWAP (1) }, NULL },
  { BLACK, { [ROWAN_MOVE_OFFER] = 1 }, NULL },
  { WHITE, { STONE }, KEEP },
};

static gboolean
is_renju (const RowanRules *rules)
{
  return rules->game == ROWAN_GAME_RENJU && rowan_rules_are_standard (rules);
}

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
  const char *other_spelling;
} openings[ROWAN_N_OPENINGS] = {
  /* Translators: stands in a list of opening rules. */
  { "none", NC_ ("opening rule", "None") },
  { "swap2", NC_ ("opening rule", "Swap2"), swap2, G_N_ELEMENTS (swap2), is_gomoku,
    N_ ("Swap2 is for Gomoku, from an empty board") },
  { "taraguchi-10", NC_ ("opening rule", "Taraguchi-10"), taraguchi_10, G_N_ELEMENTS (taraguchi_10),
    is_renju, N_ ("Taraguchi-10 is for Renju, from an empty 15 × 15 board") },
  { "soosorv-8", NC_ ("opening rule", "Soosorv-8"), soosorv_8, G_N_ELEMENTS (soosorv_8), is_renju,
    N_ ("Soosorv-8 is for Renju, from an empty 15 × 15 board"), "soosyrv-8" },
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
      if (rowan_text_is_same_name (text, openings[i].id) ||
          (openings[i].other_spelling != NULL &&
           rowan_text_is_same_name (text, openings[i].other_spelling)))
        {
          *opening = i;
          return TRUE;
        }
    }

  return rowan_fail (error, ROWAN_ERROR_INVALID_RULES,
                     /* Translators: the first %s is what was given, the second a list. */
                     _ ("There is no opening rule named “%s”; choose from %s"), quoted, known->str);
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
    return rowan_fail (error, ROWAN_ERROR_INVALID_RULES, "%s", _ (openings[opening].limit));

  self->opening = opening;
  return TRUE;
}

void
rowan_position_leave_opening (RowanPosition *self)
{
  self->opening = ROWAN_OPENING_NONE;
  self->stage = 0;
  self->offer = (RowanMove){ 0 };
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

gboolean
rowan_position_stage_admits (const RowanPosition *self, RowanCell cell)
{
  const RowanStage *stage = rowan_position_get_stage (self);
  RowanCell offset = rowan_cell_step (cell, rowan_rules_get_centre (&self->rules), -1);

  if (rowan_position_has_offer (self))
    return rowan_move_find_offer (&self->offer, cell) >= 0;

  return stage == NULL || stage->zone == 0 ||
         MAX (ABS (offset.column), ABS (offset.row)) <= stage->zone / 2;
}

int
rowan_position_count_due_offers (const RowanPosition *self)
{
  if (!rowan_position_stage_allows (self, ROWAN_MOVE_OFFER))
    return 0;

  return self->offer.count > 0 ? self->offer.count : rowan_position_get_stage (self)->count;
}

gboolean
rowan_position_is_before_offers (const RowanPosition *self)
{
  for (int i = self->stage + 1; i < openings[self->opening].n_stages; i++)
    if (openings[self->opening].stages[i].steps[ROWAN_MOVE_OFFER] > 0)
      return TRUE;

  return FALSE;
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
  int count = self->offer.count;

  if (stage == NULL)
    return NULL;
  if (stage->prompt != NULL)
    return g_strdup (_ (stage->prompt));

  return g_strdup_printf (
      rowan_position_stage_allows (self, ROWAN_MOVE_OFFER)
          ? ngettext ("Offer %d fifth move on the board",
                      "Offer %d fifth moves on the board, no two of them symmetrical", count)
          : ngettext ("Take a colour. Black then offers %d fifth move",
                      "Take a colour. Black then offers %d fifth moves", count),
      count);
}

/* What is wrong with a move of a @kind that is not due. */
static const char *
explain_wrong_kind (const RowanPosition *position, RowanMoveKind kind)
{
  if (rowan_position_stage_allows (position, ROWAN_MOVE_COUNT))
    return _ ("The number of offers has to be declared first");
  if (rowan_position_stage_allows (position, ROWAN_MOVE_TAKE_FIRST))
    return rowan_position_stage_allows (position, ROWAN_MOVE_OFFER)
               ? _ ("A colour has to be chosen first, or ten fifth moves offered")
               : _ ("A colour has to be chosen first");
  if (rowan_position_stage_allows (position, ROWAN_MOVE_OFFER))
    return _ ("The fifth moves have to be offered first");
  if (kind == ROWAN_MOVE_PASS)
    return _ ("Nobody may pass during the opening");
  if (kind == ROWAN_MOVE_COUNT || kind == ROWAN_MOVE_OFFER)
    return _ ("There are no fifth moves to offer now");
  return _ ("There is no colour to choose now");
}

static void
refuse_cell (const RowanPosition *position, RowanCell cell, GError **error)
{
  int zone = rowan_position_get_stage (position)->zone;

  if (rowan_position_has_offer (position))
    /* Translators: %s is a cell, such as h8. */
    rowan_fail (error, ROWAN_ERROR_OUT_OF_ZONE, _ ("Cell %s was not offered"),
                rowan_cell_name (cell).text);
  else if (zone == 1)
    rowan_fail (error, ROWAN_ERROR_OUT_OF_ZONE,
                /* Translators: %s is a cell, such as h8. */
                _ ("The first stone goes in the centre, on %s"),
                rowan_cell_name (rowan_rules_get_centre (&position->rules)).text);
  else
    rowan_fail (error, ROWAN_ERROR_OUT_OF_ZONE,
                /* Translators: %s is a cell, such as h8, and the numbers the size of a square. */
                _ ("Cell %s is outside the central %d × %d"), rowan_cell_name (cell).text, zone,
                zone);
}

gboolean
rowan_opening_check (const RowanPosition *position, RowanMove move, GError **error)
{
  const RowanStage *stage = rowan_position_get_stage (position);
  int n_due = rowan_position_count_due_offers (position);

  if (stage == NULL && !rowan_move_kind_is_choice (move.kind))
    return TRUE;

  if (stage == NULL || stage->steps[move.kind] == 0)
    rowan_fail (error, ROWAN_ERROR_NOT_A_MOVE, "%s", explain_wrong_kind (position, move.kind));
  else if (move.kind == ROWAN_MOVE_STONE && !rowan_position_stage_admits (position, move.cell))
    refuse_cell (position, move.cell, error);
  else if (move.kind == ROWAN_MOVE_COUNT && (move.count < 1 || move.count > stage->count))
    rowan_fail (error, ROWAN_ERROR_NOT_A_MOVE,
                /* Translators: the numbers are the least and the most. */
                _ ("The number of offers must be from %d to %d"), 1, stage->count);
  else if (move.kind == ROWAN_MOVE_OFFER && move.count != n_due)
    rowan_fail (error, ROWAN_ERROR_NOT_A_MOVE,
                ngettext ("Exactly %d fifth move has to be offered, not %d",
                          "Exactly %d fifth moves have to be offered, not %d", n_due),
                n_due, move.count);
  else
    return TRUE;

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

  if (move.kind == ROWAN_MOVE_COUNT || move.kind == ROWAN_MOVE_OFFER)
    position->offer = move;

  position->stage += stage->steps[move.kind];
  if (position->stage == openings[position->opening].n_stages)
    rowan_position_leave_opening (position);
}
