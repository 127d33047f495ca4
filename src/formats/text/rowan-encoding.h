/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"

#define ROWAN_DEFAULT_ENCODING "UTF-8"
#define ROWAN_BYTE_ORDER_MARK "\ufeff"

/* Stands for each NUL, and each byte that does not fit its encoding. */
#define ROWAN_MISFIT "\ufffd"

/* Whether iconv knows @encoding; the error is a ROWAN_FORMAT_ERROR_UNKNOWN. */
gboolean rowan_encoding_check (const char *encoding, GError **error);
gboolean rowan_encoding_is_default (const char *encoding);

/* Whether @bytes begin with UTF-8's byte-order mark. */
gboolean rowan_encoding_has_mark (GBytes *bytes);

/* The text of @bytes, which are in the known @encoding, with "\n" between lines and no byte-order
 * mark. Sets *@has_misfits, which may be NULL, if anything had to be replaced. */
char *rowan_encoding_decode (GBytes *bytes, const char *encoding, gboolean *has_misfits);

/* The encoding in which a game is written as a Renlib library. It is one of the record's extras, so
 * it lasts through a saved game; what is got may be any text. */
const char *rowan_encoding_get_for_renlib (const RowanRecord *record);
void rowan_encoding_set_for_renlib (RowanRecord *record, const char *encoding);

/* The warning for a text with misfits. */
char *rowan_encoding_describe_misfits (const char *encoding);

/* For a text with misfits: says so in the first warning of @game or, if there is no game and they
 * may be the reason, in *@error. Returns @game. */
RowanSavedGame *rowan_encoding_report (const char *encoding, RowanSavedGame *game, GError **error);
