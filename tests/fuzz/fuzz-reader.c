/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Built once for each FORMAT. Whatever a reader accepts must also survive being saved. */

#include "core/rules/rowan-opening.h"
#include "formats/native/rowan-keyfile.h"
#include "formats/rowan-collection.h"

#define MAX_GAMES 3

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static void
check_saving (const RowanSavedGame *game, RowanFormat format)
{
  g_autofree char *left_out = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rowan_formats_write (game, format, &left_out, &error);
  g_autoptr (RowanCollection) collection = rowan_collection_new_as (bytes, format, &error);
  g_autoptr (RowanSavedGame) copy = rowan_collection_read (collection, 0, NULL, NULL, &error);
  /* Only Rowan's own format holds the choices of Swap2. */
  g_autoptr (RowanRecord) expected = format == ROWAN_FORMAT_KEYFILE
                                         ? rowan_record_copy (game->record)
                                         : rowan_record_copy_by_colour (game->record);

  g_assert_no_error (error);
  g_assert_cmpuint (copy->warnings->len, ==, 0);
  g_assert_cmpuint (rowan_record_count_moves (copy->record), ==,
                    rowan_record_count_moves (expected));
  g_assert_true (rowan_rules_equal (rowan_record_get_rules (copy->record),
                                    rowan_record_get_rules (game->record)));
}

static void
read_game (const RowanCollection *collection, guint index, const RowanRules *rules)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RowanSavedGame) game = rowan_collection_read (collection, index, rules, NULL, &error);

  g_assert_true ((game == NULL) == (error != NULL));
  if (game == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return;
    }

  check_saving (game, ROWAN_FORMAT_KEYFILE);
  check_saving (game, ROWAN_FORMAT_SGF);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  RowanFormat fuzzed = FORMAT;
  RowanRules rules = rowan_rules_for_game (size % ROWAN_N_GAMES);
  /* Bare moves are what is left when nothing else is recognised, so their target covers that. */
  g_autoptr (RowanCollection) collection = fuzzed == ROWAN_FORMAT_MOVES
                                               ? rowan_collection_new (bytes, NULL, NULL)
                                               : rowan_collection_new_as (bytes, fuzzed, NULL);

  for (guint i = 0; collection != NULL && i < MIN (rowan_collection_count (collection), MAX_GAMES);
       i++)
    {
      g_free (rowan_collection_dup_label (collection, i));
      read_game (collection, i, NULL);
      if (fuzzed != ROWAN_FORMAT_KEYFILE)
        read_game (collection, i, &rules);
    }

  return 0;
}
