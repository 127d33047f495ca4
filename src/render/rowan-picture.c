/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-picture.h"

#include "render/rowan-painter.h"

#include <cairo-svg.h>
#include <string.h>

#define ROOM 1200
#define SCALE 2
#define MARGIN 32

gboolean
rowan_picture_kind_for_name (const char *name, RowanPictureKind *kind)
{
  const char *extension = strrchr (name, '.');

  if (extension == NULL)
    return FALSE;

  *kind = g_ascii_strcasecmp (extension, ".svg") == 0 ? ROWAN_PICTURE_SVG : ROWAN_PICTURE_PNG;
  return *kind == ROWAN_PICTURE_SVG || g_ascii_strcasecmp (extension, ".png") == 0;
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

static cairo_status_t
paint (cairo_surface_t *surface, const RowanScene *scene, const RowanLayout *layout, RowanBox frame)
{
  RowanTheme theme = rowan_theme_default ();
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  /* Coordinates beside the board would vanish on a viewer's dark background. */
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_translate (cr, -frame.x, -frame.y);
  rowan_paint_vectors (cr, scene, layout, &theme);

  status = cairo_status (cr);
  cairo_destroy (cr);
  return status;
}

GBytes *
rowan_picture_write (const RowanRecord *record,
                     RowanNodeId id,
                     RowanPictureKind kind,
                     gboolean show_numbers,
                     GError **error)
{
  const RowanViewport viewport = { ROOM, ROOM, SCALE, 1, .coordinates = TRUE, .compact = TRUE };
  g_autoptr (GByteArray) file = g_byte_array_new ();
  g_autofree RowanScene *scene = g_new (RowanScene, 1);
  cairo_surface_t *surface;
  cairo_status_t status;
  RowanLayout layout;
  RowanBox frame;

  rowan_scene_init_from_record (scene, record, id);
  scene->show_numbers = show_numbers;
  rowan_layout_init (&layout, rowan_record_get_rules (record), &viewport);
  frame = find_frame (&layout);

  surface =
      kind == ROWAN_PICTURE_SVG
          ? cairo_svg_surface_create_for_stream (append_cb, file, frame.width, frame.height)
          : cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) frame.width, (int) frame.height);
  if (kind == ROWAN_PICTURE_SVG)
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);

  status = paint (surface, scene, &layout, frame);
  if (status == CAIRO_STATUS_SUCCESS && kind == ROWAN_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, append_cb, file);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&file));

  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, cairo_status_to_string (status));
  return NULL;
}
