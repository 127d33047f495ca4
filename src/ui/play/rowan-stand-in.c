/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/rowan-stand-in.h"

#include "ui/rowan-engines.h"

#include <glib/gi18n.h>

const char *
rowan_stand_in_get_engine (RowanMatch *match, RowanSeat seat)
{
  const RowanRecord *record = rowan_game_model_get_record (rowan_match_get_model (match));
  const RowanPlayer *player = rowan_record_get_player (record, seat);

  if (player->level == ROWAN_HUMAN || player->name == NULL ||
      rowan_match_get_guest (match, seat) != NULL)
    return NULL;

  return rowan_engines_can_play (player->name, rowan_record_get_rules (record)) ? player->name
                                                                                : NULL;
}

char *
rowan_stand_in_dup_notice (RowanMatch *match)
{
  RowanMatchState state = rowan_match_get_state (match);

  if (state == ROWAN_MATCH_BROWSING || state == ROWAN_MATCH_OVER)
    return NULL;

  for (RowanSeat seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    {
      const char *engine = rowan_stand_in_get_engine (match, seat);

      if (engine != NULL)
        /* Translators: %s is another engine, which opening a saved game does not start. */
        return g_strdup_printf (_ ("Rowan is standing in for %s"), engine);
    }

  return NULL;
}

void
rowan_stand_in_relieve (RowanMatch *match)
{
  for (RowanSeat seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    {
      const char *engine = rowan_stand_in_get_engine (match, seat);
      g_autoptr (RowanSearcher) guest = engine != NULL ? rowan_engines_new_searcher (engine) : NULL;

      if (guest != NULL)
        rowan_match_set_guest (match, seat, guest);
    }
}
