/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rowan-test-games.h"

#include "formats/text/rowan-notation.h"

#include <string.h>

GBytes *
rowan_test_sample (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "formats", "samples", name, NULL);
  char *data = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  return g_bytes_new_take (data, size);
}

char *
rowan_test_sample_text (const char *name)
{
  g_autoptr (GBytes) bytes = rowan_test_sample (name);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static RowanSavedGame *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return rowan_formats_read (bytes, NULL, NULL, error);
}

RowanSavedGame *
rowan_test_read (const char *text)
{
  g_autoptr (GError) error = NULL;
  RowanSavedGame *game = read_text (text, &error);

  g_assert_no_error (error);
  return game;
}

void
rowan_test_refuse (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RowanSavedGame) game = read_text (text, &error);

  if (game != NULL || strstr (error->message, cause) == NULL || strlen (error->message) > 200)
    g_error ("Expected “%s”, but got “%.300s”", cause, game != NULL ? "a game" : error->message);
}

void
rowan_test_assert_moves (const RowanSavedGame *game, const char *moves)
{
  g_autofree char *found = rowan_notation_write (game->record, ROWAN_ROOT,
                                                 rowan_record_find_end (game->record, ROWAN_ROOT));

  g_assert_cmpstr (found, ==, moves);
}

void
rowan_test_assert_warning (const RowanSavedGame *game, const char *part)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < game->warnings->len; i++)
    g_string_append_printf (all, "%s\n", (char *) game->warnings->pdata[i]);

  if (part == NULL || strstr (all->str, part) == NULL)
    g_assert_cmpstr (all->str, ==, part != NULL ? part : "");
}

RowanNodeId
rowan_test_find (const RowanSavedGame *game, const char *moves)
{
  guint n_moves = rowan_record_count_moves (game->record);
  RowanNodeId id = rowan_test_add_moves (game->record, ROWAN_ROOT, moves);

  g_assert_cmpuint (rowan_record_count_moves (game->record), ==, n_moves);
  return id;
}

const RowanNode *
rowan_test_node (const RowanSavedGame *game, const char *moves)
{
  return rowan_record_get_node (game->record, rowan_test_find (game, moves));
}

static gboolean
one_in (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n) == 0;
}

static char *
random_text (GRand *rand)
{
  static const char *const pieces[] = {
    "]",    "[", "\\",       "\\n",      "\n",     " ", "\t",      "=",         "#",
    ";",    ")", "(;B[aa])", "<b>&amp;", "先手胜", "é", "\033[2J", "\n[End]\n", "\n[Rowan Game]\n",
    "word", ":", "\"",       "}"
  };
  GString *text = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 1, 7); n > 0; n--)
    g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

static RowanRecord *
random_start (GRand *rand)
{
  RowanRules rules = rowan_test_random_rules (rand, one_in (rand, 4) ? ROWAN_MAX_SIZE : 7);
  RowanPosition start;

  rowan_position_init (&start, &rules);
  if (one_in (rand, 3))
    {
      for (int n = g_rand_int_range (rand, 0, 3); n > 0; n--)
        rowan_position_put (&start, rowan_test_random_move (rand, &start).cell,
                            g_rand_int_range (rand, 0, ROWAN_N_SIDES));
      g_assert_true (
          rowan_position_finish_set_up (&start, g_rand_int_range (rand, 0, ROWAN_N_SIDES),
                                        g_rand_int_range (rand, 1, rules.turn_stones + 1), NULL));
    }

  return rowan_record_new_from_position (&start);
}

static RowanNodeId
random_node (GRand *rand, const RowanRecord *record)
{
  return g_rand_int_range (rand, 0, (int) rowan_record_count_moves (record) + 1);
}

static void
grow (GRand *rand, RowanRecord *record)
{
  RowanNodeId id = random_node (rand, record);
  RowanPosition position;

  rowan_record_get_position (record, id, &position);
  for (int n = g_rand_int_range (rand, 0, 12);
       n > 0 && position.outcome == ROWAN_OUTCOME_UNFINISHED; n--)
    {
      g_autofree char *comment = one_in (rand, 4) ? random_text (rand) : NULL;

      rowan_record_set_comment (record, id, comment);
      while (one_in (rand, 3))
        {
          g_autofree char *label = one_in (rand, 2) ? random_text (rand) : NULL;

          rowan_record_set_mark (
              record, id,
              (RowanMark){ rowan_cell (g_rand_int_range (rand, 0, position.rules.columns),
                                       g_rand_int_range (rand, 0, position.rules.rows)),
                           g_rand_int_range (rand, 0, ROWAN_N_SHAPES), label });
        }
      id = rowan_record_add (record, id, &position,
                             rowan_rules_allow_passing (&position.rules) && one_in (rand, 4)
                                 ? ROWAN_PASS
                                 : rowan_test_random_move (rand, &position),
                             NULL);
      if (one_in (rand, 3))
        rowan_record_set_time_left (record, id, g_rand_int_range (rand, 0, 5000000));
      if (one_in (rand, 5))
        rowan_record_promote (record, id);
    }
}

RowanSavedGame *
rowan_test_random_game (GRand *rand, gboolean beyond_sgf)
{
  RowanRecord *record = random_start (rand);
  RowanSavedGame *game;

  for (int n = g_rand_int_range (rand, 0, 10); n > 0; n--)
    grow (rand, record);

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      g_autofree char *name = random_text (rand);

      rowan_record_set_player (record, side, name,
                               beyond_sgf ? g_rand_int_range (rand, 0, ROWAN_MAX_LEVEL + 1)
                                          : ROWAN_HUMAN);
    }
  rowan_record_set_date (record, one_in (rand, 2) ? "2026-03-14" : NULL);
  if (one_in (rand, 2))
    rowan_record_set_time_control (record, (RowanTimeControl){ g_rand_int_range (rand, 1, 900000),
                                                               g_rand_int_range (rand, 0, 3000) });

  game = rowan_saved_game_new (record);
  if (beyond_sgf)
    {
      game->cursor = random_node (rand, record);
      game->turn_elapsed_ms = g_rand_int_range (rand, 0, 3) * 1250;
      rowan_record_set_forfeit (record, random_node (rand, record),
                                (RowanForfeit){ g_rand_int_range (rand, 1, 3),
                                                g_rand_int_range (rand, 0, ROWAN_N_SIDES) });
    }

  return game;
}

static void
assert_same_node (const RowanNode *a, const RowanNode *b)
{
  g_assert_true (rowan_move_equal (a->move, b->move));
  g_assert_cmpint (a->depth, ==, b->depth);
  g_assert_cmpint (a->side, ==, b->side);
  g_assert_cmpstr (a->comment, ==, b->comment);
  g_assert_true (rowan_marks_hold (a->marks, b->marks) && rowan_marks_hold (b->marks, a->marks));
  g_assert_cmpint (a->time_left_ms, ==, b->time_left_ms);
  g_assert_cmpint (a->forfeit.kind, ==, b->forfeit.kind);
  g_assert_cmpint (a->forfeit.loser, ==, b->forfeit.loser);
}

static void
assert_same_header (const RowanRecord *a, const RowanRecord *b)
{
  const RowanPosition *start_a = rowan_record_get_start (a);
  const RowanPosition *start_b = rowan_record_get_start (b);

  g_assert_true (rowan_rules_equal (&start_a->rules, &start_b->rules));
  g_assert_cmpmem (start_a->grid, sizeof start_a->grid, start_b->grid, sizeof start_b->grid);
  g_assert_cmpint (start_a->side_to_move, ==, start_b->side_to_move);
  g_assert_cmpint (start_a->stones_left, ==, start_b->stones_left);
  g_assert_cmpstr (rowan_record_get_date (a), ==, rowan_record_get_date (b));
  for (RowanInfo info = 0; info < ROWAN_N_INFOS; info++)
    if (info != ROWAN_INFO_RESULT) /* which SGF also states for a game that the board decides */
      g_assert_cmpstr (rowan_record_get_info (a, info), ==, rowan_record_get_info (b, info));
  g_assert_cmpint (rowan_record_get_time_control (a).base_ms, ==,
                   rowan_record_get_time_control (b).base_ms);
  g_assert_cmpint (rowan_record_get_time_control (a).increment_ms, ==,
                   rowan_record_get_time_control (b).increment_ms);

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      g_assert_cmpstr (rowan_record_get_player (a, side)->name, ==,
                       rowan_record_get_player (b, side)->name);
      g_assert_cmpint (rowan_record_get_player (a, side)->level, ==,
                       rowan_record_get_player (b, side)->level);
    }
}

void
rowan_test_assert_same_game (const RowanSavedGame *a, const RowanSavedGame *b)
{
  assert_same_header (a->record, b->record);
  g_assert_cmpint (a->turn_elapsed_ms, ==, b->turn_elapsed_ms);
  g_assert_cmpuint (rowan_record_count_moves (a->record), ==, rowan_record_count_moves (b->record));

  for (RowanNodeId in_a = ROWAN_ROOT, in_b = ROWAN_ROOT; in_a != ROWAN_NO_NODE;
       in_a = rowan_record_walk (a->record, in_a, ROWAN_ROOT),
                   in_b = rowan_record_walk (b->record, in_b, ROWAN_ROOT))
    {
      assert_same_node (rowan_record_get_node (a->record, in_a),
                        rowan_record_get_node (b->record, in_b));
      g_assert_cmpint (in_a == a->cursor, ==, in_b == b->cursor);
    }
}
