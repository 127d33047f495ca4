/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-exercise-source.h"

G_DEFINE_ABSTRACT_TYPE (RowanExerciseSource, rowan_exercise_source, G_TYPE_OBJECT)

static void
rowan_exercise_source_class_init (RowanExerciseSourceClass *klass)
{
}

static void
rowan_exercise_source_init (RowanExerciseSource *self)
{
}

void
rowan_exercise_source_return (GTask *task, RowanJudgement judgement)
{
  g_task_return_pointer (task, g_memdup2 (&judgement, sizeof judgement),
                         (GDestroyNotify) rowan_judgement_free);
}

void
rowan_judgement_free (RowanJudgement *self)
{
  g_free (self->remark);
  g_free (self);
}
