/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/rowan-game-row.h"

#include "model/wording/rowan-summary-text.h"
#include "ui/board/rowan-board-canvas.h"

#include <glib/gi18n.h>

struct _RowanGameRow
{
  GtkBox parent_instance;

  GtkLabel *heading;
  RowanBoardCanvas *picture;
  GtkWidget *no_picture;
  GtkLabel *title;
  GtkLabel *result;
  GtkLabel *details;
  GtkLabel *note;
  GtkMenuButton *menu_button;

  RowanLibraryItem *item;
};

G_DEFINE_FINAL_TYPE (RowanGameRow, rowan_game_row, GTK_TYPE_BOX)

static void
add_action (GMenu *menu, const char *label, const char *action, GFile *file, const char *keys)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);
  g_autofree char *uri = g_file_get_uri (file);

  g_menu_item_set_action_and_target (item, action, "s", uri);
  if (keys != NULL)
    g_menu_item_set_attribute (item, "accel", "s", keys);
  g_menu_append_item (menu, item);
}

static GMenu *
add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  return section;
}

static void
fill_menu (GMenu *menu, const RowanSummary *summary)
{
  GMenu *section = add_section (menu);
  GFile *file = summary->file;

  if (summary->place == ROWAN_PLACE_REMOVED)
    {
      add_action (section, _ ("_Restore"), "games.restore", file, NULL);
      add_action (section, _ ("_Delete for Good…"), "games.delete", file, "Delete");
      return;
    }

  add_action (section, summary->is_unfinished ? _ ("_Continue") : _ ("_Open"), "win.open-game",
              file, NULL);
  if (summary->n_games > 0)
    {
      add_action (add_section (menu), _ ("_Remove"), "games.remove", file, "Delete");
      return;
    }

  if (summary->record != NULL && rowan_record_count_moves (summary->record) > 0)
    add_action (section, _ ("Re_view"), "win.review-game", file, NULL);

  section = add_section (menu);
  if (summary->place == ROWAN_PLACE_RECENT)
    {
      add_action (section, _ ("_Remove From List"), "games.remove", file, "Delete");
      return;
    }

  if (summary->problem == NULL)
    add_action (section, _ ("Re_name…"), "games.rename", file, "F2");
  add_action (section, _ ("_Save a Copy…"), "games.save-copy", file, NULL);
  add_action (add_section (menu), _ ("_Remove"), "games.remove", file, "Delete");
}

static void
create_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  RowanGameRow *self = user_data;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (self->item == NULL || gtk_menu_button_get_popover (button) != NULL)
    return;

  fill_menu (menu, rowan_library_item_get_summary (self->item));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
rowan_game_row_dispose (GObject *object)
{
  g_clear_object (&ROWAN_GAME_ROW (object)->item);

  G_OBJECT_CLASS (rowan_game_row_parent_class)->dispose (object);
}

static void
rowan_game_row_class_init (RowanGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_game_row_dispose;

  g_type_ensure (ROWAN_TYPE_BOARD_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanGameRow, heading);
  gtk_widget_class_bind_template_child (widget_class, RowanGameRow, picture);
  gtk_widget_class_bind_template_child (widget_class, RowanGameRow, no_picture);
  gtk_widget_class_bind_template_child (widget_class, RowanGameRow, title);
  gtk_widget_class_bind_template_child (widget_class, RowanGameRow, result);
  gtk_widget_class_bind_template_child (widget_class, RowanGameRow, details);
  gtk_widget_class_bind_template_child (widget_class, RowanGameRow, note);
  gtk_widget_class_bind_template_child (widget_class, RowanGameRow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, rowan_game_row_show_menu);
}

static void
rowan_game_row_init (RowanGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu_cb, self, NULL);

  /* Or it would take the focus that is meant for the game. The Menu key opens it. */
  gtk_widget_set_focusable (gtk_widget_get_first_child (GTK_WIDGET (self->menu_button)), FALSE);
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
show_picture (RowanGameRow *self, const RowanRecord *record)
{
  RowanScene scene;

  gtk_widget_set_visible (GTK_WIDGET (self->picture), record != NULL);
  gtk_widget_set_visible (self->no_picture, record == NULL);
  if (record == NULL)
    return;

  rowan_scene_init_from_record (&scene, record, rowan_record_find_end (record, ROWAN_ROOT));
  rowan_scene_zoom_to_stones (&scene, (RowanRegion){ 0 });
  rowan_board_canvas_set_scene (self->picture, &scene);
}

/* A screen reader meets the list's own row, one at a time, so each tells all about itself. */
static void
speak (RowanGameRow *self, const RowanSummary *summary, const char *name, const char *result)
{
  g_autofree char *details = rowan_describe_summary_details (summary, TRUE);
  g_autofree char *label = name != NULL ? g_strjoin (". ", name, result, NULL) : g_strdup (result);
  g_autofree char *description = g_strjoin (". ", details, gtk_label_get_text (self->note), NULL);
  /* Translators: the name of a game's menu button; %s is the game, such as "You beat Novice". */
  g_autofree char *menu_label = g_strdup_printf (_ ("Actions for %s"), label);

  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->menu_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  menu_label, -1);
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *list_item)
{
  RowanGameRow *self = ROWAN_GAME_ROW (gtk_list_item_get_child (list_item));
  RowanLibraryItem *item = gtk_list_item_get_item (list_item);
  const RowanSummary *summary = rowan_library_item_get_summary (item);
  g_autofree char *name = rowan_describe_summary_name (summary);
  g_autofree char *result = rowan_describe_summary_result (summary);
  g_autofree char *note = rowan_describe_summary_note (summary);
  g_autofree char *details = rowan_describe_summary_details (
      summary, summary->is_unfinished && summary->place == ROWAN_PLACE_LIBRARY);

  g_set_object (&self->item, item);
  show_picture (self, summary->record);
  show_text (self->heading, rowan_library_item_get_heading (item));
  show_text (self->title, name != NULL ? name : result);
  show_text (self->result, name != NULL ? result : NULL);
  show_text (self->details, details);
  show_text (self->note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->menu_button), summary->number == 0);
  gtk_widget_set_css_classes (GTK_WIDGET (self->note),
                              (const char *[]){ "caption",
                                                summary->problem != NULL ? "error"
                                                : summary->copy_reason != ROWAN_COPY_NONE
                                                    ? "accent"
                                                    : "dim-label",
                                                NULL });
  speak (self, summary, name, result);
}

static void
unbind_cb (GtkSignalListItemFactory *factory, GtkListItem *list_item)
{
  RowanGameRow *self = ROWAN_GAME_ROW (gtk_list_item_get_child (list_item));

  g_clear_object (&self->item);
  if (gtk_menu_button_get_menu_model (self->menu_button) != NULL)
    gtk_menu_button_set_menu_model (self->menu_button, NULL);
}

static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, g_object_new (ROWAN_TYPE_GAME_ROW, NULL));
}

GtkListItemFactory *
rowan_game_row_new_factory (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_cb), NULL);
  return factory;
}

RowanGameRow *
rowan_game_row_find_focused (GtkListView *list)
{
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (list));

  return focused != NULL ? ROWAN_GAME_ROW (gtk_widget_get_first_child (focused)) : NULL;
}

gboolean
rowan_game_row_focus (GtkListView *list, guint position)
{
  g_autoptr (RowanLibraryItem) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (list)), position);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (list)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (item != NULL && ROWAN_GAME_ROW (gtk_widget_get_first_child (child))->item == item)
      return gtk_widget_grab_focus (child);

  return FALSE;
}

RowanLibraryItem *
rowan_game_row_get_item (RowanGameRow *self)
{
  return self->item;
}

void
rowan_game_row_show_menu (RowanGameRow *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->menu_button)))
    gtk_menu_button_popup (self->menu_button);
}
