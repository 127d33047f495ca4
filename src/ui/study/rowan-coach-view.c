/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/rowan-coach-view.h"

#include "model/rowan-observe.h"
#include "model/wording/rowan-pattern-text.h"
#include "ui/board/rowan-sound.h"
#include "ui/compat/rowan-compat.h"
#include "ui/rowan-style.h"

#include <glib/gi18n.h>

struct _RowanCoachView
{
  AdwBin parent_instance;

  RowanCoach *coach;
  gboolean was_trying;

  GtkOrientable *box;
  GtkWidget *card;
  GtkScrolledWindow *scroller;
  GtkScrolledWindow *details;
  GtkLabel *place;
  GtkLabel *heading;
  GtkLabel *text;
  GtkSpinner *spinner;
  GtkOrientable *buttons;
  GtkWidget *try_button;
  GtkWidget *show_button;
  GtkWidget *retry_button;
  GtkWidget *next_button;
  RowanBoardView *board;
  RowanBoardView *game_board;
};

G_DEFINE_FINAL_TYPE (RowanCoachView, rowan_coach_view, ADW_TYPE_BIN)

static gboolean
get_flag (RowanCoachView *self, const char *name)
{
  gboolean value;

  g_object_get (self->coach, name, &value, NULL);
  return value;
}

static const RowanPosition *
get_position (RowanCoachView *self)
{
  return rowan_game_model_get_position (rowan_coach_get_board (self->coach));
}

static gboolean
rowan_coach_view_grab_focus (GtkWidget *widget)
{
  RowanCoachView *self = ROWAN_COACH_VIEW (widget);

  if (gtk_widget_get_visible (GTK_WIDGET (self->details)))
    return gtk_widget_child_focus (GTK_WIDGET (self->details), GTK_DIR_TAB_FORWARD);
  return gtk_widget_grab_focus (get_flag (self, "admits-input") ? GTK_WIDGET (self->board)
                                                                : self->next_button);
}

/* A button hands the keyboard on before it goes. */
static void
show_button (RowanCoachView *self, GtkWidget *button, gboolean is_shown)
{
  if (!is_shown && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (self->next_button);
  gtk_widget_set_visible (button, is_shown);
}

static void
update_buttons (RowanCoachView *self)
{
  gboolean is_finished = get_flag (self, "finished");

  show_button (self, self->try_button, get_flag (self, "can-try"));
  show_button (self, self->show_button, get_flag (self, "has-card"));
  show_button (self, self->retry_button, is_finished && rowan_coach_has_lessons (self->coach));

  gtk_button_set_label (
      GTK_BUTTON (self->next_button),
      is_finished
          ?
          /* Translators: buttons of the coach: leave the review, and go to the next card. */
          C_ ("coach", "D_one")
          : C_ ("coach", "_Next"));
}

static void
spoke_cb (RowanCoachView *self)
{
  const RowanPattern *pattern = rowan_coach_get_pattern (self->coach);
  const RowanTurn *ghosts = rowan_coach_get_ghosts (self->coach);
  const char *text = rowan_coach_get_text (self->coach);
  gboolean is_trying = get_flag (self, "admits-input");
  g_autofree char *card =
      rowan_join_sentences (g_strdup (rowan_coach_get_heading (self->coach)), g_strdup (text));

  rowan_board_view_show_hint (self->board, ghosts);
  rowan_board_view_point_at (self->board, pattern->cells, pattern->n_cells, text);
  update_buttons (self);

  if (is_trying && !self->was_trying && gtk_widget_get_mapped (GTK_WIDGET (self->board)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  self->was_trying = is_trying;

  /* Where the toolkit cannot announce, a screen reader finds the card on the focused button. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, card, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->show_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scroller), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  card, -1);
  rowan_board_view_announce (self->board, ghosts->n_moves > 0 || *text == '\0' ? card : text);
}

static void
cell_activated_cb (RowanCoachView *self, int column, int row)
{
  g_autoptr (GError) error = NULL;

  /* A click on the card's own position is a try too. */
  if (get_flag (self, "can-try") && rowan_coach_get_ghosts (self->coach)->n_moves > 0)
    rowan_coach_try_again (self->coach);

  if (get_flag (self, "admits-input") &&
      !rowan_coach_play (
          self->coach, rowan_position_aim (get_position (self), rowan_cell (column, row)), &error))
    rowan_board_view_announce (self->board, error->message);
}

static void
piece_landed_cb (RowanCoachView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->board)))
    rowan_sound_play (rowan_sound_for_piece (&get_position (self)->rules));
}

static void
try_cb (RowanCoachView *self)
{
  self->was_trying = FALSE;
  if (get_flag (self, "can-try"))
    rowan_coach_try_again (self->coach);
}

static void
show_cb (RowanCoachView *self)
{
  if (get_flag (self, "has-card"))
    rowan_coach_show (self->coach);
}

static void
next_cb (RowanCoachView *self)
{
  if (get_flag (self, "finished"))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.close-review", NULL);
  else if (get_flag (self, "has-card"))
    rowan_coach_next (self->coach);
}

static void
rowan_coach_view_dispose (GObject *object)
{
  RowanCoachView *self = ROWAN_COACH_VIEW (object);

  if (self->coach != NULL)
    g_object_run_dispose (G_OBJECT (self->coach));
  g_clear_object (&self->coach);

  G_OBJECT_CLASS (rowan_coach_view_parent_class)->dispose (object);
}

static void
rowan_coach_view_class_init (RowanCoachViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_coach_view_dispose;
  widget_class->focus = rowan_bin_focus_child;
  widget_class->grab_focus = rowan_coach_view_grab_focus;

  g_type_ensure (ROWAN_TYPE_BOARD_VIEW);
  gtk_widget_class_set_css_name (widget_class, "coach");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.close-review", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-coach-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, board);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, box);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, buttons);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, card);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, details);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, game_board);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, heading);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, next_button);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, place);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, retry_button);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, scroller);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, show_button);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, spinner);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, text);
  gtk_widget_class_bind_template_child (widget_class, RowanCoachView, try_button);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_cb);
  gtk_widget_class_bind_template_callback (widget_class, try_cb);
}

static void
rowan_coach_view_init (RowanCoachView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rowan_board_view_take_digits_from (self->board, GTK_WIDGET (self));
}

RowanCoachView *
rowan_coach_view_new (RowanCoach *coach, RowanGameModel *game)
{
  RowanCoachView *self = g_object_new (ROWAN_TYPE_COACH_VIEW, NULL);

  self->coach = g_object_ref (coach);
  rowan_board_view_set_model (self->board, rowan_coach_get_board (coach));
  rowan_board_view_set_model (self->game_board, game);

  g_object_bind_property (coach, "place", self->place, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (coach, "heading", self->heading, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (coach, "text", self->text, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (coach, "busy", self->spinner, "spinning", G_BINDING_SYNC_CREATE);
  g_object_bind_property (coach, "busy", self->spinner, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (coach, "admits-input", self->board, "interactive", G_BINDING_SYNC_CREATE);

  rowan_observe (coach, "spoke", spoke_cb, self);
  rowan_observe (self->board, "cell-activated", cell_activated_cb, self);
  rowan_observe (self->board, "piece-landed", piece_landed_cb, self);
  update_buttons (self);
  return self;
}

void
rowan_coach_view_set_short (RowanCoachView *self, gboolean is_short)
{
  rowan_style_set_class (GTK_WIDGET (self), "short", is_short);
  gtk_orientable_set_orientation (self->box,
                                  is_short ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_orientable_set_orientation (self->buttons,
                                  is_short ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);

  /* Beside the board the words must wrap to the column, not widen it. */
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  is_short ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
  gtk_widget_set_can_focus (GTK_WIDGET (self->scroller), is_short);
  gtk_widget_set_vexpand (self->card, is_short);
}

void
rowan_coach_view_set_details (RowanCoachView *self, GtkWidget *panel)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);

  gtk_scrolled_window_set_child (self->details, panel);
  gtk_widget_set_visible (GTK_WIDGET (self->details), panel != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->game_board), panel != NULL);
  gtk_widget_set_visible (self->card, panel == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->board), panel == NULL);

  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

RowanBoardView *
rowan_coach_view_get_game_board (RowanCoachView *self)
{
  return self->game_board;
}
