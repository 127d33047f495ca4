/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"
#include "render/rowan-layout.h"
#include "render/rowan-study.h"

/* Whether the record has a next move on a cell. */
typedef enum
{
  ROWAN_BRANCH_NONE,
  ROWAN_BRANCH_OTHER,
  ROWAN_BRANCH_MAIN, /* the first of them */
} RowanBranch;

/* What a scene knows of one cell besides its piece. It is packed because widgets hold scenes, and a
 * GObject may not outgrow 64 KiB. */
typedef struct
{
  int number;          /* of the turn that placed the piece; 0 for a set-up stone */
  guint last_turn : 1; /* the piece belongs to the latest turn */
  guint winning : 1;   /* the piece is part of a winning line */
  guint forbidden : 1; /* Renju denies this cell to Black, or Black lost by playing it */
  guint glows : 1;     /* it is part of a pattern that is being pointed at */
  guint is_named : 1;  /* a sentence names it, and so it shows its name */
  RowanBranch branch : 2;
  RowanShape shape : 3;
  double to_go;   /* how much of the piece's arrival is still to come: 1 unseen, 0 at rest */
  char label[32]; /* as one line, and as much as fits; or empty */
} RowanSpot;

/* Everything that a picture of a board shows. It is a plain value. */
typedef struct
{
  RowanPosition position;
  RowanSpot spots[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE]; /* [row][column] */
  gboolean show_numbers;
  RowanCell preview;       /* where the next piece would go, or ROWAN_NO_CELL */
  gboolean preview_pinned; /* by a touch, and waiting for a second one */
  RowanCell cursor;        /* the keyboard's, or ROWAN_NO_CELL */
  RowanMove offers;        /* the fifth moves that are on offer, or picked for it */
  RowanTurn hint;
  RowanStudy study;
  double win_to_go; /* how much of the winning line is still to be drawn */
  RowanRegion zoom;
  RowanSymmetry symmetry; /* how the board is turned */
} RowanScene;

/* A position at rest, without a history. */
void rowan_scene_init (RowanScene *self, const RowanPosition *position);

/* The position at a node, with its numbers, last turn and marks. */
void rowan_scene_init_from_record (RowanScene *self, const RowanRecord *record, RowanNodeId id);

/* Shows the marks of that node in place of any earlier ones, and its next moves if @with_branches.
 */
void rowan_scene_set_marks (RowanScene *self,
                            const RowanRecord *record,
                            RowanNodeId id,
                            gboolean with_branches);

/* The stones and marks with @margin cells around them; without any, the whole board. */
RowanRegion rowan_scene_find_content (const RowanScene *self, int margin);

/* Sets the zoom to a square around the stones and the cursor. It keeps to @earlier, a zoom on the
 * same board, for as long as that is wide enough, and never shows less than it. */
void rowan_scene_zoom_to_stones (RowanScene *self, RowanRegion earlier);

/* Makes @cells glow, and marks the cells that @sentence names, in place of any earlier ones. */
void
rowan_scene_point_at (RowanScene *self, const RowanCell *cells, int n_cells, const char *sentence);

static inline gboolean
rowan_spot_has_mark (const RowanSpot *self)
{
  return self->shape != ROWAN_SHAPE_NONE || self->label[0] != '\0';
}

static inline const RowanSpot *
rowan_scene_get_spot (const RowanScene *self, RowanCell cell)
{
  return &self->spots[cell.row][cell.column];
}
