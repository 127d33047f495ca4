"""The two engine protocols, from the manager's side."""

import subprocess
import time
import unittest

import terminal

# The engine's own four from 0,0 to 3,0, which 4,0 completes.
FOUR = [f"{x},0,1" for x in range(4)] + [f"{2 * x},9,2" for x in range(4)]
OPENING = ["7,7,1", "7,6,2", "9,5,1", "6,8,2"]


class Gomocup(terminal.TerminalTest):
    def talk(self, *commands):
        text = "".join(f"{command}\r\n" for command in commands)
        return self.call("--level", 6, text=text, program="pbrain-rowan").stdout.splitlines()

    def test_session(self):
        answers = self.talk(
            "ABOUT",
            "info timeout_turn 0",
            "INFO what 1",
            "start 20",
            "BEGIN",
            "TURN 0, 19",
            "END",
            "ABOUT",
        )
        self.assertRegex("|".join(answers), r'^name="Rowan", version=".*"\|OK\|\d+,\d+\|\d+,\d+$')

    def test_field_one_is_the_engine(self):
        theirs = [f"{x},5,2" for x in range(4)]
        self.assertEqual(self.talk("START 15", "BOARD", *FOUR[:4], *theirs, "DONE"), ["OK", "4,0"])

    def test_rule_may_follow_start(self):
        board = [
            "BOARD",
            *FOUR,
            "5,0,1",
            *[f"14,{y},2" for y in range(4)],
            *[f"{x},12,1" for x in (1, 3, 5)],
            "DONE",
        ]
        self.assertEqual(
            self.talk("START 15", *board, "INFO rule 1", *board), ["OK", "4,0", "14,4"]
        )

    def test_bad_commands_change_nothing(self):
        bad = [
            "TURN 0,0",
            "TURN 15,0",
            "TURN -1,2",
            "TURN 1",
            "TURN 1,2,3",
            "TURN a,b",
            "BEGIN",
            "TAKEBACK 9,1",
            "START 27",
            "START 4",
        ]
        bad += ["BOARD\n1,1,1\n1,1,2\n2,2,1\nDONE", "BOARD\n1,1,3\nDONE", "TURN " + "9" * 100000]
        answers = self.talk(
            "TURN 1,1", "START 15", "YXBOARD", *FOUR[:-1], "DONE", *bad, "HELLO", "TURN 12,12"
        )
        self.assertEqual(
            [answer.split()[0] for answer in answers],
            ["ERROR", "OK", *["ERROR"] * len(bad), "UNKNOWN", "4,0"],
        )

    def test_takeback_and_restart(self):
        answers = self.talk(
            "RECTSTART 12,10",
            "BOARD",
            *FOUR,
            "DONE",
            "TAKEBACK 4,0",
            "TURN 11,5",
            "RESTART",
            "TAKEBACK 0,0",
        )
        self.assertEqual(answers, ["OK", "4,0", "OK", "4,0", "OK", "ERROR the cell is empty"])

    def test_swap2(self):
        def answer(*cells):
            return self.talk("START 15", "SWAP2BOARD", *cells, "DONE")[1]

        self.assertRegex(answer(), r"^\d+,\d+ \d+,\d+ \d+,\d+$")
        self.assertEqual(answer("7,7", "0,0", "8,7"), "SWAP")
        self.assertEqual(answer("7,7", "0,0", "8,7", "0,14", "8,8"), "SWAP")
        self.assertRegex(answer("0,0", "7,7", "14,14", "8,7", "0,14"), r"^\d+,\d+$")
        for bad in (["7,7"], ["7,7", "7,7", "8,8"], [f"{x},1" for x in range(4)], [f"{x},1" for x in range(12)], ["15,0"]):
            self.assertRegex(answer(*bad), "^ERROR ")
        self.assertRegex(self.talk("SWAP2BOARD", "DONE")[0], "^ERROR START")
        self.assertRegex(self.talk("INFO rule 4", "START 15", "SWAP2BOARD", "DONE")[1], "^ERROR Swap2")

    def test_play_goes_on_after_swap2(self):
        black_three = ["SWAP2BOARD", "6,7", "0,0", "7,7", "0,14", "8,7", "DONE"]
        answers = self.talk("START 15", *black_three, "TURN 7,7", "TURN 14,0")
        self.assertRegex("|".join(answers), r"^OK\|SWAP\|ERROR the cell is occupied\|[59],7$")

    def test_yixin_board_means_renju_by_rule_2(self):
        black = [f"{cell},2" for cell in ("6,7", "8,7", "7,6", "7,8")]
        white = [f"0,{y},1" for y in (0, 2, 4, 6)]
        board = ["YXBOARD", *black, *white, "DONE", "YXHASHCLEAR", "YXSTOP", "TURN 7,7"]
        self.assertEqual(
            self.talk("start 15 15", "INFO rule 2", *board),
            ["OK", "ERROR the cell is forbidden to Black"],
        )

    def test_no_move_where_none_can_be_made(self):
        self.assertEqual(
            self.talk("START 15", "BOARD", *FOUR, "4,0,1", "DONE", "INFO rule 8", "BEGIN", "BOARD"),
            ["OK", "ERROR the game is over", "ERROR Caro is not supported"],
        )

    def test_forbidden_cells(self):
        stones = [f"{cell},1" for cell in ("6,7", "8,7", "7,6", "7,8")] + [
            f"0,{y},2" for y in (0, 2, 4, 6)
        ]
        self.assertEqual(
            self.talk("INFO rule 4", "START 15", "YXBOARD", *stones, "DONE", "YXSHOWFORBID"),
            ["OK", "FORBID 0707."],
        )

    def test_colours_after_a_pass(self):
        black = [f"{cell},2" for cell in ("6,7", "8,7", "7,6", "7,8")]
        white = [f"0,{y},1" for y in (0, 2, 4)]
        board = ["YXBOARD", *black, *white, "-1,-1,1", "DONE", "TURN 7,7", "TURN -1,-1"]
        answers = self.talk("START 15", "INFO rule 4", *board)
        self.assertRegex("|".join(answers), r"^OK\|ERROR the cell is forbidden to Black\|\d+,\d+$")

    def test_several_lines(self):
        answers = self.endless("YXBOARD", *OPENING, "DONE", "INFO max_node 5000", "YXNBEST 3")
        self.assertRegex(answers, r"^OK\n(MESSAGE \(\d\) Depth \d+ \| Eval .*\n){3}\d+,\d+\n$")

    def endless(self, *commands, later=""):
        """Talks to the top level with Yixin-Board's 33 minutes a move."""
        with subprocess.Popen(
            [str(terminal.PROGRAMS / "pbrain-rowan")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=self.environment,
        ) as engine:
            try:
                start = ["start 15 15", "INFO timeout_turn 2000000"]
                print(*start, *commands, sep="\n", file=engine.stdin, flush=True)
                time.sleep(0.3 if later else 0)
                return engine.communicate(later, timeout=60)[0]
            finally:
                engine.kill()

    def test_a_search_can_be_stopped(self):
        search = ["BOARD", *OPENING, "DONE"]
        self.assertRegex(
            self.endless(*search, later="INFO max_depth 9\nyxstop\nABOUT\n"), r"^OK\n\d+,\d+\nname="
        )
        self.assertRegex(self.endless(*search, later="END\nABOUT\n"), r"^OK\n\d+,\d+\n$")
        self.assertRegex(self.endless(*search, "END"), r"^OK\n\d+,\d+\n$")
        swap2 = ["SWAP2BOARD", "7,7", "8,8", "2,3", "DONE", "YXSTOP"]
        self.assertRegex(self.endless(*swap2), r"^OK\n(SWAP|\d)")

    def test_time_left_may_precede_start(self):
        clock = ["INFO timeout_match 2000000000", "INFO time_left 200", "start 15 15"]
        self.assertRegex(self.endless(*clock, "BOARD", *OPENING, "DONE"), r"^OK\nOK\n\d+,\d+\n$")


class Connect6(terminal.TerminalTest):
    def talk(self, *commands):
        text = "".join(f"{command}\n" for command in commands)
        return self.call("--level", 6, text=text, program="rowan-connect6")

    def test_session(self):
        done = self.talk(
            "name",
            "depth 5",
            "vcf",
            "new black",
            "move KKIK",
            "new xxx",
            "move JJJJ",
            "quit",
            "name",
        )
        self.assertRegex(done.stdout, r"^name Rowan\nmove JJ\nmove [A-S]{4}\nmove [A-S]{4}\n$")
        self.assertEqual(done.stderr, "")

    def test_bad_commands_change_nothing(self):
        bad = [
            "move CCAA",
            "move CC",
            "move TTCC",
            "move C",
            "black CCAA",
            "white 1234",
            "depth 0",
            "hello",
        ]
        done = self.talk(
            "new xxx",
            "black AA",
            "white SSQS",
            "black BACA",
            "white OSMS",
            "black DAEA",
            *bad,
            "move KSIS",
        )
        self.assertEqual(len(done.stderr.splitlines()), len(bad))
        self.assertRegex(done.stdout, r"^move FA(?!FA)[A-S]{2}\n$")

    def test_no_answer_to_a_win(self):
        done = self.talk(
            "black AABA", "black CADA", "black EA", "white SSQS", "move FAJJ", "help", "print"
        )
        self.assertNotRegex(done.stdout, r"(?m)^\s*move ")
        self.assertIn(" 1  X  X  X  X  X  X  .", done.stdout)


if __name__ == "__main__":
    unittest.main()
