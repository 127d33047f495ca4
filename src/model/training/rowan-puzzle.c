/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-puzzle.h"

#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>

#define ID_LENGTH 8

enum
{
  FIELD_GAME,
  FIELD_THEME,
  FIELD_TURNS,
  FIELD_MOVES,
  FIELD_ANSWERS,
  FIELD_SEED,
  N_FIELDS,
};

const char *
rowan_puzzle_get_kind_id (const RowanPuzzle *self)
{
  if (self->goal == ROWAN_GOAL_WIN)
    return self->turns > 1 ? "win" : "win-in-one";
  return self->turns > 1 ? "defend" : "block";
}

gboolean
rowan_puzzle_is_forced_win (const RowanPuzzle *self)
{
  return self->goal == ROWAN_GOAL_WIN && self->turns > 1;
}

char *
rowan_puzzle_describe_goal (const RowanPuzzle *self)
{
  RowanPosition position;
  const char *side;

  rowan_puzzle_get_position (self, &position);
  side = rowan_rules_get_side_name (&position.rules, position.side_to_move);

  if (self->goal == ROWAN_GOAL_DEFEND && self->turns == 1)
    /* Translators: %s is a side, such as Red or Black. */
    return g_strdup_printf (_ ("%s to play. Your opponent is about to win. Block the line!"), side);
  if (self->goal == ROWAN_GOAL_DEFEND)
    /* Translators: %s is a side, such as Red or Black. */
    return g_strdup_printf (_ ("%s to play. Most moves lose here. Find one that is safe."), side);
  if (self->turns == 1)
    /* Translators: %s is a side, such as Red or Black. */
    return g_strdup_printf (_ ("%s to play. Finish a line and win!"), side);

  /* Translators: %s is a side, such as Red or Black. */
  return g_strdup_printf (
      ngettext ("%s to play and win in %d turn.", "%s to play and win in %d turns.", self->turns),
      side, self->turns);
}

RowanRecord *
rowan_puzzle_to_record (const RowanPuzzle *self)
{
  RowanRules rules = rowan_rules_for_game (self->game);
  RowanRecord *record;

  if (self->record != NULL)
    return rowan_record_copy (self->record);

  record = rowan_record_new (&rules);
  rowan_notation_add (record, ROWAN_ROOT, self->moves, NULL);
  return record;
}

gboolean
rowan_puzzle_get_position (const RowanPuzzle *self, RowanPosition *position)
{
  RowanRules rules = rowan_rules_for_game (self->game);

  rowan_position_init (position, &rules);
  if (self->record != NULL)
    rowan_record_get_position (self->record, rowan_record_find_end (self->record, ROWAN_ROOT),
                               position);
  else if (!rowan_notation_play (position, self->moves, NULL))
    return FALSE;

  return position->outcome == ROWAN_OUTCOME_UNFINISHED;
}

static gboolean
parse_turn (const char *text, RowanTurn *turn)
{
  g_auto (GStrv) cells = g_strsplit (text, " ", ROWAN_MAX_TURN_STONES);

  for (char **name = cells; *name != NULL; name++)
    {
      RowanCell cell;

      if (!rowan_cell_parse (*name, &cell))
        return FALSE;
      turn->moves[turn->n_moves++] = rowan_stone_at (cell);
    }

  return turn->n_moves > 0;
}

GArray *
rowan_puzzle_list_answers (const RowanPuzzle *self)
{
  g_auto (GStrv) texts = g_strsplit (self->answers != NULL ? self->answers : "", ",", -1);
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (RowanTurn));

  for (char **text = texts; *text != NULL; text++)
    {
      RowanTurn turn = { 0 };

      if (!parse_turn (*text, &turn))
        return NULL;
      g_array_append_val (answers, turn);
    }

  return g_steal_pointer (&answers);
}

GArray *
rowan_puzzle_list_pattern (const RowanPuzzle *self)
{
  g_auto (GStrv) names = g_strsplit (self->pattern != NULL ? self->pattern : "", " ", -1);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (RowanCell));
  RowanCell cell;

  for (char **name = names; *name != NULL; name++)
    if (rowan_cell_parse (*name, &cell))
      g_array_append_val (cells, cell);
  return cells;
}

char *
rowan_puzzle_make_id (const char *text)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return g_strndup (digest, ID_LENGTH);
}

RowanPuzzle *
rowan_puzzle_parse (const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, ";", N_FIELDS);
  g_autoptr (RowanPuzzle) self = g_new0 (RowanPuzzle, 1);
  g_autoptr (GArray) answers = NULL;
  guint64 turns;
  guint64 seed;

  if (g_strv_length (fields) != N_FIELDS ||
      !rowan_game_parse (fields[FIELD_GAME], &self->game, NULL) ||
      !rowan_puzzle_theme_parse (fields[FIELD_THEME], &self->theme) ||
      !g_ascii_string_to_unsigned (fields[FIELD_TURNS], 10, 1, ROWAN_MAX_CELLS, &turns, NULL) ||
      !g_ascii_string_to_unsigned (fields[FIELD_SEED], 10, 0, G_MAXUINT32, &seed, NULL))
    return NULL;

  self->goal = rowan_puzzle_theme_is_defence (self->theme) ? ROWAN_GOAL_DEFEND : ROWAN_GOAL_WIN;
  self->turns = (int) turns;
  self->seed = (guint32) seed;
  self->moves = g_strdup (fields[FIELD_MOVES]);
  self->answers = g_strdup (fields[FIELD_ANSWERS]);
  self->id = rowan_puzzle_make_id (self->moves);

  answers = rowan_puzzle_list_answers (self);
  return answers != NULL && answers->len > 0 ? g_steal_pointer (&self) : NULL;
}

char *
rowan_puzzle_to_line (const RowanPuzzle *self)
{
  return g_strdup_printf ("%s;%s;%d;%s;%s;%u", rowan_game_get_id (self->game),
                          rowan_puzzle_theme_get_id (self->theme), self->turns, self->moves,
                          self->answers, self->seed);
}

void
rowan_puzzle_free (RowanPuzzle *self)
{
  g_free ((gpointer) self->moves);
  g_free ((gpointer) self->answers);
  g_free ((gpointer) self->prompt);
  g_free ((gpointer) self->id);
  g_clear_pointer (&self->record, rowan_record_free);
  g_free (self);
}
