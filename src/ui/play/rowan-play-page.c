/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/rowan-play-page.h"

#include "model/game/rowan-seats.h"
#include "model/rowan-observe.h"
#include "ui/compat/rowan-compat.h"
#include "ui/rowan-actions.h"
#include "ui/rowan-engines.h"
#include "ui/rowan-messages.h"
#include "ui/rowan-settings.h"
#include "ui/rowan-shortcuts.h"

#include <glib/gi18n.h>

/* Long enough for a disc to land before the reply falls. */
#define COMPUTER_PACE_MS 450

struct _RowanPlayPage
{
  AdwBin parent_instance;

  RowanSession *session;
  GSignalGroup *focus_signals;

  RowanSplitView *split_view;
  GtkBox *content;
  RowanPlayArea *area;
  GtkWidget *cover; /* in its place, or NULL */
  RowanSidebar *sidebar;
};

G_DEFINE_FINAL_TYPE (RowanPlayPage, rowan_play_page, ADW_TYPE_BIN)

static gboolean
get_flag (RowanPlayPage *self, const char *property)
{
  gboolean value;

  g_object_get (self->split_view, property, &value, NULL);
  return value;
}

static void
update_layout (RowanPlayPage *self, GParamSpec *pspec, RowanAdaptiveBin *bin)
{
  gboolean is_narrow = rowan_adaptive_bin_get_narrow (bin);
  gboolean is_short = rowan_adaptive_bin_get_short (bin);
  gboolean overlays_sidebar = is_narrow || is_short;

  /* The sidebar leaves little more of a snug window than a phone has. */
  rowan_play_area_set_room (
      self->area, overlays_sidebar ? is_narrow : rowan_adaptive_bin_get_snug (bin), is_short);
  rowan_sidebar_set_short (self->sidebar, is_short);

  /* The setting is for a sidebar with room of its own; one that covers the board starts hidden. */
  if (get_flag (self, "collapsed") != overlays_sidebar)
    g_object_set (
        self->split_view, "collapsed", overlays_sidebar, "show-sidebar",
        !overlays_sidebar && g_settings_get_boolean (rowan_settings_get (), "show-sidebar"), NULL);
}

static void
sidebar_toggled_cb (RowanPlayPage *self)
{
  if (!get_flag (self, "collapsed"))
    g_settings_set_boolean (rowan_settings_get (), "show-sidebar", get_flag (self, "show-sidebar"));
  if (!get_flag (self, "show-sidebar") && gtk_widget_get_mapped (GTK_WIDGET (self)))
    rowan_play_page_take_focus (self);
}

/* A new game is not to begin behind the sidebar or another page, nor with the last one's offers. */
static void
record_replaced_cb (RowanPlayPage *self)
{
  if (get_flag (self, "collapsed"))
    g_object_set (self->split_view, "show-sidebar", FALSE, NULL);
  rowan_messages_withdraw (self, NULL);
  rowan_play_area_focus_board (self->area);
}

/* Whoever plays on has given their answer, and needs to see the whole board. */
static void
stone_played_cb (RowanPlayPage *self, RowanNodeId id)
{
  const RowanRecord *record = rowan_game_model_get_record (rowan_play_page_get_model (self));

  if (rowan_seats_is_human (record, rowan_record_get_node (record, id)->seat))
    rowan_messages_withdraw (self, NULL);
}

static void
search_failed_cb (RowanPlayPage *self, const GError *error)
{
  rowan_messages_alert (self, _ ("The Engine Gave No Answer"), error->message);
}

/* Hints come from another engine only where it can play the game. */
static void
choose_hint_searcher (RowanPlayPage *self)
{
  g_autoptr (RowanSearcher) engine = rowan_engines_new_hint_searcher (
      rowan_game_model_get_rules (rowan_play_page_get_model (self)));

  rowan_session_set_hint_searcher (self->session, engine);
}

static gboolean
is_in_use (RowanPlayPage *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self->area)) &&
         gtk_widget_get_child_visible (GTK_WIDGET (self)) && !rowan_play_page_is_closed (self) &&
         !rowan_dialog_is_showing (rowan_play_page_get_window (self));
}

/* A button that has just gone grey or away would take the keyboard with it. */
static void
check_focus (RowanPlayPage *self)
{
  GtkWidget *focus =
      is_in_use (self) ? gtk_window_get_focus (rowan_play_page_get_window (self)) : NULL;

  if (is_in_use (self) &&
      (focus == NULL || !gtk_widget_is_sensitive (focus) || !gtk_widget_is_visible (focus)))
    rowan_play_page_take_focus (self);
}

/* What goes away with the keyboard hands it on at once, or drops it. Left to GTK, it would leak if
 * more were hidden in the same frame. Menus, dialogs and the rows of a list look after themselves.
 */
static void
focus_unmapped_cb (RowanPlayPage *self, GtkWidget *focus)
{
  GtkWidget *list = gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_VIEW);

  if (gtk_widget_get_native (focus) != gtk_widget_get_native (GTK_WIDGET (self)) ||
      !gtk_widget_is_ancestor (
          focus, gtk_widget_get_ancestor (GTK_WIDGET (self), ROWAN_TYPE_ADAPTIVE_BIN)) ||
      (list != NULL && gtk_widget_get_mapped (list)))
    return;

  if (is_in_use (self))
    rowan_play_page_take_focus (self);
  if (gtk_widget_is_focus (focus) && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    gtk_root_set_focus (gtk_widget_get_root (focus), NULL);
}

/* Unmapping ends the sidebar's slide, which would be a second hiding around the keyboard. */
static void
rowan_play_page_unmap (GtkWidget *widget)
{
  if (!gtk_widget_get_child_visible (widget) && gtk_widget_get_focus_child (widget) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);

  GTK_WIDGET_CLASS (rowan_play_page_parent_class)->unmap (widget);
}

static void
rowan_play_page_finalize (GObject *object)
{
  RowanPlayPage *self = ROWAN_PLAY_PAGE (object);

  g_clear_object (&self->focus_signals);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rowan_play_page_parent_class)->finalize (object);
}

static void
rowan_play_page_class_init (RowanPlayPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_play_page_finalize;
  GTK_WIDGET_CLASS (klass)->unmap = rowan_play_page_unmap;
}

static void
rowan_play_page_init (RowanPlayPage *self)
{
  self->area = g_object_new (ROWAN_TYPE_PLAY_AREA, NULL);
  self->content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append (self->content, GTK_WIDGET (self->area));
  self->split_view =
      g_object_new (ROWAN_TYPE_SPLIT_VIEW, "content", self->content, "show-sidebar",
                    g_settings_get_boolean (rowan_settings_get (), "show-sidebar"), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->split_view));
  rowan_observe (self->split_view, "notify::show-sidebar", sidebar_toggled_cb, self);

  rowan_shortcuts_add_for_playing (GTK_WIDGET (self));
}

static void
follow_window (RowanPlayPage *self)
{
  GtkWindow *window = rowan_play_page_get_window (self);
  GtkWidget *bin = gtk_widget_get_ancestor (GTK_WIDGET (self), ROWAN_TYPE_ADAPTIVE_BIN);

  rowan_observe (bin, "notify::narrow", update_layout, self);
  rowan_observe (bin, "notify::snug", update_layout, self);
  rowan_observe (bin, "notify::short", update_layout, self);
  update_layout (self, NULL, ROWAN_ADAPTIVE_BIN (bin));
  rowan_board_view_take_digits_from (rowan_play_area_get_board (self->area), bin);

  self->focus_signals = g_signal_group_new (GTK_TYPE_WIDGET);
  g_signal_group_connect_swapped (self->focus_signals, "unmap", G_CALLBACK (focus_unmapped_cb),
                                  self);
  g_object_bind_property (window, "focus-widget", self->focus_signals, "target", G_BINDING_DEFAULT);
  g_signal_connect_object (window, "action-enabled-changed", G_CALLBACK (check_focus), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  rowan_actions_add_property (window, "show-sidebar", self->split_view, "show-sidebar");
}

void
rowan_play_page_set_session (RowanPlayPage *self, RowanSession *session)
{
  RowanGameModel *model = rowan_session_get_model (session);
  RowanMatch *match = rowan_session_get_match (session);

  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  self->sidebar = ROWAN_SIDEBAR (rowan_sidebar_new (model));
  g_object_set (self->split_view, "sidebar", self->sidebar, NULL);
  rowan_play_area_set_session (self->area, session);
  rowan_match_set_pace (match, COMPUTER_PACE_MS);
  follow_window (self);

  rowan_observe (session, "failed", search_failed_cb, self);
  rowan_observe (match, "settled", check_focus, self);
  rowan_observe (model, "record-replaced", record_replaced_cb, self);
  rowan_observe (model, "stone-played", stone_played_cb, self);
  rowan_observe (model, "notify::rules", choose_hint_searcher, self);
  rowan_observe (rowan_settings_get (), "changed::engines", choose_hint_searcher, self);
  rowan_observe (rowan_settings_get (), "changed::hint-engine", choose_hint_searcher, self);
  choose_hint_searcher (self);
}

RowanSession *
rowan_play_page_get_session (RowanPlayPage *self)
{
  return self->session;
}

RowanPlayArea *
rowan_play_page_get_area (RowanPlayPage *self)
{
  return self->area;
}

RowanSidebar *
rowan_play_page_get_sidebar (RowanPlayPage *self)
{
  return self->sidebar;
}

void
rowan_play_page_reveal_sidebar (RowanPlayPage *self, gboolean even_over_board)
{
  if (even_over_board || !get_flag (self, "collapsed"))
    g_object_set (self->split_view, "show-sidebar", TRUE, NULL);
}

void
rowan_play_page_set_cover (RowanPlayPage *self, GtkWidget *cover)
{
  GtkWidget *old = self->cover;

  if (cover == old)
    return;

  self->cover = cover;
  if (cover != NULL)
    gtk_box_append (self->content, cover);
  if (cover != NULL && get_flag (self, "collapsed"))
    g_object_set (self->split_view, "show-sidebar", FALSE, NULL);

  /* The keyboard moves over while both are there. */
  gtk_widget_set_visible (GTK_WIDGET (self->area), TRUE);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (cover != NULL || gtk_widget_get_focus_child (old) != NULL))
    rowan_play_page_take_focus (self);

  gtk_widget_set_visible (GTK_WIDGET (self->area), cover == NULL);
  if (old != NULL)
    gtk_box_remove (self->content, old);
}

void
rowan_play_page_take_focus (RowanPlayPage *self)
{
  if (get_flag (self, "collapsed") && get_flag (self, "show-sidebar"))
    rowan_sidebar_take_focus (self->sidebar);
  else if (self->cover != NULL)
    rowan_dialog_focus_behind (self->cover);
  else
    rowan_play_area_focus_board (self->area);
}
