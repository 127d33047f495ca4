/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/rowan-sound.h"

#include "ui/rowan-settings.h"

#include <gmodule.h>
#include <gtk/gtk.h>

/* A sound that comes later than this would no longer seem to belong to what caused it. */
#define MAX_LATENESS_US 300000

static const char *const names[] = {
  [ROWAN_SOUND_DISC] = "disc", [ROWAN_SOUND_STONE] = "stone", [ROWAN_SOUND_WIN] = "win",
  [ROWAN_SOUND_LOSS] = "loss", [ROWAN_SOUND_DRAW] = "draw",
};

static struct
{
  gboolean starting;
  gboolean started;
  RowanSound waiting; /* for the backend to start */
  gint64 waiting_since_us;
  GtkMediaStream *streams[G_N_ELEMENTS (names)]; /* each made when it is first needed */
} player;

static void
play (RowanSound sound)
{
  GtkMediaStream *stream = player.streams[sound];

  if (stream == NULL)
    {
      g_autofree char *path =
          g_strdup_printf ("/io/github/rowan_game/Rowan/sounds/%s.wav", names[sound]);

      stream = player.streams[sound] = gtk_media_file_new_for_resource (path);
    }

  if (gtk_media_stream_get_error (stream) != NULL)
    return;

  if (gtk_media_stream_is_seekable (stream))
    gtk_media_stream_seek (stream, 0);
  gtk_media_stream_play (stream);
}

/* GTK's player aborts the program if the first of these is missing, and Debian's package of that
 * player does not bring it. */
static gboolean
has_elements (gpointer (*find_factory) (const char *name))
{
  const char *const elements[] = { "playbin", "wavparse" };

  for (gsize i = 0; i < G_N_ELEMENTS (elements); i++)
    {
      g_autoptr (GObject) factory = find_factory (elements[i]);

      if (factory == NULL)
        return FALSE;
    }

  return TRUE;
}

/* GTK starts GStreamer on the main thread, which takes a second or more whenever the plug-ins have
 * to be scanned. So start it here first, without linking to it, and see whether it can play. */
static void
start_backend_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GModule *gstreamer =
      g_module_open ("libgstreamer-1.0.so.0", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  gboolean (*init_check) (int *argc, char ***argv, GError **error);
  gpointer (*find_factory) (const char *name);

  g_task_return_boolean (
      task,
      gstreamer != NULL &&
          g_module_symbol (gstreamer, "gst_init_check", (gpointer *) &init_check) &&
          g_module_symbol (gstreamer, "gst_element_factory_find", (gpointer *) &find_factory) &&
          init_check (NULL, NULL, NULL) && has_elements (find_factory));
}

static void
backend_started_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  player.started = g_task_propagate_boolean (G_TASK (result), NULL);
  if (player.started && g_get_monotonic_time () - player.waiting_since_us < MAX_LATENESS_US)
    play (player.waiting);
}

static gboolean
may_use_gstreamer (void)
{
  GIOExtensionPoint *backends = g_io_extension_point_lookup (GTK_MEDIA_FILE_EXTENSION_POINT_NAME);

  return backends == NULL ||
         g_io_extension_point_get_extension_by_name (backends, "gstreamer") != NULL;
}

void
rowan_sound_play (RowanSound sound)
{
  g_autoptr (GTask) task = NULL;

  if (!g_settings_get_boolean (rowan_settings_get (), "sounds"))
    return;

  if (player.started || !may_use_gstreamer ())
    {
      play (sound);
      return;
    }

  player.waiting = sound;
  player.waiting_since_us = g_get_monotonic_time ();
  if (player.starting)
    return;

  player.starting = TRUE;
  task = g_task_new (NULL, NULL, backend_started_cb, NULL);
  g_task_run_in_thread (task, start_backend_thread);
}

RowanSound
rowan_sound_for_piece (const RowanRules *rules)
{
  return rowan_rules_get_look (rules) == ROWAN_LOOK_DISCS ? ROWAN_SOUND_DISC : ROWAN_SOUND_STONE;
}
