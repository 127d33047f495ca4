/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/rowan-sound.h"

#include "ui/rowan-settings.h"

#include <gtk/gtk.h>

static const char *const names[] = {
  [ROWAN_SOUND_DISC] = "disc", [ROWAN_SOUND_STONE] = "stone", [ROWAN_SOUND_WIN] = "win",
  [ROWAN_SOUND_LOSS] = "loss", [ROWAN_SOUND_DRAW] = "draw",
};

/* Each is made when it is first needed. */
static GtkMediaStream *streams[G_N_ELEMENTS (names)];

void
rowan_sound_play (RowanSound sound)
{
  if (!g_settings_get_boolean (rowan_settings_get (), "sounds"))
    return;

  if (streams[sound] == NULL)
    {
      g_autofree char *path =
          g_strdup_printf ("/io/github/rowan_game/Rowan/sounds/%s.wav", names[sound]);

      streams[sound] = gtk_media_file_new_for_resource (path);
    }

  if (gtk_media_stream_get_error (streams[sound]) != NULL)
    return;

  if (gtk_media_stream_is_seekable (streams[sound]))
    gtk_media_stream_seek (streams[sound], 0);
  gtk_media_stream_play (streams[sound]);
}

RowanSound
rowan_sound_for_piece (const RowanRules *rules)
{
  return rowan_rules_get_look (rules) == ROWAN_LOOK_DISCS ? ROWAN_SOUND_DISC : ROWAN_SOUND_STONE;
}
