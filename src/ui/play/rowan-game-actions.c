/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/rowan-game-actions.h"

#include "model/rowan-observe.h"
#include "ui/dialogs/rowan-help-dialog.h"
#include "ui/dialogs/rowan-info-dialogs.h"
#include "ui/dialogs/rowan-new-game-dialog.h"
#include "ui/dialogs/rowan-preferences-dialog.h"
#include "ui/rowan-actions.h"
#include "ui/rowan-messages.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>

static void
game_chosen_cb (RowanPlayPage *page, const RowanGameSetup *setup)
{
  rowan_session_start_game (rowan_play_page_get_session (page), setup);
}

static void
new_game (RowanPlayPage *page)
{
  rowan_observe (
      rowan_new_game_dialog_present (
          GTK_WIDGET (page), rowan_session_get_progress (rowan_play_page_get_session (page))),
      "game-chosen", game_chosen_cb, page);
}

static void
rematch (RowanPlayPage *page)
{
  rowan_session_rematch (rowan_play_page_get_session (page));
}

/* New Game goes on from the opponent that the player has reached. */
static void
move_up (RowanPlayPage *page)
{
  RowanGameSetup setup;

  if (rowan_session_get_next_level (rowan_play_page_get_session (page)) == 0)
    return;

  rowan_session_move_up (rowan_play_page_get_session (page));
  setup = rowan_match_get_setup (rowan_play_page_get_match (page), NULL);
  rowan_settings_set_setup (&setup);
}

static void
use_preferred_rules (RowanPlayPage *page)
{
  RowanRules rules = rowan_settings_get_rules ();

  rowan_session_change_rules (rowan_play_page_get_session (page), &rules);
}

static void
rules_changed_cb (RowanPlayPage *page)
{
  RowanRules rules = rowan_settings_get_rules ();

  if (rowan_rules_equal (&rules, rowan_game_model_get_rules (rowan_play_page_get_model (page))))
    rowan_messages_withdraw (page, "win.use-preferred-rules");
  else if (rowan_document_is_untouched (rowan_play_page_get_document (page)))
    use_preferred_rules (page);
  else
    rowan_messages_offer (page, _ ("The new rules apply to the next game"), _ ("_Start It"),
                          "win.use-preferred-rules");
}

static void
show_preferences (RowanPlayPage *page)
{
  rowan_observe (rowan_preferences_dialog_present (GTK_WIDGET (page)), "rules-changed",
                 rules_changed_cb, page);
}

static void
show_help (RowanPlayPage *page)
{
  rowan_help_dialog_present (GTK_WIDGET (page),
                             rowan_game_model_get_rules (rowan_play_page_get_model (page))->game);
}

static const RowanAction actions[] = {
  { "new-game", G_CALLBACK (new_game) },
  { "rematch", G_CALLBACK (rematch) },
  { "move-up", G_CALLBACK (move_up) },
  { "use-preferred-rules", G_CALLBACK (use_preferred_rules) },
  { "preferences", G_CALLBACK (show_preferences) },
  { "help", G_CALLBACK (show_help) },
  { "shortcuts", G_CALLBACK (rowan_shortcuts_dialog_present) },
  { "about", G_CALLBACK (rowan_about_dialog_present) },
};

void
rowan_game_actions_add (RowanPlayPage *page)
{
  rowan_actions_add (rowan_play_page_get_window (page), actions, G_N_ELEMENTS (actions), page);
}
