/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/record/rowan-player-info.h"

#include <glib/gi18n.h>

const char *
rowan_level_get_name (int level)
{
  static const char *const names[ROWAN_MAX_LEVEL] = {
    /* Translators: the computer's eight levels, from the weakest to the strongest. Each is also
     * the computer player's name, as in "Beginner wins". */
    NC_ ("level", "Beginner"),    NC_ ("level", "Novice"),   NC_ ("level", "Amateur"),
    NC_ ("level", "Club Player"), NC_ ("level", "Veteran"),  NC_ ("level", "Expert"),
    NC_ ("level", "Master"),      NC_ ("level", "Champion"),
  };

  g_return_val_if_fail (level >= ROWAN_MIN_LEVEL && level <= ROWAN_MAX_LEVEL, NULL);

  return g_dpgettext2 (NULL, "level", names[level - ROWAN_MIN_LEVEL]);
}
