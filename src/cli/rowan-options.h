/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-collection.h"
#include "formats/rowan-formats.h"

/* One call of a command: its parsed command line. */
typedef struct _RowanOptions RowanOptions;

/* The strings for people are marked with N_(). A list ends with an empty entry. */
typedef struct
{
  const char *name;        /* "time-ms" */
  const char *placeholder; /* "T", or NULL for a switch */
  const char *description;
} RowanOption;

/* What a command takes beside its own options. */
typedef enum
{
  ROWAN_TAKES_NOTHING,
  ROWAN_TAKES_RULES, /* --rules and its overrides */
  ROWAN_TAKES_GAME,  /* those, and a file or --moves */
  ROWAN_TAKES_FILES, /* the rules, and any number of files with their --encoding */
} RowanCommandInput;

typedef struct
{
  const char *name;
  const char *summary; /* marked with N_() */
  RowanCommandInput input;
  const RowanOption *options; /* or NULL */

  /* An error in G_OPTION_ERROR is a wrong call and exits with 2, any other with 1. A command that
   * has already said what went wrong returns FALSE and sets none. */
  gboolean (*run) (RowanOptions *given, GError **error);
} RowanCommand;

/* @arguments are those after the command's name. --help prints and exits. */
RowanOptions *
rowan_options_new (const RowanCommand *command, const char *const *arguments, GError **error);
void rowan_options_free (RowanOptions *self);

/* Whether the option or switch was given. */
gboolean rowan_options_has (const RowanOptions *self, const char *option);

/* NULL if it was not given. */
const char *rowan_options_get_text (const RowanOptions *self, const char *option);

/* Leaves *@value, the default, alone if the option was not given. */
gboolean rowan_options_get_int (
    const RowanOptions *self, const char *option, int least, int most, int *value, GError **error);

/* --seed, from 0 to 2³² − 1, or else a random one. */
gboolean rowan_options_get_seed (const RowanOptions *self, guint32 *seed, GError **error);

/* Whether the option was given, and a wrong call if not. */
gboolean rowan_options_require (const RowanOptions *self, const char *option, GError **error);

/* The file of a command that takes a game, or NULL. */
const char *rowan_options_get_file (const RowanOptions *self);

/* All files, of which there may be none. */
const char *const *rowan_options_get_files (const RowanOptions *self);

/* --rules with its overrides, validated. Without --rules they apply to connect4. */
gboolean rowan_options_get_rules (const RowanOptions *self, RowanRules *rules, GError **error);

/* Commands that take a game have this option; another may list it. */
#define ROWAN_OPENING_OPTION                                                                       \
  {                                                                                                \
    "opening", N_ ("RULE"), N_ ("swap2 for Gomoku; taraguchi-10 or soosorv-8 for Renju")           \
  }

/* The empty board under those rules and --opening. */
gboolean rowan_options_get_start (const RowanOptions *self, RowanPosition *start, GError **error);

/* The games in the file at @path, read in any --encoding. */
RowanCollection *
rowan_options_open_file (const RowanOptions *self, const char *path, GError **error);

/* The game in the file or in --moves, whose warnings it prints. Giving neither is a wrong call. */
RowanSavedGame *rowan_options_load_game (const RowanOptions *self, GError **error);

/* The position at the end of that game's main line. */
gboolean
rowan_options_load_position (const RowanOptions *self, RowanPosition *position, GError **error);

/* Reports a wrong call, and returns FALSE. */
gboolean rowan_options_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanOptions, rowan_options_free)
