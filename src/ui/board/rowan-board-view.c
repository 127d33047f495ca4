/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/rowan-board-view.h"

#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "render/rowan-animation.h"
#include "ui/board/rowan-board-pointer.h"
#include "ui/board/rowan-cell-grid.h"
#include "ui/rowan-settings.h"
#include "ui/study/rowan-analysis-labels.h"

#include <math.h>

#define MIN_SIZE 96
#define NATURAL_SIZE 560

struct _RowanBoardView
{
  GtkWidget parent_instance;

  RowanBoardCanvas *canvas;
  RowanCellGrid *grid;
  RowanBoardPointer *pointer;

  RowanGameModel *model;
  gboolean interactive;
  gboolean show_threats;
  gboolean show_branches;
  RowanSymmetry symmetry;
  gboolean zoomed;
  RowanRegion zoom; /* it only grows, until another game is shown */

  RowanScene scene;
  RowanScene *line_scene; /* shown instead, or NULL */
  RowanAnimation animation;
  guint tick_id;
  RowanCell pinned; /* by a first touch, or ROWAN_NO_CELL */
};

G_DEFINE_FINAL_TYPE (RowanBoardView, rowan_board_view, GTK_TYPE_WIDGET)

enum
{
  PROP_MODEL = 1,
  PROP_INTERACTIVE,
  PROP_SHOW_THREATS,
  PROP_SHOW_BRANCHES,
  PROP_ZOOMED,
  N_PROPS,
};

enum
{
  SIGNAL_CELL_ACTIVATED,
  SIGNAL_CELL_MENU,
  SIGNAL_PIECE_LANDED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

/* Where a piece aimed at @cell would come to rest, if a human may play it now. */
static RowanCell
find_target (RowanBoardView *self, RowanCell cell)
{
  RowanMove move;

  if (!self->interactive || rowan_cell_is_none (cell))
    return ROWAN_NO_CELL;

  move = rowan_position_aim (&self->scene.position, cell);
  if (rowan_position_stage_allows (&self->scene.position, ROWAN_MOVE_OFFER))
    return rowan_position_check_offer (&self->scene.position, &self->scene.offers, cell, NULL)
               ? cell
               : ROWAN_NO_CELL;

  return rowan_position_admit (&self->scene.position, move, NULL) ? move.cell : ROWAN_NO_CELL;
}

static void
update_zoom (RowanBoardView *self)
{
  if (!self->zoomed)
    return;

  rowan_scene_zoom_to_stones (&self->scene, self->zoom);
  if (memcmp (&self->zoom, &self->scene.zoom, sizeof self->zoom) != 0)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->zoom = self->scene.zoom;
}

static void
redraw (RowanBoardView *self)
{
  RowanScene *scene = &self->scene;

  scene->cursor = rowan_cell_grid_get_visible_cursor (self->grid);
  update_zoom (self);
  scene->preview = find_target (self, self->pinned);
  scene->preview_pinned = !rowan_cell_is_none (scene->preview);

  /* The next piece shows itself only once the last one is at rest. */
  if (!scene->preview_pinned && self->tick_id == 0)
    scene->preview = find_target (self, rowan_cell_is_none (scene->cursor)
                                            ? rowan_board_pointer_get_hovered (self->pointer)
                                            : scene->cursor);

  if (self->line_scene != NULL)
    self->line_scene->symmetry = self->symmetry;
  rowan_board_canvas_set_scene (self->canvas, self->line_scene != NULL ? self->line_scene : scene);
}

static void
stop_ticking (RowanBoardView *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;
}

static void
catch_up (RowanBoardView *self)
{
  gboolean landed;

  if (!rowan_animation_advance (&self->animation, &self->scene, g_get_monotonic_time (), &landed))
    stop_ticking (self);
  redraw (self);

  if (landed)
    g_signal_emit (self, signals[SIGNAL_PIECE_LANDED], 0);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  catch_up (ROWAN_BOARD_VIEW (widget));
  return G_SOURCE_CONTINUE;
}

static void
update_threats (RowanBoardView *self)
{
  g_autoptr (GArray) threats =
      self->show_threats ? rowan_position_list_threats (&self->scene.position) : NULL;

  rowan_study_set_threats (&self->scene.study, threats);
}

/* Completes a scene that has just been initialised, and shows it. */
static void
show_new_scene (RowanBoardView *self)
{
  self->scene.show_numbers = g_settings_get_boolean (rowan_settings_get (), "show-move-numbers");
  self->scene.symmetry = self->symmetry;
  self->pinned = ROWAN_NO_CELL;
  g_clear_pointer (&self->line_scene, g_free);
  update_threats (self);

  rowan_animation_prune (&self->animation, &self->scene.position);
  rowan_cell_grid_describe (self->grid, &self->scene);
  catch_up (self);
}

static void
put_marks (RowanBoardView *self)
{
  rowan_scene_set_marks (&self->scene, rowan_game_model_get_record (self->model),
                         rowan_game_model_get_cursor (self->model), self->show_branches);
}

/* A command that also moves the cursor shows a whole new scene next. */
static void
node_changed_cb (RowanBoardView *self, RowanNodeId id)
{
  if (id != rowan_game_model_get_cursor (self->model) ||
      memcmp (self->scene.position.grid, rowan_game_model_get_position (self->model)->grid,
              sizeof self->scene.position.grid) != 0)
    return;

  put_marks (self);
  rowan_cell_grid_describe (self->grid, &self->scene);
  redraw (self);
}

static void
set_show_branches (RowanBoardView *self, gboolean show_branches)
{
  if (self->show_branches == show_branches)
    return;

  self->show_branches = show_branches;
  node_changed_cb (self, rowan_game_model_get_cursor (self->model));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHOW_BRANCHES]);
}

static void
position_changed_cb (RowanBoardView *self)
{
  rowan_scene_init_from_record (&self->scene, rowan_game_model_get_record (self->model),
                                rowan_game_model_get_cursor (self->model));
  put_marks (self);
  show_new_scene (self);
}

static void
set_show_threats (RowanBoardView *self, gboolean show_threats)
{
  if (self->show_threats == show_threats)
    return;

  self->show_threats = show_threats;
  update_threats (self);
  rowan_cell_grid_describe (self->grid, &self->scene);
  redraw (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHOW_THREATS]);
}

static void
set_zoomed (RowanBoardView *self, gboolean zoomed)
{
  if (self->zoomed == zoomed)
    return;

  self->zoomed = zoomed;
  self->zoom = self->scene.zoom = (RowanRegion){ 0 };
  redraw (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ZOOMED]);
}

static void
record_replaced_cb (RowanBoardView *self)
{
  self->zoom = (RowanRegion){ 0 };
  self->symmetry = ROWAN_SYMMETRY_IDENTITY;
  self->animation = (RowanAnimation){ 0 };
  rowan_board_pointer_reset (self->pointer, rowan_game_model_get_rules (self->model)->gravity);
  position_changed_cb (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
stone_played_cb (RowanBoardView *self, RowanNodeId id)
{
  RowanMove move = rowan_record_get_node (rowan_game_model_get_record (self->model), id)->move;
  GtkWidget *widget = GTK_WIDGET (self);

  if (move.kind != ROWAN_MOVE_STONE)
    return;

  if (!gtk_widget_get_mapped (widget) || !adw_get_enable_animations (widget))
    {
      g_signal_emit (self, signals[SIGNAL_PIECE_LANDED], 0);
      return;
    }

  rowan_animation_add (&self->animation, &self->scene.position, move.cell, g_get_monotonic_time ());
  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (widget, tick_cb, NULL, NULL);
  catch_up (self);
}

static void
numbers_changed_cb (RowanBoardView *self, const char *key, GSettings *settings)
{
  self->scene.show_numbers = g_settings_get_boolean (settings, key);
  redraw (self);
}

static void
activate_cb (RowanBoardView *self, int column, int row)
{
  g_signal_emit (self, signals[SIGNAL_CELL_ACTIVATED], 0, column, row);
}

static void
pressed_cb (RowanBoardView *self, const RowanCell *cell)
{
  /* What is about to be played on must be in sight. */
  rowan_board_view_show_line (self, NULL, NULL, 0);
  rowan_cell_grid_hide_cursor (self->grid);
  if (!rowan_cell_is_none (*cell))
    rowan_cell_grid_set_cursor (self->grid, *cell);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
clicked_cb (RowanBoardView *self, const RowanCell *cell)
{
  self->pinned = ROWAN_NO_CELL;
  redraw (self);

  if (!rowan_cell_is_none (*cell))
    activate_cb (self, cell->column, cell->row);
}

/* The first touch previews, and a second one on the same cell plays. */
static void
aimed_cb (RowanBoardView *self, const RowanCell *cell)
{
  if (rowan_cell_equal (*cell, self->pinned) || rowan_cell_is_none (find_target (self, *cell)))
    {
      clicked_cb (self, cell);
      return;
    }

  self->pinned = *cell;
  redraw (self);
}

static void
menu_cb (RowanBoardView *self, const RowanCell *cell)
{
  pressed_cb (self, cell);
  g_signal_emit (self, signals[SIGNAL_CELL_MENU], 0, (int) cell->column, (int) cell->row);
}

static void
rowan_board_view_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  *minimum = MIN_SIZE;
  *natural = NATURAL_SIZE;
}

static void
allocate_child (gpointer child, RowanBox box, double scale)
{
  GtkAllocation place = { (int) round (box.x / scale), (int) round (box.y / scale),
                          (int) round (box.width / scale), (int) round (box.height / scale) };

  /* GTK expects a widget to have been measured before it is allocated. */
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &place, -1);
}

static void
rowan_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RowanBoardView *self = ROWAN_BOARD_VIEW (widget);
  RowanLayout layout;

  allocate_child (self->canvas, (RowanBox){ 0, 0, width, height }, 1);
  layout = rowan_board_canvas_get_layout (self->canvas);
  allocate_child (self->grid, rowan_layout_get_whole_grid (&layout), layout.viewport.scale);
}

static gboolean
rowan_board_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ROWAN_BOARD_VIEW (widget)->grid));
}

static void
rowan_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RowanBoardView *self = ROWAN_BOARD_VIEW (object);

  if (id == PROP_MODEL)
    g_value_set_object (value, self->model);
  else if (id == PROP_SHOW_BRANCHES)
    g_value_set_boolean (value, self->show_branches);
  else if (id == PROP_ZOOMED)
    g_value_set_boolean (value, self->zoomed);
  else
    g_value_set_boolean (value, id == PROP_INTERACTIVE ? self->interactive : self->show_threats);
}

static void
rowan_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RowanBoardView *self = ROWAN_BOARD_VIEW (object);

  if (id == PROP_MODEL)
    rowan_board_view_set_model (self, g_value_get_object (value));
  else if (id == PROP_INTERACTIVE)
    rowan_board_view_set_interactive (self, g_value_get_boolean (value));
  else if (id == PROP_SHOW_BRANCHES)
    set_show_branches (self, g_value_get_boolean (value));
  else if (id == PROP_ZOOMED)
    set_zoomed (self, g_value_get_boolean (value));
  else
    set_show_threats (self, g_value_get_boolean (value));
}

static void
rowan_board_view_dispose (GObject *object)
{
  RowanBoardView *self = ROWAN_BOARD_VIEW (object);

  stop_ticking (self);
  g_clear_pointer (&self->line_scene, g_free);
  g_clear_object (&self->pointer);

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_object (&self->model);
  if (self->grid != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->grid, self);
      g_signal_handlers_disconnect_by_data (rowan_settings_get (), self);
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->grid)));
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->canvas)));
    }

  G_OBJECT_CLASS (rowan_board_view_parent_class)->dispose (object);
}

static void
rowan_board_view_class_init (RowanBoardViewClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = rowan_board_view_get_property;
  object_class->set_property = rowan_board_view_set_property;
  object_class->dispose = rowan_board_view_dispose;
  widget_class->measure = rowan_board_view_measure;
  widget_class->size_allocate = rowan_board_view_size_allocate;
  widget_class->grab_focus = rowan_board_view_grab_focus;

  props[PROP_MODEL] = g_param_spec_object ("model", NULL, NULL, ROWAN_TYPE_GAME_MODEL, flags);
  props[PROP_INTERACTIVE] = g_param_spec_boolean ("interactive", NULL, NULL, TRUE, flags);
  props[PROP_SHOW_THREATS] = g_param_spec_boolean ("show-threats", NULL, NULL, FALSE, flags);
  props[PROP_SHOW_BRANCHES] = g_param_spec_boolean ("show-branches", NULL, NULL, FALSE, flags);
  props[PROP_ZOOMED] = g_param_spec_boolean ("zoomed", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CELL_ACTIVATED] =
      g_signal_new ("cell-activated", ROWAN_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[SIGNAL_CELL_MENU] =
      g_signal_new ("cell-menu", ROWAN_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[SIGNAL_PIECE_LANDED] = rowan_signal_new (klass, "piece-landed", G_TYPE_NONE);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rowan_board_view_init (RowanBoardView *self)
{
  GSettings *settings = rowan_settings_get ();

  self->interactive = TRUE;
  self->pinned = ROWAN_NO_CELL;

  self->canvas = g_object_new (ROWAN_TYPE_BOARD_CANVAS, "compact", FALSE, NULL);
  self->scene = *rowan_board_canvas_get_scene (self->canvas);
  gtk_widget_set_parent (GTK_WIDGET (self->canvas), GTK_WIDGET (self));
  g_settings_bind (settings, "show-coordinates", self->canvas, "coordinates", G_SETTINGS_BIND_GET);
  rowan_observe (self->canvas, "notify::coordinates", gtk_widget_queue_allocate, self);
  rowan_observe (settings, "changed::show-move-numbers", numbers_changed_cb, self);

  self->grid = g_object_new (ROWAN_TYPE_CELL_GRID, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->grid), GTK_WIDGET (self));
  rowan_observe (self->grid, "cell-activated", activate_cb, self);
  rowan_observe (self->grid, "cursor-changed", redraw, self);

  self->pointer = rowan_board_pointer_new (GTK_WIDGET (self), self->canvas);
  rowan_observe (self->pointer, "hovered", redraw, self);
  rowan_observe (self->pointer, "moved", rowan_cell_grid_hide_cursor, self->grid);
  rowan_observe (self->pointer, "pressed", pressed_cb, self);
  rowan_observe (self->pointer, "clicked", clicked_cb, self);
  rowan_observe (self->pointer, "aimed", aimed_cb, self);
  rowan_observe (self->pointer, "menu", menu_cb, self);
}

void
rowan_board_view_set_model (RowanBoardView *self, RowanGameModel *model)
{
  g_return_if_fail (self->model == NULL);

  self->model = g_object_ref (model);
  rowan_observe (model, "record-replaced", record_replaced_cb, self);
  rowan_observe (model, "node-changed", node_changed_cb, self);
  rowan_observe (model, "cursor-moved", position_changed_cb, self);
  rowan_observe (model, "stone-played", stone_played_cb, self);
  record_replaced_cb (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MODEL]);
}

void
rowan_board_view_set_interactive (RowanBoardView *self, gboolean interactive)
{
  if (self->interactive == !!interactive)
    return;

  self->interactive = !!interactive;
  redraw (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_INTERACTIVE]);
}

void
rowan_board_view_take_digits_from (RowanBoardView *self, GtkWidget *ancestor)
{
  rowan_cell_grid_take_digits_from (self->grid, ancestor);
}

void
rowan_board_view_show_hint (RowanBoardView *self, const RowanTurn *turn)
{
  self->scene.hint = turn != NULL ? *turn : (RowanTurn){ 0 };
  if (self->scene.hint.n_moves > 0 && self->scene.hint.moves[0].kind == ROWAN_MOVE_STONE)
    rowan_cell_grid_set_cursor (self->grid, self->scene.hint.moves[0].cell);
  redraw (self);
}

void
rowan_board_view_show_offers (RowanBoardView *self, RowanMove offers)
{
  self->scene.offers = offers;
  rowan_board_view_point_at (self, NULL, 0, NULL);
}

void
rowan_board_view_point_at (RowanBoardView *self,
                           const RowanCell *cells,
                           int n_cells,
                           const char *sentence)
{
  rowan_scene_point_at (&self->scene, cells, n_cells, sentence);
  rowan_cell_grid_describe (self->grid, &self->scene);
  redraw (self);
}

void
rowan_board_view_show_candidates (RowanBoardView *self, const RowanSearchResult *result)
{
  rowan_analysis_labels_fill (&self->scene.study, &self->scene.position, result);
  rowan_cell_grid_describe (self->grid, &self->scene);
  redraw (self);
}

void
rowan_board_view_show_line (RowanBoardView *self,
                            const RowanPosition *from,
                            const RowanMove *moves,
                            int n_moves)
{
  g_return_if_fail (from == NULL || rowan_rules_equal (&from->rules, &self->scene.position.rules));

  g_clear_pointer (&self->line_scene, g_free);
  if (from != NULL)
    {
      self->line_scene = g_new (RowanScene, 1);
      rowan_scene_init (self->line_scene, from);
      rowan_study_set_line (&self->line_scene->study, from, moves, n_moves);
    }
  redraw (self);
}

void
rowan_board_view_show_position (RowanBoardView *self, const RowanPosition *position)
{
  g_return_if_fail (self->model == NULL);

  rowan_scene_init (&self->scene, position);
  show_new_scene (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

RowanSymmetry
rowan_board_view_get_symmetry (RowanBoardView *self)
{
  return self->symmetry;
}

void
rowan_board_view_set_symmetry (RowanBoardView *self, RowanSymmetry symmetry)
{
  g_return_if_fail (symmetry < rowan_rules_count_symmetries (&self->scene.position.rules));

  self->symmetry = self->scene.symmetry = symmetry;
  rowan_board_pointer_reset (self->pointer, self->scene.position.rules.gravity);
  rowan_cell_grid_describe (self->grid, &self->scene);
  redraw (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

RowanCell
rowan_board_view_get_chosen_cell (RowanBoardView *self)
{
  RowanCell hovered = rowan_board_pointer_get_pointed (self->pointer);

  return rowan_cell_is_none (self->scene.cursor) && !rowan_cell_is_none (hovered)
             ? hovered
             : rowan_cell_grid_get_cursor (self->grid);
}

void
rowan_board_view_announce (RowanBoardView *self, const char *sentence)
{
  rowan_cell_grid_announce (self->grid, sentence);
}

graphene_point_t
rowan_board_view_locate_cell (RowanBoardView *self, RowanCell cell)
{
  RowanLayout layout = rowan_board_canvas_get_layout (self->canvas);
  RowanPoint centre = rowan_layout_locate (&layout, cell);

  return GRAPHENE_POINT_INIT (centre.x / layout.viewport.scale, centre.y / layout.viewport.scale);
}

const RowanScene *
rowan_board_view_get_scene (RowanBoardView *self)
{
  return rowan_board_canvas_get_scene (self->canvas);
}
