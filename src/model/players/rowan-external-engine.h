/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/rowan-protocol.h"
#include "model/players/rowan-searcher.h"

#define ROWAN_EXTERNAL_ENGINE_ERROR (rowan_external_engine_error_quark ())

typedef enum
{
  ROWAN_EXTERNAL_ENGINE_ERROR_CANNOT_START,
  ROWAN_EXTERNAL_ENGINE_ERROR_UNSUITABLE, /* the protocol cannot describe the rules or the position
                                           */
  ROWAN_EXTERNAL_ENGINE_ERROR_HUNG,
  ROWAN_EXTERNAL_ENGINE_ERROR_DIED,
  ROWAN_EXTERNAL_ENGINE_ERROR_FLOODED,
  ROWAN_EXTERNAL_ENGINE_ERROR_REFUSED,
  ROWAN_EXTERNAL_ENGINE_ERROR_ILLEGAL_TURN,
} RowanExternalEngineError;

GQuark rowan_external_engine_error_quark (void);

#define ROWAN_TYPE_EXTERNAL_ENGINE (rowan_external_engine_get_type ())

/* Another engine, run as a child process from the first search on. A result holds a legal turn and
 * the time that it took, and the score, depth and line if the program tells them; its depth is 0 if
 * there was no score. After a failure or a cancelled search the program is killed,
 * and the next search starts it again. Of a budget it is told what its protocol can say; the level
 * means nothing, and neither does Move Now. */
G_DECLARE_FINAL_TYPE (RowanExternalEngine, rowan_external_engine, ROWAN, EXTERNAL_ENGINE, GObject)

/* @argv is run as it is, without a shell. */
RowanExternalEngine *rowan_external_engine_new (RowanProtocol protocol, const char *const *argv);

/* How long past its time the program may think before it counts as hung. */
void rowan_external_engine_set_margin (RowanExternalEngine *self, gint64 margin_ms);

/* Commands to send whenever the program has started, such as "depth 4;vcf". */
void rowan_external_engine_set_commands (RowanExternalEngine *self, const char *commands);
