/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a screen reader says of a cell. */

#include "render/rowan-scene.h"

/* "d1, empty" or "d1, Red". */
char *rowan_cell_speech_dup_name (const RowanScene *scene, RowanCell cell);

/* The analysis and the threats that concern the cell, a line each; or an empty string. */
char *rowan_cell_speech_dup_description (const RowanScene *scene, RowanCell cell);
