/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/analysis/rowan-win-panel.h"

#include "model/rowan-observe.h"
#include "model/study/rowan-prover.h"
#include "model/wording/rowan-analysis-text.h"
#include "ui/study/rowan-line-button.h"

#include <glib/gi18n.h>

#define LONGER_FACTOR 6

struct _RowanWinPanel
{
  AdwBin parent_instance;

  RowanPlayPage *page;
  RowanGameModel *model;
  RowanBoardView *board;
  GCancellable *searching; /* or NULL */
  RowanProof *proof;       /* at the cursor, or NULL */
  gint64 time_ms;

  GtkSpinner *spinner;
  GtkToggleButton *first;
  GtkToggleButton *second;
  GtkToggleButton *fours;
  GtkLabel *sentence;
  GtkLabel *moves;
  GtkWidget *add;
  GtkWidget *longer;
};

G_DEFINE_FINAL_TYPE (RowanWinPanel, rowan_win_panel, ADW_TYPE_BIN)

static RowanSide
get_side (RowanWinPanel *self)
{
  return gtk_toggle_button_get_active (self->second) ? ROWAN_SIDE_SECOND : ROWAN_SIDE_FIRST;
}

static RowanWinKind
get_kind (RowanWinPanel *self)
{
  return gtk_toggle_button_get_active (self->fours) ? ROWAN_WIN_BY_FOURS : ROWAN_WIN_BY_THREATS;
}

static gboolean
has_status (RowanWinPanel *self, RowanProofStatus status)
{
  return self->proof != NULL && self->proof->status == status;
}

static void
show_on_board (RowanWinPanel *self)
{
  RowanPosition start;

  if (!has_status (self, ROWAN_PROOF_FOUND))
    return;

  /* Renju's crosses would cover the numbers. */
  start = self->proof->start;
  start.hides_fouls = TRUE;
  rowan_board_view_show_line (self->board, &start, self->proof->moves, self->proof->n_moves);
}

static void
forget (RowanWinPanel *self)
{
  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  if (has_status (self, ROWAN_PROOF_FOUND) && !rowan_play_page_is_closed (self->page))
    rowan_board_view_show_line (self->board, NULL, NULL, 0);
  g_clear_pointer (&self->proof, g_free);
}

static void
set_button_visible (RowanWinPanel *self, GtkWidget *button, gboolean visible)
{
  if (!visible && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (GTK_WIDGET (self->first));
  gtk_widget_set_visible (button, visible);
}

static void
update (RowanWinPanel *self, const char *sentence)
{
  gboolean is_found = has_status (self, ROWAN_PROOF_FOUND);
  gboolean is_to_move =
      rowan_game_model_get_position (self->model)->side_to_move == get_side (self);
  g_autoptr (GString) moves = g_string_new (NULL);

  for (int i = 0; is_found && i < self->proof->n_moves; i++)
    g_string_append_printf (moves, "%s%s", i > 0 ? " " : "",
                            rowan_move_name (self->proof->moves[i]).text);

  gtk_spinner_set_spinning (self->spinner, self->searching != NULL);
  gtk_label_set_text (self->sentence, sentence);
  gtk_label_set_text (self->moves, moves->str);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->add), ROWAN_LINE_VARIANT_TYPE,
                                    rowan_game_model_get_cursor (self->model), moves->str);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->add), "win.add-line");
  set_button_visible (self, self->add, is_found && is_to_move);
  set_button_visible (self, self->longer, has_status (self, ROWAN_PROOF_UNKNOWN));
}

/* The panel may be gone if the search was cancelled. */
static void
proved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanProof *proof = rowan_prove_finish (result);
  RowanWinPanel *self = data;
  g_autofree char *sentence = NULL;
  g_autofree char *text = NULL;

  if (proof == NULL)
    return;

  g_clear_object (&self->searching);
  self->proof = proof;
  sentence = rowan_describe_proof (proof, get_side (self), get_kind (self));
  text = rowan_game_model_get_position (self->model)->side_to_move == get_side (self)
             ? g_steal_pointer (&sentence)
             /* Translators: the first %s is a side, such as Black, and the second a sentence, such
              * as “Black wins by fours in 3 turns.” */
             : g_strdup_printf (_ ("If it were %s’s turn: %s"),
                                rowan_rules_get_side_name (&proof->start.rules, get_side (self)),
                                sentence);
  update (self, text);
  show_on_board (self);
  rowan_board_view_announce (self->board, text);
}

static void
search (RowanWinPanel *self, gint64 time_ms)
{
  const RowanPosition *position = rowan_game_model_get_position (self->model);

  forget (self);
  self->time_ms = time_ms;
  if (position->outcome != ROWAN_OUTCOME_UNFINISHED)
    update (self, _ ("The game is over"));
  else if (position->opening != ROWAN_OPENING_NONE)
    update (self, _ ("The opening is not over yet"));
  else
    {
      self->searching = g_cancellable_new ();
      rowan_prove_async (position, get_side (self), get_kind (self), time_ms, self->searching,
                         proved_cb, self);
      update (self, _ ("Searching…"));
    }
}

static void
start_afresh (RowanWinPanel *self)
{
  if (self->page != NULL)
    search (self, ROWAN_PROVER_DEFAULT_MS);
}

static void
longer_cb (RowanWinPanel *self)
{
  search (self, self->time_ms * LONGER_FACTOR);
}

/* Another panel's line has had the board for a while. */
static void
previewed_cb (RowanWinPanel *self, GVariant *line)
{
  const char *moves;

  g_variant_get (line, "(u&s)", NULL, &moves);
  if (*moves == '\0')
    show_on_board (self);
}

static void
rowan_win_panel_unroot (GtkWidget *widget)
{
  RowanWinPanel *self = ROWAN_WIN_PANEL (widget);

  forget (self);
  self->page = NULL;

  GTK_WIDGET_CLASS (rowan_win_panel_parent_class)->unroot (widget);
}

static void
rowan_win_panel_class_init (RowanWinPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unroot = rowan_win_panel_unroot;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-win-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanWinPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, RowanWinPanel, first);
  gtk_widget_class_bind_template_child (widget_class, RowanWinPanel, second);
  gtk_widget_class_bind_template_child (widget_class, RowanWinPanel, fours);
  gtk_widget_class_bind_template_child (widget_class, RowanWinPanel, sentence);
  gtk_widget_class_bind_template_child (widget_class, RowanWinPanel, moves);
  gtk_widget_class_bind_template_child (widget_class, RowanWinPanel, add);
  gtk_widget_class_bind_template_child (widget_class, RowanWinPanel, longer);
  gtk_widget_class_bind_template_callback (widget_class, start_afresh);
  gtk_widget_class_bind_template_callback (widget_class, longer_cb);
}

static void
rowan_win_panel_init (RowanWinPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rowan_win_panel_new (RowanPlayPage *page)
{
  RowanWinPanel *self = g_object_new (ROWAN_TYPE_WIN_PANEL, NULL);
  RowanGameModel *model = rowan_play_page_get_model (page);
  const RowanPosition *position = rowan_game_model_get_position (model);

  gtk_button_set_label (GTK_BUTTON (self->first),
                        rowan_rules_get_side_name (&position->rules, ROWAN_SIDE_FIRST));
  gtk_button_set_label (GTK_BUTTON (self->second),
                        rowan_rules_get_side_name (&position->rules, ROWAN_SIDE_SECOND));
  gtk_toggle_button_set_active (
      position->side_to_move == ROWAN_SIDE_SECOND ? self->second : self->first, TRUE);

  self->page = page;
  self->model = model;
  self->board = rowan_play_area_get_board (rowan_play_page_get_area (page));
  rowan_observe (model, "cursor-moved", start_afresh, self);
  rowan_observe (
      g_action_map_lookup_action (G_ACTION_MAP (rowan_play_page_get_window (page)), "preview-line"),
      "activate", previewed_cb, self);
  start_afresh (self);
  return GTK_WIDGET (self);
}
