/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/rowan-formats.h"

#include "formats/rowan-keyfile.h"

RowanSavedGame *
rowan_formats_read (GBytes *bytes, const char *name, const RowanRules *rules, GError **error)
{
  return rowan_keyfile_parse (bytes, error);
}
