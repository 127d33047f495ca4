/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-options-budget.h"
#include "cli/terminal/rowan-terminal-game.h"
#include "cli/terminal/rowan-terminal.h"
#include "model/game/rowan-game-setup.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  /* Translators: keep the word "human". */
  { "first", N_ ("WHO"), N_ ("Who starts: human, or a level from 1 to 8") },
  /* Translators: keep the word "human". */
  { "second", N_ ("WHO"), N_ ("Who replies: human, or a level from 1 to 8") },
  { "output", N_ ("FILE"), N_ ("Save the game there after every move") },
  { "force", NULL, N_ ("Let --output and “save” replace any file without asking") },
  ROWAN_SEED_OPTION,
  { NULL },
};

static RowanSavedGame *
open_game (const RowanOptions *call, GError **error)
{
  RowanGameSetup setup = { 0 };

  if (rowan_options_get_file (call) != NULL || rowan_options_has (call, "moves"))
    return rowan_options_load_game (call, error);
  if (!rowan_options_get_rules (call, &setup.rules, error))
    return NULL;

  return rowan_saved_game_new (rowan_game_setup_create_record (&setup));
}

static gboolean
seat_player (const RowanOptions *call,
             const char *option,
             RowanRecord *record,
             RowanSide side,
             GError **error)
{
  const char *who = rowan_options_get_text (call, option);
  int level = ROWAN_HUMAN;

  if (who == NULL)
    return TRUE;

  if (g_ascii_strcasecmp (who, "human") != 0 &&
      !rowan_options_get_int (call, option, ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL, &level, NULL))
    /* Translators: %s is an option's name. Keep the word "human". */
    return rowan_options_refuse (error, _ ("--%s takes “human” or a level from %d to %d"), option,
                                 ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL);

  /* Whoever takes over a seat does not take the name. */
  if (level != rowan_record_get_player (record, side)->level)
    rowan_record_set_player (record, side, NULL, level);
  return TRUE;
}

static gboolean
run (RowanOptions *call, GError **error)
{
  g_autoptr (RowanSaver) saver =
      rowan_saver_new (rowan_options_get_file (call), rowan_options_has (call, "force"),
                       rowan_terminal_is_typed () ? rowan_terminal_confirm : NULL);
  g_autoptr (RowanSavedGame) game = open_game (call, error);
  guint32 seed;
  const RowanPlayOptions play = { saver, rowan_options_get_text (call, "output"),
                                  rowan_options_has (call, "seed") ? &seed : NULL };

  return game != NULL && rowan_options_get_seed (call, &seed, error) &&
         seat_player (call, "first", game->record, ROWAN_SIDE_FIRST, error) &&
         seat_player (call, "second", game->record, ROWAN_SIDE_SECOND, error) &&
         rowan_play (game, &play, error);
}

const RowanCommand rowan_play_command = {
  "play", N_ ("Play a game in the terminal"), ROWAN_TAKES_GAME, options, run,
};
