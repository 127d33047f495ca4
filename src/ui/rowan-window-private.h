/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rowan-hinter.h"
#include "ui/rowan-compat.h"
#include "ui/rowan-table.h"
#include "ui/rowan-window.h"

struct _RowanWindow
{
  AdwApplicationWindow parent_instance;

  RowanGameModel *model;
  RowanMatch *match;
  RowanDocument *document;
  RowanHinter *hinter;
  GPtrArray *searchers;
  gboolean is_closed; /* answers that arrive from now on are dropped */

  AdwToast *offer;          /* the toast whose button is still good, or NULL */
  RowanStoredGame *dropped; /* the game that it offers back, or NULL */

  RowanAdaptiveBin *adaptive_bin;
  AdwHeaderBar *header_bar;
  AdwWindowTitle *window_title;
  GtkWidget *new_game_button;
  GtkWidget *header_history;
  GtkWidget *header_hint_button;
  GtkWidget *bottom_bar;
  AdwToastOverlay *toast_overlay;
  RowanSplitView *split_view;
  RowanTable *table;
  GMenu *recent_menu;
};

/* A "win." action. */
typedef struct
{
  const char *name;
  void (*activate) (RowanWindow *self, GVariant *parameter);
  gboolean (*is_enabled) (RowanWindow *self); /* NULL for always */
  const char *parameter_type;
} RowanWindowAction;

/* rowan-window-actions.c */
void rowan_window_add_actions (RowanWindow *self);
void rowan_window_update_actions (RowanWindow *self);

/* Each of these lists ends with a NULL name, and lives in the file of its name. */
extern const RowanWindowAction rowan_window_file_actions[];
extern const RowanWindowAction rowan_window_game_actions[];
extern const RowanWindowAction rowan_window_play_actions[];

/* rowan-window-file.c */
void rowan_window_accept_drops (RowanWindow *self);

/* rowan-window-game.c: takes @stored in place of the game, and offers unsaved moves back. */
void rowan_window_replace_game (RowanWindow *self, RowanStoredGame *stored);

/* rowan-window.c: a toast with a button. It replaces the offer before it. */
void
rowan_window_offer (RowanWindow *self, const char *text, const char *label, const char *action);
void rowan_window_withdraw_offer (RowanWindow *self);
