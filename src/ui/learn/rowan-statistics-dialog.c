/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/rowan-statistics-dialog.h"

#include "ui/compat/rowan-compat.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define DIALOG_WIDTH 460
#define DIALOG_HEIGHT 520

char *
rowan_record_dup_suggestion (int level)
{
  /* Translators: %s is one of the computer's levels, such as Amateur. */
  return g_strdup_printf (_ ("You are ready for %s"), rowan_level_get_name (level));
}

static void
describe_tally (GString *text, RowanTally tally, gboolean helped)
{
  if (tally.wins + tally.draws + tally.losses == 0)
    return;

  if (text->len > 0)
    g_string_append_c (text, '\n');

  if (helped)
    /* Translators: counts of the games in which hints, analysis or Undo were used. */
    g_string_append_printf (text, _ ("With help: won %u, drawn %u, lost %u"), tally.wins,
                            tally.draws, tally.losses);
  else
    /* Translators: counts of games. */
    g_string_append_printf (text, _ ("Won %u, drawn %u, lost %u"), tally.wins, tally.draws,
                            tally.losses);
}

/* Returns whether the game has been played at all. */
static gboolean
add_game (AdwPreferencesPage *page, RowanProgress *progress, RowanGame game)
{
  int suggested = rowan_progress_suggest_level (progress, game);
  g_autofree char *suggestion = suggested > 0 ? rowan_record_dup_suggestion (suggested) : NULL;
  AdwPreferencesGroup *group = NULL;

  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      describe_tally (text, rowan_progress_get_tally (progress, game, level, FALSE), FALSE);
      describe_tally (text, rowan_progress_get_tally (progress, game, level, TRUE), TRUE);
      if (text->len == 0)
        continue;

      if (group == NULL)
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", rowan_game_get_title (game),
                              "description", suggestion, NULL);
      adw_preferences_group_add (group, g_object_new (ADW_TYPE_ACTION_ROW, "title",
                                                      rowan_level_get_name (level), "subtitle",
                                                      text->str, NULL));
    }

  if (group != NULL)
    adw_preferences_page_add (page, group);
  return group != NULL;
}

void
rowan_statistics_dialog_present (GtkWidget *parent, RowanProgress *progress)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/rowan_game/Rowan/rowan-statistics-dialog.ui");
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page"));
  RowanDialogOptions options = { _ ("Your Record"), DIALOG_WIDTH, DIALOG_HEIGHT };

  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    if (add_game (page, progress, game))
      gtk_stack_set_visible_child (GTK_STACK (gtk_builder_get_object (builder, "stack")),
                                   GTK_WIDGET (page));

  rowan_dialog_present (GTK_WIDGET (gtk_builder_get_object (builder, "content")), parent, &options);
}
