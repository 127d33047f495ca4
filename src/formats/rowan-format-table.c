/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/rowan-format-table.h"

#include <glib/gi18n.h>
#include <string.h>

extern const RowanFormatClass rowan_keyfile_format, rowan_sgf_format, rowan_psq_format,
    rowan_chinese_format, rowan_rif_format, rowan_yixin_format, rowan_renlib_format,
    rowan_pos_format, rowan_playok_format, rowan_link_format, rowan_moves_format;

static const RowanFormatClass *const formats[ROWAN_N_FORMATS] = {
  [ROWAN_FORMAT_KEYFILE] = &rowan_keyfile_format, [ROWAN_FORMAT_SGF] = &rowan_sgf_format,
  [ROWAN_FORMAT_PSQ] = &rowan_psq_format,         [ROWAN_FORMAT_CHINESE] = &rowan_chinese_format,
  [ROWAN_FORMAT_RIF] = &rowan_rif_format,         [ROWAN_FORMAT_YIXIN] = &rowan_yixin_format,
  [ROWAN_FORMAT_RENLIB] = &rowan_renlib_format,   [ROWAN_FORMAT_POS] = &rowan_pos_format,
  [ROWAN_FORMAT_PLAYOK] = &rowan_playok_format,   [ROWAN_FORMAT_LINK] = &rowan_link_format,
  [ROWAN_FORMAT_MOVES] = &rowan_moves_format,
};

const RowanFormatClass *
rowan_format_get_class (RowanFormat format)
{
  return formats[format];
}

const char *
rowan_format_get_title (RowanFormat format)
{
  return _ (formats[format]->title);
}

const char *
rowan_format_get_extension (RowanFormat format)
{
  return formats[format]->extension;
}

gboolean
rowan_format_is_writable (RowanFormat format)
{
  return formats[format]->write != NULL || formats[format]->save != NULL;
}

gboolean
rowan_format_for_name (const char *name, RowanFormat *format)
{
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  /* From the end, so that "txt" is bare moves. */
  for (int i = ROWAN_N_FORMATS - 1; dot != NULL && i >= 0; i--)
    if (g_ascii_strcasecmp (dot + 1, formats[i]->extension) == 0)
      {
        *format = i;
        return TRUE;
      }

  return FALSE;
}
