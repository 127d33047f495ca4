/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rowan-options.h"
#include "model/players/rowan-external-engine.h"

/* Entries for a command's table of options. */
#define ROWAN_LEVEL_OPTION                                                                         \
  {                                                                                                \
    "level", "N", N_ ("The computer’s level, from 1 to 8 (default 8)")                             \
  }
#define ROWAN_TIME_OPTION                                                                          \
  {                                                                                                \
    "time-ms", "T", N_ ("The most that a turn may take, in milliseconds (default 2000)")           \
  }
#define ROWAN_THREADS_OPTION                                                                       \
  {                                                                                                \
    "threads", "N", N_ ("How many threads search (default 1)")                                     \
  }
#define ROWAN_HASH_OPTION                                                                          \
  {                                                                                                \
    "hash-mb", "M", N_ ("The size of the search’s table, in MiB (default 64)")                     \
  }
#define ROWAN_NO_BOOK_OPTION                                                                       \
  {                                                                                                \
    "no-book", NULL, N_ ("Do not use the opening book")                                            \
  }
#define ROWAN_SEED_OPTION                                                                          \
  {                                                                                                \
    "seed", "N", N_ ("Make the computer’s random choices repeat")                                  \
  }
#define ROWAN_ENGINE_OPTION                                                                        \
  {                                                                                                \
    "engine", N_ ("PROTOCOL:PROGRAM"), N_ ("Ask another engine, by gomocup or connect6")           \
  }

/* The top level's default budget, changed by --time-ms, --threads, --hash-mb and --no-book. The
 * command must list all four. */
gboolean
rowan_options_get_resources (const RowanOptions *self, RowanBudget *budget, GError **error);

/* The same for a command that also lists --level and --seed. */
gboolean rowan_options_get_budget (const RowanOptions *self, RowanBudget *budget, GError **error);

/* Reads "gomocup:PROGRAM" or "connect6:PROGRAM". */
gboolean rowan_options_parse_engine (const char *text, RowanProtocol *protocol, GStrv *argv);

/* The program that --engine names, or else Rowan's own engine. */
RowanSearcher *rowan_options_create_searcher (const RowanOptions *self, GError **error);
