/* SPDX-License-Identifier: GPL-3.0-or-later */

#define _GNU_SOURCE

#include "model/players/rowan-engine-process.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#define MAX_OUTPUT_BYTES ((gsize) 4 * 1024 * 1024)
#define FAREWELL_MS 500
#define LIFELINE_FD 3

struct _RowanEngineProcess
{
  GSubprocess *process;
  int lifeline;
  GDataInputStream *output;
  GCancellable *listening;
  RowanEngineProcessFunc listener;
  gpointer user_data;
  gsize n_received; /* since the last command */
};

/* Runs in the child. Nothing is ever written to the lifeline, so its only event is that our end
 * closes, which even SIGKILL brings about. The kernel then kills the child's whole process group,
 * and so reaches an engine behind a wrapper script. The death signal is for a program that closes
 * the descriptors it does not know. */
static void
tie_to_parent (gpointer unused)
{
  setpgid (0, 0);
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  fcntl (LIFELINE_FD, F_SETOWN, -getpid ());
  fcntl (LIFELINE_FD, F_SETSIG, SIGKILL);
  fcntl (LIFELINE_FD, F_SETFL, O_ASYNC);
}

static GSubprocess *
spawn (GSubprocessLauncher *launcher, const char *const *argv, GError **error)
{
  g_autofree char *path = g_canonicalize_filename (argv[0], NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_subprocess_launcher_set_child_setup (launcher, tie_to_parent, NULL, NULL);
  if (argv[1] != NULL || strchr (argv[0], G_DIR_SEPARATOR) == NULL)
    return g_subprocess_launcher_spawnv (launcher, argv, error);

  g_subprocess_launcher_set_cwd (launcher, folder);
  return g_subprocess_launcher_spawn (launcher, error, path, NULL);
}

static void read_line (RowanEngineProcess *self);

static void
line_read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanEngineProcess *self = data;
  g_autoptr (GError) error = NULL;
  gsize length = 0;
  g_autofree char *line =
      g_data_input_stream_read_upto_finish (G_DATA_INPUT_STREAM (source), result, &length, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->n_received += length + 1;
  if (error != NULL || rowan_engine_process_has_flooded (self) ||
      (g_buffered_input_stream_read_byte (G_BUFFERED_INPUT_STREAM (source), NULL, NULL) < 0 &&
       line == NULL))
    {
      self->listener (self->user_data, NULL);
      return;
    }

  read_line (self);
  if (line != NULL)
    self->listener (self->user_data, g_strstrip (line));
}

static void
read_line (RowanEngineProcess *self)
{
  /* Below drawing, which a talkative engine would otherwise starve. */
  g_data_input_stream_read_upto_async (self->output, "\r\n", -1, G_PRIORITY_DEFAULT_IDLE,
                                       self->listening, line_read_cb, self);
}

/* The stream would grow for ever to hold a line that has no end. */
static void
buffer_grown_cb (GBufferedInputStream *output, GParamSpec *pspec, GSubprocess *process)
{
  if (g_buffered_input_stream_get_available (output) > MAX_OUTPUT_BYTES)
    g_input_stream_close (g_subprocess_get_stdout_pipe (process), NULL, NULL);
}

RowanEngineProcess *
rowan_engine_process_new (const char *const *argv,
                          RowanEngineProcessFunc listener,
                          gpointer user_data,
                          GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  RowanEngineProcess *self;
  GSubprocess *process;
  int lifeline[2];

  if (!g_unix_open_pipe (lifeline, FD_CLOEXEC, error))
    return NULL;

  g_subprocess_launcher_take_fd (launcher, lifeline[0], LIFELINE_FD);
  process = spawn (launcher, argv, error);
  if (process == NULL)
    {
      close (lifeline[1]);
      return NULL;
    }

  /* Writing to a program that has died must be an error, not our own end. */
  (void) signal (SIGPIPE, SIG_IGN);

  self = g_new (RowanEngineProcess, 1);
  *self = (RowanEngineProcess){ process,
                                lifeline[1],
                                g_data_input_stream_new (g_subprocess_get_stdout_pipe (process)),
                                g_cancellable_new (),
                                listener,
                                user_data };
  g_signal_connect_object (self->output, "notify::buffer-size", G_CALLBACK (buffer_grown_cb),
                           process, 0);
  read_line (self);
  return self;
}

void
rowan_engine_process_free (RowanEngineProcess *self)
{
  g_cancellable_cancel (self->listening);
  close (self->lifeline);
  g_subprocess_force_exit (self->process);

  g_object_unref (self->listening);
  g_object_unref (self->output);
  g_object_unref (self->process);
  g_free (self);
}

void
rowan_engine_process_dismiss (RowanEngineProcess *self, const char *farewell)
{
  g_cancellable_cancel (self->listening);
  rowan_engine_process_send (self, farewell);
  g_timeout_add_once (FAREWELL_MS, (GSourceOnceFunc) rowan_engine_process_free, self);
}

void
rowan_engine_process_send (RowanEngineProcess *self, const char *text)
{
  GOutputStream *input = g_subprocess_get_stdin_pipe (self->process);
  gssize n_written = 0;

  /* A pipe that has any room takes PIPE_BUF bytes without waiting. */
  for (self->n_received = 0; n_written >= 0 && *text != '\0'; text += MAX (n_written, 0))
    n_written =
        g_pollable_stream_write (input, text, MIN (strlen (text), PIPE_BUF), FALSE, NULL, NULL);
}

gboolean
rowan_engine_process_has_flooded (RowanEngineProcess *self)
{
  return self->n_received +
             g_buffered_input_stream_get_available (G_BUFFERED_INPUT_STREAM (self->output)) >
         MAX_OUTPUT_BYTES;
}
