/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/rowan-collection.h"

#include "core/rowan-text.h"
#include "formats/rowan-recognise.h"
#include "formats/text/rowan-encoding.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LABEL_BYTES 400

struct _RowanCollection
{
  const RowanFormatClass *class;
  RowanSource source;
};

static void
number_lines (RowanSource *source)
{
  guint offset = 0;
  int line = 1;

  for (guint i = 0; i < source->games->len; i++)
    {
      RowanSpan *span = &g_array_index (source->games, RowanSpan, i);

      for (; offset < span->start; offset++)
        line += source->text[offset] == '\n';
      span->line = line;
    }
}

static char *
dup_stated_encoding (GBytes *bytes, const RowanFormatClass *class)
{
  g_autofree char *head = rowan_format_decode_head (bytes, ROWAN_DEFAULT_ENCODING, NULL);
  g_autofree char *stated = NULL;

  /* An editor that saves a byte-order mark does not update what the text says of itself. */
  if (class->encoding_pattern != NULL && !rowan_encoding_has_mark (bytes))
    rowan_tokens_search (head, class->encoding_pattern, &stated);
  return g_strdup (stated != NULL && rowan_encoding_check (stated, NULL) ? stated
                                                                         : ROWAN_DEFAULT_ENCODING);
}

static gboolean
find_games (RowanCollection *self, GError **error)
{
  RowanSource *source = &self->source;

  if (self->class->split == NULL)
    g_array_append_vals (source->games,
                         &(RowanSpan){ 0, source->text != NULL ? strlen (source->text)
                                                               : g_bytes_get_size (source->bytes) },
                         1);
  else if (!self->class->split (source, error))
    return FALSE;

  number_lines (source);
  return source->games->len > 0 ||
         rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN, _ ("The file holds no game"));
}

static RowanCollection *
open_as (GBytes *bytes, RowanFormat format, const char *name, const char *encoding, GError **error)
{
  g_autoptr (RowanCollection) self = g_atomic_rc_box_new0 (RowanCollection);
  RowanSource *source = &self->source;

  self->class = rowan_format_get_class (format);
  source->name = g_strdup (name);
  source->encoding =
      encoding != NULL ? g_strdup (encoding) : dup_stated_encoding (bytes, self->class);
  source->games = g_array_new (FALSE, FALSE, sizeof (RowanSpan));
  if (self->class->is_binary)
    source->bytes = g_bytes_ref (bytes);
  else
    source->text = rowan_encoding_decode (bytes, source->encoding, &source->has_misfits);

  if (find_games (self, error))
    return g_steal_pointer (&self);

  if (source->has_misfits)
    rowan_encoding_report (source->encoding, NULL, error);
  return NULL;
}

RowanCollection *
rowan_collection_new (GBytes *bytes, const char *name, GError **error)
{
  return rowan_collection_new_full (bytes, name, NULL, error);
}

RowanCollection *
rowan_collection_new_full (GBytes *bytes, const char *name, const char *encoding, GError **error)
{
  const char *tried = encoding != NULL ? encoding : ROWAN_DEFAULT_ENCODING;
  RowanFormat format = ROWAN_FORMAT_KEYFILE;

  if (!rowan_format_check_size (bytes, error) || !rowan_encoding_check (tried, error) ||
      !rowan_format_recognise (bytes, name, tried, &format, error))
    return NULL;

  return open_as (bytes, format, name, encoding, error);
}

RowanCollection *
rowan_collection_new_as (GBytes *bytes, RowanFormat format, GError **error)
{
  return rowan_format_check_size (bytes, error) ? open_as (bytes, format, NULL, NULL, error) : NULL;
}

RowanCollection *
rowan_collection_ref (RowanCollection *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_collection (gpointer data)
{
  RowanSource *source = &((RowanCollection *) data)->source;

  if (source->free_index != NULL)
    source->free_index (source->index);
  g_clear_pointer (&source->bytes, g_bytes_unref);
  g_array_unref (source->games);
  g_free (source->text);
  g_free (source->encoding);
  g_free (source->name);
}

void
rowan_collection_unref (RowanCollection *self)
{
  g_atomic_rc_box_release_full (self, clear_collection);
}

const char *
rowan_collection_get_encoding (const RowanCollection *self)
{
  return self->source.encoding;
}

gboolean
rowan_collection_has_misfits (const RowanCollection *self)
{
  return self->source.has_misfits;
}

gboolean
rowan_collection_is_native (const RowanCollection *self)
{
  return self->class->save != NULL && !self->source.has_misfits &&
         rowan_encoding_is_default (self->source.encoding);
}

guint
rowan_collection_count (const RowanCollection *self)
{
  return self->source.games->len;
}

static RowanRawGame *
read_raw_game (const RowanCollection *self, guint index, const RowanRules *rules, GError **error)
{
  const RowanSource *source = &self->source;
  RowanSpan span = g_array_index (source->games, RowanSpan, index);
  const char *all = source->text != NULL ? source->text : g_bytes_get_data (source->bytes, NULL);
  g_autoptr (GString) data =
      g_string_new_len (all != NULL ? all + span.start : "", span.end - span.start);
  g_autoptr (RowanRawGame) raw = rowan_raw_game_new (source, index, rules);

  return self->class->read (raw, data, error) ? g_steal_pointer (&raw) : NULL;
}

static char *
describe (const RowanRecord *header, RowanOutcome outcome, int n_moves)
{
  static const char *const scores[] = {
    [ROWAN_OUTCOME_FIRST] = "1-0", [ROWAN_OUTCOME_SECOND] = "0-1", [ROWAN_OUTCOME_DRAW] = "½-½"
  };
  const char *first = rowan_record_get_player (header, ROWAN_SIDE_FIRST)->name;
  const char *second = rowan_record_get_player (header, ROWAN_SIDE_SECOND)->name;
  const char *event = rowan_record_get_info (header, ROWAN_INFO_EVENT);
  const char *title = rowan_record_get_info (header, ROWAN_INFO_TITLE);
  const char *details[] = { scores[outcome], event != NULL ? event : title,
                            rowan_record_get_date (header) };
  g_autoptr (GString) label = g_string_new (NULL);

  if (first != NULL || second != NULL)
    g_string_printf (label, "%s – %s · ", first != NULL ? first : "?",
                     second != NULL ? second : "?");
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (details[i] != NULL)
      g_string_append_printf (label, "%s · ", details[i]);

  if (label->len > MAX_LABEL_BYTES)
    g_string_append (
        g_string_truncate (label, g_utf8_find_prev_char (label->str, label->str + MAX_LABEL_BYTES) -
                                      label->str),
        "… · ");
  g_string_append_printf (label, ngettext ("%d move", "%d moves", n_moves), n_moves);
  return rowan_text_to_line (label->str);
}

char *
rowan_collection_dup_label (const RowanCollection *self, guint index)
{
  g_autoptr (RowanSavedGame) game = NULL;
  g_autoptr (RowanRawGame) raw = NULL;
  g_autoptr (GError) error = NULL;
  RowanOutcome outcome = ROWAN_OUTCOME_UNFINISHED;
  RowanNodeId end = ROWAN_ROOT;

  g_return_val_if_fail (index < rowan_collection_count (self), NULL);

  if (self->class->load != NULL)
    game = self->class->load (self->source.text, &error);
  else
    raw = read_raw_game (self, index, NULL, &error);

  if (raw != NULL && raw->result != ROWAN_OUTCOME_UNFINISHED)
    return describe (raw->header, raw->result, rowan_raw_game_count_main_moves (raw));
  if (raw != NULL)
    game = rowan_raw_game_replay (raw, NULL);
  if (game == NULL && raw == NULL)
    return rowan_text_to_line (error->message);

  if (game != NULL)
    {
      end = rowan_record_find_end (game->record, ROWAN_ROOT);
      outcome = rowan_record_get_outcome (game->record, end);
    }
  return raw != NULL
             ? describe (raw->header, outcome, rowan_raw_game_count_main_moves (raw))
             : describe (game->record, outcome, rowan_record_get_node (game->record, end)->depth);
}

RowanSavedGame *
rowan_collection_read (const RowanCollection *self,
                       guint index,
                       const RowanRules *rules,
                       RowanRulesSource *source,
                       GError **error)
{
  g_autoptr (RowanRawGame) raw = NULL;
  RowanSavedGame *game = NULL;

  g_return_val_if_fail (index < rowan_collection_count (self), NULL);

  if (self->class->load != NULL)
    game = self->class->load (self->source.text, error);
  else if ((raw = read_raw_game (self, index, rules, error)) != NULL)
    game = rowan_raw_game_replay (raw, error);

  if (source != NULL && (raw == NULL || raw->states_rules))
    *source = ROWAN_RULES_STATED;
  else if (source != NULL)
    *source = rules != NULL ? ROWAN_RULES_GIVEN : ROWAN_RULES_GUESSED;

  if (self->source.has_misfits || (raw != NULL && raw->has_misfits))
    return rowan_encoding_report (self->source.encoding, game, error);
  return game;
}
