/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/nnue/rowan-training-games.h"

#include "core/rowan-search.h"
#include "engine/gomoku/rowan-five-tactics.h"
#include "engine/nnue/rowan-connect6-features.h"
#include "tools/rowan-tool.h"

#include <stdlib.h>
#include <string.h>

static RowanPosition
get_start (RowanGame game)
{
  RowanRules rules = rowan_rules_for_game (game);
  RowanPosition position;

  rowan_position_init (&position, &rules);
  return position;
}

static void
look_back (RowanTrainingGame *game, float hindsight)
{
  const RowanTrainingStone *later = NULL;

  for (RowanTrainingStone *stone = game->stones + game->n_stones; stone-- > game->stones;)
    if (stone->has_estimate)
      {
        if (later != NULL && stone->chance > 0 && stone->chance < 1)
          stone->chance += hindsight * (1 - later->chance - stone->chance);
        later = stone;
      }
}

static RowanTrainingGame *
parse_game (RowanGame game, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  RowanTrainingGame *self = g_malloc0 (sizeof *self + g_strv_length (words) * sizeof *self->stones);
  RowanPosition position = get_start (game);

  self->game = game;
  for (char **word = words; *word != NULL && strcmp (*word, "pass") != 0; word++)
    {
      char *equals = strchr (*word, '=');
      long estimate = equals != NULL ? strtol (equals + 1, NULL, 10) : 0;
      RowanCell cell;

      if (equals != NULL)
        *equals = '\0';
      if (!rowan_cell_parse (*word, &cell) ||
          !rowan_position_play (&position, rowan_stone_at (cell), NULL))
        rowan_tool_fail ("%s is not a legal stone in: %s", *word, line);

      /* A side that is lost only plays for time. */
      self->stones[self->n_stones++] =
          (RowanTrainingStone){ cell, equals != NULL, estimate > 1 - ROWAN_MAX_ESTIMATE,
                                0.5F + 0.5F * (float) estimate / ROWAN_MAX_ESTIMATE };
    }

  return self;
}

void
rowan_training_games_read (GPtrArray *games, RowanGame game, const char *path, float hindsight)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, &error))
    rowan_tool_fail ("%s", error->message);

  /* Self-play that was interrupted may leave part of a line at the end. */
  for (char *line = text, *end; (end = strchr (line, '\n')) != NULL; line = end + 1)
    {
      *end = '\0';
      g_ptr_array_add (games, parse_game (game, line));
      look_back (games->pdata[games->len - 1], hindsight);
    }
}

/* Positions that the search would not evaluate are skipped. */
static void
teach_five_position (RowanFiveBoard *board,
                     const RowanTrainingStone *stone,
                     RowanBackprop *backprop)
{
  int cells[ROWAN_MAX_CELLS];
  RowanQuestion question = { &board->map, board->is_renju, stone->chance, cells };
  int block;

  if (rowan_five_judge (board, &block) != 0 || block != ROWAN_MAP_NO_CELL)
    return;

  question.n_cells = rowan_five_list_defences (board, cells);
  question.is_defending = question.n_cells >= 0;
  if (!question.is_defending)
    question.n_cells = rowan_five_board_list (board, ROWAN_SIDE_NONE, ROWAN_MAKES_SOMETHING, cells);
  question.best_cell =
      stone->is_worth_copying ? rowan_five_board_index (board, stone->cell) : ROWAN_MAP_NO_CELL;

  rowan_backprop_learn (backprop, &question);
}

static void
teach_five (const RowanTrainingGame *self, RowanBackprop *backprop)
{
  static RowanFiveBoard board;
  RowanPosition start = get_start (self->game);

  rowan_five_board_init (&board, &start);
  for (int i = 0; i < self->n_stones; i++)
    {
      if (self->stones[i].has_estimate)
        teach_five_position (&board, &self->stones[i], backprop);
      rowan_five_board_play (&board, rowan_five_board_index (&board, self->stones[i].cell));
      rowan_five_board_commit (&board);
    }
}

static gboolean
is_threatened (const RowanWindowCounts *board)
{
  return rowan_window_counts_find_win (board, rowan_side_other (board->now.side), 2, NULL) != 0;
}

static void
teach_connect6_position (RowanConnect6Features *features,
                         const RowanTrainingStone *turn,
                         int point,
                         RowanBackprop *backprop)
{
  const RowanWindowCounts *board = features->board;
  int points[ROWAN_N_POINTS];
  RowanQuestion question = { &features->map, FALSE, turn->chance, points };

  if (rowan_window_counts_find_win (board, board->now.side, board->now.stones_left, NULL) != 0)
    return;

  rowan_connect6_features_catch_up (features);
  question.n_cells = rowan_connect6_features_list_points (features, FALSE, points);
  question.is_defending = is_threatened (board);
  question.best_cell = turn->is_worth_copying ? point : ROWAN_MAP_NO_CELL;
  rowan_backprop_learn (backprop, &question);
}

static void
teach_connect6 (const RowanTrainingGame *self, RowanBackprop *backprop, GRand *rand)
{
  static RowanWindowCounts board;
  static RowanConnect6Features features;
  RowanPosition start = get_start (self->game);
  int n_stones = MIN (self->n_stones, ROWAN_MAP_MAX_PLY);

  rowan_window_counts_init (&board, &start);
  rowan_connect6_features_init (&features, &board, ROWAN_VECTORS_PORTABLE);
  while (board.ply + board.now.stones_left <= n_stones)
    {
      const RowanTrainingStone *turn = &self->stones[board.ply];
      int length = board.now.stones_left;

      /* The search always begins with a block. Otherwise either stone would have done. */
      int first = is_threatened (&board) ? 0 : g_rand_int_range (rand, 0, length);

      for (int i = 0; i < length; i++)
        {
          RowanCell cell = turn[(first + i) % length].cell;
          int point = rowan_point_at (cell.column, cell.row);

          if (turn->has_estimate)
            teach_connect6_position (&features, turn, point, backprop);
          rowan_window_counts_play (&board, point);
        }
    }
}

void
rowan_training_game_teach (const RowanTrainingGame *self, RowanBackprop *backprop, GRand *rand)
{
  if (self->game == ROWAN_GAME_CONNECT6)
    teach_connect6 (self, backprop, rand);
  else
    teach_five (self, backprop);
}
