/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/match/rowan-openings.h"
#include "cli/match/rowan-standings.h"
#include "cli/rowan-files.h"
#include "cli/rowan-options-budget.h"
#include "core/rowan-units.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>

#define DEFAULT_GAMES 20
#define MAX_GAMES 1000000
#define MAX_JOBS 256
#define DEFAULT_SEED 1
#define DEFAULT_OPENING_TURNS 3
#define MAX_OPENING_TURNS 20
#define MAX_STOP_SECONDS 1000000
#define FOLDER_MODE 0777

static const RowanOption options[] = {
  /* Translators: keep "gomocup:" and "connect6:". */
  { "player-a", N_ ("WHO"), N_ ("A level from 1 to 8, gomocup:PROGRAM or connect6:PROGRAM") },
  { "player-b", N_ ("WHO"), N_ ("The opponent, likewise") },
  { "names", "A,B", N_ ("What to call the players") },
  { "time-ms", "T[,T]", N_ ("Milliseconds a turn for level 8 and for programs") },
  { "nodes", "N[,N]", N_ ("Nodes a turn for level 8, in place of time") },
  { "threads", "N[,N]", N_ ("How many threads search") },
  { "hash-mb", "M[,M]", N_ ("The size of the hash table, in MiB") },
  ROWAN_NO_BOOK_OPTION,
  { "margin-ms", "T[,T]", N_ ("How late a program may be before it forfeits") },
  /* Translators: keep the example as it is. */
  { "send-a", N_ ("COMMANDS"),
    N_ ("What to tell program A when it starts, such as “depth 4;vcf”") },
  { "send-b", N_ ("COMMANDS"), N_ ("The same for program B") },
  { "games", "N", N_ ("How many games to play; by default 20") },
  { "start", "N", N_ ("The number of the first game; by default 1") },
  ROWAN_OPENING_OPTION,
  { "openings", N_ ("FILE"), N_ ("Openings, one a line, in place of random ones") },
  { "opening-turns", "N", N_ ("The length of a random opening; by default 3") },
  { "seed", "N", N_ ("Decides the random openings and the levels’ choices; by default 1") },
  { "jobs", "N", N_ ("How many games to play side by side") },
  { "output", N_ ("FOLDER"), N_ ("Save the games there, and go on from those already there") },
  { "stop-after", N_ ("SECONDS"), N_ ("Break off after that long") },
  { "quiet", NULL, N_ ("Print no line for each game") },
  { "json", NULL, N_ ("Print JSON") },
  { NULL },
};

typedef struct
{
  RowanMatchPlan plan;
  int first_game;
  int n_games;
  int n_jobs;
  int stop_seconds; /* or 0 */
  gboolean is_quiet;

  RowanStandings *standings;
  GQueue waiting; /* the numbers of the games that are not over */
  int n_running;
  GCancellable *stop;
  GError *error;
} Match;

static void
match_clear (Match *self)
{
  for (int player = 0; player < ROWAN_N_PLAYERS; player++)
    rowan_match_player_clear (&self->plan.players[player]);
  g_clear_pointer (&self->plan.openings, g_ptr_array_unref);
  g_clear_pointer (&self->standings, rowan_standings_free);
  g_queue_clear (&self->waiting);
  g_clear_object (&self->stop);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Match, match_clear)

static gboolean
read_rules (RowanMatchPlan *plan, const RowanOptions *given, GError **error)
{
  RowanPosition start;

  if (!rowan_options_get_start (given, &start, error))
    return FALSE;

  plan->rules = start.rules;
  plan->opening_rule = start.opening;
  return TRUE;
}

/* No protocol gives a program a say in an opening rule. */
static gboolean
check_opening_rule (const RowanMatchPlan *plan, const RowanOptions *given, GError **error)
{
  return plan->opening_rule == ROWAN_OPENING_NONE ||
         (plan->players[ROWAN_PLAYER_A].argv == NULL &&
          plan->players[ROWAN_PLAYER_B].argv == NULL && !rowan_options_has (given, "openings") &&
          !rowan_options_has (given, "opening-turns")) ||
         rowan_options_refuse (
             error, _ ("--opening is for two levels, which then make their own openings"));
}

static gboolean
read_options (Match *self, const RowanOptions *given, GError **error)
{
  RowanMatchPlan *plan = &self->plan;

  plan->folder = rowan_options_get_text (given, "output");
  self->is_quiet = rowan_options_has (given, "quiet");

  return read_rules (plan, given, error) &&
         rowan_match_player_init (&plan->players[ROWAN_PLAYER_A], given, ROWAN_PLAYER_A,
                                  &plan->rules, error) &&
         rowan_match_player_init (&plan->players[ROWAN_PLAYER_B], given, ROWAN_PLAYER_B,
                                  &plan->rules, error) &&
         check_opening_rule (plan, given, error) &&
         rowan_options_get_int (given, "games", 1, MAX_GAMES, &self->n_games, error) &&
         rowan_options_get_int (given, "start", 1, MAX_GAMES, &self->first_game, error) &&
         rowan_options_get_int (given, "jobs", 1, MAX_JOBS, &self->n_jobs, error) &&
         rowan_options_get_int (given, "stop-after", 1, MAX_STOP_SECONDS, &self->stop_seconds,
                                error) &&
         rowan_options_get_int (given, "opening-turns", 0, MAX_OPENING_TURNS, &plan->opening_turns,
                                error) &&
         (!rowan_options_has (given, "seed") || rowan_options_get_seed (given, &plan->seed, error));
}

static gboolean
prepare_files (RowanMatchPlan *plan, const char *openings, GError **error)
{
  if (openings != NULL &&
      (plan->openings = rowan_openings_load (openings, &plan->rules, error)) == NULL)
    return FALSE;
  if (plan->folder == NULL || g_mkdir_with_parents (plan->folder, FOLDER_MODE) == 0)
    return TRUE;

  g_set_error_literal (error, G_FILE_ERROR, (int) g_file_error_from_errno (errno),
                       g_strerror (errno));
  return rowan_files_blame (error, plan->folder);
}

static void
tell_players_apart (RowanMatchPlayer *players)
{
  if (!g_str_equal (players[ROWAN_PLAYER_A].name, players[ROWAN_PLAYER_B].name))
    return;

  for (int player = 0; player < ROWAN_N_PLAYERS; player++)
    {
      g_autofree char *name = players[player].name;

      players[player].name = g_strdup_printf ("%s (%c)", name, 'A' + player);
    }
}

/* Counts what earlier runs have finished before playing anything, so that every run reports on the
 * whole match. */
static gboolean
take_stock (Match *self, GError **error)
{
  for (int number = self->first_game; number < self->first_game + self->n_games; number++)
    {
      g_autoptr (RowanMatchGame) game = NULL;

      if (self->plan.folder != NULL &&
          (game = rowan_match_game_new (&self->plan, number, error)) == NULL)
        return FALSE;

      if (game != NULL && game->result != ROWAN_OUTCOME_UNFINISHED)
        rowan_standings_add (self->standings, game);
      else
        g_queue_push_tail (&self->waiting, GINT_TO_POINTER (number));
    }

  return TRUE;
}

static void
game_stopped_cb (RowanMatchGame *game, const GError *error, gpointer data)
{
  Match *self = data;

  if (error != NULL && self->error == NULL)
    self->error = g_error_copy (error);

  if (game->result != ROWAN_OUTCOME_UNFINISHED)
    {
      rowan_standings_add (self->standings, game);
      if (!self->is_quiet)
        rowan_standings_print_progress (self->standings, game);
    }

  rowan_match_game_free (game);
  self->n_running--;
}

static void
start_next_game (Match *self)
{
  RowanMatchGame *game = rowan_match_game_new (
      &self->plan, GPOINTER_TO_INT (g_queue_pop_head (&self->waiting)), &self->error);

  if (game == NULL)
    return;

  /* Another run may share the folder, and have finished it meanwhile. */
  self->n_running++;
  if (game->result != ROWAN_OUTCOME_UNFINISHED)
    game_stopped_cb (game, NULL, self);
  else
    rowan_match_game_play (game, self->stop, game_stopped_cb, self);
}

static gboolean
stop_cb (gpointer stop)
{
  g_cancellable_cancel (stop);
  return G_SOURCE_CONTINUE;
}

static void
play_games (Match *self)
{
  guint sources[] = {
    g_unix_signal_add (SIGINT, stop_cb, self->stop),
    g_unix_signal_add (SIGTERM, stop_cb, self->stop),
    self->stop_seconds > 0
        ? g_timeout_add (self->stop_seconds * ROWAN_MS_PER_SECOND, stop_cb, self->stop)
        : 0,
  };

  while (TRUE)
    {
      if (self->error != NULL)
        g_cancellable_cancel (self->stop);

      if (self->n_running < self->n_jobs && self->waiting.length > 0 &&
          !g_cancellable_is_cancelled (self->stop))
        start_next_game (self);
      else if (self->n_running > 0)
        g_main_context_iteration (NULL, TRUE);
      else
        break;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_clear_handle_id (&sources[i], g_source_remove);
}

static gboolean
run (RowanOptions *given, GError **error)
{
  g_auto (Match) self = {
    .plan = { .opening_turns = DEFAULT_OPENING_TURNS, .seed = DEFAULT_SEED },
    .first_game = 1,
    .n_games = DEFAULT_GAMES,
    .n_jobs = 1,
    .stop = g_cancellable_new (),
  };

  /* The players' names and the reasons for forfeits go into the JSON, which no locale may change.
   */
  if (rowan_options_has (given, "json"))
    {
      (void) setlocale (LC_MESSAGES, "C");
      (void) setlocale (LC_NUMERIC, "C");
    }

  if (!read_options (&self, given, error) ||
      !prepare_files (&self.plan, rowan_options_get_text (given, "openings"), error))
    return FALSE;

  tell_players_apart (self.plan.players);
  self.standings = rowan_standings_new (&self.plan);
  if (!take_stock (&self, error))
    return FALSE;

  play_games (&self);
  if (self.error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&self.error));
      return FALSE;
    }

  if (rowan_options_has (given, "json"))
    rowan_standings_send_json (self.standings, self.n_games);
  else
    rowan_standings_print (self.standings, self.n_games);

  /* So that `until rowan-cli match …; do :; done` plays a match in slices. */
  return rowan_standings_count_games (self.standings) == self.n_games;
}

const RowanCommand rowan_match_command = {
  "match", N_ ("Play two levels or engines against each other"), ROWAN_TAKES_RULES, options, run,
};
