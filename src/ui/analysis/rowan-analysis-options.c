/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/analysis/rowan-analysis-options.h"

#include "core/rowan-units.h"
#include "model/players/rowan-thread-searcher.h"
#include "model/rowan-observe.h"
#include "ui/compat/rowan-compat.h"
#include "ui/rowan-engines.h"
#include "ui/rowan-settings.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define KEY_LINES "analysis-lines"
#define KEY_THREADS "analysis-threads"
#define KEY_MEMORY "analysis-memory"
#define KEY_ENGINE "analysis-engine"

/* Half of the machine's. */
static int
get_most_memory_mb (void)
{
  gint64 bytes = (gint64) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);

  return (int) CLAMP (bytes / 2 / (gint64) ROWAN_MEGABYTE, ROWAN_DEFAULT_TABLE_MB,
                      ROWAN_MAX_TABLE_MB);
}

static void
value_changed_cb (GtkSpinButton *button, gpointer key)
{
  g_settings_set_int (rowan_settings_get (), key, gtk_spin_button_get_value_as_int (button));
}

static void
fill_number (GtkBuilder *builder, const char *id, const char *key, int most)
{
  GtkSpinButton *button = GTK_SPIN_BUTTON (gtk_builder_get_object (builder, id));
  int value = g_settings_get_int (rowan_settings_get (), key);

  gtk_adjustment_set_upper (gtk_spin_button_get_adjustment (button), most);
  gtk_spin_button_set_value (button, value > 0 ? value : rowan_count_spare_threads ());
  g_signal_connect (button, "value-changed", G_CALLBACK (value_changed_cb), (gpointer) key);
}

static void
engine_chosen_cb (GtkDropDown *list)
{
  g_settings_set_string (rowan_settings_get (), KEY_ENGINE,
                         gtk_drop_down_get_selected (list) > 0
                             ? gtk_string_object_get_string (gtk_drop_down_get_selected_item (list))
                             : "");
}

static void
fill_engines (GtkBuilder *builder, const RowanRules *rules)
{
  GtkDropDown *list = GTK_DROP_DOWN (gtk_builder_get_object (builder, "engine"));
  g_auto (GStrv) names = rowan_engines_list_names (rules);
  g_autofree char *chosen = g_settings_get_string (rowan_settings_get (), KEY_ENGINE);
  g_autoptr (GtkStringList) choices = gtk_string_list_new ((const char *const *) names);

  gtk_string_list_splice (choices, 0, 0, (const char *[]){ _ ("Rowan"), NULL });
  gtk_drop_down_set_model (list, G_LIST_MODEL (choices));
  rowan_drop_down_set_label (list, _ ("Engine"));
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], chosen))
      gtk_drop_down_set_selected (list, i + 1);

  g_signal_connect (list, "notify::selected", G_CALLBACK (engine_chosen_cb), NULL);
  gtk_widget_set_visible (GTK_WIDGET (list), names[0] != NULL);
  g_object_set (gtk_builder_get_object (builder, "engine_label"), "visible", names[0] != NULL,
                NULL);
}

GtkWidget *
rowan_analysis_options_new_popover (const RowanRules *rules)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/rowan_game/Rowan/rowan-analysis-options.ui");
  GtkWidget *popover = gtk_popover_new ();

  fill_number (builder, "lines", KEY_LINES, ROWAN_ANALYSIS_MAX_LINES);
  fill_number (builder, "threads", KEY_THREADS,
               (int) MIN (g_get_num_processors (), ROWAN_MAX_THREADS));
  fill_number (builder, "memory", KEY_MEMORY, get_most_memory_mb ());
  fill_engines (builder, rules);
  gtk_popover_set_child (GTK_POPOVER (popover),
                         GTK_WIDGET (gtk_builder_get_object (builder, "grid")));
  return popover;
}

static RowanSearcher *
create_engine (RowanSession *session)
{
  g_autofree char *name = g_settings_get_string (rowan_settings_get (), KEY_ENGINE);

  return rowan_engines_new_searcher (
      name, rowan_game_model_get_rules (rowan_session_get_model (session)));
}

static void
configure_analysis (RowanSession *session)
{
  GSettings *settings = rowan_settings_get ();
  g_autoptr (RowanSearcher) engine = create_engine (session);
  RowanAnalysisOptions options = {
    g_settings_get_int (settings, KEY_LINES), g_settings_get_int (settings, KEY_THREADS),
    MIN (g_settings_get_int (settings, KEY_MEMORY), get_most_memory_mb ()), engine
  };

  if (!rowan_session_is_closed (session))
    rowan_analysis_set_options (rowan_session_get_analysis (session), &options);
}

static void
configure_both (RowanSession *session)
{
  g_autoptr (RowanSearcher) engine = create_engine (session);

  configure_analysis (session);
  if (!rowan_session_is_closed (session))
    rowan_review_set_engine (rowan_session_get_review (session), engine);
}

void
rowan_analysis_options_apply (RowanSession *session)
{
  GSettings *settings = rowan_settings_get ();

  rowan_observe (settings, "changed::" KEY_LINES, configure_analysis, session);
  rowan_observe (settings, "changed::" KEY_THREADS, configure_analysis, session);
  rowan_observe (settings, "changed::" KEY_MEMORY, configure_analysis, session);
  rowan_observe (settings, "changed::" KEY_ENGINE, configure_both, session);
  rowan_observe (settings, "changed::engines", configure_both, session);
  rowan_observe (rowan_session_get_model (session), "notify::rules", configure_both, session);
  configure_both (session);
}
