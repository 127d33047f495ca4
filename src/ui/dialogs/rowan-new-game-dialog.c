/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/rowan-new-game-dialog.h"

#include "core/rowan-search.h"
#include "core/rowan-units.h"
#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "ui/board/rowan-piece.h"
#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-game-card.h"
#include "ui/dialogs/rowan-game-guide.h"
#include "ui/dialogs/rowan-ladder.h"
#include "ui/dialogs/rowan-rules-editor.h"
#include "ui/dialogs/rowan-spin-button.h"
#include "ui/rowan-settings.h"
#include "ui/rowan-style.h"

#include <glib/gi18n.h>
#include <math.h>

#define DIALOG_WIDTH 680
#define DIALOG_HEIGHT 680

#define MINUTE_MS (60 * ROWAN_MS_PER_SECOND)

/* As the settings allow. */
#define MAX_MINUTES 1440
#define MAX_SECONDS 3600

/* Exact Gomoku is a choice on Gomoku's card. */
static const RowanGame card_games[] = { ROWAN_GAME_CONNECT4, ROWAN_GAME_GOMOKU, ROWAN_GAME_RENJU,
                                        ROWAN_GAME_CONNECT6, ROWAN_GAME_TICTACTOE };

#define N_CARDS G_N_ELEMENTS (card_games)

/* The clock's row offers these, and then Custom. */
static const RowanTimeControl usual_clocks[] = {
  { 0, 0 },
  { MINUTE_MS, 0 },
  { 3 * MINUTE_MS, 0 },
  { 3 * MINUTE_MS, 2 * ROWAN_MS_PER_SECOND },
  { 5 * MINUTE_MS, 0 },
  { 5 * MINUTE_MS, 3 * ROWAN_MS_PER_SECOND },
  { 10 * MINUTE_MS, 0 },
  { 10 * MINUTE_MS, 5 * ROWAN_MS_PER_SECOND },
  { 15 * MINUTE_MS, 10 * ROWAN_MS_PER_SECOND },
  { 30 * MINUTE_MS, 0 },
  { 60 * MINUTE_MS, 30 * ROWAN_MS_PER_SECOND },
};

#define CUSTOM_CLOCK G_N_ELEMENTS (usual_clocks)

struct _RowanNewGameDialog
{
  AdwBin parent_instance;

  RowanProgress *progress;
  RowanGameCard *cards[N_CARDS];
  RowanOpening openings[ROWAN_N_OPENINGS]; /* of opening_row's items */
  guint n_openings;

  GtkWidget *start_button;
  GtkScrolledWindow *scroller;
  GtkBox *card_box;
  GtkLabel *summary;
  GtkToggleButton *friend_button;
  GtkStack *players;
  RowanLadder *ladder;
  GtkWidget *names;
  GtkEntry *first_name;
  GtkEntry *second_name;
  RowanPiece *first_friend_piece;
  RowanPiece *second_friend_piece;
  GtkWidget *side_row;
  GtkToggleButton *second_button;
  RowanPiece *first_piece;
  RowanPiece *second_piece;
  GtkLabel *first_label;
  GtkLabel *second_label;
  GtkWidget *exact_row;
  GtkSwitch *exact_switch;
  AdwComboRow *opening_row;
  GtkWidget *fouls_row;
  GtkSwitch *fouls_switch;
  AdwComboRow *clock_row;
  GtkWidget *minutes_row;
  GtkSpinButton *minutes;
  GtkWidget *increment_row;
  GtkSpinButton *increment;
  GtkWidget *turn_seconds_row;
  GtkSpinButton *turn_seconds;
  GtkSwitch *custom_switch;
  RowanRulesEditor *editor;
};

G_DEFINE_FINAL_TYPE (RowanNewGameDialog, rowan_new_game_dialog, ADW_TYPE_BIN)

static guint game_chosen_signal;

static const RowanRules *
get_rules (RowanNewGameDialog *self)
{
  return rowan_rules_editor_get_rules (self->editor);
}

static RowanGame
get_card_game (RowanGame game)
{
  return game == ROWAN_GAME_GOMOKU_EXACT ? ROWAN_GAME_GOMOKU : game;
}

/* A row shows only where it makes a difference. */
static void
update_rows (RowanNewGameDialog *self)
{
  gboolean is_friend = gtk_toggle_button_get_active (self->friend_button);
  guint clock = adw_combo_row_get_selected (self->clock_row);

  gtk_stack_set_visible_child (self->players, is_friend ? self->names : GTK_WIDGET (self->ladder));
  rowan_stack_child_expose_alone (gtk_stack_get_visible_child (self->players));
  gtk_widget_set_visible (self->side_row, !is_friend);
  gtk_widget_set_visible (self->minutes_row, clock == CUSTOM_CLOCK);
  gtk_widget_set_visible (self->increment_row, clock == CUSTOM_CLOCK);
  gtk_widget_set_visible (self->turn_seconds_row,
                          !is_friend && clock == 0 &&
                              rowan_ladder_get_level (self->ladder) == ROWAN_MAX_LEVEL);
}

static void
offer_openings (RowanNewGameDialog *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  RowanOpening openings[ROWAN_N_OPENINGS] = { 0 };
  RowanOpening last = rowan_settings_get_opening (get_rules (self));
  guint selected = 0;
  guint n = 0;

  for (int opening = 0; opening < ROWAN_N_OPENINGS; opening++)
    if (rowan_opening_suits (opening, get_rules (self)))
      {
        selected = opening == (int) last ? n : selected;
        openings[n++] = opening;
        gtk_string_list_append (titles, rowan_opening_get_title (opening));
      }

  /* While the same rules are on offer, the choice stands. */
  if (n == self->n_openings && memcmp (openings, self->openings, sizeof openings) == 0)
    return;

  memcpy (self->openings, openings, sizeof openings);
  self->n_openings = n;
  adw_combo_row_set_model (self->opening_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->opening_row, selected);
  gtk_widget_set_visible (GTK_WIDGET (self->opening_row), n > 1);
}

static RowanOpening
get_opening (RowanNewGameDialog *self)
{
  guint selected = adw_combo_row_get_selected (self->opening_row);

  return selected < self->n_openings ? self->openings[selected] : ROWAN_OPENING_NONE;
}

/* An opening rule settles the colours, so with one the players choose only who begins. */
static void
show_sides (RowanNewGameDialog *self)
{
  RowanPiece *pieces[] = { self->first_piece, self->second_piece, self->first_friend_piece,
                           self->second_friend_piece };
  GtkLabel *labels[] = { self->first_label, self->second_label };
  /* Translators: these two follow "You Play". */
  const char *orders[] = { C_ ("order of play", "First"), C_ ("order of play", "Second") };
  gboolean has_colours = get_opening (self) == ROWAN_OPENING_NONE;

  for (int i = 0; i < (int) G_N_ELEMENTS (pieces); i++)
    {
      rowan_piece_set (pieces[i], get_rules (self), i % ROWAN_N_SIDES);
      gtk_widget_set_visible (GTK_WIDGET (pieces[i]), has_colours);
    }

  for (RowanSide side = ROWAN_SIDE_FIRST; side < ROWAN_N_SIDES; side++)
    {
      const char *name =
          has_colours ? rowan_rules_get_side_name (get_rules (self), side) : orders[side];

      gtk_label_set_text (labels[side], name);
      gtk_accessible_update_property (
          GTK_ACCESSIBLE (gtk_widget_get_ancestor (GTK_WIDGET (labels[side]), GTK_TYPE_BUTTON)),
          GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    }
}

static void
show_progress (RowanNewGameDialog *self)
{
  rowan_ladder_show_progress (self->ladder, self->progress, get_rules (self)->game);
}

static void
show_rules (RowanNewGameDialog *self)
{
  const RowanRules *rules = get_rules (self);
  g_autofree char *summary = rowan_game_guide_dup_summary (rules);

  for (gsize i = 0; i < N_CARDS; i++)
    {
      RowanRules standard = rowan_rules_for_game (card_games[i]);

      rowan_game_card_set_rules (self->cards[i],
                                 card_games[i] == get_card_game (rules->game) ? rules : &standard);
    }

  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (self->exact_row, get_card_game (rules->game) == ROWAN_GAME_GOMOKU);
  gtk_widget_set_visible (self->fouls_row, rules->game == ROWAN_GAME_RENJU);
  offer_openings (self);
  show_sides (self);
  show_progress (self);
}

static void
set_rules (RowanNewGameDialog *self, const RowanRules *rules)
{
  rowan_rules_editor_set_rules (self->editor, rules);
  show_rules (self);
}

static RowanGame
get_gomoku (RowanNewGameDialog *self)
{
  return gtk_switch_get_active (self->exact_switch) ? ROWAN_GAME_GOMOKU_EXACT : ROWAN_GAME_GOMOKU;
}

static void
card_toggled_cb (RowanNewGameDialog *self, GtkToggleButton *card)
{
  for (gsize i = 0; i < N_CARDS; i++)
    if (card == GTK_TOGGLE_BUTTON (self->cards[i]) && gtk_toggle_button_get_active (card))
      {
        RowanRules rules = rowan_rules_for_game (
            card_games[i] == ROWAN_GAME_GOMOKU ? get_gomoku (self) : card_games[i]);

        set_rules (self, &rules);
        g_object_set (self->ladder, "level", rowan_settings_get_opponent (rules.game), NULL);
      }
}

static void
exact_toggled_cb (RowanNewGameDialog *self)
{
  RowanRules rules = *get_rules (self);

  if (get_card_game (rules.game) != ROWAN_GAME_GOMOKU)
    return;

  rules.game = get_gomoku (self);
  rules.overline = rowan_rules_for_game (rules.game).overline;
  if (!rowan_rules_validate (&rules, NULL))
    rules = rowan_rules_for_game (rules.game);
  set_rules (self, &rules);
}

static void
custom_toggled_cb (RowanNewGameDialog *self)
{
  RowanRules standard = rowan_rules_for_game (get_rules (self)->game);

  if (gtk_switch_get_active (self->custom_switch))
    return;

  /* GTK 4.8 leaks an editor that is hidden twice in a frame with the focus inside. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->editor)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->custom_switch));
  set_rules (self, &standard);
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
set_narrow (RowanNewGameDialog *self, gboolean is_narrow)
{
  for (gsize i = 0; i < N_CARDS; i++)
    rowan_game_card_set_narrow (self->cards[i], is_narrow);
  rowan_ladder_set_narrow (self->ladder, is_narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), is_narrow);
  rowan_style_set_class (self, "narrow", is_narrow);
}

static void
narrow_changed_cb (RowanNewGameDialog *self, GParamSpec *pspec, RowanAdaptiveBin *bin)
{
  set_narrow (self, rowan_adaptive_bin_get_narrow (bin));
}

static char *
dup_name (GtkEntry *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));
}

static void
swap_cb (RowanNewGameDialog *self)
{
  g_autofree char *first = dup_name (self->first_name);
  g_autofree char *second = dup_name (self->second_name);

  gtk_editable_set_text (GTK_EDITABLE (self->first_name), second);
  gtk_editable_set_text (GTK_EDITABLE (self->second_name), first);
}

/* Takes in a number that has been typed but not yet confirmed. */
static gint64
read_ms (GtkSpinButton *button, int unit_ms)
{
  gtk_spin_button_update (button);
  return llround (gtk_spin_button_get_value (button) * unit_ms / ROWAN_MS_PER_SECOND) *
         ROWAN_MS_PER_SECOND;
}

static RowanTimeControl
read_clock (RowanNewGameDialog *self)
{
  guint choice = adw_combo_row_get_selected (self->clock_row);
  RowanTimeControl clock =
      choice < CUSTOM_CLOCK ? usual_clocks[choice]
                            : (RowanTimeControl){ read_ms (self->minutes, MINUTE_MS),
                                                  read_ms (self->increment, ROWAN_MS_PER_SECOND) };
  gint64 turn_ms = read_ms (self->turn_seconds, ROWAN_MS_PER_SECOND);

  if (gtk_widget_get_visible (self->turn_seconds_row) && turn_ms != ROWAN_DEFAULT_TURN_MS)
    clock.turn_ms = turn_ms;
  return clock;
}

static void
start_cb (RowanNewGameDialog *self)
{
  g_autofree char *first = dup_name (self->first_name);
  g_autofree char *second = dup_name (self->second_name);
  RowanSide computer =
      gtk_toggle_button_get_active (self->second_button) ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND;
  RowanGameSetup setup = { .clock = read_clock (self),
                           .hides_fouls = !gtk_switch_get_active (self->fouls_switch) };

  rowan_rules_editor_commit (self->editor);
  setup.rules = *get_rules (self);
  setup.opening = get_opening (self);
  if (gtk_toggle_button_get_active (self->friend_button))
    rowan_settings_set_friends (first, second);
  else
    setup.players[computer].level = rowan_ladder_get_level (self->ladder);

  /* The settings add the names. */
  rowan_settings_set_setup (&setup);
  setup = rowan_settings_get_setup ();
  g_signal_emit (self, game_chosen_signal, 0, &setup);
  rowan_dialog_close (GTK_WIDGET (self));
}

static void
rowan_new_game_dialog_finalize (GObject *object)
{
  g_clear_object (&ROWAN_NEW_GAME_DIALOG (object)->progress);

  G_OBJECT_CLASS (rowan_new_game_dialog_parent_class)->finalize (object);
}

static void
rowan_new_game_dialog_class_init (RowanNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rowan_new_game_dialog_finalize;

  game_chosen_signal = rowan_signal_new (klass, "game-chosen", G_TYPE_POINTER);

  g_type_ensure (ROWAN_TYPE_ADAPTIVE_BIN);
  g_type_ensure (ROWAN_TYPE_LADDER);
  g_type_ensure (ROWAN_TYPE_PIECE);
  g_type_ensure (ROWAN_TYPE_RULES_EDITOR);
  gtk_widget_class_set_css_name (widget_class, "newgame");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, card_box);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, clock_row);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, custom_switch);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, editor);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, exact_row);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, exact_switch);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, first_friend_piece);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, first_label);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, first_name);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, first_piece);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, fouls_row);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, fouls_switch);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, friend_button);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, increment);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, increment_row);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, ladder);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, minutes);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, minutes_row);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, names);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, opening_row);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, players);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, second_button);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, second_friend_piece);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, second_label);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, second_name);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, second_piece);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, side_row);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, start_button);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, turn_seconds);
  gtk_widget_class_bind_template_child (widget_class, RowanNewGameDialog, turn_seconds_row);
  gtk_widget_class_bind_template_callback (widget_class, rowan_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, custom_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, editor_revealed_cb);
  gtk_widget_class_bind_template_callback (widget_class, exact_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, narrow_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_rules);
  gtk_widget_class_bind_template_callback (widget_class, show_sides);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
  gtk_widget_class_bind_template_callback (widget_class, swap_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_rows);
}

static void
rowan_new_game_dialog_init (RowanNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (gsize i = 0; i < N_CARDS; i++)
    {
      self->cards[i] = rowan_game_card_new (card_games[i]);
      g_object_set (self->cards[i], "group", i > 0 ? self->cards[0] : NULL, NULL);
      gtk_box_append (self->card_box, GTK_WIDGET (self->cards[i]));
    }

  rowan_spin_button_set_up (self->minutes, 1, MAX_MINUTES);
  rowan_spin_button_set_up (self->increment, 0, MAX_SECONDS);
  rowan_spin_button_set_up (self->turn_seconds, 1, MAX_SECONDS);
  set_narrow (self, FALSE);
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
                          (int) (clock.increment_ms / ROWAN_MS_PER_SECOND));
}

static void
offer_clocks (RowanNewGameDialog *self, RowanTimeControl last)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  RowanTimeControl custom = last.base_ms > 0 ? last : usual_clocks[CUSTOM_CLOCK - 1];
  guint selected = CUSTOM_CLOCK;

  for (guint i = 0; i < CUSTOM_CLOCK; i++)
    {
      gtk_string_list_take (labels, dup_clock_label (usual_clocks[i]));
      if (usual_clocks[i].base_ms == last.base_ms &&
          usual_clocks[i].increment_ms == last.increment_ms)
        selected = i;
    }
  gtk_string_list_append (labels, C_ ("clock", "Custom"));
  adw_combo_row_set_model (self->clock_row, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (self->clock_row, selected);

  /* The settings can hold a time that is not whole minutes. */
  if (custom.base_ms % MINUTE_MS != 0)
    {
      gtk_spin_button_set_digits (self->minutes, 2);
      gtk_spin_button_set_range (self->minutes, (double) ROWAN_MS_PER_SECOND / MINUTE_MS,
                                 MAX_MINUTES);
    }
  gtk_spin_button_set_value (self->minutes, (double) custom.base_ms / MINUTE_MS);
  gtk_spin_button_set_value (self->increment, (double) custom.increment_ms / ROWAN_MS_PER_SECOND);
  gtk_spin_button_set_value (self->turn_seconds,
                             (double) (last.turn_ms > 0 ? last.turn_ms : ROWAN_DEFAULT_TURN_MS) /
                                 ROWAN_MS_PER_SECOND);
}

static void
show_last_choices (RowanNewGameDialog *self)
{
  RowanGameSetup last = rowan_settings_get_setup ();
  gboolean is_first_human = last.players[ROWAN_SIDE_FIRST].level == ROWAN_HUMAN;
  gboolean is_second_human = last.players[ROWAN_SIDE_SECOND].level == ROWAN_HUMAN;

  gtk_switch_set_active (self->exact_switch, last.rules.game == ROWAN_GAME_GOMOKU_EXACT);
  gtk_switch_set_active (self->fouls_switch, !last.hides_fouls);
  gtk_switch_set_active (self->custom_switch, !rowan_rules_are_standard (&last.rules));
  set_rules (self, &last.rules);
  for (gsize i = 0; i < N_CARDS; i++)
    {
      g_object_set (self->cards[i], "active", card_games[i] == get_card_game (last.rules.game),
                    NULL);
      rowan_observe (self->cards[i], "toggled", card_toggled_cb, self);
    }

  g_object_set (self->ladder, "level", rowan_settings_get_opponent (last.rules.game), NULL);
  gtk_toggle_button_set_active (self->friend_button, is_first_human && is_second_human);
  gtk_toggle_button_set_active (self->second_button, !is_first_human && is_second_human);
  gtk_editable_set_text (GTK_EDITABLE (self->first_name),
                         rowan_settings_get_friend (ROWAN_SIDE_FIRST));
  gtk_editable_set_text (GTK_EDITABLE (self->second_name),
                         rowan_settings_get_friend (ROWAN_SIDE_SECOND));
  offer_clocks (self, last.clock);
  update_rows (self);
}

RowanNewGameDialog *
rowan_new_game_dialog_present (GtkWidget *parent, RowanProgress *progress)
{
  RowanNewGameDialog *self = g_object_new (ROWAN_TYPE_NEW_GAME_DIALOG, NULL);
  double text_scale = rowan_widget_get_text_scale (parent);
  const RowanDialogOptions options = { _ ("New Game"), (int) (DIALOG_WIDTH * text_scale),
                                       (int) (DIALOG_HEIGHT * text_scale), self->start_button,
                                       self->start_button };

  self->progress = g_object_ref (progress);
  rowan_observe (progress, "notify::revision", show_progress, self);
  show_last_choices (self);
  rowan_dialog_present (GTK_WIDGET (self), parent, &options);
  return self;
}
