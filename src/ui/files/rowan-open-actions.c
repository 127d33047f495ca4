/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/files/rowan-open-actions.h"

#include "model/rowan-observe.h"
#include "model/storage/rowan-file.h"
#include "model/wording/rowan-status-text.h"
#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-choice-dialog.h"
#include "ui/dialogs/rowan-game-guide.h"
#include "ui/files/rowan-file-filters.h"
#include "ui/files/rowan-recent.h"
#include "ui/rowan-actions.h"
#include "ui/rowan-messages.h"

#include <glib/gi18n.h>
#include <string.h>

/* The page's data: the request that a dialog is asking about, and the copy that is on offer. */
#define QUESTION_KEY "rowan-question"
#define COPY_KEY "rowan-copy"

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;
  g_autoptr (GFile) copy = NULL;
  g_autoptr (RowanLoadResult) loaded = rowan_keeper_load_finish (result, &copy);

  if (!rowan_play_page_is_closed (page))
    rowan_open_show_result (page, loaded, copy);
}

static void
read_then (RowanPlayPage *page, const RowanLoadRequest *request, GAsyncReadyCallback callback)
{
  rowan_keeper_load_async (rowan_session_get_keeper (rowan_play_page_get_session (page)), request,
                           callback, g_object_ref (page));
}

static void
read_here (RowanPlayPage *page, const RowanLoadRequest *request)
{
  read_then (page, request, read_cb);
}

static void
ask_about (RowanPlayPage *page, const RowanLoadRequest *request)
{
  g_object_set_data_full (G_OBJECT (page), QUESTION_KEY, rowan_load_request_copy (request),
                          (GDestroyNotify) rowan_load_request_free);
}

static void
game_chosen_cb (gpointer page, guint index)
{
  RowanLoadRequest *request = g_object_get_data (page, QUESTION_KEY);

  request->number = index + 1;
  read_here (page, request);
}

static void
choose_game (RowanPlayPage *page)
{
  RowanSession *session = rowan_play_page_get_session (page);
  g_autoptr (GtkStringList) games = gtk_string_list_new (rowan_session_get_other_games (session));

  ask_about (page, rowan_session_get_request (session));
  rowan_choice_dialog_present (GTK_WIDGET (page), _ ("Choose a Game"), NULL, G_LIST_MODEL (games),
                               rowan_session_get_request (session)->number - 1, game_chosen_cb);
}

static void
rules_chosen_cb (gpointer page, guint index)
{
  RowanLoadRequest *request = g_object_get_data (page, QUESTION_KEY);

  request->has_rules = TRUE;
  request->rules = rowan_rules_for_game (index);
  read_here (page, request);
}

static void
ask_for_rules (RowanPlayPage *page, const RowanLoadRequest *request, const char *explanation)
{
  g_autoptr (GListModel) games = rowan_game_guide_list_titles ();

  ask_about (page, request);
  rowan_choice_dialog_present (GTK_WIDGET (page), _ ("Choose the Rules"), explanation, games,
                               rowan_game_model_get_rules (rowan_play_page_get_model (page))->game,
                               rules_chosen_cb);
}

static void
choose_rules (RowanPlayPage *page)
{
  ask_for_rules (page, rowan_session_get_request (rowan_play_page_get_session (page)),
                 _ ("This game does not say which rules it was played by."));
}

static void
report_unreadable (RowanPlayPage *page, RowanLoadResult *loaded)
{
  GFile *file = loaded->source->file;
  g_autofree char *name = file != NULL ? rowan_file_dup_display_name (file) : NULL;
  /* Translators: %s is a file's name. */
  g_autofree char *heading = file != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                          : g_strdup (_ ("Could Not Paste a Game"));
  g_autofree char *explanation = g_strconcat (heading, "\n", loaded->error->message, NULL);

  if (g_error_matches (loaded->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    rowan_recent_remove (file);

  if (loaded->has_open_rules)
    {
      ask_for_rules (page, loaded->source, explanation);
    }
  else
    {
      rowan_messages_alert (page, heading, loaded->error->message);
    }
}

/* A guess at the rules is common and gets a toast; any other warning has to be read. */
static void
report_warnings (RowanPlayPage *page, const RowanLoadResult *loaded)
{
  const GPtrArray *warnings = loaded->stored->game->warnings;
  gboolean is_guess = loaded->has_open_rules && !loaded->source->has_rules;
  g_autofree char *title =
      rowan_rules_dup_title (rowan_game_model_get_rules (rowan_play_page_get_model (page)));
  /* Translators: a file did not name its rules; %s is a game, such as Gomoku. */
  g_autofree char *guess = g_strdup_printf (_ ("Rules guessed: %s"), title);
  g_autoptr (GString) text = g_string_new (NULL);

  if (is_guess)
    rowan_messages_offer (page, guess, _ ("C_hange"), "win.choose-rules");

  for (guint i = 0; i < warnings->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", (const char *) warnings->pdata[i]);
  if (warnings->len > (is_guess ? 1 : 0))
    rowan_messages_alert (page, _ ("About This Game"), text->str);
}

/* A club's record often stops where the loser gave up, and the board alone would not say who. */
static void
report_stated_result (RowanPlayPage *page)
{
  const RowanRecord *record = rowan_game_model_get_record (rowan_play_page_get_model (page));
  RowanNodeId end = rowan_record_find_end (record, ROWAN_ROOT);
  g_autofree char *result = rowan_describe_stated_result (record);

  if (result != NULL && rowan_record_get_outcome (record, end) == ROWAN_OUTCOME_UNFINISHED)
    rowan_messages_toast (page, result);
}

static void
offer_copy (RowanPlayPage *page, GFile *copy)
{
  g_object_set_data_full (G_OBJECT (page), COPY_KEY, g_object_ref (copy), g_object_unref);
  rowan_messages_offer (page, _ ("Games has a copy with changes that this file lacks"),
                        _ ("Open _Copy"), "win.open-copy");
}

static void
open_copy (RowanPlayPage *page)
{
  GFile *copy = g_object_get_data (G_OBJECT (page), COPY_KEY);

  if (copy != NULL)
    read_here (page, &(RowanLoadRequest){ .file = copy });
}

void
rowan_open_show_result (RowanPlayPage *page, RowanLoadResult *loaded, GFile *copy)
{
  if (loaded->stored == NULL)
    {
      report_unreadable (page, loaded);
      return;
    }

  if (loaded->stored->file != NULL && loaded->stored->kept == NULL)
    rowan_recent_add (loaded->stored->file);
  rowan_session_open (rowan_play_page_get_session (page), loaded);

  if (loaded->games != NULL)
    choose_game (page);
  report_warnings (page, loaded);
  report_stated_result (page);
  if (copy != NULL)
    offer_copy (page, copy);
}

/* One file takes this window; several get a window each. */
static void
open_files (RowanPlayPage *page, GPtrArray *files)
{
  if (files->len == 1)
    read_here (page, &(RowanLoadRequest){ .file = files->pdata[0] });
  else if (files->len > 1)
    g_application_open (g_application_get_default (), (GFile **) files->pdata, (int) files->len,
                        "");
}

static void
files_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) chosen = rowan_choose_files_to_open_finish (result, &error);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  if (error != NULL)
    rowan_messages_alert (page, _ ("Could Not Choose a File"), error->message);
  if (chosen == NULL || rowan_play_page_is_closed (page))
    return;

  for (guint i = 0; i < g_list_model_get_n_items (chosen); i++)
    g_ptr_array_add (files, g_list_model_get_item (chosen, i));
  open_files (page, files);
}

static void
open_chosen (RowanPlayPage *page)
{
  g_autoptr (GListModel) filters = rowan_file_filters_for_opening ();

  rowan_choose_files_to_open (rowan_play_page_get_window (page), _ ("Open Game"), filters,
                              files_chosen_cb, g_object_ref (page));
}

/* A game of the library that is open already goes on as it stands. */
static gboolean
is_open_here (RowanPlayPage *page, GFile *file)
{
  RowanSession *session = rowan_play_page_get_session (page);
  GFile *kept = rowan_keeper_get_kept_file (rowan_session_get_keeper (session),
                                            rowan_session_get_document (session));

  return kept != NULL && g_file_equal (kept, file);
}

static void
open_game (RowanPlayPage *page, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  if (!is_open_here (page, file))
    read_here (page, &(RowanLoadRequest){ .file = file });
}

static void
read_for_review_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;
  g_autoptr (GFile) copy = NULL;
  g_autoptr (RowanLoadResult) loaded = rowan_keeper_load_finish (result, &copy);

  if (rowan_play_page_is_closed (page))
    return;

  rowan_open_show_result (page, loaded, copy);
  if (loaded->stored != NULL)
    gtk_widget_activate_action (GTK_WIDGET (page), "win.review", NULL);
}

static void
review_game (RowanPlayPage *page, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  if (!is_open_here (page, file))
    read_then (page, &(RowanLoadRequest){ .file = file }, read_for_review_cb);
  else
    gtk_widget_activate_action (GTK_WIDGET (page), "win.review", NULL);
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  if (bytes != NULL)
    read_here (page, &(RowanLoadRequest){ .text = bytes });
  else
    rowan_messages_toast (page, _ ("There is no text to paste"));
}

static void
paste (RowanPlayPage *page)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (page)), NULL, pasted_cb,
                                 g_object_ref (page));
}

static gboolean
drop_cb (RowanPlayPage *page, const GValue *value)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (files, link->data);
  open_files (page, files);

  return files->len > 0;
}

static const RowanAction actions[] = {
  { "open", G_CALLBACK (open_chosen) },
  { "open-game", G_CALLBACK (open_game), "s", "play" },
  { "review-game", G_CALLBACK (review_game), "s", "play" },
  { "open-copy", G_CALLBACK (open_copy) },
  { "paste", G_CALLBACK (paste) },
  { "choose-game", G_CALLBACK (choose_game) },
  { "choose-rules", G_CALLBACK (choose_rules) },
};

void
rowan_open_actions_add (RowanPlayPage *page)
{
  GtkWindow *window = rowan_play_page_get_window (page);
  RowanSession *session = rowan_play_page_get_session (page);
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  rowan_actions_add (window, actions, G_N_ELEMENTS (actions), page);
  rowan_actions_bind (window, "choose-game", session, "can-choose-game");
  rowan_actions_bind (window, "choose-rules", session, "can-choose-rules");

  rowan_observe (target, "drop", drop_cb, page);
  gtk_widget_add_controller (gtk_widget_get_ancestor (GTK_WIDGET (page), ROWAN_TYPE_MESSAGES),
                             GTK_EVENT_CONTROLLER (target));
}
