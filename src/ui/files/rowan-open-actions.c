/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/files/rowan-open-actions.h"

#include "model/library/rowan-exploration.h"
#include "model/rowan-observe.h"
#include "model/storage/rowan-file.h"
#include "model/wording/rowan-status-text.h"
#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-choice-dialog.h"
#include "ui/dialogs/rowan-encoding-dialog.h"
#include "ui/files/rowan-add-actions.h"
#include "ui/files/rowan-collection-panel.h"
#include "ui/files/rowan-file-filters.h"
#include "ui/files/rowan-recent.h"
#include "ui/rowan-actions.h"
#include "ui/rowan-messages.h"

#include <glib/gi18n.h>
#include <string.h>

/* The page's data: the request that a dialog is asking about, the copy that is on offer, and the
 * hash of the position to show in the game that is being read. */
#define QUESTION_KEY "rowan-question"
#define COPY_KEY "rowan-copy"
#define POSITION_KEY "rowan-position"

#define MAX_TOAST_CHARACTERS 48

/* Returns whether the game is now on the board. */
static gboolean
finish_reading (RowanPlayPage *page, GAsyncResult *result)
{
  g_autoptr (GFile) copy = NULL;
  g_autoptr (RowanLoadResult) loaded = rowan_keeper_load_finish (result, &copy);

  if (rowan_play_page_is_closed (page))
    return FALSE;

  rowan_open_show_result (page, loaded, copy);
  return loaded->state != NULL;
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;

  finish_reading (page, result);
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
  RowanLoadRequest listing = *rowan_session_get_request (session);

  listing.lists = TRUE;
  if (rowan_session_get_other_games (session) == NULL)
    {
      read_here (page, &listing);
      return;
    }

  ask_about (page, rowan_session_get_request (session));
  rowan_choice_dialog_present (GTK_WIDGET (page), _ ("Choose a Game"), NULL,
                               rowan_session_get_other_games (session),
                               rowan_session_get_request (session)->number - 1, game_chosen_cb);
}

static void
step_game (RowanPlayPage *page, int step)
{
  RowanLoadRequest request = *rowan_session_get_request (rowan_play_page_get_session (page));

  request.number += step;
  request.step = step;
  read_here (page, &request);
}

static void
next_game (RowanPlayPage *page)
{
  step_game (page, 1);
}

static void
previous_game (RowanPlayPage *page)
{
  step_game (page, -1);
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
  const char *games[ROWAN_N_GAMES + 1] = { NULL };

  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    games[game] = rowan_game_get_title (game);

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
encoding_chosen_cb (gpointer page, const char *encoding)
{
  RowanLoadRequest *request = g_object_get_data (page, QUESTION_KEY);

  /* The list of a collection's games has to be made again. */
  request->number = 0;
  request->encoding = encoding;
  read_here (page, request);
}

static void
ask_for_encoding (RowanPlayPage *page, const RowanLoadRequest *request, const char *explanation)
{
  ask_about (page, request);
  rowan_encoding_dialog_present (GTK_WIDGET (page), request->file, explanation, encoding_chosen_cb);
}

static void
choose_encoding (RowanPlayPage *page)
{
  ask_for_encoding (page, rowan_session_get_request (rowan_play_page_get_session (page)),
                    _ ("Choose the encoding in which the names and comments look right."));
}

static void
enable (RowanPlayPage *page, const char *name, gboolean enabled)
{
  GAction *action =
      g_action_map_lookup_action (G_ACTION_MAP (rowan_play_page_get_window (page)), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

static void
replaced_cb (RowanPlayPage *page)
{
  const RowanLoadRequest *request = rowan_session_get_request (rowan_play_page_get_session (page));
  const RowanCollection *collection = request != NULL ? request->collection : NULL;
  GFile *file = request != NULL ? request->file : NULL;

  /* Text may fit the encoding that a file states, and still be in another. */
  enable (page, "choose-encoding",
          file != NULL && rowan_document_is_imported (rowan_play_page_get_document (page)));
  enable (page, "previous-game", collection != NULL && request->number > 1);
  enable (page, "next-game",
          collection != NULL && request->number < rowan_collection_count (collection));
  enable (page, "add-to-library",
          file != NULL ? !rowan_kept_game_is_in_library (file) : collection != NULL);
}

/* The warnings from the one at @first on, as paragraphs after those of @text. */
static void
append_warnings (GString *text, const GPtrArray *warnings, guint first)
{
  for (guint i = first; i < warnings->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "",
                            (const char *) warnings->pdata[i]);
}

/* Choosing reads the file again, so all else that there is to tell waits until then. Only its
 * faults are told here too, for a player who does not choose. */
static void
report_misfit (RowanPlayPage *page, const RowanLoadResult *loaded)
{
  const RowanSavedGame *game = loaded->state != NULL ? loaded->state->game : NULL;
  g_autofree char *name = rowan_file_dup_display_name (loaded->request->file);
  g_autoptr (GString) text = g_string_new (NULL);

  if (game == NULL)
    g_string_printf (
        text,
        /* Translators: the first %s is a file's name, and the second an encoding, such as UTF-8. */
        _ ("“%s” could not be opened: it holds no game as %s text. If it is a game, "
           "choose its encoding."),
        name, loaded->misfit);
  else
    g_string_printf (
        text,
        /* Translators: the first %s is a file's name, and the second an encoding, such as UTF-8. */
        _ ("The text of “%s” is not %s. Choose the encoding in which it looks right."), name,
        loaded->misfit);

  if (game != NULL && game->warnings->len > 1 + game->n_remarks)
    append_warnings (text, game->warnings, 1);
  ask_for_encoding (page, loaded->request, text->str);
}

static void
report_unreadable (RowanPlayPage *page, RowanLoadResult *loaded)
{
  GFile *file = loaded->request->file;
  g_autofree char *name = file != NULL ? rowan_file_dup_display_name (file) : NULL;
  /* Translators: %s is a file's name. */
  g_autofree char *heading = file != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                          : g_strdup (_ ("Could Not Paste a Game"));
  g_autofree char *explanation = g_strconcat (heading, "\n", loaded->error->message, NULL);

  if (g_error_matches (loaded->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    rowan_recent_remove (file);

  if (loaded->misfit != NULL)
    report_misfit (page, loaded);
  else if (loaded->has_open_rules)
    ask_for_rules (page, loaded->request, explanation);
  else
    rowan_messages_alert (page, heading, loaded->error->message);
}

/* A guess at the rules and a few things not kept are common, and get a toast; any other warning has
 * to be read. */
static void
report_warnings (RowanPlayPage *page, const RowanLoadResult *loaded)
{
  const RowanSavedGame *game = loaded->state->game;
  const GPtrArray *warnings = game->warnings;
  const char *not_kept = NULL;
  gboolean is_guess = loaded->has_open_rules && !loaded->request->has_rules;
  g_autofree char *title =
      rowan_rules_dup_title (rowan_game_model_get_rules (rowan_play_page_get_model (page)));
  /* Translators: a file did not name its rules; %s is a game, such as Gomoku. */
  g_autofree char *guess = g_strdup_printf (_ ("Rules guessed: %s"), title);
  g_autoptr (GString) text = g_string_new (NULL);

  if (is_guess)
    rowan_messages_offer (page, guess, _ ("C_hange"), "win.choose-rules");

  if (game->n_remarks > (is_guess ? 1 : 0))
    not_kept = warnings->pdata[warnings->len - 1];

  append_warnings (text, warnings, 0);
  if (loaded->misfit == NULL &&
      (warnings->len > game->n_remarks ||
       (not_kept != NULL && g_utf8_strlen (not_kept, -1) > MAX_TOAST_CHARACTERS)))
    rowan_messages_alert (page, _ ("About This Game"), text->str);
  else if (not_kept != NULL)
    rowan_messages_toast (page, not_kept);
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
  if (loaded->state == NULL)
    {
      report_unreadable (page, loaded);
      return;
    }

  if (loaded->state->file != NULL && !rowan_kept_game_is_in_library (loaded->state->file))
    rowan_recent_add (loaded->state->file);
  rowan_session_open (rowan_play_page_get_session (page), loaded);

  if (loaded->misfit != NULL)
    report_misfit (page, loaded);
  else if (loaded->games != NULL)
    choose_game (page);
  report_warnings (page, loaded);
  if (loaded->request->collection == NULL)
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
show_position (RowanPlayPage *page)
{
  RowanGameModel *model = rowan_play_page_get_model (page);
  const guint64 *hash = g_object_get_data (G_OBJECT (page), POSITION_KEY);
  RowanNodeId id = rowan_record_find_position (rowan_game_model_get_record (model), *hash);

  if (id != ROWAN_NO_NODE)
    rowan_game_model_go_to (model, id);
}

static void
read_for_position_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;

  if (finish_reading (page, result))
    show_position (page);
}

static void
open_at (RowanPlayPage *page, GVariant *parameter)
{
  const RowanLoadRequest *last = rowan_session_get_request (rowan_play_page_get_session (page));
  g_autoptr (GFile) file = NULL;
  RowanLoadRequest request;
  const char *uri;
  guint64 hash;
  guint number;

  g_variant_get (parameter, "(&sut)", &uri, &number, &hash);
  g_object_set_data_full (G_OBJECT (page), POSITION_KEY, g_memdup2 (&hash, sizeof hash), g_free);
  file = g_file_new_for_uri (uri);
  request = number > 0 && last != NULL && last->file != NULL && g_file_equal (last->file, file)
                ? *last
                : (RowanLoadRequest){ .file = file };
  request.number = number;
  if (is_open_here (page, file))
    show_position (page);
  else
    read_then (page, &request, read_for_position_cb);
}

static void
read_for_review_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;

  if (finish_reading (page, result))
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
paste_text (RowanPlayPage *page)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (page)), NULL, pasted_cb,
                                 g_object_ref (page));
}

static void
game_received_cb (GObject *output, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;
  g_autoptr (GBytes) bytes =
      g_output_stream_splice_finish (G_OUTPUT_STREAM (output), result, NULL) > 0
          ? g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (output))
          : NULL;

  if (rowan_play_page_is_closed (page))
    return;

  if (bytes != NULL)
    read_here (page, &(RowanLoadRequest){ .text = bytes });
  else
    paste_text (page);
}

static void
game_offered_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;
  g_autoptr (GInputStream) input =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();

  if (input != NULL)
    g_output_stream_splice_async (
        output, input, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, game_received_cb, g_object_ref (page));
  else if (!rowan_play_page_is_closed (page))
    paste_text (page);
}

/* Beside the text for other programs, Rowan copies the whole saved game. */
static void
paste (RowanPlayPage *page)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (page));

  if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard),
                                             ROWAN_MIME_TYPE))
    gdk_clipboard_read_async (clipboard, (const char *[]){ ROWAN_MIME_TYPE, NULL },
                              G_PRIORITY_DEFAULT, NULL, game_offered_cb, g_object_ref (page));
  else
    paste_text (page);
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
  { "open-at", G_CALLBACK (open_at), ROWAN_OPEN_AT_TYPE, "play" },
  { "next-game", G_CALLBACK (next_game), NULL, "play" },
  { "previous-game", G_CALLBACK (previous_game), NULL, "play" },
  { "open-copy", G_CALLBACK (open_copy) },
  { "paste", G_CALLBACK (paste) },
  { "choose-game", G_CALLBACK (choose_game) },
  { "choose-rules", G_CALLBACK (choose_rules) },
  { "choose-encoding", G_CALLBACK (choose_encoding) },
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
  rowan_observe (session, "replaced", replaced_cb, page);
  rowan_add_actions_add (page);
  replaced_cb (page);
  rowan_collection_panel_attach (page);

  rowan_observe (target, "drop", drop_cb, page);
  gtk_widget_add_controller (gtk_widget_get_ancestor (GTK_WIDGET (page), ROWAN_TYPE_MESSAGES),
                             GTK_EVENT_CONTROLLER (target));
}
