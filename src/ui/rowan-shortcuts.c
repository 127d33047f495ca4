/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/rowan-shortcuts.h"

typedef struct
{
  const char *action;
  const char *keys[3];
} Shortcut;

static const Shortcut accelerators[] = {
  { "app.new-window", { "<Control><Shift>n" } },
  { "app.quit", { "<Control>q" } },
  { "win.page::play", { "<Alt>1" } },
  { "win.page::games", { "<Alt>2", "<Control><Shift>t" } },
  { "win.page::learn", { "<Alt>3" } },
  { "win.new-game", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.hint", { "<Control>h" } },
  { "win.move-now", { "<Control>m" } },
  { "win.pause", { "<Control>p" } },
  { "win.show-threats", { "<Control>t" } },
  { "win.find-win", { "<Control><Shift>f" } },
  { "win.toggle-explorer", { "<Control><Shift>e" } },
  { "win.previous-game", { "<Control>Page_Up", "<Control>KP_Page_Up" } },
  { "win.next-game", { "<Control>Page_Down", "<Control>KP_Page_Down" } },
  { "win.review", { "<Control>r" } },
  { "win.set-up-position", { "<Control>e" } },
  { "win.puzzles", { "<Control>u" } },
  { "win.preferences", { "<Control>comma" } },
  { "win.shortcuts", { "<Control>question" } },
  { "win.help", { "F1" } },
  { "win.show-sidebar", { "F9" } },
  { "window.close", { "<Control>w" } },
};

static const Shortcut playing_shortcuts[] = {
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.copy", { "<Control>c" } },
  { "win.paste", { "<Control>v" } },
  { "win.toggle-analysis", { "<Control>a" } },
  { "win.delete-moves", { "Delete", "KP_Delete" } },
  { "win.previous-variation", { "<Alt>Up" } },
  { "win.next-variation", { "<Alt>Down" } },
  { "win.go-to-transposition", { "<Control>j" } },
  { "win.find-comment", { "<Control>f" } },
  { "win.edit-mark", { "<Control>l" } },
  { "win.toggle-shape(uint32 1)", { "<Control>1" } },
  { "win.toggle-shape(uint32 2)", { "<Control>2" } },
  { "win.toggle-shape(uint32 3)", { "<Control>3" } },
  { "win.toggle-shape(uint32 4)", { "<Control>4" } },
  { "win.turn-board", { "<Control>bracketright" } },
  { "win.mirror-board", { "<Control>bracketleft" } },
  { "win.go-first", { "Home", "KP_Home" } },
  { "win.go-previous", { "Page_Up", "KP_Page_Up" } },
  { "win.go-next", { "Page_Down", "KP_Page_Down" } },
  { "win.go-last", { "End", "KP_End" } },
};

void
rowan_shortcuts_install (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i].action,
                                           accelerators[i].keys);
}

/* A text field lets Ctrl+Z through once it has nothing left to undo. */
static gboolean
activate_cb (GtkWidget *page, GVariant *arguments, gpointer action)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (action, &name, &target, NULL);
  return !GTK_IS_TEXT_VIEW (focus) && !GTK_IS_EDITABLE (focus) &&
         gtk_widget_activate_action_variant (page, name, target);
}

void
rowan_shortcuts_add_for_playing (GtkWidget *play_page)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  /* They are to work from the header bar too. */
  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  for (gsize i = 0; i < G_N_ELEMENTS (playing_shortcuts); i++)
    for (const char *const *keys = playing_shortcuts[i].keys; *keys != NULL; keys++)
      gtk_shortcut_controller_add_shortcut (
          controller,
          gtk_shortcut_new (
              gtk_shortcut_trigger_parse_string (*keys),
              gtk_callback_action_new (activate_cb, (gpointer) playing_shortcuts[i].action, NULL)));
  gtk_widget_add_controller (play_page, GTK_EVENT_CONTROLLER (controller));
}
