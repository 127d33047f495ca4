/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/rowan-sound.h"
#include "widgets/rowan-widget-test.h"

#define N_ROUNDS 8

static void
test_sounds_are_built_in (void)
{
  const char *folder = "/io/github/rowan_game/Rowan/sounds/";
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);

  g_assert_cmpuint (g_strv_length (names), ==, ROWAN_SOUND_DRAW + 1);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);
      g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

      g_assert_cmpuint (g_bytes_get_size (bytes), >, 1000);
      g_assert_cmpmem (g_bytes_get_data (bytes, NULL), 4, "RIFF", 4);
    }
}

/* It passes by not aborting, as GTK's player does without its plug-ins. The frames between the
 * rounds give the backend time to start. */
static void
test_missing_plug_ins_are_harmless (void)
{
  GtkWindow *window = rowan_widget_test_show (gtk_label_new (""), 360, 294);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      rowan_sound_play (round % (ROWAN_SOUND_DRAW + 1));
      rowan_widget_test_settle (window);
    }

  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_setenv ("GST_PLUGIN_SYSTEM_PATH_1_0", "/nonexistent", TRUE);
  rowan_widget_test_init (&argc, &argv);
  g_test_add_func ("/sound/sounds-are-built-in", test_sounds_are_built_in);
  g_test_add_func ("/sound/missing-plug-ins-are-harmless", test_missing_plug_ins_are_harmless);
  return g_test_run ();
}
