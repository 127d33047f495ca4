/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/rowan-engine-report.h"

#include "formats/text/rowan-tokens.h"

#include <math.h>
#include <string.h>

#define MAX_WORDS 100

/* An engine's score at which it expects about seven eighths of the points, by Rapfi's scale. */
#define CLEAR_LEAD 400.0

/* Engines name cells from whichever corner their favourite manager does. */
enum
{
  FLIPS_COLUMNS = 1 << 0,
  FLIPS_ROWS = 1 << 1,
  TRANSPOSES = 1 << 2,
  N_VIEWS = 1 << 3,
  ALL_VIEWS = (1 << N_VIEWS) - 1,
};

/* "-126", or a win or loss within so many stones as "+M5" or "-v2". */
static gboolean
parse_score (const char *text, const RowanPosition *position, RowanScore *score)
{
  int sign = *text == '-' ? -1 : 1;
  const char *size = text + (*text == '-' || *text == '+');
  gboolean is_proved = *size != '\0' && strchr ("mv", *size) != NULL;
  int n_empty = rowan_rules_count_cells (&position->rules) - position->n_stones;
  guint64 number;
  int n_stones;

  if (!g_ascii_string_to_unsigned (size + is_proved, 10, is_proved, G_MAXINT, &number, NULL))
    return FALSE;

  n_stones = MIN ((int) number, n_empty);
  if (is_proved)
    *score = (RowanScore){ ROWAN_SCORE_BOUND, sign * ((n_empty + 2 - n_stones) / 2),
                           (n_stones + 1) / 2 };
  else
    *score =
        (RowanScore){ ROWAN_SCORE_ESTIMATE, sign * (int) ((ROWAN_MAX_ESTIMATE - 1) *
                                                          tanh ((double) number / CLEAR_LEAD)) };
  return TRUE;
}

static guint64
parse_count (const char *text)
{
  char *unit;
  guint64 count = g_ascii_strtoull (text, &unit, 10);

  return count * (*unit == 'm' ? 1000 * 1000 : *unit == 'k' ? 1000 : 1);
}

static gboolean
is_one_of (const char *word, const char *first, const char *second)
{
  return g_str_equal (word, first) || g_str_equal (word, second);
}

gboolean
rowan_engine_report_read (RowanEngineReport *self, const char *line, const RowanPosition *position)
{
  const char *message = rowan_tokens_match (line, "MESSAGE");
  g_autofree char *text = g_ascii_strdown (message != NULL ? message : "", -1);
  g_auto (GStrv) words = g_strsplit_set (text, " \t|:=,", MAX_WORDS);
  RowanCandidate *kept = &self->said.best;
  RowanCandidate best = { 0 };
  gboolean has_score = FALSE;
  const char *key = "";

  for (char **word = words; *word != NULL; word++)
    {
      RowanMove move;

      if (**word == '\0')
        continue;

      if (is_one_of (key, "eval", "ev") || is_one_of (key, "evaluation", "score"))
        has_score = parse_score (*word, position, &kept->score);
      else if (is_one_of (key, "depth", "dep"))
        self->said.depth = (int) MIN (g_ascii_strtoull (*word, NULL, 10), ROWAN_MAX_CELLS);
      else if (is_one_of (key, "node", "nodes") || g_str_equal (key, "nd"))
        self->said.nodes = parse_count (*word);
      else if (best.line_length < ROWAN_MAX_LINE && rowan_move_parse (*word, &move) &&
               move.kind == ROWAN_MOVE_STONE)
        best.line[best.line_length++] = move;
      key = *word;
    }

  /* An iteration that is broken off repeats only the first move of the line before. */
  if (has_score && best.line_length > 0 &&
      (best.line_length > 1 || !rowan_move_equal (best.line[0], kept->line[0])))
    {
      best.score = kept->score;
      *kept = best;
    }

  self->said.n_candidates |= has_score;
  return has_score;
}

static RowanMove
view_move (RowanMove move, guint view, const RowanRules *rules)
{
  RowanCell cell = view & TRANSPOSES ? rowan_cell (move.cell.row, move.cell.column) : move.cell;

  return rowan_stone_at (
      rowan_cell (view & FLIPS_COLUMNS ? rules->columns - 1 - cell.column : cell.column,
                  view & FLIPS_ROWS ? rules->rows - 1 - cell.row : cell.row));
}

/* A view is wrong if it puts the line on stones or off the board, or begins it with another move
 * than the answer. If all seem wrong, it is the line that is, and FALSE is returned. */
static gboolean
rule_out_views (RowanEngineReport *self, const RowanPosition *position, const RowanMove *move)
{
  guint wrong = self->wrong_views;

  for (guint view = 0; view < N_VIEWS; view++)
    for (int i = 0; i < self->said.best.line_length; i++)
      {
        RowanMove seen = view_move (self->said.best.line[i], view, &position->rules);

        if (!rowan_position_holds (position, seen.cell, ROWAN_SIDE_NONE) ||
            (i == 0 && move != NULL && !rowan_move_equal (seen, *move)))
          wrong |= 1U << view;
      }

  if (wrong != ALL_VIEWS)
    self->wrong_views = wrong;
  return wrong != ALL_VIEWS;
}

/* The line as far as it is legal, and the same in every view that may be the engine's. */
static void
copy_line (const RowanEngineReport *self, RowanPosition position, RowanCandidate *best)
{
  guint first_view = g_bit_nth_lsf (~self->wrong_views, -1);

  for (int i = 0; i < self->said.best.line_length; i++)
    {
      RowanMove said = self->said.best.line[i];
      RowanMove move = view_move (said, first_view, &position.rules);

      for (guint view = first_view; view < N_VIEWS; view++)
        if ((self->wrong_views & 1U << view) == 0 &&
            !rowan_move_equal (view_move (said, view, &position.rules), move))
          return;
      if (!rowan_position_play (&position, move, NULL))
        return;
      best->line[best->line_length++] = move;
    }
}

gboolean
rowan_engine_report_get (RowanEngineReport *self,
                         const RowanPosition *position,
                         const RowanMove *move,
                         RowanSearchResult *result)
{
  RowanCandidate *best = &result->best;

  *result = (RowanSearchResult){ .n_candidates = 1, .nodes = self->said.nodes };
  result->depth = self->said.n_candidates > 0 ? MAX (self->said.depth, 1) : 0;
  best->score = self->said.best.score;
  if (rule_out_views (self, position, move))
    copy_line (self, *position, best);
  if (best->line_length == 0 && move != NULL)
    best->line[best->line_length++] = *move;

  best->turn = (RowanTurn){ 1, { best->line[0] } };
  return best->line_length > 0;
}
