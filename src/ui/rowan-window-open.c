/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Taking a game from a file, a drop or the clipboard. */

#include "config.h"

#include "ui/rowan-window-private.h"

#include "model/rowan-observe.h"
#include "model/storage/rowan-file.h"
#include "model/wording/rowan-status-text.h"
#include "ui/dialogs/rowan-choice-dialog.h"
#include "ui/dialogs/rowan-game-guide.h"
#include "ui/rowan-file-filters.h"
#include "ui/rowan-recent.h"

#include <glib/gi18n.h>
#include <string.h>

/* Whether @source is the file or the text that the window's game came from. */
static gboolean
is_own_source (RowanWindow *self, const RowanLoadRequest *source)
{
  return self->source != NULL && self->source->file == source->file &&
         self->source->text == source->text;
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanWindow) self = data;
  g_autoptr (RowanLoadResult) reading = rowan_load_request_read_finish (result);

  if (self->is_closed)
    return;

  /* Another game of the same collection leaves the list as it was. */
  if (reading->games == NULL && reading->source->number > 0 &&
      is_own_source (self, reading->source))
    reading->games = g_strdupv (self->source_games);
  rowan_window_show_reading (self, reading);
}

static void
read_here (RowanWindow *self, const RowanLoadRequest *source)
{
  rowan_load_request_read_async (source, read_cb, g_object_ref (self));
}

static void
forget_source (RowanWindow *self)
{
  g_clear_pointer (&self->source, rowan_load_request_free);
  g_clear_pointer (&self->source_games, g_strfreev);
  self->has_open_rules = FALSE;
}

static gboolean
can_choose_game (RowanWindow *self)
{
  return self->source_games != NULL;
}

static void
game_chosen_cb (gpointer window, guint index)
{
  RowanWindow *self = window;
  RowanLoadRequest source;

  if (!can_choose_game (self))
    return;

  source = *self->source;
  source.number = index + 1;
  read_here (self, &source);
}

static void
choose_game (RowanWindow *self, GVariant *parameter)
{
  g_autoptr (GtkStringList) games = gtk_string_list_new ((const char *const *) self->source_games);

  rowan_choice_dialog_present (GTK_WIDGET (self), _ ("Choose a Game"), NULL, G_LIST_MODEL (games),
                               self->source->number - 1, game_chosen_cb);
}

static gboolean
can_choose_rules (RowanWindow *self)
{
  return self->has_open_rules;
}

static void
rules_chosen_cb (gpointer window, guint index)
{
  RowanWindow *self = window;
  RowanLoadRequest source;

  if (!can_choose_rules (self))
    return;

  source = *self->source;
  source.has_rules = TRUE;
  source.rules = rowan_rules_for_game (index);
  read_here (self, &source);
}

static void
ask_for_rules (RowanWindow *self, const char *explanation)
{
  g_autoptr (GListModel) games = rowan_game_guide_list_titles ();

  rowan_choice_dialog_present (GTK_WIDGET (self), _ ("Choose the Rules"), explanation, games,
                               rowan_game_model_get_rules (self->model)->game, rules_chosen_cb);
}

static void
choose_rules (RowanWindow *self, GVariant *parameter)
{
  ask_for_rules (self, _ ("This game does not say which rules it was played by."));
}

static void
keep_source (RowanWindow *self, RowanLoadResult *reading)
{
  forget_source (self);
  self->source = rowan_load_request_copy (reading->source);
  self->source_games = g_steal_pointer (&reading->games);
  self->has_open_rules = reading->has_open_rules;
  rowan_window_update_actions (self);
}

static void
report_unreadable (RowanWindow *self, RowanLoadResult *reading)
{
  GFile *file = reading->source->file;
  g_autofree char *name = file != NULL ? rowan_file_dup_display_name (file) : NULL;
  /* Translators: %s is a file's name. */
  g_autofree char *heading = file != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                          : g_strdup (_ ("Could Not Paste a Game"));
  g_autofree char *explanation = g_strconcat (heading, "\n", reading->error->message, NULL);

  if (g_error_matches (reading->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    rowan_recent_remove (file);

  if (reading->has_open_rules)
    {
      keep_source (self, reading);
      ask_for_rules (self, explanation);
    }
  else
    {
      rowan_window_alert (self, heading, reading->error->message);
    }
}

/* A guess at the rules is common and gets a toast; any other warning has to be read. */
static void
report_warnings (RowanWindow *self, const GPtrArray *warnings)
{
  gboolean is_guess = self->has_open_rules && !self->source->has_rules;
  g_autofree char *title = rowan_rules_dup_title (rowan_game_model_get_rules (self->model));
  /* Translators: a file did not name its rules; %s is a game, such as Gomoku. */
  g_autofree char *guess = g_strdup_printf (_ ("Rules guessed: %s"), title);
  g_autoptr (GString) text = g_string_new (NULL);

  if (is_guess)
    rowan_window_offer (self, guess, _ ("C_hange"), "win.choose-rules");

  for (guint i = 0; i < warnings->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", (const char *) warnings->pdata[i]);
  if (warnings->len > (is_guess ? 1 : 0))
    rowan_window_alert (self, _ ("About This Game"), text->str);
}

/* A club's record often stops where the loser gave up, and the board alone would not say who. */
static void
report_stated_result (RowanWindow *self)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  RowanNodeId end = rowan_record_find_end (record, ROWAN_ROOT);
  g_autofree char *result = rowan_describe_stated_result (record);

  if (result != NULL && rowan_record_get_outcome (record, end) == ROWAN_OUTCOME_UNFINISHED)
    rowan_window_toast (self, result);
}

void
rowan_window_show_reading (RowanWindow *self, RowanLoadResult *reading)
{
  gboolean is_new_collection = reading->games != NULL && (self->source_games == NULL ||
                                                          !is_own_source (self, reading->source));

  if (reading->stored == NULL)
    {
      report_unreadable (self, reading);
      return;
    }

  if (reading->source->file != NULL)
    rowan_recent_add (reading->source->file);
  rowan_window_replace_game (self, reading->stored);
  keep_source (self, reading);

  if (is_new_collection)
    choose_game (self, NULL);
  report_warnings (self, reading->stored->game->warnings);
  report_stated_result (self);
}

/* One file takes this window; several get a window each. */
static void
open_files (RowanWindow *self, GPtrArray *files)
{
  if (files->len == 1)
    read_here (self, &(RowanLoadRequest){ .file = files->pdata[0] });
  else if (files->len > 1)
    g_application_open (g_application_get_default (), (GFile **) files->pdata, (int) files->len,
                        "");
}

static void
files_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanWindow *self = ROWAN_WINDOW (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) chosen = rowan_choose_files_to_open_finish (result, &error);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  if (error != NULL)
    rowan_window_alert (self, _ ("Could Not Choose a File"), error->message);
  if (chosen == NULL || self->is_closed)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (chosen); i++)
    g_ptr_array_add (files, g_list_model_get_item (chosen, i));
  open_files (self, files);
}

static void
open_chosen (RowanWindow *self, GVariant *parameter)
{
  g_autoptr (GListModel) filters = rowan_file_filters_for_opening ();

  rowan_choose_files_to_open (GTK_WINDOW (self), _ ("Open Game"), filters, files_chosen_cb, NULL);
}

static void
open_uri (RowanWindow *self, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  read_here (self, &(RowanLoadRequest){ .file = file });
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  if (bytes != NULL)
    read_here (self, &(RowanLoadRequest){ .text = bytes });
  else
    rowan_window_toast (self, _ ("There is no text to paste"));
}

static void
paste (RowanWindow *self, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, pasted_cb,
                                 g_object_ref (self));
}

static gboolean
drop_cb (RowanWindow *self, const GValue *value)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (files, link->data);
  open_files (self, files);

  return files->len > 0;
}

void
rowan_window_set_up_opening (RowanWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  rowan_observe (target, "drop", drop_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self->toast_overlay), GTK_EVENT_CONTROLLER (target));
  rowan_observe (self->model, "record-replaced", forget_source, self);
}

const RowanWindowAction rowan_window_open_actions[] = {
  { "open", open_chosen },
  { "open-uri", open_uri, NULL, "s" },
  { "paste", paste },
  { "choose-game", choose_game, can_choose_game },
  { "choose-rules", choose_rules, can_choose_rules },
  { NULL },
};
