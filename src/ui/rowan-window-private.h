/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/rowan-analysis.h"
#include "model/study/rowan-hinter.h"
#include "model/study/rowan-review.h"
#include "model/training/rowan-scorekeeper.h"
#include "ui/compat/rowan-compat.h"
#include "ui/compat/rowan-toast-queue.h"
#include "ui/play/rowan-play-area.h"
#include "ui/rowan-window.h"
#include "ui/sidebar/rowan-sidebar.h"

struct _RowanWindow
{
  AdwApplicationWindow parent_instance;

  RowanGameModel *model;
  RowanMatch *match;
  RowanDocument *document;
  RowanHinter *hinter;
  RowanAnalysis *analysis;
  RowanReview *review;
  RowanProgress *progress;
  RowanScorekeeper *scorekeeper;
  RowanSearcher *own_hint_searcher;
  GPtrArray *searchers;
  gboolean is_closed; /* answers that arrive from now on are dropped */

  GSignalGroup *focus_signals;
  RowanToastQueue *toasts;
  RowanDocumentState *dropped; /* the game that can be restored, or NULL */

  RowanLoadRequest *source; /* what the game was imported from, or NULL */
  GStrv source_games;       /* the labels of a collection's games, or NULL */
  gboolean has_open_rules;

  gboolean wants_analysis; /* it runs only while it can be seen */
  gboolean is_reviewing;
  GtkWidget *analysis_panel; /* these two are NULL unless they are shown */
  GtkWidget *review_panel;

  RowanSidebar *sidebar;
  RowanAdaptiveBin *adaptive_bin;
  AdwHeaderBar *header_bar;
  AdwWindowTitle *window_title;
  GtkWidget *new_game_button;
  GtkWidget *header_history;
  GtkWidget *header_hint_button;
  GtkWidget *bottom_bar;
  GtkWidget *bottom_turns;
  AdwToastOverlay *toast_overlay;
  RowanSplitView *split_view;
  RowanPlayArea *table;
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

/* rowan-window.c. Gives the keyboard to the board, or to the sidebar while that covers it. */
void rowan_window_rescue_focus (RowanWindow *self);

/* rowan-window-actions.c */
void rowan_window_add_actions (RowanWindow *self);
void rowan_window_update_actions (RowanWindow *self);

/* Each of these lists ends with a NULL name, and lives in the file of its name. */
extern const RowanWindowAction rowan_window_export_actions[];
extern const RowanWindowAction rowan_window_game_actions[];
extern const RowanWindowAction rowan_window_open_actions[];
extern const RowanWindowAction rowan_window_play_actions[];
extern const RowanWindowAction rowan_window_save_actions[];
extern const RowanWindowAction rowan_window_study_actions[];

/* rowan-window-export.c: writes @file in the format that @extension, without its dot, stands for.
 */
void rowan_window_export (RowanWindow *self, GFile *file, const char *extension);

/* The file that a chooser gave, or NULL after saying why it cannot be written. */
GFile *rowan_window_take_destination (RowanWindow *self, GAsyncResult *result);

/* rowan-window-game.c: takes the game out of @stored, and offers unsaved moves back. */
void rowan_window_replace_game (RowanWindow *self, RowanDocumentState *stored);

/* The same for a new game, whose @record it takes. */
void rowan_window_start_game (RowanWindow *self, RowanRecord *record);

/* rowan-window-open.c */
void rowan_window_set_up_opening (RowanWindow *self);

/* rowan-window-study.c */
void rowan_window_set_up_study (RowanWindow *self);

/* rowan-window-messages.c */
void rowan_window_set_up_messages (RowanWindow *self);
/* A toast with a button for @action. It lasts no longer than the game, or until a person plays. */
void
rowan_window_offer (RowanWindow *self, const char *text, const char *label, const char *action);
