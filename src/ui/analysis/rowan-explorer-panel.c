/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/analysis/rowan-explorer-panel.h"

#include "model/library/rowan-explorer.h"
#include "model/rowan-observe.h"
#include "model/wording/rowan-summary-text.h"
#include "ui/analysis/rowan-tally-bar.h"
#include "ui/files/rowan-open-actions.h"
#include "ui/study/rowan-line-button.h"

#include <glib/gi18n.h>

#define FIRST_TURNS 6
#define FIRST_GAMES 3
#define MORE_ROWS 20

struct _RowanExplorerPanel
{
  AdwBin parent_instance;

  RowanGameModel *model;
  RowanLibrary *library;
  RowanExplorer *explorer;
  guint max_turns;
  guint max_games;

  GtkSpinner *spinner;
  GtkToggleButton *only_own;
  GtkLabel *summary;
  GtkWidget *turns;
  GtkWidget *more_turns;
  GtkWidget *games;
  GtkWidget *more_games;
  GtkWidget *add;
};

G_DEFINE_FINAL_TYPE (RowanExplorerPanel, rowan_explorer_panel, ADW_TYPE_BIN)

static void
set_visible (RowanExplorerPanel *self, GtkWidget *widget, gboolean visible)
{
  if (!visible && (gtk_widget_is_focus (widget) || gtk_widget_get_focus_child (widget) != NULL))
    gtk_widget_grab_focus (GTK_WIDGET (self->only_own));
  gtk_widget_set_visible (widget, visible);
}

static GtkWidget *
create_turn_row (void)
{
  RowanLineButton *row = g_object_new (ROWAN_TYPE_LINE_BUTTON, NULL);

  rowan_line_button_set_details (row, g_object_new (ROWAN_TYPE_TALLY_BAR, NULL));
  return GTK_WIDGET (row);
}

static void
tell (GtkWidget *row, const char *text)
{
  gtk_widget_set_tooltip_text (row, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

/* Of equal turns, the one that the game has. */
static const RowanTurn *
choose_turn (RowanExplorerPanel *self, const RowanContinuation *next)
{
  for (guint i = 1; i < next->n_turns; i++)
    if (rowan_record_find_child (rowan_game_model_get_record (self->model),
                                 rowan_game_model_get_cursor (self->model),
                                 next->turns[i].moves[0]) != ROWAN_NO_NODE)
      return &next->turns[i];

  return &next->turns[0];
}

static void
fill_turn_row (RowanExplorerPanel *self, GtkWidget *row, gconstpointer item)
{
  const RowanContinuation *next = item;
  const RowanRules *rules = rowan_game_model_get_rules (self->model);
  RowanCandidate line = { .turn = *choose_turn (self, next) };
  g_autofree char *name = rowan_turn_to_label (&line.turn);
  g_autofree char *tally = rowan_describe_tally (&next->tally, rules);
  g_autofree char *text = g_strconcat (name, ROWAN_SUMMARY_SEPARATOR, tally, NULL);
  GtkWidget *box = gtk_button_get_child (GTK_BUTTON (row));

  for (; line.line_length < line.turn.n_moves; line.line_length++)
    line.line[line.line_length] = line.turn.moves[line.line_length];

  rowan_line_button_set (ROWAN_LINE_BUTTON (row), name, rowan_game_model_get_cursor (self->model),
                         &line, 0);
  gtk_label_set_width_chars (GTK_LABEL (gtk_widget_get_first_child (box)), 4 * rules->turn_stones);
  rowan_tally_bar_set (ROWAN_TALLY_BAR (gtk_widget_get_last_child (box)), &next->tally, rules);
  tell (row, text);
}

static GtkWidget *
create_game_row (void)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE,
                                 "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (row, "line");
  return row;
}

static void
fill_game_row (RowanExplorerPanel *self, GtkWidget *row, gconstpointer item)
{
  const RowanSummary *summary = item;
  g_autofree char *result = rowan_describe_summary_result (summary);
  g_autofree char *details = rowan_describe_summary_details (summary, TRUE);
  g_autofree char *text = g_strjoin ("\n", result, details, NULL);
  g_autofree char *uri = g_file_get_uri (summary->file);

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (row))), result);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), ROWAN_OPEN_AT_TYPE, uri, summary->number,
                                    rowan_explorer_get_exploration (self->explorer)->key.hash);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-at");
  tell (row, text);
}

/* Rows are used again, so that the keyboard keeps its place. */
static void
fill_rows (RowanExplorerPanel *self,
           GtkWidget *box,
           GPtrArray *items,
           guint most,
           GtkWidget *(*create) (void),
           void (*fill) (RowanExplorerPanel *, GtkWidget *, gconstpointer))
{
  GtkWidget *row = gtk_widget_get_first_child (box);
  guint n_items = MIN (items->len, most);

  for (guint i = 0; i < n_items || row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    {
      if (row == NULL)
        {
          row = create ();
          gtk_box_append (GTK_BOX (box), row);
        }

      set_visible (self, row, i < n_items);
      if (i < n_items)
        fill (self, row, items->pdata[i]);
    }
}

static void
explored_cb (RowanExplorerPanel *self)
{
  const RowanExploration *found = rowan_explorer_get_exploration (self->explorer);
  g_autofree char *summary = rowan_describe_tally (&found->tally, &found->rules);
  g_autofree char *problem = NULL;
  gboolean is_busy;

  g_object_get (self->library, "problem", &problem, "busy", &is_busy, NULL);
  if (is_busy && found->tally.n_games == 0)
    gtk_label_set_text (self->summary, _ ("Reading the library"));
  else
    gtk_label_set_text (self->summary, problem != NULL ? problem : summary);

  fill_rows (self, self->turns, found->next, self->max_turns, create_turn_row, fill_turn_row);
  fill_rows (self, self->games, found->games, self->max_games, create_game_row, fill_game_row);
  set_visible (self, self->more_turns, found->next->len > self->max_turns);
  set_visible (self, self->more_games, found->tally.n_games > found->games->len);
  set_visible (self, self->add,
               found->next->len == 0 && !gtk_toggle_button_get_active (self->only_own));
}

static void
ask (RowanExplorerPanel *self)
{
  RowanExplorationQuery query = { *rowan_game_model_get_position (self->model),
                                  gtk_toggle_button_get_active (self->only_own), self->max_games };

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rowan_explorer_ask (self->explorer, &query);
}

static void
start_afresh (RowanExplorerPanel *self)
{
  self->max_turns = FIRST_TURNS;
  self->max_games = FIRST_GAMES;
  ask (self);
}

static void
more_cb (RowanExplorerPanel *self, GtkWidget *button)
{
  *(button == self->more_turns ? &self->max_turns : &self->max_games) += MORE_ROWS;
  ask (self);
}

static void
watch_while_mapped (RowanExplorerPanel *self)
{
  g_object_set (self->library, "watching", gtk_widget_get_mapped (GTK_WIDGET (self)), NULL);
  start_afresh (self);
}

static void
rowan_explorer_panel_dispose (GObject *object)
{
  RowanExplorerPanel *self = ROWAN_EXPLORER_PANEL (object);

  g_clear_object (&self->explorer);
  g_clear_object (&self->library);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (rowan_explorer_panel_parent_class)->dispose (object);
}

static void
rowan_explorer_panel_class_init (RowanExplorerPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_explorer_panel_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-explorer-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanExplorerPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, RowanExplorerPanel, only_own);
  gtk_widget_class_bind_template_child (widget_class, RowanExplorerPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, RowanExplorerPanel, turns);
  gtk_widget_class_bind_template_child (widget_class, RowanExplorerPanel, more_turns);
  gtk_widget_class_bind_template_child (widget_class, RowanExplorerPanel, games);
  gtk_widget_class_bind_template_child (widget_class, RowanExplorerPanel, more_games);
  gtk_widget_class_bind_template_child (widget_class, RowanExplorerPanel, add);
  gtk_widget_class_bind_template_callback (widget_class, start_afresh);
  gtk_widget_class_bind_template_callback (widget_class, more_cb);
}

static void
rowan_explorer_panel_init (RowanExplorerPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->library = rowan_library_new ();
  self->explorer = rowan_explorer_new (self->library);
  g_object_bind_property (self->library, "busy", self->spinner, "spinning", G_BINDING_DEFAULT);
  rowan_observe (self->explorer, "notify::exploration", explored_cb, self);
  g_signal_connect_after (self, "map", G_CALLBACK (watch_while_mapped), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (watch_while_mapped), NULL);
}

GtkWidget *
rowan_explorer_panel_new (RowanPlayPage *page)
{
  RowanExplorerPanel *self = g_object_new (ROWAN_TYPE_EXPLORER_PANEL, NULL);

  self->model = g_object_ref (rowan_play_page_get_model (page));
  rowan_observe (self->model, "cursor-moved", start_afresh, self);
  rowan_observe (self->model, "record-replaced", start_afresh, self);
  return GTK_WIDGET (self);
}
