/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-puzzle.h"

#define ROWAN_MAX_LESSON_STEPS 4

/* One idea, in a few positions that are played on the board. Its text is not yet translated. */
typedef struct
{
  const char *id; /* letters only; it stays the same, since the progress file has it */
  const char *title;
  const char *summary;                       /* what to remember */
  RowanPuzzleTheme theme;                    /* of the puzzles that practise it */
  RowanPuzzle steps[ROWAN_MAX_LESSON_STEPS]; /* up to the first without a prompt */
} RowanLesson;

/* The lessons of each game, from the rules up. Each list ends with one that has no id. */
extern const RowanLesson rowan_connect4_lessons[];
extern const RowanLesson rowan_connect6_lessons[];
extern const RowanLesson rowan_gomoku_lessons[];
extern const RowanLesson rowan_renju_lessons[];

/* 0 for a game that has none. */
guint rowan_lessons_count (RowanGame game);
const RowanLesson *rowan_lessons_get (RowanGame game, guint index);

guint rowan_lesson_count_steps (const RowanLesson *self);

/* NULL after the last of a game. */
static inline const RowanLesson *
rowan_lesson_get_next (const RowanLesson *self)
{
  return self[1].id != NULL ? &self[1] : NULL;
}

static inline RowanGame
rowan_lesson_get_game (const RowanLesson *self)
{
  return self->steps[0].game;
}
