/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rowan-course.h"

G_DEFINE_ABSTRACT_TYPE (RowanCourse, rowan_course, G_TYPE_OBJECT)

static void
rowan_course_class_init (RowanCourseClass *klass)
{
}

static void
rowan_course_init (RowanCourse *self)
{
}

void
rowan_course_return (GTask *task, RowanRuling ruling)
{
  g_task_return_pointer (task, g_memdup2 (&ruling, sizeof ruling),
                         (GDestroyNotify) rowan_ruling_free);
}

void
rowan_ruling_free (RowanRuling *self)
{
  g_free (self->remark);
  g_free (self);
}
