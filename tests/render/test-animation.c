/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-animation.h"
#include "support/rowan-test.h"

#define START_US G_GINT64_CONSTANT (10000000)
#define FRAME_US 10000

static RowanScene
make_scene (RowanGame game, const char *moves)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (game), moves);
  RowanScene scene;

  rowan_scene_init (&scene, &position);
  return scene;
}

/* Returns how long it ran, and the times after START_US at which pieces landed. */
static gint64
run (RowanAnimation *animation, RowanScene *scene, GArray *landings)
{
  for (gint64 time = 0;; time += FRAME_US)
    {
      gboolean landed;
      gboolean running = rowan_animation_advance (animation, scene, START_US + time, &landed);

      if (landed)
        g_array_append_val (landings, time);
      if (!running)
        return time;
    }
}

static void
test_disc_falls_in_a_quarter_second (void)
{
  g_autoptr (GArray) landings = g_array_new (FALSE, FALSE, sizeof (gint64));
  RowanScene scene = make_scene (ROWAN_GAME_CONNECT4, "d1");
  RowanAnimation animation = { 0 };

  rowan_animation_add (&animation, &scene.position, rowan_test_cell ("d1"), START_US);
  g_assert_cmpint (run (&animation, &scene, landings), <, 400000);
  g_assert_cmpuint (landings->len, ==, 1);
  g_assert_cmpfloat_with_epsilon (g_array_index (landings, gint64, 0), 250000, 30000);
  g_assert_cmpfloat (rowan_scene_get_spot (&scene, rowan_test_cell ("d1"))->to_go, ==, 0);
}

static void
test_stones_of_a_turn_land_in_turn (void)
{
  g_autoptr (GArray) landings = g_array_new (FALSE, FALSE, sizeof (gint64));
  RowanScene scene = make_scene (ROWAN_GAME_CONNECT6, "j10 k11 k10");
  RowanAnimation animation = { 0 };

  rowan_animation_add (&animation, &scene.position, rowan_test_cell ("k11"), START_US);
  rowan_animation_add (&animation, &scene.position, rowan_test_cell ("k10"), START_US);
  run (&animation, &scene, landings);
  g_assert_cmpuint (landings->len, ==, 2);
}

static void
test_never_far_behind (void)
{
  g_autoptr (GArray) landings = g_array_new (FALSE, FALSE, sizeof (gint64));
  RowanScene scene = make_scene (ROWAN_GAME_GOMOKU, "h8");
  RowanAnimation animation = { 0 };

  for (int i = 0; i < 100; i++)
    rowan_animation_add (&animation, &scene.position, rowan_cell (i % 15, i / 15), START_US);
  g_assert_cmpint (run (&animation, &scene, landings), <, 700000);
}

static void
test_line_waits_for_the_winning_piece (void)
{
  g_autoptr (GArray) landings = g_array_new (FALSE, FALSE, sizeof (gint64));
  RowanScene scene = make_scene (ROWAN_GAME_CONNECT4, "a1 b1 a2 b2 a3 b3 a4");
  RowanAnimation animation = { 0 };
  gboolean landed;

  rowan_animation_add (&animation, &scene.position, rowan_test_cell ("a4"), START_US);
  rowan_animation_advance (&animation, &scene, START_US + 100000, &landed);
  g_assert_cmpfloat (scene.win_to_go, ==, 1);

  run (&animation, &scene, landings);
  g_assert_cmpfloat (scene.win_to_go, ==, 0);
}

static void
test_undone_piece_never_lands (void)
{
  RowanScene won = make_scene (ROWAN_GAME_CONNECT4, "a1 b1 a2 b2 a3 b3 a4");
  RowanScene undone = make_scene (ROWAN_GAME_CONNECT4, "a1 b1 a2 b2 a3 b3");
  RowanAnimation animation = { 0 };
  gboolean landed;

  rowan_animation_add (&animation, &won.position, rowan_test_cell ("a4"), START_US);
  rowan_animation_prune (&animation, &undone.position);
  g_assert_false (rowan_animation_advance (&animation, &undone, START_US + 300000, &landed));
  g_assert_false (landed);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/animation/disc-falls-in-a-quarter-second",
                   test_disc_falls_in_a_quarter_second);
  g_test_add_func ("/animation/stones-of-a-turn-land-in-turn", test_stones_of_a_turn_land_in_turn);
  g_test_add_func ("/animation/never-far-behind", test_never_far_behind);
  g_test_add_func ("/animation/line-waits-for-the-winning-piece",
                   test_line_waits_for_the_winning_piece);
  g_test_add_func ("/animation/undone-piece-never-lands", test_undone_piece_never_lands);
  return g_test_run ();
}
