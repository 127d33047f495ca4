/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/rowan-players-bar.h"

#include "model/game/rowan-seats.h"
#include "model/rowan-observe.h"
#include "model/wording/rowan-status-text.h"
#include "ui/play/rowan-player-chip.h"

#include <glib/gi18n.h>

struct _RowanPlayersBar
{
  GtkBox parent_instance;

  RowanSession *session;
  GtkSizeGroup *widths;
  GtkWidget *chips[ROWAN_N_SIDES];
  gboolean is_narrow;
  gboolean is_short;

  GtkWidget *middle;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkWidget *pause_button;
  GtkWidget *series;
  GtkLabel *score;
  GtkLabel *draws;
};

G_DEFINE_FINAL_TYPE (RowanPlayersBar, rowan_players_bar, GTK_TYPE_BOX)

static void
show_series (RowanPlayersBar *self, const RowanRecord *record, const RowanSeries *series)
{
  guint first = series->wins[ROWAN_SIDE_FIRST];
  guint second = series->wins[ROWAN_SIDE_SECOND];
  /* Translators: the games that each of the two players has won. */
  g_autofree char *score = g_strdup_printf (C_ ("series", "%u – %u"), first, second);
  g_autofree char *draws =
      g_strdup_printf (ngettext ("%u draw", "%u draws", series->draws), series->draws);
  g_autofree char *sentence = g_strdup_printf (
      /* Translators: each player's name, with the games that they have won. */
      _ ("Games won: %s %u, %s %u"), rowan_describe_player (record, ROWAN_SIDE_FIRST), first,
      rowan_describe_player (record, ROWAN_SIDE_SECOND), second);

  gtk_label_set_text (self->score, score);
  gtk_label_set_text (self->draws, draws);
  gtk_widget_set_visible (GTK_WIDGET (self->draws), series->draws > 0 && !self->is_short);
  gtk_widget_set_tooltip_text (self->series, sentence);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->score), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  sentence, -1);
}

static void
update (RowanPlayersBar *self)
{
  const RowanRecord *record = rowan_game_model_get_record (rowan_session_get_model (self->session));
  RowanMatchState state = rowan_match_get_state (rowan_session_get_match (self->session));
  RowanSeries series = rowan_session_get_series (self->session);
  gboolean is_at_rest = state == ROWAN_MATCH_BROWSING || state == ROWAN_MATCH_OVER;
  gboolean is_paused = state == ROWAN_MATCH_PAUSED;
  gboolean has_series = series.n_rematches > 0;
  /* On a phone the sidebar, which has these buttons too, would cover the board. */
  gboolean steps = is_at_rest && self->is_narrow && !self->is_short;
  gboolean runs_by_itself =
      rowan_record_get_time_control (record).base_ms > 0 || rowan_seats_count_humans (record) == 0;
  gboolean pauses = runs_by_itself && !(is_at_rest && (self->is_narrow || self->is_short));
  const char *pause_label = is_paused ? _ ("Resume") : _ ("Pause");

  if (has_series)
    show_series (self, record, &series);
  gtk_widget_set_visible (self->series, has_series);
  gtk_widget_set_visible (self->previous_button, steps);
  gtk_widget_set_visible (self->next_button, steps);
  gtk_widget_set_visible (self->pause_button, pauses);
  gtk_widget_set_visible (self->middle, has_series || steps || pauses);

  gtk_button_set_icon_name (GTK_BUTTON (self->pause_button), is_paused
                                                                 ? "media-playback-start-symbolic"
                                                                 : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text (self->pause_button, pause_label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pause_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, pause_label, -1);
}

static void
rowan_players_bar_finalize (GObject *object)
{
  RowanPlayersBar *self = ROWAN_PLAYERS_BAR (object);

  g_clear_object (&self->session);
  g_object_unref (self->widths);

  G_OBJECT_CLASS (rowan_players_bar_parent_class)->finalize (object);
}

static void
rowan_players_bar_class_init (RowanPlayersBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rowan_players_bar_finalize;

  gtk_widget_class_set_css_name (widget_class, "players");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-players-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanPlayersBar, draws);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayersBar, middle);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayersBar, next_button);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayersBar, pause_button);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayersBar, previous_button);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayersBar, score);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayersBar, series);
}

static void
rowan_players_bar_init (RowanPlayersBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->widths = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
}

void
rowan_players_bar_set_session (RowanPlayersBar *self, RowanSession *session)
{
  RowanMatch *match = rowan_session_get_match (session);

  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    {
      self->chips[seat] = rowan_player_chip_new (match, seat);
      gtk_size_group_add_widget (self->widths, self->chips[seat]);
    }
  gtk_box_prepend (GTK_BOX (self), self->chips[ROWAN_SIDE_FIRST]);
  gtk_box_append (GTK_BOX (self), self->chips[ROWAN_SIDE_SECOND]);

  rowan_observe (match, "settled", update, self);
  update (self);
}

void
rowan_players_bar_set_room (RowanPlayersBar *self, gboolean is_narrow, gboolean is_short)
{
  self->is_narrow = is_narrow;
  self->is_short = is_short;
  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    rowan_player_chip_set_room (ROWAN_PLAYER_CHIP (self->chips[seat]), is_narrow, is_short);
  g_object_set (self, "orientation",
                is_short ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, "halign",
                is_narrow || is_short ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER, "spacing",
                is_short ? 2 : 6, NULL);
  update (self);
}
