/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-model.h"

#include <gio/gio.h>

/* Another turn that the record holds in the same position. */
typedef struct
{
  RowanNodeId node; /* its last move */
  RowanTurn turn;
  gboolean continues;
  gboolean is_main_line;
  char *label; /* or NULL */
} RowanAlternative;

/* One turn of a move list. It never changes: the list replaces it instead. */
#define ROWAN_TYPE_TURN_ITEM (rowan_turn_item_get_type ())
G_DECLARE_FINAL_TYPE (RowanTurnItem, rowan_turn_item, ROWAN, TURN_ITEM, GObject)

struct _RowanTurnItem
{
  GObject parent_instance;

  RowanNodeId node; /* the turn's last move so far */
  int number;
  RowanSide side;
  RowanTurn turn;
  gboolean has_comment;
  char *label;      /* of its first move that has one, or NULL */
  RowanGrade grade; /* ROWAN_GRADE_BEST until a review says otherwise */
  gboolean is_main_line;
  GArray *alternatives; /* of RowanAlternative */
};

/* A GListModel of RowanTurnItems: the turns of the remembered line, also those past the cursor. */
#define ROWAN_TYPE_MOVE_LIST (rowan_move_list_get_type ())
G_DECLARE_FINAL_TYPE (RowanMoveList, rowan_move_list, ROWAN, MOVE_LIST, GObject)

RowanMoveList *rowan_move_list_new (RowanGameModel *model);

/* The item of turn @number, from 1, without a reference; NULL past either end. */
RowanTurnItem *rowan_move_list_get_turn (RowanMoveList *self, int number);
