/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/rowan-games-page.h"

#include "model/rowan-observe.h"
#include "ui/files/rowan-open-actions.h"
#include "ui/files/rowan-recent.h"
#include "ui/games/rowan-game-row.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>

/* The list grows when less than this many screens are left below. */
#define SCREENS_AHEAD 1

struct _RowanGamesPage
{
  AdwBin parent_instance;

  GtkSearchEntry *search;
  GtkWidget *removed_bar;
  GtkWidget *removed_actions;
  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkListView *list;
  AdwStatusPage *status;
  GtkWidget *spinner;

  RowanLibrary *library;
  RowanKeeper *keeper;
  RowanGamesEditor *editor;
  RowanLibraryItem *focused; /* just before the list changes; or NULL */
};

G_DEFINE_FINAL_TYPE (RowanGamesPage, rowan_games_page, ADW_TYPE_BIN)

static guint
count_games (RowanGamesPage *self)
{
  return g_list_model_get_n_items (rowan_library_get_games (self->library));
}

static void
show_status (RowanGamesPage *self, const char *icon, const char *title, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  g_object_set (self->status, "icon-name", icon, "title", title, "description", markup, NULL);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->status));
}

static void
update (RowanGamesPage *self)
{
  gboolean is_searching = *gtk_editable_get_text (GTK_EDITABLE (self->search)) != '\0';
  gboolean is_empty = count_games (self) == 0;
  g_autofree char *problem = NULL;
  gboolean shows_removed;
  gboolean is_busy;

  g_object_get (self->library, "busy", &is_busy, "problem", &problem, "shows-removed",
                &shows_removed, NULL);
  gtk_widget_set_visible (self->removed_bar, shows_removed);
  gtk_widget_set_visible (self->removed_actions, shows_removed && !is_empty && !is_searching);

  /* A message stays until the next answer, or it would flicker with every letter. */
  if (!is_empty)
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->scroller));
  else if (is_busy && gtk_stack_get_visible_child (self->stack) != GTK_WIDGET (self->status))
    gtk_stack_set_visible_child (self->stack, self->spinner);
  else if (is_busy)
    return;
  else if (problem != NULL)
    show_status (self, "dialog-warning-symbolic", _ ("The Library Cannot Be Read"), problem);
  else if (is_searching)
    show_status (self, "system-search-symbolic", _ ("No Games Found"),
                 _ ("Try a player’s name, a title, or a game such as Gomoku."));
  else if (shows_removed)
    show_status (self, "user-trash-symbolic", _ ("No Removed Games"),
                 _ ("Games that you remove wait here until you restore or delete them."));
  else
    show_status (self, APP_ID "-symbolic", _ ("No Games Yet"),
                 _ ("Every game that you play is kept here."));
}

static void
scrolled_cb (RowanGamesPage *self, GtkAdjustment *adjustment)
{
  double screen = gtk_adjustment_get_page_size (adjustment);

  if (screen > 0 && gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_value (adjustment) <
                        screen * (1 + SCREENS_AHEAD))
    rowan_library_list_more (self->library);
}

static void
games_changing_cb (RowanGamesPage *self)
{
  RowanGameRow *row = rowan_game_row_find_focused (self->list);

  self->focused = row != NULL ? g_object_ref (rowan_game_row_get_item (row)) : NULL;
}

static void
games_changed_cb (RowanGamesPage *self, guint position)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  g_autoptr (RowanLibraryItem) focused = g_steal_pointer (&self->focused);
  RowanGameRow *row = rowan_game_row_find_focused (self->list);

  /* A list holds on to the rows that it shows, and would leave a new first one out of sight. */
  if (position == 0 && count_games (self) > 0 && gtk_adjustment_get_value (adjustment) == 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);

  /* The focus of a game that has gone passes to its neighbour. */
  if (focused != NULL && (row == NULL || rowan_game_row_get_item (row) != focused) &&
      !rowan_game_row_focus (self->list, MIN (position, count_games (self) - 1)))
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  update (self);
}

static void
search_changed_cb (RowanGamesPage *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  g_object_set (self->library, "search", gtk_editable_get_text (GTK_EDITABLE (self->search)), NULL);
}

static void
search_started_cb (RowanGamesPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_set_position (GTK_EDITABLE (self->search), -1);
}

static gboolean
focus_list (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  RowanGamesPage *self = ROWAN_GAMES_PAGE (widget);

  return count_games (self) > 0 && gtk_widget_get_focus_child (GTK_WIDGET (self->stack)) == NULL &&
         (rowan_game_row_focus (self->list, 0) ||
          gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD));
}

static void
search_activated_cb (RowanGamesPage *self)
{
  focus_list (GTK_WIDGET (self), NULL, NULL);
}

static void
back_cb (RowanGamesPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  if (*gtk_editable_get_text (GTK_EDITABLE (self->search)) != '\0')
    gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  else
    g_object_set (self->library, "shows-removed", FALSE, NULL);
}

static void
act_on (RowanGamesPage *self, RowanLibraryItem *item, const char *action, const char *if_removed)
{
  const RowanSummary *summary = rowan_library_item_get_summary (item);
  g_autofree char *uri = g_file_get_uri (summary->file);

  /* A game of a collection can only be opened. */
  if (summary->number > 0 && g_str_equal (action, "win.open-game"))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.open-at", ROWAN_OPEN_AT_TYPE, uri,
                                summary->number, (guint64) 0);
  else if (summary->number == 0)
    gtk_widget_activate_action (
        GTK_WIDGET (self), summary->place == ROWAN_PLACE_REMOVED ? if_removed : action, "s", uri);
}

static void
activated_cb (RowanGamesPage *self, guint position)
{
  g_autoptr (RowanLibraryItem) item =
      g_list_model_get_item (rowan_library_get_games (self->library), position);

  act_on (self, item, "win.open-game", "games.restore");
}

/* Without arguments it shows the focused game's menu. */
static gboolean
act_on_focus (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  RowanGamesPage *self = ROWAN_GAMES_PAGE (widget);
  RowanGameRow *row = rowan_game_row_find_focused (self->list);
  const char *action;
  const char *if_removed;

  if (row == NULL)
    return FALSE;

  if (arguments == NULL)
    {
      rowan_game_row_show_menu (row);
      return TRUE;
    }

  g_variant_get (arguments, "(&s&s)", &action, &if_removed);
  act_on (self, rowan_game_row_get_item (row), action, if_removed);
  return TRUE;
}

static void
page_action_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RowanGamesPage *self = ROWAN_GAMES_PAGE (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  if (g_str_equal (name, "page.back"))
    back_cb (self);
  else if (!g_str_equal (name, "page.find"))
    {
      gtk_editable_set_text (GTK_EDITABLE (self->search), "");
      g_object_set (self->library, "shows-removed", g_str_equal (name, "page.show-removed"), NULL);
    }
}

static void
recent_changed_cb (RowanGamesPage *self)
{
  g_autoptr (GVariant) recent = rowan_recent_list ();

  rowan_library_set_recent (self->library, recent);
}

/* The window has the actions, so that the button of a toast finds them too. */
static void
rowan_games_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rowan_games_page_parent_class)->root (widget);

  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (widget)), "games",
                                  G_ACTION_GROUP (ROWAN_GAMES_PAGE (widget)->editor));
}

static void
rowan_games_page_map (GtkWidget *widget)
{
  RowanGamesPage *self = ROWAN_GAMES_PAGE (widget);

  GTK_WIDGET_CLASS (rowan_games_page_parent_class)->map (widget);

  rowan_library_await_keeper (self->library, self->keeper);
  recent_changed_cb (self);
  g_object_set (self->library, "watching", TRUE, NULL);
  gtk_search_entry_set_key_capture_widget (self->search, GTK_WIDGET (gtk_widget_get_root (widget)));
}

static void
rowan_games_page_unmap (GtkWidget *widget)
{
  RowanGamesPage *self = ROWAN_GAMES_PAGE (widget);

  gtk_search_entry_set_key_capture_widget (self->search, NULL);
  g_object_set (self->library, "watching", FALSE, NULL);

  GTK_WIDGET_CLASS (rowan_games_page_parent_class)->unmap (widget);
}

static gboolean
rowan_games_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ROWAN_GAMES_PAGE (widget)->search));
}

static void
rowan_games_page_dispose (GObject *object)
{
  RowanGamesPage *self = ROWAN_GAMES_PAGE (object);

  if (self->library != NULL)
    {
      rowan_games_editor_close (self->editor);
      g_signal_handlers_disconnect_by_data (self->library, self);
      g_signal_handlers_disconnect_by_data (rowan_library_get_games (self->library), self);
      g_signal_handlers_disconnect_by_data (gtk_scrolled_window_get_vadjustment (self->scroller),
                                            self);
    }

  G_OBJECT_CLASS (rowan_games_page_parent_class)->dispose (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->library);
  g_clear_object (&self->keeper);
}

static void
rowan_games_page_class_init (RowanGamesPageClass *klass)
{
  static const char *const actions[] = { "page.find", "page.back", "page.show-removed",
                                         "page.show-library" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_games_page_dispose;
  widget_class->root = rowan_games_page_root;
  widget_class->map = rowan_games_page_map;
  widget_class->unmap = rowan_games_page_unmap;
  widget_class->grab_focus = rowan_games_page_grab_focus;

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, page_action_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "page.find",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "page.back", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, focus_list, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, act_on_focus, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, act_on_focus, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, act_on_focus, "(ss)", "games.rename",
                                "games.rename");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, act_on_focus, "(ss)",
                                "games.remove", "games.delete");

  gtk_widget_class_set_css_name (widget_class, "gamespage");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanGamesPage, search);
  gtk_widget_class_bind_template_child (widget_class, RowanGamesPage, removed_bar);
  gtk_widget_class_bind_template_child (widget_class, RowanGamesPage, removed_actions);
  gtk_widget_class_bind_template_child (widget_class, RowanGamesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RowanGamesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, RowanGamesPage, list);
  gtk_widget_class_bind_template_child (widget_class, RowanGamesPage, status);
  gtk_widget_class_bind_template_child (widget_class, RowanGamesPage, spinner);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_started_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, back_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
}

static void
rowan_games_page_init (RowanGamesPage *self)
{
  g_autoptr (GtkListItemFactory) factory = rowan_game_row_new_factory ();
  g_autoptr (GtkNoSelection) selection = NULL;
  GListModel *games;

  self->library = rowan_library_new ();
  games = rowan_library_get_games (self->library);
  rowan_observe (games, "items-changed", games_changing_cb, self);
  selection = gtk_no_selection_new (g_object_ref (games));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));

  rowan_observe (games, "items-changed", games_changed_cb, self);
  rowan_observe (self->library, "notify", update, self);
  rowan_observe (gtk_scrolled_window_get_vadjustment (self->scroller), "value-changed", scrolled_cb,
                 self);
  rowan_observe (gtk_scrolled_window_get_vadjustment (self->scroller), "changed", scrolled_cb,
                 self);
  rowan_observe (rowan_settings_get (), "changed::" ROWAN_RECENT_KEY, recent_changed_cb, self);
}

GtkWidget *
rowan_games_page_new (RowanKeeper *keeper, RowanListSessionsFunc list_sessions)
{
  RowanGamesPage *self = g_object_new (ROWAN_TYPE_GAMES_PAGE, NULL);

  self->keeper = g_object_ref (keeper);
  self->editor = rowan_games_editor_new (self->library, GTK_WIDGET (self), keeper, list_sessions);
  return GTK_WIDGET (self);
}

RowanLibrary *
rowan_games_page_get_library (RowanGamesPage *self)
{
  return self->library;
}
