/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/sidebar/rowan-sidebar.h"

#include "model/rowan-observe.h"
#include "ui/rowan-style.h"
#include "ui/sidebar/rowan-comment-editor.h"
#include "ui/sidebar/rowan-move-list-view.h"

/* What the narrowest sidebar leaves beside a scrollbar. */
#define PANEL_WIDTH 250

struct _RowanSidebar
{
  AdwBin parent_instance;

  RowanGameModel *model;
  gboolean was_opened_by_comment; /* and so closes again where there is none */
  gboolean is_short;

  GtkWidget *panel_scroller; /* hidden while empty, or Tab would stick on it */
  GtkBox *panels;
  GtkStack *stack;
  AdwBin *list_bin;
  GtkRevealer *variation_revealer;
  GtkRevealer *comment_revealer;
  GtkToggleButton *comment_button;
};

G_DEFINE_FINAL_TYPE (RowanSidebar, rowan_sidebar, ADW_TYPE_BIN)

static void
update (RowanSidebar *self)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);

  gtk_stack_set_visible_child_name (self->stack,
                                    rowan_record_count_moves (record) > 0 ? "moves" : "empty");
  gtk_revealer_set_reveal_child (
      self->variation_revealer,
      rowan_record_find_branch (record, rowan_game_model_get_cursor (self->model)) !=
          ROWAN_NO_NODE);
}

static void
position_changed_cb (RowanSidebar *self)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  gboolean has_comment =
      rowan_record_get_node (record, rowan_comment_find_node (self->model))->comment != NULL;

  if (self->was_opened_by_comment || !gtk_toggle_button_get_active (self->comment_button))
    {
      gtk_toggle_button_set_active (self->comment_button, has_comment);
      self->was_opened_by_comment = has_comment;
    }

  update (self);
}

/* The editor is made when it is first wanted, which keeps a text view out of start-up. */
static void
comment_toggled_cb (RowanSidebar *self)
{
  if (gtk_revealer_get_child (self->comment_revealer) == NULL)
    gtk_revealer_set_child (self->comment_revealer, rowan_comment_editor_new (self->model));

  gtk_revealer_set_reveal_child (self->comment_revealer,
                                 gtk_toggle_button_get_active (self->comment_button));
}

static void
comment_clicked_cb (RowanSidebar *self)
{
  self->was_opened_by_comment = FALSE;
  if (gtk_toggle_button_get_active (self->comment_button))
    gtk_widget_grab_focus (gtk_revealer_get_child (self->comment_revealer));
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->comment_button));
}

/* A scrolled window asks for its child's height without giving a width, so it would leave no room
 * for text that wraps. */
static void
measure_panels (GtkWidget *bin,
                GtkOrientation orientation,
                int for_size,
                int *minimum,
                int *natural,
                int *minimum_baseline,
                int *natural_baseline)
{
  GtkWidget *panels = adw_bin_get_child (ADW_BIN (bin));

  gtk_widget_measure (panels, GTK_ORIENTATION_HORIZONTAL, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure (panels, orientation, MAX (*minimum, PANEL_WIDTH), minimum, natural, NULL,
                        NULL);
}

static void
allocate_panels (GtkWidget *bin, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (bin)), width, height, baseline, NULL);
}

static void
rowan_sidebar_dispose (GObject *object)
{
  g_clear_object (&ROWAN_SIDEBAR (object)->model);

  G_OBJECT_CLASS (rowan_sidebar_parent_class)->dispose (object);
}

static void
rowan_sidebar_class_init (RowanSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_sidebar_dispose;

  gtk_widget_class_set_css_name (widget_class, "gamesidebar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanSidebar, comment_button);
  gtk_widget_class_bind_template_child (widget_class, RowanSidebar, comment_revealer);
  gtk_widget_class_bind_template_child (widget_class, RowanSidebar, list_bin);
  gtk_widget_class_bind_template_child (widget_class, RowanSidebar, panel_scroller);
  gtk_widget_class_bind_template_child (widget_class, RowanSidebar, panels);
  gtk_widget_class_bind_template_child (widget_class, RowanSidebar, stack);
  gtk_widget_class_bind_template_child (widget_class, RowanSidebar, variation_revealer);
}

static void
rowan_sidebar_init (RowanSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (gtk_widget_get_parent (GTK_WIDGET (self->panels)),
                                 gtk_custom_layout_new (NULL, measure_panels, allocate_panels));
  rowan_observe (self->comment_button, "toggled", comment_toggled_cb, self);
  g_signal_connect_object (self->comment_button, "clicked", G_CALLBACK (comment_clicked_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *
rowan_sidebar_new (RowanGameModel *model)
{
  RowanSidebar *self = g_object_new (ROWAN_TYPE_SIDEBAR, NULL);

  self->model = g_object_ref (model);
  adw_bin_set_child (self->list_bin, rowan_move_list_view_new (model));
  rowan_observe (model, "record-replaced", position_changed_cb, self);
  rowan_observe (model, "cursor-moved", position_changed_cb, self);
  rowan_observe (model, "node-changed", update, self);
  position_changed_cb (self);

  return GTK_WIDGET (self);
}

static void
share_room (RowanSidebar *self)
{
  gboolean has_panels = gtk_widget_get_first_child (GTK_WIDGET (self->panels)) != NULL;

  gtk_widget_set_visible (self->panel_scroller, has_panels);
  gtk_widget_set_vexpand (self->panel_scroller, self->is_short);
  gtk_widget_set_visible (GTK_WIDGET (self->stack), !(has_panels && self->is_short));
}

void
rowan_sidebar_set_short (RowanSidebar *self, gboolean is_short)
{
  self->is_short = is_short;
  rowan_style_set_class (self, "short", is_short);
  rowan_move_list_view_show_heading (ROWAN_MOVE_LIST_VIEW (adw_bin_get_child (self->list_bin)),
                                     !is_short);
  share_room (self);
}

void
rowan_sidebar_take_focus (RowanSidebar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->comment_button));
}

void
rowan_sidebar_add_panel (RowanSidebar *self, GtkWidget *panel)
{
  gtk_box_append (self->panels, panel);
  share_room (self);
}

void
rowan_sidebar_remove_panel (RowanSidebar *self, GtkWidget *panel)
{
  gtk_box_remove (self->panels, panel);
  share_room (self);
}

void
rowan_sidebar_add_bar (RowanSidebar *self, GtkWidget *bar)
{
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->stack))), bar,
                              GTK_WIDGET (self->stack));
}
