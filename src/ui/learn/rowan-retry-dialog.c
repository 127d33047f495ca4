/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/rowan-retry-dialog.h"

#include "model/players/rowan-thread-searcher.h"
#include "ui/compat/rowan-compat.h"
#include "ui/learn/rowan-exercise-view.h"

#include <glib/gi18n.h>

void
rowan_retry_dialog_present (GtkWidget *parent, const RowanRecord *reviewed, RowanSide side)
{
  g_autoptr (RowanGameModel) model = rowan_game_model_new (rowan_record_get_rules (reviewed));
  g_autoptr (RowanSearcher) searcher = rowan_thread_searcher_new ();
  g_autoptr (RowanExercise) exercise = rowan_exercise_new_retry (model, searcher, reviewed, side);
  GtkWidget *view = rowan_exercise_view_new (model, exercise);
  RowanDialogOptions options = { _ ("Retry Mistakes"), ROWAN_EXERCISE_DIALOG_WIDTH,
                                 ROWAN_EXERCISE_DIALOG_HEIGHT, NULL, view };

  g_signal_connect (view, "done", G_CALLBACK (rowan_dialog_close), NULL);
  rowan_dialog_present (view, parent, &options);
}
