/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-lessons.h"

static const RowanLesson *const lessons[ROWAN_N_GAMES] = {
  [ROWAN_GAME_CONNECT4] = rowan_connect4_lessons,
  [ROWAN_GAME_CONNECT6] = rowan_connect6_lessons,
  [ROWAN_GAME_GOMOKU] = rowan_gomoku_lessons,
  [ROWAN_GAME_RENJU] = rowan_renju_lessons,
};

guint
rowan_lessons_count (RowanGame game)
{
  guint count = 0;

  while (lessons[game] != NULL && lessons[game][count].id != NULL)
    count++;
  return count;
}

const RowanLesson *
rowan_lessons_get (RowanGame game, guint index)
{
  g_return_val_if_fail (index < rowan_lessons_count (game), NULL);

  return &lessons[game][index];
}

guint
rowan_lesson_count_steps (const RowanLesson *self)
{
  guint count = 0;

  while (count < ROWAN_MAX_LESSON_STEPS && self->steps[count].prompt != NULL)
    count++;
  return count;
}
