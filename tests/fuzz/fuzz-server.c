/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Built once for each PROTOCOL. */

#include "cli/servers/rowan-servers.h"
#include "formats/text/rowan-protocol.h"
#include "rowan-fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  RowanProtocol fuzzed = PROTOCOL;
  RowanBudget budget = rowan_budget_for_level (ROWAN_MIN_LEVEL);
  FILE *input = size > 0 ? fmemopen ((void *) data, size, "r") : NULL;

  if (input == NULL)
    return 0;

  rowan_fuzz_watch ();
  budget.table_mb = 1;
  budget.has_seed = TRUE;
  if (fuzzed == ROWAN_PROTOCOL_GOMOCUP)
    rowan_gomocup_serve (input, &budget, TRUE);
  else
    rowan_connect6_serve (input, &budget);

  g_assert_cmpint (fclose (input), ==, 0);
  return 0;
}
