/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tree/rowan-diagram-dialog.h"

#include "model/rowan-observe.h"
#include "ui/compat/rowan-compat.h"
#include "ui/files/rowan-export-actions.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 440
#define DIALOG_HEIGHT 720

/* On the page: the last diagram's choices, with which the next begins. */
#define FIGURE_KEY "figure"
#define FORMAT_KEY "figure-format"

static const char *const extensions[] = { "svg", "png", "pdf" };

/* The preview owns it, and the other widgets last as long. */
typedef struct
{
  RowanPlayPage *page;
  RowanRecord *record;
  RowanNodeId id;
  RowanSymmetry symmetry;
  GtkEntry *caption;
  GtkDropDown *format;
  GtkSwitch *crop, *numbers, *marks, *coordinates;
  GtkSpinButton *first_turn, *first_number;
} Dialog;

static void
dialog_free (gpointer self)
{
  rowan_record_free (((Dialog *) self)->record);
  g_free (self);
}

static RowanFigure
get_figure (const Dialog *self)
{
  return (RowanFigure){ .crops = gtk_switch_get_active (self->crop),
                        .shows_coordinates = gtk_switch_get_active (self->coordinates),
                        .shows_marks = gtk_switch_get_active (self->marks),
                        .shows_numbers = gtk_switch_get_active (self->numbers),
                        .first_turn = gtk_spin_button_get_value_as_int (self->first_turn),
                        .first_number = gtk_spin_button_get_value_as_int (self->first_number),
                        .symmetry = self->symmetry,
                        .caption = gtk_editable_get_text (GTK_EDITABLE (self->caption)) };
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Dialog *self = data;
  RowanFigure figure = get_figure (self);
  RowanBox box = rowan_figure_draw (&figure, NULL, self->record, self->id);
  double scale = MIN (width / box.width, height / box.height);

  cairo_translate (cr, (width - box.width * scale) / 2, (height - box.height * scale) / 2);
  cairo_scale (cr, scale, scale);
  rowan_figure_draw (&figure, cr, self->record, self->id);
}

static void
file_chosen_cb (RowanPlayPage *page, GFile *file, const char *extension)
{
  rowan_export_figure (page, file, extension, g_object_get_data (G_OBJECT (page), FIGURE_KEY));
}

static void
export_cb (GtkWidget *button, const Dialog *self)
{
  RowanPlayPage *page = self->page;
  guint format = gtk_drop_down_get_selected (self->format);
  RowanFigure figure;

  gtk_spin_button_update (self->first_turn);
  gtk_spin_button_update (self->first_number);
  figure = get_figure (self);
  g_object_set_data_full (G_OBJECT (page), FIGURE_KEY, rowan_figure_copy (&figure),
                          (GDestroyNotify) rowan_figure_free);
  g_object_set_data (G_OBJECT (page), FORMAT_KEY, GUINT_TO_POINTER (format));
  rowan_dialog_close (button);
  rowan_export_choose_file (page, _ ("Export Diagram"), _ ("Pictures"), extensions[format],
                            file_chosen_cb);
}

static gpointer
get_field (GtkBuilder *builder, const char *name, const char *signal)
{
  GObject *field = gtk_builder_get_object (builder, name);

  rowan_observe (field, signal, gtk_widget_queue_draw, gtk_builder_get_object (builder, "preview"));
  return field;
}

static void
restore_choices (const Dialog *self)
{
  const RowanFigure *last = g_object_get_data (G_OBJECT (self->page), FIGURE_KEY);

  if (last == NULL)
    return;

  gtk_switch_set_active (self->crop, last->crops);
  gtk_switch_set_active (self->numbers, last->shows_numbers);
  gtk_switch_set_active (self->marks, last->shows_marks);
  gtk_switch_set_active (self->coordinates, last->shows_coordinates);
  gtk_drop_down_set_selected (
      self->format, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (self->page), FORMAT_KEY)));
}

void
rowan_diagram_dialog_present (RowanPlayPage *page)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/rowan_game/Rowan/rowan-diagram-dialog.ui");
  RowanGameModel *model = rowan_play_page_get_model (page);
  GtkWidget *export = GTK_WIDGET (gtk_builder_get_object (builder, "export"));
  Dialog *self = g_new (Dialog, 1);

  *self = (Dialog){
    .page = page,
    .record = rowan_record_copy (rowan_game_model_get_record (model)),
    .id = rowan_game_model_get_cursor (model),
    .symmetry =
        rowan_board_view_get_symmetry (rowan_play_area_get_board (rowan_play_page_get_area (page))),
    .caption = get_field (builder, "caption", "changed"),
    .format = GTK_DROP_DOWN (gtk_builder_get_object (builder, "format")),
    .crop = get_field (builder, "crop", "notify::active"),
    .numbers = get_field (builder, "numbers", "notify::active"),
    .marks = get_field (builder, "marks", "notify::active"),
    .coordinates = get_field (builder, "coordinates", "notify::active"),
    .first_turn = get_field (builder, "first_turn", "value-changed"),
    .first_number = get_field (builder, "first_number", "value-changed"),
  };
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (gtk_builder_get_object (builder, "preview")),
                                  draw_cb, self, dialog_free);

  gtk_entry_set_max_length (self->caption, ROWAN_MAX_CAPTION_LENGTH);
  gtk_spin_button_set_range (self->first_turn, 1,
                             MAX (rowan_game_model_get_cursor_node (model)->turn, 1));
  rowan_drop_down_set_label (self->format, _ ("Format"));
  g_object_bind_property (self->first_turn, "value", self->first_number, "value",
                          G_BINDING_DEFAULT);
  g_object_bind_property (self->numbers, "active", self->first_turn, "sensitive",
                          G_BINDING_DEFAULT);
  g_object_bind_property (self->numbers, "active", self->first_number, "sensitive",
                          G_BINDING_DEFAULT);
  restore_choices (self);
  g_signal_connect (export, "clicked", G_CALLBACK (export_cb), self);

  rowan_dialog_present (GTK_WIDGET (gtk_builder_get_object (builder, "content")), GTK_WIDGET (page),
                        &(RowanDialogOptions){ _ ("Diagram"), DIALOG_WIDTH, DIALOG_HEIGHT, export,
                                               GTK_WIDGET (self->caption) });
}
