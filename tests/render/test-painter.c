/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-grade-art.h"
#include "render/rowan-painter.h"
#include "support/rowan-test.h"

#include <math.h>

#define N_THEMES 4
#define SIZE 300
#define BADGE_SIZE 16
#define CLEAR_DIFFERENCE 30

typedef struct
{
  RowanScene scene;
  RowanLayout layout;
  RowanTheme theme;
} Subject;

/* A game of each look, in which the first two stones are no longer the last turn. */
static const struct
{
  RowanGame game;
  const char *moves;
} samples[] = {
  { ROWAN_GAME_CONNECT4, "a1 b1 c1" },
  { ROWAN_GAME_GOMOKU, "a1 b1 c1" },
  { ROWAN_GAME_TICTACTOE, "a1 b1 c1" },
};

static Subject
make_subject (RowanGame game, const char *moves, int size, int theme_number)
{
  RowanRules rules = rowan_rules_for_game (game);
  g_autoptr (RowanRecord) record = rowan_record_new (&rules);
  Subject subject = { .theme = rowan_theme_default () };

  subject.theme.dark = theme_number % 2;
  subject.theme.high_contrast = theme_number / 2;
  rowan_scene_init_from_record (&subject.scene, record,
                                rowan_test_add_moves (record, ROWAN_ROOT, moves));
  rowan_layout_init (&subject.layout, &rules, &(RowanViewport){ size, size, 1, 1, TRUE });
  return subject;
}

static cairo_t *
begin_picture (int size, const RowanTheme *theme)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size, size);
  cairo_t *cr = cairo_create (surface);

  memset (cairo_image_surface_get_data (surface), theme->dark ? 0x24 : 0xfa,
          sizeof (guint32) * size * size);
  cairo_surface_mark_dirty (surface);
  cairo_surface_destroy (surface);
  return cr;
}

/* The picture in greyscale, a byte a pixel. */
static guint8 *
end_picture (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  int size = cairo_image_surface_get_width (surface);
  guint8 *greys = g_new (guint8, size * size);

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  for (int i = 0; i < size * size; i++)
    greys[i] = (guint8) (0.2126 * (pixels[i] >> 16 & 0xff) + 0.7152 * (pixels[i] >> 8 & 0xff) +
                         0.0722 * (pixels[i] & 0xff));

  cairo_destroy (cr);
  return greys;
}

/* Without a @painter it is made from vectors. */
static guint8 *
paint (RowanPainter *painter, const Subject *subject)
{
  cairo_t *cr = begin_picture (subject->layout.viewport.width, &subject->theme);

  if (painter != NULL)
    rowan_painter_paint (painter, cr, &subject->scene, &subject->layout, &subject->theme);
  else
    rowan_paint_vectors (cr, &subject->scene, &subject->layout, &subject->theme);

  return end_picture (cr);
}

/* The share of a cell's pixels that are clearly another grey in a cell of another picture. */
static double
compare_cells (const RowanLayout *layout,
               const guint8 *a,
               const char *cell_a,
               const guint8 *b,
               const char *cell_b)
{
  RowanPoint in_a = rowan_layout_locate (layout, rowan_test_cell (cell_a));
  RowanPoint in_b = rowan_layout_locate (layout, rowan_test_cell (cell_b));
  int stride = layout->viewport.width;
  int reach = layout->cell / 2;
  int n_different = 0;

  for (int y = -reach; y < reach; y++)
    for (int x = -reach; x < reach; x++)
      n_different += ABS (a[((int) in_a.y + y) * stride + (int) in_a.x + x] -
                          b[((int) in_b.y + y) * stride + (int) in_b.x + x]) > CLEAR_DIFFERENCE;

  return n_different / (4.0 * reach * reach);
}

/* How much of @cell looks different in two subjects of one layout. */
static double
compare_subjects (const Subject *a, const Subject *b, const char *cell)
{
  g_autoptr (RowanPainter) painter = rowan_painter_new ();
  g_autofree guint8 *first = paint (painter, a);
  g_autofree guint8 *second = paint (painter, b);

  return compare_cells (&a->layout, first, cell, second, cell);
}

static void
test_sides_differ_in_greyscale (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    for (int theme = 0; theme < N_THEMES; theme++)
      {
        Subject subject = make_subject (samples[i].game, samples[i].moves, SIZE, theme);
        g_autofree guint8 *greys = paint (NULL, &subject);
        double least = subject.layout.look == ROWAN_LOOK_MARKS ? 0.1 : 0.3;

        g_assert_cmpfloat (compare_cells (&subject.layout, greys, "a1", greys, "b1"), >, least);
        g_assert_cmpfloat (compare_cells (&subject.layout, greys, "a1", greys, "a2"), >, least / 2);
        g_assert_cmpfloat (compare_cells (&subject.layout, greys, "b1", greys, "b2"), >, least / 2);
      }
}

/* ROWAN_N_GRADES stands for no badge at all. */
static guint8 *
paint_badge (RowanGrade grade, int theme_number)
{
  RowanTheme theme = make_subject (ROWAN_GAME_TICTACTOE, "", SIZE, theme_number).theme;
  cairo_t *cr = begin_picture (BADGE_SIZE, &theme);

  if (grade < ROWAN_N_GRADES)
    rowan_draw_grade (cr, &theme, grade, (RowanPoint){ BADGE_SIZE / 2.0, BADGE_SIZE / 2.0 },
                      BADGE_SIZE);
  return end_picture (cr);
}

static void
test_grades_differ_in_greyscale (void)
{
  for (int theme = 0; theme < N_THEMES; theme++)
    for (RowanGrade a = 0; a < ROWAN_N_GRADES; a++)
      for (RowanGrade b = a + 1; b <= ROWAN_N_GRADES; b++)
        {
          g_autofree guint8 *first = paint_badge (a, theme);
          g_autofree guint8 *second = paint_badge (b, theme);
          int n_different = 0;

          for (int i = 0; i < BADGE_SIZE * BADGE_SIZE; i++)
            n_different += ABS (first[i] - second[i]) > CLEAR_DIFFERENCE;
          g_assert_cmpint (n_different, >, BADGE_SIZE * BADGE_SIZE / 10);
        }
}

/* One painter goes through every look, theme, and cells of odd and even size, so a stale sprite
 * would show. */
static void
test_sprites_match_vectors (void)
{
  const int rounding = 4;
  g_autoptr (RowanPainter) painter = rowan_painter_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    for (int step = 0; step < N_THEMES + 2; step++)
      {
        int size = SIZE + 9 * MAX (0, step - N_THEMES + 1);
        Subject subject =
            make_subject (samples[i].game, samples[i].moves, size, MIN (step, N_THEMES - 1));
        g_autofree guint8 *sprites = NULL;
        g_autofree guint8 *vectors = NULL;
        int worst = 0;

        subject.scene.show_numbers = step % 2;
        subject.scene.preview = rowan_test_cell ("b2");
        sprites = paint (painter, &subject);
        vectors = paint (NULL, &subject);

        for (int pixel = 0; pixel < size * size; pixel++)
          worst = MAX (worst, ABS (sprites[pixel] - vectors[pixel]));
        g_assert_cmpint (worst, <=, rounding);
      }
}

static void
test_numbers_scale (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    for (int size = SIZE; size <= 3 * SIZE; size *= 3)
      {
        Subject first = make_subject (samples[i].game, samples[i].moves, size, 0);
        Subject other;

        first.scene.show_numbers = TRUE;
        other = first;
        other.scene.spots[0][0].number = 88;

        g_assert_cmpfloat (compare_subjects (&first, &other, "a1"), >, 0.005);
        g_assert_cmpfloat (compare_subjects (&first, &other, "b1"), ==, 0);
      }
}

static void
test_marks_show_in_greyscale (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    for (int theme = 0; theme < N_THEMES; theme++)
      {
        Subject plain = make_subject (samples[i].game, samples[i].moves, SIZE, theme);
        g_autoptr (RowanPainter) painter = rowan_painter_new ();
        Subject marked = plain;
        g_autofree guint8 *before = paint (painter, &plain);
        g_autofree guint8 *after = NULL;

        marked.scene.hint = (RowanTurn){ 1, { rowan_stone_at (rowan_test_cell ("c2")) } };
        marked.scene.cursor = rowan_test_cell ("b3");
        marked.scene.spots[0][2].last_turn = FALSE;
        after = paint (painter, &marked);

        g_assert_cmpfloat (compare_cells (&plain.layout, before, "c2", after, "c2"), >, 0.02);
        g_assert_cmpfloat (compare_cells (&plain.layout, before, "b3", after, "b3"), >, 0.02);
        g_assert_cmpfloat (compare_cells (&plain.layout, before, "c1", after, "c1"), >, 0.02);
      }
}

static void
test_proofs_differ_in_greyscale (void)
{
  const RowanTone tones[] = { ROWAN_TONE_GOOD, ROWAN_TONE_EVEN, ROWAN_TONE_BAD };

  for (int theme = 0; theme < N_THEMES; theme++)
    for (gsize i = 0; i < G_N_ELEMENTS (tones); i++)
      {
        Subject one = make_subject (ROWAN_GAME_GOMOKU, "a1", SIZE, theme);
        Subject other;

        one.scene.study.n_labels = 1;
        one.scene.study.labels[0] = (RowanAnalysisLabel){
          { 1, { rowan_stone_at (rowan_test_cell ("h8")) } }, 1, TRUE, tones[i]
        };
        other = one;
        other.scene.study.labels[0].tone = tones[(i + 1) % G_N_ELEMENTS (tones)];

        g_assert_cmpfloat (compare_subjects (&one, &other, "h8"), >, 0.3);
      }
}

static void
test_winning_line_stays_drawn (void)
{
  const char *wins[] = { "a1 b1 a2 b2 a3 b3 a4", "a1 c1 a2 c2 a3 c3 a4 c4 a5", "a1 b1 a2 b2 a3" };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      Subject won = make_subject (samples[i].game, wins[i], SIZE, 0);
      Subject undrawn = won;

      undrawn.scene.win_to_go = 1;
      g_assert_cmpfloat (compare_subjects (&won, &undrawn, "a2"), >, 0.05);
      g_assert_cmpfloat (compare_subjects (&won, &undrawn, "c3"), ==, 0);
    }
}

static void
test_scene_knows_turns_and_fouls (void)
{
  Subject turn = make_subject (ROWAN_GAME_CONNECT6, "j10 k11 k10", SIZE, 0);
  Subject fork = make_subject (ROWAN_GAME_RENJU, "g8 a1 i8 a3 h9 a5 h7 a7", SIZE, 0);
  Subject uncrossed = fork;

  g_assert_false (rowan_scene_get_spot (&turn.scene, rowan_test_cell ("j10"))->last_turn);
  g_assert_true (rowan_scene_get_spot (&turn.scene, rowan_test_cell ("k11"))->last_turn);
  g_assert_true (rowan_scene_get_spot (&turn.scene, rowan_test_cell ("k10"))->last_turn);
  g_assert_cmpint (rowan_scene_get_spot (&turn.scene, rowan_test_cell ("k10"))->number, ==, 2);

  uncrossed.scene.spots[7][7].forbidden = FALSE;
  g_assert_cmpfloat (compare_subjects (&fork, &uncrossed, "h8"), >, 0.05);
}

static void
test_no_room_is_harmless (void)
{
  g_autoptr (RowanPainter) painter = rowan_painter_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    for (int size = 1; size < 40; size += 6)
      {
        Subject subject = make_subject (samples[i].game, samples[i].moves, size, 0);

        g_free (paint (painter, &subject));
      }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/painter/sides-differ-in-greyscale", test_sides_differ_in_greyscale);
  g_test_add_func ("/painter/grades-differ-in-greyscale", test_grades_differ_in_greyscale);
  g_test_add_func ("/painter/sprites-match-vectors", test_sprites_match_vectors);
  g_test_add_func ("/painter/numbers-scale", test_numbers_scale);
  g_test_add_func ("/painter/marks-show-in-greyscale", test_marks_show_in_greyscale);
  g_test_add_func ("/painter/proofs-differ-in-greyscale", test_proofs_differ_in_greyscale);
  g_test_add_func ("/painter/winning-line-stays-drawn", test_winning_line_stays_drawn);
  g_test_add_func ("/painter/scene-knows-turns-and-fouls", test_scene_knows_turns_and_fouls);
  g_test_add_func ("/painter/no-room-is-harmless", test_no_room_is_harmless);
  return g_test_run ();
}
