/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions that start a game or cut one down, with the offer to have it back, and the dialogs
 * of the main menu. */

#include "config.h"

#include "ui/rowan-window-private.h"

#include "model/game/rowan-seats.h"
#include "model/rowan-observe.h"
#include "ui/dialogs/rowan-help-dialog.h"
#include "ui/dialogs/rowan-info-dialogs.h"
#include "ui/dialogs/rowan-new-game-dialog.h"
#include "ui/dialogs/rowan-preferences-dialog.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>

/* The game stays within reach after the toast has gone, until another takes its place. */
static void
offer_back (RowanWindow *self, RowanDocumentState *dropped, const char *text)
{
  g_clear_pointer (&self->dropped, rowan_document_state_free);
  self->dropped = dropped;
  rowan_window_offer (self, text, _ ("Rest_ore"), "win.restore-game");
  rowan_window_update_actions (self);
}

void
rowan_window_replace_game (RowanWindow *self, RowanDocumentState *stored)
{
  RowanDocumentState *dropped = rowan_document_needs_saving (self->document)
                                    ? rowan_document_snapshot (self->document)
                                    : NULL;

  rowan_document_load (self->document, stored);
  rowan_play_area_focus_board (self->table);

  if (dropped != NULL)
    offer_back (self, dropped, _ ("Unsaved game replaced"));
}

void
rowan_window_start_game (RowanWindow *self, RowanRecord *record)
{
  g_autoptr (RowanDocumentState) stored = rowan_document_state_new (rowan_saved_game_new (record));

  rowan_window_replace_game (self, stored);
}

static gboolean
can_restore_game (RowanWindow *self)
{
  return self->dropped != NULL;
}

static void
restore_game (RowanWindow *self, GVariant *parameter)
{
  g_autoptr (RowanDocumentState) dropped = g_steal_pointer (&self->dropped);

  rowan_window_replace_game (self, dropped);
}

static void
game_chosen_cb (RowanWindow *self, const RowanRecord *record)
{
  rowan_window_start_game (self, rowan_record_copy (record));
}

static void
new_game (RowanWindow *self, GVariant *parameter)
{
  rowan_observe (rowan_new_game_dialog_present (GTK_WIDGET (self)), "game-chosen", game_chosen_cb,
                 self);
}

static void
rematch (RowanWindow *self, GVariant *parameter)
{
  g_autoptr (RowanSearcher) first = NULL;
  g_autoptr (RowanSearcher) second = NULL;

  g_set_object (&first, rowan_match_get_guest (self->match, ROWAN_SIDE_FIRST));
  g_set_object (&second, rowan_match_get_guest (self->match, ROWAN_SIDE_SECOND));
  rowan_window_start_game (self,
                           rowan_seats_new_game (rowan_game_model_get_record (self->model),
                                                 rowan_game_model_get_rules (self->model), TRUE));
  rowan_match_set_guest (self->match, ROWAN_SIDE_FIRST, second);
  rowan_match_set_guest (self->match, ROWAN_SIDE_SECOND, first);
}

static void
use_preferred_rules (RowanWindow *self, GVariant *parameter)
{
  RowanRules rules = rowan_settings_get_rules ();

  rowan_window_start_game (
      self, rowan_seats_new_game (rowan_game_model_get_record (self->model), &rules, FALSE));
}

static void
rules_changed_cb (RowanWindow *self)
{
  RowanRules rules = rowan_settings_get_rules ();

  if (rowan_rules_equal (&rules, rowan_game_model_get_rules (self->model)))
    rowan_toast_queue_withdraw (self->toasts, "win.use-preferred-rules");
  else if (rowan_document_is_untouched (self->document))
    use_preferred_rules (self, NULL);
  else
    rowan_window_offer (self, _ ("The new rules apply to the next game"), _ ("_Start It"),
                        "win.use-preferred-rules");
}

static void
show_preferences (RowanWindow *self, GVariant *parameter)
{
  rowan_observe (rowan_preferences_dialog_present (GTK_WIDGET (self)), "rules-changed",
                 rules_changed_cb, self);
}

static RowanNodeId
find_variation (RowanWindow *self)
{
  return rowan_record_find_branch (rowan_game_model_get_record (self->model),
                                   rowan_game_model_get_cursor (self->model));
}

static gboolean
is_in_variation (RowanWindow *self)
{
  return find_variation (self) != ROWAN_NO_NODE;
}

static void
promote_variation (RowanWindow *self, GVariant *parameter)
{
  rowan_game_model_promote (self->model, rowan_game_model_get_cursor (self->model));
}

static void
delete_variation (RowanWindow *self, GVariant *parameter)
{
  RowanDocumentState *before = rowan_document_snapshot (self->document);

  rowan_game_model_delete (self->model, find_variation (self));
  offer_back (self, before, _ ("Variation deleted"));
}

static void
show_help (RowanWindow *self, GVariant *parameter)
{
  rowan_help_dialog_present (GTK_WIDGET (self), rowan_game_model_get_rules (self->model)->game);
}

static void
show_shortcuts (RowanWindow *self, GVariant *parameter)
{
  rowan_shortcuts_dialog_present (GTK_WIDGET (self));
}

static void
show_about (RowanWindow *self, GVariant *parameter)
{
  rowan_about_dialog_present (GTK_WIDGET (self));
}

const RowanWindowAction rowan_window_game_actions[] = {
  { "new-game", new_game },
  { "rematch", rematch },
  { "use-preferred-rules", use_preferred_rules },
  { "restore-game", restore_game, can_restore_game },
  { "promote-variation", promote_variation, is_in_variation },
  { "delete-variation", delete_variation, is_in_variation },
  { "preferences", show_preferences },
  { "help", show_help },
  { "shortcuts", show_shortcuts },
  { "about", show_about },
  { NULL },
};
