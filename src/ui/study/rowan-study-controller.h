/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* Brings analysis, threats and the review to a Play page, with their panels and actions. */
#define ROWAN_TYPE_STUDY_CONTROLLER (rowan_study_controller_get_type ())
G_DECLARE_FINAL_TYPE (
    RowanStudyController, rowan_study_controller, ROWAN, STUDY_CONTROLLER, GObject)

/* It must not outlive @page. */
RowanStudyController *rowan_study_controller_new (RowanPlayPage *page);
