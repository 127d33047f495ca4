/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-protocol.h"
#include "model/rowan-searcher.h"

#define ROWAN_OUTSIDE_ERROR (rowan_outside_error_quark ())

typedef enum
{
  ROWAN_OUTSIDE_ERROR_CANNOT_START,
  ROWAN_OUTSIDE_ERROR_UNSUITABLE, /* the protocol cannot describe the rules or the position */
  ROWAN_OUTSIDE_ERROR_HUNG,
  ROWAN_OUTSIDE_ERROR_DIED,
  ROWAN_OUTSIDE_ERROR_FLOODED,
  ROWAN_OUTSIDE_ERROR_REFUSED,
  ROWAN_OUTSIDE_ERROR_ILLEGAL_TURN,
} RowanOutsideError;

GQuark rowan_outside_error_quark (void);

#define ROWAN_TYPE_OUTSIDE_SEARCHER (rowan_outside_searcher_get_type ())

/* Another engine, run as a child process from the first search on. A result holds a legal turn and
 * the time that it took, but no score. After a failure or a cancelled search the program is killed,
 * and the next search starts it again. Of a budget it is told what its protocol can say; the level
 * means nothing, and neither does Move Now. */
G_DECLARE_FINAL_TYPE (
    RowanOutsideSearcher, rowan_outside_searcher, ROWAN, OUTSIDE_SEARCHER, GObject)

/* @argv is run as it is, without a shell. */
RowanOutsideSearcher *rowan_outside_searcher_new (RowanProtocol protocol, const char *const *argv);

/* How long past its time the program may think before it counts as hung. */
void rowan_outside_searcher_set_margin (RowanOutsideSearcher *self, gint64 margin_ms);

/* Commands to send whenever the program has started, such as "depth 4;vcf". */
void rowan_outside_searcher_set_commands (RowanOutsideSearcher *self, const char *commands);
