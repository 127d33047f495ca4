/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/rowan-review-graph.h"

#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "render/rowan-graph.h"
#include "ui/board/rowan-desktop-theme.h"

#include <glib/gi18n.h>

#define HEIGHT 96

struct _RowanReviewGraph
{
  GtkDrawingArea parent_instance;

  RowanGameModel *model;
  RowanReview *review;
  int hovered;
};

G_DEFINE_FINAL_TYPE (RowanReviewGraph, rowan_review_graph, GTK_TYPE_DRAWING_AREA)

static guint turn_activated_signal;

static int
count_turns (RowanReviewGraph *self)
{
  return self->review != NULL ? (int) rowan_review_count_turns (self->review) : 0;
}

static RowanNodeId
get_id (RowanReviewGraph *self, int turn)
{
  return turn == 0 ? ROWAN_ROOT : rowan_review_get_turn (self->review, turn - 1);
}

static const RowanNode *
get_node (RowanReviewGraph *self, int turn)
{
  return rowan_record_get_node (rowan_game_model_get_record (self->model), get_id (self, turn));
}

/* The cursor's turn, or the one where its variation left the main line. */
static int
find_cursor_turn (RowanReviewGraph *self)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  RowanNodeId id = rowan_game_model_get_cursor (self->model);
  int turn = rowan_record_get_node (record, id)->turn;

  while (id != ROWAN_ROOT)
    {
      RowanNodeId parent_id = rowan_record_get_node (record, id)->parent;
      const RowanNode *parent = rowan_record_get_node (record, parent_id);

      if (parent->first_child != id)
        turn = parent->turn;
      id = parent_id;
    }

  return MIN (turn, count_turns (self));
}

/* Time runs the way that the buttons for the previous and the next turn point. */
static gboolean
is_right_to_left (RowanReviewGraph *self)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
}

static RowanGraph
get_frame (RowanReviewGraph *self)
{
  return (RowanGraph){ .n_points = count_turns (self),
                       .width = gtk_widget_get_width (GTK_WIDGET (self)),
                       .height = gtk_widget_get_height (GTK_WIDGET (self)),
                       .is_right_to_left = is_right_to_left (self) };
}

static char *
dup_turn_text (RowanReviewGraph *self, int turn)
{
  const RowanNode *node = get_node (self, turn);

  if (turn == 0)
    return g_strdup (_ ("Start of the game"));

  if (node->verdict == NULL)
    /* Translators: a point on the review's graph; %d is the number of the turn. */
    return g_strdup_printf (_ ("Turn %d"), turn);

  return g_strdup_printf (
      /* Translators: a point on the review's graph, such as "Turn 12, Red: Blunder". */
      _ ("Turn %d, %s: %s"), turn,
      rowan_rules_get_side_name (rowan_game_model_get_rules (self->model), node->side),
      rowan_verdict_get_name (node->verdict));
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RowanReviewGraph *self = ROWAN_REVIEW_GRAPH (area);
  RowanTheme theme = rowan_desktop_theme_get (GTK_WIDGET (self));
  RowanGraph graph = get_frame (self);
  g_autofree RowanGraphPoint *points = g_new0 (RowanGraphPoint, graph.n_points);

  if (self->model == NULL)
    return;

  for (int i = 0; i < graph.n_points; i++)
    {
      const RowanNode *node = get_node (self, i + 1);

      if (node->verdict != NULL)
        points[i] = (RowanGraphPoint){ TRUE, node->verdict->grade,
                                       rowan_verdict_get_value (node->verdict, node->side) };
    }

  graph.look = rowan_rules_get_look (rowan_game_model_get_rules (self->model));
  graph.points = points;
  graph.cursor = find_cursor_turn (self);
  graph.hovered = MIN (self->hovered, graph.n_points);
  rowan_graph_paint (&graph, cr, &theme);
}

/* The review may not yet have heard of a change in the record, so only the cursor's node is read.
 */
static void
changed_cb (RowanReviewGraph *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) count_turns (self),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  (double) find_cursor_turn (self), -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
activate (RowanReviewGraph *self, int turn)
{
  g_autofree char *text = NULL;

  if (self->model == NULL || get_id (self, turn) == rowan_game_model_get_cursor (self->model))
    return;

  /* A changed description is what screen readers speak on every toolkit. */
  text = dup_turn_text (self, turn);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  g_signal_emit (self, turn_activated_signal, 0, get_id (self, turn));
}

static gboolean
is_error (RowanReviewGraph *self, int turn)
{
  const RowanVerdict *verdict = get_node (self, turn)->verdict;

  return verdict != NULL && rowan_grade_is_error (verdict->grade);
}

static gboolean
key_pressed_cb (RowanReviewGraph *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean to_error = key == GDK_KEY_Up || key == GDK_KEY_Down;
  guint back_key = is_right_to_left (self) ? GDK_KEY_Right : GDK_KEY_Left;
  int step = key == back_key || key == GDK_KEY_Up ? -1 : 1;

  if (self->model == NULL || (modifiers & gtk_accelerator_get_default_mod_mask ()) ||
      !(to_error || key == GDK_KEY_Left || key == GDK_KEY_Right))
    return GDK_EVENT_PROPAGATE;

  for (int turn = find_cursor_turn (self) + step; turn >= 0 && turn <= count_turns (self);
       turn += step)
    if (!to_error || is_error (self, turn))
      {
        activate (self, turn);
        break;
      }

  return GDK_EVENT_STOP;
}

static int
pick (RowanReviewGraph *self, double x)
{
  RowanGraph graph = get_frame (self);

  return rowan_graph_pick (&graph, x);
}

static void
drag_begun_cb (RowanReviewGraph *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  activate (self, pick (self, x));
}

static void
dragged_cb (RowanReviewGraph *self, double across, double down, GtkGestureDrag *drag)
{
  double x;

  if (gtk_gesture_drag_get_start_point (drag, &x, NULL))
    activate (self, pick (self, x + across));
}

static void
hover (RowanReviewGraph *self, int turn)
{
  if (self->hovered != turn)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = turn;
}

static void
motion_cb (RowanReviewGraph *self, double x, double y)
{
  hover (self, pick (self, x));
}

static void
leave_cb (RowanReviewGraph *self)
{
  hover (self, -1);
}

static gboolean
rowan_review_graph_query_tooltip (
    GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  RowanReviewGraph *self = ROWAN_REVIEW_GRAPH (widget);
  g_autofree char *text = NULL;

  if (self->model == NULL)
    return FALSE;

  text = dup_turn_text (self, by_keyboard ? find_cursor_turn (self) : pick (self, x));
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
rowan_review_graph_finalize (GObject *object)
{
  RowanReviewGraph *self = ROWAN_REVIEW_GRAPH (object);

  g_clear_object (&self->review);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (rowan_review_graph_parent_class)->finalize (object);
}

static void
rowan_review_graph_class_init (RowanReviewGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rowan_review_graph_finalize;
  widget_class->query_tooltip = rowan_review_graph_query_tooltip;

  turn_activated_signal = rowan_signal_new (klass, "turn-activated", G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "reviewgraph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
rowan_review_graph_init (RowanReviewGraph *self)
{
  GtkEventController *keys = g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "name", "keys", NULL);
  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "name", "drag", NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->hovered = -1;
  g_object_set (self, "content-height", HEIGHT, "focusable", TRUE, "has-tooltip", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Course of the game"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
  rowan_desktop_theme_follow (GTK_WIDGET (self));

  rowan_observe (keys, "key-pressed", key_pressed_cb, self);
  rowan_observe (drag, "drag-begin", drag_begun_cb, self);
  rowan_observe (drag, "drag-update", dragged_cb, self);
  rowan_observe (motion, "motion", motion_cb, self);
  rowan_observe (motion, "leave", leave_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}

void
rowan_review_graph_set_review (RowanReviewGraph *self, RowanGameModel *model, RowanReview *review)
{
  g_return_if_fail (self->model == NULL);

  self->model = g_object_ref (model);
  self->review = g_object_ref (review);
  rowan_observe (model, "node-changed", changed_cb, self);
  rowan_observe (model, "cursor-moved", changed_cb, self);
  rowan_observe (model, "record-replaced", changed_cb, self);
  changed_cb (self);
}
