/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/rowan-info-dialogs.h"

#include "ui/compat/rowan-compat.h"

#include <glib/gi18n.h>

void
rowan_about_dialog_present (GtkWidget *parent)
{
  rowan_dialog_present_about (parent, "application-name", _ ("Rowan"), "application-icon", APP_ID,
                              "version", PACKAGE_VERSION, "developer-name", _ ("The Rowan Project"),
                              "license-type", GTK_LICENSE_GPL_3_0, "comments",
                              _ ("Four in a Row, Gomoku, Renju, Connect6 and tic-tac-toe, against "
                                 "a friend or the computer."),
                              /* Translators: credit whoever made the translation, one to a line. */
                              "translator-credits", _ ("translator-credits"), NULL);
}

void
rowan_shortcuts_dialog_present (GtkWidget *parent)
{
  const RowanShortcut shortcuts[] = {
    { C_ ("shortcut", "Playing") },
    { C_ ("shortcut", "Choose a Cell"), "Left Right Up Down" },
    { C_ ("shortcut", "Play the Chosen Cell"), "Return space" },
    { C_ ("shortcut", "Drop a Disc in a Column"), "1...9" },
    { C_ ("shortcut", "Undo"), "<Control>z" },
    { C_ ("shortcut", "Redo"), "<Control><Shift>z" },
    { C_ ("shortcut", "Hint"), "<Control>h" },
    { C_ ("shortcut", "Make the Computer Move Now"), "<Control>m" },
    { C_ ("shortcut", "Pause"), "<Control>p" },

    { C_ ("shortcut", "Looking Through a Game") },
    { C_ ("shortcut", "Previous Turn"), "Page_Up" },
    { C_ ("shortcut", "Next Turn"), "Page_Down" },
    { C_ ("shortcut", "Start of the Game"), "Home" },
    { C_ ("shortcut", "End of the Game"), "End" },
    { C_ ("shortcut", "Show or Hide the Moves"), "F9" },

    { C_ ("shortcut", "Learning") },
    { C_ ("shortcut", "Delete the Moves From Here"), "Delete" },
    { C_ ("shortcut", "Analysis"), "<Control>a" },
    { C_ ("shortcut", "Find a Forced Win"), "<Control><Shift>f" },
    { C_ ("shortcut", "Explorer"), "<Control><Shift>e" },
    { C_ ("shortcut", "Previous Game of a Collection"), "<Control>Page_Up" },
    { C_ ("shortcut", "Next Game of a Collection"), "<Control>Page_Down" },
    { C_ ("shortcut", "Show Threats"), "<Control>t" },
    { C_ ("shortcut", "Review the Game"), "<Control>r" },
    { C_ ("shortcut", "Set Up a Position"), "<Control>e" },
    { C_ ("shortcut", "Puzzles"), "<Control>u" },

    { C_ ("shortcut", "Branches and Marks") },
    { C_ ("shortcut", "Previous or Next Variation"), "<Alt>Up <Alt>Down" },
    { C_ ("shortcut", "Go to the Same Position"), "<Control>j" },
    { C_ ("shortcut", "Find in Comments"), "<Control>f" },
    { C_ ("shortcut", "Label or Mark a Cell"), "<Control>l" },
    { C_ ("shortcut", "Triangle, Square, Circle or Cross"), "<Control>1...4" },
    { C_ ("shortcut", "Turn the Board"), "<Control>bracketright" },
    { C_ ("shortcut", "Mirror the Board"), "<Control>bracketleft" },

    { C_ ("shortcut", "Games") },
    { C_ ("shortcut", "New Game"), "<Control>n" },

    { C_ ("shortcut", "Open"), "<Control>o" },
    { C_ ("shortcut", "Save"), "<Control>s" },
    { C_ ("shortcut", "Save As"), "<Control><Shift>s" },
    { C_ ("shortcut", "Copy the Game"), "<Control>c" },
    { C_ ("shortcut", "Paste a Game"), "<Control>v" },

    { C_ ("shortcut", "General") },
    { C_ ("shortcut", "How to Play"), "F1" },
    { C_ ("shortcut", "Main Menu"), "F10" },
    { C_ ("shortcut", "Show the Board"), "<Alt>1" },
    { C_ ("shortcut", "Show Your Games"), "<Alt>2" },
    { C_ ("shortcut", "Show Lessons and Puzzles"), "<Alt>3" },
    { C_ ("shortcut", "Preferences"), "<Control>comma" },
    { C_ ("shortcut", "Keyboard Shortcuts"), "<Control>question" },
    { C_ ("shortcut", "New Window"), "<Control><Shift>n" },
    { C_ ("shortcut", "Close the Window"), "<Control>w" },
    { C_ ("shortcut", "Quit"), "<Control>q" },
  };

  rowan_dialog_present_shortcuts (parent, shortcuts, G_N_ELEMENTS (shortcuts));
}
