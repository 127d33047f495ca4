/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/rowan-figure.h"
#include "ui/play/rowan-play-page.h"

/* Handing the game to other programs: their formats, pictures and the clipboard. */
void rowan_export_actions_add (RowanPlayPage *page);

/* Writes @file in the format that @extension, without its dot, stands for. */
void rowan_export_game (RowanPlayPage *page, GFile *file, const char *extension);

/* The same for a diagram of the position on the board. */
void rowan_export_figure (RowanPlayPage *page,
                          GFile *file,
                          const char *extension,
                          const RowanFigure *figure);

/* Asks where to write a file with @extension, and gives the answer to @chosen if it will do. */
void
rowan_export_choose_file (RowanPlayPage *page,
                          const char *title,
                          const char *kind,
                          const char *extension,
                          void (*chosen) (RowanPlayPage *page, GFile *file, const char *extension));
