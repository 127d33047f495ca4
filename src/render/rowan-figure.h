/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A diagram for teaching: black on white, as a book prints it. */

#include "render/rowan-scene.h"

#include <cairo.h>

#define ROWAN_MAX_CAPTION_LENGTH 500

typedef struct
{
  gboolean crops;     /* to the stones and marks, unless there is a region */
  RowanRegion region; /* on the board; or without columns */
  gboolean shows_coordinates;
  gboolean shows_marks;
  gboolean shows_numbers;
  int first_turn;   /* earlier stones have no number */
  int first_number; /* which that turn's stones get */
  RowanSymmetry symmetry;
  const char *caption; /* valid UTF-8, or NULL */
} RowanFigure;

/* Cropped, with coordinates and marks, and numbered from 1. */
#define ROWAN_FIGURE_DEFAULT                                                                       \
  ((RowanFigure){ .crops = TRUE,                                                                   \
                  .shows_coordinates = TRUE,                                                       \
                  .shows_marks = TRUE,                                                             \
                  .shows_numbers = TRUE,                                                           \
                  .first_turn = 1,                                                                 \
                  .first_number = 1 })

/* A copy owns its caption. */
RowanFigure *rowan_figure_copy (const RowanFigure *self);
void rowan_figure_free (RowanFigure *self);

/* Draws the position at @id from the origin, and returns its size. With @cr NULL it only measures.
 */
RowanBox
rowan_figure_draw (const RowanFigure *self, cairo_t *cr, const RowanRecord *record, RowanNodeId id);
