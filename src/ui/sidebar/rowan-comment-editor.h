/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-model.h"

#include <adwaita.h>

/* Shows and edits the comment on the turn at the cursor. */
#define ROWAN_TYPE_COMMENT_EDITOR (rowan_comment_editor_get_type ())
G_DECLARE_FINAL_TYPE (RowanCommentEditor, rowan_comment_editor, ROWAN, COMMENT_EDITOR, AdwBin)

GtkWidget *rowan_comment_editor_new (RowanGameModel *model);

/* The node that holds that comment: the turn's latest stone that has one, or else the cursor. */
RowanNodeId rowan_comment_find_node (RowanGameModel *model);
