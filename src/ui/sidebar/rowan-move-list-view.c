/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/sidebar/rowan-move-list-view.h"

#include "model/rowan-observe.h"
#include "ui/board/rowan-piece.h"
#include "ui/sidebar/rowan-move-row.h"

/* A long game is listed a little at a time, so that opening it does not hold up a frame. */
#define ROWS_AT_ONCE 24
#define SCROLL_MARGIN 12

struct _RowanMoveListView
{
  AdwBin parent_instance;

  RowanGameModel *model;
  RowanMoveList *list;
  GPtrArray *rows;
  guint fill_id;
  GtkWidget *current;   /* the entry of the cursor's turn, or NULL */
  gboolean wants_focus; /* the focused entry has been replaced */
  guint scroll_id;
  gboolean is_laid_out;

  GtkWidget *heading;
  RowanPiece *first_piece;
  RowanPiece *second_piece;
  GtkLabel *first_name;
  GtkLabel *second_name;
  GtkScrolledWindow *scroller;
  GtkBox *box;
};

G_DEFINE_FINAL_TYPE (RowanMoveListView, rowan_move_list_view, ADW_TYPE_BIN)

/* In a position that was set up with the second side to move, the first place stays empty. */
static int
count_empty_places (RowanMoveListView *self)
{
  return rowan_record_get_start (rowan_game_model_get_record (self->model))->side_to_move ==
         ROWAN_SIDE_SECOND;
}

static guint
get_row_of_item (RowanMoveListView *self, guint position)
{
  return (position + count_empty_places (self)) / ROWAN_N_SIDES;
}

static guint
count_wanted_rows (RowanMoveListView *self)
{
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->list));

  return n_items > 0 ? get_row_of_item (self, n_items - 1) + 1 : 0;
}

/* A new entry has no place until the frame after it was added. */
static gboolean
scroll_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RowanMoveListView *self = ROWAN_MOVE_LIST_VIEW (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, 0, 0);

  if (!self->is_laid_out)
    {
      self->is_laid_out = TRUE;
      return G_SOURCE_CONTINUE;
    }

  if (self->current == NULL ||
      gtk_widget_compute_bounds (self->current, GTK_WIDGET (self->box), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y - SCROLL_MARGIN,
                               bounds.origin.y + bounds.size.height + SCROLL_MARGIN);

  self->scroll_id = 0;
  return G_SOURCE_REMOVE;
}

static void
scroll_to_current (RowanMoveListView *self)
{
  self->is_laid_out = FALSE;
  if (self->scroll_id == 0)
    self->scroll_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);
}

static void
show_current (RowanMoveListView *self)
{
  int number = rowan_game_model_get_cursor_node (self->model)->turn;

  self->current = NULL;
  for (guint i = 0; i < self->rows->len; i++)
    {
      GtkWidget *entry = rowan_move_row_show_current (self->rows->pdata[i], number);

      self->current = entry != NULL ? entry : self->current;
    }

  if (self->current != NULL &&
      (self->wants_focus || gtk_widget_get_focus_child (GTK_WIDGET (self->box)) != NULL))
    gtk_widget_grab_focus (self->current);
  self->wants_focus = FALSE;
  scroll_to_current (self);
}

static void
insert_row (RowanMoveListView *self, guint index)
{
  int number = (int) index * ROWAN_N_SIDES + 1 - count_empty_places (self);
  GtkWidget *row = rowan_move_row_new (rowan_game_model_get_rules (self->model),
                                       rowan_move_list_get_turn (self->list, number),
                                       rowan_move_list_get_turn (self->list, number + 1));

  gtk_box_insert_child_after (self->box, row, index > 0 ? self->rows->pdata[index - 1] : NULL);
  g_ptr_array_insert (self->rows, (int) index, row);
}

static void
remove_row (RowanMoveListView *self, guint index)
{
  GtkWidget *row = g_ptr_array_steal_index (self->rows, index);

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->box)) == row)
    {
      self->wants_focus = TRUE;
      gtk_root_set_focus (gtk_widget_get_root (row), NULL);
    }
  gtk_box_remove (self->box, row);
}

static void
fill (gpointer data)
{
  RowanMoveListView *self = data;

  self->fill_id = 0;
  for (int i = 0; i < ROWS_AT_ONCE && self->rows->len < count_wanted_rows (self); i++)
    insert_row (self, self->rows->len);
  if (self->rows->len < count_wanted_rows (self))
    self->fill_id = g_idle_add_once (fill, self);

  show_current (self);
}

static void
items_changed_cb (RowanMoveListView *self, guint position, guint n_removed, guint n_added)
{
  guint index = get_row_of_item (self, position);

  /* One changed turn, as when a comment is begun, leaves the rows after it alone. */
  if (n_removed == 1 && n_added == 1 && index + 1 < self->rows->len)
    {
      remove_row (self, index);
      insert_row (self, index);
    }
  else
    {
      while (self->rows->len > index)
        remove_row (self, self->rows->len - 1);
    }

  g_clear_handle_id (&self->fill_id, g_source_remove);
  fill (self);
}

static void
update_heading (RowanMoveListView *self)
{
  const RowanRules *rules = rowan_game_model_get_rules (self->model);

  rowan_piece_set (self->first_piece, rules, ROWAN_SIDE_FIRST);
  rowan_piece_set (self->second_piece, rules, ROWAN_SIDE_SECOND);
  gtk_label_set_text (self->first_name, rowan_rules_get_side_name (rules, ROWAN_SIDE_FIRST));
  gtk_label_set_text (self->second_name, rowan_rules_get_side_name (rules, ROWAN_SIDE_SECOND));
}

static gboolean
rowan_move_list_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RowanMoveListView *self = ROWAN_MOVE_LIST_VIEW (widget);

  if (gtk_widget_get_focus_child (widget) == NULL)
    return self->current != NULL
               ? gtk_widget_grab_focus (self->current)
               : gtk_widget_child_focus (GTK_WIDGET (self->box), GTK_DIR_TAB_FORWARD);

  return direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD &&
         gtk_widget_child_focus (GTK_WIDGET (self->box), direction);
}

static void
rowan_move_list_view_dispose (GObject *object)
{
  RowanMoveListView *self = ROWAN_MOVE_LIST_VIEW (object);

  g_clear_handle_id (&self->fill_id, g_source_remove);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_object (&self->list);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (rowan_move_list_view_parent_class)->dispose (object);
}

static void
rowan_move_list_view_class_init (RowanMoveListViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_move_list_view_dispose;
  widget_class->focus = rowan_move_list_view_focus;

  g_type_ensure (ROWAN_TYPE_PIECE);
  gtk_widget_class_set_css_name (widget_class, "movelist");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-move-list-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanMoveListView, box);
  gtk_widget_class_bind_template_child (widget_class, RowanMoveListView, first_name);
  gtk_widget_class_bind_template_child (widget_class, RowanMoveListView, first_piece);
  gtk_widget_class_bind_template_child (widget_class, RowanMoveListView, heading);
  gtk_widget_class_bind_template_child (widget_class, RowanMoveListView, scroller);
  gtk_widget_class_bind_template_child (widget_class, RowanMoveListView, second_name);
  gtk_widget_class_bind_template_child (widget_class, RowanMoveListView, second_piece);
}

static void
rowan_move_list_view_init (RowanMoveListView *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (scroll_to_current), NULL);
  rowan_observe (gtk_scrolled_window_get_vadjustment (self->scroller), "notify::page-size",
                 scroll_to_current, self);
}

GtkWidget *
rowan_move_list_view_new (RowanGameModel *model)
{
  RowanMoveListView *self = g_object_new (ROWAN_TYPE_MOVE_LIST_VIEW, NULL);

  self->model = g_object_ref (model);
  self->list = rowan_move_list_new (model);
  rowan_observe (self->list, "items-changed", items_changed_cb, self);
  rowan_observe (model, "cursor-moved", show_current, self);
  rowan_observe (model, "notify::rules", update_heading, self);
  update_heading (self);
  fill (self);

  return GTK_WIDGET (self);
}

void
rowan_move_list_view_show_heading (RowanMoveListView *self, gboolean is_shown)
{
  gtk_widget_set_visible (self->heading, is_shown);
}
