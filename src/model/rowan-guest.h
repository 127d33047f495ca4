/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rowan-searcher.h"

/* Another program that the player has added as an engine. */
typedef struct
{
  const char *name;
  const char *protocol; /* "gomocup" or "connect6" */
  const char *command;  /* split into words as a shell would, but never given to one */
} RowanGuest;

/* Whether its protocol can describe a game under @rules. */
gboolean rowan_guest_can_play (const RowanGuest *self, const RowanRules *rules);

/* The program starts with the first search. NULL if the description makes no sense. */
RowanSearcher *rowan_guest_new_searcher (const RowanGuest *self, GError **error);

/* The name of the guest that @searcher was made for. */
const char *rowan_guest_get_searcher_name (RowanSearcher *searcher);
