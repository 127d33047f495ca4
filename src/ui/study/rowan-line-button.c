/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/study/rowan-line-button.h"

#include "model/rowan-observe.h"
#include "model/wording/rowan-score-text.h"

struct _RowanLineButton
{
  GtkButton parent_instance;

  GtkEventController *pointer;
  gboolean is_previewing;

  GtkLabel *title;
  GtkLabel *moves;
};

G_DEFINE_FINAL_TYPE (RowanLineButton, rowan_line_button, GTK_TYPE_BUTTON)

static void
update_preview (RowanLineButton *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GVariant *line = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (self));
  gboolean is_pointed_at =
      gtk_event_controller_motion_contains_pointer (GTK_EVENT_CONTROLLER_MOTION (self->pointer)) ||
      gtk_widget_is_focus (widget);
  gboolean was_previewing = self->is_previewing;

  self->is_previewing = line != NULL && is_pointed_at && gtk_widget_get_mapped (widget);
  if (self->is_previewing)
    gtk_widget_activate_action_variant (widget, "win.preview-line", line);
  else if (was_previewing)
    gtk_widget_activate_action (widget, "win.preview-line", ROWAN_LINE_VARIANT_TYPE, ROWAN_ROOT,
                                "");
}

static void
rowan_line_button_class_init (RowanLineButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-line-button.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanLineButton, moves);
  gtk_widget_class_bind_template_child (widget_class, RowanLineButton, pointer);
  gtk_widget_class_bind_template_child (widget_class, RowanLineButton, title);
}

static void
rowan_line_button_init (RowanLineButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rowan_observe (self->pointer, "notify::contains-pointer", update_preview, self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (update_preview), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (update_preview), NULL);
}

void
rowan_line_button_set (RowanLineButton *self,
                       const char *title,
                       RowanNodeId from,
                       const RowanCandidate *candidate,
                       int first)
{
  g_autofree char *shown = rowan_describe_line (candidate, first);
  g_autofree char *name = g_strdup_printf ("%s: %s", title, shown);
  g_autoptr (GString) moves = g_string_new (NULL);

  for (int i = first; i < candidate->line_length; i++)
    g_string_append_printf (moves, "%s%s", i > first ? " " : "",
                            rowan_move_name (candidate->line[i]).text);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->moves, shown);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), ROWAN_LINE_VARIANT_TYPE, from,
                                    moves->str);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.add-line");
  update_preview (self);
}

void
rowan_line_button_set_details (RowanLineButton *self, GtkWidget *details)
{
  gtk_widget_set_visible (GTK_WIDGET (self->moves), FALSE);
  gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (self))), details);
}

gboolean
rowan_line_variant_get (GVariant *variant,
                        const RowanRecord *record,
                        RowanNodeId *from,
                        RowanCandidate *line)
{
  g_auto (GStrv) words = NULL;
  RowanPosition position;
  const char *text;

  g_variant_get (variant, "(u&s)", from, &text);
  if (!rowan_record_contains (record, *from))
    return FALSE;

  rowan_record_get_position (record, *from, &position);
  words = g_strsplit (text, " ", ROWAN_MAX_LINE);
  for (line->line_length = 0; words[line->line_length] != NULL; line->line_length++)
    {
      RowanMove *move = &line->line[line->line_length];

      if (!rowan_position_parse_move (&position, words[line->line_length], move, NULL) ||
          !rowan_position_play (&position, *move, NULL))
        break;
    }

  return line->line_length > 0;
}
