/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/rowan-player-chip.h"

#include "model/rowan-observe.h"
#include "model/wording/rowan-status-text.h"
#include "ui/board/rowan-emblem.h"
#include "ui/board/rowan-piece.h"
#include "ui/rowan-style.h"

#include <glib/gi18n.h>

#define LOW_TIME_MS 10000
#define NAME_CHARACTERS 14

struct _RowanPlayerChip
{
  GtkButton parent_instance;

  RowanMatch *match;
  RowanSide seat;
  gboolean is_narrow;
  gboolean is_compact;

  RowanPiece *piece;
  RowanEmblem *emblem;
  GtkLabel *name;
  GtkLabel *role;
  GtkLabel *clock;
};

G_DEFINE_FINAL_TYPE (RowanPlayerChip, rowan_player_chip, GTK_TYPE_BUTTON)

static void
update_clock (RowanPlayerChip *self)
{
  gint64 left_ms = rowan_match_get_time_left_ms (self->match, self->seat);
  g_autofree char *text = left_ms != ROWAN_NO_TIME ? rowan_clock_format (left_ms) : g_strdup ("");

  gtk_label_set_text (self->clock, text);
  gtk_widget_set_visible (GTK_WIDGET (self->clock), left_ms != ROWAN_NO_TIME);
  rowan_style_set_class (self->clock, "error", left_ms < LOW_TIME_MS);
}

/* The line under the name: whatever the name does not already say. */
static char *
dup_role (RowanMatch *match, RowanSide seat)
{
  const RowanRecord *record = rowan_game_model_get_record (rowan_match_get_model (match));
  const RowanPlayerInfo *player = rowan_record_get_player (record, seat);
  const RowanPosition *position = rowan_game_model_get_position (rowan_match_get_model (match));
  const char *side_name =
      rowan_rules_get_side_name (&position->rules, rowan_position_get_seat (position, seat));

  if (rowan_player_get_engine_name (rowan_match_get_player (match, seat)) != NULL)
    /* Translators: under the name of another program that plays. */
    return g_strdup (_ ("Engine"));
  if (player->level != ROWAN_HUMAN && player->name != NULL)
    /* Translators: under a name such as another engine's, to say who really plays. */
    return g_strdup_printf (_ ("Rowan, level %d"), player->level);
  if (player->level != ROWAN_HUMAN)
    /* Translators: under the name of a computer player; %d is from 1 to 8. */
    return g_strdup_printf (_ ("Level %d"), player->level);

  if (position->opening == ROWAN_OPENING_SWAP2)
    return g_strdup (_ ("No colour yet"));
  if (position->opening != ROWAN_OPENING_NONE)
    /* Translators: under a player's name; %s is Black or White, which a swap may still change. */
    return g_strdup_printf (_ ("%s for now"), side_name);

  return g_strdup (g_str_equal (rowan_describe_player (record, seat), side_name) ? "" : side_name);
}

static void
update (RowanPlayerChip *self)
{
  RowanGameModel *model = rowan_match_get_model (self->match);
  const RowanRecord *record = rowan_game_model_get_record (model);
  const RowanPosition *position = rowan_game_model_get_position (model);
  const char *name = rowan_describe_player (record, self->seat);
  RowanOutcome outcome = rowan_game_model_get_outcome (model);
  RowanSide lit = outcome == ROWAN_OUTCOME_UNFINISHED
                      ? rowan_position_get_seat_to_move (position)
                      : rowan_position_get_seat (position, rowan_outcome_get_winner (outcome));
  RowanPlayer *player = rowan_match_get_player (self->match, self->seat);
  int level = rowan_record_get_player (record, self->seat)->level;
  g_autofree char *role = dup_role (self->match, self->seat);
  g_autofree char *label = g_strchomp (g_strjoin (" ", name, role, NULL));

  rowan_piece_set (self->piece, &position->rules, rowan_position_get_seat (position, self->seat));
  gtk_widget_set_visible (GTK_WIDGET (self->piece), position->opening != ROWAN_OPENING_SWAP2);
  rowan_emblem_set (self->emblem, level, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->emblem),
                          !self->is_narrow && level != ROWAN_HUMAN &&
                              rowan_player_get_engine_name (player) == NULL);
  gtk_label_set_text (self->name, name);
  gtk_label_set_max_width_chars (self->name, self->is_compact ? 1 : NAME_CHARACTERS);
  gtk_label_set_text (self->role, role);
  gtk_widget_set_visible (
      GTK_WIDGET (self->role),
      *role != '\0' && !self->is_compact &&
          !(self->is_narrow && rowan_record_get_time_control (record).base_ms > 0));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  rowan_style_set_class (self, "lit", lit == self->seat);
  update_clock (self);
}

static void
rowan_player_chip_dispose (GObject *object)
{
  g_clear_object (&ROWAN_PLAYER_CHIP (object)->match);

  G_OBJECT_CLASS (rowan_player_chip_parent_class)->dispose (object);
}

static void
rowan_player_chip_class_init (RowanPlayerChipClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_player_chip_dispose;

  g_type_ensure (ROWAN_TYPE_EMBLEM);
  g_type_ensure (ROWAN_TYPE_PIECE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-player-chip.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanPlayerChip, clock);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayerChip, emblem);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayerChip, name);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayerChip, piece);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayerChip, role);
}

static void
rowan_player_chip_init (RowanPlayerChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rowan_player_chip_new (RowanMatch *match, RowanSide seat)
{
  RowanPlayerChip *self = g_object_new (ROWAN_TYPE_PLAYER_CHIP, NULL);

  self->match = g_object_ref (match);
  self->seat = seat;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "u", seat);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.edit-player");
  rowan_observe (match, "settled", update, self);
  rowan_observe (rowan_match_get_clock (match), "tick", update_clock, self);
  update (self);

  return GTK_WIDGET (self);
}

void
rowan_player_chip_set_room (RowanPlayerChip *self, gboolean is_narrow, gboolean is_short)
{
  g_autoptr (GtkWidget) clock = g_object_ref (GTK_WIDGET (self->clock));
  GtkWidget *neighbour =
      is_narrow && !is_short ? GTK_WIDGET (self->name) : GTK_WIDGET (self->piece);

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (clock)), clock);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (neighbour)), clock);
  gtk_label_set_xalign (self->clock, 0);

  self->is_narrow = is_narrow;
  self->is_compact = is_narrow && is_short;
  update (self);
}
