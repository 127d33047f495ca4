/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/rowan-window-private.h"

#include "model/players/rowan-thread-searcher.h"
#include "model/rowan-observe.h"
#include "ui/rowan-engines.h"
#include "ui/rowan-recent.h"
#include "ui/rowan-settings.h"
#include "ui/rowan-style.h"

#include <glib/gi18n.h>
#include <string.h>

/* Long enough for a disc to land before the reply falls. */
#define COMPUTER_PACE_MS 450

G_DEFINE_FINAL_TYPE (RowanWindow, rowan_window, ADW_TYPE_APPLICATION_WINDOW)

static char *
dup_subtitle (RowanWindow *self)
{
  const RowanRules *rules = rowan_game_model_get_rules (self->model);

  if (rowan_document_get_file (self->document) != NULL)
    return rowan_rules_dup_title (rules);
  if (rowan_rules_are_standard (rules))
    return g_strdup ("");

  /* Translators: the size of a board, columns by rows. */
  return g_strdup_printf (C_ ("board size", "%d × %d"), rules->columns, rules->rows);
}

static void
update_title (RowanWindow *self)
{
  gboolean is_marked = rowan_document_get_file (self->document) != NULL &&
                       rowan_document_is_modified (self->document);
  g_autofree char *name = rowan_document_dup_title (self->document);
  g_autofree char *title = g_strconcat (is_marked ? "• " : "", name, NULL);
  g_autofree char *subtitle = dup_subtitle (self);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->window_title, title);
  adw_window_title_set_subtitle (self->window_title, subtitle);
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
  gboolean is_short = rowan_adaptive_bin_get_short (self->adaptive_bin);
  gboolean is_snug = rowan_adaptive_bin_get_snug (self->adaptive_bin);
  gboolean has_bottom_bar = is_narrow && !is_short;
  gboolean overlays_sidebar = is_narrow || is_short;
  gboolean overlaid_sidebar;

  gtk_widget_set_visible (self->bottom_bar, has_bottom_bar);
  gtk_widget_set_visible (self->header_history, !has_bottom_bar);
  gtk_widget_set_visible (self->header_hint_button, !has_bottom_bar);
  gtk_widget_set_visible (self->new_game_button, !(is_narrow && is_short));
  adw_header_bar_set_decoration_layout (self->header_bar,
                                        is_narrow ? get_close_only_layout (self) : NULL);
  /* The sidebar leaves little more of a snug window than a phone has. */
  rowan_play_area_set_room (self->table, overlays_sidebar ? is_narrow : is_snug, is_short);
  rowan_sidebar_set_short (self->sidebar, is_short);
  rowan_style_set_class (self->toast_overlay, "above-players", !is_short);

  g_object_get (self->split_view, "collapsed", &overlaid_sidebar, NULL);
  if (overlaid_sidebar == overlays_sidebar)
    return;

  /* The setting is for a sidebar with room of its own; one that covers the board starts hidden. */
  g_object_set (self->split_view, "collapsed", overlays_sidebar, "show-sidebar",
                !overlays_sidebar && g_settings_get_boolean (rowan_settings_get (), "show-sidebar"),
                NULL);
}

static void
sidebar_toggled_cb (RowanWindow *self)
{
  gboolean is_collapsed;
  gboolean is_shown;

  g_object_get (self->split_view, "collapsed", &is_collapsed, "show-sidebar", &is_shown, NULL);
  if (!is_collapsed)
    g_settings_set_boolean (rowan_settings_get (), "show-sidebar", is_shown);
  if (!is_shown)
    rowan_play_area_focus_board (self->table);
}

/* A new game is not to begin behind the sidebar. */
static void
uncover_board (RowanWindow *self)
{
  gboolean is_collapsed;

  g_object_get (self->split_view, "collapsed", &is_collapsed, NULL);
  if (is_collapsed)
    g_object_set (self->split_view, "show-sidebar", FALSE, NULL);
}

static void
match_changed_cb (RowanWindow *self)
{
  RowanMatchState state = rowan_match_get_state (self->match);

  gtk_widget_set_visible (self->bottom_turns,
                          state == ROWAN_MATCH_BROWSING || state == ROWAN_MATCH_OVER);
  rowan_window_update_actions (self);
}

static void
searcher_failed_cb (RowanWindow *self, const GError *error)
{
  rowan_window_alert (self, _ ("The Engine Gave No Answer"), error->message);
}

static RowanSearcher *
add_searcher (RowanWindow *self)
{
  RowanSearcher *searcher = rowan_thread_searcher_new ();

  g_ptr_array_add (self->searchers, searcher);
  return searcher;
}

static void
create_game (RowanWindow *self)
{
  RowanRecord *record = rowan_settings_new_record ();

  self->searchers = g_ptr_array_new_with_free_func (g_object_unref);
  self->model = rowan_game_model_new (rowan_record_get_rules (record));
  self->match = rowan_match_new (self->model, add_searcher (self));
  self->own_hint_searcher = add_searcher (self);
  self->hinter = rowan_hinter_new (self->model, self->own_hint_searcher);
  self->analysis = rowan_analysis_new (self->model, add_searcher (self));
  self->review = rowan_review_new (self->model, add_searcher (self));
  self->scorekeeper = rowan_scorekeeper_new (self->match, self->hinter, self->progress);
  self->document = rowan_document_new (self->match);

  rowan_match_set_pace (self->match, COMPUTER_PACE_MS);
  rowan_game_model_take_record (self->model, record, ROWAN_ROOT);
}

static void
restore_state (RowanWindow *self)
{
  GSettings *settings = rowan_settings_get ();

  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  g_object_set (self->split_view, "show-sidebar", g_settings_get_boolean (settings, "show-sidebar"),
                NULL);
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
  if (self->is_closed)
    return;

  self->is_closed = TRUE;
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_signal_handlers_disconnect_by_data (self->match, self);
  g_signal_handlers_disconnect_by_data (self->hinter, self);
  g_signal_handlers_disconnect_by_data (self->review, self);
  g_signal_handlers_disconnect_by_data (self->analysis, self);
  rowan_toast_queue_clear (self->toasts);
  rowan_match_set_paused (self->match, TRUE);
  rowan_match_set_guest (self->match, ROWAN_SIDE_FIRST, NULL);
  rowan_match_set_guest (self->match, ROWAN_SIDE_SECOND, NULL);
  rowan_hinter_set_searcher (self->hinter, self->own_hint_searcher);
  rowan_analysis_set_active (self->analysis, FALSE);
  rowan_review_cancel (self->review);

  for (guint i = 0; i < self->searchers->len; i++)
    g_object_run_dispose (self->searchers->pdata[i]);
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
  RowanWindow *self = ROWAN_WINDOW (object);

  g_clear_pointer (&self->dropped, rowan_document_state_free);
  g_clear_pointer (&self->source, rowan_load_request_free);
  g_strfreev (self->source_games);
  g_object_unref (self->toasts);
  g_object_unref (self->focus_signals);
  g_object_unref (self->scorekeeper);
  g_object_unref (self->progress);
  g_object_unref (self->analysis);
  g_object_unref (self->review);
  g_object_unref (self->document);
  g_object_unref (self->hinter);
  g_object_unref (self->match);
  g_object_unref (self->model);
  g_ptr_array_unref (self->searchers);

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
  g_type_ensure (ROWAN_TYPE_SPLIT_VIEW);
  g_type_ensure (ROWAN_TYPE_PLAY_AREA);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, adaptive_bin);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, bottom_bar);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, bottom_turns);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, header_hint_button);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, header_history);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, split_view);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, table);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, RowanWindow, window_title);
}

void
rowan_window_rescue_focus (RowanWindow *self)
{
  gboolean is_collapsed;
  gboolean is_shown;

  g_object_get (self->split_view, "collapsed", &is_collapsed, "show-sidebar", &is_shown, NULL);
  if (is_collapsed && is_shown)
    rowan_sidebar_take_focus (self->sidebar);
  else
    rowan_play_area_focus_board (self->table);
}

/* What goes away with the keyboard hands it on at once. Left to GTK, it would leak if more were
 * hidden in the same frame. Menus, dialogs and the rows of a list look after themselves. */
static void
focus_unmapped_cb (RowanWindow *self, GtkWidget *focus)
{
  GtkWidget *list = gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_VIEW);

  if (gtk_widget_get_mapped (GTK_WIDGET (self->table)) &&
      gtk_widget_get_native (focus) == GTK_NATIVE (self) &&
      !rowan_dialog_is_showing (GTK_WINDOW (self)) &&
      gtk_widget_is_ancestor (focus, GTK_WIDGET (self->adaptive_bin)) &&
      (list == NULL || !gtk_widget_get_mapped (list)))
    rowan_window_rescue_focus (self);
}

static void
rowan_window_init (RowanWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->toasts = rowan_toast_queue_new (self->toast_overlay);
  rowan_recent_fill_menu (self->recent_menu);
  rowan_board_view_take_digits_from (rowan_play_area_get_board (self->table),
                                     GTK_WIDGET (self->adaptive_bin));
  restore_state (self);

  rowan_observe (self->adaptive_bin, "notify::narrow", update_layout, self);
  rowan_observe (self->adaptive_bin, "notify::snug", update_layout, self);
  rowan_observe (self->adaptive_bin, "notify::short", update_layout, self);
  rowan_observe (self->split_view, "notify::show-sidebar", sidebar_toggled_cb, self);

  self->focus_signals = g_signal_group_new (GTK_TYPE_WIDGET);
  g_signal_group_connect_swapped (self->focus_signals, "unmap", G_CALLBACK (focus_unmapped_cb),
                                  self);
  g_object_bind_property (self, "focus-widget", self->focus_signals, "target", G_BINDING_DEFAULT);
}

/* Hints come from another engine only where it can play the game. */
static void
choose_hint_searcher (RowanWindow *self)
{
  g_autoptr (RowanSearcher) guest =
      rowan_engines_new_hint_searcher (rowan_game_model_get_rules (self->model));

  rowan_hinter_set_searcher (self->hinter, guest != NULL ? guest : self->own_hint_searcher);
}

static void
observe_game (RowanWindow *self)
{
  rowan_observe (self->document, "changed", update_title, self);
  rowan_observe (self->model, "record-replaced", uncover_board, self);
  rowan_observe (self->match, "settled", match_changed_cb, self);
  rowan_observe (self->review, "changed", rowan_window_update_actions, self);
  rowan_observe (self->match, "failed", searcher_failed_cb, self);
  rowan_observe (self->hinter, "failed", searcher_failed_cb, self);
  rowan_observe (self->analysis, "failed", searcher_failed_cb, self);
  rowan_observe (self->review, "failed", searcher_failed_cb, self);
  rowan_observe (self->model, "notify::rules", choose_hint_searcher, self);
  rowan_observe (rowan_settings_get (), "changed::engines", choose_hint_searcher, self);
  rowan_observe (rowan_settings_get (), "changed::hint-engine", choose_hint_searcher, self);

  update_title (self);
  choose_hint_searcher (self);
}

RowanWindow *
rowan_window_new (GtkApplication *application, RowanProgress *progress)
{
  RowanWindow *self = g_object_new (ROWAN_TYPE_WINDOW, "application", application, NULL);

  self->progress = g_object_ref (progress);
  create_game (self);
  rowan_window_set_up_messages (self);
  self->sidebar = ROWAN_SIDEBAR (rowan_sidebar_new (self->model));
  g_object_set (self->split_view, "sidebar", self->sidebar, NULL);
  rowan_play_area_set_game (self->table, self->match, self->hinter);

  rowan_window_add_actions (self);
  rowan_window_set_up_opening (self);
  rowan_window_set_up_study (self);
  observe_game (self);
  update_layout (self);
  rowan_play_area_focus_board (self->table);

  return self;
}

RowanDocument *
rowan_window_get_document (RowanWindow *self)
{
  return self->document;
}
