/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A verdict as a value: "blunder; exact -4 6 d4 e1; exact 0 0 c2 d4; 5d41402a". After the grade
 * come the played and the best candidate, each as kind, value, turns and line. The last field is a
 * digest of the position before the turn, so that editing the game voids its grades. */

#include "formats/native/rowan-keyfile-private.h"
#include "formats/text/rowan-notation.h"

#define DIGEST_LENGTH 8
#define N_SCORE_WORDS 3

/* Version 1 has no longer lines. */
#define MAX_SAVED_LINE 32

enum
{
  FIELD_GRADE,
  FIELD_PLAYED,
  FIELD_BEST,
  FIELD_DIGEST,
  N_FIELDS,
};

static char *
digest_position (const RowanPosition *position)
{
  const RowanRules *rules = &position->rules;
  g_autofree char *first = rowan_notation_list_stones (position, ROWAN_SIDE_FIRST);
  g_autofree char *second = rowan_notation_list_stones (position, ROWAN_SIDE_SECOND);
  g_autofree char *text = g_strdup_printf (
      "%s %d %d %d %d %d;%s;%s", rowan_game_get_id (rules->game), rules->columns, rules->rows,
      rules->win_length, rules->gravity != FALSE, rules->turn_stones, first, second);
  char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  digest[DIGEST_LENGTH] = '\0';
  return digest;
}

static void
append_candidate (GString *text, const RowanCandidate *candidate)
{
  g_string_append_printf (text, "; %s %d %d", rowan_score_kind_get_id (candidate->score.kind),
                          candidate->score.value, candidate->score.turns);
  for (int i = 0; i < MIN (candidate->line_length, MAX_SAVED_LINE); i++)
    g_string_append_printf (text, " %s", rowan_move_name (candidate->line[i]).text);
}

char *
rowan_keyfile_write_verdict (const RowanRecord *record, RowanNodeId id)
{
  const RowanVerdict *verdict = rowan_record_get_node (record, id)->verdict;
  GString *text = g_string_new (rowan_grade_get_id (verdict->grade));
  g_autofree char *digest = NULL;
  RowanPosition position;

  rowan_record_get_position_before_turn (record, id, &position);
  digest = digest_position (&position);

  append_candidate (text, &verdict->played);
  append_candidate (text, &verdict->best);
  g_string_append_printf (text, "; %s", digest);
  return g_string_free (text, FALSE);
}

static gboolean
parse_score (char **words, RowanScore *score)
{
  gint64 value;
  gint64 turns;

  if (!g_ascii_string_to_signed (words[1], 10, -ROWAN_MAX_ESTIMATE, ROWAN_MAX_ESTIMATE, &value,
                                 NULL) ||
      !g_ascii_string_to_signed (words[2], 10, 0, ROWAN_MAX_CELLS, &turns, NULL))
    return FALSE;

  for (RowanScoreKind kind = 0; kind <= ROWAN_SCORE_EXACT; kind++)
    if (g_ascii_strcasecmp (words[0], rowan_score_kind_get_id (kind)) == 0)
      {
        *score = (RowanScore){ kind, (int) value, (int) turns };
        return TRUE;
      }

  return FALSE;
}

static gboolean
parse_line (char **words, RowanPosition position, RowanCandidate *candidate)
{
  RowanSide mover = position.side_to_move;

  for (; *words != NULL; words++)
    {
      gboolean is_in_turn =
          position.side_to_move == mover && candidate->turn.n_moves == candidate->line_length;
      RowanMove move;

      if (candidate->line_length == ROWAN_MAX_LINE ||
          !rowan_position_parse_move (&position, *words, &move, NULL) ||
          !rowan_position_replay (&position, move, NULL))
        return FALSE;

      if (is_in_turn)
        candidate->turn.moves[candidate->turn.n_moves++] = move;
      candidate->line[candidate->line_length++] = move;
    }

  return TRUE;
}

static gboolean
parse_candidate (char *text, const RowanPosition *position, RowanCandidate *candidate)
{
  g_auto (GStrv) words = g_strsplit (g_strstrip (text), " ", N_SCORE_WORDS + ROWAN_MAX_LINE + 1);

  return g_strv_length (words) > N_SCORE_WORDS && parse_score (words, &candidate->score) &&
         parse_line (words + N_SCORE_WORDS, *position, candidate);
}

static gboolean
parse_grade (const char *text, RowanGrade *grade)
{
  for (*grade = 0; *grade < ROWAN_GRADE_BLUNDER; (*grade)++)
    if (g_ascii_strcasecmp (text, rowan_grade_get_id (*grade)) == 0)
      return TRUE;

  return g_ascii_strcasecmp (text, rowan_grade_get_id (ROWAN_GRADE_BLUNDER)) == 0;
}

static gboolean
begins_with (const RowanCandidate *candidate, const RowanTurn *turn)
{
  for (int i = 0; i < turn->n_moves; i++)
    if (i >= candidate->line_length || !rowan_move_equal (candidate->line[i], turn->moves[i]))
      return FALSE;

  return TRUE;
}

void
rowan_keyfile_read_verdict (RowanRecord *record, RowanNodeId id, const char *value)
{
  g_auto (GStrv) fields = g_strsplit (value, ";", N_FIELDS);
  RowanTurn turn = rowan_record_get_turn (record, id);
  g_autofree char *digest = NULL;
  RowanVerdict verdict = { 0 };
  RowanPosition position;

  if (g_strv_length (fields) != N_FIELDS ||
      !parse_grade (g_strstrip (fields[FIELD_GRADE]), &verdict.grade))
    return;

  rowan_record_get_position_before_turn (record, id, &position);
  digest = digest_position (&position);
  if (g_ascii_strcasecmp (g_strstrip (fields[FIELD_DIGEST]), digest) != 0 ||
      !parse_candidate (fields[FIELD_PLAYED], &position, &verdict.played) ||
      !parse_candidate (fields[FIELD_BEST], &position, &verdict.best) ||
      !begins_with (&verdict.played, &turn))
    return;

  /* The last turn of a game may not be whole. */
  verdict.played.turn = turn;
  rowan_record_set_verdict (record, id, &verdict);
}
