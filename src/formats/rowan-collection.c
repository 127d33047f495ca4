/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/rowan-collection.h"

#include "core/rowan-text.h"
#include "formats/import/rowan-foreign.h"
#include "formats/native/rowan-keyfile.h"
#include "formats/rowan-recognise.h"
#include "formats/text/rowan-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LABEL_BYTES 400

struct _RowanCollection
{
  RowanFormat format;
  GBytes *data;  /* decoded, if the format is text */
  GArray *games; /* of RowanSpan */
};

static const struct
{
  char *(*decode) (GBytes *bytes);
  void (*split) (const char *text, GArray *games);
  RowanRawGameFunc raw;
} readers[ROWAN_N_FORMATS] = {
  [ROWAN_FORMAT_SGF] = { rowan_sgf_decode, rowan_sgf_split, rowan_sgf_read },
  [ROWAN_FORMAT_PSQ] = { rowan_encoding_decode_any, NULL, rowan_psq_read },
  [ROWAN_FORMAT_MOVES] = { rowan_encoding_decode_any, rowan_moves_split, rowan_moves_read },
  [ROWAN_FORMAT_C6] = { rowan_encoding_decode_any, rowan_c6_split, rowan_c6_read },
  [ROWAN_FORMAT_RENLIB] = { NULL, NULL, rowan_renlib_read },
  [ROWAN_FORMAT_POS] = { NULL, NULL, rowan_pos_read },
  [ROWAN_FORMAT_YIXIN] = { rowan_encoding_decode_any, NULL, rowan_yixin_read },
};

static void
number_lines (RowanCollection *self)
{
  const char *text = g_bytes_get_data (self->data, NULL);
  guint offset = 0;
  int line = 1;

  for (guint i = 0; i < self->games->len; i++)
    {
      RowanSpan *span = &g_array_index (self->games, RowanSpan, i);

      for (; offset < span->start; offset++)
        line += text[offset] == '\n';
      span->line = line;
    }
}

RowanCollection *
rowan_collection_new (GBytes *bytes, const char *name, GError **error)
{
  RowanFormat format = ROWAN_FORMAT_KEYFILE;

  if (!rowan_format_check_size (bytes, error) ||
      !rowan_format_recognise (bytes, name, &format, error))
    return NULL;

  return rowan_collection_new_as (bytes, format, error);
}

RowanCollection *
rowan_collection_new_as (GBytes *bytes, RowanFormat format, GError **error)
{
  g_autoptr (RowanCollection) self = NULL;
  char *text;

  if (!rowan_format_check_size (bytes, error))
    return NULL;

  text = readers[format].decode != NULL ? readers[format].decode (bytes) : NULL;
  self = g_new (RowanCollection, 1);
  self->format = format;
  self->data = text != NULL ? g_bytes_new_take (text, strlen (text)) : g_bytes_ref (bytes);
  self->games = g_array_new (FALSE, FALSE, sizeof (RowanSpan));

  if (readers[format].split != NULL)
    readers[format].split (text, self->games);
  else
    g_array_append_vals (self->games, &(RowanSpan){ 0, g_bytes_get_size (self->data) }, 1);

  if (self->games->len == 0)
    {
      rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN, _ ("The file holds no game"));
      return NULL;
    }

  number_lines (self);
  return g_steal_pointer (&self);
}

void
rowan_collection_free (RowanCollection *self)
{
  g_bytes_unref (self->data);
  g_array_unref (self->games);
  g_free (self);
}

RowanFormat
rowan_collection_get_format (const RowanCollection *self)
{
  return self->format;
}

guint
rowan_collection_count (const RowanCollection *self)
{
  return self->games->len;
}

static RowanRawGame *
read_raw_game (const RowanCollection *self, guint index, const RowanRules *rules, GError **error)
{
  RowanSpan span = g_array_index (self->games, RowanSpan, index);
  g_autoptr (GString) data = g_string_new_len (
      (const char *) g_bytes_get_data (self->data, NULL) + span.start, span.end - span.start);
  g_autoptr (RowanRawGame) raw = rowan_raw_game_new (rules, span.line);

  return readers[self->format].raw (raw, data, error) ? g_steal_pointer (&raw) : NULL;
}

static char *
describe (const RowanRecord *header, int n_moves)
{
  const char *first = rowan_record_get_player (header, ROWAN_SIDE_FIRST)->name;
  const char *second = rowan_record_get_player (header, ROWAN_SIDE_SECOND)->name;
  const char *event = rowan_record_get_info (header, ROWAN_INFO_EVENT);
  const char *title = rowan_record_get_info (header, ROWAN_INFO_TITLE);
  const char *details[] = { event != NULL ? event : title, rowan_record_get_date (header) };
  g_autoptr (GString) label = g_string_new (NULL);

  if (first != NULL || second != NULL)
    g_string_printf (label, "%s – %s · ", first != NULL ? first : "?",
                     second != NULL ? second : "?");
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (details[i] != NULL)
      g_string_append_printf (label, "%s · ", details[i]);

  g_string_truncate (label, MAX_LABEL_BYTES);
  g_string_append_printf (label, ngettext ("%d move", "%d moves", n_moves), n_moves);
  return rowan_text_to_line (label->str);
}

char *
rowan_collection_dup_label (const RowanCollection *self, guint index)
{
  g_autoptr (RowanSavedGame) game = NULL;
  g_autoptr (RowanRawGame) raw = NULL;
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (index < self->games->len, NULL);

  if (self->format == ROWAN_FORMAT_KEYFILE)
    game = rowan_keyfile_parse (self->data, &error);
  else
    raw = read_raw_game (self, index, NULL, &error);

  if (game != NULL)
    return describe (
        game->record,
        rowan_record_get_node (game->record, rowan_record_find_end (game->record, ROWAN_ROOT))
            ->depth);
  return raw != NULL ? describe (raw->header, rowan_raw_game_count_main_moves (raw))
                     : rowan_text_to_line (error->message);
}

RowanSavedGame *
rowan_collection_read (const RowanCollection *self,
                       guint index,
                       const RowanRules *rules,
                       RowanRulesSource *source,
                       GError **error)
{
  g_autoptr (RowanRawGame) raw = NULL;

  g_return_val_if_fail (index < self->games->len, NULL);

  if (source != NULL)
    *source = ROWAN_RULES_STATED;
  if (self->format == ROWAN_FORMAT_KEYFILE)
    return rowan_keyfile_parse (self->data, error);

  raw = read_raw_game (self, index, rules, error);
  if (raw == NULL)
    return NULL;

  if (source != NULL && !raw->states_rules)
    *source = rules != NULL ? ROWAN_RULES_GIVEN : ROWAN_RULES_GUESSED;
  return rowan_raw_game_replay (raw, error);
}
