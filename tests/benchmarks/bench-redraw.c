/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the redrawing of full boards: from sprites, from sprites by way of a recording surface as
 * GTK does it, from paths, and for the first time at a new size. */

#include "render/rowan-painter.h"

#include <stdlib.h>

#define N_RUNS 21

typedef enum
{
  WAY_SPRITES,
  WAY_RECORDED,
  WAY_FIRST_FRAME,
  WAY_VECTORS,
  N_WAYS,
} Way;

static void
fill_board (RowanScene *scene, const RowanRules *rules)
{
  RowanPosition position;

  rowan_position_init (&position, rules);
  rowan_scene_init (scene, &position);
  for (int i = 0; i < rowan_rules_count_cells (rules); i++)
    {
      RowanCell cell = rowan_cell (i % rules->columns, i / rules->columns);

      rowan_position_put (&scene->position, cell, (cell.column / 2 + cell.row) % 2);
      scene->spots[cell.row][cell.column].number = i + 1;
    }
}

static void
redraw (
    Way way, RowanPainter *painter, cairo_t *cr, const RowanScene *scene, const RowanLayout *layout)
{
  RowanTheme theme = rowan_theme_default ();

  if (way == WAY_SPRITES)
    rowan_painter_paint (painter, cr, scene, layout, &theme);
  else if (way == WAY_VECTORS)
    rowan_paint_vectors (cr, scene, layout, &theme);
  else if (way == WAY_FIRST_FRAME)
    {
      g_autoptr (RowanPainter) fresh = rowan_painter_new ();

      rowan_painter_paint (fresh, cr, scene, layout, &theme);
    }
  else
    {
      cairo_rectangle_t bounds = { 0, 0, layout->viewport.width, layout->viewport.height };
      cairo_surface_t *recording =
          cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &bounds);
      cairo_t *recorder = cairo_create (recording);

      rowan_painter_paint (painter, recorder, scene, layout, &theme);
      cairo_destroy (recorder);
      cairo_set_source_surface (cr, recording, 0, 0);
      cairo_paint (cr);
      cairo_set_source_rgb (cr, 0, 0, 0);
      cairo_surface_destroy (recording);
    }
}

static int
compare_times (const void *a, const void *b)
{
  gint64 first = *(const gint64 *) a;
  gint64 second = *(const gint64 *) b;

  return (first > second) - (first < second);
}

static void
measure (RowanGame game, gboolean numbers, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (RowanPainter) painter = rowan_painter_new ();
  RowanRules rules = rowan_rules_for_game (game);
  gint64 times_us[N_WAYS][N_RUNS];
  RowanLayout layout;
  RowanScene scene;

  fill_board (&scene, &rules);
  scene.show_numbers = numbers;
  rowan_layout_init (&layout, &rules, &(RowanViewport){ width, height, 1, 1, TRUE });

  for (int way = 0; way < N_WAYS; way++)
    for (int run = 0; run < N_RUNS; run++)
      {
        gint64 start_us = g_get_monotonic_time ();

        redraw (way, painter, cr, &scene, &layout);
        times_us[way][run] = g_get_monotonic_time () - start_us;
      }

  g_print ("%-9s %-7s %4d x %-4d", rowan_game_get_id (game), numbers ? "numbers" : "", width,
           height);
  for (int way = 0; way < N_WAYS; way++)
    {
      const int median = N_RUNS / 2;

      qsort (times_us[way], N_RUNS, sizeof (gint64), compare_times);
      g_print (" %9.1f", times_us[way][median] / 1000.0);
    }
  g_print ("\n");

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (void)
{
  g_print ("Median milliseconds of %d runs   sprites  recorded     first   vectors\n", N_RUNS);
  measure (ROWAN_GAME_CONNECT6, FALSE, 1920, 1080);
  measure (ROWAN_GAME_CONNECT6, TRUE, 1920, 1080);
  measure (ROWAN_GAME_CONNECT4, FALSE, 1920, 1080);
  measure (ROWAN_GAME_CONNECT6, FALSE, 3840, 2160);
  return 0;
}
