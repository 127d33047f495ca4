/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/nnue/rowan-training-games.h"

#include "core/rowan-search.h"
#include "engine/gomoku/rowan-five-tactics.h"
#include "tools/rowan-tool.h"

#include <stdlib.h>
#include <string.h>

/* Games are kept for checking in runs, since neighbouring lines may come from one game. */
#define CHECK_RUN 16
#define CHECK_INTERVAL 40

typedef struct
{
  gboolean has_estimate;
  gboolean is_worth_copying;
  float chance; /* that its side wins */
} Label;

typedef struct
{
  RowanGame game;
  RowanPosition start;
  int n_stones;
  RowanTrailStone *stones;
  Label labels[ROWAN_MAX_TRAIL];
} Game;

RowanPosition
rowan_training_get_start (RowanGame game)
{
  RowanRules rules = rowan_rules_for_game (game);
  RowanPosition position;

  rowan_position_init (&position, &rules);
  return position;
}

/* A turn that was not searched says nothing about the position before it. */
static void
look_back (Game *game, float hindsight)
{
  const Label *later = NULL;

  for (int i = game->n_stones; i-- > 0;)
    {
      Label *label = &game->labels[i];

      if (i > 0 && game->stones[i - 1].side == game->stones[i].side)
        continue;
      if (later != NULL && label->chance > 0 && label->chance < 1)
        label->chance += hindsight * (1 - later->chance - label->chance);
      later = label->has_estimate ? label : NULL;
    }
}

static void
parse_game (Game *self, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  RowanPosition position = self->start;

  self->n_stones = 0;
  self->stones = g_new (RowanTrailStone, g_strv_length (words));
  for (char **word = words;
       *word != NULL && strcmp (*word, "pass") != 0 && self->n_stones < ROWAN_MAX_TRAIL; word++)
    {
      char *equals = strchr (*word, '=');
      long estimate = equals != NULL ? strtol (equals + 1, NULL, 10) : 0;
      RowanSide side = position.side_to_move;
      RowanCell cell;

      if (equals != NULL)
        *equals = '\0';
      if (!rowan_cell_parse (*word, &cell) ||
          !rowan_position_play (&position, rowan_stone_at (cell), NULL))
        rowan_tool_fail ("%s is not a legal stone in: %s", *word, line);

      /* A side that is lost only plays for time. */
      self->labels[self->n_stones] = (Label){ equals != NULL, estimate > 1 - ROWAN_MAX_ESTIMATE,
                                              0.5F + 0.5F * (float) estimate / ROWAN_MAX_ESTIMATE };
      self->stones[self->n_stones++] =
          (RowanTrailStone){ cell.row * position.rules.columns + cell.column, side };
    }
}

/* For the position before stone @index, whose turn has @label. */
static RowanExample
make_example (const Game *game, int index, const Label *label)
{
  return (RowanExample){
    .stones = game->stones,
    .game = game->game,
    .n_stones = index,
    .side = game->stones[index].side,
    .best_cell = label->is_worth_copying ? game->stones[index].cell : ROWAN_NO_INDEX,
    .chance = label->chance,
  };
}

/* Positions that the search would not evaluate are skipped. */
static void
add_five_example (GArray *examples, RowanExample example, RowanFiveBoard *board)
{
  int cells[ROWAN_MAX_CELLS];
  int n_cells;
  int block;

  if (rowan_five_judge (board, &block) != 0 || block != ROWAN_NO_INDEX)
    return;

  n_cells = rowan_five_list_defences (board, cells);
  example.is_defending = n_cells >= 0;
  for (int cell = 0; cell < board->n_cells && !example.is_defending; cell++)
    if (rowan_five_board_is_empty (board, cell))
      rowan_point_set_add (&example.cells, cell);
  for (int i = 0; i < n_cells; i++)
    rowan_point_set_add (&example.cells, cells[i]);
  g_array_append_val (examples, example);
}

static void
add_five_game (GArray *examples, const Game *game)
{
  static RowanFiveBoard board;

  rowan_five_board_init (&board, &game->start);
  for (int i = 0; i < game->n_stones; i++)
    {
      if (game->labels[i].has_estimate)
        add_five_example (examples, make_example (game, i, &game->labels[i]), &board);
      rowan_five_board_play (&board, game->stones[i].cell);
    }
}

static gboolean
is_threatened (const RowanWindowCounts *board)
{
  return rowan_window_counts_find_win (board, rowan_side_other (board->now.side), 2, NULL) != 0;
}

static int
get_point (const RowanWindowCounts *board, int cell)
{
  int columns = board->position.rules.columns;

  return rowan_point_at (cell % columns, cell / columns);
}

static void
add_connect6_example (GArray *examples, RowanExample example, const RowanWindowCounts *board)
{
  if (rowan_window_counts_find_win (board, board->now.side, board->now.stones_left, NULL) != 0)
    return;

  example.is_mid_turn = board->now.stones_left == 1;
  example.is_defending = is_threatened (board);
  for (int cell = 0; cell < board->n_cells; cell++)
    if (rowan_window_counts_is_empty (board, get_point (board, cell)))
      rowan_point_set_add (&example.cells, cell);
  g_array_append_val (examples, example);
}

static void
add_connect6_game (GArray *examples, const Game *game, GRand *rand)
{
  static RowanWindowCounts board;

  rowan_window_counts_init (&board, &game->start);
  while (board.ply + board.now.stones_left <= game->n_stones)
    {
      const Label *label = &game->labels[board.ply];
      RowanTrailStone *turn = &game->stones[board.ply];
      int length = board.now.stones_left;

      /* The search always begins with a block. Otherwise either stone would have done. */
      if (length == 2 && !is_threatened (&board) && g_rand_boolean (rand))
        {
          RowanTrailStone first = turn[0];

          turn[0] = turn[1];
          turn[1] = first;
        }

      for (int i = 0; i < length; i++)
        {
          if (label->has_estimate)
            add_connect6_example (examples, make_example (game, board.ply, label), &board);
          rowan_window_counts_play (&board, get_point (&board, turn[i].cell));
        }
    }
}

void
rowan_examples_read (RowanExamples *self, RowanGame game_id, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  Game game = { game_id, rowan_training_get_start (game_id) };
  int n_games = 0;

  if (!g_file_get_contents (path, &text, NULL, &error))
    rowan_tool_fail ("%s", error->message);

  /* Self-play that was interrupted may leave part of a line at the end. */
  for (char *line = text, *end; (end = strchr (line, '\n')) != NULL; line = end + 1)
    {
      GArray *examples = n_games++ / CHECK_RUN % CHECK_INTERVAL == 0 ? self->checked : self->learnt;

      *end = '\0';
      parse_game (&game, line);
      g_ptr_array_add (self->games, game.stones);
      look_back (&game, self->hindsight);
      if (game_id == ROWAN_GAME_CONNECT6)
        add_connect6_game (examples, &game, self->rand);
      else
        add_five_game (examples, &game);
    }
}
