/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/rowan-scene.h"

typedef struct
{
  gint64 start_us;
  gint64 duration_us; /* 0 at rest */
  gboolean landed;
} RowanArrival;

/* The pieces that are still arriving, and then the winning line. It only catches up with a scene
 * that is already true, and is told the time, so nothing ever waits for it. Zeroed, it is at rest.
 */
typedef struct
{
  RowanArrival arrivals[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE];
  gint64 last_start_us;
  gint64 last_end_us;
  gboolean drawing_win;
} RowanAnimation;

/* Lets the piece on @cell of @position arrive, a moment after any that has only just set out. */
void rowan_animation_add (RowanAnimation *self,
                          const RowanPosition *position,
                          RowanCell cell,
                          gint64 now_us);

/* Forgets whatever @position no longer holds. */
void rowan_animation_prune (RowanAnimation *self, const RowanPosition *position);

/* Moves @scene to @now_us, and tells whether a piece has @landed since the last time. Returns
 * whether more is to come. */
gboolean
rowan_animation_advance (RowanAnimation *self, RowanScene *scene, gint64 now_us, gboolean *landed);
