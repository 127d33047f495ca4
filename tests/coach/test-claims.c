/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads what the coach and the hints say, sentence by sentence, and checks each claim by the rules
 * alone. A sentence that is not in the table fails the test. */

#include "coach/rowan-test-oracle.h"
#include "model/coach/rowan-sequel.h"
#include "model/study/rowan-hint.h"
#include "model/wording/rowan-moment-text.h"
#include "model/wording/rowan-pattern-text.h"

#define MAX_WORDS 4

typedef struct
{
  RowanPosition start;  /* where the words are spoken */
  RowanTurn played;     /* there, in the game */
  RowanPosition before; /* the turn that "that" stands for */
  RowanPosition after;
  RowanTurn turn;
  char *words[MAX_WORDS]; /* that stand in the sentence's gaps */
} Reader;

static RowanSide
read_side (const Reader *self, int index)
{
  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    if (g_str_equal (self->words[index], rowan_rules_get_side_name (&self->start.rules, side)))
      return side;
  g_assert_not_reached ();
}

static int
read_row (const Reader *self, int index)
{
  static const char *const numbers[] = { "two",   "three", "four", "five", "six",
                                         "seven", "eight", "nine", "ten" };

  for (int i = 0; i < (int) G_N_ELEMENTS (numbers); i++)
    if (g_str_equal (self->words[index], numbers[i]))
      return i + 2;
  g_assert_not_reached ();
}

static RowanPosition
after_played (const Reader *self)
{
  return rowan_position_after_turn (&self->start, &self->played);
}

static RowanPosition
foes_turn (const RowanPosition *position)
{
  return oracle_turn_of (position, rowan_side_other (position->side_to_move));
}

/* The cells become "that", and must be a whole and legal turn. */
static gboolean
take_turn (Reader *self, RowanPosition position, int index)
{
  g_auto (GStrv) cells = g_regex_split_simple (", | and ", self->words[index], 0, 0);

  self->before = self->after = position;
  for (self->turn.n_moves = 0; cells[self->turn.n_moves] != NULL; self->turn.n_moves++)
    g_assert_true (
        rowan_move_parse (cells[self->turn.n_moves], &self->turn.moves[self->turn.n_moves]));
  return rowan_position_play_turn (&self->after, &self->turn, NULL);
}

static gboolean
wins_at (RowanPosition position, RowanSide side, RowanCell cell)
{
  position = oracle_turn_of (&position, side);
  return rowan_position_play (&position, rowan_stone_at (cell), NULL) &&
         position.outcome == rowan_outcome_won_by (side);
}

static gboolean
is_open_row (const RowanPosition *position, RowanCell cell, RowanCell direction, int length)
{
  RowanSide side = rowan_position_get (position, cell);
  RowanSegment row;

  return rowan_position_measure_line (position, cell, side, direction, &row) == length &&
         wins_at (*position, side, rowan_cell_step (row.from, direction, -1)) &&
         wins_at (*position, side, rowan_cell_step (row.to, direction, 1));
}

/* Along how many lines one more stone of @side makes an open four through @cell. */
static int
count_open_threes (const RowanPosition *position, RowanSide side, RowanCell cell)
{
  int n_threes = 0;

  for (int i = 0; i < ROWAN_N_DIRECTIONS && rowan_position_holds (position, cell, side); i++)
    {
      gboolean is_three = FALSE;

      for (int step = -3; step <= 3; step++)
        {
          RowanPosition next = oracle_turn_of (position, side);

          is_three |= rowan_position_play (
                          &next, rowan_stone_at (rowan_cell_step (cell, rowan_directions[i], step)),
                          NULL) &&
                      is_open_row (&next, cell, rowan_directions[i], 4);
        }
      n_threes += is_three;
    }

  return n_threes;
}

static gboolean
has_open_three (const RowanPosition *position, RowanSide side)
{
  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      if (count_open_threes (position, side, rowan_cell (column, row)) > 0)
        return TRUE;
  return FALSE;
}

static gboolean
has_row (const RowanPosition *position, RowanSide side, int length)
{
  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      for (int i = 0; i < ROWAN_N_DIRECTIONS && position->grid[row][column] == side; i++)
        if (rowan_position_measure_line (position, rowan_cell (column, row), side,
                                         rowan_directions[i], NULL) == length)
          return TRUE;
  return FALSE;
}

static gboolean
could_win (Reader *self)
{
  return oracle_can_win (&self->start, NULL);
}

static gboolean
is_threatened (Reader *self)
{
  RowanPosition foes = foes_turn (&self->start);

  return oracle_can_win (&foes, NULL);
}

static gboolean
needed_block (Reader *self)
{
  RowanPosition after = after_played (self);

  return !could_win (self) && (is_threatened (self) ? oracle_can_win (&after, NULL)
                                                    : has_open_three (&after, after.side_to_move));
}

static gboolean
blocked (Reader *self)
{
  RowanPosition after = after_played (self);

  return is_threatened (self) && !oracle_can_win (&after, NULL);
}

static gboolean
gave_win (Reader *self)
{
  RowanPosition after = after_played (self);

  return read_side (self, 0) == after.side_to_move && !is_threatened (self) &&
         oracle_can_win (&after, NULL);
}

/* With several stones a turn, the sentence that names the trap proves these. */
static gboolean
can_trap (const RowanPosition *position)
{
  return position->rules.turn_stones > 1 || position->stones_left > 1 || oracle_can_trap (position);
}

static gboolean
could_trap (Reader *self)
{
  return can_trap (&self->start);
}

static gboolean
foe_could_trap (Reader *self)
{
  RowanPosition foes = foes_turn (&self->start);

  return read_side (self, 0) == foes.side_to_move && can_trap (&foes);
}

static gboolean
allowed_trap (Reader *self)
{
  RowanPosition after = after_played (self);

  return can_trap (&after);
}

static gboolean
trapped (Reader *self)
{
  RowanPosition after = after_played (self);

  return oracle_is_trapped (&after);
}

static gboolean
foe_threatens (Reader *self)
{
  return read_side (self, 0) != self->start.side_to_move && is_threatened (self);
}

static gboolean
had_row (Reader *self)
{
  return foe_threatens (self) && has_row (&self->start, read_side (self, 0), read_row (self, 1));
}

static gboolean
had_open_three (Reader *self)
{
  return read_side (self, 0) != self->start.side_to_move &&
         has_open_three (&self->start, read_side (self, 0));
}

static gboolean
plays (Reader *self)
{
  return take_turn (self, self->start, 0);
}

static gboolean
side_plays (Reader *self)
{
  return read_side (self, 0) == self->start.side_to_move && take_turn (self, self->start, 1);
}

static gboolean
stops (Reader *self)
{
  return plays (self) && is_threatened (self) && !oracle_can_win (&self->after, NULL);
}

static gboolean
only_stops (Reader *self)
{
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (&self->start, cells);
  int n_blocks = 0;

  for (int i = 0; i < n_cells; i++)
    {
      RowanPosition next = rowan_position_after_turn (
          &self->start, &(RowanTurn){ 1, { rowan_stone_at (cells[i]) } });

      n_blocks += !oracle_can_win (&next, NULL);
    }

  return stops (self) && n_blocks == 1;
}

static gboolean
leaves_no_trap (Reader *self)
{
  return !oracle_can_win (&self->after, NULL) &&
         (self->after.rules.turn_stones > 1 || !oracle_can_trap (&self->after));
}

static gboolean
was_safer (Reader *self)
{
  RowanPosition after = after_played (self);

  return plays (self) && (oracle_can_win (&after, NULL) ? !oracle_can_win (&self->after, NULL)
                                                        : leaves_no_trap (self));
}

static gboolean
could_reply (Reader *self)
{
  return take_turn (self, after_played (self), 1) &&
         read_side (self, 0) == self->before.side_to_move;
}

static gboolean
plays_on_top (Reader *self)
{
  RowanCell below = rowan_test_cell (self->words[0]);

  return rowan_cell_equal (below, self->played.moves[0].cell) &&
         take_turn (self, after_played (self), 2) &&
         read_side (self, 1) == self->before.side_to_move &&
         rowan_cell_equal (self->turn.moves[0].cell, rowan_cell (below.column, below.row + 1));
}

static gboolean
wins (Reader *self)
{
  return read_row (self, 0) == self->start.rules.win_length &&
         self->after.outcome == rowan_outcome_won_by (self->before.side_to_move);
}

static gboolean
draws (Reader *self)
{
  return self->after.outcome == ROWAN_OUTCOME_DRAW;
}

static gboolean
cannot_block (Reader *self)
{
  return read_side (self, 0) == self->after.side_to_move && oracle_is_trapped (&self->after);
}

static gboolean
opens_ends (Reader *self)
{
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    if (is_open_row (&self->after, self->after.last_stone, rowan_directions[i], read_row (self, 0)))
      return TRUE;
  return FALSE;
}

static gboolean
wins_twice (Reader *self)
{
  return !g_str_equal (self->words[0], self->words[1]) &&
         wins_at (self->after, self->before.side_to_move, rowan_test_cell (self->words[0])) &&
         wins_at (self->after, self->before.side_to_move, rowan_test_cell (self->words[1]));
}

static gboolean
stacks (Reader *self)
{
  RowanCell low = rowan_test_cell (self->words[1]);
  RowanCell high = rowan_test_cell (self->words[3]);
  RowanPosition next = self->after;

  return cannot_block (self) && low.column == high.column &&
         wins_at (next, read_side (self, 2), low) &&
         rowan_position_play (&next, rowan_stone_at (low), NULL) &&
         wins_at (next, read_side (self, 2), high);
}

static gboolean
is_forbidden (Reader *self)
{
  RowanCell cell = rowan_test_cell (self->words[0]);

  return wins_at (self->after, ROWAN_SIDE_SECOND, cell) &&
         rowan_position_get_foul (&self->after, cell) != ROWAN_FOUL_NONE;
}

static gboolean
can_be_blocked_by (const RowanPosition *attackers, int n_stones)
{
  RowanTurn win;

  if (!oracle_can_win (attackers, &win))
    return TRUE;

  for (int i = 0; i < win.n_moves && n_stones > 0; i++)
    {
      RowanPosition next = *attackers;

      rowan_position_put (&next, win.moves[i].cell, rowan_side_other (next.side_to_move));
      if (can_be_blocked_by (&next, n_stones - 1))
        return TRUE;
    }

  return FALSE;
}

static gboolean
counts_threats (Reader *self)
{
  RowanPosition again = foes_turn (&self->after);
  int n_threats = g_str_equal (self->words[0], "three") ? 3 : g_ascii_digit_value (*self->words[0]);

  return can_be_blocked_by (&again, n_threats) && !can_be_blocked_by (&again, n_threats - 1);
}

static gboolean
makes_four_three (Reader *self)
{
  RowanPosition again = foes_turn (&self->after);
  RowanPosition next = self->after;
  RowanTurn five;

  return read_side (self, 0) == next.side_to_move && !oracle_can_win (&next, NULL) &&
         oracle_can_win (&again, &five) && rowan_position_play_turn (&next, &five, NULL) &&
         count_open_threes (&next, self->before.side_to_move, self->after.last_stone) > 0 &&
         oracle_can_trap (&next);
}

static gboolean
threatens (Reader *self)
{
  RowanPosition again = foes_turn (&self->after);

  return read_side (self, 0) == self->after.side_to_move && oracle_can_win (&again, NULL) &&
         !oracle_can_win (&self->after, NULL) && oracle_can_block (&self->after);
}

static gboolean
threatens_at (Reader *self)
{
  return threatens (self) &&
         wins_at (self->after, self->before.side_to_move, rowan_test_cell (self->words[1]));
}

static gboolean
makes_three (Reader *self)
{
  return count_open_threes (&self->after, self->before.side_to_move, self->after.last_stone) == 1;
}

static gboolean
makes_two_threes (Reader *self)
{
  return count_open_threes (&self->after, self->before.side_to_move, self->after.last_stone) >= 2;
}

static gboolean
blocks (Reader *self)
{
  return read_row (self, 0) == self->start.rules.win_length && is_threatened (self) &&
         !oracle_can_win (&self->after, NULL);
}

static gboolean
blocks_three (Reader *self)
{
  return has_open_three (&self->before, self->after.side_to_move) && leaves_no_trap (self);
}

static gboolean
stops_trap (Reader *self)
{
  return foe_could_trap (self) && leaves_no_trap (self);
}

static gboolean
can_attack (Reader *self)
{
  RowanPosition after = after_played (self);
  RowanPosition again = foes_turn (&after);

  return oracle_can_win (&again, NULL) || has_open_three (&after, self->start.side_to_move);
}

static gboolean
claims_nothing (Reader *self)
{
  return TRUE;
}

#define SIDE "([A-Z]\\w+)"
#define CELL "([a-z]\\d+)"
#define CELLS "((?:pass|[a-z]\\d+)(?:(?:, | and )[a-z]\\d+)*)"
#define ROW "(\\w+) in a row"

static struct
{
  const char *sentence;
  gboolean (*holds) (Reader *self);
  GRegex *regex;
  int n_seen;
} claims[] = {
  { "You could have won here", could_win },
  { "You can win now", could_win },
  { "You needed to block here", needed_block },
  { "Well done! You blocked in time", blocked },
  { "You gave " SIDE " a way to win", gave_win },
  { "You could have set a trap here", could_trap },
  { "You can set a trap", trapped },
  { "Well done! You set a trap", trapped },
  { "You needed to watch out for a trap", allowed_trap },
  { SIDE " is about to set a trap", foe_could_trap },
  { SIDE " is about to win", foe_threatens },
  { "You can attack", can_attack },
  { "Look at the glowing pieces", claims_nothing },
  { "One of the marked places is a good one", claims_nothing },
  { SIDE " had " ROW, had_row },
  { SIDE " only had to fill the gap to get " ROW, foe_threatens },
  { SIDE " needed only one more turn to get " ROW, foe_threatens },
  { SIDE " had an open three\\. One more stone makes four in a row with both ends open",
    had_open_three },
  { "Playing " CELLS " stop(?:s|ped) it", stops },
  { "Only " CELL " could stop it", only_stops },
  { "It was safer to play " CELLS "(?: first)?", was_safer },
  { "Look at " CELLS, plays },
  { SIDE " plays " CELLS, side_plays },
  { SIDE " could play " CELLS " next", could_reply },
  { "The disc at " CELL " let " SIDE " play on top, at " CELL, plays_on_top },
  { "That makes " ROW " and wins", wins },
  { "That ends the game in a draw", draws },
  { "That makes " ROW " with both ends open", opens_ends },
  { "That makes two ways to win at once, at " CELL " and " CELL, wins_twice },
  { SIDE " can block only one(?: end)?", cannot_block },
  { "That makes one threat above another\\. If " SIDE " blocks at " CELL ", " SIDE
    " wins on top, at " CELL,
    stacks },
  { "That makes a four\\. Black cannot block it, because " CELL " is a forbidden point",
    is_forbidden },
  { "That makes (three|\\d) threats at once", counts_threats },
  { SIDE " (?:has only two stones to block them|cannot block them all)", cannot_block },
  { "That is a trap\\. Wherever " SIDE " plays, \\w+ wins next", cannot_block },
  { "That makes a four and an open three at once\\. " SIDE " cannot block both", makes_four_three },
  { "Then " SIDE " has to block at " CELL, threatens_at },
  { "Then " SIDE " has to stop " ROW, threatens },
  { "That makes two open threes at once", makes_two_threes },
  { "That makes an open three: three stones with room at both ends", makes_three },
  { "That blocks the open three", blocks_three },
  { "That blocks " ROW, blocks },
  { "That stops " SIDE " from setting a trap", stops_trap },
};

/* Returns the length of the sentence at the start of @text, or 0 if it is unknown or untrue. */
static gsize
check_sentence (Reader *self, const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++)
    {
      g_autoptr (GMatchInfo) match = NULL;
      g_auto (GStrv) groups = NULL;

      if (!g_regex_match (claims[i].regex, text, 0, &match))
        continue;

      groups = g_match_info_fetch_all (match);
      memcpy (self->words, groups + 1, (g_strv_length (groups) - 1) * sizeof *groups);
      claims[i].n_seen++;
      return claims[i].holds (self) ? strlen (groups[0]) : 0;
    }

  return 0;
}

/* Takes @text, and returns whether it is all true. */
static gboolean
is_true (const RowanPosition *position, const RowanTurn *played, char *text)
{
  g_autofree char *owned = text;
  Reader reader = { *position, *played };

  for (gsize length; *text != '\0'; text += length)
    if ((length = check_sentence (&reader, text)) == 0)
      {
        g_test_message ("“%s” fails in “%s”", text, owned);
        return FALSE;
      }

  return TRUE;
}

static RowanPosition
play_sequel (RowanPosition position, RowanSequel sequel)
{
  for (int i = 0; i < sequel.n_moves; i++)
    g_assert_true (rowan_position_play (&position, sequel.moves[i], NULL));
  return position;
}

static void
check_moment (const RowanMoment *moment)
{
  RowanSide side = moment->position.side_to_move;

  g_assert_true (is_true (
      &moment->position, &moment->played,
      rowan_join_sentences (rowan_describe_moment (moment, side), rowan_explain_moment (moment))));

  for (int i = 0; i < moment->pattern.n_stones; i++)
    g_assert_cmpint (rowan_position_get (&moment->position, moment->pattern.cells[i]), ==,
                     moment->pattern.side);

  /* Show Me ends in the win that the card speaks of. */
  if (moment->pattern.side == side)
    g_assert_cmpint (play_sequel (moment->position, rowan_sequel_of_better (moment)).outcome, ==,
                     rowan_outcome_won_by (side));
  else if (!rowan_moment_is_praise (moment))
    g_assert_cmpint (play_sequel (moment->position, rowan_sequel_of_played (moment)).outcome, ==,
                     rowan_outcome_won_by (moment->pattern.side));
}

/* As Show Me and a hint would speak of it. */
static void
check_turn (const RowanPosition *position, const RowanTurn *turn)
{
  if (turn->moves[0].kind != ROWAN_MOVE_STONE)
    return;

  g_assert_true (is_true (position, turn, rowan_describe_turn (position, turn)));
  g_assert_true (is_true (position, turn, rowan_hint_find_clue (position, turn).text));
}

/* If the loser could have stopped the winning line, a moment says so. Returns whether they could.
 */
static gboolean
check_last_chance (const RowanRecord *record, const GArray *turns, const GArray *moments)
{
  RowanNodeId last = g_array_index (turns, RowanNodeId, turns->len - 1);
  RowanPosition position;

  if (turns->len < 2 || rowan_record_get_outcome (record, last) == ROWAN_OUTCOME_DRAW)
    return FALSE;

  last = g_array_index (turns, RowanNodeId, turns->len - 2);
  rowan_record_get_position_before_turn (record, last, &position);
  if (!oracle_can_block (&position))
    return FALSE;

  for (guint i = 0; i < moments->len; i++)
    if (g_array_index (moments, RowanMoment, i).node == last)
      {
        g_assert_false (g_array_index (moments, RowanMoment, i).is_minor);
        g_assert_true (rowan_position_play_turn (
            &position, &g_array_index (moments, RowanMoment, i).better, NULL));
        g_assert_false (oracle_can_win (&position, NULL));
        return TRUE;
      }

  g_assert_not_reached ();
}

static gboolean
check_game (RowanRules rules, guint32 seed)
{
  g_autoptr (RowanRecord) record = oracle_play_careless_game (rules, seed);
  g_autoptr (GArray) turns = rowan_record_list_turns (record);
  g_autoptr (GArray) moments = rowan_moments_find (record);
  int counts[ROWAN_N_SIDES] = { 0 };
  RowanMoment praise;

  for (guint i = 0; i < moments->len; i++)
    {
      const RowanMoment *moment = &g_array_index (moments, RowanMoment, i);

      g_assert_cmpint (++counts[moment->position.side_to_move], <=, ROWAN_MAX_MOMENTS);
      g_assert_true (i == 0 || moment[-1].kind <= moment->kind);
      check_moment (moment);
      check_turn (&moment->position, &moment->played);
      check_turn (&moment->position, &moment->better);
    }

  if (rowan_moments_find_praise (record, (RowanSide) (seed % 2), &praise))
    check_moment (&praise);
  return check_last_chance (record, turns, moments);
}

static void
test_careless_games (gconstpointer data)
{
  RowanGame game = GPOINTER_TO_INT (data);
  guint32 n_games = g_test_slow () ? 200 : game == ROWAN_GAME_CONNECT6 ? 6 : 20;
  int n_chances = 0;

  for (guint32 seed = 1; seed <= n_games; seed++)
    n_chances += check_game (rowan_rules_for_game (game), seed);

  g_test_message ("In %d of %u games the loser could have stopped the line", n_chances, n_games);
  g_assert_cmpint (n_chances, >, 0);
}

static void
test_any_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint32 seed = 1; seed <= (g_test_slow () ? 1000 : 60); seed++)
    check_game (rowan_test_random_rules (rand, 7), seed);
}

/* Those that careless games seldom reach. */
static void
test_rare_patterns (void)
{
  static const struct
  {
    RowanGame game;
    const char *moves;
    const char *stone;
    RowanPatternKind kind;
  } cases[] = {
    { ROWAN_GAME_GOMOKU, "h8 g8 i8 a1 j8 a3 k9 a5 k10 o1", "k8", ROWAN_PATTERN_FOUR_THREE },
    { ROWAN_GAME_GOMOKU, "h8 a1 i8 a3 j9 a5 j10 o1", "j8", ROWAN_PATTERN_TWO_THREES },
    { ROWAN_GAME_GOMOKU, "h8 a1 i8 a3", "k8", ROWAN_PATTERN_OPEN_THREE },
    { ROWAN_GAME_TICTACTOE, "b2 a1 a2 c2 c1 a3 b3 b1", "c3", ROWAN_PATTERN_NONE },
    { ROWAN_GAME_RENJU, "h8 k7 i8 l6 j9 m5 j10 a1 o3", "n4", ROWAN_PATTERN_FORBIDDEN_BLOCK },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanPosition position =
          rowan_test_position (rowan_rules_for_game (cases[i].game), cases[i].moves);
      RowanTurn turn = { 1, { rowan_stone_at (rowan_test_cell (cases[i].stone)) } };

      g_assert_cmpint (rowan_pattern_find (&position, &turn).kind, ==, cases[i].kind);
      check_turn (&position, &turn);
    }
}

static void
test_lies_are_seen (void)
{
  static const char *const lies[] = {
    "You could have won here.",
    "Yellow had four in a row.",
    "Playing e5 stops it.",
    "Playing b2 stops it.",
    "Red plays e4. That makes four in a row and wins.",
    "Red plays e4. Then Yellow has to block at e5.",
    "Red is lucky.",
  };
  RowanPosition position =
      rowan_test_position (rowan_rules_for_game (ROWAN_GAME_CONNECT4), "a1 e1 b1 e2 g1 e3");
  RowanTurn played = { 1, { rowan_stone_at (rowan_test_cell ("a2")) } };

  g_assert_true (
      is_true (&position, &played, g_strdup ("Yellow had three in a row. Playing e4 stops it.")));
  for (gsize i = 0; i < G_N_ELEMENTS (lies); i++)
    g_assert_false (is_true (&position, &played, g_strdup (lies[i])));
}

static void
test_every_sentence_is_met (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++)
    if (claims[i].n_seen == 0)
      g_test_fail_printf ("Nothing said “%s”", claims[i].sentence);
}

int
main (int argc, char **argv)
{
  int status;

  rowan_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++)
    {
      g_autofree char *pattern = g_strdup_printf ("%s\\. ?", claims[i].sentence);

      claims[i].regex = g_regex_new (pattern, G_REGEX_ANCHORED, 0, NULL);
    }

  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    {
      g_autofree char *path = g_strconcat ("/claims/careless/", rowan_game_get_id (game), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (game), test_careless_games);
    }

  g_test_add_func ("/claims/any-rules", test_any_rules);
  g_test_add_func ("/claims/rare-patterns", test_rare_patterns);
  g_test_add_func ("/claims/lies-are-seen", test_lies_are_seen);
  g_test_add_func ("/summary/every-sentence-is-met", test_every_sentence_is_met);
  status = g_test_run ();

  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++)
    g_regex_unref (claims[i].regex);
  return status;
}
