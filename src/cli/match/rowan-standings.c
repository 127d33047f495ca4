/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/match/rowan-standings.h"

#include "cli/rowan-json.h"
#include "cli/terminal/rowan-terminal.h"

#include <glib/gi18n.h>
#include <math.h>

#define Z_95 1.959964
#define ELO_SCALE 400
#define PERCENT 100

typedef struct
{
  int n_games;
  double points;
} Pair;

typedef struct
{
  int game;
  int player;
  char *reason;
} Forfeit;

/* A share of the points, from 0 to 1, with its 95% interval. */
typedef struct
{
  double share;
  double low;
  double high;
} Estimate;

struct _RowanStandings
{
  const RowanMatchPlan *plan;
  int wins[ROWAN_N_PLAYERS];
  int draws;
  RowanThinking thinking[ROWAN_N_PLAYERS];
  GHashTable *pairs;    /* from a pair's index to its Pair */
  GHashTable *distinct; /* a set of games, each as who started and the moves */
  GArray *forfeits;
};

static void
clear_forfeit (gpointer forfeit)
{
  g_free (((Forfeit *) forfeit)->reason);
}

RowanStandings *
rowan_standings_new (const RowanMatchPlan *plan)
{
  RowanStandings *self = g_new0 (RowanStandings, 1);

  self->plan = plan;
  self->pairs = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->distinct = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->forfeits = g_array_new (FALSE, FALSE, sizeof (Forfeit));
  g_array_set_clear_func (self->forfeits, clear_forfeit);

  return self;
}

void
rowan_standings_free (RowanStandings *self)
{
  g_hash_table_unref (self->pairs);
  g_hash_table_unref (self->distinct);
  g_array_unref (self->forfeits);
  g_free (self);
}

static void
add_points (RowanStandings *self, int game, double points)
{
  gpointer key = GINT_TO_POINTER ((game - 1) / 2);
  Pair *pair = g_hash_table_lookup (self->pairs, key);

  if (pair == NULL)
    {
      pair = g_new0 (Pair, 1);
      g_hash_table_insert (self->pairs, key, pair);
    }

  pair->n_games++;
  pair->points += points;
}

void
rowan_standings_add (RowanStandings *self, const RowanMatchGame *game)
{
  RowanSide winner = rowan_outcome_get_winner (game->result);
  g_autofree char *moves = rowan_match_game_dup_moves (game);

  if (winner == ROWAN_SIDE_NONE)
    self->draws++;
  else
    self->wins[rowan_match_game_get_player (game, winner)]++;

  add_points (self, game->number,
              winner == ROWAN_SIDE_NONE
                  ? 0.5
                  : rowan_match_game_get_player (game, winner) == ROWAN_PLAYER_A);
  g_hash_table_add (self->distinct, g_strdup_printf ("%d %s", game->number % 2, moves));

  if (game->forfeit != NULL && winner != ROWAN_SIDE_NONE)
    g_array_append_vals (self->forfeits,
                         &(Forfeit){ game->number,
                                     rowan_match_game_get_player (game, rowan_side_other (winner)),
                                     g_strdup (game->forfeit) },
                         1);

  for (int player = 0; player < ROWAN_N_PLAYERS; player++)
    {
      self->thinking[player].n_turns += game->thinking[player].n_turns;
      self->thinking[player].total_ms += game->thinking[player].total_ms;
      self->thinking[player].longest_ms =
          MAX (self->thinking[player].longest_ms, game->thinking[player].longest_ms);
    }
}

int
rowan_standings_count_games (const RowanStandings *self)
{
  return self->wins[ROWAN_PLAYER_A] + self->wins[ROWAN_PLAYER_B] + self->draws;
}

/* How many independent games would give the share as exactly as these do. Two games from one
 * opening are not independent, so the variance is taken over pairs. Where every pair ended alike
 * there is none to go by, and a pair counts as one game. */
static double
count_effective_games (const RowanStandings *self, double share)
{
  double n_games = rowan_standings_count_games (self);
  double n_pairs = g_hash_table_size (self->pairs);
  double squares = 0;
  GHashTableIter pairs;
  gpointer data;

  g_hash_table_iter_init (&pairs, self->pairs);
  while (g_hash_table_iter_next (&pairs, NULL, &data))
    squares += pow (((Pair *) data)->points - share * ((Pair *) data)->n_games, 2);

  if (squares < FLT_EPSILON)
    return n_pairs;
  return share * (1 - share) * n_games * n_games * (n_pairs - 1) / (n_pairs * squares);
}

/* There must have been a game. */
static Estimate
estimate_share (const RowanStandings *self)
{
  /* Wilson's interval, which stays sensible near 0 and 1. */
  double share =
      (self->wins[ROWAN_PLAYER_A] + self->draws / 2.0) / rowan_standings_count_games (self);
  double weight = Z_95 * Z_95 / count_effective_games (self, share);
  double middle = (share + weight / 2) / (1 + weight);
  double reach = sqrt (weight * share * (1 - share) + weight * weight / 4) / (1 + weight);

  return (Estimate){ share, share > 0 ? middle - reach : 0, share < 1 ? middle + reach : 1 };
}

static double
to_elo (double share)
{
  return round (ELO_SCALE * log10 (share / (1 - share))) + 0.0;
}

static double
get_mean_ms (const RowanThinking *thinking)
{
  return (double) thinking->total_ms / (double) MAX (thinking->n_turns, 1);
}

void
rowan_standings_print_progress (const RowanStandings *self, const RowanMatchGame *game)
{
  static const char *const results[] = {
    [ROWAN_OUTCOME_FIRST] = "1–0", [ROWAN_OUTCOME_SECOND] = "0–1", [ROWAN_OUTCOME_DRAW] = "½–½"
  };

  rowan_terminal_warn (
      /* Translators: a game's number, its two players, its result, the wins, draws and losses so
       * far, and perhaps the reason for a forfeit. */
      _ ("Game %d: %s – %s %s (so far +%d =%d −%d) %s"), game->number,
      rowan_record_get_player_label (game->record,
                                     rowan_position_get_seat (&game->position, ROWAN_SIDE_FIRST)),
      rowan_record_get_player_label (game->record,
                                     rowan_position_get_seat (&game->position, ROWAN_SIDE_SECOND)),
      results[game->result], self->wins[ROWAN_PLAYER_A], self->draws, self->wins[ROWAN_PLAYER_B],
      game->forfeit != NULL ? game->forfeit : "");
}

static void
print_estimate (const RowanStandings *self)
{
  Estimate estimate = estimate_share (self);

  /* Translators: a share of the points, and the two ends of its confidence interval. */
  rowan_terminal_say (_ ("Score: %.1f%% (95%% interval %.1f%% to %.1f%%)"),
                      PERCENT * estimate.share, PERCENT * estimate.low, PERCENT * estimate.high);
  /* Translators: a difference in rating, and the two ends of its confidence interval. */
  rowan_terminal_say (_ ("Elo: %+.0f (%+.0f to %+.0f)"), to_elo (estimate.share),
                      to_elo (estimate.low), to_elo (estimate.high));
}

void
rowan_standings_print (const RowanStandings *self, int n_planned)
{
  const RowanMatchPlayer *players = self->plan->players;
  int n_games = rowan_standings_count_games (self);

  /* Translators: two players, and the wins, draws and losses of the first. */
  rowan_terminal_say (_ ("%s against %s: +%d =%d −%d"), players[ROWAN_PLAYER_A].name,
                      players[ROWAN_PLAYER_B].name, self->wins[ROWAN_PLAYER_A], self->draws,
                      self->wins[ROWAN_PLAYER_B]);
  /* Translators: the games played, those planned, and how many differ from each other. */
  rowan_terminal_say (_ ("Games: %d of %d; distinct: %u"), n_games, n_planned,
                      g_hash_table_size (self->distinct));
  if (n_games == 0)
    return;

  print_estimate (self);
  for (int player = 0; player < ROWAN_N_PLAYERS; player++)
    /* Translators: a player, and two times in milliseconds. */
    rowan_terminal_say (_ ("%s: %.0f ms a turn, at most %.0f"), players[player].name,
                        get_mean_ms (&self->thinking[player]),
                        (double) self->thinking[player].longest_ms);

  for (guint i = 0; i < self->forfeits->len; i++)
    {
      const Forfeit *forfeit = &g_array_index (self->forfeits, Forfeit, i);

      /* Translators: a player, the number of a game, and the reason. */
      rowan_terminal_say (_ ("%s forfeited game %d. %s"), players[forfeit->player].name,
                          forfeit->game, forfeit->reason);
    }
}

static void
add_player (const RowanStandings *self, JsonBuilder *json, const char *member, int player)
{
  rowan_json_open_object (json, member);
  rowan_json_add_text (json, "name", self->plan->players[player].name);
  rowan_json_add_int (json, "turns", self->thinking[player].n_turns);
  rowan_json_add_int (json, "total_ms", self->thinking[player].total_ms);
  rowan_json_add_int (json, "longest_ms", self->thinking[player].longest_ms);
  json_builder_end_object (json);
}

static void
add_forfeits (const RowanStandings *self, JsonBuilder *json)
{
  rowan_json_open_array (json, "forfeits");
  for (guint i = 0; i < self->forfeits->len; i++)
    {
      const Forfeit *forfeit = &g_array_index (self->forfeits, Forfeit, i);

      json_builder_begin_object (json);
      rowan_json_add_int (json, "game", forfeit->game);
      rowan_json_add_text (json, "player", forfeit->player == ROWAN_PLAYER_A ? "a" : "b");
      rowan_json_add_text (json, "reason", forfeit->reason);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

void
rowan_standings_send_json (const RowanStandings *self, int n_planned)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  int n_games = rowan_standings_count_games (self);

  json_builder_begin_object (json);
  add_player (self, json, "a", ROWAN_PLAYER_A);
  add_player (self, json, "b", ROWAN_PLAYER_B);
  rowan_json_add_int (json, "planned", n_planned);
  rowan_json_add_int (json, "games", n_games);
  rowan_json_add_int (json, "distinct", g_hash_table_size (self->distinct));
  rowan_json_add_int (json, "wins", self->wins[ROWAN_PLAYER_A]);
  rowan_json_add_int (json, "draws", self->draws);
  rowan_json_add_int (json, "losses", self->wins[ROWAN_PLAYER_B]);
  if (n_games > 0)
    {
      Estimate estimate = estimate_share (self);

      rowan_json_add_double (json, "score", estimate.share);
      rowan_json_add_double (json, "score_low", estimate.low);
      rowan_json_add_double (json, "score_high", estimate.high);
    }
  add_forfeits (self, json);
  json_builder_end_object (json);

  rowan_json_send (json);
}
