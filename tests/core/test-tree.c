/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/record/rowan-merge.h"
#include "core/record/rowan-twins.h"
#include "support/rowan-test.h"

static RowanRecord *
grow (GRand *rand, const RowanRules *rules, const char *label)
{
  RowanRecord *record = rowan_record_new (rules);

  for (int i = 0; i < 120; i++)
    {
      RowanNodeId id = g_rand_int_range (rand, 0, (int) rowan_record_count_moves (record) + 1);
      RowanPosition position;

      rowan_record_get_position (record, id, &position);
      if (position.outcome == ROWAN_OUTCOME_UNFINISHED)
        rowan_record_add (record, id, &position, rowan_test_random_move (rand, &position), NULL);
      rowan_record_set_mark (record, id,
                             (RowanMark){ rowan_cell (*label - 'a', 0), .label = label });
    }

  return record;
}

static gboolean
is_turned (const RowanRecord *record, RowanNodeId from, RowanNodeId to, RowanSymmetry symmetry)
{
  RowanPosition a;
  RowanPosition b;

  rowan_record_get_position (record, from, &a);
  rowan_record_get_position (record, to, &b);
  for (int row = 0; row < a.rules.rows; row++)
    for (int column = 0; column < a.rules.columns; column++)
      if (a.grid[row][column] !=
          rowan_position_get (&b,
                              rowan_symmetry_apply (symmetry, &a.rules, rowan_cell (column, row))))
        return FALSE;

  return TRUE;
}

static guint
count_naively (const RowanRecord *record, RowanNodeId id)
{
  guint n_twins = 0;

  for (RowanNodeId other = 1; other <= rowan_record_count_moves (record); other++)
    {
      gboolean is_twin = FALSE;

      if (other == id ||
          rowan_record_get_node (record, other)->depth != rowan_record_get_node (record, id)->depth)
        continue;

      for (guint i = 0; i < rowan_rules_count_symmetries (rowan_record_get_rules (record)); i++)
        is_twin |= is_turned (record, id, other, i);
      n_twins += is_twin;
    }

  return n_twins;
}

static void
test_twins (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  guint n_all = 0;

  for (int round = 0; round < 20; round++)
    {
      RowanRules rules = rowan_test_random_rules (rand, 4);
      g_autoptr (RowanRecord) record = grow (rand, &rules, "a");
      g_autoptr (RowanTwins) twins = rowan_twins_new (record);

      for (RowanNodeId id = 1; id <= rowan_record_count_moves (record); id++)
        {
          RowanTwin next;
          guint n_twins = rowan_twins_find (twins, record, id, &next);

          if (rowan_rules_allow_passing (&rules))
            break;

          g_assert_cmpuint (n_twins, ==, count_naively (record, id));
          g_assert_true (n_twins == 0 ||
                         (next.id != id && is_turned (record, id, next.id, next.symmetry)));
          n_all += n_twins;
        }
    }

  g_assert_cmpuint (n_all, >, 100);
}

static void
test_merge_loses_nothing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int round = 0; round < 20; round++)
    {
      RowanRules rules = rowan_test_random_rules (rand, 5);
      g_autoptr (RowanRecord) own = grow (rand, &rules, "a");
      g_autoptr (RowanRecord) other = grow (rand, &rules, "b");
      g_autoptr (RowanRecord) both = rowan_record_copy (own);
      RowanMergeCounts counts = { 0 };
      RowanMergeCounts again = { 0 };

      g_assert_true (rowan_record_merge (both, other, &counts, NULL));
      g_assert_true (rowan_record_holds (both, own) && rowan_record_holds (both, other));
      g_assert_false (rowan_record_holds (own, both));
      g_assert_cmpuint (counts.n_moves, ==,
                        rowan_record_count_moves (both) - rowan_record_count_moves (own));
      g_assert_true (rowan_record_merge (both, other, &again, NULL));
      g_assert_cmpuint (again.n_moves + again.n_marks + again.n_conflicts, ==, 0);
    }
}

static void
test_merge_conflicts (void)
{
  RowanRules renju = rowan_rules_for_game (ROWAN_GAME_RENJU);
  RowanRules gomoku = rowan_rules_for_game (ROWAN_GAME_GOMOKU);
  g_autoptr (RowanRecord) own = rowan_record_new (&renju);
  g_autoptr (RowanRecord) other = rowan_record_new (&renju);
  g_autoptr (RowanRecord) foreign = rowan_record_new (&gomoku);
  RowanCell cell = rowan_test_cell ("h8");
  RowanMergeCounts counts = { 0 };

  rowan_record_set_comment (own, ROWAN_ROOT, "No win");
  rowan_record_set_comment (other, ROWAN_ROOT, "win");
  rowan_record_set_mark (own, ROWAN_ROOT, (RowanMark){ cell, .label = "a" });
  rowan_record_set_mark (other, ROWAN_ROOT, (RowanMark){ cell, ROWAN_SHAPE_CROSS, "c" });
  for (int i = 0; i < 2; i++)
    g_assert_true (rowan_record_merge (own, other, &counts, NULL));

  g_assert_cmpstr (rowan_record_get_node (own, ROWAN_ROOT)->comment, ==, "No win\n\nwin");
  g_assert_true (
      rowan_mark_equal (rowan_marks_get (rowan_record_get_node (own, ROWAN_ROOT)->marks, cell),
                        (RowanMark){ cell, ROWAN_SHAPE_CROSS, "a" }));
  g_assert_cmpuint (counts.n_conflicts, ==, 2);
  g_assert_false (rowan_record_merge (own, foreign, &counts, NULL));
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/tree/twins", test_twins);
  g_test_add_func ("/tree/merge-loses-nothing", test_merge_loses_nothing);
  g_test_add_func ("/tree/merge-conflicts", test_merge_conflicts);
  return g_test_run ();
}
