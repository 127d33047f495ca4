"""A player without a mouse, or without sight, can use the whole window."""

import re
import unittest

import desktop
from desktop import find, press, wait_for

# GTK 4.8 calls a widget that has no name by its type.
TYPE_NAME = re.compile(r"(Gtk|Adw|Rowan)[A-Z]\w+")


def expect_status(sentence):
    find(sentence, role="status bar")


def is_sensitive(node):
    return node.get_state_set().contains(desktop.Atspi.StateType.SENSITIVE)


def spoken_name(node):
    """Orca reads a row by what is in it."""
    parts = desktop.walk(node) if node.get_role_name() == "list item" else [node]
    return " ".join(filter(None, (TYPE_NAME.sub("", part.get_name()) for part in parts)))


class Accessibility(desktop.DesktopTest):
    reader: desktop.ScreenReader

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.reader = desktop.ScreenReader()

    def start(self, rules, moves=""):
        self.launch(desktop.write_game("game.rowan", rules, moves))
        self.reader.enter(desktop.game_window)
        self.reader.expect_focus_on_board()

    def expect_named_stops(self, place):
        stops = [(spoken_name(stop), stop.get_role_name()) for stop in self.reader.tab_round()]
        nameless = [stop for stop in stops if not stop[0]]
        self.assertFalse(nameless, f"Tab reaches nameless things in {place}: {stops}")

    def test_whole_game_by_keyboard(self):
        self.start("tictactoe")
        self.reader.expect_focus("b2, empty")
        for turn, (keys, cell) in enumerate([("", "b2"), ("Up", "b3"), ("Left", "a3"), ("Down", "a2")]):
            press(*keys.split(), "Return")
            self.reader.expect_to_hear(f"played {cell}")
            self.reader.expect_focus(f"{cell}, {'Ring' if turn % 2 else 'Cross'}")

        press("Right", "Right", "Down", "space")
        self.reader.expect_to_hear("Cross wins. 3 in a row")
        for cell in "a3", "b2", "c1":
            find(f"{cell}, Cross, winning line")
        self.assertEqual(sum("winning" in node.get_name() for node in desktop.everything()), 3)

        self.reader.tab_to("Rematch")
        press("Return")
        find("c1, empty")

    def test_whole_game_by_actions(self):
        self.start("connect4")
        self.assertEqual(len(desktop.children(find("Board", role="table"))), 7 * 6)
        for turn, cell in enumerate("a1 a2 b1 b2 c1 c2 d1".split()):
            find(f"{cell}, empty").do_action(0)
            find(f"{cell}, {'Yellow' if turn % 2 else 'Red'}")
        self.reader.expect_to_hear("Red wins")
        expect_status("Red wins")

        find("Undo", role="push button").do_action(0)
        find("d1, empty")

    def test_review_by_keyboard(self):
        self.start("connect4", "a1 e1 b1 e2 g1 e3 a2 e4")
        press("ctrl+r")
        find("Red needed to block here.")
        wait_for(lambda: "Next" in self.reader.focus.get_name(), "the focus on Next")
        self.reader.expect_to_hear("Yellow had three in a row")
        # Each grade replaces its row of the move list, which is one of the stops.
        wait_for(lambda: find("Turn 1, Red: a1").get_description() == "Blunder", "the grades")
        wait_for(lambda: all(n.get_name() != "The computer is thinking" for n in desktop.everything()), "the end")
        self.expect_named_stops("the coach")

        self.reader.tab_to("Try Again")
        press("Return")
        self.reader.expect_focus_on_board()
        press("5")
        self.reader.expect_to_hear("Yes! That blocks four in a row")

        self.reader.tab_to("Show Me")
        press("Return")
        self.reader.expect_to_hear("Red plays a2")
        press("Escape")
        find("e4, Yellow, winning line")
        self.reader.expect_focus_on_board()

    def test_review_by_actions(self):
        self.start("tictactoe", "a1 b2 a2 c1 a3")
        find("Review", role="push button").do_action(0)
        find("Ring needed to block here.")
        find("Try Again", role="push button").do_action(0)
        expect_status("You play Ring. Do not let Cross win.")
        find("a3, empty").do_action(0)
        find("a3, Ring")
        find("Next", role="push button").do_action(0)
        find("That is all for this game.")
        find("Done", role="push button").do_action(0)
        find("a3, Cross, winning line")

    def test_move_list(self):
        self.start("connect4", "d1 d2 e1")
        self.reader.tab_to("Turn 3, Red: e1")
        press("Up")
        self.reader.expect_focus("Turn 1, Red: d1")
        press("Return")
        find("d2, empty")
        expect_status("Turn 1 of 3")

        find("Turn 3, Red: e1").do_action(0)
        find("e1, Red")
        self.reader.tab_to("Start of the Game")
        press("space")
        find("d1, empty")

        find("Play From Here", role="push button").do_action(0)
        expect_status("Red to play")
        find("a1, empty").do_action(0)
        find("Variation at turn 1: d1").do_action(0)
        find("d1, Red")
        self.expect_named_stops("the window")

    def test_new_game_against_the_computer(self):
        self.start("connect4")
        press("ctrl+n")
        self.reader.enter(desktop.dialog)
        self.reader.tab_to("Tic-Tac-Toe")
        press("space")
        self.reader.tab_to("Start")
        press("Return")

        desktop.await_game_window()
        self.reader.expect_focus("b2, empty")
        press("Return")
        self.reader.expect_to_hear("Novice played")

    def test_choosing_an_opponent(self):
        self.start("connect4")
        press("ctrl+n")
        self.reader.enter(desktop.dialog)
        self.reader.tab_to("Amateur")
        self.assertIn("falls for a fork", self.reader.focus.get_description())
        press("space")
        self.reader.tab_to("Start")
        press("Return")
        find("Amateur Level 3")

    def test_dialogs(self):
        self.start("connect4", "d1")
        for keys in "ctrl+n", "ctrl+comma", "F1", "ctrl+question":
            with self.subTest(keys):
                press(keys)
                self.reader.enter(desktop.dialog)
                try:
                    self.expect_named_stops(keys)
                finally:
                    desktop.close_dialog()
                self.reader.expect_focus_on_board()

    def test_analysis_review_and_retry(self):
        self.start("tictactoe", "b2 b1 a1 c3 a3 a2")
        press("ctrl+a")
        find("Win in 1: c1")
        self.expect_named_stops("the analysis")
        self.reader.tab_to("Win in 1: c1")
        press("Return")
        find("c1, Cross, winning line")

        press("ctrl+a", "ctrl+r")
        find("Details", role="push button").do_action(0)
        wait_for(lambda: is_sensitive(find("Retry Mistakes", role="push button")), "a mistake to retry")
        wait_for(lambda: is_sensitive(find("Deciding Turn", role="push button")), "the grades")
        self.expect_named_stops("the review")
        self.reader.tab_to("Deciding Turn")
        press("Return")
        find("Turn 2: Blunder")
        self.reader.tab_to("Could go on")
        self.reader.tab_to("Retry Mistakes")
        press("Return")

        find("Show Answer", role="push button")
        self.reader.expect_focus("b2, Cross")
        self.expect_named_stops("the retry")
        self.reader.tab_to("b2, Cross")
        press("Up", "Right", "Return")
        self.reader.expect_to_hear("played c3")
        find("Next", role="push button")
        self.reader.tab_to("Next")
        press("Return")
        find("Done", role="push button")
        press("Escape")
        find("c1, Cross, winning line")

    def test_puzzles(self):
        self.start("connect4")
        press("ctrl+u")
        self.reader.expect_focus("Win in One")
        self.expect_named_stops("the page Learn")
        self.reader.tab_to("Renju")
        self.reader.tab_to("Block in One")
        press("Return")

        self.reader.expect_focus_on_board()
        self.reader.expect_to_hear("Block the line!")
        self.expect_named_stops("a puzzle")
        self.reader.tab_to("Show Answer")
        press("Return")
        self.reader.expect_to_hear("That is how it is stopped.")
        find("Next", role="push button")
        press("Escape")
        self.reader.expect_focus("Block in One")

    def test_lesson_without_keys(self):
        def click(name, role="push button"):
            self.assertTrue(find(name, role=role).do_action(0))

        self.start("gomoku")
        desktop.activate_action("win.page", desktop.GLib.Variant("s", "learn"))
        click("Block a Four")
        expect_status("White needs just one more stone to win.")
        self.assertEqual(sum(node.get_role_name() == "table" for node in desktop.everything()), 1)
        click("a1, empty", "table cell")
        self.reader.expect_to_hear("That lets your opponent win.")
        click("Try Again")
        self.reader.expect_to_hear("You are Black")
        expect_status("White needs just one more stone to win.")
        for cell, praise in ("l5", "Blocked at both ends."), ("i9", "Well spotted."):
            click(f"{cell}, empty", "table cell")
            expect_status(praise)
            status = find(praise, role="status bar")
            click("Next")
            wait_for(lambda: not status.get_name().startswith(praise), "the next step")
        find("Lesson learnt!")
        click("Back")
        wait_for(lambda: find("Block a Four", role="push button").get_description().startswith("Done."), "the tick")

    def test_icon_buttons_have_only_their_name(self):
        self.start("connect4", "d1")
        for name in "New Game", "Undo", "Start of the Game":
            self.assertEqual(find(name, role="push button").get_name(), name)

    def test_resigning_from_the_menu(self):
        self.start("connect4", "d1")
        press("F10")
        self.reader.expect_focus("New Game…")
        self.assertEqual(self.reader.focus.get_role_name(), "menu item")
        press("g")
        find("Resign…", role="menu item")
        press("r")
        self.reader.enter(desktop.dialog)
        self.reader.tab_to("Resign")
        press("Return")
        expect_status("Red wins")

    def test_digits_play_after_the_menu_but_not_in_it(self):
        self.start("connect4")
        press("F10")
        wait_for(lambda: self.reader.focus.get_role_name() == "menu item", "the menu")
        press("1", "Escape")
        self.reader.expect_focus("Main Menu")
        press("7")
        find("g1, Red")
        find("a1, empty")
        self.reader.expect_focus_on_board()

    def test_renaming_a_player(self):
        self.start("connect4")
        self.reader.tab_to("Red")
        press("Return")
        self.reader.enter(desktop.dialog)
        desktop.xdotool("type", "<b>Jo")
        press("Return")
        expect_status("<b>Jo to play")


if __name__ == "__main__":
    # Each failure is a long wait, and several would end in a timeout that explains nothing.
    unittest.main(failfast=True)
