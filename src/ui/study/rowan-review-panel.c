/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/rowan-review-panel.h"

#include "model/rowan-observe.h"
#include "model/wording/rowan-score-text.h"
#include "ui/study/rowan-line-button.h"
#include "ui/study/rowan-review-graph.h"

#include <glib/gi18n.h>

struct _RowanReviewPanel
{
  AdwBin parent_instance;

  RowanGameModel *model;
  RowanReview *review;

  GtkWidget *progress_row;
  GtkProgressBar *progress_bar;
  GtkWidget *cancel_button;
  GtkWidget *continue_button;
  RowanReviewGraph *graph;
  GtkLabel *grade;
  GtkLabel *explanation;
  RowanLineButton *better_line;
  RowanLineButton *punishing_line;
};

G_DEFINE_FINAL_TYPE (RowanReviewPanel, rowan_review_panel, ADW_TYPE_BIN)

static void
update_progress (RowanReviewPanel *self)
{
  guint n_turns = rowan_review_count_turns (self->review);
  guint n_graded = rowan_review_count_graded (self->review);
  g_autofree char *text = g_strdup_printf (
      /* Translators: the progress of a review; the first number is the turns graded so far. */
      ngettext ("%u of %u turn", "%u of %u turns", n_turns), n_graded, n_turns);

  gtk_widget_set_visible (self->progress_row, n_graded < n_turns);
  gtk_widget_set_visible (self->cancel_button, rowan_review_is_busy (self->review));
  gtk_widget_set_visible (self->continue_button, !rowan_review_is_busy (self->review));
  gtk_progress_bar_set_fraction (self->progress_bar, n_turns > 0 ? (double) n_graded / n_turns : 0);
  gtk_progress_bar_set_text (self->progress_bar, text);
}

static void
update_lines (RowanReviewPanel *self, const RowanNode *node)
{
  const RowanVerdict *verdict = node->verdict;
  gboolean has_better = verdict != NULL && verdict->grade >= ROWAN_GRADE_INACCURACY;
  gboolean is_punished = has_better && verdict->played.line_length > verdict->played.turn.n_moves;

  gtk_widget_set_visible (GTK_WIDGET (self->better_line), has_better);
  gtk_widget_set_visible (GTK_WIDGET (self->punishing_line), is_punished);

  if (has_better)
    rowan_line_button_set (
        self->better_line,
        /* Translators: followed by the moves that would have been better. */
        C_ ("review", "Better"),
        rowan_record_find_turn_start (rowan_game_model_get_record (self->model), node->parent),
        &verdict->best, 0);
  if (is_punished)
    /* Translators: followed by the moves that would exploit a mistake. */
    rowan_line_button_set (self->punishing_line, C_ ("review", "Could go on"),
                           rowan_game_model_get_cursor (self->model), &verdict->played,
                           verdict->played.turn.n_moves);
}

static void
update (RowanReviewPanel *self)
{
  const RowanNode *node = rowan_game_model_get_cursor_node (self->model);
  g_autofree char *heading = NULL;
  g_autofree char *explanation = NULL;

  if (node->verdict != NULL)
    {
      const char *grade = rowan_verdict_get_name (node->verdict);

      /* Translators: %s is a grade, such as Blunder. */
      heading = g_strdup_printf (_ ("Turn %d: %s"), node->turn, grade);
      explanation = rowan_describe_verdict (node->verdict);
    }

  gtk_label_set_text (self->grade, heading != NULL ? heading : _ ("Not graded"));
  gtk_label_set_text (self->explanation,
                      explanation != NULL
                          ? explanation
                          : _ ("Choose a turn of the game, in the graph or in the list."));
  update_lines (self, node);
  update_progress (self);
}

static void
rowan_review_panel_dispose (GObject *object)
{
  RowanReviewPanel *self = ROWAN_REVIEW_PANEL (object);

  g_clear_object (&self->review);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (rowan_review_panel_parent_class)->dispose (object);
}

static void
rowan_review_panel_class_init (RowanReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_review_panel_dispose;

  g_type_ensure (ROWAN_TYPE_LINE_BUTTON);
  g_type_ensure (ROWAN_TYPE_REVIEW_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanReviewPanel, better_line);
  gtk_widget_class_bind_template_child (widget_class, RowanReviewPanel, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, RowanReviewPanel, continue_button);
  gtk_widget_class_bind_template_child (widget_class, RowanReviewPanel, explanation);
  gtk_widget_class_bind_template_child (widget_class, RowanReviewPanel, grade);
  gtk_widget_class_bind_template_child (widget_class, RowanReviewPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, RowanReviewPanel, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, RowanReviewPanel, progress_row);
  gtk_widget_class_bind_template_child (widget_class, RowanReviewPanel, punishing_line);
}

static void
rowan_review_panel_init (RowanReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rowan_review_panel_new (RowanGameModel *model, RowanReview *review)
{
  RowanReviewPanel *self = g_object_new (ROWAN_TYPE_REVIEW_PANEL, NULL);

  self->model = g_object_ref (model);
  self->review = g_object_ref (review);
  rowan_review_graph_set_review (self->graph, model, review);
  rowan_observe (self->graph, "turn-activated", rowan_game_model_go_to, model);
  rowan_observe (review, "notify::busy", update, self);
  rowan_observe (model, "node-changed", update, self);
  rowan_observe (model, "cursor-moved", update, self);
  update (self);

  return GTK_WIDGET (self);
}
