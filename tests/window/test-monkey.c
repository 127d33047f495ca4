/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Drives the window's real actions at random, while the computer thinks, analysis runs and files
 * open. Any warning is fatal. ROWAN_MONKEY_STEPS and ROWAN_MONKEY_SEED lengthen and vary it. */

#include "core/rowan-opening.h"
#include "ui/rowan-line-button.h"
#include "window/rowan-test-app.h"

#define DEFAULT_STEPS 600
#define STEPS_A_FRAME 40

static const char *const plain_actions[] = {
  "back-to-game",
  "cancel-review",
  "close-review",
  "copy",
  "delete-variation",
  "go-first",
  "go-last",
  "go-next",
  "go-previous",
  "go-to-deciding-turn",
  "hint",
  "move-now",
  "move-up",

  "paste",
  "pause",
  "play-from-here",
  "promote-variation",
  "redo",
  "rematch",
  "restore-game",
  "review",
  "show-move-numbers",
  "show-sidebar",
  "show-threats",
  "toggle-analysis",
  "undo",
  "undo",
  "use-preferred-rules",
};

static const char *const dialog_actions[] = {
  "about",   "choose-rules", "help",   "new-game", "preferences",
  "puzzles", "record",       "resign", "retry",    "set-up-position",
};

static const char *const words[] = { "pass", "black", "white", "two", "nonsense" };

#define pick(rand, array) ((array)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (array))])

static guint
get_number (const char *variable, guint fallback)
{
  return g_getenv (variable) != NULL ? (guint) g_ascii_strtoull (g_getenv (variable), NULL, 10)
                                     : fallback;
}

static void
try_action (RowanWindow *window, const char *action)
{
  g_assert_true (g_action_group_has_action (G_ACTION_GROUP (window), action));
  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);
}

static void
start_any_game (RowanWindow *window, GRand *rand)
{
  RowanRules rules = rowan_test_random_rules (rand, 9);
  RowanPosition start = rowan_test_position (rules, "");
  RowanRecord *record;

  if (g_rand_int_range (rand, 0, 5) == 0)
    {
      start = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "");
      rowan_position_begin_swap2 (&start);
    }
  record = rowan_record_new_from_position (&start);

  for (RowanSide side = ROWAN_SIDE_FIRST; side < ROWAN_N_SIDES; side++)
    rowan_record_set_player (record, side, NULL,
                             g_rand_int_range (rand, 0, 3) > 0
                                 ? ROWAN_HUMAN
                                 : g_rand_int_range (rand, ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL + 1));
  if (g_rand_boolean (rand))
    rowan_record_set_time_control (record,
                                   (RowanTimeControl){ g_rand_int_range (rand, 1, 2000), 10 });
  rowan_window_start_game (window, record);
}

static void
open_any_file (RowanWindow *window, GRand *rand)
{
  static const char *const contents[] = {
    "[Rowan Game]\nVersion=1\nRules=connect6\nMoves=j10 k11 k10 a1\n",
    "[Rowan Game]\nVersion=1\nRules=renju\nMoves=h8 h8\n",
    "(;GM[4]SZ[9]AB[aa];W[ee]C[x](;B[ff];W[gg])(;B[dd]))",
    "4453",
  };
  g_autoptr (GFile) file = rowan_test_write_file ("monkey", pick (rand, contents));

  rowan_test_open (window, file);
}

static void
use_any_line (RowanWindow *window, GRand *rand)
{
  GtkWidget *line = rowan_test_find (window, ROWAN_TYPE_LINE_BUTTON, NULL);

  if (line != NULL && g_rand_boolean (rand))
    gtk_widget_grab_focus (line);
  else if (line != NULL)
    g_signal_emit_by_name (line, "clicked");
}

static void
act (RowanWindow *window, GRand *rand)
{
  const RowanRules *rules = rowan_game_model_get_rules (window->model);
  int choice = g_rand_int_range (rand, 0, 200);

  if (choice < 100)
    g_signal_emit_by_name (rowan_table_get_board (window->table), "cell-activated",
                           g_rand_int_range (rand, 0, rules->columns),
                           g_rand_int_range (rand, 0, rules->rows));
  else if (choice < 108)
    rowan_test_activate (window, "play", g_variant_new_string (pick (rand, words)));
  else if (choice < 170)
    try_action (window, pick (rand, plain_actions));
  else if (choice < 178)
    rowan_test_activate (window, "go-to", g_variant_new_uint32 (g_rand_int_range (rand, 0, 30)));
  else if (choice < 184)
    use_any_line (window, rand);
  else if (choice < 189)
    gtk_widget_child_focus (GTK_WIDGET (window),
                            g_rand_int_range (rand, GTK_DIR_TAB_FORWARD, GTK_DIR_RIGHT + 1));
  else if (choice < 191)
    rowan_game_model_set_comment (window->model, rowan_game_model_get_cursor (window->model),
                                  "<b>");
  else if (choice < 196)
    start_any_game (window, rand);
  else if (choice < 198)
    open_any_file (window, rand);
  else if (choice < 199)
    gtk_window_set_default_size (GTK_WINDOW (window), g_rand_int_range (rand, 360, 900),
                                 g_rand_int_range (rand, 294, 700));
  else
    try_action (window, pick (rand, dialog_actions));
}

/* Returns whether there was one. */
static gboolean
close_a_dialog (RowanWindow *window)
{
  GType in_window = g_type_from_name ("AdwDialog");
  GtkWidget *dialog = in_window != 0 ? rowan_test_find (window, in_window, NULL) : NULL;
  GtkWidget *top = rowan_test_find (NULL, GTK_TYPE_WINDOW, NULL);

  if (dialog != NULL)
    rowan_dialog_close (gtk_widget_get_first_child (dialog));
  else if (top != GTK_WIDGET (window))
    gtk_window_close (GTK_WINDOW (top));

  return dialog != NULL || top != GTK_WIDGET (window) ||
         rowan_dialog_is_showing (GTK_WINDOW (window));
}

static void
assert_consistent (RowanWindow *window)
{
  const RowanPosition *shown = rowan_game_model_get_position (window->model);
  RowanPosition replayed;

  rowan_record_get_position (rowan_game_model_get_record (window->model),
                             rowan_game_model_get_cursor (window->model), &replayed);
  g_assert_cmpmem (shown->grid, sizeof shown->grid, replayed.grid, sizeof replayed.grid);
  g_assert_cmpint (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "undo"), ==,
                   rowan_match_can_undo (window->match));
  g_assert_cmpint (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "redo"), ==,
                   rowan_match_can_redo (window->match));
}

static void
test_monkey (RowanWindow *window)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (get_number ("ROWAN_MONKEY_SEED", 1));
  guint n_steps = get_number ("ROWAN_MONKEY_STEPS", DEFAULT_STEPS);

  rowan_match_set_pace (window->match, 0);
  for (guint step = 0; step < n_steps; step++)
    {
      act (window, rand);
      assert_consistent (window);

      g_main_context_iteration (NULL, FALSE);
      if (step % STEPS_A_FRAME == 0)
        rowan_test_settle (window);
      rowan_test_wait_for (!close_a_dialog (window));
    }
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/monkey/random-actions", test_monkey);
  return g_test_run ();
}
