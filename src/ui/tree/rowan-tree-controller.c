/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tree/rowan-tree-controller.h"

#include "core/rowan-text.h"
#include "model/rowan-observe.h"
#include "model/tree/rowan-transpositions.h"
#include "ui/rowan-actions.h"
#include "ui/tree/rowan-comment-finder.h"
#include "ui/tree/rowan-diagram-dialog.h"
#include "ui/tree/rowan-mark-actions.h"
#include "ui/tree/rowan-merge-action.h"

#include <glib/gi18n.h>

#define MAX_MOVES_SPOKEN 12

#define ROWAN_TYPE_TREE_CONTROLLER (rowan_tree_controller_get_type ())
G_DECLARE_FINAL_TYPE (RowanTreeController, rowan_tree_controller, ROWAN, TREE_CONTROLLER, GObject)

struct _RowanTreeController
{
  GObject parent_instance;

  RowanPlayPage *page;
  RowanPlayArea *area;
  RowanBoardView *board;
  RowanGameModel *model;
  RowanTranspositions *transpositions;
  gboolean had_branches;

  GtkWidget *finder; /* these two are NULL until they are first wanted */
  GtkWidget *twin_button;
};

G_DEFINE_FINAL_TYPE (RowanTreeController, rowan_tree_controller, G_TYPE_OBJECT)

static const RowanRecord *
get_record (RowanTreeController *self)
{
  return rowan_game_model_get_record (self->model);
}

/* The next moves come out when a game first branches. From then on it is up to the player. */
static void
node_changed_cb (RowanTreeController *self)
{
  if (self->had_branches || !rowan_record_has_branches (get_record (self)))
    return;

  self->had_branches = TRUE;
  g_object_set (self->board, "show-branches", TRUE, NULL);
}

static void
record_replaced_cb (RowanTreeController *self)
{
  self->had_branches = rowan_record_has_branches (get_record (self));
  g_object_set (self->board, "show-branches", self->had_branches, NULL);
}

/* What the eye takes in at once would otherwise have to be searched for, cell by cell. */
static void
announce_next_moves (RowanTreeController *self)
{
  const RowanRecord *record = get_record (self);
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *sentence = NULL;
  gboolean has_label = FALSE;
  guint n_moves = 0;

  for (RowanNodeId id = rowan_game_model_get_cursor_node (self->model)->first_child;
       id != ROWAN_NO_NODE; id = rowan_record_get_node (record, id)->next_sibling)
    {
      const char *label = rowan_record_get_label (record, id);
      g_autofree char *excerpt = rowan_text_excerpt (label != NULL ? label : "");

      has_label |= label != NULL;
      if (n_moves++ < MAX_MOVES_SPOKEN)
        g_string_append_printf (list, "%s%s%s%s", list->len > 0 ? C_ ("list", ", ") : "",
                                rowan_move_name (rowan_record_get_node (record, id)->move).text,
                                label != NULL ? " " : "", excerpt);
    }

  /* Translators: for a screen reader. %s is a list of cells, each with its label. */
  sentence = g_strdup_printf (ngettext ("%u next move: %s.", "%u next moves: %s.", n_moves),
                              n_moves, list->str);
  if (n_moves > 1 || has_label)
    rowan_play_area_announce (self->area, sentence);
}

static void
add_twin_button (RowanTreeController *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 20, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  self->twin_button = g_object_new (GTK_TYPE_BUTTON, "child", label, "action-name",
                                    "win.go-to-transposition", "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (self->twin_button, "transposition");
  rowan_sidebar_add_bar (rowan_play_page_get_sidebar (self->page), self->twin_button);
}

static void
transpositions_changed_cb (RowanTreeController *self)
{
  RowanTwin next;
  guint count = rowan_transpositions_get (self->transpositions, &next);
  g_autofree char *text = g_strdup_printf (
      /* Translators: a button that leads to the same position after other moves. */
      ngettext ("Also Reached in %u Other Way", "Also Reached in %u Other Ways", count), count);

  if (rowan_play_page_is_closed (self->page))
    return;

  if (self->twin_button == NULL)
    add_twin_button (self);
  gtk_widget_set_visible (self->twin_button, count > 0);
  if (count == 0)
    return;

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->twin_button))), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->twin_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  text, -1);
  if (gtk_widget_get_mapped (self->twin_button))
    rowan_play_area_announce (self->area, text);
  else
    rowan_play_area_remark (self->area, _ ("This position is also reached in another way"));
}

/* The board turns so that the stones stay where they are seen. */
static void
go_to_transposition (RowanTreeController *self)
{
  RowanTwin next;

  if (rowan_transpositions_get (self->transpositions, &next) == 0)
    {
      rowan_play_area_remark (self->area, _ ("No other line of this game reaches this position"));
      return;
    }

  rowan_board_view_set_symmetry (
      self->board, rowan_symmetry_compose (rowan_symmetry_invert (next.symmetry),
                                           rowan_board_view_get_symmetry (self->board)));
  rowan_game_model_go_to (self->model, next.id);
}

static void
turn_by (RowanTreeController *self, RowanSymmetry symmetry, const char *sentence)
{
  RowanSymmetry sum =
      rowan_symmetry_compose (rowan_board_view_get_symmetry (self->board), symmetry);

  rowan_board_view_set_symmetry (self->board, sum);
  rowan_play_area_announce (self->area,
                            sum != ROWAN_SYMMETRY_IDENTITY ? sentence : _ ("The board is upright"));
}

/* An oblong board turns by halves. */
static void
turn_board (RowanTreeController *self)
{
  guint n_symmetries = rowan_rules_count_symmetries (rowan_game_model_get_rules (self->model));

  if (n_symmetries > ROWAN_SYMMETRY_HALF_TURN)
    turn_by (self,
             n_symmetries == ROWAN_N_SYMMETRIES ? ROWAN_SYMMETRY_CLOCKWISE
                                                : ROWAN_SYMMETRY_HALF_TURN,
             _ ("Board turned"));
  else
    rowan_play_area_remark (self->area, _ ("A board with gravity can only be mirrored"));
}

static void
mirror_board (RowanTreeController *self)
{
  turn_by (self, ROWAN_SYMMETRY_FLIP_COLUMNS, _ ("Board mirrored"));
}

static void
reset_board (RowanTreeController *self)
{
  turn_by (self, rowan_symmetry_invert (rowan_board_view_get_symmetry (self->board)), NULL);
}

static void
go_to_variation (RowanTreeController *self, gboolean is_next)
{
  const RowanRecord *record = get_record (self);
  RowanNodeId cursor = rowan_game_model_get_cursor (self->model);
  const RowanNode *node = rowan_record_get_node (record, cursor);
  RowanNodeId other = is_next ? node->next_sibling : ROWAN_NO_NODE;

  for (RowanNodeId id = cursor != ROWAN_ROOT
                            ? rowan_record_get_node (record, node->parent)->first_child
                            : cursor;
       !is_next && id != cursor; id = rowan_record_get_node (record, id)->next_sibling)
    other = id;

  if (other != ROWAN_NO_NODE)
    rowan_game_model_go_to (self->model, other);
  else
    rowan_play_area_announce (self->area, _ ("No further variation"));
}

static void
next_variation (RowanTreeController *self)
{
  go_to_variation (self, TRUE);
}

static void
previous_variation (RowanTreeController *self)
{
  go_to_variation (self, FALSE);
}

static void
find_comment (RowanTreeController *self)
{
  if (self->finder == NULL)
    {
      self->finder = rowan_comment_finder_new (self->page);
      rowan_sidebar_add_bar (rowan_play_page_get_sidebar (self->page), self->finder);
    }

  gtk_widget_set_visible (self->finder, TRUE);
  rowan_play_page_reveal_sidebar (self->page, TRUE);
  gtk_widget_grab_focus (self->finder);
}

/* The position must stay as the preview shows it. */
static void
export_diagram (RowanPlayPage *page)
{
  if (rowan_match_can_pause (rowan_play_page_get_match (page)))
    rowan_match_set_paused (rowan_play_page_get_match (page), TRUE);
  rowan_diagram_dialog_present (page);
}

static const RowanAction actions[] = {
  { "go-to-transposition", G_CALLBACK (go_to_transposition), NULL, "play" },
  { "next-variation", G_CALLBACK (next_variation), NULL, "play" },
  { "previous-variation", G_CALLBACK (previous_variation), NULL, "play" },
  { "turn-board", G_CALLBACK (turn_board), NULL, "play" },
  { "mirror-board", G_CALLBACK (mirror_board), NULL, "play" },
  { "reset-board", G_CALLBACK (reset_board), NULL, "play" },
  { "find-comment", G_CALLBACK (find_comment), NULL, "play" },
};

static const RowanAction page_actions[] = {
  { "merge", G_CALLBACK (rowan_merge_choose_file), NULL, "play" },
  { "export-diagram", G_CALLBACK (export_diagram), NULL, "play" },
};

static void
rowan_tree_controller_dispose (GObject *object)
{
  g_clear_object (&ROWAN_TREE_CONTROLLER (object)->transpositions);

  G_OBJECT_CLASS (rowan_tree_controller_parent_class)->dispose (object);
}

static void
rowan_tree_controller_class_init (RowanTreeControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rowan_tree_controller_dispose;
}

static void
rowan_tree_controller_init (RowanTreeController *self)
{
}

void
rowan_tree_controller_attach (RowanPlayPage *page)
{
  RowanTreeController *self = g_object_new (ROWAN_TYPE_TREE_CONTROLLER, NULL);
  GtkWindow *window = rowan_play_page_get_window (page);

  self->page = page;
  self->area = rowan_play_page_get_area (page);
  self->board = rowan_play_area_get_board (self->area);
  self->model = rowan_play_page_get_model (page);
  self->transpositions = rowan_transpositions_new (self->model);
  g_object_set_data_full (G_OBJECT (page), "tree-controller", self, g_object_unref);

  rowan_actions_add (window, actions, G_N_ELEMENTS (actions), self);
  rowan_actions_add (window, page_actions, G_N_ELEMENTS (page_actions), page);
  rowan_actions_add_property (window, "show-next-moves", self->board, "show-branches");
  rowan_mark_actions_add (page);

  rowan_observe (self->model, "record-replaced", record_replaced_cb, self);
  rowan_observe (self->model, "node-changed", node_changed_cb, self);
  rowan_observe (self->model, "cursor-moved", announce_next_moves, self);
  rowan_observe (self->transpositions, "notify::count", transpositions_changed_cb, self);
  record_replaced_cb (self);
}
