/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Built once for each FORMAT. Whatever a reader accepts must also survive being saved. */

#include "core/record/rowan-by-colour.h"
#include "formats/native/rowan-keyfile.h"
#include "formats/rowan-collection.h"
#include "formats/rowan-formats.h"
#include "rowan-fuzz.h"

#define MAX_GAMES 3

static void
check_saving (const RowanSavedGame *game, RowanFormat format, gboolean packs)
{
  g_autofree char *left_out = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = packs ? rowan_keyfile_write_packed (game)
                                   : rowan_formats_write (game, format, &left_out, &error);
  g_autoptr (RowanCollection) collection = rowan_collection_new_as (bytes, format, &error);
  g_autoptr (RowanSavedGame) copy = rowan_collection_read (collection, 0, NULL, NULL, &error);
  /* Only Rowan's own format holds the choices of Swap2. */
  g_autoptr (RowanRecord) expected = format == ROWAN_FORMAT_KEYFILE
                                         ? rowan_record_copy (game->record)
                                         : rowan_record_copy_by_colour (game->record);

  g_assert_no_error (error);
  /* A key that looks misspelt is kept, and so is warned of again. */
  g_assert_cmpuint (copy->warnings->len, <=, rowan_record_get_extras (copy->record)->len);
  if (format == ROWAN_FORMAT_KEYFILE)
    g_assert_cmpuint (rowan_record_get_extras (copy->record)->len, ==,
                      rowan_record_get_extras (expected)->len);
  g_assert_cmpuint (rowan_record_count_moves (copy->record), ==,
                    rowan_record_count_moves (expected));
  for (RowanNodeId id = ROWAN_ROOT, twin = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (expected, id, ROWAN_ROOT),
                   twin = rowan_record_walk (copy->record, twin, ROWAN_ROOT))
    g_assert_cmpuint (rowan_marks_count (rowan_record_get_node (copy->record, twin)->marks), ==,
                      rowan_marks_count (rowan_record_get_node (expected, id)->marks));
  g_assert_true (rowan_rules_equal (rowan_record_get_rules (copy->record),
                                    rowan_record_get_rules (game->record)));
}

/* It states no rules, and keeps too little for the checks above. */
static void
check_renlib (const RowanSavedGame *game)
{
  g_autofree char *left_out = NULL;
  g_autoptr (GBytes) bytes = rowan_formats_write (game, ROWAN_FORMAT_RENLIB, &left_out, NULL);
  g_autoptr (RowanRecord) expected = rowan_record_copy_by_colour (game->record);
  g_autoptr (RowanSavedGame) copy =
      bytes != NULL ? rowan_formats_read (bytes, NULL, rowan_record_get_rules (expected), NULL)
                    : NULL;

  g_assert_true (bytes == NULL || (copy != NULL && rowan_record_count_moves (copy->record) ==
                                                       rowan_record_count_moves (expected)));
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

  for (guint i = 0; i < game->warnings->len; i++)
    g_assert_true (g_utf8_validate (game->warnings->pdata[i], -1, NULL));

  check_saving (game, ROWAN_FORMAT_KEYFILE, FALSE);
  check_saving (game, ROWAN_FORMAT_KEYFILE, TRUE);
  check_saving (game, ROWAN_FORMAT_SGF, FALSE);
  check_renlib (game);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  RowanFormat fuzzed = FORMAT;
  RowanRules rules = rowan_rules_for_game (size % ROWAN_N_GAMES);
  const char *const encodings[] = { NULL, NULL, NULL, "GB18030", "CP932", "CP1251", "UTF-16" };
  g_autoptr (RowanCollection) collection = NULL;

  /* Bare moves are what is left when nothing else is recognised, so their target covers that, and
   * the encodings that a player may choose. */
  rowan_fuzz_watch ();
  collection = fuzzed == ROWAN_FORMAT_MOVES
                   ? rowan_collection_new_full (bytes, NULL,
                                                encodings[size % G_N_ELEMENTS (encodings)], NULL)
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
