/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/rowan-searcher.h"

/* The other engines that the player has added, as the settings keep them. Names are unique. */

typedef struct
{
  const char *name;
  const char *protocol; /* "gomocup" or "connect6" */
  const char *command;  /* split into words as a shell would, but never given to one */
} RowanEngineConfig;

/* Of those that can play by @rules, or of all for NULL. */
GStrv rowan_engines_list_names (const RowanRules *rules);

/* NULL if there is no such engine for @rules, or its entry has been spoilt. */
RowanSearcher *rowan_engines_new_searcher (const char *name, const RowanRules *rules);

/* NULL where Rowan is to give the hints itself. */
RowanSearcher *rowan_engines_new_hint_searcher (const RowanRules *rules);

/* Replaces an engine of the same name. */
void rowan_engines_add (const RowanEngineConfig *config);
void rowan_engines_remove (const char *name);
