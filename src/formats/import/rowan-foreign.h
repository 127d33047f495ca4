/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/import/rowan-raw-game.h"
#include "formats/rowan-features.h"

/* The readers and writers of other programs' formats, for this layer's own use. */

/* The bytes of one game in a file, and the line on which they start. */
typedef struct
{
  guint start;
  guint end;
  int line;
} RowanSpan;

/* Reads one game. It may change @data. */
typedef gboolean (*RowanRawGameFunc) (RowanRawGame *raw, GString *data, GError **error);

char *rowan_sgf_decode (GBytes *bytes);
void rowan_sgf_split (const char *text, GArray *games);
gboolean rowan_sgf_read (RowanRawGame *raw, GString *data, GError **error);
GBytes *rowan_sgf_write (const RowanRecord *record, RowanFeatures *kept);

gboolean rowan_psq_read (RowanRawGame *raw, GString *data, GError **error);
GBytes *rowan_psq_write (const RowanRecord *record, RowanFeatures *kept);

gboolean rowan_moves_recognise (const char *text);
void rowan_moves_split (const char *text, GArray *games);
gboolean rowan_moves_read (RowanRawGame *raw, GString *data, GError **error);

void rowan_c6_split (const char *text, GArray *games);
gboolean rowan_c6_read (RowanRawGame *raw, GString *data, GError **error);

gboolean rowan_renlib_recognise (GBytes *bytes);
gboolean rowan_renlib_read (RowanRawGame *raw, GString *data, GError **error);

gboolean rowan_pos_recognise (GBytes *bytes);
gboolean rowan_pos_read (RowanRawGame *raw, GString *data, GError **error);

gboolean rowan_yixin_read (RowanRawGame *raw, GString *data, GError **error);
