/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/rowan-window.h"

#include "model/rowan-observe.h"
#include "model/storage/rowan-file.h"
#include "ui/compat/rowan-compat.h"
#include "ui/files/rowan-export-actions.h"
#include "ui/files/rowan-open-actions.h"
#include "ui/files/rowan-save-actions.h"
#include "ui/games/rowan-games-page.h"
#include "ui/learn/rowan-learn-page.h"
#include "ui/play/rowan-game-actions.h"
#include "ui/play/rowan-play-actions.h"
#include "ui/rowan-actions.h"
#include "ui/rowan-messages.h"
#include "ui/rowan-settings.h"
#include "ui/rowan-style.h"
#include "ui/study/rowan-study-controller.h"
#include "ui/tree/rowan-tree-controller.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RowanWindow
{
  AdwApplicationWindow parent_instance;

  RowanSession *session;
  RowanStudyController *study;
  GFile *asked_for; /* the file that the game was opened by, which may be the library's */

  RowanAdaptiveBin *adaptive_bin;
  AdwHeaderBar *header_bar;
  AdwWindowTitle *side_title;
  AdwWindowTitle *middle_title;
  GtkWidget *switcher;
  GtkMenuButton *page_button;
  GMenuModel *page_menu;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GtkWidget *new_game_button;
  GtkWidget *header_history;
  GtkWidget *header_hint_button;
  GtkWidget *sidebar_button;
  GtkWidget *messages;
  AdwViewStack *pages;
  RowanPlayPage *play_page;
  RowanLearnPage *learn_page;
  GtkWidget *switcher_bar;
};

G_DEFINE_FINAL_TYPE (RowanWindow, rowan_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
shows_play (RowanWindow *self)
{
  return adw_view_stack_get_visible_child (self->pages) == GTK_WIDGET (self->play_page);
}

static char *
dup_subtitle (RowanWindow *self, const char *name)
{
  const RowanRules *rules = rowan_game_model_get_rules (rowan_session_get_model (self->session));
  g_autofree char *game = rowan_rules_dup_title (rules);

  if (!g_str_equal (name, game))
    return g_steal_pointer (&game);
  if (rowan_rules_are_standard (rules))
    return g_strdup ("");

  /* Translators: the size of a board, columns by rows. */
  return g_strdup_printf (C_ ("board size", "%d × %d"), rules->columns, rules->rows);
}

static void
update_title (RowanWindow *self)
{
  RowanDocument *document = rowan_session_get_document (self->session);
  gboolean has_file = rowan_document_get_file (document) != NULL;
  g_autofree char *name = !has_file && self->asked_for != NULL
                              ? rowan_file_dup_display_name (self->asked_for)
                              : rowan_document_dup_title (document);
  g_autofree char *title =
      g_strconcat (has_file && rowan_document_is_modified (document) ? "• " : "", name, NULL);
  g_autofree char *subtitle = dup_subtitle (self, name);
  AdwViewStackPage *page =
      adw_view_stack_get_page (self->pages, adw_view_stack_get_visible_child (self->pages));

  gtk_window_set_title (GTK_WINDOW (self), title);
  g_object_set (self->side_title, "title", title, "subtitle", subtitle, NULL);
  adw_window_title_set_title (self->middle_title, adw_view_stack_page_get_title (page));
  gtk_menu_button_set_icon_name (self->page_button, adw_view_stack_page_get_icon_name (page));
}

/* Three window buttons would crowd out the game's own. Close stays on its usual side. */
static const char *
get_close_only_layout (RowanWindow *self)
{
  g_autofree char *layout = NULL;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-decoration-layout", &layout,
                NULL);
  if (layout == NULL || strstr (layout, "close") == NULL)
    return ":";

  return g_pattern_match_simple ("*:*close*", layout) ? ":close" : "close:";
}

static void
update_layout (RowanWindow *self)
{
  gboolean is_narrow = rowan_adaptive_bin_get_narrow (self->adaptive_bin);
  gboolean is_snug = rowan_adaptive_bin_get_snug (self->adaptive_bin);
  gboolean is_short = rowan_adaptive_bin_get_short (self->adaptive_bin);
  gboolean is_phone = is_narrow && !is_short;
  gboolean is_tiny = is_narrow && is_short;
  gboolean is_playing = shows_play (self);

  gtk_widget_set_visible (self->switcher, !is_narrow);
  adw_view_switcher_set_policy (ADW_VIEW_SWITCHER (self->switcher),
                                is_snug ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                        : ADW_VIEW_SWITCHER_POLICY_WIDE);
  gtk_widget_set_visible (self->switcher_bar, is_phone);
  gtk_widget_set_visible (GTK_WIDGET (self->page_button), is_tiny);
  gtk_widget_set_visible (GTK_WIDGET (self->middle_title), is_phone && !is_playing);
  gtk_widget_set_visible (GTK_WIDGET (self->side_title), is_playing && !is_snug);
  gtk_widget_set_visible (self->header_history, is_playing);
  gtk_widget_set_visible (self->header_hint_button, is_playing);
  gtk_widget_set_visible (self->sidebar_button, is_playing);
  gtk_widget_set_visible (self->new_game_button, !is_tiny);
  adw_header_bar_set_decoration_layout (self->header_bar,
                                        is_narrow ? get_close_only_layout (self) : NULL);
  rowan_style_set_class (self->messages, "over-players", is_playing);
}

static GPtrArray *
list_sessions (void)
{
  GPtrArray *sessions = g_ptr_array_new_with_free_func (g_object_unref);

  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
       link != NULL; link = link->next)
    if (ROWAN_IS_WINDOW (link->data))
      g_ptr_array_add (sessions, g_object_ref (ROWAN_WINDOW (link->data)->session));
  return sessions;
}

static void
update_covered (GtkWindow *window)
{
  RowanWindow *self = ROWAN_WINDOW (window);

  if (!rowan_session_is_closed (self->session))
    rowan_match_set_covered (rowan_session_get_match (self->session),
                             !shows_play (self) || rowan_cover_is_up (window));
}

static void
page_changed_cb (RowanWindow *self)
{
  GtkWidget *page = adw_view_stack_get_visible_child (self->pages);

  if (page == NULL || rowan_session_is_closed (self->session))
    return;

  /* Games is not built before it is shown, which keeps the launch short. */
  if (adw_bin_get_child (ADW_BIN (page)) == NULL)
    adw_bin_set_child (
        ADW_BIN (page),
        rowan_games_page_new (rowan_session_get_keeper (self->session), list_sessions));

  rowan_stack_child_expose_alone (page);

  /* The library is to have what was just played. */
  if (!shows_play (self))
    rowan_keeper_flush_async (rowan_session_get_keeper (self->session), NULL, NULL);
  update_covered (GTK_WINDOW (self));
  update_layout (self);
  update_title (self);

  if (shows_play (self))
    rowan_play_page_take_focus (self->play_page);
  else if (!gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (page))))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
show_new_game (RowanWindow *self)
{
  g_clear_object (&self->asked_for);
  if (!rowan_session_is_withdrawing (self->session))
    adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->play_page));
  else if (!shows_play (self))
    gtk_widget_grab_focus (
        adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->pages))));
  update_title (self);
}

static void
told_cb (RowanWindow *self, const char *text)
{
  if (shows_play (self))
    rowan_play_area_announce (rowan_play_page_get_area (self->play_page), text);
  else
    rowan_widget_announce (GTK_WIDGET (self), text);
}

static void
rowan_window_unmap (GtkWidget *widget)
{
  GSettings *settings = rowan_settings_get ();
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));

  /* GTK would leak what holds the focus inside two things that are both sliding away. */
  gtk_window_set_focus (GTK_WINDOW (widget), NULL);
  GTK_WIDGET_CLASS (rowan_window_parent_class)->unmap (widget);
}

/* Dialogs and saves may keep the window alive for a while, but nothing is to run in it. */
static void
shut (RowanWindow *self)
{
  g_clear_object (&self->study);
  g_clear_object (&self->asked_for);
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_data (rowan_session_get_document (self->session), self);
  rowan_session_close (self->session);
}

static void
rowan_window_unrealize (GtkWidget *widget)
{
  shut (ROWAN_WINDOW (widget));

  GTK_WIDGET_CLASS (rowan_window_parent_class)->unrealize (widget);
}

static void
rowan_window_dispose (GObject *object)
{
  shut (ROWAN_WINDOW (object));

  G_OBJECT_CLASS (rowan_window_parent_class)->dispose (object);
}

static void
rowan_window_finalize (GObject *object)
{
  g_object_unref (ROWAN_WINDOW (object)->session);
  G_OBJECT_CLASS (rowan_window_parent_class)->finalize (object);
}

static void
rowan_window_class_init (RowanWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = rowan_window_finalize;
  widget_class->unmap = rowan_window_unmap;
  widget_class->unrealize = rowan_window_unrealize;

  g_type_ensure (ROWAN_TYPE_ADAPTIVE_BIN);
  g_type_ensure (ROWAN_TYPE_LEARN_PAGE);
  g_type_ensure (ROWAN_TYPE_MESSAGES);
  g_type_ensure (ROWAN_TYPE_PLAY_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, adaptive_bin);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, header_hint_button);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, header_history);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, learn_page);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, messages);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, middle_title);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, page_button);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, page_menu);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, side_title);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, switcher_bar);
}

/* A menu's widgets are built when it is first opened, which keeps the launch short. */
static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static void
rowan_window_init (RowanWindow *self)
{
  GSettings *settings = rowan_settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self->main_menu, NULL);
  gtk_menu_button_set_create_popup_func (self->page_button, build_menu, self->page_menu, NULL);
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

RowanWindow *
rowan_window_new (GtkApplication *application, RowanSession *session)
{
  RowanWindow *self = g_object_new (ROWAN_TYPE_WINDOW, "application", application, NULL);

  self->session = g_object_ref (session);
  rowan_actions_add_property (GTK_WINDOW (self), "page", self->pages, "visible-child-name");
  rowan_play_page_set_session (self->play_page, session);
  rowan_learn_page_set_session (self->learn_page, session);
  rowan_play_actions_add (self->play_page);
  rowan_game_actions_add (self->play_page);
  rowan_open_actions_add (self->play_page);
  rowan_save_actions_add (self->play_page);
  rowan_export_actions_add (self->play_page);
  rowan_tree_controller_attach (self->play_page);
  self->study = rowan_study_controller_new (self->play_page);

  rowan_observe (self->adaptive_bin, "notify::narrow", update_layout, self);
  rowan_observe (self->adaptive_bin, "notify::snug", update_layout, self);
  rowan_observe (self->adaptive_bin, "notify::short", update_layout, self);
  rowan_observe (self->pages, "notify::visible-child", page_changed_cb, self);
  rowan_observe (self->messages, "told", told_cb, self);
  rowan_observe (session, "replaced", show_new_game, self);
  rowan_observe (rowan_session_get_document (session), "notify", update_title, self);
  rowan_cover_watch (GTK_WINDOW (self), update_covered);
  page_changed_cb (self);
  return self;
}

RowanSession *
rowan_window_get_session (RowanWindow *self)
{
  return self->session;
}

GtkWidget *
rowan_window_get_messages (RowanWindow *self)
{
  return self->messages;
}

void
rowan_window_show_result (RowanWindow *self, RowanLoadResult *loaded, GFile *copy)
{
  rowan_open_show_result (self->play_page, loaded, copy);
  if (loaded->state != NULL)
    g_set_object (&self->asked_for, loaded->request->file);
  update_title (self);
}
