/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/match/rowan-openings.h"

#include "cli/rowan-files.h"
#include "formats/rowan-format-error.h"
#include "formats/text/rowan-encoding.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>
#include <string.h>

#define MIDDLE_REACH 3

static gboolean
check_opening (const char *moves, const RowanRules *rules, GError **error)
{
  RowanPosition position;

  rowan_position_init (&position, rules);
  return rowan_notation_play (&position, moves, error) &&
         rowan_outcome_check_unfinished (position.outcome, error);
}

static gboolean
parse_openings (char *text, const RowanRules *rules, GPtrArray *openings, GError **error)
{
  for (int number = 1; text != NULL; number++)
    {
      char *line = g_strstrip (strsep (&text, "\n"));

      line[strcspn (line, "#\t")] = '\0';
      if (*line == '\0')
        continue;
      if (!check_opening (line, rules, error))
        return rowan_format_blame_line (error, number);

      g_ptr_array_add (openings, g_strdup (line));
    }

  return openings->len > 0 ||
         rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED, _ ("The file holds no openings"));
}

GPtrArray *
rowan_openings_load (const char *path, const RowanRules *rules, GError **error)
{
  g_autoptr (GPtrArray) openings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = rowan_files_read (path, error);
  g_autofree char *text =
      bytes != NULL ? rowan_encoding_decode (bytes, ROWAN_DEFAULT_ENCODING, NULL) : NULL;

  if (text != NULL && parse_openings (text, rules, openings, error))
    return g_steal_pointer (&openings);

  rowan_files_blame (error, path);
  return NULL;
}

/* The playable cells near the middle that do not end the game; returns how many. */
static int
list_quiet_cells (const RowanPosition *position, RowanCell cells[ROWAN_MAX_CELLS])
{
  const RowanRules *rules = &position->rules;
  int n_playable = rowan_position_list_playable (position, cells);
  int n_quiet = 0;

  for (int i = 0; i < n_playable; i++)
    {
      RowanPosition next = *position;

      if (ABS (cells[i].column - rules->columns / 2) > MIDDLE_REACH ||
          (!rules->gravity && ABS (cells[i].row - rules->rows / 2) > MIDDLE_REACH))
        continue;

      rowan_position_apply (&next, rowan_stone_at (cells[i]));
      if (next.outcome == ROWAN_OUTCOME_UNFINISHED)
        cells[n_quiet++] = cells[i];
    }

  return n_quiet;
}

char *
rowan_openings_invent (const RowanRules *rules, int n_turns, guint32 seed, guint32 index)
{
  const guint32 seeds[] = { seed, index };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  GString *moves = g_string_new (NULL);
  RowanCell cells[ROWAN_MAX_CELLS];
  RowanPosition position;

  rowan_position_init (&position, rules);
  for (int n_cells; n_turns > 0 && (n_cells = list_quiet_cells (&position, cells)) > 0;)
    {
      RowanCell cell = cells[g_rand_int_range (rand, 0, n_cells)];

      n_turns -= position.stones_left == 1;
      rowan_position_apply (&position, rowan_stone_at (cell));
      g_string_append_printf (moves, "%s ", rowan_cell_name (cell).text);
    }

  return g_string_free (moves, FALSE);
}
