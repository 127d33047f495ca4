/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/analysis/rowan-analysis-panel.h"

#include "model/rowan-observe.h"
#include "model/wording/rowan-analysis-text.h"
#include "ui/analysis/rowan-analysis-options.h"
#include "ui/rowan-style.h"
#include "ui/study/rowan-line-button.h"

#include <glib/gi18n.h>

struct _RowanAnalysisPanel
{
  AdwBin parent_instance;

  RowanGameModel *model;
  RowanAnalysis *analysis;
  RowanLineButton *lines[ROWAN_ANALYSIS_MAX_LINES];

  GtkLabel *heading;
  GtkSpinner *spinner;
  GtkBox *box;
  GtkLabel *effort;
  GtkToggleButton *unlimited;
  GtkMenuButton *options;
};

G_DEFINE_FINAL_TYPE (RowanAnalysisPanel, rowan_analysis_panel, ADW_TYPE_BIN)

static void
update_heading (RowanAnalysisPanel *self)
{
  const RowanPosition *position = rowan_game_model_get_position (self->model);
  g_autofree char *heading = g_strdup_printf (
      /* Translators: above the lines that the analysis found; %s is a side, such as Red. */
      _ ("Best for %s"), rowan_rules_get_side_name (&position->rules, position->side_to_move));
  gboolean is_over = rowan_game_model_get_outcome (self->model) != ROWAN_OUTCOME_UNFINISHED;

  gtk_label_set_text (self->heading, is_over ? _ ("The game is over") : heading);
  gtk_spinner_set_spinning (self->spinner, rowan_analysis_is_busy (self->analysis));
}

static void
update (RowanAnalysisPanel *self)
{
  const RowanSearchResult *result = rowan_analysis_get_result (self->analysis);
  const RowanAnalysisOptions *options = rowan_analysis_get_options (self->analysis);
  gboolean has_scores = result != NULL && (options->engine == NULL || result->depth > 0);
  g_autofree char *effort = result != NULL ? rowan_describe_effort (result, FALSE) : NULL;

  update_heading (self);
  gtk_label_set_text (self->effort, effort);

  /* A line that was never drawn does not ask its parent to draw it. */
  gtk_widget_queue_draw (GTK_WIDGET (self->box));
  for (int i = 0; i < ROWAN_ANALYSIS_MAX_LINES; i++)
    {
      const RowanCandidate *candidate =
          result != NULL && i < result->n_candidates ? &result->candidates[i] : NULL;
      g_autofree char *score = candidate != NULL ? rowan_describe_chances (candidate->score) : NULL;

      /* An unused line keeps its room, so that the move list below does not jump. */
      gtk_widget_set_visible (GTK_WIDGET (self->lines[i]),
                              i < (options->engine != NULL ? 1 : options->n_lines));
      gtk_widget_set_child_visible (GTK_WIDGET (self->lines[i]), candidate != NULL);
      if (candidate == NULL)
        continue;

      rowan_line_button_set (self->lines[i], has_scores ? score : _ ("No score"),
                             rowan_game_model_get_cursor (self->model), candidate, 0);
      rowan_style_set_class (self->lines[i], "estimate",
                             candidate->score.kind == ROWAN_SCORE_ESTIMATE);
    }
}

static void
create_options_cb (GtkMenuButton *button, gpointer data)
{
  RowanAnalysisPanel *self = data;

  gtk_menu_button_set_popover (
      button, rowan_analysis_options_new_popover (rowan_game_model_get_rules (self->model)));
}

static void
rowan_analysis_panel_dispose (GObject *object)
{
  RowanAnalysisPanel *self = ROWAN_ANALYSIS_PANEL (object);

  if (self->analysis != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->analysis, self);
      rowan_analysis_set_unlimited (self->analysis, FALSE);
    }
  g_clear_object (&self->analysis);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (rowan_analysis_panel_parent_class)->dispose (object);
}

static void
rowan_analysis_panel_class_init (RowanAnalysisPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_analysis_panel_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-analysis-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanAnalysisPanel, box);
  gtk_widget_class_bind_template_child (widget_class, RowanAnalysisPanel, effort);
  gtk_widget_class_bind_template_child (widget_class, RowanAnalysisPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, RowanAnalysisPanel, options);
  gtk_widget_class_bind_template_child (widget_class, RowanAnalysisPanel, unlimited);
  gtk_widget_class_bind_template_child (widget_class, RowanAnalysisPanel, spinner);
}

static void
rowan_analysis_panel_init (RowanAnalysisPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->options, create_options_cb, self, NULL);
  for (int i = 0; i < ROWAN_ANALYSIS_MAX_LINES; i++)
    {
      self->lines[i] = g_object_new (ROWAN_TYPE_LINE_BUTTON, NULL);
      gtk_box_append (self->box, GTK_WIDGET (self->lines[i]));
    }
}

GtkWidget *
rowan_analysis_panel_new (RowanGameModel *model, RowanAnalysis *analysis)
{
  RowanAnalysisPanel *self = g_object_new (ROWAN_TYPE_ANALYSIS_PANEL, NULL);

  self->model = g_object_ref (model);
  self->analysis = g_object_ref (analysis);
  rowan_observe (analysis, "notify::result", update, self);
  rowan_observe (analysis, "notify::busy", update_heading, self);
  g_object_bind_property (analysis, "unlimited", self->unlimited, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  update (self);

  return GTK_WIDGET (self);
}
