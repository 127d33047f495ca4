/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Renju's opening rules against a referee that knows nothing of stages: it reads the list of moves
 * so far, as the rules are worded, and compares shapes by trying every turn and shift. */

#include "core/rules/rowan-opening-names.h"
#include "support/rowan-test.h"

#define SIZE 15
#define CENTRE 7

typedef struct
{
  gboolean is_taraguchi;
  int n_stones;
  RowanCell stones[6];
  int black_seat;
  gboolean has_chosen; /* since the last stone */
  int count;
  int n_offers;
  RowanCell offers[ROWAN_MAX_OFFERS];
  int n_twins; /* refused as such */
} Referee;

static gboolean
may_swap (const Referee *self)
{
  int n = self->n_stones;

  if (self->has_chosen || self->n_offers > 0)
    return FALSE;
  return self->is_taraguchi ? n >= 1 && n <= 5 : n == 3 || (n == 4 && self->count > 0);
}

static int
get_seat (const Referee *self)
{
  gboolean is_black = self->n_stones % 2 == 0;

  if (!self->is_taraguchi && self->n_stones < 3)
    is_black = TRUE;
  if (self->n_stones == 4 && (self->n_offers > 0 || (!self->is_taraguchi && self->count == 0)))
    is_black = FALSE;
  return is_black ? self->black_seat : 1 - self->black_seat;
}

static gboolean
is_free (const Referee *self, RowanCell cell)
{
  for (int i = 0; i < self->n_stones; i++)
    if (rowan_cell_equal (self->stones[i], cell))
      return FALSE;
  return MAX (cell.column, cell.row) < SIZE;
}

static gboolean
are_twins (const Referee *self, RowanCell a, RowanCell b)
{
  const RowanCell *s = self->stones;
  RowanCell first[] = { s[0], s[1], s[2], s[3], a };
  RowanCell second[] = { s[0], s[1], s[2], s[3], b };

  for (int turn = 0; turn < 8; turn++)
    {
      for (int i = 0; i < 5; i++)
        first[i] = turn == 4 ? rowan_cell (-first[i].column, first[i].row)
                             : rowan_cell (-first[i].row, first[i].column);

      for (int onto = 0; onto < 5; onto += 2)
        {
          int n_matches = 0;

          for (int i = 0; i < 5; i++)
            for (int j = i % 2; j < 5; j += 2)
              n_matches +=
                  first[i].column - first[0].column == second[j].column - second[onto].column &&
                  first[i].row - first[0].row == second[j].row - second[onto].row;
          if (n_matches == 5)
            return TRUE;
        }
    }

  return FALSE;
}

static gboolean
play_offer (Referee *self, RowanMove move)
{
  if (self->n_stones != 4 || self->n_offers > 0 || self->has_chosen == self->is_taraguchi ||
      move.count != (self->is_taraguchi ? 10 : self->count))
    return FALSE;

  for (int i = 0; i < move.count; i++)
    {
      self->offers[i] = rowan_move_get_offer (&move, i);
      if (!is_free (self, self->offers[i]))
        return FALSE;
      for (int j = 0; j < i; j++)
        if (are_twins (self, self->offers[i], self->offers[j]))
          {
            self->n_twins += !rowan_cell_equal (self->offers[i], self->offers[j]);
            return FALSE;
          }
    }

  self->n_offers = move.count;
  return TRUE;
}

static gboolean
play_stone (Referee *self, RowanCell cell)
{
  int n = self->n_stones;
  gboolean fits = MAX (ABS (cell.column - CENTRE), ABS (cell.row - CENTRE)) <= n || n == 5 ||
                  (!self->is_taraguchi && n == 3);

  if (n == 4 && (self->n_offers > 0 || !self->is_taraguchi))
    {
      fits = FALSE;
      for (int i = 0; i < self->n_offers; i++)
        fits |= rowan_cell_equal (self->offers[i], cell);
    }

  if (!fits || may_swap (self) || !is_free (self, cell))
    return FALSE;

  self->stones[self->n_stones++] = cell;
  self->has_chosen = FALSE;
  return TRUE;
}

static gboolean
play (Referee *self, RowanMove move)
{
  if (move.kind == ROWAN_MOVE_STONE)
    return play_stone (self, move.cell);
  if (move.kind == ROWAN_MOVE_OFFER)
    return play_offer (self, move);

  if (move.kind == ROWAN_MOVE_COUNT && !self->is_taraguchi && self->n_stones == 4 &&
      self->count == 0 && move.count >= 1 && move.count <= 8)
    self->count = move.count;
  else if ((move.kind == ROWAN_MOVE_TAKE_FIRST || move.kind == ROWAN_MOVE_TAKE_SECOND) &&
           may_swap (self))
    {
      self->black_seat = move.kind == ROWAN_MOVE_TAKE_FIRST ? get_seat (self) : 1 - get_seat (self);
      self->has_chosen = TRUE;
    }
  else
    return move.kind == ROWAN_MOVE_PASS && self->n_stones == 5 && !may_swap (self);

  return TRUE;
}

/* Mostly close to the centre, where shapes are often symmetrical. */
static RowanCell
draw_cell (GRand *rand, int reach)
{
  int column = CENTRE + g_rand_int_range (rand, -reach, reach + 1);
  int row = CENTRE + g_rand_int_range (rand, -reach, reach + 1);

  return rowan_cell (MAX (column, 0), MAX (row, 0));
}

static RowanMove
draw_move (GRand *rand, const Referee *referee)
{
  RowanMove move = { g_rand_int_range (rand, 0, ROWAN_N_MOVE_KINDS), ROWAN_NO_CELL };
  int reach = g_rand_boolean (rand) ? 1 : g_rand_int_range (rand, 0, CENTRE + 2);
  int count = g_rand_int_range (rand, 1, ROWAN_MAX_OFFERS + 1);

  if (g_rand_boolean (rand))
    count = referee->count > 0 ? referee->count : ROWAN_MAX_OFFERS;

  if (move.kind == ROWAN_MOVE_STONE)
    move.cell = referee->n_offers > 0 && g_rand_boolean (rand)
                    ? referee->offers[count % referee->n_offers]
                    : draw_cell (rand, reach);
  if (move.kind == ROWAN_MOVE_COUNT)
    move.count = g_rand_int_range (rand, 0, ROWAN_MAX_OFFERS);
  while (move.kind == ROWAN_MOVE_OFFER && move.count < count)
    {
      RowanCell cell = draw_cell (rand, MIN (reach + 2, CENTRE + 1));

      /* Otherwise nearly every offer would fail for a plainer reason than symmetry. */
      if ((is_free (referee, cell) && rowan_move_find_offer (&move, cell) < 0) ||
          g_rand_int_range (rand, 0, 20) == 0)
        rowan_move_add_offer (&move, cell);
    }
  return move;
}

static RowanPosition
begin (RowanOpening opening)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_RENJU), "");

  g_assert_true (rowan_position_begin_opening (&position, opening, NULL));
  return position;
}

static void
test_referee (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (20);
  int n_offered = 0;
  int n_twins = 0;

  for (int game = 0; game < 8000; game++)
    {
      RowanPosition position = begin (GPOINTER_TO_INT (data));
      Referee referee = { position.opening == ROWAN_OPENING_TARAGUCHI_10 };

      while (referee.n_stones < 6 && position.n_passes == 0)
        {
          RowanMove move = draw_move (rand, &referee);
          RowanMove read;

          g_assert_cmpint (rowan_position_get_seat_to_move (&position), ==, get_seat (&referee));
          g_assert_cmpint (rowan_position_play (&position, move, NULL), ==, play (&referee, move));
          g_assert_true (rowan_move_parse (rowan_move_name (move).text, &read));
          g_assert_true (rowan_move_equal (read, move));
        }

      g_assert_cmpint (position.opening, ==, ROWAN_OPENING_NONE);
      g_assert_cmpint (position.swapped, ==, referee.black_seat);
      n_offered += referee.n_offers > 0;
      n_twins += referee.n_twins;
    }

  g_test_message ("%d offers made, %d refused as symmetrical", n_offered, n_twins);
  g_assert_cmpint (n_offered, >, 100);
  g_assert_cmpint (n_twins, >, 100);
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "", "h9", "The first stone goes in the centre, on h8" },
    { "h8 h9", "k8", "Cell k8 is outside the central 5 × 5" },
    { "h8 h9", "pass", "Nobody may pass during the opening" },
    { "h8 h9 j10 white a1", "count:9", "The number of offers must be from 1 to 8" },
    { "h8 h9 j10 white a1 count:2 black", "offer:g7",
      "Exactly 2 fifth moves have to be offered, not 1" },
    { "h8 h9 j10 white a1 count:2 black", "offer:g7/g7", "Cell g7 is offered twice" },
    { "h8 h9 j10 white a1 count:2 black", "offer:g7/", "An offer is 1 to 10 cells" },
    { "h8 h9 j10 white a1 count:2 black offer:g7/i8", "g8", "Cell g8 was not offered" },
    { "h8 h9 h7 white h6 count:2 black", "offer:g8/i7", "Cell i7 is symmetrical to g8" },
    { "h8 h9 i9 white i8 count:2 black", "offer:g7/j10", "Cell j10 is symmetrical to g7" },
    { "h8 h9 i9 white i8 count:2 black", "offer:g10/j7", "Cell j7 is symmetrical to g10" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanPosition position = begin (ROWAN_OPENING_SOOSORV_8);
      g_autoptr (RowanRecord) record = rowan_record_new_from_position (&position);
      g_autoptr (GError) error = NULL;
      RowanMove move;

      rowan_record_get_position (record, rowan_test_add_moves (record, ROWAN_ROOT, cases[i][0]),
                                 &position);
      g_assert_false (rowan_position_parse_move (&position, cases[i][1], &move, &error) &&
                      rowan_position_check (&position, move, &error));
      g_assert_true (g_str_has_prefix (error->message, cases[i][2]));
    }
}

static void
test_turns (void)
{
  RowanPosition start = begin (ROWAN_OPENING_SOOSORV_8);
  g_autoptr (RowanRecord) record = rowan_record_new_from_position (&start);
  RowanNodeId id =
      rowan_test_add_moves (record, ROWAN_ROOT, "h8 h9 j10 white a1 count:2 black offer:g7/i8 i8");
  RowanTurn turn = rowan_record_get_turn (record, id);
  g_autofree char *text = rowan_turn_to_string (&turn);
  g_autofree char *name = rowan_record_dup_opening_name (record, id);
  g_autoptr (GArray) graded = NULL;

  g_assert_cmpstr (text, ==, "count:2 black offer:g7/i8 i8");
  g_assert_cmpstr (name, ==, "Sosei (direct 3)");

  id = rowan_test_add_moves (record, id, "b1");
  graded = rowan_record_list_turns (record);
  g_assert_cmpuint (graded->len, ==, 1);
  g_assert_cmpuint (g_array_index (graded, RowanNodeId, 0), ==, id);
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "h8 h9 i9", "Kagetsu (direct 4)" },
    { "h8 g8 g7", "Kagetsu (direct 4)" },
    { "h8 i9 i7", "Hogetsu (indirect 7)" },
    { "h8 g7 j10", "Suisei (indirect 13)" },
    { "h8 h9 k8", NULL },
    { "h7 h8 i8", NULL },
  };
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  RowanPosition one = begin (ROWAN_OPENING_SOOSORV_8);
  RowanCell seconds[ROWAN_MAX_CELLS];

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanPosition position = rowan_test_position (one.rules, cases[i][0]);
      g_autofree char *name = rowan_position_dup_opening_name (&position);

      g_assert_cmpstr (name, ==, cases[i][1]);
    }

  rowan_position_apply (&one, rowan_stone_at (rowan_test_cell ("h8")));
  for (int i = rowan_position_list_playable (&one, seconds) - 1; i >= 0; i--)
    {
      RowanPosition two =
          rowan_position_after_turn (&one, &(RowanTurn){ 1, { rowan_stone_at (seconds[i]) } });
      RowanCell thirds[ROWAN_MAX_CELLS];

      for (int j = rowan_position_list_playable (&two, thirds) - 1; j >= 0; j--)
        {
          RowanPosition three =
              rowan_position_after_turn (&two, &(RowanTurn){ 1, { rowan_stone_at (thirds[j]) } });
          char *name = rowan_position_dup_opening_name (&three);

          g_assert_nonnull (name);
          g_hash_table_add (names, name);
        }
    }

  g_assert_cmpuint (g_hash_table_size (names), ==, 26);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_data_func ("/opening-rules/referee/taraguchi-10",
                        GINT_TO_POINTER (ROWAN_OPENING_TARAGUCHI_10), test_referee);
  g_test_add_data_func ("/opening-rules/referee/soosorv-8",
                        GINT_TO_POINTER (ROWAN_OPENING_SOOSORV_8), test_referee);
  g_test_add_func ("/opening-rules/refusals", test_refusals);
  g_test_add_func ("/opening-rules/turns", test_turns);
  g_test_add_func ("/opening-rules/names", test_names);
  return g_test_run ();
}
