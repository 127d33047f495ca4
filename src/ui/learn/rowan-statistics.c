/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/rowan-statistics.h"

#include "model/rowan-observe.h"
#include "model/training/rowan-results.h"
#include "ui/board/rowan-emblem.h"
#include "ui/compat/rowan-compat.h"
#include "ui/learn/rowan-card-grid.h"
#include "ui/rowan-style.h"

#include <glib/gi18n.h>

#define N_COLUMNS 8

/* In pixels. */
#define LOWEST_STEP 34
#define STEP_RISE 14
#define TALLEST_COLUMN 92

struct _RowanStatistics
{
  GtkBox parent_instance;

  RowanProgress *progress;
  RowanGame game;
  gboolean stays;
  GtkToggleButton *steps[ROWAN_MAX_LEVEL + 1]; /* by level */

  GtkLabel *title;
  GtkBox *ladder;
  GtkLabel *level_name;
  GtkLabel *level_tally;
  GtkStack *chart_stack;
  GtkWidget *no_results;
  GtkWidget *chart_box;
  GtkBox *chart;
  GtkLabel *period;
};

G_DEFINE_FINAL_TYPE (RowanStatistics, rowan_statistics, GTK_TYPE_BOX)

static RowanTally
get_tally (RowanStatistics *self, int level, gboolean helped)
{
  return rowan_progress_get_tally (self->progress, self->game, level, helped);
}

static char *
describe_tally (RowanTally tally)
{
  /* Translators: counts of games. */
  return g_strdup_printf (_ ("Won %u, drawn %u, lost %u"), tally.wins, tally.draws, tally.losses);
}

static char *
describe_level (RowanStatistics *self, int level)
{
  RowanTally alone = get_tally (self, level, FALSE);
  RowanTally helped = get_tally (self, level, TRUE);
  GString *text = g_string_new (NULL);
  g_autofree char *counts = describe_tally (alone);

  if (rowan_tally_count (alone) > 0)
    g_string_append_printf (text, "%s\n", counts);
  if (rowan_tally_count (helped) > 0)
    /* Translators: counts of the games in which hints, analysis or Undo were used. */
    g_string_append_printf (text, _ ("With help: won %u, drawn %u, lost %u"), helped.wins,
                            helped.draws, helped.losses);
  if (text->len == 0)
    g_string_append (text, _ ("You have not played this opponent yet."));
  return g_strchomp (g_string_free (text, FALSE));
}

static void
show_chosen_level (RowanStatistics *self)
{
  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    if (gtk_toggle_button_get_active (self->steps[level]))
      {
        g_autofree char *tally = describe_level (self, level);

        gtk_label_set_text (self->level_name, rowan_level_get_name (level));
        gtk_label_set_text (self->level_tally, tally);
      }
}

/* Returns the highest level that has been played, or 0. */
static int
update_ladder (RowanStatistics *self)
{
  int highest = 0;

  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    {
      GtkToggleButton *step = self->steps[level];
      gboolean is_beaten = get_tally (self, level, FALSE).wins > 0;
      gboolean is_played = rowan_tally_count (get_tally (self, level, FALSE)) +
                               rowan_tally_count (get_tally (self, level, TRUE)) >
                           0;

      g_autofree char *tally = describe_level (self, level);
      GtkWidget *mark = gtk_image_new_from_icon_name (
          is_beaten ? "rowan-tick-symbolic" : rowan_emblem_get_icon_name (level));

      gtk_widget_set_valign (mark, GTK_ALIGN_START);
      gtk_button_set_child (GTK_BUTTON (step), mark);
      rowan_style_set_class (step, "beaten", is_beaten);
      rowan_style_set_class (step, "played", is_played);
      gtk_accessible_update_property (GTK_ACCESSIBLE (step), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      rowan_level_get_name (level),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, tally, -1);
      if (is_played)
        highest = level;
    }

  return highest;
}

static void
add_segment (GtkBox *column, const char *css_class, guint count, guint most)
{
  GtkWidget *segment;

  if (count == 0)
    return;

  segment = g_object_new (ADW_TYPE_BIN, "height-request",
                          MAX (1, (int) (count * TALLEST_COLUMN / most)), NULL);
  gtk_widget_add_css_class (segment, css_class);
  gtk_box_append (column, segment);
}

static GtkWidget *
new_column (const RowanPeriodTally *sum, RowanPeriod period, guint most)
{
  const GDate *day = &sum->first_day;
  g_autoptr (GDateTime) time = g_date_time_new_utc (g_date_get_year (day), g_date_get_month (day),
                                                    g_date_get_day (day), 0, 0, 0);
  g_autofree char *date = g_date_time_format (
      time,
      period == ROWAN_PERIOD_MONTH
          /* Translators: a month under a narrow column of a chart, for g_date_time_format(). */
          ? C_ ("chart", "%Ob\n%Y")
          /* Translators: a day under a narrow column of a chart, for g_date_time_format(). */
          : C_ ("chart", "%-d\n%b"));
  g_autofree char *counts = describe_tally (sum->tally);
  g_autofree char *name = g_strdelimit (g_strconcat (date, ": ", counts, NULL), "\n", ' ');
  GtkBox *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_END,
                    "tooltip-text", counts, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  add_segment (column, "lost", sum->tally.losses, most);
  add_segment (column, "drawn", sum->tally.draws, most);
  add_segment (column, "won", sum->tally.wins, most);
  gtk_box_append (
      column, g_object_new (GTK_TYPE_LABEL, "label", date, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (column), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return GTK_WIDGET (column);
}

static void
update_chart (RowanStatistics *self)
{
  static const char *const titles[] = { [ROWAN_PERIOD_DAY] = N_ ("Results by day"),
                                        [ROWAN_PERIOD_WEEK] = N_ ("Results by week"),
                                        [ROWAN_PERIOD_MONTH] = N_ ("Results by month") };
  g_autoptr (GArray) results = rowan_progress_list_results (self->progress, self->game);
  RowanPeriod period;
  g_autoptr (GArray) sums = rowan_results_add_up (results, N_COLUMNS, &period);
  GtkWidget *old;
  guint most = 1;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->chart))) != NULL)
    gtk_box_remove (self->chart, old);

  for (guint i = 0; i < sums->len; i++)
    most = MAX (most, rowan_tally_count (g_array_index (sums, RowanPeriodTally, i).tally));
  for (guint i = 0; i < N_COLUMNS; i++)
    gtk_box_append (self->chart,
                    i < sums->len
                        ? new_column (&g_array_index (sums, RowanPeriodTally, i), period, most)
                        : adw_bin_new ());

  gtk_label_set_text (self->period, _ (titles[period]));
  gtk_stack_set_visible_child (self->chart_stack,
                               sums->len > 0 ? self->chart_box : self->no_results);
  rowan_stack_child_expose_alone (gtk_stack_get_visible_child (self->chart_stack));
}

static void
update (RowanStatistics *self)
{
  int highest = update_ladder (self);
  int suggested = rowan_progress_suggest_level (self->progress, self->game);
  g_autofree char *title =
      suggested == 0
          ? g_strdup (rowan_game_get_title (self->game))
          /* Translators: a game, and one of the computer's levels, such as Amateur. */
          : g_strdup_printf (_ ("%s: you are ready for %s"), rowan_game_get_title (self->game),
                             rowan_level_get_name (suggested));

  gtk_label_set_text (self->title, title);
  gtk_toggle_button_set_active (self->steps[MAX (highest, ROWAN_MIN_LEVEL)], TRUE);
  show_chosen_level (self);
  update_chart (self);
  gtk_widget_set_visible (GTK_WIDGET (self), self->stays || highest > 0);
}

static void
rowan_statistics_finalize (GObject *object)
{
  g_object_unref (ROWAN_STATISTICS (object)->progress);

  G_OBJECT_CLASS (rowan_statistics_parent_class)->finalize (object);
}

static void
rowan_statistics_class_init (RowanStatisticsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rowan_statistics_finalize;
  g_type_ensure (ROWAN_TYPE_CARD_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-statistics.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanStatistics, chart);
  gtk_widget_class_bind_template_child (widget_class, RowanStatistics, chart_box);
  gtk_widget_class_bind_template_child (widget_class, RowanStatistics, chart_stack);
  gtk_widget_class_bind_template_child (widget_class, RowanStatistics, ladder);
  gtk_widget_class_bind_template_child (widget_class, RowanStatistics, level_name);
  gtk_widget_class_bind_template_child (widget_class, RowanStatistics, level_tally);
  gtk_widget_class_bind_template_child (widget_class, RowanStatistics, no_results);
  gtk_widget_class_bind_template_child (widget_class, RowanStatistics, period);
  gtk_widget_class_bind_template_child (widget_class, RowanStatistics, title);
}

static void
rowan_statistics_init (RowanStatistics *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    {
      self->steps[level] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", self->steps[level - 1],
                                         "valign", GTK_ALIGN_END, "height-request",
                                         LOWEST_STEP + (level - ROWAN_MIN_LEVEL) * STEP_RISE,
                                         "tooltip-text", rowan_level_get_name (level), NULL);
      gtk_box_append (self->ladder, GTK_WIDGET (self->steps[level]));
    }
}

GtkWidget *
rowan_statistics_new (RowanProgress *progress, RowanGame game, gboolean stays)
{
  RowanStatistics *self = g_object_new (ROWAN_TYPE_STATISTICS, NULL);

  self->progress = g_object_ref (progress);
  self->game = game;
  self->stays = stays;
  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    rowan_observe (self->steps[level], "toggled", show_chosen_level, self);
  rowan_observe (progress, "notify::revision", update, self);
  update (self);
  return GTK_WIDGET (self);
}
