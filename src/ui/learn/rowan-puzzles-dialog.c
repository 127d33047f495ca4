/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/rowan-puzzles-dialog.h"

#include "model/rowan-observe.h"
#include "model/training/rowan-puzzle-source.h"
#include "model/training/rowan-puzzles.h"
#include "ui/board/rowan-board-canvas.h"
#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-game-guide.h"
#include "ui/learn/rowan-exercise-view.h"
#include "ui/rowan-style.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 104
#define MOST_IN_A_ROW 10

struct _RowanPuzzlesDialog
{
  AdwBin parent_instance;

  RowanProgress *progress;

  GtkStack *stack;
  GtkBox *groups;
  AdwBin *exercise_bin;
  GtkWidget *first_row;
};

G_DEFINE_FINAL_TYPE (RowanPuzzlesDialog, rowan_puzzles_dialog, ADW_TYPE_BIN)

static void
aim_at_puzzle (GtkWidget *button, const RowanPuzzle *puzzle)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(uu)", puzzle->game,
                                    puzzle->number - 1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "puzzles.pose");
}

static GtkWidget *
new_puzzle_button (RowanPuzzlesDialog *self, const RowanPuzzle *puzzle)
{
  gboolean is_solved = rowan_progress_is_solved (self->progress, puzzle);
  g_autofree char *label = g_strdup_printf ("%s%u", is_solved ? "✓" : "", puzzle->number);
  g_autofree char *name =
      g_strdup_printf (is_solved
                           /* Translators: for a screen reader; %u is the puzzle's number. */
                           ? _ ("Puzzle %u, solved")
                           : _ ("Puzzle %u"),
                       puzzle->number);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (label), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  rowan_style_set_class (button, "success", is_solved);
  aim_at_puzzle (button, puzzle);
  return button;
}

static GtkFlowBox *
add_difficulty (GtkWidget *box, int turns)
{
  g_autofree char *text = g_strdup_printf (
      /* Translators: heads the puzzles that are won in this many turns. */
      ngettext ("Win in %d Turn", "Win in %d Turns", turns), turns);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
  GtkWidget *grid = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                                  GTK_SELECTION_NONE, "max-children-per-line", MOST_IN_A_ROW, NULL);

  gtk_widget_add_css_class (label, "caption-heading");
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), grid);
  return GTK_FLOW_BOX (grid);
}

/* Hundreds of buttons are made only for someone who asks to see them. */
static void
expanded_cb (RowanPuzzlesDialog *self, GParamSpec *pspec, AdwExpanderRow *row)
{
  RowanGame game = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "game"));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkFlowBox *grid = NULL;

  g_signal_handlers_disconnect_by_func (row, expanded_cb, self);
  for (guint i = 0; i < rowan_puzzles_count (game); i++)
    {
      const RowanPuzzle *puzzle = rowan_puzzles_get (game, i);
      GtkWidget *button = new_puzzle_button (self, puzzle);

      if (i == 0 || puzzle->turns != rowan_puzzles_get (game, i - 1)->turns)
        grid = add_difficulty (box, puzzle->turns);
      gtk_flow_box_append (grid, button);
      gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
    }

  gtk_widget_add_css_class (box, "puzzle-grid");
  adw_expander_row_add_row (row, box);
}

static GtkWidget *
new_game_row (RowanPuzzlesDialog *self, RowanGame game)
{
  g_autoptr (GPtrArray) puzzles = rowan_puzzles_list (game);
  guint n_solved = rowan_progress_count_solved (self->progress, puzzles);
  g_autofree char *solved = g_strdup_printf (
      /* Translators: the first number is the puzzles that the player has solved. */
      ngettext ("%u of %u solved", "%u of %u solved", n_solved), n_solved,
      rowan_puzzles_count (game));
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", rowan_game_get_title (game),
                                 "subtitle", solved, "activatable", TRUE, NULL);
  RowanBoardCanvas *picture = g_object_new (ROWAN_TYPE_BOARD_CANVAS, "content-width", PICTURE_SIZE,
                                            "content-height", PICTURE_SIZE, NULL);
  RowanScene scene;

  rowan_game_guide_get_example (game, &scene);
  rowan_board_canvas_set_scene (picture, &scene);
  gtk_widget_add_css_class (row, "puzzle-game");
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), GTK_WIDGET (picture));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  aim_at_puzzle (row, puzzles->pdata[rowan_progress_find_unsolved (self->progress, puzzles)]);
  return row;
}

static GtkWidget *
new_game_group (RowanPuzzlesDialog *self, RowanGame game)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);
  GtkWidget *row = new_game_row (self, game);
  GtkWidget *all = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("Choose a Puzzle"), NULL);

  g_object_set_data (G_OBJECT (all), "game", GUINT_TO_POINTER (game));
  rowan_observe (all, "notify::expanded", expanded_cb, self);
  if (self->first_row == NULL)
    self->first_row = row;
  adw_preferences_group_add (group, row);
  adw_preferences_group_add (group, all);
  return GTK_WIDGET (group);
}

/* Tab would still reach the page that is sliding away. */
static void
show_page (RowanPuzzlesDialog *self, const char *name)
{
  gtk_widget_set_can_focus (gtk_stack_get_visible_child (self->stack), FALSE);
  gtk_stack_set_visible_child_name (self->stack, name);
  gtk_widget_set_can_focus (gtk_stack_get_visible_child (self->stack), TRUE);
}

static void
show_list (RowanPuzzlesDialog *self)
{
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->groups))) != NULL)
    gtk_box_remove (self->groups, old);
  self->first_row = NULL;
  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    if (rowan_puzzles_count (game) > 0)
      gtk_box_append (self->groups, new_game_group (self, game));

  show_page (self, "list");
  gtk_widget_grab_focus (self->first_row);
}

static void
pose_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RowanPuzzlesDialog *self = ROWAN_PUZZLES_DIALOG (widget);
  g_autoptr (RowanGameModel) model = g_object_new (ROWAN_TYPE_GAME_MODEL, NULL);
  g_autoptr (RowanExercise) exercise = NULL;
  g_autoptr (GPtrArray) puzzles = NULL;
  GtkWidget *view;
  guint game;
  guint index;

  g_variant_get (parameter, "(uu)", &game, &index);
  puzzles = rowan_puzzles_list (game);
  exercise = rowan_exercise_new (model, rowan_puzzle_source_new (puzzles, index, self->progress));
  view = rowan_exercise_view_new (model, exercise);
  rowan_observe (view, "done", show_list, self);

  adw_bin_set_child (self->exercise_bin, view);
  show_page (self, "exercise");
  gtk_widget_grab_focus (view);
}

static void
rowan_puzzles_dialog_dispose (GObject *object)
{
  g_clear_object (&ROWAN_PUZZLES_DIALOG (object)->progress);

  G_OBJECT_CLASS (rowan_puzzles_dialog_parent_class)->dispose (object);
}

static void
rowan_puzzles_dialog_class_init (RowanPuzzlesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_puzzles_dialog_dispose;

  gtk_widget_class_install_action (widget_class, "puzzles.pose", "(uu)", pose_cb);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-puzzles-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanPuzzlesDialog, exercise_bin);
  gtk_widget_class_bind_template_child (widget_class, RowanPuzzlesDialog, groups);
  gtk_widget_class_bind_template_child (widget_class, RowanPuzzlesDialog, stack);
}

static void
rowan_puzzles_dialog_init (RowanPuzzlesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rowan_puzzles_dialog_present (GtkWidget *parent, RowanProgress *progress)
{
  RowanPuzzlesDialog *self = g_object_new (ROWAN_TYPE_PUZZLES_DIALOG, NULL);
  RowanDialogOptions options = { _ ("Puzzles"), ROWAN_EXERCISE_DIALOG_WIDTH,
                                 ROWAN_EXERCISE_DIALOG_HEIGHT };

  self->progress = g_object_ref (progress);
  show_list (self);
  options.focus_widget = self->first_row;
  rowan_dialog_present (GTK_WIDGET (self), parent, &options);
}
