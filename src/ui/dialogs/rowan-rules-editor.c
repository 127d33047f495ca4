/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/rowan-rules-editor.h"

#include "model/rowan-signal.h"
#include "ui/board/rowan-board-canvas.h"
#include "ui/dialogs/rowan-game-guide.h"
#include "ui/dialogs/rowan-spin-button.h"

struct _RowanRulesEditor
{
  AdwBin parent_instance;

  RowanBoardCanvas *preview;
  GtkSpinButton *columns;
  GtkSpinButton *rows;
  GtkSpinButton *win_length;
  GtkSpinButton *first_turn_stones;
  GtkSpinButton *turn_stones;
  GtkSwitch *gravity;
  AdwActionRow *win_length_row;

  RowanRules rules;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (RowanRulesEditor, rowan_rules_editor, ADW_TYPE_BIN)

static guint edited_signal;

/* @refusal is why the last edit did not stand as it was made, or NULL. */
static void
show_rules (RowanRulesEditor *self, const char *refusal)
{
  GtkWidget *beyond_size[] = { GTK_WIDGET (self->win_length), GTK_WIDGET (self->gravity),
                               GTK_WIDGET (self->first_turn_stones),
                               GTK_WIDGET (self->turn_stones) };
  g_autoptr (GError) fixed = NULL;
  RowanRules trial = self->rules;
  const char *reason = refusal;
  RowanScene scene;

  /* The validator alone knows which games let more than their size change. */
  trial.gravity = !trial.gravity;
  if (!rowan_rules_validate (&trial, &fixed) && reason == NULL)
    reason = fixed->message;

  self->updating = TRUE;
  gtk_spin_button_set_value (self->columns, self->rules.columns);
  gtk_spin_button_set_value (self->rows, self->rules.rows);
  gtk_spin_button_set_value (self->win_length, self->rules.win_length);
  gtk_spin_button_set_value (self->first_turn_stones, self->rules.first_turn_stones);
  gtk_spin_button_set_value (self->turn_stones, self->rules.turn_stones);
  gtk_switch_set_active (self->gravity, self->rules.gravity);
  self->updating = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (beyond_size); i++)
    {
      /* An entry that turns insensitive is not told that it has lost the focus, and then warns. */
      if (fixed != NULL && gtk_widget_get_focus_child (beyond_size[i]) != NULL)
        gtk_widget_grab_focus (GTK_WIDGET (self->rows));
      gtk_widget_set_sensitive (beyond_size[i], fixed == NULL);
    }

  adw_action_row_set_subtitle (self->win_length_row, reason != NULL ? reason : "");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->win_length),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, reason != NULL ? reason : "",
                                  -1);
  rowan_game_guide_get_preview (&self->rules, &scene);
  rowan_board_canvas_set_scene (self->preview, &scene);
}

static void
edited_cb (RowanRulesEditor *self)
{
  g_autoptr (GError) error = NULL;
  RowanRules rules = self->rules;
  gboolean changed;

  if (self->updating)
    return;

  rules.columns = gtk_spin_button_get_value_as_int (self->columns);
  rules.rows = gtk_spin_button_get_value_as_int (self->rows);
  rules.win_length = gtk_spin_button_get_value_as_int (self->win_length);
  rules.first_turn_stones = gtk_spin_button_get_value_as_int (self->first_turn_stones);
  rules.turn_stones = gtk_spin_button_get_value_as_int (self->turn_stones);
  rules.gravity = gtk_switch_get_active (self->gravity);

  /* A spin button that was put right reports that too, afterwards. */
  if (rowan_rules_equal (&rules, &self->rules))
    return;

  /* The line gives way to the board; where it cannot, the edit is undone. */
  if (!rowan_rules_validate (&rules, &error))
    rules.win_length = MIN (rules.win_length, MAX (rules.columns, rules.rows));
  changed = rowan_rules_validate (&rules, NULL) && !rowan_rules_equal (&rules, &self->rules);

  if (changed)
    self->rules = rules;
  show_rules (self, error != NULL ? error->message : NULL);
  if (changed)
    g_signal_emit (self, edited_signal, 0);
}

static void
rowan_rules_editor_class_init (RowanRulesEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = rowan_signal_new (klass, "edited", G_TYPE_NONE);

  g_type_ensure (ROWAN_TYPE_BOARD_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-rules-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanRulesEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, RowanRulesEditor, columns);
  gtk_widget_class_bind_template_child (widget_class, RowanRulesEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, RowanRulesEditor, win_length);
  gtk_widget_class_bind_template_child (widget_class, RowanRulesEditor, first_turn_stones);
  gtk_widget_class_bind_template_child (widget_class, RowanRulesEditor, turn_stones);
  gtk_widget_class_bind_template_child (widget_class, RowanRulesEditor, gravity);
  gtk_widget_class_bind_template_child (widget_class, RowanRulesEditor, win_length_row);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
}

static void
rowan_rules_editor_init (RowanRulesEditor *self)
{
  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  rowan_spin_button_set_up (self->columns, ROWAN_MIN_SIZE, ROWAN_MAX_SIZE);
  rowan_spin_button_set_up (self->rows, ROWAN_MIN_SIZE, ROWAN_MAX_SIZE);
  rowan_spin_button_set_up (self->win_length, ROWAN_MIN_WIN_LENGTH, ROWAN_MAX_WIN_LENGTH);
  rowan_spin_button_set_up (self->first_turn_stones, 1, ROWAN_MAX_TURN_STONES);
  rowan_spin_button_set_up (self->turn_stones, 1, ROWAN_MAX_TURN_STONES);

  self->rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  show_rules (self, NULL);
}

const RowanRules *
rowan_rules_editor_get_rules (RowanRulesEditor *self)
{
  return &self->rules;
}

void
rowan_rules_editor_set_rules (RowanRulesEditor *self, const RowanRules *rules)
{
  self->rules = *rules;
  show_rules (self, NULL);
}

void
rowan_rules_editor_commit (RowanRulesEditor *self)
{
  GtkSpinButton *buttons[] = { self->columns, self->rows, self->win_length, self->first_turn_stones,
                               self->turn_stones };

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_spin_button_update (buttons[i]);
}

void
rowan_rules_editor_make_brief (RowanRulesEditor *self)
{
  gpointer rest[] = { self->gravity, self->first_turn_stones, self->turn_stones };

  gtk_widget_set_visible (GTK_WIDGET (self->preview), FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (rest); i++)
    gtk_widget_set_visible (gtk_widget_get_ancestor (rest[i], ADW_TYPE_ACTION_ROW), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self->win_length_row), "last-shown");
}
