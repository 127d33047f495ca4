/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rules/rowan-rules.h"

#include "core/rowan-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Crosses and rings suit a board that one could sketch on paper. */
#define MAX_MARKS_SIZE 10

static const struct
{
  const char *id;
  const char *title;
  RowanRules rules;
} games[ROWAN_N_GAMES] = {
  { "connect4",
    /* Translators: the game with falling discs. Don't use a trademark such as "Connect Four". */
    N_ ("Four in a Row"),
    { ROWAN_GAME_CONNECT4, 7, 6, 4, TRUE, 1, 1, ROWAN_OVERLINE_WINS } },
  { "connect6",
    /* Translators: the game of six in a row, with two stones a turn. */
    N_ ("Connect6"),
    { ROWAN_GAME_CONNECT6, 19, 19, 6, FALSE, 1, 2, ROWAN_OVERLINE_WINS } },
  /* Translators: the game of five in a row. */
  { "gomoku", N_ ("Gomoku"), { ROWAN_GAME_GOMOKU, 15, 15, 5, FALSE, 1, 1, ROWAN_OVERLINE_WINS } },
  { "gomoku-exact",
    /* Translators: Gomoku in which six or more in a row don't win. */
    N_ ("Exact Gomoku"),
    { ROWAN_GAME_GOMOKU_EXACT, 15, 15, 5, FALSE, 1, 1, ROWAN_OVERLINE_IGNORED } },
  /* Translators: five in a row, with moves that are forbidden to Black. */
  { "renju", N_ ("Renju"), { ROWAN_GAME_RENJU, 15, 15, 5, FALSE, 1, 1, ROWAN_OVERLINE_RENJU } },
  { "tictactoe",
    N_ ("Tic-Tac-Toe"),
    { ROWAN_GAME_TICTACTOE, 3, 3, 3, FALSE, 1, 1, ROWAN_OVERLINE_WINS } },
};

const char *
rowan_game_get_id (RowanGame game)
{
  return games[game].id;
}

const char *
rowan_game_get_title (RowanGame game)
{
  return _ (games[game].title);
}

static gboolean
is_named (RowanGame game, const char *name)
{
  static const char *const aliases[ROWAN_N_GAMES][3] = {
    [ROWAN_GAME_CONNECT4] = { "Connect Four", "4 in a Row" },
    [ROWAN_GAME_CONNECT6] = { "Connect Six" },
    [ROWAN_GAME_GOMOKU] = { "Five in a Row", "5 in a Row" },
    [ROWAN_GAME_TICTACTOE] = { "Noughts and Crosses" },
  };

  for (const char *const *alias = aliases[game]; *alias != NULL; alias++)
    if (rowan_text_is_same_name (name, *alias))
      return TRUE;

  return rowan_text_is_same_name (name, games[game].id) ||
         rowan_text_is_same_name (name, games[game].title) ||
         rowan_text_is_same_name (name, rowan_game_get_title (game));
}

gboolean
rowan_game_parse (const char *id, RowanGame *game, GError **error)
{
  const char *ids[ROWAN_N_GAMES + 1] = { NULL };
  g_autofree char *known = NULL;
  g_autofree char *quoted = NULL;

  for (int i = 0; i < ROWAN_N_GAMES; i++)
    {
      ids[i] = games[i].id;
      if (is_named (i, id))
        {
          *game = i;
          return TRUE;
        }
    }

  known = g_strjoinv (", ", (char **) ids);
  quoted = rowan_text_excerpt (id);
  return rowan_fail (error, ROWAN_ERROR_INVALID_RULES,
                     /* Translators: the first %s is what was given, the second a list such as
                      * "connect4, renju". */
                     _ ("There are no rules named “%s”; choose from %s"), quoted, known);
}

static gboolean
take_length (const char **text, int *length)
{
  char *end = NULL;
  guint64 number = g_ascii_strtoull (*text, &end, 10);
  gboolean found = end != *text;

  *length = (int) MIN (number, G_MAXINT);
  *text = end + strspn (end, " ");
  return found;
}

gboolean
rowan_size_parse (const char *text, int *columns, int *rows)
{
  if (!take_length (&text, columns))
    return FALSE;

  *rows = *columns;
  if (*text == '\0')
    return TRUE;

  if (strncmp (text, "×", strlen ("×")) == 0)
    text += strlen ("×");
  else if (strchr ("xX:*", *text++) == NULL)
    return FALSE;

  return take_length (&text, rows) && *text == '\0';
}

RowanRules
rowan_rules_for_game (RowanGame game)
{
  return games[game].rules;
}

static gboolean
is_within (int value, int least, int most)
{
  return value >= least && value <= most;
}

gboolean
rowan_rules_differ_in_size_at_most (const RowanRules *self)
{
  RowanRules resized = games[self->game].rules;

  resized.columns = self->columns;
  resized.rows = self->rows;
  return rowan_rules_equal (self, &resized);
}

gboolean
rowan_rules_validate (const RowanRules *self, GError **error)
{
  int longer_side = MAX (self->columns, self->rows);

  if (!is_within (self->columns, ROWAN_MIN_SIZE, ROWAN_MAX_SIZE))
    /* Translators: the numbers are the least and the most. */
    return rowan_fail (error, ROWAN_ERROR_INVALID_RULES,
                       _ ("The number of columns must be from %d to %d"), ROWAN_MIN_SIZE,
                       ROWAN_MAX_SIZE);
  if (!is_within (self->rows, ROWAN_MIN_SIZE, ROWAN_MAX_SIZE))
    /* Translators: the numbers are the least and the most. */
    return rowan_fail (error, ROWAN_ERROR_INVALID_RULES,
                       _ ("The number of rows must be from %d to %d"), ROWAN_MIN_SIZE,
                       ROWAN_MAX_SIZE);
  if (!is_within (self->win_length, ROWAN_MIN_WIN_LENGTH, ROWAN_MAX_WIN_LENGTH))
    /* Translators: the numbers are the least and the most. */
    return rowan_fail (error, ROWAN_ERROR_INVALID_RULES, _ ("The win length must be from %d to %d"),
                       ROWAN_MIN_WIN_LENGTH, ROWAN_MAX_WIN_LENGTH);
  if (!is_within (self->first_turn_stones, 1, ROWAN_MAX_TURN_STONES) ||
      !is_within (self->turn_stones, 1, ROWAN_MAX_TURN_STONES))
    /* Translators: the numbers are the least and the most. */
    return rowan_fail (error, ROWAN_ERROR_INVALID_RULES,
                       _ ("The number of stones in a turn must be from %d to %d"), 1,
                       ROWAN_MAX_TURN_STONES);
  if (self->game == ROWAN_GAME_RENJU && !rowan_rules_differ_in_size_at_most (self))
    return rowan_fail (error, ROWAN_ERROR_INVALID_RULES,
                       _ ("In Renju only the size of the board can be changed"));
  if (self->win_length > longer_side)
    return rowan_fail (
        error, ROWAN_ERROR_INVALID_RULES,
        /* Translators: the numbers are the win length, the columns, the rows and the longer of
         * those two. */
        _ ("A line of %d does not fit on a %d × %d board; the win length can be at most %d"),
        self->win_length, self->columns, self->rows, longer_side);

  return TRUE;
}

gboolean
rowan_rules_equal (const RowanRules *a, const RowanRules *b)
{
  return a->game == b->game && a->columns == b->columns && a->rows == b->rows &&
         a->win_length == b->win_length && !a->gravity == !b->gravity &&
         a->first_turn_stones == b->first_turn_stones && a->turn_stones == b->turn_stones &&
         a->overline == b->overline;
}

gboolean
rowan_rules_are_standard (const RowanRules *self)
{
  return rowan_rules_equal (self, &games[self->game].rules);
}

RowanLook
rowan_rules_get_look (const RowanRules *self)
{
  if (self->gravity)
    return ROWAN_LOOK_DISCS;
  if (self->game == ROWAN_GAME_TICTACTOE && MAX (self->columns, self->rows) <= MAX_MARKS_SIZE)
    return ROWAN_LOOK_MARKS;
  return ROWAN_LOOK_STONES;
}

char *
rowan_rules_dup_title (const RowanRules *self)
{
  if (rowan_rules_differ_in_size_at_most (self))
    return g_strdup (rowan_game_get_title (self->game));

  /* Translators: the title of a game with the player's own rules; %d is the win length. */
  return g_strdup_printf (ngettext ("%d in a Row", "%d in a Row", self->win_length),
                          self->win_length);
}

const char *
rowan_rules_get_side_name (const RowanRules *self, RowanSide side)
{
  static const char *const names[][ROWAN_N_SIDES] = {
    [ROWAN_LOOK_DISCS] = { NC_ ("side", "Red"), NC_ ("side", "Yellow") },
    [ROWAN_LOOK_STONES] = { NC_ ("side", "Black"), NC_ ("side", "White") },
    /* Translators: the two players of tic-tac-toe, X and O, each in the singular. */
    [ROWAN_LOOK_MARKS] = { NC_ ("side", "Cross"), NC_ ("side", "Ring") },
  };

  g_return_val_if_fail (side != ROWAN_SIDE_NONE, NULL);

  return g_dpgettext2 (NULL, "side", names[rowan_rules_get_look (self)][side]);
}
