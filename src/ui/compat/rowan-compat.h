/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The seam between Debian 12's toolkit and today's. Every version check is in ui/compat. */

#include <adwaita.h>

/* Alerts */

typedef enum
{
  ROWAN_RESPONSE_PLAIN = 0,
  ROWAN_RESPONSE_SUGGESTED = 1 << 0,
  ROWAN_RESPONSE_DESTRUCTIVE = 1 << 1,
  ROWAN_RESPONSE_DEFAULT = 1 << 2, /* chosen by Enter */
  ROWAN_RESPONSE_CLOSE = 1 << 3,   /* chosen by Escape */
} RowanResponseFlags;

typedef struct
{
  const char *id;
  const char *label; /* translated, with a mnemonic */
  guint flags;       /* RowanResponseFlags */
} RowanResponse;

/* Asks a question. @heading and @body are plain text. @responses ends with a NULL id. @body,
 * @extra_child and @callback may be NULL. The callback's source object is @parent, which is kept
 * alive until then. */
void rowan_alert_choose (GtkWidget *parent,
                         const char *heading,
                         const char *body,
                         GtkWidget *extra_child,
                         const RowanResponse *responses,
                         GAsyncReadyCallback callback,
                         gpointer user_data);

/* The id of the response, as an interned string. It is the close response if the alert went away
 * unanswered. */
const char *rowan_alert_choose_finish (GAsyncResult *result);

/* File choosers. @filters holds GtkFileFilters, of which the first is selected. The callback's
 * source object is @parent. A chooser that the player dismisses gives NULL and no error. */

void rowan_choose_files_to_open (GtkWindow *parent,
                                 const char *title,
                                 GListModel *filters,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* A list of GFiles. */
GListModel *rowan_choose_files_to_open_finish (GAsyncResult *result, GError **error);

/* @folder may be NULL. */
void rowan_choose_file_to_save (GtkWindow *parent,
                                const char *title,
                                GListModel *filters,
                                GFile *folder,
                                const char *name,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
GFile *rowan_choose_file_to_save_finish (GAsyncResult *result, GError **error);

/* Dialogs */

typedef struct
{
  const char *title;
  int width;
  int height;                /* or -1 for the content's own */
  GtkWidget *default_widget; /* or NULL */
  GtkWidget *focus_widget;   /* or NULL */
} RowanDialogOptions;

/* Presents @content, which brings its own AdwHeaderBar, as a modal dialog that Escape closes. The
 * window of @parent must be an AdwApplicationWindow or an AdwWindow with a size request. */
void
rowan_dialog_present (GtkWidget *content, GtkWidget *parent, const RowanDialogOptions *options);

/* Closes the dialog around @content. */
void rowan_dialog_close (GtkWidget *content);

/* Whether a dialog is open inside @window, where the window's own shortcuts would still fire. */
gboolean rowan_dialog_is_showing (GtkWindow *window);

/* Focuses a widget of the window: at once, or as soon as no such dialog covers it. */
void rowan_dialog_focus_behind (GtkWidget *widget);

/* Presents an about dialog with the given properties, a list that ends with NULL. */
void rowan_dialog_present_about (GtkWidget *parent,
                                 const char *first_property,
                                 ...) G_GNUC_NULL_TERMINATED;

typedef struct
{
  const char *title;
  const char *accelerator; /* NULL makes this the heading of a section */
} RowanShortcut;

void rowan_dialog_present_shortcuts (GtkWidget *parent,
                                     const RowanShortcut *shortcuts,
                                     gsize n_shortcuts);

/* Covers: the alerts, file choosers and dialogs above, while they stand before a window. */

typedef void (*RowanCoverFunc) (GtkWindow *window);

/* Calls @changed whenever one comes or goes. Only a window that is watched can tell. */
void rowan_cover_watch (GtkWindow *window, RowanCoverFunc changed);
gboolean rowan_cover_is_up (GtkWindow *window);

/* Whatever presents one calls either of these first. */
void rowan_cover_while_mapped (GtkWidget *parent, gpointer dialog);
void rowan_cover_until_completed (GtkWindow *window, GTask *task);

/* Widgets */

/* Content with an opaque sidebar at its end. Properties: `content`, `sidebar`, `collapsed` (the
 * sidebar overlays the content) and `show-sidebar`. Collapsing leaves `show-sidebar` alone; a click
 * beside an overlaid sidebar clears it. */
#define ROWAN_TYPE_SPLIT_VIEW (rowan_split_view_get_type ())
G_DECLARE_FINAL_TYPE (RowanSplitView, rowan_split_view, ROWAN, SPLIT_VIEW, AdwBin)

/* A bin that asks for no minimum size and tells its child how much room there is. Read-only
 * properties: `narrow` (under 640 pixels wide), `snug` (under 820) and `short` (under 480 high);
 * the limits grow with large text. They change just before the child is allocated, so no frame
 * shows the wrong layout. */
#define ROWAN_TYPE_ADAPTIVE_BIN (rowan_adaptive_bin_get_type ())
G_DECLARE_FINAL_TYPE (RowanAdaptiveBin, rowan_adaptive_bin, ROWAN, ADAPTIVE_BIN, AdwBin)

gboolean rowan_adaptive_bin_get_narrow (RowanAdaptiveBin *self);
gboolean rowan_adaptive_bin_get_snug (RowanAdaptiveBin *self);
gboolean rowan_adaptive_bin_get_short (RowanAdaptiveBin *self);

/* The focus function for an AdwBin with a grab_focus of its own. GTK's would call that when Tab
 * enters the bin, and so pass over whatever comes before the widget that it picks. */
gboolean rowan_bin_focus_child (GtkWidget *bin, GtkDirectionType direction);

/* Call it for the child that a stack has come to show. GTK 4.8 goes on offering the others to
 * assistive technology, which could then play on a board that nobody sees. */
void rowan_stack_child_expose_alone (GtkWidget *shown);

/* The desktop's accent colour, as a background. */
GdkRGBA rowan_widget_get_accent_color (GtkWidget *widget);

/* Device pixels to a logical one. It is a fraction where the toolkit draws at fractional scales. */
double rowan_widget_get_scale (GtkWidget *widget);

/* How much larger than usual the desktop wants text. */
double rowan_widget_get_text_scale (GtkWidget *widget);

/* Asks assistive technology to speak, where the toolkit can. */
void rowan_widget_announce (GtkWidget *widget, const char *sentence);

/* Has screen readers get the names of all menu items and icon buttons, from now on. */
void rowan_toolkit_mend_names (void);

/* Names a drop-down for assistive technology. */
void rowan_drop_down_set_label (GtkDropDown *drop_down, const char *label);
