/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/match/rowan-match-game.h"

#include "cli/match/rowan-openings.h"
#include "cli/rowan-files.h"
#include "formats/native/rowan-keyfile.h"
#include "formats/text/rowan-notation.h"
#include "model/game/rowan-game-setup.h"

#include <glib/gi18n.h>

/* What a saved game holds so that its match can be resumed. */
#define KEY_SETTINGS "MatchSettings"
#define KEY_THINKING(side) ((side) == ROWAN_SIDE_FIRST ? "FirstThinking" : "SecondThinking")
#define FINGERPRINT_LENGTH 12

static int
get_seated (const RowanMatchGame *self, RowanSide seat)
{
  return (seat == ROWAN_SIDE_FIRST) == (self->number % 2 == 1) ? ROWAN_PLAYER_A : ROWAN_PLAYER_B;
}

int
rowan_match_game_get_player (const RowanMatchGame *self, RowanSide side)
{
  return get_seated (self, rowan_position_get_seat (&self->position, side));
}

static RowanNodeId
find_end (const RowanMatchGame *self)
{
  return rowan_record_find_end (self->record, ROWAN_ROOT);
}

char *
rowan_match_game_dup_moves (const RowanMatchGame *self)
{
  return rowan_notation_write (self->record, ROWAN_ROOT, find_end (self));
}

static char *
dup_opening (const RowanMatchGame *self)
{
  const RowanMatchPlan *plan = self->plan;
  guint pair = (self->number - 1) / 2;

  if (plan->opening_rule != ROWAN_OPENING_NONE)
    return g_strdup ("");
  if (plan->openings != NULL)
    return g_strdup (plan->openings->pdata[pair % plan->openings->len]);
  return rowan_openings_invent (&plan->rules, plan->opening_turns, plan->seed, pair);
}

static char *
dup_fingerprint (const RowanMatchGame *self)
{
  g_autofree char *a = rowan_match_player_describe (&self->plan->players[ROWAN_PLAYER_A]);
  g_autofree char *b = rowan_match_player_describe (&self->plan->players[ROWAN_PLAYER_B]);
  g_autofree char *opening = dup_opening (self);
  g_autofree char *settings =
      g_strdup_printf ("%s\n%s\n%s\n%u %d", a, b, opening, self->plan->seed, self->number);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, settings, -1);

  return g_strndup (checksum, FINGERPRINT_LENGTH);
}

static char *
dup_path (const RowanMatchGame *self)
{
  return g_strdup_printf ("%s/game-%04d" ROWAN_FILE_EXTENSION, self->plan->folder, self->number);
}

static RowanRecord *
create_record (const RowanMatchGame *self)
{
  RowanGameSetup setup = { .rules = self->plan->rules, .opening = self->plan->opening_rule };

  /* The players have names but no levels, so that opening the game starts no search. */
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    setup.players[side].name = self->plan->players[get_seated (self, side)].name;

  return rowan_game_setup_create_record (&setup);
}

static void
restore_thinking (RowanMatchGame *self, const RowanRecord *saved, RowanSide side)
{
  RowanThinking *thinking = &self->thinking[get_seated (self, side)];
  g_autofree char *text =
      g_strdup (rowan_record_find_extra (saved, ROWAN_KEYFILE_GROUP, KEY_THINKING (side)));
  char *next = text;

  if (text == NULL)
    return;

  thinking->n_turns = (guint32) g_ascii_strtoull (next, &next, 10);
  thinking->total_ms = (guint32) g_ascii_strtoull (next, &next, 10);
  thinking->longest_ms = (guint32) g_ascii_strtoull (next, &next, 10);
}

/* Returns the moves. */
static char *
restore (RowanMatchGame *self, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = rowan_files_read (path, error);
  g_autoptr (RowanSavedGame) game = bytes != NULL ? rowan_keyfile_parse (bytes, error) : NULL;
  g_autofree char *expected = dup_fingerprint (self);
  const char *fingerprint;
  RowanOutcome stated;

  if (game == NULL)
    return NULL;

  fingerprint = rowan_record_find_extra (game->record, ROWAN_KEYFILE_GROUP, KEY_SETTINGS);
  if (g_strcmp0 (fingerprint, expected) != 0 ||
      rowan_record_get_start (game->record)->opening != self->plan->opening_rule ||
      !rowan_rules_equal (rowan_record_get_rules (game->record), &self->plan->rules))
    {
      rowan_format_fail (
          error, ROWAN_FORMAT_ERROR_OTHER_GAME,
          _ ("The game belongs to a match with other settings; choose another folder"));
      return NULL;
    }

  stated = rowan_record_get_stated_outcome (game->record);
  self->forfeit = g_strdup (rowan_record_get_info (game->record, ROWAN_INFO_TERMINATION));
  if (self->forfeit != NULL && rowan_outcome_get_winner (stated) != ROWAN_SIDE_NONE)
    self->result = stated;
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    restore_thinking (self, game->record, side);

  return rowan_notation_write (game->record, ROWAN_ROOT,
                               rowan_record_find_end (game->record, ROWAN_ROOT));
}

RowanMatchGame *
rowan_match_game_new (const RowanMatchPlan *plan, int number, GError **error)
{
  g_autoptr (RowanMatchGame) self = g_new0 (RowanMatchGame, 1);
  g_autofree char *path = NULL;
  g_autofree char *moves = NULL;

  self->plan = plan;
  self->number = number;
  self->record = create_record (self);

  path = plan->folder != NULL ? dup_path (self) : NULL;
  moves = path != NULL && g_file_test (path, G_FILE_TEST_EXISTS) ? restore (self, path, error)
                                                                 : dup_opening (self);
  if (moves == NULL || rowan_notation_add (self->record, ROWAN_ROOT, moves, error) == ROWAN_NO_NODE)
    {
      rowan_files_blame (error, path);
      return NULL;
    }

  rowan_record_get_position (self->record, find_end (self), &self->position);
  if (self->result == ROWAN_OUTCOME_UNFINISHED)
    self->result = self->position.outcome;
  return g_steal_pointer (&self);
}

void
rowan_match_game_free (RowanMatchGame *self)
{
  for (int player = 0; player < ROWAN_N_PLAYERS; player++)
    g_clear_object (&self->searchers[player]);
  rowan_record_free (self->record);
  g_free (self->forfeit);
  g_free (self);
}

static gboolean
save (const RowanMatchGame *self, GError **error)
{
  g_autoptr (RowanSavedGame) game = rowan_saved_game_new (rowan_record_copy (self->record));
  g_autofree char *fingerprint = dup_fingerprint (self);
  g_autofree char *round = g_strdup_printf ("%d", self->number);
  g_autofree char *path = dup_path (self);

  rowan_record_set_info (game->record, ROWAN_INFO_ROUND, round);
  if (self->result != ROWAN_OUTCOME_UNFINISHED)
    rowan_record_set_info (game->record, ROWAN_INFO_RESULT, rowan_outcome_get_id (self->result));
  rowan_record_set_info (game->record, ROWAN_INFO_TERMINATION, self->forfeit);

  rowan_record_add_extra (game->record, ROWAN_KEYFILE_GROUP, KEY_SETTINGS, fingerprint);
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      const RowanThinking *thinking = &self->thinking[get_seated (self, side)];
      g_autofree char *text =
          g_strdup_printf ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT,
                           thinking->n_turns, thinking->total_ms, thinking->longest_ms);

      rowan_record_add_extra (game->record, ROWAN_KEYFILE_GROUP, KEY_THINKING (side), text);
    }

  return rowan_files_save (game, path, ROWAN_FORMAT_KEYFILE, error);
}

static void
stop (RowanMatchGame *self)
{
  g_autoptr (GError) error = NULL;

  if (self->plan->folder != NULL)
    save (self, &error);
  self->callback (self, error, self->user_data);
}

static void
record_turn (RowanMatchGame *self, const RowanSearchResult *result)
{
  RowanThinking *thinking =
      &self->thinking[get_seated (self, rowan_position_get_seat_to_move (&self->position))];
  RowanNodeId id = find_end (self);

  for (int i = 0; i < result->best.turn.n_moves; i++)
    id = rowan_record_add (self->record, id, &self->position, result->best.turn.moves[i], NULL);

  thinking->n_turns++;
  thinking->total_ms += result->elapsed_ms;
  thinking->longest_ms = MAX (thinking->longest_ms, result->elapsed_ms);
  self->result = self->position.outcome;
}

static void
record_forfeit (RowanMatchGame *self, const GError *reason)
{
  RowanSide loser = self->position.side_to_move;

  self->result = rowan_outcome_won_by (rowan_side_other (loser));
  self->forfeit = g_strdup (reason->message);
  rowan_record_set_comment (self->record, find_end (self), reason->message);
  if (g_error_matches (reason, ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_HUNG))
    rowan_record_set_forfeit (self->record, find_end (self),
                              (RowanForfeit){ ROWAN_FORFEIT_TIMEOUT, loser });
}

static void ask (RowanMatchGame *self);

static void
answered_cb (GObject *source, GAsyncResult *async_result, gpointer data)
{
  RowanMatchGame *self = data;
  RowanPosition next = self->position;
  g_autoptr (GError) error = NULL;
  RowanSearchResult result;

  if (rowan_searcher_search_finish (ROWAN_SEARCHER (source), async_result, &result, &error) &&
      rowan_position_play_turn (&next, &result.best.turn, &error))
    record_turn (self, &result);
  else if (g_error_matches (error, ROWAN_EXTERNAL_ENGINE_ERROR,
                            ROWAN_EXTERNAL_ENGINE_ERROR_CANNOT_START) ||
           g_error_matches (error, ROWAN_EXTERNAL_ENGINE_ERROR,
                            ROWAN_EXTERNAL_ENGINE_ERROR_UNSUITABLE))
    {
      self->callback (self, error, self->user_data);
      return;
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    record_forfeit (self, error);

  if (error == NULL && self->result == ROWAN_OUTCOME_UNFINISHED)
    ask (self);
  else
    stop (self);
}

static void
ask (RowanMatchGame *self)
{
  int player = get_seated (self, rowan_position_get_seat_to_move (&self->position));
  const guint32 seeds[] = { self->plan->seed, self->number,
                            rowan_record_count_moves (self->record) };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  RowanBudget budget = self->plan->players[player].budget;

  budget.has_seed = TRUE;
  budget.seed = g_rand_int (rand);
  rowan_searcher_search_async (self->searchers[player], &self->position, &budget, self->cancellable,
                               answered_cb, self);
}

void
rowan_match_game_play (RowanMatchGame *self,
                       GCancellable *cancellable,
                       RowanMatchGameFunc callback,
                       gpointer user_data)
{
  /* New ones for every game, so that none depends on which were played before it. */
  for (int player = 0; player < ROWAN_N_PLAYERS; player++)
    self->searchers[player] = rowan_match_player_create_searcher (&self->plan->players[player]);

  self->cancellable = cancellable;
  self->callback = callback;
  self->user_data = user_data;
  ask (self);
}
