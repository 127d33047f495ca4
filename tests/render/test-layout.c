/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-scene.h"
#include "support/rowan-test.h"

#include <math.h>

static void
assert_fits (const RowanLayout *layout)
{
  const RowanBox *board = &layout->board;

  g_assert_cmpfloat (board->x, >=, 0);
  g_assert_cmpfloat (board->y - layout->headroom, >=, 0);
  g_assert_cmpfloat (board->x + board->width, <=, layout->viewport.width);
  g_assert_cmpfloat (board->y + board->height + layout->edge, <=, layout->viewport.height);
}

static void
assert_picks_every_cell (const RowanLayout *layout)
{
  for (int row = 0; row < layout->rules.rows; row++)
    for (int column = 0; column < layout->rules.columns; column++)
      {
        RowanCell cell = rowan_cell (column, row);
        RowanPoint centre = rowan_layout_locate (layout, cell);

        g_assert_true (rowan_cell_equal (rowan_layout_pick (layout, centre), cell));

        /* A grid line begins on a whole pixel. */
        g_assert_cmpfloat (fmod (centre.x - layout->line / 2.0, 1), ==, 0);
        g_assert_cmpfloat (fmod (centre.y - layout->line / 2.0, 1), ==, 0);
      }
}

static void
test_any_board_at_any_size (void)
{
  const double scales[] = { 1, 1.25, 1.5, 2, 3 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++)
    {
      RowanRules rules = rowan_test_random_rules (rand, ROWAN_MAX_SIZE);
      RowanViewport viewport = { .scale = scales[i % G_N_ELEMENTS (scales)], .text_scale = 1 };
      RowanLayout layout;

      viewport.width = g_rand_int_range (rand, (int) (96 * viewport.scale), 3840);
      viewport.height = g_rand_int_range (rand, (int) (96 * viewport.scale), 2160);
      viewport.coordinates = g_rand_boolean (rand);
      rowan_layout_init (&layout, &rules, &viewport);

      assert_fits (&layout);
      assert_picks_every_cell (&layout);
      g_assert_true (rowan_cell_is_none (rowan_layout_pick (&layout, (RowanPoint){ -1, -1 })));
    }
}

static RowanLayout
lay_out (RowanGame game, int size, double text_scale)
{
  RowanRules rules = rowan_rules_for_game (game);
  RowanLayout layout;

  rowan_layout_init (&layout, &rules, &(RowanViewport){ size, size, 1, text_scale, TRUE });
  return layout;
}

static void
test_coordinates_scale (void)
{
  for (int game = 0; game < ROWAN_N_GAMES; game++)
    {
      RowanLayout usual = lay_out (game, 600, 1);

      g_assert_cmpfloat (lay_out (game, 300, 1).label_size, >, 6);
      g_assert_cmpfloat_with_epsilon (lay_out (game, 1800, 1).label_size / usual.label_size, 3,
                                      0.2);
      g_assert_cmpfloat (lay_out (game, 600, 1.25).label_size, >, usual.label_size);
    }

  g_assert_cmpfloat (lay_out (ROWAN_GAME_CONNECT6, 150, 1).label_size, ==, 0);
}

static void
test_columns_reach_above_the_frame (void)
{
  RowanLayout layout = lay_out (ROWAN_GAME_CONNECT4, 600, 1);
  RowanPoint above = { rowan_layout_locate (&layout, rowan_cell (2, 0)).x,
                       layout.board.y - layout.headroom / 2.0 };

  g_assert_cmpint (layout.headroom, >, 0);
  g_assert_cmpint (rowan_layout_pick (&layout, above).column, ==, 2);
  g_assert_cmpint (lay_out (ROWAN_GAME_CONNECT4, 200, 1).headroom, ==, 0);
}

static void
test_zoom (void)
{
  RowanPosition position =
      rowan_test_position (rowan_rules_for_game (ROWAN_GAME_CONNECT6), "b10 c11 d9");
  RowanViewport viewport = { 600, 600, 1, 1 };
  RowanLayout layout;
  RowanScene scene;

  rowan_scene_init (&scene, &position);
  rowan_scene_zoom_to_stones (&scene, (RowanRegion){ 0 });
  viewport.zoom = scene.zoom;
  g_assert_cmpmem (&scene.zoom, sizeof scene.zoom, (&(RowanRegion){ 0, 5, 9, 9 }),
                   sizeof scene.zoom);

  rowan_layout_init (&layout, &position.rules, &viewport);
  assert_fits (&layout);
  g_assert_cmpint (layout.cell, >=, 60);
  for (int i = 0; i < 19 * 19; i++)
    {
      RowanCell cell = rowan_cell (i % 19, i / 19);
      RowanCell picked = rowan_layout_pick (&layout, rowan_layout_locate (&layout, cell));

      g_assert_true (rowan_cell_equal (
          picked, rowan_region_contains (scene.zoom, cell) ? cell : ROWAN_NO_CELL));
    }

  /* A stone within it moves nothing, and the keyboard can go anywhere. */
  rowan_position_put (&scene.position, rowan_test_cell ("h10"), ROWAN_SIDE_FIRST);
  rowan_scene_zoom_to_stones (&scene, viewport.zoom);
  g_assert_cmpmem (&scene.zoom, sizeof scene.zoom, &viewport.zoom, sizeof scene.zoom);
  scene.cursor = rowan_test_cell ("s19");
  rowan_scene_zoom_to_stones (&scene, viewport.zoom);
  g_assert_cmpmem (&scene.zoom, sizeof scene.zoom, (&(RowanRegion){ 0, 0, 19, 19 }),
                   sizeof scene.zoom);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/layout/any-board-at-any-size", test_any_board_at_any_size);
  g_test_add_func ("/layout/coordinates-scale", test_coordinates_scale);
  g_test_add_func ("/layout/columns-reach-above-the-frame", test_columns_reach_above_the_frame);
  g_test_add_func ("/layout/zoom", test_zoom);
  return g_test_run ();
}
