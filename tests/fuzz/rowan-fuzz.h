/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>

#define ROWAN_FUZZ_PATIENCE_S 20

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static inline void
rowan_fuzz_give_up (int signal_number)
{
  abort ();
}

/* Makes a finding of an input that takes too long. Unlike libFuzzer's own timer this counts
 * processor time, so a busy or suspended machine raises no alarm. */
static inline void
rowan_fuzz_watch (void)
{
  sigaction (SIGPROF, &(struct sigaction){ .sa_handler = rowan_fuzz_give_up }, NULL);
  setitimer (ITIMER_PROF, &(struct itimerval){ .it_value = { ROWAN_FUZZ_PATIENCE_S } }, NULL);
}
