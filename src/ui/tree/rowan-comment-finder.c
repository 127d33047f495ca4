/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tree/rowan-comment-finder.h"

#include "core/rowan-text.h"
#include "model/rowan-observe.h"
#include "model/tree/rowan-comment-search.h"
#include "ui/compat/rowan-compat.h"

#include <glib/gi18n.h>

struct _RowanCommentFinder
{
  AdwBin parent_instance;

  RowanPlayPage *page;
  RowanGameModel *model;
  GCancellable *searching; /* or NULL */
  GArray *found;           /* of RowanNodeId; NULL if it is out of date */
  int due_step;            /* to be taken when the search ends: 1, -1 or 0 */

  GtkEditable *entry;
  GtkLabel *count;
  GtkWidget *previous;
  GtkWidget *next;
  GtkWidget *close;
};

G_DEFINE_FINAL_TYPE (RowanCommentFinder, rowan_comment_finder, ADW_TYPE_BIN)

static void
forget (RowanCommentFinder *self)
{
  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  g_clear_pointer (&self->found, g_array_unref);
}

/* The place of the cursor among what was found, or -1. */
static int
find_cursor (RowanCommentFinder *self)
{
  for (guint i = 0; i < self->found->len; i++)
    if (g_array_index (self->found, RowanNodeId, i) == rowan_game_model_get_cursor (self->model))
      return (int) i;

  return -1;
}

static void
show_outcome (RowanCommentFinder *self, int step)
{
  int n_found = (int) self->found->len;
  int index = find_cursor (self);
  g_autofree char *text = NULL;
  g_autofree char *comment = NULL;

  if (n_found > 0 && step != 0)
    {
      index = (MAX (index, step < 0 ? 0 : -1) + step + n_found) % n_found;
      rowan_game_model_go_to (self->model, g_array_index (self->found, RowanNodeId, index));
    }

  /* Translators: a search is at the first number of the second number of matches. */
  text = index >= 0 ? g_strdup_printf (_ ("%d of %d"), index + 1, n_found)
                    : g_strdup_printf (ngettext ("%d match", "%d matches", n_found), n_found);
  gtk_label_set_text (self->count, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  rowan_play_area_announce (rowan_play_page_get_area (self->page), text);
  if (index >= 0 && rowan_game_model_get_cursor_node (self->model)->comment != NULL)
    {
      comment = rowan_text_to_line (rowan_game_model_get_cursor_node (self->model)->comment);
      rowan_play_area_announce (rowan_play_page_get_area (self->page), comment);
    }
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  GArray *found = rowan_comment_search_finish (result);
  RowanCommentFinder *self = data;

  if (found == NULL)
    return;

  forget (self);
  self->found = found;
  if (!rowan_play_page_is_closed (self->page))
    show_outcome (self, self->due_step);
}

static void
search (RowanCommentFinder *self, int step)
{
  const char *text = gtk_editable_get_text (self->entry);

  self->due_step = step;
  if (*text == '\0')
    gtk_label_set_text (self->count, "");
  else if (self->found != NULL)
    show_outcome (self, step);
  else if (self->searching == NULL)
    {
      self->searching = g_cancellable_new ();
      rowan_comment_search_async (rowan_game_model_get_record (self->model), text, self->searching,
                                  found_cb, self);
    }
}

/* It comes a moment after the typing, and so perhaps after Enter. */
static void
search_changed_cb (RowanCommentFinder *self)
{
  if (self->found == NULL && self->searching == NULL)
    search (self, 0);
}

static void
next_cb (RowanCommentFinder *self)
{
  search (self, 1);
}

static void
previous_cb (RowanCommentFinder *self)
{
  search (self, -1);
}

static void
close_cb (RowanCommentFinder *self)
{
  forget (self);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    rowan_play_page_take_focus (self->page);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gtk_label_set_text (self->count, "");
}

static gboolean
rowan_comment_finder_grab_focus (GtkWidget *widget)
{
  GtkEditable *entry = ROWAN_COMMENT_FINDER (widget)->entry;
  gboolean has_focus = gtk_widget_grab_focus (GTK_WIDGET (entry));

  gtk_editable_select_region (entry, 0, -1);
  return has_focus;
}

static void
rowan_comment_finder_dispose (GObject *object)
{
  forget (ROWAN_COMMENT_FINDER (object));

  G_OBJECT_CLASS (rowan_comment_finder_parent_class)->dispose (object);
}

static void
rowan_comment_finder_class_init (RowanCommentFinderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_comment_finder_dispose;
  widget_class->grab_focus = rowan_comment_finder_grab_focus;
  widget_class->focus = rowan_bin_focus_child;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-comment-finder.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanCommentFinder, close);
  gtk_widget_class_bind_template_child (widget_class, RowanCommentFinder, count);
  gtk_widget_class_bind_template_child (widget_class, RowanCommentFinder, entry);
  gtk_widget_class_bind_template_child (widget_class, RowanCommentFinder, next);
  gtk_widget_class_bind_template_child (widget_class, RowanCommentFinder, previous);
}

static void
rowan_comment_finder_init (RowanCommentFinder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rowan_observe (self->entry, "changed", forget, self);
  rowan_observe (self->entry, "search-changed", search_changed_cb, self);
  rowan_observe (self->entry, "activate", next_cb, self);
  rowan_observe (self->entry, "next-match", next_cb, self);
  rowan_observe (self->entry, "previous-match", previous_cb, self);
  rowan_observe (self->entry, "stop-search", close_cb, self);
  rowan_observe (self->next, "clicked", next_cb, self);
  rowan_observe (self->previous, "clicked", previous_cb, self);
  rowan_observe (self->close, "clicked", close_cb, self);
}

GtkWidget *
rowan_comment_finder_new (RowanPlayPage *page)
{
  RowanCommentFinder *self = g_object_new (ROWAN_TYPE_COMMENT_FINDER, NULL);

  self->page = page;
  self->model = rowan_play_page_get_model (page);
  rowan_observe (self->model, "node-changed", forget, self);
  rowan_observe (self->model, "record-replaced", close_cb, self);
  return GTK_WIDGET (self);
}
