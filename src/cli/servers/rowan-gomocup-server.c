/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/servers/rowan-servers.h"
#include "cli/terminal/rowan-terminal.h"
#include "core/rules/rowan-opening.h"
#include "engine/rowan-engine.h"
#include "formats/text/rowan-protocol.h"
#include "formats/text/rowan-tokens.h"

#include <string.h>

/* Kept back from every limit, for the pipe, the scheduler and the manager's own clock. */
#define LEAST_SPARE_MS 30
#define MOST_SPARE_MS 500
#define SPARE_SHARE 20

#define PROGRAM_MB 16
#define MEBIBYTE ((gint64) 1024 * 1024)
#define UNSTATED (-1)
#define SWAP2_STONES_EXPECTED "expected 0, 3 or 5 stones"

/* The protocol knows no colours, only the engine's stones and the opponent's. */
#define OWN ROWAN_SIDE_FIRST
#define OPPONENT ROWAN_SIDE_SECOND

typedef enum
{
  INFO_TIMEOUT_TURN,
  INFO_TIMEOUT_MATCH,
  INFO_TIME_LEFT,
  INFO_MAX_MEMORY,
  INFO_RULE,
  INFO_MAX_NODE,
  INFO_THREAD_NUM,
  N_INFOS,
} Info;

typedef struct
{
  FILE *input;
  const RowanBudget *budget;
  gboolean caps_time;
  RowanEngine *engine;
  gint64 infos[N_INFOS];
  gboolean is_yixin_board;
  gboolean has_started;
  gboolean has_ended;
  RowanPosition stones; /* of OWN and OPPONENT; only its size and its grid mean anything */
} Server;

/* Returns NULL, or the text of an ERROR. Protocol text is never translated. */
typedef const char *(*Handler) (Server *self, const char *arguments);

static gint64
less_spare (gint64 ms)
{
  return ms - MIN (ms / 2, CLAMP (ms / SPARE_SHARE, LEAST_SPARE_MS, MOST_SPARE_MS));
}

static RowanBudget
get_budget (const Server *self)
{
  RowanBudget budget = *self->budget;
  const gint64 *infos = self->infos;
  gint64 turn_ms = less_spare (infos[INFO_TIMEOUT_TURN]);

  if (infos[INFO_TIMEOUT_TURN] != UNSTATED)
    budget.turn_ms = self->caps_time ? MIN (budget.turn_ms, turn_ms) : turn_ms;
  if (infos[INFO_TIME_LEFT] != UNSTATED && infos[INFO_TIME_LEFT] < G_MAXINT32 &&
      infos[INFO_TIMEOUT_MATCH] != 0)
    budget.clock_left_ms = less_spare (infos[INFO_TIME_LEFT]);
  if (infos[INFO_MAX_MEMORY] > 0)
    budget.table_mb =
        (int) CLAMP ((infos[INFO_MAX_MEMORY] / MEBIBYTE - PROGRAM_MB) * 3 / 4, 1, budget.table_mb);
  if (infos[INFO_MAX_NODE] > 0 && budget.level == ROWAN_MAX_LEVEL)
    budget.max_nodes = infos[INFO_MAX_NODE];
  if (infos[INFO_THREAD_NUM] > 0)
    budget.threads =
        (int) MIN (infos[INFO_THREAD_NUM], MIN (g_get_num_processors (), ROWAN_MAX_THREADS));

  return budget;
}

static int
get_rule (const Server *self)
{
  int rule = (int) CLAMP (self->infos[INFO_RULE], 0, G_MAXINT);

  return self->is_yixin_board && rule == ROWAN_GOMOCUP_CONTINUOUS ? ROWAN_GOMOCUP_RENJU : rule;
}

static RowanRules
get_rules (const Server *self)
{
  RowanRules rules = rowan_rules_for_game (rowan_gomocup_rule_to_game (get_rule (self)));

  rules.columns = self->stones.rules.columns;
  rules.rows = self->stones.rules.rows;
  return rules;
}

/* Gives @stones their colours: @mover, who is to move, is Black unless behind in stones. FALSE if
 * that game is over. */
static gboolean
find_position (const Server *self,
               const RowanPosition *stones,
               RowanSide mover,
               RowanPosition *position)
{
  RowanRules rules = get_rules (self);
  int n_own = 0;
  RowanSide color;

  for (int row = 0; row < rules.rows; row++)
    for (int column = 0; column < rules.columns; column++)
      n_own += stones->grid[row][column] == mover;

  color = 2 * n_own >= stones->n_stones ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND;
  rowan_position_init (position, &rules);
  for (int row = 0; row < rules.rows; row++)
    for (int column = 0; column < rules.columns; column++)
      if (stones->grid[row][column] != ROWAN_SIDE_NONE)
        rowan_position_put (position, rowan_cell (column, row),
                            stones->grid[row][column] == mover ? color : rowan_side_other (color));

  return rowan_position_finish_set_up (position, color, 1, NULL);
}

/* The protocol has no pass, so a stone it must be, even if only forbidden cells are left. */
static RowanCell
find_any_cell (const RowanPosition *position)
{
  RowanCell cells[ROWAN_MAX_CELLS];
  RowanPosition for_white = *position;

  for_white.side_to_move = ROWAN_SIDE_SECOND;
  if (rowan_position_list_playable (position, cells) == 0)
    rowan_position_list_playable (&for_white, cells);
  return cells[0];
}

/* Answers with a move on @stones, which only then become the board. */
static const char *
move_on (Server *self, const RowanPosition *stones)
{
  RowanBudget budget = get_budget (self);
  RowanSearchResult result;
  RowanPosition position;
  RowanCell cell;

  if (get_rule (self) & ROWAN_GOMOCUP_CARO)
    return "Caro is not supported";
  if (!find_position (self, stones, OWN, &position))
    return "the game is over";

  rowan_engine_search (self->engine, &position, &budget, NULL, &result);
  cell = result.best.turn.moves[0].kind == ROWAN_MOVE_STONE ? result.best.turn.moves[0].cell
                                                            : find_any_cell (&position);
  rowan_terminal_send ("%s", rowan_gomocup_cell_name (&position.rules, cell).text);

  self->stones = *stones;
  rowan_position_put (&self->stones, cell, OWN);
  /* For a manager that states the time of the match once, and never what is left. */
  if (budget.clock_left_ms != ROWAN_NO_TIME_LIMIT)
    self->infos[INFO_TIME_LEFT] = MAX (self->infos[INFO_TIME_LEFT] - result.elapsed_ms, 0);
  return NULL;
}

static const char *
start (Server *self, int columns, int rows)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_GOMOKU);

  rules.columns = columns;
  rules.rows = rows;
  if (!rowan_rules_validate (&rules, NULL))
    return "the size must be from 5 to 26";

  if (self->has_started)
    self->infos[INFO_TIME_LEFT] = self->infos[INFO_TIMEOUT_MATCH];
  rowan_position_init (&self->stones, &rules);
  self->has_started = TRUE;
  rowan_terminal_send ("OK");
  return NULL;
}

static const char *
handle_rectstart (Server *self, const char *arguments)
{
  int size[2];

  return rowan_tokens_parse_numbers (arguments, 2, size) ? start (self, size[0], size[1])
                                                         : "expected the size of the board";
}

static const char *
handle_start (Server *self, const char *arguments)
{
  const char *problem;
  int size;

  if (rowan_tokens_parse_numbers (arguments, 1, &size))
    return start (self, size, size);

  problem = handle_rectstart (self, arguments);
  self->is_yixin_board |= problem == NULL;
  return problem;
}

static const char *
handle_restart (Server *self, const char *arguments)
{
  return start (self, self->stones.rules.columns, self->stones.rules.rows);
}

static const char *
handle_begin (Server *self, const char *arguments)
{
  return self->stones.n_stones == 0 ? move_on (self, &self->stones) : "the board is not empty";
}

/* Reads "x,y", or with @field "x,y,field". */
static const char *
parse_cell (const RowanRules *rules, const char *text, RowanCell *cell, int *field)
{
  int numbers[3];

  if (!rowan_tokens_parse_numbers (text, field != NULL ? 3 : 2, numbers))
    return field != NULL ? "expected x,y,field" : "expected x,y";

  *cell = rowan_gomocup_cell (rules, numbers[0], numbers[1]);
  if (field != NULL)
    *field = numbers[2];
  return rowan_rules_contain (rules, *cell) ? NULL : "the cell is off the board";
}

static const char *
handle_turn (Server *self, const char *arguments)
{
  RowanPosition stones = self->stones;
  RowanPosition position;
  RowanCell cell;
  const char *problem = parse_cell (&stones.rules, arguments, &cell, NULL);

  if (problem != NULL)
    return problem;
  if (rowan_position_get (&stones, cell) != ROWAN_SIDE_NONE)
    return "the cell is occupied";
  if (find_position (self, &stones, OPPONENT, &position) &&
      rowan_position_get_foul (&position, cell) != ROWAN_FOUL_NONE)
    return "the cell is forbidden to Black";

  rowan_position_put (&stones, cell, OPPONENT);
  return move_on (self, &stones);
}

static const char *
handle_takeback (Server *self, const char *arguments)
{
  RowanCell cell;
  const char *problem = parse_cell (&self->stones.rules, arguments, &cell, NULL);

  if (problem != NULL)
    return problem;
  if (rowan_position_get (&self->stones, cell) == ROWAN_SIDE_NONE)
    return "the cell is empty";

  rowan_position_put (&self->stones, cell, ROWAN_SIDE_NONE);
  rowan_terminal_send ("OK");
  return NULL;
}

/* The next line that has anything on it; NULL after END or at the end of the input. */
static char *
read_line (Server *self)
{
  while (!self->has_ended)
    {
      g_autofree char *line = rowan_terminal_read_line (self->input);

      self->has_ended = line == NULL || rowan_tokens_match (line, "END") != NULL;
      if (!self->has_ended && *line != '\0')
        return g_steal_pointer (&line);
    }

  return NULL;
}

static const char *
put_stone (RowanPosition *stones, const char *line)
{
  RowanCell cell;
  int field;
  const char *problem = parse_cell (&stones->rules, line, &cell, &field);

  if (problem != NULL)
    return problem;
  if (field != ROWAN_GOMOCUP_OWN && field != ROWAN_GOMOCUP_OPPONENT)
    return "the field must be 1 or 2";
  if (rowan_position_get (stones, cell) != ROWAN_SIDE_NONE)
    return "a cell is listed twice";

  rowan_position_put (stones, cell, field == ROWAN_GOMOCUP_OWN ? OWN : OPPONENT);
  return NULL;
}

/* Reads on to DONE whatever is wrong, so that the whole command gets one answer. */
static const char *
read_stones (Server *self,
             RowanPosition *stones,
             const char *(*add) (RowanPosition *, const char *) )
{
  const char *problem = self->has_started ? NULL : "START must come first";

  while (TRUE)
    {
      g_autofree char *line = read_line (self);

      if (line == NULL)
        return "DONE is missing";
      if (rowan_tokens_match (line, "DONE") != NULL)
        return problem;
      if (problem == NULL)
        problem = add (stones, line);
    }
}

static const char *
read_board (Server *self, RowanPosition *stones)
{
  rowan_position_init (stones, &self->stones.rules);
  return read_stones (self, stones, put_stone);
}

static const char *
handle_board (Server *self, const char *arguments)
{
  RowanPosition stones;
  const char *problem = read_board (self, &stones);

  return problem != NULL ? problem : move_on (self, &stones);
}

static const char *
handle_yxboard (Server *self, const char *arguments)
{
  RowanPosition stones;
  const char *problem = read_board (self, &stones);

  if (problem == NULL)
    self->stones = stones;
  return problem;
}

static const char *
play_opening_stone (RowanPosition *position, const char *line)
{
  RowanCell cell;
  const char *problem = parse_cell (&position->rules, line, &cell, NULL);

  if (problem != NULL)
    return problem;
  if (position->opening == ROWAN_OPENING_SWAP2_CHOICE)
    rowan_position_apply (position, (RowanMove){ ROWAN_MOVE_PLACE_TWO, ROWAN_NO_CELL });
  if (position->n_stones == ROWAN_SWAP2_ALL_STONES)
    return SWAP2_STONES_EXPECTED;
  return rowan_position_play (position, rowan_stone_at (cell), NULL) ? NULL
                                                                     : "a cell is listed twice";
}

/* Plays until it is the other seat's turn, and returns the stones. */
static char *
play_swap2 (Server *self, RowanPosition *position)
{
  RowanSeat seat = rowan_position_get_seat_to_move (position);
  GString *cells = g_string_new (NULL);
  RowanBudget budget = get_budget (self);

  /* Up to two of these moves need a search: the choice, and the last stone. */
  if (budget.turn_ms != ROWAN_NO_TIME_LIMIT)
    budget.turn_ms /= 2;

  while (rowan_position_get_seat_to_move (position) == seat)
    {
      RowanSearchResult result;
      RowanMove move;

      rowan_engine_search (self->engine, position, &budget, NULL, &result);
      move = result.best.turn.moves[0];
      rowan_position_apply (position, move);
      if (move.kind == ROWAN_MOVE_STONE)
        g_string_append_printf (cells, "%s ",
                                rowan_gomocup_cell_name (&position->rules, move.cell).text);
    }

  return g_strchomp (g_string_free (cells, FALSE));
}

static const char *
handle_swap2board (Server *self, const char *arguments)
{
  RowanRules rules = get_rules (self);
  g_autofree char *cells = NULL;
  RowanPosition position;
  const char *problem;
  RowanSide own;

  rowan_position_init (&position, &rules);
  if (rowan_rules_allow_swap2 (&rules) && (get_rule (self) & ROWAN_GOMOCUP_CARO) == 0)
    rowan_position_begin_swap2 (&position);

  problem = read_stones (self, &position, play_opening_stone);
  if (problem != NULL)
    return problem;
  if (position.opening == ROWAN_OPENING_NONE)
    return "Swap2 is for freestyle and exact five";
  if (position.n_stones > 0 && !rowan_position_awaits_choice (&position))
    return SWAP2_STONES_EXPECTED;

  cells = play_swap2 (self, &position);
  rowan_terminal_send ("%s", *cells != '\0' ? cells : "SWAP");

  /* The opponent moves next. If it still has to choose and takes Black, BOARD will say so. */
  own = rowan_side_other (position.side_to_move);
  rowan_position_init (&self->stones, &self->stones.rules);
  for (int row = 0; row < rules.rows; row++)
    for (int column = 0; column < rules.columns; column++)
      if (position.grid[row][column] != ROWAN_SIDE_NONE)
        rowan_position_put (&self->stones, rowan_cell (column, row),
                            position.grid[row][column] == own ? OWN : OPPONENT);
  return NULL;
}

static const char *
handle_yxshowforbid (Server *self, const char *arguments)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  RowanPosition position;

  if (find_position (self, &self->stones, OWN, &position))
    for (int x = 0; x < position.rules.columns; x++)
      for (int y = 0; y < position.rules.rows; y++)
        if (rowan_position_get_foul (&position, rowan_gomocup_cell (&position.rules, x, y)) !=
            ROWAN_FOUL_NONE)
          g_string_append_printf (cells, "%02d%02d", x, y);

  rowan_terminal_send ("FORBID %s.", cells->str);
  return NULL;
}

static const char *
handle_yxhashclear (Server *self, const char *arguments)
{
  rowan_engine_free (self->engine);
  self->engine = rowan_engine_new ();
  return NULL;
}

/* By the time it is read, the search that it was to stop has ended. */
static const char *
handle_yxstop (Server *self, const char *arguments)
{
  return NULL;
}

/* INFO never gets an answer, so a bad one is just ignored. */
static const char *
handle_info (Server *self, const char *arguments)
{
  static const char *const keys[N_INFOS] = { "timeout_turn", "timeout_match", "time_left",
                                             "max_memory",   "rule",          "max_node",
                                             "thread_num" };

  for (Info info = 0; info < N_INFOS; info++)
    {
      const char *text = rowan_tokens_match (arguments, keys[info]);
      gint64 most = info <= INFO_TIME_LEFT ? G_MAXINT32 : G_MAXINT64;
      gint64 value;

      if (text == NULL ||
          !g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &value, NULL))
        continue;

      self->infos[info] = CLAMP (value, 0, most);
      if (info == INFO_TIMEOUT_MATCH && self->infos[INFO_TIME_LEFT] <= 0)
        self->infos[INFO_TIME_LEFT] = self->infos[info];
    }

  return NULL;
}

static const char *
handle_about (Server *self, const char *arguments)
{
  rowan_terminal_send ("name=\"Rowan\", version=\"" PACKAGE_VERSION "\"");
  return NULL;
}

static void
dispatch (Server *self, const char *line)
{
  static const struct
  {
    const char *word;
    Handler handle;
    gboolean needs_board;
  } commands[] = {
    { "ABOUT", handle_about },
    { "BEGIN", handle_begin, TRUE },
    { "BOARD", handle_board },
    { "INFO", handle_info },
    { "RECTSTART", handle_rectstart },
    { "RESTART", handle_restart, TRUE },
    { "START", handle_start },
    { "SWAP2BOARD", handle_swap2board },
    { "TAKEBACK", handle_takeback, TRUE },
    { "TURN", handle_turn, TRUE },
    { "YXBOARD", handle_yxboard },
    { "YXHASHCLEAR", handle_yxhashclear },
    { "YXSHOWFORBID", handle_yxshowforbid, TRUE },
    { "YXSTOP", handle_yxstop },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const char *arguments = rowan_tokens_match (line, commands[i].word);
      const char *problem;

      if (arguments == NULL)
        continue;

      problem = commands[i].needs_board && !self->has_started
                    ? "START must come first"
                    : commands[i].handle (self, arguments);
      if (problem != NULL && !self->has_ended)
        rowan_terminal_send ("ERROR %s", problem);
      return;
    }

  rowan_terminal_send ("UNKNOWN command");
}

void
rowan_gomocup_serve (FILE *input, const RowanBudget *budget, gboolean caps_time)
{
  Server self = { input, budget, caps_time, rowan_engine_new () };

  for (Info info = 0; info < N_INFOS; info++)
    self.infos[info] = UNSTATED;

  for (char *line; (line = read_line (&self)) != NULL; g_free (line))
    dispatch (&self, line);

  rowan_engine_free (self.engine);
}
