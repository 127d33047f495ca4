/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/rowan-settings.h"

#include "core/rowan-units.h"
#include "model/game/rowan-seats.h"

#include <adwaita.h>

static const char *const player_keys[ROWAN_N_SIDES] = { "first-player", "second-player" };
static const char *const friend_keys[ROWAN_N_SIDES] = { "first-friend", "second-friend" };

GSettings *
rowan_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new (APP_ID);
  return settings;
}

static gboolean
map_color_scheme (GValue *value, GVariant *variant, gpointer user_data)
{
  const char *name = g_variant_get_string (variant, NULL);

  if (g_str_equal (name, "light"))
    g_value_set_enum (value, ADW_COLOR_SCHEME_FORCE_LIGHT);
  else if (g_str_equal (name, "dark"))
    g_value_set_enum (value, ADW_COLOR_SCHEME_FORCE_DARK);
  else
    g_value_set_enum (value, ADW_COLOR_SCHEME_DEFAULT);
  return TRUE;
}

void
rowan_settings_follow_color_scheme (void)
{
  g_settings_bind_with_mapping (rowan_settings_get (), "color-scheme",
                                adw_style_manager_get_default (), "color-scheme",
                                G_SETTINGS_BIND_GET, map_color_scheme, NULL, NULL, NULL);
}

RowanRules
rowan_settings_get_rules (void)
{
  GSettings *settings = rowan_settings_get ();
  g_autofree char *id = g_settings_get_string (settings, "game");
  RowanGame game = ROWAN_GAME_CONNECT4;
  RowanRules rules;

  rowan_game_parse (id, &game, NULL);
  rules = rowan_rules_for_game (game);
  rules.columns = g_settings_get_int (settings, "columns");
  rules.rows = g_settings_get_int (settings, "rows");
  rules.win_length = g_settings_get_int (settings, "win-length");
  rules.gravity = g_settings_get_boolean (settings, "gravity");
  rules.first_turn_stones = g_settings_get_int (settings, "first-turn-stones");
  rules.turn_stones = g_settings_get_int (settings, "turn-stones");

  /* The schema bounds each key, but other tools can still store keys that don't go together. */
  return rowan_rules_validate (&rules, NULL) ? rules : rowan_rules_for_game (game);
}

void
rowan_settings_set_rules (const RowanRules *rules)
{
  g_autoptr (GSettings) batch = g_settings_new (APP_ID);

  g_settings_delay (batch);
  g_settings_set_string (batch, "game", rowan_game_get_id (rules->game));
  g_settings_set_int (batch, "columns", rules->columns);
  g_settings_set_int (batch, "rows", rules->rows);
  g_settings_set_int (batch, "win-length", rules->win_length);
  g_settings_set_boolean (batch, "gravity", rules->gravity);
  g_settings_set_int (batch, "first-turn-stones", rules->first_turn_stones);
  g_settings_set_int (batch, "turn-stones", rules->turn_stones);
  g_settings_apply (batch);
}

RowanOpening
rowan_settings_get_opening (const RowanRules *rules)
{
  g_autofree char *id = g_settings_get_string (rowan_settings_get (), "renju-opening");
  RowanOpening opening = ROWAN_OPENING_NONE;

  if (rules->game == ROWAN_GAME_RENJU)
    rowan_opening_parse (id, &opening, NULL);
  else if (g_settings_get_boolean (rowan_settings_get (), "swap2"))
    opening = ROWAN_OPENING_SWAP2;

  return rowan_opening_suits (opening, rules) ? opening : ROWAN_OPENING_NONE;
}

static const char *
get_name (const char *key)
{
  g_autofree char *stored = g_settings_get_string (rowan_settings_get (), key);

  return g_intern_string (stored);
}

const char *
rowan_settings_get_friend (RowanSide seat)
{
  return get_name (friend_keys[seat]);
}

void
rowan_settings_set_friends (const char *first, const char *second)
{
  g_settings_set_string (rowan_settings_get (), friend_keys[ROWAN_SIDE_FIRST], first);
  g_settings_set_string (rowan_settings_get (), friend_keys[ROWAN_SIDE_SECOND], second);
}

void
rowan_settings_remember_names (const RowanRecord *record)
{
  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    {
      const char *name = rowan_record_get_player (record, seat)->name;

      if (rowan_seats_is_human (record, seat))
        g_settings_set_string (rowan_settings_get (),
                               rowan_seats_is_sole_human (record, seat) ? "own-name"
                                                                        : friend_keys[seat],
                               name != NULL ? name : "");
    }
}

/* The computer's level in the next game, or ROWAN_HUMAN. */
static int
get_next_opponent (void)
{
  int second = g_settings_get_int (rowan_settings_get (), player_keys[ROWAN_SIDE_SECOND]);

  return second != ROWAN_HUMAN
             ? second
             : g_settings_get_int (rowan_settings_get (), player_keys[ROWAN_SIDE_FIRST]);
}

int
rowan_settings_get_opponent (RowanGame game)
{
  g_autoptr (GVariant) opponents = g_settings_get_value (rowan_settings_get (), "opponents");
  g_autoptr (GVariant) usual =
      g_settings_get_default_value (rowan_settings_get (), player_keys[ROWAN_SIDE_SECOND]);
  int level = game == rowan_settings_get_rules ().game ? get_next_opponent () : ROWAN_HUMAN;

  if (level == ROWAN_HUMAN && !g_variant_lookup (opponents, rowan_game_get_id (game), "i", &level))
    level = g_variant_get_int32 (usual);
  return CLAMP (level, ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL);
}

/* Files the next game's opponent under that game, before other choices take their place. */
static void
put_opponent_aside (void)
{
  GVariantBuilder opponents;

  g_variant_builder_init (&opponents, G_VARIANT_TYPE ("a{si}"));
  for (int game = 0; game < ROWAN_N_GAMES; game++)
    g_variant_builder_add (&opponents, "{si}", rowan_game_get_id (game),
                           rowan_settings_get_opponent (game));
  g_settings_set_value (rowan_settings_get (), "opponents", g_variant_builder_end (&opponents));
}

RowanGameSetup
rowan_settings_get_setup (void)
{
  GSettings *settings = rowan_settings_get ();
  RowanGameSetup setup = { .rules = rowan_settings_get_rules (),
                           .hides_fouls = g_settings_get_boolean (settings, "hide-forbidden") };

  setup.opening = rowan_settings_get_opening (&setup.rules);
  setup.clock.turn_ms =
      (gint64) g_settings_get_int (settings, "turn-seconds") * ROWAN_MS_PER_SECOND;
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    setup.players[side].level = g_settings_get_int (settings, player_keys[side]);
  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    {
      const char *name =
          get_name (get_next_opponent () == ROWAN_HUMAN ? friend_keys[seat] : "own-name");

      if (setup.players[seat].level == ROWAN_HUMAN && *name != '\0')
        setup.players[seat].name = name;
    }
  setup.clock.base_ms =
      (gint64) g_settings_get_int (settings, "clock-seconds") * ROWAN_MS_PER_SECOND;
  if (setup.clock.base_ms > 0)
    setup.clock.increment_ms =
        (gint64) g_settings_get_int (settings, "clock-increment-seconds") * ROWAN_MS_PER_SECOND;

  return setup;
}

void
rowan_settings_set_setup (const RowanGameSetup *setup)
{
  GSettings *settings = rowan_settings_get ();

  put_opponent_aside ();
  rowan_settings_set_rules (&setup->rules);
  if (rowan_opening_suits (ROWAN_OPENING_SWAP2, &setup->rules))
    g_settings_set_boolean (settings, "swap2", setup->opening == ROWAN_OPENING_SWAP2);
  else if (setup->rules.game == ROWAN_GAME_RENJU)
    g_settings_set_string (settings, "renju-opening", rowan_opening_get_id (setup->opening));
  if (setup->rules.game == ROWAN_GAME_RENJU)
    g_settings_set_boolean (settings, "hide-forbidden", setup->hides_fouls);
  g_settings_set_int (settings, "turn-seconds", (int) (setup->clock.turn_ms / ROWAN_MS_PER_SECOND));
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    g_settings_set_int (settings, player_keys[side], setup->players[side].level);
  g_settings_set_int (settings, "clock-seconds",
                      (int) (setup->clock.base_ms / ROWAN_MS_PER_SECOND));
  g_settings_set_int (settings, "clock-increment-seconds",
                      (int) (setup->clock.increment_ms / ROWAN_MS_PER_SECOND));
}
