/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/rowan-searcher.h"

/* Another program that the player has added as an engine. */
typedef struct
{
  const char *name;
  const char *protocol; /* "gomocup" or "connect6" */
  const char *command;  /* split into words as a shell would, but never given to one */
} RowanEngineConfig;

/* Whether its protocol can describe a game under @rules. */
gboolean rowan_engine_config_can_play (const RowanEngineConfig *self, const RowanRules *rules);

/* The program starts with the first search. NULL if the description makes no sense. */
RowanSearcher *rowan_engine_config_new_searcher (const RowanEngineConfig *self, GError **error);
