/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-lessons.h"

#include <glib/gi18n.h>

#define GAME ROWAN_GAME_CONNECT6

/* A step is its game, moves, goal, turns, answers, prompt, praise and pattern. */

/* clang-format off */
const RowanLesson rowan_connect6_lessons[] = {
  { "rules", N_ ("Two Stones a Turn"),
    N_ ("You place two stones a turn, and six in a row win."),
    ROWAN_PUZZLE_THEME_FINISH, {
    { GAME, "j10",
      ROWAN_GOAL_DEFEND, 0, NULL,
      N_ ("Black began with one stone. From now on, every turn has two. You are White: place "
          "two stones anywhere."),
      N_ ("That is one turn. Now Black would place two.") },
    { GAME, "j10 j11 i10 k10 l10 k11 h11 m10 k9 l12 i9",
      ROWAN_GOAL_WIN, 1, "n10 o10",
      N_ ("Now you are Black. Six in a row win, so four and your two new stones are enough. "
          "Win!"),
      N_ ("Six across. You win!"),
      "j10 k10 l10 m10" },
    { GAME, "j10 j11 k9 h8 k11 h9 l11 m13 j8 i11 l8",
      ROWAN_GOAL_WIN, 1, "i9 l12",
      N_ ("Your two stones can fill two gaps. Finish this slanting line."),
      N_ ("Six slanting. You win!"),
      "h8 j10 k11 m13" },
  } },

  { "block", N_ ("Block a Four"),
    N_ ("Four stones in a line can win in one turn. Block them at once."),
    ROWAN_PUZZLE_THEME_BLOCK, {
    { GAME, "j10 i11 j11 i9 k9 k11 l11",
      ROWAN_GOAL_DEFEND, 1, "h11 m11,g11 m11,h11 n11",
      N_ ("White has four with room at both ends. Use both of your stones to stop it."),
      N_ ("It took both stones: one on each side."),
      "i11 j11 k11 l11" },
    { GAME, "j10 h11 i11 i9 k9 k11 l11",
      ROWAN_GOAL_DEFEND, 1, NULL,
      N_ ("This four has a gap. One stone can stop it, and then your other stone is free."),
      N_ ("Blocked. A stone in the gap is all that it takes."),
      "h11 i11 k11 l11" },
  } },

  { "count", N_ ("Counting Threats"),
    N_ ("Count the stones that it takes to block. Each one is a threat, and a turn can block "
        "two."),
    ROWAN_PUZZLE_THEME_BLOCK, {
    { GAME, "j10 i11 j11 h11 i9 k11 l11",
      ROWAN_GOAL_DEFEND, 1, NULL,
      N_ ("This four is closed at one end. It takes one stone to block, so it counts as one "
          "threat. Block it!"),
      N_ ("One threat costs you one stone."),
      "i11 j11 k11 l11" },
    { GAME, "j10 i12 j12 h12 k10 k12 l12 j8 h8 i9 i10 i7 l9 i11 l7",
      ROWAN_GOAL_DEFEND, 1, "i13 m12,i13 n12",
      N_ ("Now White has two threats, in two lines. Find both, and block them."),
      N_ ("Two threats cost you your whole turn.") },
    { GAME, "j10 i12 j12 k10 i8 k12 h9 i10 l10 l12 l8",
      ROWAN_GOAL_WIN, 1, "h10 m10,g10 h10,m10 n10",
      N_ ("White has two threats again. But look at your own stones before you block!"),
      N_ ("Yes! If you can win, there is no need to block.") },
  } },

  { "three", N_ ("Three Threats"),
    N_ ("Two stones can block two threats. Make three, and you win."),
    ROWAN_PUZZLE_THEME_FORK, {
    { GAME, "j10 i12 j12 k10 l10 i8 l7 m12 m13 m14 o9",
      ROWAN_GOAL_WIN, 2, "m10 m11,m9 m10,m8 m10",
      N_ ("An open four is two threats. Make one, and a second four where these lines meet. Win "
          "in two turns."),
      N_ ("Three threats, and White had only two stones."),
      "j10 k10 l10 m12 m13" },
    { GAME, "j10 h11 k8 k10 l10 i7 n12 j13 k13 h14 m7 l13 h8 o9 f10",
      ROWAN_GOAL_WIN, 2, NULL,
      N_ ("You have two open threes, and two stones. Make more threats than White can block."),
      N_ ("White could not block them all."),
      "j10 k10 l10 j13 k13 l13" },
  } },

  { "guard", N_ ("Stop the Attack"),
    N_ ("Open threes turn into threats. Spoil them before your opponent can make three at once."),
    ROWAN_PUZZLE_THEME_DEFEND, {
    { GAME, "j10 i12 j12 k7 g8 k12 m7 e10 h15 m8 m9",
      ROWAN_GOAL_DEFEND, 2, NULL,
      N_ ("White has two open threes, and could make three threats or more next turn. Spoil "
          "that now!"),
      N_ ("White can no longer make three threats at once."),
      "i12 j12 k12 m7 m8 m9" },
    { GAME, "j10 i12 j12 k10 l10 i8 l7 m12 m13",
      ROWAN_GOAL_DEFEND, 2, NULL,
      N_ ("Now you are White. Black’s three and pair meet at one point. Stop the attack."),
      N_ ("Black can no longer make three threats at once."),
      "j10 k10 l10 m12 m13" },
  } },

  { "forcing", N_ ("Two Threats, Then Three"),
    N_ ("Two threats use up your opponent’s whole turn. Use them to get ready for three."),
    ROWAN_PUZZLE_THEME_FORCING, {
    { GAME, "j11 i12 l10 j10 h9 j8 l8 h8 h10 h7 i7",
      ROWAN_GOAL_WIN, 3, "i9 k11",
      N_ ("Turn these two stones into an open four, so that White must use both stones. Then "
          "make three threats."),
      N_ ("White never had a free stone."),
      "h8 j10" },
    { GAME, "i12 l10 l11 h11 j12 l12 j13 l13 i10 m10 i9",
      ROWAN_GOAL_WIN, 3, "j11 k12,f13 g12",
      N_ ("Once more: first two threats, then three. Win in three turns."),
      N_ ("Two threats, then three: that is how real games are won.") },
  } },

  { NULL },
};
/* clang-format on */
