/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/rowan-game-guide.h"

#include <glib/gi18n.h>

static const struct
{
  const char *summary;
  const char *rules;
  const char *caption;
  int example_size; /* or 0 for the game's own board */
  const char *example_moves;
} guides[ROWAN_N_GAMES] = {
  [ROWAN_GAME_CONNECT4] = {
    N_ ("Drop discs and be the first to line up four."),
    N_ ("Red starts. Take turns dropping one disc into a column, where it falls to the lowest free place.\n\nThe first to line up four discs across, up or diagonally wins. If the frame fills up first, the game is a draw."),
    N_ ("Red has won with four on a diagonal."),
    0, "b1 c1 c2 d1 e1 d2 d3 e2 f1 e3 e4",
  },
  [ROWAN_GAME_CONNECT6] = {
    N_ ("Line up six: one stone first, then two a turn."),
    N_ ("Black starts with one stone. From then on, each player places two stones a turn on any free points.\n\nThe first to line up six or more across, up or diagonally wins. Watch out for four in a row: two more stones make it six."),
    N_ ("White has won by adding a stone at each end of four."),
    8, "d4 d5 e5 e4 c3 c5 f5 f4 e6 b5 g5",
  },
  [ROWAN_GAME_GOMOKU] = {
    N_ ("Place stones anywhere and line up five."),
    N_ ("Black starts. Take turns placing one stone on any free point.\n\nThe first to line up five or more across, up or diagonally wins. Four with both ends free cannot be stopped, so block a line while it is still three."),
    N_ ("Black has won with five on a diagonal."),
    7, "d4 d5 c3 c5 e5 e4 b2 c4 f6",
  },
  [ROWAN_GAME_GOMOKU_EXACT] = {
    N_ ("Line up exactly five; six do not count."),
    N_ ("Black starts. Take turns placing one stone on any free point.\n\nThe first to line up exactly five across, up or diagonally wins. A line of six or more may be made, but counts for nothing."),
    N_ ("Black has six in a row, so the game goes on."),
    8, "b4 c5 c4 e5 d4 d3 f4 f3 g4 e6 e4",
  },
  [ROWAN_GAME_RENJU] = {
    N_ ("Five in a row, with forbidden moves for Black."),
    N_ ("Black starts, and wins with exactly five in a row. White wins with five or more.\n\nTo make up for starting, Black may not play a stone that makes two open threes, two fours, or a line of six or more, unless it also makes five. Crosses mark those points.\n\nEither player may pass. Two passes in succession are a draw."),
    N_ ("On the cross, Black would make two open threes."),
    7, "c4 c5 e4 e5 d5 f3 d6 c2",
  },
  [ROWAN_GAME_TICTACTOE] = {
    N_ ("Three in a row on nine squares."),
    N_ ("Cross starts. Take turns marking one free square.\n\nThe first to line up three marks across, up or diagonally wins. If neither player slips, the game is a draw."),
    N_ ("Cross has won with three on a diagonal."),
    0, "b2 a2 c3 c1 a1",
  },
};

char *
rowan_game_guide_dup_summary (const RowanRules *rules)
{
  int n = rules->win_length;

  if (rowan_rules_are_standard (rules))
    return g_strdup (_ (guides[rules->game].summary));

  return g_strdup_printf (
      rules->overline == ROWAN_OVERLINE_IGNORED
          /* Translators: the win length, then the board's columns and rows. */
          ? ngettext ("Line up exactly %d on a %d × %d board.",
                      "Line up exactly %d on a %d × %d board.", n)
          /* Translators: the win length, then the board's columns and rows. */
          : ngettext ("Line up %d on a %d × %d board.", "Line up %d on a %d × %d board.", n),
      n, rules->columns, rules->rows);
}

const char *
rowan_game_guide_get_rules (RowanGame game)
{
  return _ (guides[game].rules);
}

const char *
rowan_game_guide_get_caption (RowanGame game)
{
  return _ (guides[game].caption);
}

void
rowan_game_guide_get_example (RowanGame game, RowanScene *scene)
{
  g_auto (GStrv) cells = g_strsplit (guides[game].example_moves, " ", -1);
  RowanRules rules = rowan_rules_for_game (game);
  g_autoptr (RowanRecord) record = NULL;
  RowanNodeId node = ROWAN_ROOT;
  RowanPosition position;

  if (guides[game].example_size > 0)
    rules.columns = rules.rows = guides[game].example_size;

  record = rowan_record_new (&rules);
  rowan_position_init (&position, &rules);
  for (char **name = cells; *name != NULL; name++)
    {
      RowanCell cell = ROWAN_NO_CELL;

      rowan_cell_parse (*name, &cell);
      node = rowan_record_add (record, node, &position, rowan_stone_at (cell), NULL);
    }

  rowan_scene_init_from_record (scene, record, node);
}

void
rowan_game_guide_get_preview (const RowanRules *rules, RowanScene *scene)
{
  gboolean across = rules->win_length <= rules->columns;
  RowanCell step = across ? rowan_cell (1, 0) : rowan_cell (0, 1);
  RowanCell first =
      rowan_cell ((rules->columns - (across ? rules->win_length : 1)) / 2,
                  rules->gravity ? 0 : (rules->rows - (across ? 1 : rules->win_length)) / 2);
  RowanPosition position;

  rowan_position_init (&position, rules);
  for (int i = 0; i < rules->win_length; i++)
    rowan_position_put (&position, rowan_cell_step (first, step, i), ROWAN_SIDE_FIRST);

  rowan_scene_init (scene, &position);
  for (int row = 0; row < rules->rows; row++)
    for (int column = 0; column < rules->columns; column++)
      scene->spots[row][column].forbidden = FALSE;
}

GListModel *
rowan_game_guide_list_titles (void)
{
  GtkStringList *titles = gtk_string_list_new (NULL);

  for (int game = 0; game < ROWAN_N_GAMES; game++)
    gtk_string_list_append (titles, rowan_game_get_title (game));
  return G_LIST_MODEL (titles);
}
