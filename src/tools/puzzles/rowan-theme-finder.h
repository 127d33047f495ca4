/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-puzzle.h"

/* The theme of a sound puzzle, by the checker's first line to the win. */
RowanPuzzleTheme rowan_puzzle_find_theme (const RowanPuzzle *puzzle);
