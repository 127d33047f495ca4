/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-files.h"
#include "cli/rowan-options-budget.h"
#include "cli/terminal/rowan-terminal-game.h"
#include "cli/terminal/rowan-terminal.h"
#include "model/game/rowan-game-setup.h"
#include "model/storage/rowan-file.h"
#include "model/storage/rowan-kept-game.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  /* Translators: keep the word "human". */
  { "first", N_ ("WHO"), N_ ("Who starts: human, or a level from 1 to 8") },
  /* Translators: keep the word "human". */
  { "second", N_ ("WHO"), N_ ("Who replies: human, or a level from 1 to 8") },
  { "output", N_ ("FILE"), N_ ("Save the game there after every move") },
  { "force", NULL, N_ ("Let --output and “save” replace any file without asking") },
  { "hide-forbidden", NULL, N_ ("In Renju a forbidden move is not refused, and loses") },
  ROWAN_TIME_OPTION,
  ROWAN_SEED_OPTION,
  { NULL },
};

static RowanSavedGame *
open_game (const RowanOptions *given, GError **error)
{
  RowanPosition start;
  const RowanGameSetup setup = { .start = &start,
                                 .hides_fouls = rowan_options_has (given, "hide-forbidden") };

  if (rowan_options_get_file (given) != NULL || rowan_options_has (given, "moves"))
    return !setup.hides_fouls ||
                   rowan_options_refuse (error, _ ("--hide-forbidden is for a new game"))
               ? rowan_options_load_game (given, error)
               : NULL;
  if (!rowan_options_get_start (given, &start, error))
    return NULL;

  return rowan_saved_game_new (rowan_game_setup_create_record (&setup));
}

/* The game, tied to its file as it would be in the window. */
static RowanDocumentState *
open_tied_game (const RowanOptions *given, GError **error)
{
  const char *path = rowan_options_get_file (given);
  g_autoptr (GFile) file =
      path != NULL && rowan_files_would_replace (path) ? g_file_new_for_path (path) : NULL;
  g_autofree char *etag = file != NULL ? rowan_file_query_etag (file) : NULL;
  RowanSavedGame *game = open_game (given, error);
  RowanDocumentState *state = game != NULL ? rowan_document_state_new (game) : NULL;
  g_autoptr (RowanCollection) collection = NULL;
  g_autoptr (GFile) copy = NULL;
  int number = 1;

  if (state == NULL || file == NULL)
    return state;

  collection = rowan_files_peek (path);
  rowan_options_get_int (given, "game", 1, G_MAXINT, &number, NULL);
  state->file = g_steal_pointer (&file);
  state->etag = g_steal_pointer (&etag);
  state->number = number;
  state->imported = collection == NULL || !rowan_collection_is_native (collection);
  rowan_kept_game_adopt (state);

  if (rowan_terminal_is_typed () && state->kept == NULL)
    copy = rowan_kept_game_find_copy (state);
  if (copy != NULL)
    /* Translators: %s is a file's path. */
    rowan_terminal_warn (_ ("Your library has a copy with changes that this file lacks: %s"),
                         g_file_peek_path (copy));
  return state;
}

static gboolean
seat_player (const RowanOptions *given,
             const char *option,
             RowanRecord *record,
             RowanSide side,
             GError **error)
{
  const char *who = rowan_options_get_text (given, option);
  int level = ROWAN_HUMAN;

  if (who == NULL)
    return TRUE;

  if (g_ascii_strcasecmp (who, "human") != 0 &&
      !rowan_options_get_int (given, option, ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL, &level, NULL))
    /* Translators: %s is an option's name. Keep the word "human". */
    return rowan_options_refuse (error, _ ("--%s takes “human” or a level from %d to %d"), option,
                                 ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL);

  /* Whoever takes over a seat does not take the name. */
  if (level != rowan_record_get_player (record, side)->level)
    rowan_record_set_player (record, side, NULL, level);
  return TRUE;
}

static gboolean
set_turn_time (const RowanOptions *given, RowanRecord *record, GError **error)
{
  RowanTimeControl control = rowan_record_get_time_control (record);
  int turn_ms = 0;

  if (!rowan_options_get_int (given, "time-ms", 1, G_MAXINT, &turn_ms, error))
    return FALSE;

  control.turn_ms = turn_ms > 0 ? turn_ms : control.turn_ms;
  rowan_record_set_time_control (record, control);
  return TRUE;
}

static gboolean
run (RowanOptions *given, GError **error)
{
  g_autoptr (RowanSaver) saver =
      rowan_saver_new (rowan_options_get_file (given), rowan_options_has (given, "force"),
                       rowan_terminal_is_typed () ? rowan_terminal_confirm : NULL);
  g_autoptr (RowanDocumentState) state = open_tied_game (given, error);
  guint32 seed;
  const RowanPlayOptions play = { saver, rowan_options_get_text (given, "output"),
                                  rowan_options_has (given, "seed") ? &seed : NULL };

  return state != NULL && rowan_options_get_seed (given, &seed, error) &&
         seat_player (given, "first", state->game->record, ROWAN_SIDE_FIRST, error) &&
         seat_player (given, "second", state->game->record, ROWAN_SIDE_SECOND, error) &&
         set_turn_time (given, state->game->record, error) && rowan_play (state, &play, error);
}

const RowanCommand rowan_play_command = {
  "play", N_ ("Play a game in the terminal"), ROWAN_TAKES_GAME, options, run,
};
