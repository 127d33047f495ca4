/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/rowan-summary.h"

#include "formats/rowan-formats.h"
#include "model/library/rowan-digest.h"
#include "model/storage/rowan-file.h"

static RowanRecord *
copy_main_line (const RowanRecord *record)
{
  RowanPosition position = *rowan_record_get_start (record);
  RowanRecord *line = rowan_record_new_from_position (&position);
  const RowanNode *node = rowan_record_get_node (record, ROWAN_ROOT);
  RowanNodeId end = ROWAN_ROOT;

  rowan_record_copy_header (line, record, FALSE);
  while (node->first_child != ROWAN_NO_NODE)
    {
      node = rowan_record_get_node (record, node->first_child);
      end = rowan_record_add (line, end, &position, node->move, NULL);
    }

  rowan_record_set_forfeit (line, end, node->forfeit);
  return line;
}

static void
read_played (RowanSummary *self)
{
  const char *text = rowan_record_find_extra (self->record, ROWAN_KEPT_GROUP, ROWAN_KEPT_PLAYED);
  g_autoptr (GTimeZone) zone = g_time_zone_new_utc ();
  g_autoptr (GDateTime) time = text != NULL ? g_date_time_new_from_iso8601 (text, zone) : NULL;

  if (time != NULL)
    self->played_us =
        g_date_time_to_unix (time) * G_TIME_SPAN_SECOND + g_date_time_get_microsecond (time);
}

RowanSummary *
rowan_summary_read (RowanPlace place, GFile *file, gint64 played_us)
{
  RowanSummary *self = g_new0 (RowanSummary, 1);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rowan_file_read (file, ROWAN_MAX_FILE_BYTES, NULL, NULL, &error);
  g_autoptr (RowanSavedGame) game =
      bytes != NULL ? rowan_formats_read (bytes, name, NULL, &error) : NULL;

  *self = (RowanSummary){ .place = place, .file = g_object_ref (file), .played_us = played_us };
  if (game == NULL)
    {
      self->problem = g_strdup (error->message);
      return self;
    }

  self->record = copy_main_line (game->record);
  if (place == ROWAN_PLACE_RECENT)
    return self;

  self->problem = game->warnings->len > 0 ? g_strdup (game->warnings->pdata[0]) : NULL;
  self->is_added = g_str_has_prefix (name, ROWAN_ADDED_PREFIX);
  self->is_unfinished =
      !self->is_added && rowan_summary_get_outcome (self) == ROWAN_OUTCOME_UNFINISHED;
  self->digest = rowan_record_digest (game->record, rowan_summary_get_outcome (self));
  read_played (self);
  return self;
}

RowanSummary *
rowan_summary_new_for_collection (
    RowanPlace place, GFile *file, gint64 played_us, const RowanRecord *first, guint n_games)
{
  RowanSummary self = { place,
                        g_object_ref (file),
                        played_us,
                        copy_main_line (first),
                        .is_added = TRUE,
                        .n_games = n_games };

  return g_memdup2 (&self, sizeof self);
}

void
rowan_summary_free (RowanSummary *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->record, rowan_record_free);
  g_free (self->problem);
  g_free (self);
}

RowanOutcome
rowan_summary_get_outcome (const RowanSummary *self)
{
  RowanOutcome outcome =
      rowan_record_get_outcome (self->record, rowan_record_find_end (self->record, ROWAN_ROOT));

  return outcome != ROWAN_OUTCOME_UNFINISHED ? outcome
                                             : rowan_record_get_stated_outcome (self->record);
}

GFile *
rowan_summary_get_original (const RowanSummary *self)
{
  const char *uri = self->record != NULL && self->place != ROWAN_PLACE_RECENT
                        ? rowan_record_find_extra (self->record, ROWAN_KEPT_GROUP, ROWAN_KEPT_FILE)
                        : NULL;

  return uri != NULL ? g_file_new_for_uri (uri) : NULL;
}

void
rowan_summary_examine_original (RowanSummary *self)
{
  g_autoptr (GFile) original = rowan_summary_get_original (self);
  g_autofree char *etag = NULL;

  if (original == NULL)
    return;

  /* A list must not wait for a server. */
  self->copy_reason = ROWAN_COPY_AHEAD;
  if (!g_file_is_native (original))
    return;

  etag = rowan_file_query_etag (original);
  if (etag == NULL)
    self->copy_reason = ROWAN_COPY_ORPHANED;
  else if (g_strcmp0 (etag, rowan_record_find_extra (self->record, ROWAN_KEPT_GROUP,
                                                     ROWAN_KEPT_ETAG)) != 0)
    self->copy_reason = ROWAN_COPY_DIVERGED;
}
