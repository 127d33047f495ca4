/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/servers/rowan-servers.h"
#include "cli/terminal/rowan-terminal.h"
#include "core/rowan-units.h"
#include "engine/rowan-engine.h"
#include "formats/text/rowan-protocol.h"
#include "formats/text/rowan-tokens.h"

/* Kept back from every limit, for the pipe, the scheduler and the manager's own clock. */
#define LEAST_SPARE_MS 30
#define MOST_SPARE_MS 500
#define SPARE_SHARE 20

/* A command that is heard this soon after a search has begun was sent along with it. */
#define SENT_AHEAD_US (100 * G_TIME_SPAN_MILLISECOND)

#define PROGRAM_MB 16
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
  RowanPosition stones; /* of OWN and OPPONENT; only its size and its grid mean anything */
  int n_passes[ROWAN_N_SIDES];
} Board;

/* A search runs on a thread of its own, which also answers, so that YXSTOP and END are heard.
 * Meanwhile the board and the engine are that thread's. */
typedef struct
{
  GThread *thread; /* or NULL */
  RowanPosition position;
  RowanBudget budget;
  gint stop;
  gint64 started_us;
  GAsyncQueue *done;
  gint64 elapsed_ms;
} Search;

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
  gboolean has_fresh_clock; /* time_left has been stated since the last search began */
  Board board;
  Search search;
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
        (int) CLAMP ((infos[INFO_MAX_MEMORY] / (gint64) ROWAN_MEGABYTE - PROGRAM_MB) * 3 / 4, 1,
                     budget.table_mb);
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

  rules.columns = self->board.stones.rules.columns;
  rules.rows = self->board.stones.rules.rows;
  return rules;
}

/* Gives the stones their colours: @mover, who is to move, is Black unless behind in turns. FALSE if
 * that game is over. */
static gboolean
find_position (const Server *self, const Board *board, RowanSide mover, RowanPosition *position)
{
  RowanRules rules = get_rules (self);
  const RowanPosition *stones = &board->stones;
  int lead = board->n_passes[mover] - board->n_passes[rowan_side_other (mover)];
  int n_own = 0;
  RowanSide color;

  for (int row = 0; row < rules.rows; row++)
    for (int column = 0; column < rules.columns; column++)
      n_own += stones->grid[row][column] == mover;

  color = 2 * n_own + lead >= stones->n_stones ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND;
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

static void
think (Server *self, RowanSearchResult *result)
{
  Search *search = &self->search;
  RowanEngineWatch watch = { .stop = &search->stop };

  rowan_engine_search (self->engine, &search->position, &search->budget, &watch, result);
  search->elapsed_ms += result->elapsed_ms;
}

static void
tell_candidate (const RowanSearchResult *result, int index)
{
  const RowanCandidate *candidate = &result->candidates[index];
  g_autoptr (GString) text = g_string_new (NULL);

  if (candidate->score.turns > 0)
    g_string_printf (text, "%cM%d |", candidate->score.value > 0 ? '+' : '-',
                     2 * candidate->score.turns - (candidate->score.value > 0));
  else
    g_string_printf (text, "%d |", candidate->score.value);
  for (int i = 0; i < candidate->line_length; i++)
    g_string_append_printf (text, " %s", rowan_move_name (candidate->line[i]).text);

  rowan_terminal_send ("MESSAGE (%d) Depth %d | Eval %s", index + 1, result->depth, text->str);
}

static gpointer
answer_with_move (gpointer data)
{
  Server *self = data;
  const RowanPosition *position = &self->search.position;
  RowanSearchResult result;
  RowanCell cell;

  think (self, &result);
  for (int i = 0; self->search.budget.n_candidates > 1 && i < result.n_candidates; i++)
    tell_candidate (&result, i);

  cell = result.best.turn.moves[0].kind == ROWAN_MOVE_STONE ? result.best.turn.moves[0].cell
                                                            : find_any_cell (position);
  rowan_terminal_send ("%s", rowan_gomocup_cell_name (&position->rules, cell).text);
  rowan_position_put (&self->board.stones, cell, OWN);
  g_async_queue_push (self->search.done, self);
  return NULL;
}

static void
begin_search (Server *self, const RowanPosition *position, RowanBudget budget, GThreadFunc answer)
{
  self->has_fresh_clock = FALSE;
  self->search = (Search){ .position = *position,
                           .budget = budget,
                           .started_us = g_get_monotonic_time (),
                           .done = g_async_queue_new () };
  self->search.thread = g_thread_new ("rowan-search", answer, self);
}

/* Waits for the search, if there is one, as long as the command @next lets it run. That is NULL at
 * the end of the input. A script that sends its END ahead still wants a good move. */
static void
end_search (Server *self, const char *next)
{
  Search *search = &self->search;
  gboolean is_sent_ahead = g_get_monotonic_time () - search->started_us < SENT_AHEAD_US;
  gboolean is_end = next != NULL && rowan_tokens_match (next, "END") != NULL;

  if (search->thread == NULL)
    return;

  if (is_end && is_sent_ahead)
    g_async_queue_timeout_pop (search->done, ROWAN_DEFAULT_TURN_MS * G_TIME_SPAN_MILLISECOND);
  if (next == NULL ? !is_sent_ahead : is_end || rowan_tokens_match (next, "YXSTOP") != NULL)
    g_atomic_int_set (&search->stop, TRUE);

  g_clear_pointer (&search->thread, g_thread_join);
  g_async_queue_unref (search->done);

  /* For a manager that states the time of the match once, and never what is left. */
  if (search->budget.clock_left_ms != ROWAN_NO_TIME_LIMIT && !self->has_fresh_clock)
    self->infos[INFO_TIME_LEFT] = MAX (self->infos[INFO_TIME_LEFT] - search->elapsed_ms, 0);
}

/* Answers with a move on @board, which only then becomes ours. */
static const char *
move_on (Server *self, Board board, int n_candidates)
{
  RowanBudget budget = get_budget (self);
  RowanPosition position;

  if (get_rule (self) & ROWAN_GOMOCUP_CARO)
    return "Caro is not supported";
  if (!find_position (self, &board, OWN, &position))
    return "the game is over";

  self->board = board;
  budget.n_candidates = n_candidates;
  begin_search (self, &position, budget, answer_with_move);
  return NULL;
}

static Board
new_board (const RowanRules *rules)
{
  Board board = { 0 };

  rowan_position_init (&board.stones, rules);
  return board;
}

static const char *
start (Server *self, int columns, int rows)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_GOMOKU);

  rules.columns = columns;
  rules.rows = rows;
  if (!rowan_rules_validate (&rules, NULL))
    return "the size must be from 5 to 26";

  if (self->has_started && !self->has_fresh_clock)
    self->infos[INFO_TIME_LEFT] = self->infos[INFO_TIMEOUT_MATCH];
  self->board = new_board (&rules);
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
  return start (self, self->board.stones.rules.columns, self->board.stones.rules.rows);
}

static const char *
handle_begin (Server *self, const char *arguments)
{
  return self->board.stones.n_stones == 0 ? move_on (self, self->board, 1)
                                          : "the board is not empty";
}

static const char *
handle_yxnbest (Server *self, const char *arguments)
{
  int n_lines;

  if (!rowan_tokens_parse_numbers (arguments, 1, &n_lines) || n_lines < 1)
    return "expected the number of lines";
  return move_on (self, self->board, MIN (n_lines, ROWAN_MAX_CANDIDATES));
}

/* Reads "x,y", or with @field "x,y,field". A pass is ROWAN_NO_CELL. */
static const char *
parse_cell (const RowanRules *rules, const char *text, RowanCell *cell, int *field)
{
  int numbers[3];

  if (!rowan_tokens_parse_numbers (text, field != NULL ? 3 : 2, numbers))
    return field != NULL ? "expected x,y,field" : "expected x,y";

  if (field != NULL)
    *field = numbers[2];
  *cell = ROWAN_NO_CELL;
  if (rowan_gomocup_is_pass (numbers[0], numbers[1]))
    return NULL;

  *cell = rowan_gomocup_cell (rules, numbers[0], numbers[1]);
  return rowan_rules_contain (rules, *cell) ? NULL : "the cell is off the board";
}

/* Returns FALSE if the cell is taken. */
static gboolean
add_move (Board *board, RowanCell cell, RowanSide owner)
{
  if (rowan_cell_is_none (cell))
    board->n_passes[owner]++;
  else if (rowan_position_get (&board->stones, cell) == ROWAN_SIDE_NONE)
    rowan_position_put (&board->stones, cell, owner);
  else
    return FALSE;

  return TRUE;
}

static const char *
handle_turn (Server *self, const char *arguments)
{
  Board board = self->board;
  RowanPosition position;
  RowanCell cell;
  const char *problem = parse_cell (&board.stones.rules, arguments, &cell, NULL);

  if (problem != NULL)
    return problem;
  if (find_position (self, &board, OPPONENT, &position) &&
      rowan_position_get_foul (&position, cell) != ROWAN_FOUL_NONE)
    return "the cell is forbidden to Black";

  return add_move (&board, cell, OPPONENT) ? move_on (self, board, 1) : "the cell is occupied";
}

static const char *
handle_takeback (Server *self, const char *arguments)
{
  RowanCell cell;
  const char *problem = parse_cell (&self->board.stones.rules, arguments, &cell, NULL);

  if (problem != NULL)
    return problem;

  if (rowan_cell_is_none (cell) && self->board.n_passes[OPPONENT] > 0)
    self->board.n_passes[OPPONENT]--;
  else if (!rowan_cell_is_none (cell) &&
           rowan_position_get (&self->board.stones, cell) != ROWAN_SIDE_NONE)
    rowan_position_put (&self->board.stones, cell, ROWAN_SIDE_NONE);
  else
    return "the cell is empty";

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
      if (line == NULL || (*line != '\0' && rowan_tokens_match (line, "INFO") == NULL))
        end_search (self, line);
      if (!self->has_ended && *line != '\0')
        return g_steal_pointer (&line);
    }

  return NULL;
}

static const char *
put_stone (Board *board, const char *line)
{
  RowanCell cell;
  int field;
  const char *problem = parse_cell (&board->stones.rules, line, &cell, &field);

  if (problem != NULL)
    return problem;
  if (field != ROWAN_GOMOCUP_OWN && field != ROWAN_GOMOCUP_OPPONENT)
    return "the field must be 1 or 2";

  return add_move (board, cell, field == ROWAN_GOMOCUP_OWN ? OWN : OPPONENT)
             ? NULL
             : "a cell is listed twice";
}

/* Reads on to DONE whatever is wrong, so that the whole command gets one answer. */
static const char *
read_stones (Server *self, Board *board, const char *(*add) (Board *, const char *) )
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
        problem = add (board, line);
    }
}

static const char *
handle_board (Server *self, const char *arguments)
{
  Board board = new_board (&self->board.stones.rules);
  const char *problem = read_stones (self, &board, put_stone);

  return problem != NULL ? problem : move_on (self, board, 1);
}

static const char *
handle_yxboard (Server *self, const char *arguments)
{
  Board board = new_board (&self->board.stones.rules);
  const char *problem = read_stones (self, &board, put_stone);

  if (problem == NULL)
    self->board = board;
  return problem;
}

/* The stones of this @board are a real position. */
static const char *
play_opening_stone (Board *board, const char *line)
{
  RowanPosition *position = &board->stones;
  RowanCell cell;
  const char *problem = parse_cell (&position->rules, line, &cell, NULL);

  if (problem != NULL)
    return problem;
  if (rowan_cell_is_none (cell))
    return "the cell is off the board";
  if (rowan_position_stage_allows (position, ROWAN_MOVE_PLACE_TWO))
    rowan_position_apply (position, (RowanMove){ ROWAN_MOVE_PLACE_TWO, ROWAN_NO_CELL });
  if (rowan_position_awaits_choice (position))
    return SWAP2_STONES_EXPECTED;
  return rowan_position_play (position, rowan_stone_at (cell), NULL) ? NULL
                                                                     : "a cell is listed twice";
}

/* Plays until it is the other seat's turn. */
static gpointer
answer_swap2 (gpointer data)
{
  Server *self = data;
  RowanPosition *position = &self->search.position;
  RowanSide seat = rowan_position_get_seat_to_move (position);
  g_autoptr (GString) cells = g_string_new (NULL);

  while (rowan_position_get_seat_to_move (position) == seat)
    {
      RowanSearchResult result;
      RowanMove move;

      think (self, &result);
      move = result.best.turn.moves[0];
      rowan_position_apply (position, move);
      if (move.kind == ROWAN_MOVE_STONE)
        g_string_append_printf (cells, "%s ",
                                rowan_gomocup_cell_name (&position->rules, move.cell).text);
    }
  rowan_terminal_send ("%s", cells->len > 0 ? g_strchomp (cells->str) : "SWAP");

  /* The opponent moves next. If it still has to choose and takes Black, BOARD will say so. */
  self->board = new_board (&position->rules);
  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      if (position->grid[row][column] != ROWAN_SIDE_NONE)
        rowan_position_put (&self->board.stones, rowan_cell (column, row),
                            position->grid[row][column] == position->side_to_move ? OPPONENT : OWN);
  g_async_queue_push (self->search.done, self);
  return NULL;
}

static const char *
handle_swap2board (Server *self, const char *arguments)
{
  RowanRules rules = get_rules (self);
  RowanBudget budget = get_budget (self);
  Board board = new_board (&rules);
  RowanPosition *position = &board.stones;
  const char *problem;

  if ((get_rule (self) & ROWAN_GOMOCUP_CARO) == 0)
    rowan_position_begin_opening (position, ROWAN_OPENING_SWAP2, NULL);

  problem = read_stones (self, &board, play_opening_stone);
  if (problem != NULL)
    return problem;
  if (position->opening == ROWAN_OPENING_NONE)
    return "Swap2 is for freestyle and exact five";
  if (position->n_stones > 0 && !rowan_position_awaits_choice (position))
    return SWAP2_STONES_EXPECTED;

  /* Up to two of its moves need a search: the choice, and the last stone. */
  if (budget.turn_ms != ROWAN_NO_TIME_LIMIT)
    budget.turn_ms /= 2;
  begin_search (self, position, budget, answer_swap2);
  return NULL;
}

static const char *
handle_yxshowforbid (Server *self, const char *arguments)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  RowanPosition position;

  if (find_position (self, &self->board, OWN, &position))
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

/* Reading it has stopped the search. */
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
      self->has_fresh_clock |= info == INFO_TIME_LEFT;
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
    { "YXNBEST", handle_yxnbest, TRUE },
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
