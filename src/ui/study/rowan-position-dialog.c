/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/rowan-position-dialog.h"

#include "ui/board/rowan-board-view.h"
#include "ui/board/rowan-cell-speech.h"
#include "ui/board/rowan-piece.h"
#include "ui/compat/rowan-compat.h"

#include <glib/gi18n.h>

struct _RowanPositionDialog
{
  AdwBin parent_instance;

  RowanBoardView *board;
  GtkToggleButton *first_button;
  GtkToggleButton *second_button;
  RowanPiece *first_piece;
  RowanPiece *second_piece;
  GtkDropDown *mover;
  GtkLabel *message;
  GtkWidget *analyse_button;
  GtkWidget *play_button;

  RowanPosition pieces; /* only its rules and its grid count */
};

G_DEFINE_FINAL_TYPE (RowanPositionDialog, rowan_position_dialog, ADW_TYPE_BIN)

static guint position_chosen_signal;

static int
get_longest_turn (const RowanRules *rules)
{
  return MAX (rules->first_turn_stones, rules->turn_stones);
}

static RowanSide
get_brush (RowanPositionDialog *self)
{
  return gtk_toggle_button_get_active (self->second_button) ? ROWAN_SIDE_SECOND : ROWAN_SIDE_FIRST;
}

/* The mover's items run through the stones left for the first side, and then for the second. */
static gboolean
finish (RowanPositionDialog *self, RowanPosition *position, GError **error)
{
  int longest_turn = get_longest_turn (&self->pieces.rules);
  int item = (int) gtk_drop_down_get_selected (self->mover);

  *position = self->pieces;
  return rowan_position_finish_set_up (position, item / longest_turn, 1 + item % longest_turn,
                                       error);
}

static void
update (RowanPositionDialog *self)
{
  g_autoptr (GError) error = NULL;
  RowanPosition position;
  gboolean possible;

  if (gtk_drop_down_get_selected (self->mover) == GTK_INVALID_LIST_POSITION)
    return;

  possible = finish (self, &position, &error);
  gtk_widget_set_sensitive (self->analyse_button, possible);
  gtk_widget_set_sensitive (self->play_button, possible);
  gtk_label_set_text (self->message,
                      possible ? _ ("Click a piece again to take it away") : error->message);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->message),
      (const char *[]){ "caption", possible ? "dim-label" : "error", NULL });

  /* The board previews a piece of the side to move. */
  position = self->pieces;
  position.side_to_move = get_brush (self);
  rowan_board_view_show_position (self->board, &position);
}

static void
take_away (RowanPosition *pieces, RowanCell cell)
{
  for (; pieces->rules.gravity && cell.row + 1 < pieces->rules.rows; cell.row++)
    rowan_position_put (pieces, cell,
                        rowan_position_get (pieces, rowan_cell (cell.column, cell.row + 1)));
  rowan_position_put (pieces, cell, ROWAN_SIDE_NONE);
}

static void
cell_activated_cb (RowanPositionDialog *self, int column, int row)
{
  RowanCell cell = rowan_cell (column, row);
  RowanSide owner = rowan_position_get (&self->pieces, cell);
  g_autofree char *name = NULL;

  if (owner == ROWAN_SIDE_NONE)
    cell = rowan_position_aim (&self->pieces, cell).cell;

  if (owner == get_brush (self))
    take_away (&self->pieces, cell);
  else
    rowan_position_put (&self->pieces, cell, get_brush (self));
  update (self);

  name = rowan_cell_speech_dup_name (rowan_board_view_get_scene (self->board), cell);
  rowan_board_view_announce (self->board, name);
  if (!gtk_widget_get_sensitive (self->play_button))
    rowan_board_view_announce (self->board, gtk_label_get_text (self->message));
}

static void
clear_cb (RowanPositionDialog *self)
{
  RowanRules rules = self->pieces.rules;

  rowan_position_init (&self->pieces, &rules);
  update (self);
}

static void
choose_cb (RowanPositionDialog *self, GtkWidget *button)
{
  RowanPosition position;

  if (!finish (self, &position, NULL))
    return;

  g_signal_emit (self, position_chosen_signal, 0, &position, button == self->analyse_button);
  rowan_dialog_close (GTK_WIDGET (self));
}

static gboolean
switch_brush_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  RowanPositionDialog *self = ROWAN_POSITION_DIALOG (widget);
  RowanSide side = rowan_side_other (get_brush (self));

  gtk_toggle_button_set_active (side == ROWAN_SIDE_FIRST ? self->first_button : self->second_button,
                                TRUE);
  rowan_board_view_announce (self->board, rowan_rules_get_side_name (&self->pieces.rules, side));
  return GDK_EVENT_STOP;
}

static void
rowan_position_dialog_class_init (RowanPositionDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  position_chosen_signal =
      g_signal_new ("position-chosen", ROWAN_TYPE_POSITION_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_x, 0, switch_brush_cb, NULL);

  g_type_ensure (ROWAN_TYPE_ADAPTIVE_BIN);
  g_type_ensure (ROWAN_TYPE_BOARD_VIEW);
  g_type_ensure (ROWAN_TYPE_PIECE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-position-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanPositionDialog, board);
  gtk_widget_class_bind_template_child (widget_class, RowanPositionDialog, first_button);
  gtk_widget_class_bind_template_child (widget_class, RowanPositionDialog, second_button);
  gtk_widget_class_bind_template_child (widget_class, RowanPositionDialog, first_piece);
  gtk_widget_class_bind_template_child (widget_class, RowanPositionDialog, second_piece);
  gtk_widget_class_bind_template_child (widget_class, RowanPositionDialog, mover);
  gtk_widget_class_bind_template_child (widget_class, RowanPositionDialog, message);
  gtk_widget_class_bind_template_child (widget_class, RowanPositionDialog, analyse_button);
  gtk_widget_class_bind_template_child (widget_class, RowanPositionDialog, play_button);
  gtk_widget_class_bind_template_callback (widget_class, rowan_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, cell_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
  gtk_widget_class_bind_template_callback (widget_class, clear_cb);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
rowan_position_dialog_init (RowanPositionDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rowan_drop_down_set_label (self->mover, _ ("Who Moves"));
}

static char *
dup_mover_label (const RowanRules *rules, RowanSide side, int stones_left)
{
  const char *name = rowan_rules_get_side_name (rules, side);

  if (get_longest_turn (rules) == 1)
    /* Translators: in the position editor; %s is a side, such as "Red". */
    return g_strdup_printf (C_ ("editor", "%s to move"), name);

  /* Translators: in the position editor; %s is a side, such as "Black", and %d the pieces left in
   * its turn. */
  return g_strdup_printf (ngettext ("%s to place %d", "%s to place %d", stones_left), name,
                          stones_left);
}

static void
offer_movers (RowanPositionDialog *self, const RowanPosition *start)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  int longest_turn = get_longest_turn (&start->rules);

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    for (int stones_left = 1; stones_left <= longest_turn; stones_left++)
      gtk_string_list_take (labels, dup_mover_label (&start->rules, side, stones_left));

  gtk_drop_down_set_model (self->mover, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->mover,
                              start->side_to_move * longest_turn + MAX (1, start->stones_left) - 1);
}

static void
name_brush (GtkToggleButton *button, RowanPiece *piece, const RowanRules *rules, RowanSide side)
{
  const char *name = rowan_rules_get_side_name (rules, side);
  /* Translators: a tooltip in the position editor; %s is a side, such as "Red". X is a key. */
  g_autofree char *tooltip = g_strdup_printf (_ ("Place Pieces for %s (X Switches)"), name);

  rowan_piece_set (piece, rules, side);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

RowanPositionDialog *
rowan_position_dialog_present (GtkWidget *parent, const RowanPosition *start)
{
  RowanPositionDialog *self = g_object_new (ROWAN_TYPE_POSITION_DIALOG, NULL);
  const RowanRules *rules = &start->rules;
  const RowanDialogOptions options = { _ ("Set Up a Position"), 660, 660, NULL,
                                       GTK_WIDGET (self->board) };

  rowan_position_init (&self->pieces, rules);
  for (int row = 0; row < rules->rows; row++)
    for (int column = 0; column < rules->columns; column++)
      rowan_position_put (&self->pieces, rowan_cell (column, row), start->grid[row][column]);

  name_brush (self->first_button, self->first_piece, rules, ROWAN_SIDE_FIRST);
  name_brush (self->second_button, self->second_piece, rules, ROWAN_SIDE_SECOND);
  offer_movers (self, start);
  update (self);

  rowan_dialog_present (GTK_WIDGET (self), parent, &options);
  return self;
}
