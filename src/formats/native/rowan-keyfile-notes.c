/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The kinds of note that a move may have. */

#include "config.h"

#include "formats/native/rowan-keyfile-private.h"
#include "formats/text/rowan-seconds.h"

#include <glib/gi18n.h>

static const RowanNode *
get_node (const RowanNoteScope *scope, RowanNodeId id)
{
  return rowan_record_get_node (scope->game->record, id);
}

static char *
write_comment (const RowanNoteScope *scope, RowanNodeId id)
{
  return g_strdup (get_node (scope, id)->comment);
}

static gboolean
read_comment (RowanNoteScope *scope, RowanNodeId id, const RowanEntry *entry, GError **error)
{
  rowan_builder_comment (scope->builder, id, entry->value);
  return TRUE;
}

static char *
write_time_left (const RowanNoteScope *scope, RowanNodeId id)
{
  gint64 ms = get_node (scope, id)->time_left_ms;

  return ms != ROWAN_NO_TIME ? g_strdup (rowan_seconds_name (ms).text) : NULL;
}

/* The time of a move that is gone means nothing, and needs no warning. */
static gboolean
read_time_left (RowanNoteScope *scope, RowanNodeId id, const RowanEntry *entry, GError **error)
{
  gint64 ms = 0;

  if (!rowan_keyfile_read_seconds (entry, &ms, error))
    return FALSE;

  if (id != ROWAN_NO_NODE)
    rowan_record_set_time_left (scope->game->record, id, ms);
  return TRUE;
}

static char *
write_time_running (const RowanNoteScope *scope, RowanNodeId id)
{
  gint64 ms = scope->game->turn_elapsed_ms;

  return id == scope->main_end && ms > 0 ? g_strdup (rowan_seconds_name (ms).text) : NULL;
}

static gboolean
read_time_running (RowanNoteScope *scope, RowanNodeId id, const RowanEntry *entry, GError **error)
{
  gint64 unused = 0;

  return rowan_keyfile_read_seconds (
      entry,
      id == scope->main_end ? &rowan_builder_get_game (scope->builder)->turn_elapsed_ms : &unused,
      error);
}

static char *
write_forfeit (const RowanNoteScope *scope, RowanNodeId id, RowanForfeitKind kind)
{
  RowanForfeit forfeit = get_node (scope, id)->forfeit;

  return forfeit.kind == kind ? g_strdup (rowan_side_get_id (forfeit.loser)) : NULL;
}

static gboolean
read_forfeit (RowanNoteScope *scope,
              RowanNodeId id,
              const RowanEntry *entry,
              RowanForfeitKind kind,
              GError **error)
{
  RowanForfeit forfeit = { kind, ROWAN_SIDE_NONE };

  if (!rowan_keyfile_read_side (entry, &forfeit.loser, error))
    return FALSE;

  if (id != ROWAN_NO_NODE)
    rowan_record_set_forfeit (scope->game->record, id, forfeit);
  else
    rowan_format_warn (
        scope->warnings,
        _ ("The loss on line %d is left out, because its move is no longer in the game"),
        entry->line);
  return TRUE;
}

static char *
write_resigned (const RowanNoteScope *scope, RowanNodeId id)
{
  return write_forfeit (scope, id, ROWAN_FORFEIT_RESIGNATION);
}

static gboolean
read_resigned (RowanNoteScope *scope, RowanNodeId id, const RowanEntry *entry, GError **error)
{
  return read_forfeit (scope, id, entry, ROWAN_FORFEIT_RESIGNATION, error);
}

static char *
write_timed_out (const RowanNoteScope *scope, RowanNodeId id)
{
  return write_forfeit (scope, id, ROWAN_FORFEIT_TIMEOUT);
}

static gboolean
read_timed_out (RowanNoteScope *scope, RowanNodeId id, const RowanEntry *entry, GError **error)
{
  return read_forfeit (scope, id, entry, ROWAN_FORFEIT_TIMEOUT, error);
}

static char *
write_draw_agreed (const RowanNoteScope *scope, RowanNodeId id)
{
  return get_node (scope, id)->forfeit.kind == ROWAN_FORFEIT_AGREEMENT ? g_strdup ("true") : NULL;
}

static gboolean
read_draw_agreed (RowanNoteScope *scope, RowanNodeId id, const RowanEntry *entry, GError **error)
{
  gboolean is_agreed = FALSE;

  if (!rowan_keyfile_read_boolean (entry, &is_agreed, error))
    return FALSE;

  if (is_agreed && id != ROWAN_NO_NODE)
    rowan_record_set_forfeit (scope->game->record, id, ROWAN_AGREED_DRAW);
  else if (is_agreed)
    rowan_format_warn (
        scope->warnings,
        _ ("The draw on line %d is left out, because its move is no longer in the game"),
        entry->line);
  return TRUE;
}

/* Only the main line is reviewed. */
static char *
write_grade (const RowanNoteScope *scope, RowanNodeId id)
{
  return scope->is_main_line && get_node (scope, id)->verdict != NULL
             ? rowan_keyfile_write_verdict (scope->game->record, id)
             : NULL;
}

/* Checking a grade replays the game, so each move gets one try. */
static gboolean
read_grade (RowanNoteScope *scope, RowanNodeId id, const RowanEntry *entry, GError **error)
{
  if (scope->is_main_line && id != ROWAN_NO_NODE && id > scope->last_graded)
    {
      scope->last_graded = id;
      rowan_keyfile_read_verdict (scope->game->record, id, entry->value);
    }

  return TRUE;
}

const RowanNoteKind rowan_keyfile_notes[] = {
  { "Comment", write_comment, read_comment, .outlives_move = TRUE },
  { "Marks", rowan_keyfile_write_marks, rowan_keyfile_read_marks },
  { "TimeLeft", write_time_left, read_time_left },
  { "TimeRunning", write_time_running, read_time_running },
  { "Resigned", write_resigned, read_resigned },
  { "TimedOut", write_timed_out, read_timed_out },
  { "DrawAgreed", write_draw_agreed, read_draw_agreed },
  { "Grade", write_grade, read_grade },
  { NULL },
};
