/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-puzzles.h"

#include "formats/text/rowan-notation.h"
#include "model/training/rowan-puzzles-resource.h"

#define RESOURCE_PATH "/io/github/rowan_game/Rowan/puzzles.txt"
#define ID_LENGTH 8

enum
{
  FIELD_GAME,
  FIELD_TURNS,
  FIELD_MOVES,
  FIELD_ANSWERS,
  FIELD_SEED,
  N_FIELDS,
};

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

static gboolean
parse_answers (RowanPuzzle *self, const char *text)
{
  g_auto (GStrv) turns = g_strsplit (text, ",", -1);
  RowanTurn *answers = g_new0 (RowanTurn, g_strv_length (turns));

  self->answers = answers;
  for (; turns[self->n_answers] != NULL; self->n_answers++)
    if (!parse_turn (turns[self->n_answers], &answers[self->n_answers]))
      return FALSE;

  return self->n_answers > 0;
}

RowanPuzzle *
rowan_puzzle_parse (const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, ";", N_FIELDS);
  g_autoptr (RowanPuzzle) self = g_new0 (RowanPuzzle, 1);
  g_autofree char *digest = NULL;
  guint64 turns;
  guint64 seed;

  if (g_strv_length (fields) != N_FIELDS ||
      !rowan_game_parse (fields[FIELD_GAME], &self->game, NULL) ||
      !g_ascii_string_to_unsigned (fields[FIELD_TURNS], 10, 2, ROWAN_MAX_CELLS, &turns, NULL) ||
      !g_ascii_string_to_unsigned (fields[FIELD_SEED], 10, 0, G_MAXUINT32, &seed, NULL) ||
      !parse_answers (self, fields[FIELD_ANSWERS]))
    return NULL;

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, fields[FIELD_MOVES], -1);
  self->turns = (int) turns;
  self->seed = (guint32) seed;
  self->moves = g_strdup (fields[FIELD_MOVES]);
  self->id = g_strndup (digest, ID_LENGTH);
  return g_steal_pointer (&self);
}

char *
rowan_puzzle_to_line (const RowanPuzzle *self)
{
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%s;%d;%s", rowan_game_get_id (self->game), self->turns, self->moves);
  for (guint i = 0; i < self->n_answers; i++)
    {
      g_autofree char *cells = rowan_turn_to_string (&self->answers[i]);

      g_string_append_printf (line, "%c%s", i == 0 ? ';' : ',', cells);
    }

  g_string_append_printf (line, ";%u", self->seed);
  return g_string_free (line, FALSE);
}

void
rowan_puzzle_free (RowanPuzzle *self)
{
  g_free ((gpointer) self->moves);
  g_free ((gpointer) self->id);
  g_free ((gpointer) self->answers);
  g_free (self);
}

static gpointer
load_puzzles (gpointer unused)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (rowan_puzzles_get_resource (), RESOURCE_PATH,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
  GPtrArray **by_game = g_new (GPtrArray *, ROWAN_N_GAMES);

  for (int game = 0; game < ROWAN_N_GAMES; game++)
    by_game[game] = g_ptr_array_new ();

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0' && **line != '#')
      {
        RowanPuzzle *puzzle = rowan_puzzle_parse (*line);

        g_assert (puzzle != NULL);
        g_ptr_array_add (by_game[puzzle->game], puzzle);
        puzzle->number = by_game[puzzle->game]->len;
      }

  return (gpointer) by_game;
}

static const GPtrArray *
get_puzzles (RowanGame game)
{
  static GOnce once = G_ONCE_INIT;
  GPtrArray **by_game = (GPtrArray **) g_once (&once, load_puzzles, NULL);

  return by_game[game];
}

guint
rowan_puzzles_count (RowanGame game)
{
  return get_puzzles (game)->len;
}

const RowanPuzzle *
rowan_puzzles_get (RowanGame game, guint index)
{
  g_return_val_if_fail (index < rowan_puzzles_count (game), NULL);

  return get_puzzles (game)->pdata[index];
}

RowanRecord *
rowan_puzzle_to_record (const RowanPuzzle *self)
{
  RowanRules rules = rowan_rules_for_game (self->game);
  RowanRecord *record = rowan_record_new (&rules);

  rowan_notation_add (record, ROWAN_ROOT, self->moves, NULL);
  return record;
}

gboolean
rowan_puzzle_get_position (const RowanPuzzle *self, RowanPosition *position)
{
  RowanRules rules = rowan_rules_for_game (self->game);

  rowan_position_init (position, &rules);
  return rowan_notation_play (position, self->moves, NULL) &&
         position->outcome == ROWAN_OUTCOME_UNFINISHED;
}
