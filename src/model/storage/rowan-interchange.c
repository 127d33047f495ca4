/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/storage/rowan-interchange.h"

#include "formats/rowan-formats.h"
#include "formats/text/rowan-encoding.h"

static gboolean
find_writable (const char *extension, RowanFormat *format)
{
  g_autofree char *name = g_strconcat (".", extension, NULL);

  return rowan_format_for_name (name, format) && rowan_format_is_writable (*format);
}

GStrv
rowan_interchange_list_extensions (void)
{
  GStrv extensions = g_new0 (char *, ROWAN_N_FORMATS + 1);

  for (RowanFormat format = 0; format < ROWAN_N_FORMATS; format++)
    extensions[format] = g_strdup (rowan_format_get_extension (format));

  return extensions;
}

const char *
rowan_interchange_get_foreign_extension (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  RowanFormat format;

  if (!rowan_format_for_name (name, &format) || !rowan_format_is_writable (format) ||
      format == ROWAN_FORMAT_KEYFILE)
    return NULL;

  return rowan_format_get_extension (format);
}

const char *
rowan_interchange_get_title (const char *extension)
{
  RowanFormat format;

  return find_writable (extension, &format) ? rowan_format_get_title (format) : NULL;
}

GBytes *
rowan_interchange_write (const RowanSavedGame *game,
                         const char *extension,
                         char **left_out,
                         GError **error)
{
  RowanFormat format;

  if (!find_writable (extension, &format))
    g_return_val_if_reached (NULL);

  return rowan_formats_write (game, format, left_out, error);
}

static gboolean
is_ascii (const RowanNode *node)
{
  for (guint i = 0; i < rowan_marks_count (node->marks); i++)
    if (node->marks->items[i].label != NULL && !g_str_is_ascii (node->marks->items[i].label))
      return FALSE;

  return node->comment == NULL || g_str_is_ascii (node->comment);
}

gboolean
rowan_interchange_needs_encoding (const RowanRecord *record, const char *extension)
{
  RowanFormat format;

  if (!find_writable (extension, &format) || format != ROWAN_FORMAT_RENLIB ||
      !rowan_encoding_is_default (rowan_encoding_get_for_renlib (record)))
    return FALSE;

  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (record, id, ROWAN_ROOT))
    if (!is_ascii (rowan_record_get_node (record, id)))
      return TRUE;

  return FALSE;
}

void
rowan_interchange_set_encoding (RowanRecord *record, const char *encoding)
{
  rowan_encoding_set_for_renlib (record, encoding);
}

char *
rowan_interchange_write_text (const RowanSavedGame *game)
{
  return rowan_formats_write_text (game);
}
