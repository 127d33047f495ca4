/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-picture.h"

#include "render/rowan-painter.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

#define ROOM 1200
#define SCALE 2
#define MARGIN 32

/* It makes a diagram's stones 7.6 mm wide. */
#define POINTS_PER_PIXEL 0.3

gboolean
rowan_picture_kind_for_name (const char *name, RowanPictureKind *kind)
{
  static const char *const extensions[] = {
    [ROWAN_PICTURE_PNG] = ".png", [ROWAN_PICTURE_SVG] = ".svg", [ROWAN_PICTURE_PDF] = ".pdf"
  };
  const char *extension = strrchr (name, '.');

  for (*kind = 0; extension != NULL && *kind < G_N_ELEMENTS (extensions); (*kind)++)
    if (g_ascii_strcasecmp (extension, extensions[*kind]) == 0)
      return TRUE;

  return FALSE;
}

static cairo_status_t
append_cb (void *file, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (file, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* The viewport, cut down in the direction in which the board leaves room over. */
static RowanBox
find_frame (const RowanLayout *layout)
{
  int spare = (int) MIN (layout->board.x, layout->board.y);
  int border = MAX (spare, MARGIN);

  return (RowanBox){ (int) layout->board.x - border, (int) layout->board.y - border,
                     (int) layout->board.width + 2 * border,
                     (int) layout->board.height + layout->edge + 2 * border };
}

/* A white page of the size of @frame, which writes to @file. */
static cairo_t *
begin_page (RowanPictureKind kind, RowanBox frame, GByteArray *file)
{
  cairo_surface_t *surface;
  cairo_t *cr;

  if (kind == ROWAN_PICTURE_PNG)
    surface =
        cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) frame.width, (int) frame.height);
  else if (kind == ROWAN_PICTURE_PDF)
    surface = cairo_pdf_surface_create_for_stream (append_cb, file, frame.width * POINTS_PER_PIXEL,
                                                   frame.height * POINTS_PER_PIXEL);
  else
    surface = cairo_svg_surface_create_for_stream (append_cb, file, frame.width, frame.height);
  if (kind == ROWAN_PICTURE_SVG)
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);

  cr = cairo_create (surface);
  cairo_surface_destroy (surface);

  /* Coordinates beside the board would vanish on a viewer's dark background. */
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  if (kind == ROWAN_PICTURE_PDF)
    cairo_scale (cr, POINTS_PER_PIXEL, POINTS_PER_PIXEL);
  cairo_translate (cr, -frame.x, -frame.y);
  return cr;
}

/* Takes @cr and @file. */
static GBytes *
end_page (cairo_t *cr, RowanPictureKind kind, GByteArray *file, GError **error)
{
  cairo_status_t status = cairo_status (cr);

  if (status == CAIRO_STATUS_SUCCESS && kind == ROWAN_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (cairo_get_target (cr), append_cb, file);
  cairo_surface_finish (cairo_get_target (cr));
  cairo_destroy (cr);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (file);

  g_byte_array_unref (file);
  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, cairo_status_to_string (status));
  return NULL;
}

GBytes *
rowan_picture_write (const RowanRecord *record,
                     RowanNodeId id,
                     RowanPictureKind kind,
                     gboolean show_numbers,
                     GError **error)
{
  const RowanViewport viewport = { ROOM, ROOM, SCALE, 1, .coordinates = TRUE, .compact = TRUE };
  GByteArray *file = g_byte_array_new ();
  g_autofree RowanScene *scene = g_new (RowanScene, 1);
  RowanTheme theme = rowan_theme_default ();
  RowanLayout layout;
  cairo_t *cr;

  rowan_scene_init_from_record (scene, record, id);
  scene->show_numbers = show_numbers;
  rowan_layout_init (&layout, rowan_record_get_rules (record), &viewport);
  cr = begin_page (kind, find_frame (&layout), file);
  rowan_paint_vectors (cr, scene, &layout, &theme);
  return end_page (cr, kind, file, error);
}

GBytes *
rowan_picture_write_figure (const RowanRecord *record,
                            RowanNodeId id,
                            RowanPictureKind kind,
                            const RowanFigure *figure,
                            GError **error)
{
  GByteArray *file = g_byte_array_new ();
  cairo_t *cr = begin_page (kind, rowan_figure_draw (figure, NULL, record, id), file);

  rowan_figure_draw (figure, cr, record, id);
  return end_page (cr, kind, file, error);
}
