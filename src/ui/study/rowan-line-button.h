/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"
#include "model/game/rowan-game-model.h"

#include <gtk/gtk.h>

/* A line of play that the engine found. Pressing it adds it as a variation. While the pointer or
 * the keyboard is on it, the "win.preview-line" action of the window has it shown on the board. */
#define ROWAN_TYPE_LINE_BUTTON (rowan_line_button_get_type ())
G_DECLARE_FINAL_TYPE (RowanLineButton, rowan_line_button, ROWAN, LINE_BUTTON, GtkButton)

/* Shows the moves of @candidate from number @first on, which follow the node @from. */
void rowan_line_button_set (RowanLineButton *self,
                            const char *title,
                            RowanNodeId from,
                            const RowanCandidate *candidate,
                            int first);

/* Shows @details after the title, in place of the moves. */
void rowan_line_button_set_details (RowanLineButton *self, GtkWidget *details);

/* The parameter of "win.preview-line" and "win.add-line": the node, and the moves as text. */
#define ROWAN_LINE_VARIANT_TYPE "(us)"

/* Reads such a parameter; FALSE unless it holds moves that can follow a node of @record. */
gboolean rowan_line_variant_get (GVariant *variant,
                                 const RowanRecord *record,
                                 RowanNodeId *from,
                                 RowanCandidate *line);
