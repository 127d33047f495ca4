/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/rowan-player-choices.h"

#include "core/record/rowan-player-info.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

GListModel *
rowan_player_choices_new (void)
{
  GtkStringList *players = gtk_string_list_new (NULL);

  gtk_string_list_append (players, C_ ("player", "Person"));
  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    gtk_string_list_take (
        players,
        g_strdup_printf (
            /* Translators: a choice of player; %s is the name of a level, such as "Novice". */
            _ ("Computer: %s"), rowan_level_get_name (level)));

  return G_LIST_MODEL (players);
}
