/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/analysis/rowan-analysis-actions.h"

#include "model/rowan-observe.h"
#include "ui/analysis/rowan-analysis-options.h"
#include "ui/analysis/rowan-explorer-panel.h"
#include "ui/analysis/rowan-win-panel.h"
#include "ui/rowan-actions.h"

/* The page's data: each panel that is shown. */
#define WIN_KEY "rowan-win-panel"
#define EXPLORER_KEY "rowan-explorer-panel"

static gboolean
close_panel (RowanPlayPage *page, const char *key)
{
  GtkWidget *panel = g_object_steal_data (G_OBJECT (page), key);

  if (panel == NULL)
    return FALSE;

  if (gtk_widget_get_focus_child (panel) != NULL)
    rowan_play_page_take_focus (page);
  rowan_sidebar_remove_panel (rowan_play_page_get_sidebar (page), panel);
  return TRUE;
}

static void
toggle (RowanPlayPage *page, const char *key, GtkWidget *(*create) (RowanPlayPage *page))
{
  if (close_panel (page, key))
    return;

  g_object_set_data (G_OBJECT (page), key, create (page));
  rowan_sidebar_add_panel (rowan_play_page_get_sidebar (page),
                           g_object_get_data (G_OBJECT (page), key));
  rowan_play_page_reveal_sidebar (page, TRUE);
  rowan_session_mark_helped (rowan_play_page_get_session (page));
}

static void
toggle_win (RowanPlayPage *page)
{
  toggle (page, WIN_KEY, rowan_win_panel_new);
}

static void
toggle_explorer (RowanPlayPage *page)
{
  toggle (page, EXPLORER_KEY, rowan_explorer_panel_new);
}

/* Help is off in a new game until it is asked for again. The explorer leads to other games, so it
 * stays for one that was opened. */
static void
replaced_cb (RowanPlayPage *page)
{
  RowanSession *session = rowan_play_page_get_session (page);

  close_panel (page, WIN_KEY);
  if (rowan_session_get_request (session) == NULL)
    close_panel (page, EXPLORER_KEY);
  else if (g_object_get_data (G_OBJECT (page), EXPLORER_KEY) != NULL)
    rowan_session_mark_helped (session);
}

void
rowan_analysis_actions_add (RowanPlayPage *page)
{
  static const RowanAction actions[] = {
    { "find-win", G_CALLBACK (toggle_win), NULL, "play" },
    { "toggle-explorer", G_CALLBACK (toggle_explorer), NULL, "play" },
  };
  RowanSession *session = rowan_play_page_get_session (page);

  rowan_actions_add (rowan_play_page_get_window (page), actions, G_N_ELEMENTS (actions), page);
  rowan_observe (session, "replaced", replaced_cb, page);
  rowan_analysis_options_apply (session);
}
