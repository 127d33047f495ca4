/* SPDX-License-Identifier: GPL-3.0-or-later */

#define _GNU_SOURCE

#include "model/players/rowan-engine-process.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#define RECEIVE_BYTES 65536
#define FAREWELL_MS 500
#define LIFELINE_FD 3

enum
{
  READ_END,
  WRITE_END,
};

/* Our end of each pipe. */
enum
{
  COMMANDS,
  ANSWERS,
  LIFELINE,
  N_PIPES,
};

struct _RowanEngineProcess
{
  GSubprocess *process;
  int fds[N_PIPES];
  GString *received;
  gsize n_consumed;
  gsize n_searched; /* for the end of a line */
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

static gboolean
open_pipe (RowanEngineProcess *self, GSubprocessLauncher *launcher, int which, GError **error)
{
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return FALSE;

  self->fds[which] = ends[which == ANSWERS ? READ_END : WRITE_END];
  if (which == COMMANDS)
    g_subprocess_launcher_take_stdin_fd (launcher, ends[READ_END]);
  else if (which == ANSWERS)
    g_subprocess_launcher_take_stdout_fd (launcher, ends[WRITE_END]);
  else
    g_subprocess_launcher_take_fd (launcher, ends[READ_END], LIFELINE_FD);

  return g_unix_set_fd_nonblocking (self->fds[which], TRUE, error);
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

RowanEngineProcess *
rowan_engine_process_new (const char *const *argv, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  RowanEngineProcess *self = g_new (RowanEngineProcess, 1);

  /* Writing to a program that has died must be an error, not our own end. */
  (void) signal (SIGPIPE, SIG_IGN);

  *self = (RowanEngineProcess){ .fds = { -1, -1, -1 }, .received = g_string_new (NULL) };
  if (open_pipe (self, launcher, COMMANDS, error) && open_pipe (self, launcher, ANSWERS, error) &&
      open_pipe (self, launcher, LIFELINE, error))
    self->process = spawn (launcher, argv, error);

  if (self->process == NULL)
    g_clear_pointer (&self, rowan_engine_process_free);
  return self;
}

void
rowan_engine_process_free (RowanEngineProcess *self)
{
  for (int i = N_PIPES - 1; i >= 0; i--)
    if (self->fds[i] >= 0)
      close (self->fds[i]);

  if (self->process != NULL)
    g_subprocess_force_exit (self->process);
  g_clear_object (&self->process);
  g_string_free (self->received, TRUE);
  g_free (self);
}

static gboolean
farewell_over_cb (gpointer unused)
{
  return G_SOURCE_REMOVE;
}

void
rowan_engine_process_dismiss (RowanEngineProcess *self, const char *farewell)
{
  g_autoptr (GSource) timer = g_timeout_source_new (FAREWELL_MS);

  rowan_engine_process_send (self, farewell);
  g_source_set_callback (timer, farewell_over_cb, self, (GDestroyNotify) rowan_engine_process_free);
  g_source_attach (timer, g_main_context_get_thread_default ());
}

void
rowan_engine_process_send (RowanEngineProcess *self, const char *text)
{
  while (*text != '\0')
    {
      gssize n_written = write (self->fds[COMMANDS], text, strlen (text));

      if (n_written < 0 && errno != EINTR)
        return;
      text += MAX (n_written, 0);
    }
}

GSource *
rowan_engine_process_create_source (RowanEngineProcess *self)
{
  return g_unix_fd_source_new (self->fds[ANSWERS], G_IO_IN | G_IO_HUP | G_IO_ERR);
}

gssize
rowan_engine_process_receive (RowanEngineProcess *self)
{
  char buffer[RECEIVE_BYTES];
  gssize n_read = read (self->fds[ANSWERS], buffer, sizeof buffer);

  if (n_read <= 0)
    return n_read < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;

  g_string_erase (self->received, 0, (gssize) self->n_consumed);
  self->n_searched -= self->n_consumed;
  self->n_consumed = 0;
  g_string_append_len (self->received, buffer, n_read);

  return n_read;
}

const char *
rowan_engine_process_next_line (RowanEngineProcess *self)
{
  char *text = self->received->str;
  char *line = text + self->n_consumed;

  while (self->n_searched < self->received->len)
    {
      char *byte = &text[self->n_searched++];

      if (*byte == '\n' || *byte == '\r')
        {
          *byte = '\0';
          self->n_consumed = self->n_searched;
          return g_strstrip (line);
        }
    }

  return NULL;
}
