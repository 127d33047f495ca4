/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-lessons.h"

#include <glib/gi18n.h>

#define GAME ROWAN_GAME_CONNECT4

/* A step is its game, moves, goal, turns, answers, prompt, praise and pattern. */

/* clang-format off */
const RowanLesson rowan_connect4_lessons[] = {
  { "rules", N_ ("Line Up Four"),
    N_ ("Four discs in a row win: across, up or slanting."),
    ROWAN_PUZZLE_THEME_FINISH, {
    { GAME, "",
      ROWAN_GOAL_DEFEND, 0, NULL,
      N_ ("Pick any column, and your disc falls to the bottom."),
      N_ ("That is one move. You and Yellow take turns, one disc each.") },
    { GAME, "d1 d2 e1 e2 c1 b1",
      ROWAN_GOAL_WIN, 1, "f1",
      N_ ("Four of your discs in a row win the game. You have three. Add the fourth!"),
      N_ ("Four across. You win!"),
      "c1 d1 e1" },
    { GAME, "d1 c1 d2 e1 d3 c2",
      ROWAN_GOAL_WIN, 1, "d4",
      N_ ("A tower of four wins too. Finish yours."),
      N_ ("Four up. You win!"),
      "d1 d2 d3" },
    { GAME, "c1 d1 d2 e1 e2 f1 e3 f2 f3 b1",
      ROWAN_GOAL_WIN, 1, "f4",
      N_ ("Slanting lines are the hardest to see. Finish this one."),
      N_ ("Four slanting. You win!"),
      "c1 d2 e3" },
  } },

  { "block", N_ ("Block a Line"),
    N_ ("Before every move, ask two things. Can I win? Can my opponent win?"),
    ROWAN_PUZZLE_THEME_BLOCK, {
    { GAME, "d1 c1 d2 c2 e1 c3",
      ROWAN_GOAL_DEFEND, 1, "c4",
      N_ ("Yellow needs just one more disc to win. That is called a threat. Block it!"),
      N_ ("Blocked. That tower can never reach four."),
      "c1 c2 c3" },
    { GAME, "d1 d2 c1 e1 a1",
      ROWAN_GOAL_DEFEND, 1, "b1",
      N_ ("Now you are Yellow. A threat can have a gap in it. Block Red!"),
      N_ ("Well spotted. Gaps are easy to miss."),
      "a1 c1 d1" },
    { GAME, "d1 c1 d2 c2 d3 c3",
      ROWAN_GOAL_WIN, 1, "d4",
      N_ ("You are Red, and Yellow has three. But wait! Is there something better than "
          "blocking?"),
      N_ ("Yes! If you can win, there is no need to block.") },
  } },

  { "fork", N_ ("Two Threats at Once"),
    N_ ("Your opponent can block only one threat. Make two at once, and you win."),
    ROWAN_PUZZLE_THEME_FORK, {
    { GAME, "d1 d2 e1 e2",
      ROWAN_GOAL_WIN, 2, "c1,f1",
      N_ ("Make three in a row with room at both ends. Yellow can block only one end."),
      N_ ("Yellow blocked one end, and you won at the other."),
      "d1 e1" },
    { GAME, "f1 b1 f2 b2 f3 f4 d1 a1",
      ROWAN_GOAL_WIN, 2, "e1",
      N_ ("Find the disc that gives you two places to win."),
      N_ ("Filling the gap gave you two threats at once."),
      "d1 f1" },
    { GAME, "c1 d1 c2 e1 b1 a1 d2 d3",
      ROWAN_GOAL_WIN, 2, "b2",
      N_ ("It works higher up too, if discs can land at both ends. Win in two turns."),
      N_ ("Both ends were ready for your disc."),
      "c2 d2" },
  } },

  { "guard", N_ ("Stop It Early"),
    N_ ("Two discs with room on both sides are a danger. Stop them before they become three."),
    ROWAN_PUZZLE_THEME_DEFEND, {
    { GAME, "d1 d2 e1",
      ROWAN_GOAL_DEFEND, 2, "c1,f1",
      N_ ("One more red disc here would make two threats at once. Stop that "
          "now!"),
      N_ ("Now three red discs there would have only one open end."),
      "d1 e1" },
    { GAME, "d1 d2 f1",
      ROWAN_GOAL_DEFEND, 2, "c1,e1,g1",
      N_ ("These two red discs have a gap, but the danger is the same. Stop it!"),
      N_ ("Safe. Red cannot make two threats in that row now."),
      "d1 f1" },
  } },

  { "above", N_ ("Look Above"),
    N_ ("Each disc is a step for the next one. Look at the hole above before you play."),
    ROWAN_PUZZLE_THEME_DEFEND, {
    { GAME, "d1 e1 c1 d2 f1 c2 f2 e2",
      ROWAN_GOAL_DEFEND, 1, "a1,c3,d3,e3,f3,g1",
      N_ ("Yellow would win at b2, but no disc can land there yet. Play a move that keeps it "
          "that way."),
      N_ ("Good. Playing b1 would have let Yellow land on b2."),
      "c2 d2 e2 b2" },
    { GAME, "d1 e1 c1 d2 f1 c2 f2 e2 b1",
      ROWAN_GOAL_WIN, 1, "b2",
      N_ ("Now you are Yellow, and Red did not look above. Win!"),
      N_ ("Red built the step that you needed.") },
  } },

  { "stack", N_ ("One Threat Above Another"),
    N_ ("With two winning holes on top of each other, blocking the lower one opens the upper "
        "one."),
    ROWAN_PUZZLE_THEME_STACK, {
    { GAME, "f1 b1 b2 b3 d1 e1 d2 f2 d3 d4 e2 d5 f3 f4 e3 e4",
      ROWAN_GOAL_WIN, 2, "c1",
      N_ ("You would win at c2, and at c3 just above it. Start filling that column."),
      N_ ("Yellow had to block, and that block was your step up."),
      "b2 d2 e2 d3 e3 f3" },
    { GAME, "b1 b2 d1 e1 d2 a1 a2 b3 f1 a3 f2 e2 c1 c2 e3",
      ROWAN_GOAL_WIN, 2, "c3",
      N_ ("Now you are Yellow. One disc joins both of these lines. Win in two turns."),
      N_ ("One disc made two threats, one above the other."),
      "a3 b3 a1 b2" },
  } },

  { "forcing", N_ ("Threat After Threat"),
    N_ ("A threat tells your opponent where to play. Use that to get the discs that you need."),
    ROWAN_PUZZLE_THEME_FORCING, {
    { GAME, "d1 b1 d2 d3 d4 c1 c2 e1",
      ROWAN_GOAL_WIN, 3, "b2",
      N_ ("Make a threat that Yellow must block. Then make two at once. Win in three turns."),
      N_ ("Yellow never had a free move."),
      "c2 d2" },
    { GAME, "d1 f1 e1 e2 a1 d2 g1 f2 g2 f3 f4 d3 d4",
      ROWAN_GOAL_WIN, 3, "c1",
      N_ ("Start with a threat that Red must block, and win in three turns."),
      N_ ("Red kept blocking, and you kept building."),
      "d2 e2 f2" },
  } },

  { "parity", N_ ("Odd and Even Threats"),
    N_ ("When the board fills up, rows 3 and 5 are good for Red, and rows 2, 4 and 6 for "
        "Yellow."),
    ROWAN_PUZZLE_THEME_WAITING, {
    { GAME, "d1 e1 f1 c1 f2 d2 e2 b1 b2 a1 b3 e3 d3 c2 b4 e4 c3 f3 f4 d4 f5 f6 d5 g1 g2 b5 "
            "g3 d6 b6 e5 e6 c4 c5 c6",
      ROWAN_GOAL_WIN, 3, "g4",
      N_ ("You are Red and would win at a3, in an odd row. Stay out of that column until Yellow "
          "has to play there."),
      N_ ("Yellow ran out of other moves. Red’s best threats are in odd rows."),
      "b3 c3 d3 a3" },
    { GAME, "e1 c1 f1 f2 g1 d1 f3 c2 a1 g2 a2 b1 c3 d2 g3 c4 e2 e3 b2 b3 c5 b4 f4 b5 d3 f5 "
            "f6 d4 d5 d6 b6 c6 e4 e5 e6",
      ROWAN_GOAL_WIN, 3, "g4",
      N_ ("Now you are Yellow and would win at a4, in an even row. Wait for Red to play under "
          "it."),
      N_ ("Red ran out of other moves. Yellow’s best threats are in even rows."),
      "b4 c4 d4 a4" },
  } },

  { NULL },
};
/* clang-format on */
