/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/rowan-play-page.h"

/* The actions for working in a game's tree: its branches, marks and transpositions, searching,
 * merging and diagrams. They last as long as @page. */
void rowan_tree_controller_attach (RowanPlayPage *page);
