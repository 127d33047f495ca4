/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-lessons.h"

#include <glib/gi18n.h>

#define GAME ROWAN_GAME_RENJU

/* A step is its game, moves, goal, turns, answers, prompt, praise and pattern. */

/* clang-format off */
const RowanLesson rowan_renju_lessons[] = {
  { "five", N_ ("Exactly Five"),
    N_ ("Black wins with exactly five, and may not make six. White wins with five or more."),
    ROWAN_PUZZLE_THEME_FINISH, {
    { GAME, "e8 e7 f8 d8 g8 k8 i8 g10 j8 h10 e9 f6 e10 h6 e11 i11",
      ROWAN_GOAL_WIN, 1, "e12",
      N_ ("In Renju, Black may not make six in a row, so h8 is forbidden. Win with exactly "
          "five."),
      N_ ("Exactly five. You win!"),
      "e8 e9 e10 e11 h8" },
    { GAME, "d8 e8 k8 f8 g10 g8 h10 i8 f6 j8 h6",
      ROWAN_GOAL_WIN, 1, "h8",
      N_ ("Black starts, so only Black has forbidden points. Now you are White. Win!"),
      N_ ("For White, six in a row wins too.") },
  } },

  { "threes", N_ ("Two Threes Are Forbidden"),
    N_ ("Black may not make two open threes with one stone. White may."),
    ROWAN_PUZZLE_THEME_DOUBLE_THREE, {
    { GAME, "f8 f10 g8 j9 h9 i6 h10 e10 g9 k7",
      ROWAN_GOAL_WIN, 2, "e7,i11",
      N_ ("h8 would make two open threes, so it is forbidden. Make an open four "
          "instead, and win."),
      N_ ("An open four is always a good way to win."),
      "f8 g9 h10 h8" },
    { GAME, "k12 f8 f9 g8 g11 h9 j9 h10 j6",
      ROWAN_GOAL_WIN, 3, "h8",
      N_ ("Now you are White, and nothing is forbidden. Make two open threes, and win in three "
          "turns."),
      N_ ("Black could block only one of your threes."),
      "f8 g8 h9 h10" },
  } },

  { "fours", N_ ("Two Fours Are Forbidden"),
    N_ ("Black may not make two fours with one stone. White may."),
    ROWAN_PUZZLE_THEME_FORK, {
    { GAME, "f8 e8 g8 i12 h8 g10 i9 k10 i10 f6 i11 k7 h9 g12",
      ROWAN_GOAL_WIN, 2, "f7,j11",
      N_ ("i8 would make two fours, so it is forbidden. Find another way to win "
          "in two turns."),
      N_ ("One open four is allowed, and it is enough."),
      "g8 h9 i10 i8" },
    { GAME, "g12 f8 e8 g8 i12 h8 g10 i9 k10 i10 f6 i11 k7",
      ROWAN_GOAL_WIN, 2, "i8",
      N_ ("Now you are White. Make two fours with one stone, and win."),
      N_ ("Black could block only one of your fours."),
      "f8 g8 h8 i9 i10 i11" },
  } },

  { "fourthree", N_ ("A Four and a Three"),
    N_ ("A four and an open three together are allowed. That is Black’s main way to win."),
    ROWAN_PUZZLE_THEME_FOUR_THREE, {
    { GAME, "f8 e8 g8 g9 h8 g11 i9 k10 i10 f6",
      ROWAN_GOAL_WIN, 3, "i8",
      N_ ("Black may make a four and an open three with one stone. Do that, and win in three "
          "turns."),
      N_ ("White had to block the four, so your three became an open four."),
      "f8 g8 h8 i9 i10" },
    { GAME, "f6 e5 g7 h7 h8 g10 j9 j7 k9 j11",
      ROWAN_GOAL_WIN, 3, "i9",
      N_ ("Now find a four and a three by yourself. Win in three turns."),
      N_ ("A four and a three: that is how many real games are won.") },
  } },

  { "guard", N_ ("Stop the Attack"),
    N_ ("As White, block open threes at once, and watch for points that make a four and a "
        "three."),
    ROWAN_PUZZLE_THEME_DEFEND, {
    { GAME, "h8 h9 g8 g10 i8",
      ROWAN_GOAL_DEFEND, 2, "f8,j8",
      N_ ("Black’s open three is about to become an open four. Block it now!"),
      N_ ("Now a four there would have only one open end."),
      "g8 h8 i8" },
    { GAME, "f8 e8 g8 g9 h8 g11 i9 k10 i10",
      ROWAN_GOAL_DEFEND, 3, "i8,i7,i11,j8",
      N_ ("Black is about to make a four and a three with one stone. Spoil one of the two "
          "lines!"),
      N_ ("You saw it coming. Spoiling one line is enough."),
      "f8 g8 h8 i9 i10" },
  } },

  { "trap", N_ ("Trapping Black"),
    N_ ("Make a four that Black could block only on a forbidden point, and White wins."),
    ROWAN_PUZZLE_THEME_TRAP, {
    { GAME, "f8 i7 g8 j6 h9 k5 h10 e6 l4",
      ROWAN_GOAL_WIN, 2, "g9",
      N_ ("Black may not play h8. Make a four that has its gap right there!"),
      N_ ("The only block was forbidden. Black was trapped."),
      "i7 j6 k5 h8" },
    { GAME, "g7 g8 j6 h7 j8 i6 j5 h9 h8 j9 i8 g9 f7 g12 f9",
      ROWAN_GOAL_WIN, 3, "g10",
      N_ ("A four can force Black to a point that makes a new forbidden point. Start with one, "
          "and win in three turns."),
      N_ ("Black’s own block built the trap."),
      "g8 g9 g12" },
  } },

  { "chain", N_ ("Continuous Fours"),
    N_ ("Every four must be blocked. Keep making fours, and your opponent never gets a free "
        "move."),
    ROWAN_PUZZLE_THEME_FORCING, {
    { GAME, "i9 g9 i6 f8 f6 e9 i5 h8 h6 g6 g5 i7 j6 e7 h10",
      ROWAN_GOAL_WIN, 4, "e11",
      N_ ("Make a four with these stones, and then keep making fours. Win in "
          "four turns."),
      N_ ("Each four gave you a new stone for the next one."),
      "g9 h8 i7" },
    { GAME, "g7 j7 h7 j8 h6 h5 i6 i8 j6 k6 h9 k8",
      ROWAN_GOAL_WIN, 4, "f6,h8",
      N_ ("Now you are Black. Use fours to build an attack that is allowed. Win in four turns."),
      N_ ("You won without a forbidden move.") },
  } },

  { NULL },
};
/* clang-format on */
