/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/rowan-learn-overview.h"

#include "model/rowan-observe.h"
#include "model/training/rowan-puzzles.h"
#include "ui/compat/rowan-compat.h"
#include "ui/learn/rowan-card-grid.h"
#include "ui/learn/rowan-learn-card.h"
#include "ui/learn/rowan-statistics.h"

#include <glib/gi18n.h>

#define MAX_MISTAKE_CARDS 6

/* From the simplest rules to the hardest. */
static const RowanGame games[] = { ROWAN_GAME_CONNECT4, ROWAN_GAME_GOMOKU, ROWAN_GAME_RENJU,
                                   ROWAN_GAME_CONNECT6 };

struct _RowanLearnOverview
{
  AdwBin parent_instance;

  RowanProgress *progress;
  RowanGame game;
  const RowanPuzzle *daily;
  GPtrArray *own_puzzles;
  GtkWidget *heading_to_reach; /* once it has been laid out, or NULL */

  GtkScrolledWindow *scroller;
  GtkWidget *content;
  GtkBox *games;
  RowanCardGrid *banners;
  RowanCardGrid *lessons;
  GtkWidget *puzzles_heading;
  RowanCardGrid *themes;
  GtkLabel *no_mistakes;
  RowanCardGrid *mistakes;
  GtkWidget *record_heading;
  GtkBox *records;
};

G_DEFINE_FINAL_TYPE (RowanLearnOverview, rowan_learn_overview, ADW_TYPE_BIN)

/* Cards are used again, so that the keyboard keeps its place. */
static void
show_card (RowanCardGrid *grid,
           int index,
           RowanCardShape shape,
           const char *action,
           guint target,
           const RowanCardContent *content)
{
  GtkWidget *card = rowan_card_grid_get_child (grid, index);

  if (card == NULL)
    {
      card = GTK_WIDGET (rowan_learn_card_new (shape, action, target));
      gtk_widget_set_parent (card, GTK_WIDGET (grid));
    }

  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "u", target);
  rowan_learn_card_show (ROWAN_LEARN_CARD (card), content);
}

static void
keep_cards (RowanCardGrid *grid, int count)
{
  GtkWidget *child;

  while ((child = rowan_card_grid_get_child (grid, count)) != NULL)
    gtk_widget_unparent (child);
  gtk_widget_set_visible (GTK_WIDGET (grid), count > 0);
}

/* The first step of a lesson may be an empty board. */
static const RowanPuzzle *
get_cover (const RowanLesson *lesson)
{
  return &lesson->steps[lesson->steps[0].turns == 0];
}

static void
show_next_lesson (RowanLearnOverview *self)
{
  guint count = rowan_lessons_count (self->game);
  const char *heading = _ ("Next Lesson");
  const RowanLesson *lesson;
  guint index = 0;

  while (index < count &&
         rowan_progress_is_learnt (self->progress, rowan_lessons_get (self->game, index)))
    index++;

  if (index == 0)
    heading = _ ("Start Here");
  else if (index == count)
    heading = _ ("All Lessons Learnt");

  lesson = rowan_lessons_get (self->game, MIN (index, count - 1));
  show_card (self->banners, 0, ROWAN_CARD_BANNER, "learn.lesson", MIN (index, count - 1),
             &(RowanCardContent){ get_cover (lesson), heading, _ (lesson->title),
                                  _ (lesson->summary), index == count, 1 });
}

static void
show_daily (RowanLearnOverview *self)
{
  g_autofree char *goal = NULL;
  GDate today = { 0 };

  g_date_set_time_t (&today, g_get_real_time () / G_USEC_PER_SEC);
  self->daily = rowan_puzzles_get_daily (self->game, &today);
  goal = rowan_puzzle_describe_goal (self->daily);
  show_card (self->banners, 1, ROWAN_CARD_BANNER, "learn.daily", 0,
             &(RowanCardContent){ self->daily, _ ("Today’s Puzzle"),
                                  rowan_puzzle_theme_get_title (self->daily->theme, self->game),
                                  goal, rowan_progress_is_solved (self->progress, self->daily),
                                  1 });
}

static void
show_lessons (RowanLearnOverview *self)
{
  for (guint i = 0; i < rowan_lessons_count (self->game); i++)
    {
      const RowanLesson *lesson = rowan_lessons_get (self->game, i);
      g_autofree char *number = g_strdup_printf (_ ("Lesson %u"), i + 1);

      show_card (self->lessons, (int) i, ROWAN_CARD_TILE, "learn.lesson", i,
                 &(RowanCardContent){ get_cover (lesson), NULL, _ (lesson->title), number,
                                      rowan_progress_is_learnt (self->progress, lesson), 1 });
    }

  keep_cards (self->lessons, (int) rowan_lessons_count (self->game));
}

static void
show_themes (RowanLearnOverview *self)
{
  int n_cards = 0;

  for (RowanPuzzleTheme theme = 0; theme < ROWAN_N_PUZZLE_THEMES; theme++)
    {
      g_autoptr (GPtrArray) puzzles = rowan_puzzles_list_theme (self->game, theme);
      guint n_solved = rowan_progress_count_solved (self->progress, puzzles);
      g_autofree char *solved = g_strdup_printf (
          /* Translators: the first number is the puzzles that the player has solved. */
          ngettext ("%u of %u solved", "%u of %u solved", n_solved), n_solved, puzzles->len);

      if (puzzles->len > 0)
        show_card (self->themes, n_cards++, ROWAN_CARD_ROW, "learn.theme", theme,
                   &(RowanCardContent){
                       puzzles->pdata[rowan_progress_find_unsolved (self->progress, puzzles)], NULL,
                       rowan_puzzle_theme_get_title (theme, self->game), solved, n_solved,
                       puzzles->len });
    }

  keep_cards (self->themes, n_cards);
}

static char *
describe_origin (const RowanRecord *record)
{
  g_autofree char *game = rowan_rules_dup_title (rowan_record_get_rules (record));
  RowanSide opponent = rowan_record_get_player (record, ROWAN_SIDE_FIRST)->level == ROWAN_HUMAN
                           ? ROWAN_SIDE_SECOND
                           : ROWAN_SIDE_FIRST;

  /* Translators: a game, such as Gomoku, and the opponent in it. */
  return g_strdup_printf (C_ ("game and opponent", "%s against %s"), game,
                          rowan_record_get_player_label (record, opponent));
}

static void
show_mistakes (RowanLearnOverview *self)
{
  int n_cards = 0;

  for (guint i = 0; i < self->own_puzzles->len && n_cards < MAX_MISTAKE_CARDS; i++)
    {
      const RowanPuzzle *puzzle = self->own_puzzles->pdata[i];
      g_autofree char *origin = describe_origin (puzzle->record);

      if (!rowan_progress_is_solved (self->progress, puzzle))
        show_card (self->mistakes, n_cards++, ROWAN_CARD_ROW, "learn.mistake", i,
                   &(RowanCardContent){ puzzle, NULL,
                                        rowan_puzzle_theme_get_title (puzzle->theme, puzzle->game),
                                        origin, 0, 1 });
    }

  keep_cards (self->mistakes, n_cards);
  gtk_widget_set_visible (GTK_WIDGET (self->no_mistakes), n_cards == 0);
  gtk_label_set_text (
      self->no_mistakes,
      self->own_puzzles->len > 0
          ? _ ("You have put them all right. Well done!")
          : _ ("When you lose to the computer, you can try the moves that mattered again here."));
}

static void
update (RowanLearnOverview *self)
{
  show_next_lesson (self);
  show_daily (self);
  show_lessons (self);
  show_themes (self);
  show_mistakes (self);
}

/* The chosen game's record comes first, and then those of the others that have been played. */
static void
choose_game (RowanLearnOverview *self, RowanGame game)
{
  GtkWidget *old;

  self->game = game;
  update (self);

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->records))) != NULL)
    gtk_box_remove (self->records, old);
  gtk_box_append (self->records, rowan_statistics_new (self->progress, game, TRUE));
  for (RowanGame other = 0; other < ROWAN_N_GAMES; other++)
    if (other != game)
      gtk_box_append (self->records, rowan_statistics_new (self->progress, other, FALSE));
}

static void
game_toggled_cb (RowanLearnOverview *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    choose_game (self, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "game")));
}

static void
rowan_learn_overview_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RowanLearnOverview *self = ROWAN_LEARN_OVERVIEW (widget);
  GtkWidget *heading = g_steal_pointer (&self->heading_to_reach);
  graphene_rect_t bounds;

  gtk_widget_allocate (GTK_WIDGET (self->scroller), width, height, baseline, NULL);
  if (heading == NULL || !gtk_widget_compute_bounds (heading, self->content, &bounds))
    return;

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), bounds.origin.y);
  gtk_widget_allocate (GTK_WIDGET (self->scroller), width, height, baseline, NULL);
}

static void
rowan_learn_overview_measure (GtkWidget *widget,
                              GtkOrientation orientation,
                              int for_size,
                              int *minimum,
                              int *natural,
                              int *minimum_baseline,
                              int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (ROWAN_LEARN_OVERVIEW (widget)->scroller), orientation, for_size,
                      minimum, natural, NULL, NULL);
}

/* It may be another day by now. */
static void
rowan_learn_overview_map (GtkWidget *widget)
{
  show_daily (ROWAN_LEARN_OVERVIEW (widget));

  GTK_WIDGET_CLASS (rowan_learn_overview_parent_class)->map (widget);
}

static gboolean
rowan_learn_overview_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      rowan_card_grid_get_child (ROWAN_LEARN_OVERVIEW (widget)->banners, 0));
}

static void
rowan_learn_overview_finalize (GObject *object)
{
  RowanLearnOverview *self = ROWAN_LEARN_OVERVIEW (object);

  g_object_unref (self->progress);
  g_ptr_array_unref (self->own_puzzles);

  G_OBJECT_CLASS (rowan_learn_overview_parent_class)->finalize (object);
}

static void
rowan_learn_overview_class_init (RowanLearnOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rowan_learn_overview_finalize;
  widget_class->focus = rowan_bin_focus_child;
  widget_class->grab_focus = rowan_learn_overview_grab_focus;
  widget_class->map = rowan_learn_overview_map;
  widget_class->measure = rowan_learn_overview_measure;
  widget_class->size_allocate = rowan_learn_overview_size_allocate;

  g_type_ensure (ROWAN_TYPE_CARD_GRID);
  gtk_widget_class_set_css_name (widget_class, "learn");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/rowan_game/Rowan/rowan-learn-overview.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanLearnOverview, banners);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnOverview, content);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnOverview, games);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnOverview, lessons);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnOverview, mistakes);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnOverview, no_mistakes);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnOverview, puzzles_heading);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnOverview, record_heading);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnOverview, records);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnOverview, scroller);
  gtk_widget_class_bind_template_child (widget_class, RowanLearnOverview, themes);
}

static void
rowan_learn_overview_init (RowanLearnOverview *self)
{
  self->own_puzzles = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

RowanLearnOverview *
rowan_learn_overview_new (RowanProgress *progress, RowanGame game)
{
  RowanLearnOverview *self = g_object_new (ROWAN_TYPE_LEARN_OVERVIEW, NULL);
  GtkWidget *button = NULL;

  if (rowan_lessons_count (game) == 0)
    game = game == ROWAN_GAME_GOMOKU_EXACT ? ROWAN_GAME_GOMOKU : ROWAN_GAME_CONNECT4;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", rowan_game_get_title (games[i]),
                                       "ellipsize", PANGO_ELLIPSIZE_END, NULL);

      button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "group", button, "active",
                             games[i] == game, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      rowan_game_get_title (games[i]), -1);
      g_object_set_data (G_OBJECT (button), "game", GUINT_TO_POINTER (games[i]));
      rowan_observe (button, "toggled", game_toggled_cb, self);
      gtk_box_append (self->games, button);
    }

  self->progress = g_object_ref (progress);
  rowan_observe (progress, "notify::revision", update, self);
  choose_game (self, game);
  return self;
}

RowanGame
rowan_learn_overview_get_game (RowanLearnOverview *self)
{
  return self->game;
}

const RowanPuzzle *
rowan_learn_overview_get_daily (RowanLearnOverview *self)
{
  return self->daily;
}

void
rowan_learn_overview_set_mistakes (RowanLearnOverview *self, GPtrArray *mistakes)
{
  g_ptr_array_unref (self->own_puzzles);
  self->own_puzzles = g_ptr_array_ref (mistakes);
  show_mistakes (self);
}

static void
scroll_to (RowanLearnOverview *self, GtkWidget *heading)
{
  self->heading_to_reach = heading;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
rowan_learn_overview_show_puzzles (RowanLearnOverview *self)
{
  gtk_widget_grab_focus (rowan_card_grid_get_child (self->themes, 0));
  scroll_to (self, self->puzzles_heading);
}

void
rowan_learn_overview_show_record (RowanLearnOverview *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->records), GTK_DIR_TAB_FORWARD);
  scroll_to (self, self->record_heading);
}
