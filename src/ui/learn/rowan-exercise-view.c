/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/rowan-exercise-view.h"

#include "core/rules/rowan-pattern.h"
#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "model/wording/rowan-status-text.h"
#include "ui/board/rowan-board-view.h"
#include "ui/board/rowan-piece.h"
#include "ui/board/rowan-sound.h"
#include "ui/compat/rowan-compat.h"
#include "ui/rowan-style.h"

#include <glib/gi18n.h>

#define PACE_MS 650

/* A board is at most this much wider than high, and the card takes this many pixels beside it. */
#define BOARD_ASPECT 1.15
#define CARD_ROOM 400

struct _RowanExerciseView
{
  AdwBin parent_instance;

  RowanGameModel *model;
  RowanExercise *exercise;
  const RowanLesson *lesson;
  RowanNodeId start; /* of the position that was posed */

  RowanAdaptiveBin *adaptive_bin;
  AdwWindowTitle *title;
  GtkWidget *zoom_button;
  GtkMenuButton *chooser_button;
  AdwClamp *clamp;
  GtkWidget *body;
  RowanBoardView *board;
  GtkWidget *panel;
  RowanPiece *piece;
  GtkImage *mood_icon;
  GtkLabel *mood;
  GtkWidget *words;
  GtkLabel *status;
  GtkProgressBar *steps;
  GtkWidget *buttons;
  GtkWidget *undo_button;
  GtkWidget *answer_button;
  GtkWidget *skip_button;
  GtkWidget *again_button;
  GtkWidget *next_button;
  GtkWidget *practise_button;
  GtkWidget *lesson_button;
  GtkWidget *done_button;
};

G_DEFINE_FINAL_TYPE (RowanExerciseView, rowan_exercise_view, ADW_TYPE_BIN)

static guint done_signal;

static RowanExerciseState
get_state (RowanExerciseView *self)
{
  return self->exercise != NULL ? rowan_exercise_get_state (self->exercise)
                                : ROWAN_EXERCISE_FINISHED;
}

static gboolean
is_answered (RowanExerciseView *self)
{
  return get_state (self) == ROWAN_EXERCISE_SOLVED || get_state (self) == ROWAN_EXERCISE_SHOWN;
}

static void
tell (RowanExerciseView *self, const char *text)
{
  g_autofree char *speech = g_strjoin ("\n", gtk_label_get_text (self->mood), text, NULL);

  if (g_str_equal (text, gtk_label_get_text (self->status)))
    return;

  gtk_label_set_text (self->status, text);
  rowan_board_view_announce (self->board, speech);
}

/* A lesson shows where to look. A refutation shows what the last turn has made. */
static void
point_at_stones (RowanExerciseView *self)
{
  const RowanPuzzle *puzzle = rowan_exercise_get_puzzle (self->exercise);
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  RowanNodeId cursor = rowan_game_model_get_cursor (self->model);
  g_autoptr (GArray) cells = NULL;
  RowanPattern pattern = { 0 };

  if (get_state (self) == ROWAN_EXERCISE_REFUTED)
    {
      RowanTurn turn = rowan_record_get_turn (record, cursor);
      RowanPosition before;

      rowan_record_get_position_before_turn (record, cursor, &before);
      pattern = rowan_pattern_find (&before, &turn);
    }
  else if (puzzle != NULL && rowan_exercise_admits_input (self->exercise) &&
           rowan_record_find_turn_start (record, cursor) == self->start)
    cells = rowan_puzzle_list_pattern (puzzle);

  rowan_board_view_point_at (
      self->board, cells != NULL ? (const RowanCell *) (gpointer) cells->data : pattern.cells,
      cells != NULL ? (int) cells->len : pattern.n_stones,
      rowan_exercise_get_status (self->exercise));
}

static void
set_mood (RowanExerciseView *self, const char *icon_name, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (self->piece), icon_name == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->mood_icon), icon_name != NULL);
  gtk_image_set_from_icon_name (self->mood_icon, icon_name);
  gtk_label_set_text (self->mood, text);
}

static void
update_mood (RowanExerciseView *self)
{
  RowanExerciseState state = get_state (self);
  g_autofree char *side = NULL;
  RowanPosition start;

  rowan_record_get_position (rowan_game_model_get_record (self->model), self->start, &start);
  rowan_piece_set (self->piece, &start.rules, start.side_to_move);
  /* Translators: %s is a side, such as Red or Black. */
  side = g_strdup_printf (_ ("You are %s"),
                          rowan_rules_get_side_name (&start.rules, start.side_to_move));

  if (state == ROWAN_EXERCISE_SOLVED)
    set_mood (self, "rowan-tick-symbolic", _ ("Well done!"));
  else if (state == ROWAN_EXERCISE_SHOWN)
    set_mood (self, "rowan-hint-symbolic", _ ("The answer"));
  else if (state == ROWAN_EXERCISE_REFUTED || state == ROWAN_EXERCISE_WRONG)
    set_mood (self, "edit-undo-symbolic", _ ("Not quite"));
  else if (state == ROWAN_EXERCISE_FINISHED)
    set_mood (self, "rowan-star-symbolic",
              self->lesson != NULL ? _ ("Lesson learnt!") : _ ("All done"));
  else
    set_mood (self, NULL, side);

  rowan_style_set_class (self->panel, "right",
                         state == ROWAN_EXERCISE_SOLVED || state == ROWAN_EXERCISE_FINISHED);
  rowan_style_set_class (self->panel, "wrong",
                         state == ROWAN_EXERCISE_REFUTED || state == ROWAN_EXERCISE_WRONG);
}

static void
update_buttons (RowanExerciseView *self)
{
  RowanExerciseState state = get_state (self);
  gboolean is_refuted = state == ROWAN_EXERCISE_REFUTED;
  gboolean is_finished = state == ROWAN_EXERCISE_FINISHED;
  gboolean is_open = !is_answered (self) && !is_finished;
  gboolean is_mid_turn = !is_refuted && rowan_exercise_can_undo (self->exercise);
  gboolean has_sequel = self->lesson != NULL && rowan_lesson_get_next (self->lesson) != NULL;

  gtk_widget_set_visible (self->undo_button, is_mid_turn);
  gtk_widget_set_visible (self->answer_button, is_open);
  gtk_widget_set_visible (self->skip_button,
                          is_open && !is_refuted && !is_mid_turn && self->lesson == NULL);
  gtk_widget_set_visible (self->again_button, is_refuted);
  gtk_widget_set_visible (self->next_button, is_answered (self));
  gtk_widget_set_visible (self->practise_button, is_finished && self->lesson != NULL);
  gtk_widget_set_visible (self->lesson_button, is_finished && has_sequel);
  gtk_widget_set_visible (self->done_button, is_finished && !has_sequel);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.show-answer",
                                 rowan_exercise_admits_input (self->exercise) || is_refuted);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.undo",
                                 rowan_exercise_can_undo (self->exercise));
}

static void
update_steps (RowanExerciseView *self)
{
  const RowanPuzzle *step = rowan_exercise_get_puzzle (self->exercise);

  gtk_widget_set_visible (GTK_WIDGET (self->steps), self->lesson != NULL);
  if (self->lesson != NULL)
    gtk_progress_bar_set_fraction (
        self->steps, step == NULL ? 1
                                  : (double) (step - self->lesson->steps + is_answered (self)) /
                                        rowan_lesson_count_steps (self->lesson));
}

static void
update (RowanExerciseView *self)
{
  /* The buttons come and go, so the keyboard stays on the board, which is also what speaks. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  adw_window_title_set_subtitle (self->title, rowan_exercise_get_title (self->exercise));
  rowan_board_view_set_interactive (self->board, rowan_exercise_admits_input (self->exercise));
  update_mood (self);
  update_buttons (self);
  update_steps (self);
  point_at_stones (self);
  tell (self, rowan_exercise_get_status (self->exercise));
}

static void
record_replaced_cb (RowanExerciseView *self)
{
  self->start = rowan_game_model_get_cursor (self->model);
  gtk_widget_set_visible (self->zoom_button, rowan_rules_get_look (rowan_game_model_get_rules (
                                                 self->model)) == ROWAN_LOOK_STONES);
}

static void
update_layout (RowanExerciseView *self)
{
  gboolean is_short = rowan_adaptive_bin_get_short (self->adaptive_bin);
  gboolean is_snug = rowan_adaptive_bin_get_snug (self->adaptive_bin);
  gboolean is_narrow = rowan_adaptive_bin_get_narrow (self->adaptive_bin);
  gboolean is_stacked = is_narrow && !is_short;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->body), is_stacked
                                                                   ? GTK_ORIENTATION_VERTICAL
                                                                   : GTK_ORIENTATION_HORIZONTAL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->buttons), is_stacked
                                                                      ? GTK_ORIENTATION_HORIZONTAL
                                                                      : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_valign (self->panel, is_short || is_stacked ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  gtk_widget_set_vexpand (self->panel, FALSE);
  gtk_widget_set_vexpand (self->words, TRUE);
  rowan_style_set_class (self, "short", is_short);
  rowan_style_set_class (self, "narrow", is_narrow);
  rowan_style_set_class (self, "roomy", !is_short && !is_snug);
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

  if (self->exercise == NULL)
    return;

  if (get_state (self) == ROWAN_EXERCISE_REFUTED)
    rowan_exercise_undo (self->exercise);
  else if (rowan_exercise_admits_input (self->exercise) &&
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

/* With nothing to play, Enter on the board goes on. */
static gboolean
go_on_cb (GtkWidget *board, GVariant *arguments, gpointer data)
{
  RowanExerciseView *self = data;
  GtkWidget *buttons[] = { self->next_button, self->lesson_button, self->done_button };

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (gtk_widget_get_visible (buttons[i]))
      return gtk_widget_activate_action (
          buttons[i], gtk_actionable_get_action_name (GTK_ACTIONABLE (buttons[i])), NULL);

  return FALSE;
}

static void
command_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RowanExercise *exercise = ROWAN_EXERCISE_VIEW (widget)->exercise;

  if (exercise == NULL)
    return;

  if (g_str_equal (action, "exercise.show-answer"))
    rowan_exercise_show_answer (exercise);
  else if (g_str_equal (action, "exercise.undo"))
    rowan_exercise_undo (exercise);
  else if (g_str_equal (action, "exercise.next"))
    rowan_exercise_next (exercise);
  else
    g_signal_emit (widget, done_signal, 0);
}

/* On a wide screen the card stays beside the board. */
static void
rowan_exercise_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RowanExerciseView *self = ROWAN_EXERCISE_VIEW (widget);
  int widest = (int) (height * BOARD_ASPECT + CARD_ROOM * rowan_widget_get_text_scale (widget));

  adw_clamp_set_maximum_size (self->clamp, widest);
  adw_clamp_set_tightening_threshold (self->clamp, widest);
  gtk_widget_measure (GTK_WIDGET (self->adaptive_bin), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL,
                      NULL, NULL);
  gtk_widget_allocate (GTK_WIDGET (self->adaptive_bin), width, height, baseline, NULL);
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
  widget_class->focus = rowan_bin_focus_child;
  widget_class->grab_focus = rowan_exercise_view_grab_focus;
  widget_class->size_allocate = rowan_exercise_view_size_allocate;

  done_signal = rowan_signal_new (klass, "done", G_TYPE_NONE);

  gtk_widget_class_install_action (widget_class, "exercise.done", NULL, command_cb);
  gtk_widget_class_install_action (widget_class, "exercise.next", NULL, command_cb);
  gtk_widget_class_install_action (widget_class, "exercise.show-answer", NULL, command_cb);
  gtk_widget_class_install_action (widget_class, "exercise.undo", NULL, command_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "exercise.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "exercise.done", NULL);

  g_type_ensure (ROWAN_TYPE_ADAPTIVE_BIN);
  g_type_ensure (ROWAN_TYPE_BOARD_VIEW);
  g_type_ensure (ROWAN_TYPE_PIECE);
  gtk_widget_class_set_css_name (widget_class, "exercise");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, adaptive_bin);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, again_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, answer_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, board);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, body);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, buttons);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, chooser_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, clamp);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, done_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, mood);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, mood_icon);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, next_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, panel);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, piece);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, practise_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, skip_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, status);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, steps);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, title);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, undo_button);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, words);
  gtk_widget_class_bind_template_child (widget_class, RowanExerciseView, zoom_button);
}

static void
rowan_exercise_view_init (RowanExerciseView *self)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  self->model = rowan_game_model_new (&rules);
  rowan_board_view_set_model (self->board, self->model);
  rowan_board_view_take_digits_from (self->board, GTK_WIDGET (self));
  g_object_bind_property (self->zoom_button, "active", self->board, "zoomed",
                          G_BINDING_INVERT_BOOLEAN);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (go_on_cb, self, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self->board), keys);

  rowan_observe (self->adaptive_bin, "notify::narrow", update_layout, self);
  rowan_observe (self->adaptive_bin, "notify::short", update_layout, self);
  rowan_observe (self->adaptive_bin, "notify::snug", update_layout, self);
  rowan_observe (self->board, "cell-activated", cell_activated_cb, self);
  rowan_observe (self->board, "piece-landed", piece_landed_cb, self);
  rowan_observe (self->model, "record-replaced", record_replaced_cb, self);
  rowan_observe (self->model, "stone-played", stone_played_cb, self);
  update_layout (self);
}

void
rowan_exercise_view_start (RowanExerciseView *self,
                           RowanExerciseSource *source,
                           const char *title,
                           const RowanLesson *lesson,
                           GtkWidget *chooser)
{
  rowan_exercise_view_stop (self);
  self->lesson = lesson;
  self->exercise = rowan_exercise_new (self->model, source);
  rowan_exercise_set_pace (self->exercise, PACE_MS);
  rowan_observe (self->exercise, "notify", update, self);
  rowan_observe (self->exercise, "posed", update, self);
  rowan_observe (self->exercise, "failed", failed_cb, self);

  adw_window_title_set_title (self->title, title);
  gtk_menu_button_popdown (self->chooser_button);
  gtk_menu_button_set_popover (self->chooser_button, chooser);
  gtk_widget_set_visible (GTK_WIDGET (self->chooser_button), chooser != NULL);
  gtk_label_set_text (self->status, "");
  update (self);
}

void
rowan_exercise_view_stop (RowanExerciseView *self)
{
  g_clear_object (&self->exercise);
}

RowanExercise *
rowan_exercise_view_get_exercise (RowanExerciseView *self)
{
  return self->exercise;
}
