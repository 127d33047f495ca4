/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/analysis/rowan-tally-bar.h"

#include "ui/rowan-style.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define N_PARTS 3

static const RowanOutcome outcomes[N_PARTS] = { ROWAN_OUTCOME_FIRST, ROWAN_OUTCOME_DRAW,
                                                ROWAN_OUTCOME_SECOND };

struct _RowanTallyBar
{
  GtkBox parent_instance;

  RowanOutcomeCounts tally;
  GtkWidget *count;
  GtkWidget *bar;
  GtkWidget *parts[N_PARTS];
};

G_DEFINE_FINAL_TYPE (RowanTallyBar, rowan_tally_bar, GTK_TYPE_BOX)

static guint
count_results (const RowanOutcomeCounts *tally)
{
  return tally->n_games - tally->n_outcomes[ROWAN_OUTCOME_UNFINISHED];
}

static void
measure_bar (GtkWidget *bar,
             GtkOrientation orientation,
             int for_size,
             int *minimum,
             int *natural,
             int *minimum_baseline,
             int *natural_baseline)
{
  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure (gtk_widget_get_first_child (bar), orientation, -1, minimum, natural, NULL,
                        NULL);
}

/* A number shows only where it fits. */
static void
allocate_bar (GtkWidget *bar, int width, int height, int baseline)
{
  RowanTallyBar *self = ROWAN_TALLY_BAR (gtk_widget_get_parent (bar));
  gint64 n_results = MAX (count_results (&self->tally), 1);
  gint64 n_before = 0;

  for (int i = 0; i < N_PARTS; i++)
    {
      GtkWidget *label = gtk_widget_get_first_child (self->parts[i]);
      GtkAllocation place = { .x = (int) (width * n_before / n_results), .height = height };
      int needed;

      n_before += self->tally.n_outcomes[outcomes[i]];
      place.width = (int) (width * n_before / n_results) - place.x;
      gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &needed, NULL, NULL);
      gtk_widget_set_child_visible (label, needed <= place.width);
      gtk_widget_measure (self->parts[i], GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL,
                          NULL);

      /* What is too wide lies under the next part, or beyond the bar's end. */
      gtk_widget_set_child_visible (self->parts[i], place.width > 0);
      place.width = MAX (place.width, needed);
      gtk_widget_size_allocate (self->parts[i], &place, -1);
    }
}

static void
rowan_tally_bar_class_init (RowanTallyBarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tally");
}

static void
rowan_tally_bar_init (RowanTallyBar *self)
{
  self->count = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 6, NULL);
  self->bar = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "overflow",
                            GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_set_layout_manager (self->bar,
                                 gtk_custom_layout_new (NULL, measure_bar, allocate_bar));
  for (int i = 0; i < N_PARTS; i++)
    {
      self->parts[i] = g_object_new (ADW_TYPE_BIN, "child", gtk_label_new (NULL), NULL);
      gtk_widget_add_css_class (self->parts[i], rowan_outcome_get_id (outcomes[i]));
      gtk_box_append (GTK_BOX (self->bar), self->parts[i]);
    }

  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_box_append (GTK_BOX (self), self->count);
  gtk_box_append (GTK_BOX (self), self->bar);
}

void
rowan_tally_bar_set (RowanTallyBar *self, const RowanOutcomeCounts *tally, const RowanRules *rules)
{
  g_autofree char *count = g_strdup_printf ("%u", tally->n_games);

  self->tally = *tally;
  gtk_label_set_text (GTK_LABEL (self->count), count);
  rowan_style_set_class (self, "discs", rowan_rules_get_look (rules) == ROWAN_LOOK_DISCS);
  for (int i = 0; i < N_PARTS; i++)
    {
      double share = tally->n_outcomes[outcomes[i]] / (double) MAX (count_results (tally), 1);
      /* Translators: a percentage, such as a player's chances of winning. */
      g_autofree char *text = g_strdup_printf (_ ("%d%%"), (int) lround (100 * share));

      gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (self->parts[i])), text);
      gtk_widget_queue_draw (self->parts[i]);
    }

  gtk_widget_queue_allocate (self->bar);
  gtk_widget_queue_draw (self->bar);
}
