/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/rowan-moment.h"

#include "core/rules/rowan-tactics.h"

const char *
rowan_moment_kind_get_id (RowanMomentKind kind)
{
  static const char *const ids[] = {
    "missed-win",        "missed-block",       "gave-win", "missed-fork", "allowed-fork",
    "missed-forced-win", "allowed-forced-win", "slip",     "found-fork",  "found-block",
  };

  return ids[kind];
}

static gboolean
conclude (RowanMoment *self,
          RowanMomentKind kind,
          const RowanPosition *position,
          const RowanTurn *turn)
{
  self->kind = kind;
  self->pattern = rowan_pattern_find (position, turn);
  return TRUE;
}

gboolean
rowan_moment_is_mended_by (const RowanMoment *self, const RowanTurn *turn)
{
  RowanPosition after = rowan_position_after_turn (&self->position, turn);

  if (after.outcome == rowan_outcome_won_by (self->position.side_to_move))
    return TRUE;
  if (self->kind == ROWAN_MOMENT_MISSED_WIN || after.foul != ROWAN_FOUL_NONE)
    return FALSE;
  if (self->kind == ROWAN_MOMENT_MISSED_FORK)
    return rowan_tactics_is_fork (&self->position, turn);
  if (self->kind == ROWAN_MOMENT_ALLOWED_FORK)
    return rowan_tactics_is_guard (&self->position, turn);
  return !rowan_tactics_find_win (&after, NULL);
}

static gboolean
find_open_win (RowanMoment *self, const RowanPosition *after)
{
  RowanPosition foes = rowan_tactics_hand_over (&self->position);
  RowanTurn threat;
  RowanTurn win;

  if (!rowan_tactics_find_win (after, &win) ||
      !rowan_tactics_find_block (&self->position, &self->better))
    return FALSE;

  if (!rowan_tactics_find_win (&foes, &threat))
    return conclude (self, ROWAN_MOMENT_GAVE_WIN, after, &win);

  /* A disc may have opened a second line; the one to point at was there to be seen. */
  if (self->position.rules.turn_stones == 1 && self->played.n_moves == 1)
    win = threat;
  return conclude (self, ROWAN_MOMENT_MISSED_BLOCK, after, &win);
}

gboolean
rowan_moment_find_open_win (const RowanPosition *position,
                            const RowanTurn *played,
                            RowanMoment *moment)
{
  RowanPosition after = rowan_position_after_turn (position, played);

  *moment = (RowanMoment){ .node = ROWAN_NO_NODE, .position = *position, .played = *played };
  return find_open_win (moment, &after);
}

/* The engine may know a defence that begins with threats. */
static gboolean
find_defence (RowanMoment *self, const RowanVerdict *verdict)
{
  RowanPosition after;

  if (rowan_tactics_find_guard (&self->position, &self->better))
    return TRUE;
  if (verdict == NULL || rowan_verdict_is_hopeless (verdict))
    return FALSE;

  self->better = verdict->best.turn;
  after = rowan_position_after_turn (&self->position, &self->better);
  return !rowan_tactics_find_win (&after, NULL) && !rowan_tactics_find_fork (&after, NULL);
}

static gboolean
find_by_rules (RowanMoment *self, const RowanPosition *after, const RowanVerdict *verdict)
{
  RowanTurn turn;

  if (rowan_tactics_find_win (&self->position, &self->better))
    return conclude (self, ROWAN_MOMENT_MISSED_WIN, &self->position, &self->better);

  if (find_open_win (self, after))
    {
      if (rowan_tactics_find_guard (&self->position, &turn))
        self->better = turn;
      return TRUE;
    }

  if (rowan_tactics_find_win (after, NULL) ||
      rowan_tactics_is_fork (&self->position, &self->played))
    return FALSE;
  if (rowan_tactics_find_fork (&self->position, &self->better))
    return conclude (self, ROWAN_MOMENT_MISSED_FORK, &self->position, &self->better);

  return rowan_tactics_find_fork (after, &turn) && find_defence (self, verdict) &&
         conclude (self, ROWAN_MOMENT_ALLOWED_FORK, after, &turn);
}

/* The other side's first turn in the line of the played one, as far as it is legal. */
static RowanTurn
get_reply (const RowanCandidate *played, RowanPosition position)
{
  RowanSide side = position.side_to_move;
  RowanTurn reply = { 0 };

  for (int i = played->turn.n_moves; i < played->line_length && position.side_to_move == side &&
                                     rowan_position_play (&position, played->line[i], NULL);
       i++)
    reply.moves[reply.n_moves++] = played->line[i];
  return reply;
}

static gboolean
find_by_verdict (RowanMoment *self, const RowanPosition *after, const RowanVerdict *verdict)
{
  RowanScore played = verdict->played.score;
  RowanTurn reply = get_reply (&verdict->played, *after);

  self->verdict = *verdict;
  self->better = verdict->best.turn;

  if (verdict->grade <= ROWAN_GRADE_GOOD || rowan_verdict_is_hopeless (verdict) ||
      rowan_score_is_win (played) || rowan_score_is_likely_win (played))
    return FALSE;
  if (rowan_score_is_win (verdict->best.score))
    return conclude (self, ROWAN_MOMENT_MISSED_FORCED_WIN, &self->position, &self->better);
  if (rowan_score_is_loss (played))
    return conclude (self, ROWAN_MOMENT_ALLOWED_FORCED_WIN, after, &reply);
  return rowan_grade_is_error (verdict->grade) &&
         conclude (self, ROWAN_MOMENT_SLIP, &self->position, &self->better);
}

static void
begin (RowanMoment *self, const RowanRecord *record, RowanNodeId id)
{
  *self = (RowanMoment){ .node = id,
                         .turn = rowan_record_get_node (record, id)->turn,
                         .played = rowan_record_get_turn (record, id) };
  rowan_record_get_position_before_turn (record, id, &self->position);
}

static gboolean
find_moment (RowanMoment *self, const RowanVerdict *verdict)
{
  RowanSide side = self->position.side_to_move;
  RowanPosition after = rowan_position_after_turn (&self->position, &self->played);

  if (after.side_to_move == side || after.outcome == rowan_outcome_won_by (side))
    return FALSE;
  if (!find_by_rules (self, &after, verdict))
    return verdict != NULL && find_by_verdict (self, &after, verdict);

  /* Of the many ways to be safe for now, the engine knows the one that lasts. */
  if (verdict != NULL && self->pattern.side != side &&
      rowan_moment_is_mended_by (self, &verdict->best.turn))
    self->better = verdict->best.turn;
  return TRUE;
}

/* How hard it is among those of its kind. */
static int
get_difficulty (const RowanMoment *self)
{
  const RowanVerdict *verdict = &self->verdict;

  if (self->kind == ROWAN_MOMENT_SLIP)
    return (int) (ROWAN_MAX_ESTIMATE * (rowan_score_get_outlook (verdict->played.score) -
                                        rowan_score_get_outlook (verdict->best.score)));
  return self->kind == ROWAN_MOMENT_MISSED_FORCED_WIN ? verdict->best.score.turns
                                                      : verdict->played.score.turns;
}

/* Among equals, the later turn had more to do with the result. */
static int
compare_moments (gconstpointer first, gconstpointer second)
{
  const RowanMoment *a = first;
  const RowanMoment *b = second;

  if (a->kind != b->kind)
    return (int) a->kind - (int) b->kind;
  if (get_difficulty (a) != get_difficulty (b))
    return get_difficulty (a) - get_difficulty (b);
  return b->turn - a->turn;
}

static gboolean
is_minor_beside (const RowanMoment *self, const RowanMoment *easier)
{
  if (self->position.side_to_move != easier->position.side_to_move)
    return FALSE;
  if (rowan_moment_needs_verdict (self))
    return get_difficulty (self) > ROWAN_PLAIN_WIN_TURNS && !rowan_moment_needs_verdict (easier);

  return self->kind == easier->kind && self->pattern.n_stones == easier->pattern.n_stones &&
         memcmp (self->pattern.cells, easier->pattern.cells,
                 self->pattern.n_stones * sizeof (RowanCell)) == 0;
}

/* The turn that let the game be won always stays, and minor moments go first. */
static void
keep_few (GArray *moments, RowanSide side, int fatal_turn)
{
  int n_kept = 0;

  for (guint i = 0; i < moments->len; i++)
    n_kept += g_array_index (moments, RowanMoment, i).position.side_to_move == side;

  for (int pass = 0; pass < 2; pass++)
    for (guint i = moments->len; i > 0 && n_kept > ROWAN_MAX_MOMENTS; i--)
      {
        const RowanMoment *moment = &g_array_index (moments, RowanMoment, i - 1);

        if (moment->position.side_to_move == side && moment->turn != fatal_turn &&
            (pass > 0 || moment->is_minor))
          {
            g_array_remove_index (moments, i - 1);
            n_kept--;
          }
      }
}

GArray *
rowan_moments_find (const RowanRecord *record)
{
  GArray *moments = g_array_new (FALSE, FALSE, sizeof (RowanMoment));
  g_autoptr (GArray) turns = rowan_record_list_turns (record);
  int last_turn = rowan_record_get_node (record, rowan_record_find_end (record, ROWAN_ROOT))->turn;
  RowanMoment moment;

  for (guint i = 0; i < turns->len; i++)
    {
      begin (&moment, record, g_array_index (turns, RowanNodeId, i));
      if (find_moment (&moment, rowan_record_get_node (record, moment.node)->verdict))
        g_array_append_val (moments, moment);
    }

  g_array_sort (moments, compare_moments);
  for (guint i = 0; i < moments->len; i++)
    for (guint j = 0; j < i; j++)
      g_array_index (moments, RowanMoment, i).is_minor |= is_minor_beside (
          &g_array_index (moments, RowanMoment, i), &g_array_index (moments, RowanMoment, j));

  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    keep_few (moments, side, last_turn - 1);
  return moments;
}

GArray *
rowan_moments_find_lessons (const RowanRecord *record, RowanSide side)
{
  GArray *moments = rowan_moments_find (record);

  for (guint i = moments->len; i > 0; i--)
    {
      const RowanMoment *moment = &g_array_index (moments, RowanMoment, i - 1);

      if (moment->is_minor || (side != ROWAN_SIDE_NONE && moment->position.side_to_move != side))
        g_array_remove_index (moments, i - 1);
    }

  return moments;
}

static gboolean
find_praise (RowanMoment *self)
{
  RowanPosition after = rowan_position_after_turn (&self->position, &self->played);
  RowanPosition foes = rowan_tactics_hand_over (&self->position);
  RowanTurn win;

  self->better = self->played;
  if (after.outcome != ROWAN_OUTCOME_UNFINISHED ||
      after.side_to_move == self->position.side_to_move ||
      rowan_tactics_find_win (&self->position, NULL))
    return FALSE;
  if (rowan_tactics_is_fork (&self->position, &self->played))
    return conclude (self, ROWAN_MOMENT_FOUND_FORK, &self->position, &self->played);

  return rowan_tactics_find_win (&foes, &win) && !rowan_tactics_find_win (&after, NULL) &&
         conclude (self, ROWAN_MOMENT_FOUND_BLOCK, &foes, &win);
}

gboolean
rowan_moments_find_praise (const RowanRecord *record, RowanSide side, RowanMoment *praise)
{
  g_autoptr (GArray) turns = rowan_record_list_turns (record);
  gboolean is_found = FALSE;
  RowanMoment moment;

  for (guint i = 0; i < turns->len; i++)
    {
      begin (&moment, record, g_array_index (turns, RowanNodeId, i));
      if ((side == ROWAN_SIDE_NONE || side == moment.position.side_to_move) &&
          find_praise (&moment) && (!is_found || moment.kind < praise->kind))
        {
          *praise = moment;
          is_found = TRUE;
        }
    }

  return is_found;
}
