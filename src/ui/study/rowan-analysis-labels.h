/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/rowan-study.h"

/* Puts the candidates of @result into words, as the labels of @study. @result may be NULL. */
void rowan_analysis_labels_fill (RowanStudy *study,
                                 const RowanPosition *position,
                                 const RowanSearchResult *result);
