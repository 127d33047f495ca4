/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-model.h"
#include "render/rowan-scene.h"

#include <adwaita.h>

/* The board. It observes a game and never commands it. gtk_widget_grab_focus() on it focuses the
 * cell under its cursor. It follows the settings for coordinates and move numbers by itself.
 *
 * Properties:
 *   model        the RowanGameModel
 *   interactive  whether a human may play now, so that a preview is shown
 *   show-threats whether both sides' threats are marked
 *   show-branches whether the next moves of the record are drawn
 *   zoomed       whether a board of stones shows only the part around them
 *
 * Signals:
 *   cell-activated (int column, int row)
 *     A click, a confirmed touch, Enter, Space or a digit. It is emitted for any cell, playable or
 *     not, and whether or not the board is interactive. rowan_position_aim() makes it a move.
 *   cell-menu (int column, int row)
 *     The secondary button or a long press. The keyboard cursor has moved there.
 *   piece-landed ()
 *     A piece that somebody played has visibly arrived: the moment for its sound. */
#define ROWAN_TYPE_BOARD_VIEW (rowan_board_view_get_type ())
G_DECLARE_FINAL_TYPE (RowanBoardView, rowan_board_view, ROWAN, BOARD_VIEW, GtkWidget)

/* Call it at most once. */
void rowan_board_view_set_model (RowanBoardView *self, RowanGameModel *model);

void rowan_board_view_set_interactive (RowanBoardView *self, gboolean interactive);

/* A digit that nothing else in @ancestor wants plays its column, wherever the focus is. */
void rowan_board_view_take_digits_from (RowanBoardView *self, GtkWidget *ancestor);

/* Marks the cells of @turn until the position changes, and moves the keyboard cursor to the first.
 * NULL takes the marks away. */
void rowan_board_view_show_hint (RowanBoardView *self, const RowanTurn *turn);

/* Shows the cells that are picked for an offer, until the position changes. */
void rowan_board_view_show_offers (RowanBoardView *self, RowanMove offers);

/* Makes @cells glow, and writes their names on the cells that @sentence names, until the position
 * changes or this is called again. Either may be NULL. */
void rowan_board_view_point_at (RowanBoardView *self,
                                const RowanCell *cells,
                                int n_cells,
                                const char *sentence);

/* Labels each column, or ranks the best turns, until the position changes. NULL takes that away. */
void rowan_board_view_show_candidates (RowanBoardView *self, const RowanSearchResult *result);

/* Shows @from instead of the game, with @moves on it as numbered pieces, until the position
 * changes. A NULL @from goes back to the game. */
void rowan_board_view_show_line (RowanBoardView *self,
                                 const RowanPosition *from,
                                 const RowanMove *moves,
                                 int n_moves);

/* For a board without a model: shows @position, which need not be a possible one. Under gravity
 * such a board reports the very cell that was pointed at. */
void rowan_board_view_show_position (RowanBoardView *self, const RowanPosition *position);

/* How the board is turned or mirrored, until another game is shown. The rules must allow it. */
RowanSymmetry rowan_board_view_get_symmetry (RowanBoardView *self);
void rowan_board_view_set_symmetry (RowanBoardView *self, RowanSymmetry symmetry);

/* The cell under the pointer, or where the keyboard is in use, under its cursor. */
RowanCell rowan_board_view_get_chosen_cell (RowanBoardView *self);

/* Has the screen reader say @sentence. Sentences given in one turn of the main loop are joined. */
void rowan_board_view_announce (RowanBoardView *self, const char *sentence);

/* The centre of @cell in the widget's coordinates. */
graphene_point_t rowan_board_view_locate_cell (RowanBoardView *self, RowanCell cell);

/* What the board shows at this moment. */
const RowanScene *rowan_board_view_get_scene (RowanBoardView *self);
