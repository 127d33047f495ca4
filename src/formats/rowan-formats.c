/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/rowan-formats.h"

#include "core/record/rowan-by-colour.h"
#include "formats/rowan-collection.h"

#include <glib/gi18n.h>

RowanSavedGame *
rowan_formats_read (GBytes *bytes, const char *name, const RowanRules *rules, GError **error)
{
  g_autoptr (RowanCollection) collection = rowan_collection_new (bytes, name, error);

  return collection != NULL ? rowan_collection_read (collection, 0, rules, NULL, error) : NULL;
}

/* *@kept becomes the features that were written. */
static GBytes *
write_format (const RowanSavedGame *game, RowanFormat format, RowanFeatures *kept)
{
  const RowanFormatClass *class = rowan_format_get_class (format);
  g_autoptr (RowanRecord) plain = NULL;
  GBytes *bytes;

  *kept = ROWAN_ALL_FEATURES;
  if (class->save != NULL)
    return class->save (game);

  plain = rowan_record_copy_by_colour (game->record);
  bytes = class->write (plain, kept);
  *kept &= ~ROWAN_FEATURE_OPENING;
  return bytes;
}

GBytes *
rowan_formats_write (const RowanSavedGame *game,
                     RowanFormat format,
                     char **left_out,
                     GError **error)
{
  const RowanFormatClass *class = rowan_format_get_class (format);
  g_autoptr (GBytes) bytes = NULL;
  RowanFeatures lost;
  RowanFeatures kept;

  g_return_val_if_fail (rowan_format_is_writable (format), NULL);

  if (class->can_write != NULL && !class->can_write (game->record, error))
    return NULL;

  bytes = write_format (game, format, &kept);
  lost = (rowan_features_find (game) & ~kept) | (kept & ROWAN_FEATURE_LOST_CHARACTERS);
  if (lost & ROWAN_FEATURE_SET_UP)
    {
      rowan_format_fail (
          error, ROWAN_FORMAT_ERROR_CANNOT_HOLD,
          _ ("This format cannot hold set-up stones, and the moves mean nothing without them"));
      return NULL;
    }

  if (!rowan_format_check_size (bytes, error))
    return NULL;

  if (left_out != NULL)
    *left_out = rowan_features_describe_loss (lost);
  return g_steal_pointer (&bytes);
}

static gboolean
reads_back (GBytes *moves, const RowanSavedGame *game)
{
  RowanFeatures needless = ROWAN_FEATURE_RULES | ROWAN_FEATURE_PASSES | ROWAN_FEATURE_DATE |
                           ROWAN_FEATURE_LEVELS | ROWAN_FEATURE_GRADES | ROWAN_FEATURE_CURSOR |
                           ROWAN_FEATURE_OPENING | ROWAN_FEATURE_EXTRAS;
  g_autoptr (RowanSavedGame) copy = rowan_formats_read (moves, NULL, NULL, NULL);

  return (rowan_features_find (game) & ~needless) == 0 && copy != NULL &&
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
