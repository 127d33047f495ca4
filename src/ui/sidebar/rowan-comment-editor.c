/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/sidebar/rowan-comment-editor.h"

#include "model/rowan-observe.h"

#include <glib/gi18n.h>

struct _RowanCommentEditor
{
  AdwBin parent_instance;

  RowanGameModel *model;
  RowanNodeId node;
  gboolean is_loading;

  GtkLabel *heading;
  GtkTextView *text_view;
};

G_DEFINE_FINAL_TYPE (RowanCommentEditor, rowan_comment_editor, ADW_TYPE_BIN)

RowanNodeId
rowan_comment_find_node (RowanGameModel *model)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  RowanNodeId id = rowan_game_model_get_cursor (model);

  while (id != ROWAN_ROOT &&
         rowan_record_get_node (record, id)->turn == rowan_game_model_get_cursor_node (model)->turn)
    {
      if (rowan_record_get_node (record, id)->comment != NULL)
        return id;
      id = rowan_record_get_node (record, id)->parent;
    }

  return rowan_game_model_get_cursor (model);
}

static void
load (RowanCommentEditor *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text_view);
  const RowanNode *node;
  g_autofree char *heading = NULL;

  self->node = rowan_comment_find_node (self->model);
  node = rowan_record_get_node (rowan_game_model_get_record (self->model), self->node);
  /* Translators: %d is the number of the turn. */
  heading = node->turn > 0 ? g_strdup_printf (_ ("Comment on Turn %d"), node->turn)
                           : g_strdup (_ ("Comment on the Game"));
  gtk_label_set_text (self->heading, heading);

  self->is_loading = TRUE;
  gtk_text_buffer_begin_irreversible_action (buffer);
  gtk_text_buffer_set_text (buffer, node->comment != NULL ? node->comment : "", -1);
  gtk_text_buffer_end_irreversible_action (buffer);
  self->is_loading = FALSE;
}

/* Somebody in the middle of a sentence keeps their turn when the computer replies. */
static void
cursor_moved_cb (RowanCommentEditor *self, RowanNodeId from, RowanNodeId to)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  gboolean is_typing = gtk_widget_is_focus (GTK_WIDGET (self->text_view)) &&
                       gtk_text_buffer_get_can_undo (gtk_text_view_get_buffer (self->text_view));

  if (!is_typing || rowan_record_get_node (record, to)->parent != from ||
      !rowan_record_contains (record, self->node))
    load (self);
}

/* A merge can change the comment under the editor. */
static void
node_changed_cb (RowanCommentEditor *self)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  const char *comment = rowan_record_contains (record, self->node)
                            ? rowan_record_get_node (record, self->node)->comment
                            : NULL;
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (self->text_view), "text", &text, NULL);
  if (comment != NULL && !g_str_equal (comment, text))
    load (self);
}

static void
text_changed_cb (RowanCommentEditor *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;

  if (self->is_loading)
    return;

  g_object_get (buffer, "text", &text, NULL);
  rowan_game_model_set_comment (self->model, self->node, text);
}

static gboolean
rowan_comment_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ROWAN_COMMENT_EDITOR (widget)->text_view));
}

static void
rowan_comment_editor_dispose (GObject *object)
{
  g_clear_object (&ROWAN_COMMENT_EDITOR (object)->model);

  G_OBJECT_CLASS (rowan_comment_editor_parent_class)->dispose (object);
}

static void
rowan_comment_editor_class_init (RowanCommentEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_comment_editor_dispose;
  widget_class->grab_focus = rowan_comment_editor_grab_focus;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-comment-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanCommentEditor, heading);
  gtk_widget_class_bind_template_child (widget_class, RowanCommentEditor, text_view);
}

static void
rowan_comment_editor_init (RowanCommentEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rowan_comment_editor_new (RowanGameModel *model)
{
  RowanCommentEditor *self = g_object_new (ROWAN_TYPE_COMMENT_EDITOR, NULL);

  self->model = g_object_ref (model);
  rowan_observe (model, "record-replaced", load, self);
  rowan_observe (model, "node-changed", node_changed_cb, self);
  rowan_observe (model, "cursor-moved", cursor_moved_cb, self);
  rowan_observe (gtk_text_view_get_buffer (self->text_view), "changed", text_changed_cb, self);
  load (self);

  return GTK_WIDGET (self);
}
