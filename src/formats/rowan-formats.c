/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/rowan-formats.h"

#include "core/rules/rowan-opening.h"
#include "formats/import/rowan-foreign.h"
#include "formats/native/rowan-keyfile.h"
#include "formats/rowan-collection.h"
#include "formats/rowan-features.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>
#include <string.h>

static const struct
{
  const char *extension;
  const char *title;
} formats[ROWAN_N_FORMATS] = {
  [ROWAN_FORMAT_KEYFILE] = { "rowan", N_ ("Rowan Game") },
  [ROWAN_FORMAT_SGF] = { "sgf", N_ ("Smart Game Format") },
  /* Translators: Piskvork is the name of a program. */
  [ROWAN_FORMAT_PSQ] = { "psq", N_ ("Piskvork Game") },
  [ROWAN_FORMAT_MOVES] = { "txt", N_ ("List of Moves") },
  [ROWAN_FORMAT_C6] = { "txt", N_ ("Chinese Connect6 Record") },
  /* Translators: Renlib is the name of a program. */
  [ROWAN_FORMAT_RENLIB] = { "lib", N_ ("Renlib Library") },
  /* Translators: Renlib is the name of a program. */
  [ROWAN_FORMAT_POS] = { "pos", N_ ("Renlib Position") },
  /* Translators: Yixin is the name of a program. */
  [ROWAN_FORMAT_YIXIN] = { "sav", N_ ("Yixin Game") },
};

const char *
rowan_format_get_title (RowanFormat format)
{
  return _ (formats[format].title);
}

const char *
rowan_format_get_extension (RowanFormat format)
{
  return formats[format].extension;
}

gboolean
rowan_format_is_writable (RowanFormat format)
{
  return format <= ROWAN_FORMAT_MOVES;
}

gboolean
rowan_format_for_name (const char *name, RowanFormat *format)
{
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  for (int i = 0; dot != NULL && i < ROWAN_N_FORMATS; i++)
    if (g_ascii_strcasecmp (dot + 1, formats[i].extension) == 0)
      {
        *format = i;
        return TRUE;
      }

  return FALSE;
}

RowanSavedGame *
rowan_formats_read (GBytes *bytes, const char *name, const RowanRules *rules, GError **error)
{
  g_autoptr (RowanCollection) collection = rowan_collection_new (bytes, name, error);

  return collection != NULL ? rowan_collection_read (collection, 0, rules, NULL, error) : NULL;
}

static GBytes *
write_moves (const RowanRecord *record)
{
  g_autofree char *moves =
      rowan_notation_write (record, ROWAN_ROOT, rowan_record_find_end (record, ROWAN_ROOT));

  return g_string_free_to_bytes (g_string_append_c (g_string_new (moves), '\n'));
}

/* *@kept becomes the parts of a game that were written. */
static GBytes *
write_format (const RowanSavedGame *game, RowanFormat format, RowanFeatures *kept)
{
  g_autoptr (RowanRecord) plain = NULL;
  GBytes *bytes;

  if (format == ROWAN_FORMAT_KEYFILE)
    {
      *kept = ROWAN_ALL_FEATURES;
      return rowan_keyfile_write (game);
    }

  plain = rowan_record_copy_by_colour (game->record);
  *kept = ROWAN_FEATURE_PASSES;
  if (format == ROWAN_FORMAT_MOVES)
    return write_moves (plain);

  bytes =
      format == ROWAN_FORMAT_SGF ? rowan_sgf_write (plain, kept) : rowan_psq_write (plain, kept);
  *kept &= ~ROWAN_FEATURE_OPENING;
  return bytes;
}

GBytes *
rowan_formats_write (const RowanSavedGame *game,
                     RowanFormat format,
                     char **left_out,
                     GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  RowanFeatures lost;
  RowanFeatures kept;

  g_return_val_if_fail (rowan_format_is_writable (format), NULL);

  bytes = write_format (game, format, &kept);
  lost = rowan_features_find (game) & ~kept;
  if (lost & ROWAN_FEATURE_SET_UP)
    {
      rowan_format_fail (
          error, ROWAN_FORMAT_ERROR_CANNOT_HOLD,
          _ ("This format cannot hold set-up stones, and the moves mean nothing without them"));
      return NULL;
    }

  if (!rowan_format_check_size (bytes, error))
    return NULL;

  *left_out = rowan_features_describe_loss (lost);
  return g_steal_pointer (&bytes);
}

static gboolean
reads_back (GBytes *moves, const RowanSavedGame *game)
{
  RowanFeatures needed = ROWAN_FEATURE_SET_UP | ROWAN_FEATURE_VARIATIONS | ROWAN_FEATURE_COMMENTS;
  g_autoptr (RowanSavedGame) copy = rowan_formats_read (moves, NULL, NULL, NULL);

  return (rowan_features_find (game) & needed) == 0 && copy != NULL &&
         rowan_rules_equal (rowan_record_get_rules (copy->record),
                            rowan_record_get_rules (game->record));
}

char *
rowan_formats_write_text (const RowanSavedGame *game)
{
  RowanFeatures kept;
  g_autoptr (GBytes) moves = write_format (game, ROWAN_FORMAT_MOVES, &kept);
  g_autoptr (GBytes) bytes =
      reads_back (moves, game) ? g_bytes_ref (moves) : write_format (game, ROWAN_FORMAT_SGF, &kept);

  return g_strchomp (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
}
