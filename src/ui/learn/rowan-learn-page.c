/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/rowan-learn-page.h"

#include "model/players/rowan-thread-searcher.h"
#include "model/rowan-observe.h"
#include "model/training/rowan-mistakes.h"
#include "model/training/rowan-puzzle-source.h"
#include "model/training/rowan-puzzles.h"
#include "model/training/rowan-retry-source.h"
#include "ui/compat/rowan-compat.h"
#include "ui/learn/rowan-exercise-view.h"
#include "ui/learn/rowan-learn-overview.h"
#include "ui/learn/rowan-puzzle-chooser.h"
#include "ui/rowan-actions.h"

#include <glib/gi18n.h>

struct _RowanLearnPage
{
  AdwBin parent_instance;

  RowanSession *session;
  RowanProgress *progress; /* the session's */
  GPtrArray *mistakes;
  GCancellable *search; /* for them */

  GtkStack *stack;
  RowanLearnOverview *overview; /* NULL until it is needed, like the next */
  RowanExerciseView *view;
  GtkWidget *opener; /* weak: the card that had the keyboard */

  const RowanLesson *lesson; /* the latest that was begun */
  RowanPuzzleTheme theme;    /* the same */
  gboolean returns_to_play;
};

G_DEFINE_FINAL_TYPE (RowanLearnPage, rowan_learn_page, ADW_TYPE_BIN)

static void
build_overview (RowanLearnPage *self)
{
  if (self->overview != NULL)
    return;

  self->overview = rowan_learn_overview_new (
      self->progress, rowan_game_model_get_rules (rowan_session_get_model (self->session))->game);
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->overview));
}

static void
show_overview (RowanLearnPage *self)
{
  build_overview (self);
  if (self->view != NULL)
    rowan_exercise_view_stop (self->view);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->overview));
  rowan_stack_child_expose_alone (GTK_WIDGET (self->overview));
}

static void
done_cb (RowanLearnPage *self)
{
  show_overview (self);
  if (self->returns_to_play)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "play");
  else
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
start (RowanLearnPage *self,
       RowanExerciseSource *source,
       const char *title,
       const RowanLesson *lesson,
       GtkWidget *chooser)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  build_overview (self);
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->overview)))
    g_set_weak_pointer (&self->opener, focus);

  if (self->view == NULL)
    {
      self->view = g_object_new (ROWAN_TYPE_EXERCISE_VIEW, NULL);
      gtk_stack_add_child (self->stack, GTK_WIDGET (self->view));
      rowan_observe (self->view, "done", done_cb, self);
    }

  self->returns_to_play = FALSE;
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->view));
  rowan_stack_child_expose_alone (GTK_WIDGET (self->view));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  rowan_exercise_view_start (self->view, source, title, lesson, chooser);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
start_lesson (RowanLearnPage *self, const RowanLesson *lesson)
{
  self->lesson = lesson;
  start (self, rowan_puzzle_source_new_for_lesson (lesson, self->progress), _ (lesson->title),
         lesson, NULL);
}

/* A @first past the last puzzle stands for the first that is not solved. */
static void
start_theme (RowanLearnPage *self, RowanPuzzleTheme theme, guint first)
{
  RowanGame game = rowan_learn_overview_get_game (self->overview);
  g_autoptr (GPtrArray) puzzles = rowan_puzzles_list_theme (game, theme);

  if (first >= puzzles->len)
    first = rowan_progress_find_unsolved (self->progress, puzzles);

  self->theme = theme;
  start (self, rowan_puzzle_source_new (puzzles, first, self->progress),
         rowan_puzzle_theme_get_title (theme, game), NULL,
         rowan_puzzle_chooser_new (puzzles, self->progress, "learn.puzzle"));
}

static void
lesson_cb (GtkWidget *widget, const char *action, GVariant *index)
{
  RowanLearnPage *self = ROWAN_LEARN_PAGE (widget);

  start_lesson (self, rowan_lessons_get (rowan_learn_overview_get_game (self->overview),
                                         g_variant_get_uint32 (index)));
}

static void
next_lesson_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start_lesson (ROWAN_LEARN_PAGE (widget),
                rowan_lesson_get_next (ROWAN_LEARN_PAGE (widget)->lesson));
}

static void
practise_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start_theme (ROWAN_LEARN_PAGE (widget), ROWAN_LEARN_PAGE (widget)->lesson->theme, G_MAXUINT);
}

static void
theme_cb (GtkWidget *widget, const char *action, GVariant *theme)
{
  start_theme (ROWAN_LEARN_PAGE (widget), g_variant_get_uint32 (theme), G_MAXUINT);
}

static void
puzzle_cb (GtkWidget *widget, const char *action, GVariant *index)
{
  start_theme (ROWAN_LEARN_PAGE (widget), ROWAN_LEARN_PAGE (widget)->theme,
               g_variant_get_uint32 (index));
}

static void
daily_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RowanLearnPage *self = ROWAN_LEARN_PAGE (widget);

  start (self,
         rowan_puzzle_source_new_for_day (rowan_learn_overview_get_daily (self->overview),
                                          self->progress),
         _ ("Today’s Puzzle"), NULL, NULL);
}

static void
mistake_cb (GtkWidget *widget, const char *action, GVariant *index)
{
  RowanLearnPage *self = ROWAN_LEARN_PAGE (widget);

  start (self,
         rowan_puzzle_source_new (self->mistakes, g_variant_get_uint32 (index), self->progress),
         _ ("Your Mistakes"), NULL, NULL);
}

/* A library that cannot be read is reported by the page Games. */
static void
mistakes_found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  GPtrArray *mistakes = rowan_mistakes_find_finish (result, NULL);
  RowanLearnPage *self = data;

  if (mistakes == NULL)
    return;

  g_clear_pointer (&self->mistakes, g_ptr_array_unref);
  self->mistakes = mistakes;
  rowan_learn_overview_set_mistakes (self->overview, mistakes);
}

static void
stop_searching (RowanLearnPage *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

static void
flushed_cb (GObject *keeper, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanLearnPage) self = data;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  stop_searching (self);
  self->search = g_cancellable_new ();
  rowan_mistakes_find_async (self->search, mistakes_found_cb, self);
}

/* The game that was just lost must reach the library before that is searched. */
static void
rowan_learn_page_map (GtkWidget *widget)
{
  RowanLearnPage *self = ROWAN_LEARN_PAGE (widget);

  build_overview (self);
  rowan_keeper_flush_async (rowan_session_get_keeper (self->session), flushed_cb,
                            g_object_ref (self));

  GTK_WIDGET_CLASS (rowan_learn_page_parent_class)->map (widget);
}

static void
rowan_learn_page_unmap (GtkWidget *widget)
{
  stop_searching (ROWAN_LEARN_PAGE (widget));

  GTK_WIDGET_CLASS (rowan_learn_page_parent_class)->unmap (widget);
}

static gboolean
rowan_learn_page_grab_focus (GtkWidget *widget)
{
  RowanLearnPage *self = ROWAN_LEARN_PAGE (widget);
  GtkWidget *shown;

  build_overview (self);
  shown = gtk_stack_get_visible_child (self->stack);
  return (shown == GTK_WIDGET (self->overview) && self->opener != NULL &&
          gtk_widget_grab_focus (self->opener)) ||
         gtk_widget_grab_focus (shown);
}

static void
rowan_learn_page_dispose (GObject *object)
{
  RowanLearnPage *self = ROWAN_LEARN_PAGE (object);

  stop_searching (self);
  g_clear_object (&self->session);
  g_clear_pointer (&self->mistakes, g_ptr_array_unref);
  g_clear_weak_pointer (&self->opener);

  G_OBJECT_CLASS (rowan_learn_page_parent_class)->dispose (object);
}

static void
rowan_learn_page_class_init (RowanLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_learn_page_dispose;
  widget_class->focus = rowan_bin_focus_child;
  widget_class->grab_focus = rowan_learn_page_grab_focus;
  widget_class->map = rowan_learn_page_map;
  widget_class->unmap = rowan_learn_page_unmap;

  gtk_widget_class_install_action (widget_class, "learn.daily", "u", daily_cb);
  gtk_widget_class_install_action (widget_class, "learn.lesson", "u", lesson_cb);
  gtk_widget_class_install_action (widget_class, "learn.mistake", "u", mistake_cb);
  gtk_widget_class_install_action (widget_class, "learn.next-lesson", NULL, next_lesson_cb);
  gtk_widget_class_install_action (widget_class, "learn.practise", NULL, practise_cb);
  gtk_widget_class_install_action (widget_class, "learn.puzzle", "u", puzzle_cb);
  gtk_widget_class_install_action (widget_class, "learn.theme", "u", theme_cb);
}

static void
rowan_learn_page_init (RowanLearnPage *self)
{
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

static void
show_puzzles (RowanLearnPage *self)
{
  show_overview (self);
  rowan_learn_overview_show_puzzles (self->overview);
}

static void
show_record (RowanLearnPage *self)
{
  show_overview (self);
  rowan_learn_overview_show_record (self->overview);
}

static void
pose_mistakes (RowanLearnPage *self)
{
  g_autoptr (RowanSearcher) searcher = rowan_thread_searcher_new ();
  const RowanRecord *record = rowan_game_model_get_record (rowan_session_get_model (self->session));

  start (self, rowan_retry_source_new (searcher, record, rowan_session_get_pupil (self->session)),
         _ ("Retry Mistakes"), NULL, NULL);
  self->returns_to_play = TRUE;
}

void
rowan_learn_page_set_session (RowanLearnPage *self, RowanSession *session)
{
  static const RowanAction actions[] = {
    { "pose-mistakes", G_CALLBACK (pose_mistakes), NULL, "learn" },
    { "puzzles", G_CALLBACK (show_puzzles), NULL, "learn" },
    { "record", G_CALLBACK (show_record), NULL, "learn" },
  };

  self->session = g_object_ref (session);
  self->progress = rowan_session_get_progress (session);
  rowan_actions_add (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), actions,
                     G_N_ELEMENTS (actions), self);
}
