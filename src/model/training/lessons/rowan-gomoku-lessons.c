/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-lessons.h"

#include <glib/gi18n.h>

#define GAME ROWAN_GAME_GOMOKU

/* A step is its game, moves, goal, turns, answers, prompt, praise and pattern. */

/* clang-format off */
const RowanLesson rowan_gomoku_lessons[] = {
  { "rules", N_ ("Line Up Five"),
    N_ ("Five stones in a row win: across, up or slanting."),
    ROWAN_PUZZLE_THEME_FINISH, {
    { GAME, "",
      ROWAN_GOAL_DEFEND, 0, NULL,
      N_ ("Put a stone where any two lines cross. The middle has the most room."),
      N_ ("That is one move. You and White take turns, and stones never move.") },
    { GAME, "h8 h9 i8 g8 j8 i9 k8 g10",
      ROWAN_GOAL_WIN, 1, "l8",
      N_ ("Five of your stones in a row win the game. You have four. Add the fifth!"),
      N_ ("Five across. You win!"),
      "h8 i8 j8 k8" },
    { GAME, "f6 g6 g7 h6 i9 e5 j10 i8",
      ROWAN_GOAL_WIN, 1, "h8",
      N_ ("Lines can slant, and the missing stone can be in the middle. Win!"),
      N_ ("Five slanting. You win!"),
      "f6 g7 i9 j10" },
  } },

  { "block", N_ ("Block a Four"),
    N_ ("A four needs only one more stone. Block it at once, unless you can win first."),
    ROWAN_PUZZLE_THEME_BLOCK, {
    { GAME, "h8 h9 g8 i8 g10 j7 f9 k6",
      ROWAN_GOAL_DEFEND, 1, "l5",
      N_ ("White needs just one more stone to win. That is called a four. Block it!"),
      N_ ("Blocked at both ends. That line can never reach five."),
      "h9 i8 j7 k6" },
    { GAME, "h8 g9 f9 h9 i7 j9 g7 k9",
      ROWAN_GOAL_DEFEND, 1, "i9",
      N_ ("A four can have a gap in it. Find White’s four, and block it."),
      N_ ("Well spotted. Gaps are easy to miss.") },
  } },

  { "open", N_ ("The Open Four"),
    N_ ("A four with room at both ends cannot be stopped."),
    ROWAN_PUZZLE_THEME_FORK, {
    { GAME, "g8 g9 h8 h9 i8 j10",
      ROWAN_GOAL_WIN, 2, "f8,j8",
      N_ ("Your three has room at both ends. Make it four, and White can block only one end."),
      N_ ("That is an open four. White blocked one end, and you won at the other."),
      "g8 h8 i8" },
    { GAME, "f8 g9 g8 h9 i8 h6",
      ROWAN_GOAL_WIN, 2, "h8",
      N_ ("This three has a gap. Turn it into an open four, and win."),
      N_ ("Filling the gap left both ends open."),
      "f8 g8 i8" },
  } },

  { "three", N_ ("Stop an Open Three"),
    N_ ("An open three becomes an open four on the next move. Block it right away."),
    ROWAN_PUZZLE_THEME_DEFEND, {
    { GAME, "h8 h9 g7 i9 i7 g9",
      ROWAN_GOAL_DEFEND, 2, "f9,j9",
      N_ ("White has an open three. If you wait for it to become four, it will be too late. "
          "Block it now!"),
      N_ ("Now a four there would have only one open end."),
      "g9 h9 i9" },
    { GAME, "h8 g9 g7 h9 i7 j9",
      ROWAN_GOAL_DEFEND, 2, "f9,i9,k9",
      N_ ("A three with a gap is just as dangerous. Stop it!"),
      N_ ("Safe. White cannot make an open four there now."),
      "g9 h9 j9" },
  } },

  { "threes", N_ ("Two Threes"),
    N_ ("One stone can make two open threes. Your opponent can block only one of them."),
    ROWAN_PUZZLE_THEME_DOUBLE_THREE, {
    { GAME, "f8 f9 g8 g11 h9 j9 h10 j6",
      ROWAN_GOAL_WIN, 3, "h8",
      N_ ("Play where your two pairs meet, to make two open threes. Then make an open four, and "
          "win."),
      N_ ("White blocked one three, and the other one won."),
      "f8 g8 h9 h10" },
    { GAME, "g7 g10 f8 e10 e7 h10 f10 h11",
      ROWAN_GOAL_WIN, 3, "f7",
      N_ ("Now find the meeting point yourself. Your threes may have gaps. Win in three turns."),
      N_ ("One stone, two open threes.") },
  } },

  { "fourthree", N_ ("A Four and a Three"),
    N_ ("Make a four and an open three with one stone. The four gets blocked, and the three "
        "wins."),
    ROWAN_PUZZLE_THEME_FOUR_THREE, {
    { GAME, "f8 e8 g8 g9 h8 g11 i9 k10 i10 f6",
      ROWAN_GOAL_WIN, 3, "i8",
      N_ ("Find the stone that makes a four across and an open three upwards. Win in three "
          "turns."),
      N_ ("White had to block the four, so your three became an open four."),
      "f8 g8 h8 i9 i10" },
    { GAME, "f6 e5 g7 h7 h8 g10 j9 j7 k9 j11",
      ROWAN_GOAL_WIN, 3, "i9",
      N_ ("Now find a four and a three by yourself. Win in three turns."),
      N_ ("A four and a three: that is how many real games are won.") },
  } },

  { "fours", N_ ("Continuous Fours"),
    N_ ("Every four must be blocked. Keep making fours, and your opponent never gets a free "
        "move."),
    ROWAN_PUZZLE_THEME_FORCING, {
    { GAME, "f8 e8 g8 i12 h8 g10 i9 k10 i10 f6 i11 k7",
      ROWAN_GOAL_WIN, 2, "i8",
      N_ ("Each of these threes is blocked at one end. Make two fours with one stone!"),
      N_ ("Two fours at once: White could block only one."),
      "f8 g8 h8 i9 i10 i11" },
    { GAME, "i9 g9 i6 f8 f6 e9 i5 h8 h6 g6 g5 i7 j6 e7 h10",
      ROWAN_GOAL_WIN, 4, "e11",
      N_ ("Make a four with these stones, and then keep making fours. Win in "
          "four turns."),
      N_ ("Each four gave you a new stone for the next one."),
      "g9 h8 i7" },
  } },

  { NULL },
};
/* clang-format on */
