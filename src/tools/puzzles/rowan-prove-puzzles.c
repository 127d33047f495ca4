/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proves the puzzles that are compiled in, with the checker. */

#include "tools/puzzles/rowan-puzzle-tools.h"
#include "tools/rowan-tool.h"

static int every = 1;
static char *only_game;

static const GOptionEntry options[] = {
  { "every", 0, 0, G_OPTION_ARG_INT, &every, "Prove only every Nth puzzle", "N" },
  { "rules", 0, 0, G_OPTION_ARG_STRING, (gpointer) &only_game,
    "Prove only the puzzles of this game", "NAME" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
prove_game (RowanGame game)
{
  guint n_proved = 0;
  guint n_faulty = 0;

  for (guint i = 0; i < rowan_puzzles_count (game); i += every)
    {
      const char *fault = rowan_puzzle_find_fault (rowan_puzzles_get (game, i));

      if (fault != NULL)
        g_printerr ("%s puzzle %u: %s\n", rowan_game_get_id (game), i + 1, fault);
      *(fault != NULL ? &n_faulty : &n_proved) += 1;
    }

  if (rowan_puzzles_count (game) > 0)
    g_print ("%s: %u proved, %u faulty\n", rowan_game_get_id (game), n_proved, n_faulty);
  return n_faulty == 0;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  RowanGame chosen = ROWAN_GAME_CONNECT4;
  gboolean all_hold = TRUE;

  rowan_tool_parse_options (&argc, &argv, NULL, options);
  if (only_game != NULL && !rowan_game_parse (only_game, &chosen, &error))
    rowan_tool_fail ("%s", error->message);
  if (every < 1)
    rowan_tool_fail ("--every must be at least 1");

  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    if (only_game == NULL || game == chosen)
      all_hold &= prove_game (game);

  return all_hold ? 0 : 1;
}
