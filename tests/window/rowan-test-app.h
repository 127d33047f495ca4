/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/rowan-test.h"
#include "ui/compat/rowan-compat.h"
#include "ui/play/rowan-play-page.h"
#include "ui/rowan-application.h"
#include "ui/rowan-messages.h"
#include "ui/rowan-window.h"

/* Drives the real application, with real input through xdotool. */

/* Runs the main loop until @condition holds, and fails if it never does. */
#define rowan_test_wait_for(condition)                                                             \
  for (gint64 deadline_ = rowan_test_get_deadline (); !(condition);)                               \
  rowan_test_iterate (deadline_, #condition)

/* A part of the window's session, such as its model, to see what an action has done. */
#define rowan_test_get(window, part) rowan_session_get_##part (rowan_window_get_session (window))

RowanBoardView *rowan_test_get_board (RowanWindow *window);

gint64 rowan_test_get_deadline (void);
void rowan_test_iterate (gint64 deadline, const char *condition);

typedef void (*RowanWindowTest) (RowanWindow *window);

void rowan_test_app_init (int *argc, char ***argv);

/* Launches the application, runs @test in its first window, and quits. */
void rowan_test_app_run (RowanWindowTest test);
void rowan_test_app_run_with_file (RowanWindowTest test, char *path);

/* The same as a test, with default settings and no games. */
void rowan_test_app_add (const char *path, RowanWindowTest test);

/* Replaces the window's game with an empty one in which a human moves first. */
void rowan_test_start_game (RowanWindow *window, RowanGame game, int opponent_level);

void rowan_test_await_frame (gpointer widget);

/* Waits until what has changed is laid out and drawn. */
void rowan_test_settle (gpointer widget);

/* The first mapped widget of @type at or below @root, or NULL. With @text, it must also hold a
 * label that reads so. A NULL @root stands for all windows. */
gpointer rowan_test_find (gpointer root, GType type, const char *text);

/* Waits for such a widget. */
gpointer rowan_test_await_widget (gpointer root, GType type, const char *text);

/* Waits until a pointer that was given to g_object_add_weak_pointer() is cleared. */
void rowan_test_await_finalization (const gpointer *weak_pointer);

void rowan_test_click (gpointer widget);
void rowan_test_click_cell (RowanWindow *window, const char *cell);

/* Waits for the button with @label in any window, and presses it without the pointer. */
void rowan_test_press_button (const char *label);

/* @keys are xdotool's names, separated by spaces: "ctrl+z Return". */
void rowan_test_press_keys (RowanWindow *window, const char *keys);

void rowan_test_activate (RowanWindow *window, const char *action, GVariant *parameter);

/* Plays for the humans, without the pointer. */
void rowan_test_play (RowanWindow *window, const char *moves);

/* Waits until these moves lead to the cursor. */
void rowan_test_await_moves (RowanWindow *window, const char *moves);

/* Writes a file in the home folder. */
GFile *rowan_test_write_file (const char *name, const char *contents);

gboolean rowan_test_file_holds (GFile *file, const char *part);

/* Opens @file in @window, as the Games page does. */
void rowan_test_open (RowanWindow *window, GFile *file);

RowanWindow *rowan_test_await_window (const char *title);
guint rowan_test_count_windows (void);
