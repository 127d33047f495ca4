/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/files/rowan-collection-panel.h"

#include "model/library/rowan-summary.h"
#include "model/rowan-observe.h"
#include "model/wording/rowan-summary-text.h"

#include <glib/gi18n.h>

/* The page's data: the builder of the panel that is shown. */
#define BUILDER_KEY "rowan-collection-panel"

static void
fill (RowanPlayPage *page, GtkBuilder *builder, const RowanLoadRequest *request)
{
  g_autoptr (RowanRecord) record =
      rowan_record_copy (rowan_game_model_get_record (rowan_play_page_get_model (page)));
  RowanSummary summary = { .record = record };
  /* Translators: a game of a collection, and how many that has. */
  g_autofree char *number = g_strdup_printf (C_ ("game", "%u of %u"), request->number,
                                             rowan_collection_count (request->collection));
  g_autofree char *result = rowan_describe_summary_result (&summary);
  g_autofree char *occasion = rowan_describe_summary_occasion (&summary);
  g_autofree char *label = g_strjoin (ROWAN_SUMMARY_SEPARATOR, result, occasion, NULL);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "number")), number);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "label")), label);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "add")),
                          request->file == NULL || !rowan_kept_game_is_in_library (request->file));
  rowan_play_area_remark (rowan_play_page_get_area (page), result);
}

static void
update (RowanPlayPage *page)
{
  const RowanLoadRequest *request = rowan_session_get_request (rowan_play_page_get_session (page));
  gboolean is_wanted = request != NULL && request->collection != NULL;
  GtkBuilder *builder = g_object_get_data (G_OBJECT (page), BUILDER_KEY);
  RowanSidebar *sidebar = rowan_play_page_get_sidebar (page);

  if (is_wanted && builder == NULL)
    {
      builder =
          gtk_builder_new_from_resource ("/io/github/rowan_game/Rowan/rowan-collection-panel.ui");
      g_object_set_data_full (G_OBJECT (page), BUILDER_KEY, builder, g_object_unref);
      rowan_sidebar_add_panel (sidebar, GTK_WIDGET (gtk_builder_get_object (builder, "panel")));
    }

  if (is_wanted)
    fill (page, builder, request);
  else if (builder != NULL)
    {
      rowan_sidebar_remove_panel (sidebar, GTK_WIDGET (gtk_builder_get_object (builder, "panel")));
      g_object_set_data (G_OBJECT (page), BUILDER_KEY, NULL);
    }
}

void
rowan_collection_panel_attach (RowanPlayPage *page)
{
  rowan_observe (rowan_play_page_get_session (page), "replaced", update, page);
  update (page);
}
