/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/rowan-new-game-dialog.h"

#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "ui/board/rowan-piece.h"
#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-game-card.h"
#include "ui/dialogs/rowan-player-choices.h"
#include "ui/dialogs/rowan-rules-editor.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 660
#define DIALOG_HEIGHT 650

#define SECOND_MS 1000
#define MINUTE_MS 60000

struct _RowanNewGameDialog
{
  AdwBin parent_instance;

  GtkWidget *start_button;
  GtkOrientable *card_columns;
  GtkBox *first_column;
  GtkBox *second_column;
  AdwComboRow *first_row;
  AdwComboRow *second_row;
  RowanPiece *first_piece;
  RowanPiece *second_piece;
  AdwComboRow *clock_row;
  GtkWidget *swap2_row;
  GtkSwitch *swap2_switch;
  GtkSwitch *custom_switch;
  RowanRulesEditor *editor;
  GtkScrolledWindow *scroller;

  GtkToggleButton *cards[ROWAN_N_GAMES];
  GArray *clocks; /* the RowanTimeControl of each of clock_row's items */
};

G_DEFINE_FINAL_TYPE (RowanNewGameDialog, rowan_new_game_dialog, ADW_TYPE_BIN)

static guint game_chosen_signal;

/* The three kinds of five in a row share the second column. */
static const RowanGame card_order[ROWAN_N_GAMES] = {
  ROWAN_GAME_CONNECT4, ROWAN_GAME_CONNECT6,     ROWAN_GAME_TICTACTOE,
  ROWAN_GAME_GOMOKU,   ROWAN_GAME_GOMOKU_EXACT, ROWAN_GAME_RENJU,
};

static const RowanTimeControl usual_clocks[] = {
  { 0, 0 },
  { MINUTE_MS, 0 },
  { 3 * MINUTE_MS, 0 },
  { 3 * MINUTE_MS, 2 * SECOND_MS },
  { 5 * MINUTE_MS, 0 },
  { 5 * MINUTE_MS, 3 * SECOND_MS },
  { 10 * MINUTE_MS, 0 },
  { 10 * MINUTE_MS, 5 * SECOND_MS },
  { 15 * MINUTE_MS, 10 * SECOND_MS },
  { 30 * MINUTE_MS, 0 },
  { 60 * MINUTE_MS, 30 * SECOND_MS },
};

static void
rules_changed_cb (RowanNewGameDialog *self)
{
  const RowanRules *rules = rowan_rules_editor_get_rules (self->editor);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->first_row),
                                 rowan_rules_get_side_name (rules, ROWAN_SIDE_FIRST));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->second_row),
                                 rowan_rules_get_side_name (rules, ROWAN_SIDE_SECOND));
  gtk_widget_set_visible (self->swap2_row, rowan_opening_suits (ROWAN_OPENING_SWAP2, rules));
  rowan_piece_set (self->first_piece, rules, ROWAN_SIDE_FIRST);
  rowan_piece_set (self->second_piece, rules, ROWAN_SIDE_SECOND);
}

static void
use_standard_rules (RowanNewGameDialog *self)
{
  for (int game = 0; game < ROWAN_N_GAMES; game++)
    if (gtk_toggle_button_get_active (self->cards[game]))
      {
        RowanRules rules = rowan_rules_for_game (game);

        rowan_rules_editor_set_rules (self->editor, &rules);
        rules_changed_cb (self);
      }
}

static void
custom_toggled_cb (RowanNewGameDialog *self)
{
  if (gtk_switch_get_active (self->custom_switch))
    return;

  /* GTK 4.8 leaks an editor that is hidden twice in a frame with the focus inside. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->editor)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->custom_switch));
  use_standard_rules (self);
}

/* The editor opens below the fold, so go to it. */
static void
editor_revealed_cb (RowanNewGameDialog *self, GParamSpec *pspec, GtkRevealer *revealer)
{
  gboolean handled;

  if (gtk_revealer_get_child_revealed (revealer) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit_by_name (self->scroller, "scroll-child", GTK_SCROLL_PAGE_FORWARD, FALSE,
                           &handled);
}

static void
describe_seat (AdwComboRow *row, const char *order, gboolean is_narrow)
{
  /* On a phone the player's name would not fit beside the side's, so it stands below. */
  adw_combo_row_set_use_subtitle (row, is_narrow);
  adw_action_row_set_subtitle (
      ADW_ACTION_ROW (row),
      is_narrow ? gtk_string_object_get_string (adw_combo_row_get_selected_item (row)) : order);
}

static void
set_narrow (RowanNewGameDialog *self, gboolean is_narrow)
{
  gtk_orientable_set_orientation (self->card_columns, is_narrow ? GTK_ORIENTATION_VERTICAL
                                                                : GTK_ORIENTATION_HORIZONTAL);
  describe_seat (self->first_row, _ ("Starts"), is_narrow);
  describe_seat (self->second_row, _ ("Moves second"), is_narrow);
}

static void
narrow_changed_cb (RowanNewGameDialog *self, GParamSpec *pspec, RowanAdaptiveBin *bin)
{
  set_narrow (self, rowan_adaptive_bin_get_narrow (bin));
}

static void
swap_cb (RowanNewGameDialog *self)
{
  guint first = adw_combo_row_get_selected (self->first_row);

  adw_combo_row_set_selected (self->first_row, adw_combo_row_get_selected (self->second_row));
  adw_combo_row_set_selected (self->second_row, first);
}

static void
cancel_cb (RowanNewGameDialog *self)
{
  rowan_dialog_close (GTK_WIDGET (self));
}

static void
start_cb (RowanNewGameDialog *self)
{
  RowanGameSetup setup = {
    .opening =
        gtk_switch_get_active (self->swap2_switch) ? ROWAN_OPENING_SWAP2 : ROWAN_OPENING_NONE,
    .clock = g_array_index (self->clocks, RowanTimeControl,
                            adw_combo_row_get_selected (self->clock_row)),
    .players = { { (int) adw_combo_row_get_selected (self->first_row) },
                 { (int) adw_combo_row_get_selected (self->second_row) } },
  };

  rowan_rules_editor_commit (self->editor);
  setup.rules = *rowan_rules_editor_get_rules (self->editor);
  rowan_settings_set_setup (&setup);
  g_signal_emit (self, game_chosen_signal, 0, &setup);
  rowan_dialog_close (GTK_WIDGET (self));
}

static void
rowan_new_game_dialog_finalize (GObject *object)
{
  g_array_unref (ROWAN_NEW_GAME_DIALOG (object)->clocks);

  G_OBJECT_CLASS (rowan_new_game_dialog_parent_class)->finalize (object);
}

static void
rowan_new_game_dialog_class_init (RowanNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rowan_new_game_dialog_finalize;

  game_chosen_signal = rowan_signal_new (klass, "game-chosen", G_TYPE_POINTER);

  g_type_ensure (ROWAN_TYPE_ADAPTIVE_BIN);
  g_type_ensure (ROWAN_TYPE_PIECE);
  g_type_ensure (ROWAN_TYPE_RULES_EDITOR);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, card_columns);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, clock_row);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, custom_switch);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, editor);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, first_column);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, first_piece);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, first_row);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, second_column);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, second_piece);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, second_row);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, start_button);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, swap2_row);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, swap2_switch);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, custom_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, editor_revealed_cb);
  gtk_widget_class_bind_template_callback (widget_class, narrow_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, rules_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
  gtk_widget_class_bind_template_callback (widget_class, swap_cb);
}

static void
add_cards (RowanNewGameDialog *self, RowanGame chosen)
{
  for (int i = 0; i < ROWAN_N_GAMES; i++)
    {
      GtkToggleButton *card = rowan_game_card_new (card_order[i]);

      if (i > 0)
        gtk_toggle_button_set_group (card, self->cards[card_order[0]]);
      gtk_toggle_button_set_active (card, card_order[i] == chosen);
      self->cards[card_order[i]] = card;
      gtk_box_append (2 * i < ROWAN_N_GAMES ? self->first_column : self->second_column,
                      GTK_WIDGET (card));
    }

  for (int game = 0; game < ROWAN_N_GAMES; game++)
    rowan_observe (self->cards[game], "toggled", use_standard_rules, self);
}

static void
offer_players (AdwComboRow *row, int chosen)
{
  g_autoptr (GListModel) players = rowan_player_choices_new ();

  adw_combo_row_set_model (row, players);
  adw_combo_row_set_selected (row, chosen);
}

static char *
dup_clock_label (RowanTimeControl clock)
{
  double minutes = (double) clock.base_ms / MINUTE_MS;

  if (clock.base_ms == 0)
    return g_strdup (C_ ("clock", "Off"));

  if (clock.increment_ms == 0)
    /* Translators: each player's time for the whole game, in minutes. */
    return g_strdup_printf (_ ("%.4g min"), minutes);

  /* Translators: each player's minutes for the whole game, and the seconds added for each turn. */
  return g_strdup_printf (_ ("%.4g min + %d s a turn"), minutes,
                          (int) (clock.increment_ms / SECOND_MS));
}

static void
offer_clocks (RowanNewGameDialog *self, RowanTimeControl chosen)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint position = 0;

  self->clocks = g_array_new (FALSE, FALSE, sizeof (RowanTimeControl));
  g_array_append_vals (self->clocks, usual_clocks, G_N_ELEMENTS (usual_clocks));

  while (position < G_N_ELEMENTS (usual_clocks) &&
         (usual_clocks[position].base_ms != chosen.base_ms ||
          usual_clocks[position].increment_ms != chosen.increment_ms))
    position++;
  if (position == G_N_ELEMENTS (usual_clocks))
    g_array_append_val (self->clocks, chosen);

  for (guint i = 0; i < self->clocks->len; i++)
    gtk_string_list_take (labels,
                          dup_clock_label (g_array_index (self->clocks, RowanTimeControl, i)));
  adw_combo_row_set_model (self->clock_row, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (self->clock_row, position);
}

static void
rowan_new_game_dialog_init (RowanNewGameDialog *self)
{
  RowanGameSetup last = rowan_settings_get_setup ();
  const RowanRules *rules = &last.rules;

  gtk_widget_init_template (GTK_WIDGET (self));

  set_narrow (self, FALSE);
  add_cards (self, rules->game);
  offer_players (self->first_row, last.players[ROWAN_SIDE_FIRST].level);
  offer_players (self->second_row, last.players[ROWAN_SIDE_SECOND].level);
  offer_clocks (self, last.clock);

  gtk_switch_set_active (self->swap2_switch, last.opening == ROWAN_OPENING_SWAP2);
  gtk_switch_set_active (self->custom_switch, !rowan_rules_are_standard (rules));
  rowan_rules_editor_set_rules (self->editor, rules);
  rules_changed_cb (self);
}

RowanNewGameDialog *
rowan_new_game_dialog_present (GtkWidget *parent)
{
  RowanNewGameDialog *self = g_object_new (ROWAN_TYPE_NEW_GAME_DIALOG, NULL);
  double text_scale = rowan_widget_get_text_scale (parent);
  const RowanDialogOptions options = { _ ("New Game"), (int) (DIALOG_WIDTH * text_scale),
                                       (int) (DIALOG_HEIGHT * text_scale), self->start_button,
                                       self->start_button };

  rowan_dialog_present (GTK_WIDGET (self), parent, &options);
  return self;
}
