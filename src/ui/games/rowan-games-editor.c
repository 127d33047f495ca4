/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/rowan-games-editor.h"

#include "model/library/rowan-library-edit.h"
#include "model/storage/rowan-file.h"
#include "model/wording/rowan-summary-text.h"
#include "ui/compat/rowan-compat.h"
#include "ui/files/rowan-file-filters.h"
#include "ui/files/rowan-recent.h"
#include "ui/rowan-messages.h"

#include <glib/gi18n.h>

#define MAX_TITLE_CHARACTERS 200

struct _RowanGamesEditor
{
  GSimpleActionGroup parent_instance;

  RowanLibrary *library;
  RowanKeeper *keeper;
  RowanListSessionsFunc list_sessions;
  GtkWidget *page; /* NULL once closed */

  /* What Undo brings back. */
  GPtrArray *removed;
  GVariant *forgotten;
};

G_DEFINE_FINAL_TYPE (RowanGamesEditor, rowan_games_editor, G_TYPE_SIMPLE_ACTION_GROUP)

/* An edit that waits for an answer or for the disk. */
typedef struct
{
  RowanGamesEditor *editor;
  RowanLibraryEdit *edit;
  GtkEditable *entry;
  GVariant *forgotten;
} Pending;

static Pending *
pending_new (RowanGamesEditor *self, RowanEditKind kind, GVariant *uri)
{
  g_autoptr (GFile) file =
      uri != NULL ? g_file_new_for_uri (g_variant_get_string (uri, NULL)) : NULL;
  Pending *pending = g_new0 (Pending, 1);

  pending->editor = g_object_ref (self);
  pending->edit = rowan_library_edit_new (kind, file);
  return pending;
}

static void
pending_free (Pending *pending)
{
  g_object_unref (pending->editor);
  g_clear_pointer (&pending->edit, rowan_library_edit_free);
  g_clear_object (&pending->entry);
  g_clear_pointer (&pending->forgotten, g_variant_unref);
  g_free (pending);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pending, pending_free)

/* Only what is listed can be edited, whoever names it. */
static const RowanSummary *
find_summary (RowanGamesEditor *self, GVariant *uri, RowanPlace place)
{
  GListModel *games = rowan_library_get_games (self->library);
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (RowanLibraryItem) item = g_list_model_get_item (games, i);
      const RowanSummary *summary = rowan_library_item_get_summary (item);

      if (summary->place == place && summary->number == 0 && g_file_equal (summary->file, file))
        return summary;
    }

  return NULL;
}

static void
set_undo (RowanGamesEditor *self, GPtrArray *removed, GVariant *forgotten)
{
  g_clear_pointer (&self->removed, g_ptr_array_unref);
  g_clear_pointer (&self->forgotten, g_variant_unref);
  self->removed = removed != NULL ? g_ptr_array_ref (removed) : NULL;
  self->forgotten = forgotten != NULL ? g_variant_ref (forgotten) : NULL;
  rowan_messages_withdraw (self->page, "games.undo");
}

static void
report_failure (RowanGamesEditor *self, const RowanLibraryEdit *edit)
{
  static const char *const headings[] = {
    [ROWAN_EDIT_REMOVE] = N_ ("Could Not Remove"),
    [ROWAN_EDIT_RESTORE] = N_ ("Could Not Restore"),
    [ROWAN_EDIT_DELETE] = N_ ("Could Not Delete"),
    [ROWAN_EDIT_RENAME] = N_ ("Could Not Rename"),
    [ROWAN_EDIT_SAVE_COPY] = N_ ("Could Not Save a Copy"),
  };

  rowan_messages_alert (self->page, _ (headings[edit->kind]), edit->error->message);
}

static void
edited_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Pending) pending = data;
  g_autoptr (RowanLibraryEdit) edit = rowan_library_edit_run_finish (result);
  RowanGamesEditor *self = pending->editor;
  guint n_moved = edit->moved->len;
  gboolean is_collection =
      n_moved == 1 &&
      g_str_has_suffix (g_file_peek_path (edit->moved->pdata[0]), ROWAN_COLLECTION_EXTENSION);
  g_autofree char *text = NULL;

  g_application_release (g_application_get_default ());
  if (self->page == NULL)
    return;

  rowan_library_refresh (self->library);
  if (edit->error != NULL)
    report_failure (self, edit);

  if (edit->kind == ROWAN_EDIT_REMOVE &&
      (n_moved > 0 ||
       (pending->forgotten != NULL && g_variant_n_children (pending->forgotten) > 0)))
    {
      text = is_collection ? g_strdup (_ ("Collection moved to Removed Games"))
             : n_moved > 0 ? g_strdup_printf (ngettext ("%u game moved to Removed Games",
                                                        "%u games moved to Removed Games", n_moved),
                                              n_moved)
                           : g_strdup (_ ("Removed from the list, but not deleted"));
      set_undo (self, edit->moved, pending->forgotten);
      rowan_messages_offer (self->page, text, _ ("_Undo"), "games.undo");
    }
  else if (edit->kind == ROWAN_EDIT_RESTORE && n_moved > 0)
    {
      text = is_collection
                 ? g_strdup (_ ("Collection restored"))
                 : g_strdup_printf (ngettext ("%u game restored", "%u games restored", n_moved),
                                    n_moved);
      rowan_messages_toast (self->page, text);
    }
  else if (edit->kind == ROWAN_EDIT_SAVE_COPY && edit->error == NULL)
    {
      g_autofree char *name = rowan_file_dup_display_name (edit->target);

      /* Translators: %s is a file's name. */
      text = g_strdup_printf (_ ("Saved a copy as “%s”"), name);
      rowan_messages_toast (self->page, text);
    }
}

/* Takes @pending. */
static void
run (Pending *pending)
{
  RowanGamesEditor *self = pending->editor;
  g_autoptr (GPtrArray) sessions = self->list_sessions ();

  g_application_hold (g_application_get_default ());
  rowan_library_edit_run_async (g_steal_pointer (&pending->edit), self->keeper, sessions, edited_cb,
                                pending);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Pending) pending = data;

  if (!g_str_equal (rowan_alert_choose_finish (result), "go") || pending->editor->page == NULL)
    return;

  if (pending->entry != NULL)
    pending->edit->title = g_strstrip (g_strdup (gtk_editable_get_text (pending->entry)));
  if (pending->edit->kind == ROWAN_EDIT_REMOVE)
    {
      pending->forgotten = rowan_recent_list ();
      rowan_recent_clear ();
    }
  run (g_steal_pointer (&pending));
}

/* Takes @pending. */
static void
ask (Pending *pending, const char *heading, const char *body, const char *label)
{
  gboolean is_harmless = pending->entry != NULL;
  const RowanResponse responses[] = {
    { "cancel", _ ("_Cancel"), ROWAN_RESPONSE_CLOSE | (is_harmless ? 0 : ROWAN_RESPONSE_DEFAULT) },
    { "go", label,
      is_harmless ? ROWAN_RESPONSE_SUGGESTED | ROWAN_RESPONSE_DEFAULT
                  : ROWAN_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  rowan_alert_choose (pending->editor->page, heading, body, (GtkWidget *) pending->entry, responses,
                      answered_cb, pending);
}

static void
rename_cb (GSimpleAction *action, GVariant *uri, gpointer self)
{
  const RowanSummary *summary = find_summary (self, uri, ROWAN_PLACE_LIBRARY);
  g_autofree char *result = NULL;
  const char *title;
  Pending *pending;

  if (summary == NULL || summary->problem != NULL || summary->n_games > 0)
    return;

  title = rowan_record_get_info (summary->record, ROWAN_INFO_TITLE);
  result = rowan_describe_summary_result (summary);
  pending = pending_new (self, ROWAN_EDIT_RENAME, uri);
  pending->entry = g_object_ref_sink (
      g_object_new (GTK_TYPE_ENTRY, "text", title != NULL ? title : "", "placeholder-text", result,
                    "activates-default", TRUE, "max-length", MAX_TITLE_CHARACTERS, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (pending->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Title"), -1);
  ask (pending, _ ("Rename Game"), NULL, _ ("_Rename"));
  gtk_widget_grab_focus (GTK_WIDGET (pending->entry));
}

static void
target_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Pending) pending = data;
  RowanLibraryEdit *edit = pending->edit;

  edit->target = rowan_choose_file_to_save_finish (result, &edit->error);
  if (pending->editor->page == NULL)
    return;

  if (edit->error != NULL)
    report_failure (pending->editor, edit);
  else if (edit->target != NULL)
    run (g_steal_pointer (&pending));
}

static char *
suggest_name (const RowanSummary *summary)
{
  g_autofree char *name = rowan_describe_summary_name (summary);
  g_autofree char *text =
      name != NULL ? g_steal_pointer (&name) : rowan_describe_summary_result (summary);
  const char *visible = g_strdelimit (text, "/\\", '-') + strspn (text, ". ");
  g_autofree char *stem =
      g_utf8_substring (visible, 0, MIN (g_utf8_strlen (visible, -1), ROWAN_MAX_STEM_CHARACTERS));

  /* A copy is called after its original, which it is not to be saved over. */
  if (g_str_has_suffix (stem, ROWAN_FILE_EXTENSION))
    stem[strlen (stem) - strlen (ROWAN_FILE_EXTENSION)] = '\0';
  if (summary->copy_reason != ROWAN_COPY_NONE)
    /* Translators: a file's name, without its extension. */
    return g_strdup_printf ("%s (%s)" ROWAN_FILE_EXTENSION, stem, C_ ("file name", "copy"));

  return g_strconcat (*stem != '\0' ? stem : _ ("Game"), ROWAN_FILE_EXTENSION, NULL);
}

static void
save_copy_cb (GSimpleAction *action, GVariant *uri, gpointer data)
{
  RowanGamesEditor *self = data;
  const RowanSummary *summary = find_summary (self, uri, ROWAN_PLACE_LIBRARY);
  g_autoptr (GListModel) filters =
      rowan_file_filters_for_extension (_ ("Rowan Games"), &ROWAN_FILE_EXTENSION[1]);
  g_autofree char *name = summary != NULL ? suggest_name (summary) : NULL;

  if (summary != NULL)
    rowan_choose_file_to_save (GTK_WINDOW (gtk_widget_get_root (self->page)), _ ("Save a Copy"),
                               filters, NULL, name, target_chosen_cb,
                               pending_new (self, ROWAN_EDIT_SAVE_COPY, uri));
}

static void
remove_cb (GSimpleAction *action, GVariant *uri, gpointer self)
{
  const RowanSummary *recent = find_summary (self, uri, ROWAN_PLACE_RECENT);
  Pending *pending;

  if (recent == NULL && find_summary (self, uri, ROWAN_PLACE_LIBRARY) == NULL)
    return;

  /* The player's own file is only forgotten. */
  pending = pending_new (self, ROWAN_EDIT_REMOVE, uri);
  if (recent != NULL)
    {
      g_ptr_array_set_size (pending->edit->files, 0);
      pending->forgotten = rowan_recent_list ();
      rowan_recent_remove (recent->file);
    }
  run (pending);
}

static void
remove_all_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask (pending_new (self, ROWAN_EDIT_REMOVE, NULL), _ ("Remove All Games?"),
       _ ("They go to Removed Games, from where they can be restored. Your own files only leave "
          "the list."),
       _ ("_Remove All"));
}

static void
restore_cb (GSimpleAction *action, GVariant *uri, gpointer self)
{
  if (uri == NULL || find_summary (self, uri, ROWAN_PLACE_REMOVED) != NULL)
    run (pending_new (self, ROWAN_EDIT_RESTORE, uri));
}

static void
delete_cb (GSimpleAction *action, GVariant *uri, gpointer self)
{
  if (uri == NULL || find_summary (self, uri, ROWAN_PLACE_REMOVED) != NULL)
    ask (pending_new (self, ROWAN_EDIT_DELETE, uri),
         uri != NULL ? _ ("Delete This Game for Good?") : _ ("Delete All Removed Games for Good?"),
         _ ("This cannot be undone."), _ ("_Delete"));
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RowanGamesEditor *self = data;
  Pending *pending;

  if (self->removed == NULL)
    return;

  if (self->forgotten != NULL)
    rowan_recent_put_back (self->forgotten);
  pending = pending_new (self, ROWAN_EDIT_RESTORE, NULL);
  pending->edit->files = g_steal_pointer (&self->removed);
  set_undo (self, NULL, NULL);
  run (pending);
}

static void
rowan_games_editor_finalize (GObject *object)
{
  RowanGamesEditor *self = ROWAN_GAMES_EDITOR (object);

  g_clear_object (&self->library);
  g_clear_object (&self->keeper);
  g_clear_pointer (&self->removed, g_ptr_array_unref);
  g_clear_pointer (&self->forgotten, g_variant_unref);

  G_OBJECT_CLASS (rowan_games_editor_parent_class)->finalize (object);
}

static void
rowan_games_editor_class_init (RowanGamesEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_games_editor_finalize;
}

static void
rowan_games_editor_init (RowanGamesEditor *self)
{
  static const GActionEntry entries[] = {
    { "rename", rename_cb, "s" },  { "save-copy", save_copy_cb, "s" },
    { "remove", remove_cb, "s" },  { "restore", restore_cb, "s" },
    { "delete", delete_cb, "s" },  { "remove-all", remove_all_cb },
    { "restore-all", restore_cb }, { "delete-all", delete_cb },
    { "undo", undo_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

RowanGamesEditor *
rowan_games_editor_new (RowanLibrary *library,
                        GtkWidget *page,
                        RowanKeeper *keeper,
                        RowanListSessionsFunc list_sessions)
{
  RowanGamesEditor *self = g_object_new (ROWAN_TYPE_GAMES_EDITOR, NULL);

  self->library = g_object_ref (library);
  self->keeper = g_object_ref (keeper);
  self->list_sessions = list_sessions;
  self->page = page;
  return self;
}

void
rowan_games_editor_close (RowanGamesEditor *self)
{
  self->page = NULL;
}
