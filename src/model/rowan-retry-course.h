/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rowan-course.h"
#include "model/rowan-searcher.h"

/* The errors of a reviewed game, judged by the review's own search. */
#define ROWAN_TYPE_RETRY_COURSE (rowan_retry_course_get_type ())
G_DECLARE_FINAL_TYPE (RowanRetryCourse, rowan_retry_course, ROWAN, RETRY_COURSE, RowanCourse)

RowanCourse *
rowan_retry_course_new (RowanSearcher *searcher, const RowanRecord *reviewed, RowanSide side);
