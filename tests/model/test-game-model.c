/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/native/rowan-keyfile.h"
#include "formats/text/rowan-notation.h"
#include "model/game/rowan-move-list.h"
#include "support/rowan-test.h"

static void
log_replaced_cb (GString *log)
{
  g_string_append (log, "replaced ");
}

static void
log_changed_cb (GString *log, RowanNodeId id)
{
  g_string_append_printf (log, "changed:%u ", id);
}

static void
log_moved_cb (GString *log, RowanNodeId from, RowanNodeId to)
{
  g_string_append_printf (log, "moved:%u>%u ", from, to);
}

static void
log_played_cb (GString *log, RowanNodeId id)
{
  g_string_append_printf (log, "played:%u ", id);
}

static void
log_notify_cb (GString *log, GParamSpec *pspec)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static RowanGameModel *
new_logged_model (RowanGame game, GString *log)
{
  RowanRules rules = rowan_rules_for_game (game);
  RowanGameModel *model = rowan_game_model_new (&rules);

  g_signal_connect_swapped (model, "record-replaced", G_CALLBACK (log_replaced_cb), log);
  g_signal_connect_swapped (model, "node-changed", G_CALLBACK (log_changed_cb), log);
  g_signal_connect_swapped (model, "cursor-moved", G_CALLBACK (log_moved_cb), log);
  g_signal_connect_swapped (model, "stone-played", G_CALLBACK (log_played_cb), log);
  g_signal_connect_swapped (model, "notify", G_CALLBACK (log_notify_cb), log);
  return model;
}

static void
assert_log (GString *log, const char *expected)
{
  g_assert_cmpstr (g_strchomp (log->str), ==, expected);
  g_string_truncate (log, 0);
}

static RowanMove
stone (const char *cell)
{
  return rowan_stone_at (rowan_test_cell (cell));
}

static void
test_signal_order (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  RowanGameModel *model = new_logged_model (ROWAN_GAME_GOMOKU, log);
  RowanRules renju = rowan_rules_for_game (ROWAN_GAME_RENJU);

  rowan_game_model_play (model, stone ("h8"), ROWAN_NO_TIME, NULL);
  assert_log (log, "changed:0 moved:0>1 played:1 cursor can-undo revision");
  rowan_game_model_undo (model);
  assert_log (log, "moved:1>0 cursor can-undo can-redo");
  rowan_game_model_play (model, stone ("h8"), ROWAN_NO_TIME, NULL);
  assert_log (log, "moved:0>1 played:1 cursor can-undo can-redo");
  rowan_game_model_set_comment (model, 1, "Centre");
  assert_log (log, "changed:1 revision");
  rowan_game_model_set_forfeit (model, 1,
                                (RowanForfeit){ ROWAN_FORFEIT_RESIGNATION, ROWAN_SIDE_SECOND });
  assert_log (log, "changed:1 outcome revision");
  rowan_game_model_undo (model);
  g_string_truncate (log, 0);
  rowan_game_model_redo (model);
  assert_log (log, "moved:0>1 cursor outcome can-undo can-redo");
  rowan_game_model_delete (model, 1);
  assert_log (log, "changed:0 moved:1>0 cursor outcome can-undo revision");
  rowan_game_model_take_record (model, rowan_record_new (&renju), ROWAN_ROOT);
  assert_log (log, "replaced rules revision");

  g_assert_finalize_object (model);
}

static void
test_turn_emits_for_each_stone (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RowanGameModel) model = new_logged_model (ROWAN_GAME_CONNECT6, log);
  g_autofree RowanRules *rules = NULL;

  rowan_game_model_play (model, stone ("j10"), ROWAN_NO_TIME, NULL);
  g_string_truncate (log, 0);
  rowan_game_model_play_turn (model, &(RowanTurn){ 2, { stone ("a1"), stone ("a2") } },
                              ROWAN_NO_TIME, NULL);
  assert_log (log, "changed:1 moved:1>2 played:2 cursor revision "
                   "changed:2 moved:2>3 played:3 cursor revision");

  g_object_get (model, "rules", &rules, NULL);
  g_assert_cmpint (rules->win_length, ==, 6);
  g_assert_cmpint (rowan_game_model_get_position (model)->stones_left, ==, 2);
}

static void
test_rejections_are_silent (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RowanGameModel) model = new_logged_model (ROWAN_GAME_CONNECT6, log);

  g_assert_false (rowan_game_model_undo (model));
  g_assert_false (rowan_game_model_redo (model));
  assert_log (log, "");

  rowan_game_model_play (model, stone ("j10"), ROWAN_NO_TIME, NULL);
  g_string_truncate (log, 0);
  g_assert_false (rowan_game_model_play (model, stone ("j10"), ROWAN_NO_TIME, NULL));
  g_assert_false (rowan_game_model_play_turn (
      model, &(RowanTurn){ 2, { stone ("a1"), stone ("a1") } }, ROWAN_NO_TIME, NULL));
  rowan_game_model_set_comment (model, 1, "");
  rowan_game_model_set_player (model, ROWAN_SIDE_FIRST, " ", ROWAN_HUMAN);
  rowan_game_model_go_to (model, 1);
  assert_log (log, "");
}

static void
log_items_cb (GString *log, guint position, guint n_removed, guint n_added)
{
  g_string_append_printf (log, "%u-%u+%u ", position, n_removed, n_added);
}

static void
test_move_list (void)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT6);
  g_autoptr (RowanGameModel) model = rowan_game_model_new (&rules);
  g_autoptr (RowanMoveList) list = rowan_move_list_new (model);
  g_autoptr (GString) log = g_string_new (NULL);
  RowanAlternative *alternative;

  g_signal_connect_swapped (list, "items-changed", G_CALLBACK (log_items_cb), log);
  rowan_game_model_play (model, stone ("j10"), ROWAN_NO_TIME, NULL);
  rowan_game_model_play (model, stone ("a1"), ROWAN_NO_TIME, NULL);
  rowan_game_model_play (model, stone ("a2"), ROWAN_NO_TIME, NULL);
  assert_log (log, "0-0+1 1-0+1 1-1+1");

  rowan_game_model_undo (model);
  assert_log (log, "");
  rowan_game_model_set_comment (model, 1, "Centre");
  assert_log (log, "0-1+1");

  rowan_game_model_play (model, stone ("b1"), ROWAN_NO_TIME, NULL);
  alternative =
      &g_array_index (rowan_move_list_get_turn (list, 2)->alternatives, RowanAlternative, 0);
  g_assert_true (rowan_move_equal (alternative->turn.moves[1], stone ("a2")));
  g_assert_true (rowan_move_list_get_turn (list, 2)->is_main_line);

  rowan_game_model_go_to (model, alternative->node);
  g_assert_false (rowan_move_list_get_turn (list, 2)->is_main_line);
  g_assert_true (
      g_array_index (rowan_move_list_get_turn (list, 2)->alternatives, RowanAlternative, 0)
          .is_main_line);
}

static char *
moves_to (RowanGameModel *model, RowanNodeId id)
{
  return rowan_notation_write (rowan_game_model_get_record (model), ROWAN_ROOT, id);
}

static void
assert_list_matches_line (RowanGameModel *model, RowanMoveList *list)
{
  g_autofree char *line = moves_to (model, rowan_game_model_get_line_end (model));
  g_autoptr (GString) listed = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    {
      g_autoptr (RowanTurnItem) item = g_list_model_get_item (G_LIST_MODEL (list), i);
      g_autofree char *turn = rowan_turn_to_string (&item->turn);

      g_assert_cmpint (item->number, ==, (int) i + 1);
      g_string_append_printf (listed, "%s ", turn);
    }

  g_assert_cmpstr (g_strchomp (listed->str), ==, line);
}

static void
assert_invariants (RowanGameModel *model, RowanMoveList *list)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  const RowanPosition *position = rowan_game_model_get_position (model);
  g_autofree char *moves = moves_to (model, rowan_game_model_get_cursor (model));
  RowanPosition replayed = rowan_test_position (position->rules, moves);
  guint n_nodes = 0;

  g_assert_cmpmem (position->grid, sizeof position->grid, replayed.grid, sizeof replayed.grid);
  g_assert_cmpint (position->side_to_move, ==, replayed.side_to_move);
  g_assert_cmpint (position->stones_left, ==, replayed.stones_left);
  g_assert_cmpint (position->outcome, ==, replayed.outcome);
  g_assert_cmpint (rowan_game_model_can_redo (model), ==,
                   rowan_game_model_get_cursor_node (model)->first_child != ROWAN_NO_NODE);

  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (record, id, ROWAN_ROOT))
    n_nodes++;
  g_assert_cmpuint (n_nodes, ==, rowan_record_count_moves (record) + 1);
  assert_list_matches_line (model, list);
}

static void
save_and_load (RowanGameModel *model)
{
  g_autoptr (RowanSavedGame) saved =
      rowan_saved_game_new (rowan_record_copy (rowan_game_model_get_record (model)));
  g_autofree char *before = moves_to (model, rowan_game_model_get_cursor (model));
  g_autoptr (RowanSavedGame) loaded = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) again = NULL;
  g_autofree char *after = NULL;

  saved->cursor = rowan_game_model_get_cursor (model);
  bytes = rowan_keyfile_write (saved);
  loaded = rowan_keyfile_parse (bytes, &error);
  g_assert_no_error (error);
  again = rowan_keyfile_write (loaded);
  g_assert_true (g_bytes_equal (bytes, again));
  g_assert_cmpuint (rowan_record_count_moves (loaded->record), ==,
                    rowan_record_count_moves (saved->record));

  rowan_game_model_take_record (model, g_steal_pointer (&loaded->record), loaded->cursor);
  after = moves_to (model, rowan_game_model_get_cursor (model));
  g_assert_cmpstr (after, ==, before);
}

static void
navigate_at_random (RowanGameModel *model, GRand *rand)
{
  guint64 revision = rowan_game_model_get_revision (model);
  RowanNodeId cursor = rowan_game_model_get_cursor (model);
  RowanNodeId target = g_rand_int_range (rand, 0, 100);
  int n_undone = 0;

  while (g_rand_boolean (rand) && rowan_game_model_undo (model))
    n_undone++;
  while (n_undone-- > 0)
    g_assert_true (rowan_game_model_redo (model));
  g_assert_cmpuint (rowan_game_model_get_cursor (model), ==, cursor);

  if (rowan_record_contains (rowan_game_model_get_record (model), target))
    rowan_game_model_go_to (model, target);
  else
    rowan_game_model_undo (model);
  g_assert_cmpuint (rowan_game_model_get_revision (model), ==, revision);
}

static void
act_at_random (RowanGameModel *model, GRand *rand)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  RowanNodeId cursor = rowan_game_model_get_cursor (model);
  int choice = g_rand_int_range (rand, 0, 40);

  if (choice < 24 && rowan_game_model_get_outcome (model) == ROWAN_OUTCOME_UNFINISHED)
    {
      g_assert_true (rowan_game_model_play (
          model, rowan_test_random_move (rand, rowan_game_model_get_position (model)),
          ROWAN_NO_TIME, NULL));
      g_assert_true (rowan_record_descends_from (record, rowan_record_find_end (record, ROWAN_ROOT),
                                                 rowan_game_model_get_cursor (model)));
    }
  else if (choice < 34)
    navigate_at_random (model, rand);
  else if (choice == 34 && cursor != ROWAN_ROOT)
    rowan_game_model_delete (model, cursor);
  else if (choice == 35)
    rowan_game_model_promote (model, cursor);
  else if (choice == 36)
    rowan_game_model_set_comment (model, cursor, "A [comment];\nof two lines");
  else
    save_and_load (model);
}

static void
test_random_sequences (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int game = 0; game < 40; game++)
    {
      RowanRules rules = rowan_test_random_rules (rand, 7);
      g_autoptr (RowanGameModel) model = rowan_game_model_new (&rules);
      g_autoptr (RowanMoveList) list = rowan_move_list_new (model);

      for (int step = 0; step < 150; step++)
        {
          act_at_random (model, rand);
          assert_invariants (model, list);
        }
    }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/game-model/signal-order", test_signal_order);
  g_test_add_func ("/game-model/turn-emits-for-each-stone", test_turn_emits_for_each_stone);
  g_test_add_func ("/game-model/rejections-are-silent", test_rejections_are_silent);
  g_test_add_func ("/game-model/move-list", test_move_list);
  g_test_add_func ("/game-model/random-sequences", test_random_sequences);
  return g_test_run ();
}
