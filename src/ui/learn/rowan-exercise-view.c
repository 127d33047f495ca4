/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/rowan-exercise-view.h"

#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "model/wording/rowan-status-text.h"
#include "ui/board/rowan-board-view.h"
#include "ui/board/rowan-sound.h"
#include "ui/compat/rowan-compat.h"
#include "ui/rowan-style.h"

#define PACE_MS 550

struct _RowanExerciseView
{
  AdwBin parent_instance;

  RowanGameModel *model;
  RowanExercise *exercise;

  RowanAdaptiveBin *adaptive_bin;
  AdwWindowTitle *title;
  GtkWidget *body;
  GtkLabel *status;
  RowanBoardView *board;
  GtkWidget *buttons;
  GtkWidget *answer_button;
  GtkWidget *skip_button;
  GtkWidget *next_button;
  GtkWidget *done_button;
};

G_DEFINE_FINAL_TYPE (RowanExerciseView, rowan_exercise_view, ADW_TYPE_BIN)

static guint done_signal;

static void
tell (RowanExerciseView *self, const char *text)
{
  if (g_str_equal (text, gtk_label_get_text (self->status)))
    return;

  gtk_label_set_text (self->status, text);
  rowan_board_view_announce (self->board, text);
}

static void
update (RowanExerciseView *self)
{
  RowanExerciseState state = rowan_exercise_get_state (self->exercise);
  gboolean is_answered = state == ROWAN_EXERCISE_SOLVED || state == ROWAN_EXERCISE_SHOWN;
  gboolean is_open = !is_answered && state != ROWAN_EXERCISE_FINISHED;
  const char *title = rowan_exercise_get_title (self->exercise);
  g_autofree char *game = rowan_rules_dup_title (rowan_game_model_get_rules (self->model));

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, game);
  rowan_board_view_set_interactive (self->board, rowan_exercise_admits_input (self->exercise));
  rowan_style_set_class (self->status, "success", state == ROWAN_EXERCISE_SOLVED);

  gtk_widget_set_visible (self->answer_button, is_open);
  gtk_widget_set_visible (self->skip_button, is_open);
  gtk_widget_set_visible (self->next_button, is_answered);
  gtk_widget_set_visible (self->done_button, state == ROWAN_EXERCISE_FINISHED);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.show-answer",
                                 rowan_exercise_admits_input (self->exercise));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.undo",
                                 rowan_exercise_can_undo (self->exercise));

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  tell (self, rowan_exercise_get_status (self->exercise));
}

static void
update_layout (RowanExerciseView *self)
{
  gboolean is_short = rowan_adaptive_bin_get_short (self->adaptive_bin);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->body),
                                  is_short ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->buttons),
                                  is_short ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_max_width_chars (self->status, is_short ? 1 : -1);
  rowan_style_set_class (self, "short", is_short);
}

static void
failed_cb (RowanExerciseView *self, const GError *error)
{
  tell (self, error->message);
}

static void
cell_activated_cb (RowanExerciseView *self, int column, int row)
{
  RowanMove move =
      rowan_position_aim (rowan_game_model_get_position (self->model), rowan_cell (column, row));
  g_autoptr (GError) error = NULL;

  if (rowan_exercise_admits_input (self->exercise) &&
      !rowan_exercise_play (self->exercise, move, &error))
    failed_cb (self, error);
}

static void
stone_played_cb (RowanExerciseView *self, RowanNodeId id)
{
  g_autofree char *sentence = rowan_describe_move (rowan_game_model_get_record (self->model), id);

  rowan_board_view_announce (self->board, sentence);
}

static void
piece_landed_cb (RowanExerciseView *self)
{
  rowan_sound_play (rowan_sound_for_piece (rowan_game_model_get_rules (self->model)));
}

static void
show_answer_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rowan_exercise_show_answer (ROWAN_EXERCISE_VIEW (widget)->exercise);
}

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rowan_exercise_undo (ROWAN_EXERCISE_VIEW (widget)->exercise);
}

static void
next_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rowan_exercise_next (ROWAN_EXERCISE_VIEW (widget)->exercise);
}

static void
done_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, done_signal, 0);
}

static gboolean
rowan_exercise_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ROWAN_EXERCISE_VIEW (widget)->board));
}

static void
rowan_exercise_view_dispose (GObject *object)
{
  RowanExerciseView *self = ROWAN_EXERCISE_VIEW (object);

  g_clear_object (&self->exercise);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (rowan_exercise_view_parent_class)->dispose (object);
}

static void
rowan_exercise_view_class_init (RowanExerciseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_exercise_view_dispose;
  widget_class->grab_focus = rowan_exercise_view_grab_focus;

  done_signal = rowan_signal_new (klass, "done", G_TYPE_NONE);

  gtk_widget_class_install_action (widget_class, "exercise.done", NULL, done_cb);
  gtk_widget_class_install_action (widget_class, "exercise.next", NULL, next_cb);
  gtk_widget_class_install_action (widget_class, "exercise.show-answer", NULL, show_answer_cb);
  gtk_widget_class_install_action (widget_class, "exercise.undo", NULL, undo_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "exercise.undo",
                                       NULL);

  g_type_ensure (ROWAN_TYPE_ADAPTIVE_BIN);
  g_type_ensure (ROWAN_TYPE_BOARD_VIEW);
  gtk_widget_class_set_css_name (widget_class, "exercise");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, adaptive_bin);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, answer_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, board);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, body);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, buttons);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, done_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, next_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, skip_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, status);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, title);
}

static void
rowan_exercise_view_init (RowanExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rowan_board_view_take_digits_from (self->board, GTK_WIDGET (self));
  rowan_observe (self->adaptive_bin, "notify::short", update_layout, self);
  rowan_observe (self->board, "cell-activated", cell_activated_cb, self);
  rowan_observe (self->board, "piece-landed", piece_landed_cb, self);
}

GtkWidget *
rowan_exercise_view_new (RowanGameModel *model, RowanExercise *exercise)
{
  RowanExerciseView *self = g_object_new (ROWAN_TYPE_EXERCISE_VIEW, NULL);

  self->model = g_object_ref (model);
  self->exercise = g_object_ref (exercise);
  rowan_exercise_set_pace (exercise, PACE_MS);
  rowan_board_view_set_model (self->board, model);
  rowan_observe (model, "stone-played", stone_played_cb, self);
  rowan_observe (exercise, "notify", update, self);
  rowan_observe (exercise, "failed", failed_cb, self);
  update (self);

  return GTK_WIDGET (self);
}
