/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-puzzles.h"

#include "model/training/rowan-puzzles-resource.h"

#define RESOURCE_PATH "/io/github/rowan_game/Rowan/puzzles.txt"

/* Today's puzzle is neither a first step nor a long haul. */
#define MIN_DAILY_TURNS 2
#define MAX_DAILY_TURNS 4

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

static GPtrArray *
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

GPtrArray *
rowan_puzzles_list (RowanGame game)
{
  return g_ptr_array_copy (get_puzzles (game), NULL, NULL);
}

GPtrArray *
rowan_puzzles_list_theme (RowanGame game, RowanPuzzleTheme theme)
{
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < rowan_puzzles_count (game); i++)
    if (rowan_puzzles_get (game, i)->theme == theme)
      g_ptr_array_add (found, (gpointer) rowan_puzzles_get (game, i));
  return found;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(RowanPuzzle *const *) a)->id, (*(RowanPuzzle *const *) b)->id);
}

const RowanPuzzle *
rowan_puzzles_get_daily (RowanGame game, const GDate *date)
{
  g_autoptr (GPtrArray) fit = g_ptr_array_new ();

  for (guint i = 0; i < rowan_puzzles_count (game); i++)
    {
      const RowanPuzzle *puzzle = rowan_puzzles_get (game, i);

      if (puzzle->turns >= MIN_DAILY_TURNS && puzzle->turns <= MAX_DAILY_TURNS)
        g_ptr_array_add (fit, (gpointer) puzzle);
    }
  g_return_val_if_fail (fit->len > 0, NULL);

  /* Ids are digests, so their order is a shuffle. */
  g_ptr_array_sort (fit, compare_ids);
  return fit->pdata[g_date_get_julian (date) % fit->len];
}
