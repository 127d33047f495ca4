/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/rowan-cell-grid.h"

#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "ui/board/rowan-cell-speech.h"
#include "ui/compat/rowan-compat.h"

#include <glib/gi18n.h>

#define ROWAN_TYPE_CELL_WIDGET (rowan_cell_widget_get_type ())
G_DECLARE_FINAL_TYPE (RowanCellWidget, rowan_cell_widget, ROWAN, CELL_WIDGET, GtkWidget)

struct _RowanCellWidget
{
  GtkWidget parent_instance;

  RowanCell cell;
  char *name;
  char *description; /* what analysis says; an announcement takes its place for a while */
};

struct _RowanCellGrid
{
  GtkWidget parent_instance;

  RowanRules rules;
  RowanSymmetry symmetry;
  RowanCellWidget *cells[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE];
  RowanCell cursor;
  gboolean has_focus;
  gboolean keyboard_in_use;

  GString *announcement; /* waiting for the idle source */
  guint announce_id;
  gboolean pad_announcement;
};

G_DEFINE_FINAL_TYPE (RowanCellWidget, rowan_cell_widget, GTK_TYPE_WIDGET)
G_DEFINE_FINAL_TYPE (RowanCellGrid, rowan_cell_grid, GTK_TYPE_WIDGET)

enum
{
  SIGNAL_CELL_ACTIVATED,
  SIGNAL_CURSOR_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
activate (RowanCellGrid *self, RowanCell cell)
{
  g_signal_emit (self, signals[SIGNAL_CELL_ACTIVATED], 0, (int) cell.column, (int) cell.row);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  activate (ROWAN_CELL_GRID (gtk_widget_get_parent (widget)), ROWAN_CELL_WIDGET (widget)->cell);
}

static void
rowan_cell_widget_finalize (GObject *object)
{
  g_free (ROWAN_CELL_WIDGET (object)->name);
  g_free (ROWAN_CELL_WIDGET (object)->description);

  G_OBJECT_CLASS (rowan_cell_widget_parent_class)->finalize (object);
}

static void
rowan_cell_widget_class_init (RowanCellWidgetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rowan_cell_widget_finalize;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
  gtk_widget_class_install_action (widget_class, "cell.play", NULL, play_action);
}

static void
rowan_cell_widget_init (RowanCellWidget *self)
{
  self->description = g_strdup ("");
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static GtkWidget *
get_cursor_widget (RowanCellGrid *self)
{
  return GTK_WIDGET (self->cells[self->cursor.row][self->cursor.column]);
}

static void
set_keyboard_in_use (RowanCellGrid *self, gboolean in_use)
{
  if (self->keyboard_in_use == in_use)
    return;

  self->keyboard_in_use = in_use;
  g_signal_emit (self, signals[SIGNAL_CURSOR_CHANGED], 0);
}

/* Where @cell is seen, once the board is turned. */
static RowanCell
get_place (RowanCellGrid *self, RowanCell cell)
{
  return rowan_symmetry_apply (self->symmetry, &self->rules, cell);
}

static RowanCell
get_cell_at (RowanCellGrid *self, RowanCell place)
{
  return rowan_symmetry_apply (rowan_symmetry_invert (self->symmetry), &self->rules, place);
}

static gboolean
step (RowanCellGrid *self, int columns, int rows)
{
  RowanCell next = rowan_cell_step (get_place (self, self->cursor), rowan_cell (columns, rows), 1);

  set_keyboard_in_use (self, TRUE);
  if (rowan_rules_contain (&self->rules, next))
    rowan_cell_grid_set_cursor (self, get_cell_at (self, next));
  return GDK_EVENT_STOP;
}

/* Shift is let through because some keyboards need it for digits. */
static gboolean
is_shortcut (GdkModifierType modifiers)
{
  return (modifiers & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK) != 0;
}

static gboolean
play_digit (RowanCellGrid *self, guint key, guint code, GdkModifierType modifiers)
{
  int column = g_unichar_digit_value (gdk_keyval_to_unicode (key)) - 1;

  if (is_shortcut (modifiers) || !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !self->rules.gravity || column < 0 || column >= self->rules.columns)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  activate (self, get_cell_at (self, rowan_cell (column, self->rules.rows - 1)));
  return GDK_EVENT_STOP;
}

static gboolean
key_pressed_cb (RowanCellGrid *self, guint key, guint code, GdkModifierType modifiers)
{
  if (is_shortcut (modifiers))
    return GDK_EVENT_PROPAGATE;

  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return step (self, -1, 0);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return step (self, 1, 0);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return step (self, 0, 1);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return step (self, 0, -1);
    case GDK_KEY_Return:
    case GDK_KEY_ISO_Enter:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
    case GDK_KEY_KP_Space:
      set_keyboard_in_use (self, TRUE);
      activate (self, self->cursor);
      return GDK_EVENT_STOP;
    default:
      return play_digit (self, key, code, modifiers);
    }
}

/* Assistive technology can focus any cell, and the cursor has to follow. */
static void
rowan_cell_grid_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  RowanCellGrid *self = ROWAN_CELL_GRID (widget);
  GtkWidget *previous = gtk_widget_get_focus_child (widget);

  if (previous != NULL && previous != child)
    gtk_accessible_update_property (GTK_ACCESSIBLE (previous), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    ROWAN_CELL_WIDGET (previous)->description, -1);

  GTK_WIDGET_CLASS (rowan_cell_grid_parent_class)->set_focus_child (widget, child);

  self->has_focus = child != NULL;
  if (child != NULL)
    self->cursor = ROWAN_CELL_WIDGET (child)->cell;
  g_signal_emit (self, signals[SIGNAL_CURSOR_CHANGED], 0);
}

static gboolean
rowan_cell_grid_grab_focus (GtkWidget *widget)
{
  GtkWidget *cell = get_cursor_widget (ROWAN_CELL_GRID (widget));

  return cell != NULL && gtk_widget_grab_focus (cell);
}

static gboolean
rowan_cell_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RowanCellGrid *self = ROWAN_CELL_GRID (widget);

  if (self->has_focus)
    return FALSE;

  /* A window that is being shown looks for its first focus this way too. */
  set_keyboard_in_use (self,
                       gtk_window_get_focus (GTK_WINDOW (gtk_widget_get_root (widget))) != NULL);
  return gtk_widget_grab_focus (widget);
}

/* Columns run from the left in every language, as they do in the picture. */
static void
rowan_cell_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const RowanRules *rules = &ROWAN_CELL_GRID (widget)->rules;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      RowanCell cell = get_place (ROWAN_CELL_GRID (widget), ROWAN_CELL_WIDGET (child)->cell);
      GtkAllocation place = { cell.column * width / rules->columns,
                              (rules->rows - 1 - cell.row) * height / rules->rows,
                              width / rules->columns, height / rules->rows };

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (child, &place, -1);
    }
}

static void
remove_cells (RowanCellGrid *self)
{
  GtkWidget *child;

  memset (self->cells, 0, sizeof self->cells);
  while ((child = gtk_widget_get_last_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
}

static void
rowan_cell_grid_dispose (GObject *object)
{
  RowanCellGrid *self = ROWAN_CELL_GRID (object);

  g_clear_handle_id (&self->announce_id, g_source_remove);
  remove_cells (self);

  G_OBJECT_CLASS (rowan_cell_grid_parent_class)->dispose (object);
}

static void
rowan_cell_grid_finalize (GObject *object)
{
  g_string_free (ROWAN_CELL_GRID (object)->announcement, TRUE);

  G_OBJECT_CLASS (rowan_cell_grid_parent_class)->finalize (object);
}

static void
rowan_cell_grid_class_init (RowanCellGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rowan_cell_grid_dispose;
  object_class->finalize = rowan_cell_grid_finalize;
  widget_class->focus = rowan_cell_grid_focus;
  widget_class->grab_focus = rowan_cell_grid_grab_focus;
  widget_class->set_focus_child = rowan_cell_grid_set_focus_child;
  widget_class->size_allocate = rowan_cell_grid_size_allocate;

  signals[SIGNAL_CELL_ACTIVATED] =
      g_signal_new ("cell-activated", ROWAN_TYPE_CELL_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[SIGNAL_CURSOR_CHANGED] = rowan_signal_new (klass, "cursor-changed", G_TYPE_NONE);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
rowan_cell_grid_init (RowanCellGrid *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->announcement = g_string_new (NULL);

  rowan_observe (keys, "key-pressed", key_pressed_cb, self);
  gtk_event_controller_set_name (keys, "keys");
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
}

static void
make_cells (RowanCellGrid *self)
{
  /* In reading order. */
  for (int row = self->rules.rows - 1; row >= 0; row--)
    for (int column = 0; column < self->rules.columns; column++)
      {
        RowanCellWidget *child = g_object_new (ROWAN_TYPE_CELL_WIDGET, NULL);

        child->cell = rowan_cell (column, row);
        self->cells[row][column] = child;
        gtk_widget_set_parent (GTK_WIDGET (child), GTK_WIDGET (self));
      }
}

static void
follow_rules (RowanCellGrid *self, const RowanRules *rules)
{
  gboolean had_focus = self->has_focus;

  if (rowan_rules_equal (&self->rules, rules))
    return;

  /* A window whose focus is taken from it would move it on later, wherever it is by then. */
  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);

  remove_cells (self);
  self->rules = *rules;
  self->cursor = rowan_cell (rules->columns / 2, rules->gravity ? 0 : rules->rows / 2);
  make_cells (self);

  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Takes @text, and returns whether it differs from what was there. */
static gboolean
replace_text (char **field, char *text)
{
  g_autofree char *old = *field;

  *field = text;
  return g_strcmp0 (old, text) != 0;
}

static void
describe_cell (RowanCellWidget *child, const RowanScene *scene)
{
  if (replace_text (&child->name, rowan_cell_speech_dup_name (scene, child->cell)))
    gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    child->name, -1);

  /* On the focused cell every improving estimate would be spoken, so it waits for the next visit.
   */
  if (replace_text (&child->description, rowan_cell_speech_dup_description (scene, child->cell)) &&
      !gtk_widget_is_focus (GTK_WIDGET (child)))
    gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    child->description, -1);
}

void
rowan_cell_grid_describe (RowanCellGrid *self, const RowanScene *scene)
{
  follow_rules (self, &scene->position.rules);
  if (self->symmetry != scene->symmetry)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->symmetry = scene->symmetry;

  for (int row = 0; row < self->rules.rows; row++)
    for (int column = 0; column < self->rules.columns; column++)
      describe_cell (self->cells[row][column], scene);
}

void
rowan_cell_grid_set_cursor (RowanCellGrid *self, RowanCell cell)
{
  g_return_if_fail (rowan_rules_contain (&self->rules, cell));

  self->cursor = cell;
  if (self->has_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

RowanCell
rowan_cell_grid_get_cursor (RowanCellGrid *self)
{
  return self->cursor;
}

RowanCell
rowan_cell_grid_get_visible_cursor (RowanCellGrid *self)
{
  return self->has_focus && self->keyboard_in_use ? self->cursor : ROWAN_NO_CELL;
}

void
rowan_cell_grid_hide_cursor (RowanCellGrid *self)
{
  set_keyboard_in_use (self, FALSE);
}

/* Orca speaks a change of the focused object's description on every toolkit, whereas it can miss
 * announcements proper. */
static gboolean
announce_cb (gpointer user_data)
{
  RowanCellGrid *self = user_data;

  /* The same sentence twice would be no change. */
  if (self->pad_announcement)
    g_string_append_c (self->announcement, ' ');
  self->pad_announcement = !self->pad_announcement;

  if (self->has_focus)
    gtk_accessible_update_property (GTK_ACCESSIBLE (get_cursor_widget (self)),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->announcement->str,
                                    -1);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rowan_widget_announce (GTK_WIDGET (self), self->announcement->str);

  g_string_truncate (self->announcement, 0);
  self->announce_id = 0;
  return G_SOURCE_REMOVE;
}

/* A heading has none, and a voice would run it into the next sentence. */
static gboolean
lacks_stop (const GString *text)
{
  return text->len > 0 &&
         g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (text->str + text->len)));
}

void
rowan_cell_grid_announce (RowanCellGrid *self, const char *sentence)
{
  if (self->announce_id == 0)
    self->announce_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, announce_cb, self, NULL);
  else
    g_string_append (self->announcement, lacks_stop (self->announcement) ? ". " : " ");

  g_string_append (self->announcement, sentence);
}

void
rowan_cell_grid_take_digits_from (RowanCellGrid *self, GtkWidget *ancestor)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  rowan_observe (keys, "key-pressed", play_digit, self);
  gtk_widget_add_controller (ancestor, keys);
}
