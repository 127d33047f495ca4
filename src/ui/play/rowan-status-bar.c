/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/rowan-status-bar.h"

#include "model/game/rowan-seats.h"
#include "model/rowan-observe.h"
#include "model/wording/rowan-score-text.h"
#include "model/wording/rowan-status-text.h"
#include "ui/board/rowan-emblem.h"
#include "ui/dialogs/rowan-game-guide.h"
#include "ui/rowan-style.h"

#include <glib/gi18n.h>

/* A quick reply would only make the spinner and its button flash. */
#define PATIENCE_MS 700

/* The numbers of offers come in two groups, so that they can stand beside the board. */
#define N_COUNT_GROUPS 2
#define COUNTS_IN_A_GROUP 4

struct _RowanStatusBar
{
  AdwBin parent_instance;

  RowanSession *session;
  RowanMatch *match;
  char *remark;
  char *warning;
  guint patience_id;
  gboolean is_waiting_long;
  gboolean is_over;
  gboolean has_trophy_room;
  gboolean tells_verdicts; /* since there may be no room for the review beside the board */

  GtkWidget *box;
  RowanEmblem *trophy;
  GtkSpinner *spinner;
  GtkLabel *sentence;
  GtkLabel *detail;
  GtkWidget *buttons;
  GtkWidget *black_button;
  GtkWidget *white_button;
  GtkWidget *two_button;
  GtkWidget *count_groups[N_COUNT_GROUPS];
  GtkWidget *engine_button;
  GtkWidget *pass_button;
  GtkWidget *move_now_button;
  GtkWidget *resume_button;
  GtkWidget *take_back_button;
  GtkWidget *play_on_button;
  GtkWidget *play_from_here_button;
  GtkWidget *back_to_game_button;
  GtkWidget *review_button;
  GtkWidget *rematch_button;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (RowanStatusBar, rowan_status_bar, ADW_TYPE_BIN)

static void
update_buttons (RowanStatusBar *self)
{
  RowanGameModel *model = rowan_match_get_model (self->match);
  RowanMatchState state = rowan_match_get_state (self->match);
  gboolean is_unfinished = rowan_game_model_get_outcome (model) == ROWAN_OUTCOME_UNFINISHED;
  const RowanPosition *position = rowan_game_model_get_position (model);
  gboolean is_choosing =
      state == ROWAN_MATCH_HUMAN_TO_MOVE && rowan_position_awaits_choice (position);
  gboolean may_swap = is_choosing &&
                      rowan_position_stage_allows (position, ROWAN_MOVE_TAKE_FIRST) &&
                      rowan_match_get_offers (self->match).count == 0;
  /* Another engine cannot be hurried. */
  const char *engine = rowan_player_get_engine_name (
      rowan_match_get_player (self->match, rowan_position_get_seat_to_move (position)));
  gboolean has_buttons = FALSE;

  gtk_widget_set_visible (self->black_button, may_swap);
  gtk_widget_set_visible (self->white_button, may_swap);
  for (int i = 0; i < N_COUNT_GROUPS; i++)
    gtk_widget_set_visible (self->count_groups[i], is_choosing && rowan_position_stage_allows (
                                                                      position, ROWAN_MOVE_COUNT));
  gtk_widget_set_visible (self->two_button, is_choosing && rowan_position_stage_allows (
                                                               position, ROWAN_MOVE_PLACE_TWO));
  gtk_widget_set_visible (self->engine_button,
                          rowan_match_get_waiting_engine (self->match) != NULL && !is_choosing);
  gtk_widget_set_visible (self->pass_button,
                          state == ROWAN_MATCH_HUMAN_TO_MOVE &&
                              position->opening == ROWAN_OPENING_NONE &&
                              rowan_rules_allow_passing (rowan_game_model_get_rules (model)));
  gtk_widget_set_visible (self->move_now_button, self->is_waiting_long && engine == NULL);
  gtk_widget_set_visible (self->resume_button, state == ROWAN_MATCH_PAUSED &&
                                                   rowan_match_can_pause (self->match) &&
                                                   self->warning == NULL);
  gtk_widget_set_visible (self->take_back_button, self->warning != NULL);
  gtk_widget_set_visible (self->play_on_button,
                          state == ROWAN_MATCH_PAUSED && self->warning != NULL);
  gtk_widget_set_visible (self->play_from_here_button,
                          state == ROWAN_MATCH_BROWSING && is_unfinished);
  gtk_widget_set_visible (self->back_to_game_button, state == ROWAN_MATCH_BROWSING);
  gtk_widget_set_visible (self->review_button,
                          state == ROWAN_MATCH_OVER && rowan_game_model_can_undo (model));
  gtk_widget_set_visible (self->rematch_button, state == ROWAN_MATCH_OVER);

  for (GtkWidget *button = gtk_widget_get_first_child (self->buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    has_buttons = has_buttons || gtk_widget_get_visible (button);
  gtk_widget_set_visible (self->buttons, has_buttons);
}

/* The empty board of a first turn has room for saying what the game is about. */
static char *
dup_introduction (RowanMatch *match)
{
  const RowanPosition *position = rowan_game_model_get_position (rowan_match_get_model (match));

  if (position->n_stones > 0 || rowan_match_get_state (match) != ROWAN_MATCH_HUMAN_TO_MOVE)
    return NULL;

  return rowan_game_guide_dup_summary (&position->rules);
}

/* A rematch says so until a person has moved. */
static char *
dup_swap_notice (RowanStatusBar *self)
{
  RowanGameModel *model = rowan_match_get_model (self->match);
  const RowanRecord *record = rowan_game_model_get_record (model);
  RowanSide pupil = rowan_session_get_pupil (self->session);
  int turn = rowan_game_model_get_cursor_node (model)->turn;

  if (turn > (pupil == ROWAN_SIDE_SECOND ? 1 : 0) ||
      rowan_match_get_state (self->match) == ROWAN_MATCH_BROWSING ||
      rowan_session_get_series (self->session).n_rematches == 0)
    return NULL;

  if (pupil != ROWAN_SIDE_NONE)
    /* Translators: said at the start of a rematch; %s is a side, such as Yellow. */
    return g_strdup_printf (_ ("Sides swapped: you play %s."),
                            rowan_rules_get_side_name (rowan_record_get_rules (record), pupil));

  /* Translators: said at the start of a rematch; %s is a player's name. */
  return g_strdup_printf (_ ("Sides swapped: %s starts."),
                          rowan_describe_player (record, ROWAN_SIDE_FIRST));
}

static char *
dup_detail (RowanStatusBar *self)
{
  const RowanNode *node = rowan_game_model_get_cursor_node (rowan_match_get_model (self->match));
  g_autofree char *opening = rowan_describe_opening (self->match);
  char *detail = g_strdup (self->remark);

  /* No remark may hide what an opening rule asks for. */
  if (detail != NULL && opening != NULL &&
      rowan_game_model_get_position (rowan_match_get_model (self->match))->opening !=
          ROWAN_OPENING_NONE)
    {
      g_free (detail);
      return g_strjoin ("\n", self->remark, opening, NULL);
    }

  if (detail == NULL)
    detail = rowan_describe_detail (self->match);
  if (detail == NULL && self->tells_verdicts && node->verdict != NULL &&
      rowan_match_get_state (self->match) == ROWAN_MATCH_BROWSING)
    detail = rowan_describe_verdict (node->verdict);
  if (detail == NULL)
    detail = dup_swap_notice (self);
  return detail != NULL ? detail : dup_introduction (self->match);
}

/* A person's win is gold, and one over the computer brings the offer of its next level. */
static void
update_result (RowanStatusBar *self)
{
  const RowanRecord *record = rowan_game_model_get_record (rowan_match_get_model (self->match));
  RowanSide winner = self->is_over ? rowan_series_get_winner (self->match) : ROWAN_SIDE_NONE;
  gboolean is_won = winner != ROWAN_SIDE_NONE && rowan_seats_is_human (record, winner);
  int next = is_won ? rowan_session_get_next_level (self->session) : 0;

  rowan_style_set_class (self->box, "result", self->is_over);
  rowan_style_set_class (self->box, "won", is_won);
  rowan_style_set_class (self->rematch_button, "suggested-action", next == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->trophy), is_won && self->has_trophy_room);
  gtk_widget_set_visible (self->next_button, next != 0);

  if (next != 0)
    {
      /* Translators: a button: start a game against the next level, such as Amateur. */
      g_autofree char *label = g_strdup_printf (_ ("_Next: %s"), rowan_level_get_name (next));

      gtk_button_set_label (GTK_BUTTON (self->next_button), label);
      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->next_button))),
                               PANGO_ELLIPSIZE_END);
    }
}

static void
update (RowanStatusBar *self)
{
  g_autofree char *sentence = rowan_describe_status (self->match);
  g_autofree char *detail = dup_detail (self);

  gtk_label_set_text (self->sentence, self->warning != NULL ? self->warning : sentence);
  gtk_label_set_text (self->detail, detail != NULL ? detail : "");
  gtk_widget_set_visible (GTK_WIDGET (self->detail), detail != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), self->is_waiting_long);
  gtk_spinner_set_spinning (self->spinner, self->is_waiting_long);
  update_result (self);
  update_buttons (self);
}

static void
patience_over_cb (gpointer data)
{
  RowanStatusBar *self = data;

  self->patience_id = 0;
  self->is_waiting_long = TRUE;
  update (self);
}

static void
match_changed_cb (RowanStatusBar *self)
{
  gboolean is_over = rowan_match_get_state (self->match) == ROWAN_MATCH_OVER;

  /* A game can end with no move, and what was said of the last try is not why. */
  if (is_over && !self->is_over)
    g_clear_pointer (&self->remark, g_free);
  self->is_over = is_over;

  g_clear_handle_id (&self->patience_id, g_source_remove);
  if (rowan_match_get_state (self->match) != ROWAN_MATCH_THINKING)
    self->is_waiting_long = FALSE;
  else if (!self->is_waiting_long)
    self->patience_id = g_timeout_add_once (PATIENCE_MS, patience_over_cb, self);

  update (self);
}

static void
rowan_status_bar_dispose (GObject *object)
{
  RowanStatusBar *self = ROWAN_STATUS_BAR (object);

  g_clear_handle_id (&self->patience_id, g_source_remove);
  g_clear_pointer (&self->remark, g_free);
  g_clear_pointer (&self->warning, g_free);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rowan_status_bar_parent_class)->dispose (object);
}

static void
rowan_status_bar_class_init (RowanStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_status_bar_dispose;

  g_type_ensure (ROWAN_TYPE_EMBLEM);
  gtk_widget_class_set_css_name (widget_class, "gamestatus");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, back_to_game_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, black_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, box);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, buttons);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, detail);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, engine_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, move_now_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, next_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, pass_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, play_from_here_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, play_on_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, rematch_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, resume_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, review_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, sentence);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, take_back_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, trophy);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, two_button);
  gtk_widget_class_bind_template_child (widget_class, RowanStatusBar, white_button);
}

static GtkWidget *
new_count_button (int count)
{
  g_autofree char *label = g_strdup_printf ("%d", count);
  g_autofree char *name =
      /* Translators: a button: how many fifth moves Black has to offer. */
      g_strdup_printf (ngettext ("Ask for %d Offer", "Ask for %d Offers", count), count);
  GtkWidget *button = gtk_button_new_with_label (label);
  GtkEventController *digit = gtk_shortcut_controller_new ();

  gtk_actionable_set_action_target (
      GTK_ACTIONABLE (button), "s",
      rowan_move_name ((RowanMove){ ROWAN_MOVE_COUNT, ROWAN_NO_CELL, count }).text);
  g_object_set (button, "action-name", "win.play", "focus-on-click", FALSE, "tooltip-text", name,
                NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  name, -1);
  rowan_style_set_class (button, "count", TRUE);

  /* Alt with a digit turns the window's pages. A shortcut works only while its button is shown. */
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (digit), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (digit),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (label),
                        g_object_ref (gtk_activate_action_get ())));
  gtk_widget_add_controller (button, digit);
  return button;
}

static void
rowan_status_bar_init (RowanStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < N_COUNT_GROUPS; i++)
    {
      self->count_groups[i] = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);
      gtk_box_append (GTK_BOX (self->buttons), self->count_groups[i]);
      for (int count = 1; count <= COUNTS_IN_A_GROUP; count++)
        gtk_box_append (GTK_BOX (self->count_groups[i]),
                        new_count_button (i * COUNTS_IN_A_GROUP + count));
    }
  rowan_emblem_set (self->trophy, ROWAN_HUMAN, FALSE);
}

void
rowan_status_bar_set_session (RowanStatusBar *self, RowanSession *session)
{
  g_return_if_fail (self->match == NULL);

  self->session = g_object_ref (session);
  self->match = rowan_session_get_match (session);
  rowan_observe (self->match, "settled", match_changed_cb, self);
  match_changed_cb (self);
}

void
rowan_status_bar_set_remark (RowanStatusBar *self, const char *remark)
{
  if (g_strcmp0 (self->remark, remark) == 0)
    return;

  g_free (self->remark);
  self->remark = g_strdup (remark);
  update (self);
}

void
rowan_status_bar_set_warning (RowanStatusBar *self, const char *warning)
{
  g_free (self->warning);
  self->warning = g_strdup (warning);
  update (self);
}

void
rowan_status_bar_set_room (RowanStatusBar *self, gboolean is_narrow, gboolean is_short)
{
  /* Beside the board the text must wrap to the column, not widen it. */
  int max_characters = is_short ? 1 : -1;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->box), is_narrow || is_short
                                                                  ? GTK_ORIENTATION_VERTICAL
                                                                  : GTK_ORIENTATION_HORIZONTAL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->buttons),
                                  is_short ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_halign (self->box, is_narrow || is_short ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  gtk_widget_set_halign (self->buttons, is_short ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  gtk_widget_set_vexpand (GTK_WIDGET (self), is_short);
  gtk_label_set_max_width_chars (self->sentence, max_characters);
  gtk_label_set_max_width_chars (self->detail, max_characters);

  self->has_trophy_room = !is_narrow && !is_short;
  self->tells_verdicts = is_narrow || is_short;
  update (self);
}
