/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/import/sgf/rowan-sgf-private.h"
#include "formats/text/rowan-notation.h"
#include "formats/text/rowan-seconds.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_NAME_LENGTH 64

/* Far more than any position needs, even with stones taken off again. */
#define MAX_SET_UP_ITEMS (16 * ROWAN_MAX_CELLS)

typedef struct
{
  RowanRawGame *raw;
  RowanSgfInfo info;
  const char *text;
  const char *next;
  GString *value;
  int depth; /* of open parentheses */
  int n_nodes;
  gboolean has_closed; /* a variation, so that the main line is behind us */
  gboolean has_numbered_cells;

  /* The properties of a node come in any order, but these belong after its move. */
  GString *comment;
  guint first_item;
  gboolean has_marks;
  gint64 time_left_ms[ROWAN_N_SIDES];
} Reader;

const char *const rowan_sgf_mark_properties[ROWAN_N_SHAPES] = {
  [ROWAN_SHAPE_NONE] = "LB",   [ROWAN_SHAPE_TRIANGLE] = "TR", [ROWAN_SHAPE_SQUARE] = "SQ",
  [ROWAN_SHAPE_CIRCLE] = "CR", [ROWAN_SHAPE_CROSS] = "MA",
};

static gboolean
add (Reader *self, RowanItemKind kind, GError **error)
{
  return rowan_raw_game_add (self->raw, (RowanItem){ .kind = kind }, error);
}

static int
compare_marks_last (gconstpointer a, gconstpointer b, gpointer unused)
{
  return (((const RowanItem *) a)->kind == ROWAN_ITEM_MARK) -
         (((const RowanItem *) b)->kind == ROWAN_ITEM_MARK);
}

/* Puts the node's marks after its move. */
static void
order_marks (Reader *self)
{
  GArray *items = self->raw->items;
  g_autoptr (GArray) node = g_array_new (FALSE, FALSE, sizeof (RowanItem));

  g_array_append_vals (node, rowan_raw_game_get_item (self->raw, self->first_item),
                       items->len - self->first_item);
  g_array_sort_with_data (node, compare_marks_last, NULL);
  g_array_append_vals (g_array_set_size (items, self->first_item), node->data, node->len);
}

static gboolean
end_node (Reader *self, GError **error)
{
  gboolean fits =
      self->comment->len == 0 ||
      rowan_raw_game_add (self->raw, (RowanItem){ ROWAN_ITEM_COMMENT, .text = self->comment->str },
                          error);

  if (self->has_marks)
    order_marks (self);
  self->has_marks = FALSE;

  g_string_truncate (self->comment, 0);
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      if (fits && self->time_left_ms[side] != ROWAN_NO_TIME)
        fits = rowan_raw_game_add (
            self->raw, (RowanItem){ ROWAN_ITEM_TIME_LEFT, side, .ms = self->time_left_ms[side] },
            error);
      self->time_left_ms[side] = ROWAN_NO_TIME;
    }

  return fits;
}

/* Takes one point off the front of *@text: SGF's "jj" from the top left, or from the bottom left
 * Little Golem's "j10" and the "JJ" of Connect6 programs. */
static gboolean
take_point (Reader *self, const char **text, RowanItem *item)
{
  const char *point = *text;
  int row = 0;

  if (!g_ascii_isalpha (point[0]) || !g_ascii_isalnum (point[1]))
    return FALSE;

  item->from_top = g_ascii_isalpha (point[1]) &&
                   !(self->info.game == SGF_GAME_CONNECT6 && g_ascii_isupper (point[1]));
  if (g_ascii_isalpha (point[1]))
    {
      row = g_ascii_tolower (point[1]) - 'a';
      *text += 2;
    }
  else
    {
      for ((*text)++; g_ascii_isdigit (**text) && row < ROWAN_MAX_CELLS; (*text)++)
        row = row * 10 + g_ascii_digit_value (**text);
      row--;
      self->has_numbered_cells = TRUE;
    }

  item->cell = rowan_cell (g_ascii_tolower (point[0]) - 'a', row);
  return TRUE;
}

static gboolean
is_pass (const Reader *self, const char *value)
{
  return *value == '\0' || g_ascii_strcasecmp (value, "pass") == 0 ||
         (g_ascii_strcasecmp (value, "tt") == 0 &&
          MAX (self->raw->columns, self->raw->rows) <= SGF_MAX_SIZE_WITH_TT_PASS);
}

static gboolean
read_move (Reader *self, RowanSide side, const char *value, GError **error)
{
  RowanItem stones[ROWAN_MAX_TURN_STONES];
  const char *rest = value;
  int n_stones = 0;

  if (is_pass (self, value))
    return rowan_raw_game_add (self->raw, (RowanItem){ ROWAN_ITEM_PASS, side }, error);

  if (g_ascii_strcasecmp (value, "resign") == 0)
    {
      if (!self->has_closed && side != ROWAN_SIDE_NONE)
        {
          rowan_raw_game_state_result (self->raw, rowan_outcome_won_by (rowan_side_other (side)));
          self->raw->forfeit = ROWAN_FORFEIT_RESIGNATION;
        }
      return TRUE;
    }

  for (; *rest != '\0'; n_stones++, rest += strspn (rest, " ,"))
    {
      RowanItem stone = { ROWAN_ITEM_STONE, side };

      /* In a side line it is left to the replay, which gives up that line alone. */
      if (n_stones == ROWAN_MAX_TURN_STONES || !take_point (self, &rest, &stone))
        return self->has_closed
                   ? rowan_raw_game_add (self->raw,
                                         (RowanItem){ ROWAN_ITEM_WORD, side, .text = value }, error)
                   : rowan_notation_reject (value, error);
      stones[n_stones] = stone;
    }

  for (int i = 0; i < n_stones; i++)
    if (!rowan_raw_game_add (self->raw, stones[i], error))
      return FALSE;

  return TRUE;
}

/* A point, or a rectangle such as "aa:cc": its corners of the lowest and the highest numbers. */
static gboolean
parse_rectangle (Reader *self, const char *value, RowanItem *low, RowanCell *high)
{
  RowanItem to;

  if (!take_point (self, &value, low))
    return FALSE;

  to = *low;
  value += *value == ':';
  if (*value != '\0' && (!take_point (self, &value, &to) || *value != '\0'))
    return FALSE;

  *high = rowan_cell (MAX (low->cell.column, to.cell.column), MAX (low->cell.row, to.cell.row));
  low->cell = rowan_cell (MIN (low->cell.column, to.cell.column), MIN (low->cell.row, to.cell.row));
  return TRUE;
}

/* A value that is no mark is named as not kept, since the game does not depend on it. */
static gboolean
read_marks (Reader *self, RowanShape shape, char *value, GError **error)
{
  RowanItem mark = { ROWAN_ITEM_MARK, ROWAN_SIDE_NONE, .shape = shape };
  const char *points = shape == ROWAN_SHAPE_NONE ? strsep (&value, ":") : g_strstrip (value);
  gboolean has_numbered_cells = self->has_numbered_cells;
  RowanCell low;
  RowanCell high;

  if (value == NULL || !parse_rectangle (self, points, &mark, &high))
    {
      if (*points != '\0')
        rowan_sgf_drop (self->raw, rowan_sgf_mark_properties[shape]);
      return TRUE;
    }

  self->has_numbered_cells = has_numbered_cells;
  self->has_marks = TRUE;
  mark.text = shape == ROWAN_SHAPE_NONE ? value : NULL;
  low = mark.cell;
  for (int row = low.row; row <= MIN (high.row, MAX (low.row, ROWAN_MAX_SIZE)); row++)
    for (int column = low.column; column <= high.column; column++)
      {
        mark.cell = rowan_cell (column, row);
        if (!rowan_raw_game_add (self->raw, mark, error))
          return FALSE;
      }

  return TRUE;
}

static gboolean
read_set_up (Reader *self, RowanSide side, const char *value, GError **error)
{
  GArray *set_up = self->raw->set_up;
  RowanItem from = { ROWAN_ITEM_STONE, side };
  RowanCell to;

  if (*value == '\0')
    return TRUE;
  if (self->raw->n_moves > 0 || self->has_closed)
    return add (self, ROWAN_ITEM_LATE_SET_UP, error);
  if (!parse_rectangle (self, value, &from, &to))
    return rowan_notation_reject (value, error);

  for (int row = from.cell.row; row <= to.row; row++)
    for (int column = from.cell.column; column <= to.column; column++)
      {
        if (set_up->len == MAX_SET_UP_ITEMS)
          return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                                    _ ("There are more set-up stones than a board can hold"));
        g_array_append_vals (
            set_up, &(RowanItem){ ROWAN_ITEM_STONE, side, rowan_cell (column, row), from.from_top },
            1);
      }

  return TRUE;
}

/* "B" and "W", as in the names AB and WL. */
static RowanSide
side_of (char letter)
{
  if (g_ascii_toupper (letter) == 'B')
    return ROWAN_SIDE_FIRST;
  return g_ascii_toupper (letter) == 'W' ? ROWAN_SIDE_SECOND : ROWAN_SIDE_NONE;
}

static gboolean
read_property (Reader *self, const char *name, char *value, GError **error)
{
  if (g_str_equal (name, "C") || g_str_equal (name, "GC") || g_str_equal (name, "N"))
    {
      if (self->comment->len > 0 && *value != '\0')
        g_string_append_c (self->comment, '\n');
      g_string_append (self->comment, value);
      return TRUE;
    }

  for (RowanShape shape = 0; shape < ROWAN_N_SHAPES; shape++)
    if (g_str_equal (name, rowan_sgf_mark_properties[shape]))
      return read_marks (self, shape, value, error);

  g_strstrip (value);
  if (g_str_equal (name, "B") || g_str_equal (name, "W"))
    return read_move (self, side_of (name[0]), value, error);
  /* Gomoku Quest has the moves of the opening under names of its own. */
  if (g_str_equal (name, "QPR") || g_str_equal (name, "QSLB") || g_str_equal (name, "QSLW"))
    return read_move (self, ROWAN_SIDE_NONE, value, error);
  if (g_str_equal (name, "AB") || g_str_equal (name, "AW") || g_str_equal (name, "AE"))
    return read_set_up (self, side_of (name[1]), value, error);

  if (g_str_equal (name, "BL") || g_str_equal (name, "WL"))
    rowan_seconds_parse (value, &self->time_left_ms[side_of (name[0])]);
  else if (g_str_equal (name, "PL"))
    self->raw->side_to_move = self->raw->n_moves == 0 ? side_of (*value) : self->raw->side_to_move;
  else if (!self->has_closed)
    return rowan_sgf_read_info (&self->info, self->raw, name, value, error);
  else if (*value != '\0')
    rowan_sgf_drop (self->raw, name);

  return TRUE;
}

/* Reads "[…]" into self->value; FALSE if the text ends first. */
static gboolean
scan_value (Reader *self)
{
  const char *end = rowan_sgf_find_value_end (self->next, self->raw->source->has_misfits);

  g_string_truncate (self->value, 0);
  for (self->next++; self->next < end; self->next++)
    {
      gboolean is_escaped = *self->next == '\\' && self->next + 1 < end;

      self->next += is_escaped;
      if (!is_escaped || *self->next != '\n')
        g_string_append_c (self->value, *self->next);
    }

  if (*self->next == '\0')
    return FALSE;

  self->next++;
  return TRUE;
}

/* Old files spell names out, as in "AddBlack", where only the capitals count. A short name in
 * small letters was just typed so. */
static void
scan_name (Reader *self, char name[MAX_NAME_LENGTH + 1])
{
  const char *start = self->next;
  gsize length = 0;

  while (self->next - start < MAX_NAME_LENGTH && g_ascii_isalnum (*self->next))
    self->next++;

  for (const char *letter = start; letter < self->next; letter++)
    if (g_ascii_isupper (*letter) || self->next - start <= 2)
      name[length++] = g_ascii_toupper (*letter);
  name[length] = '\0';
}

static void
skip_space (Reader *self)
{
  while (g_unichar_isspace (g_utf8_get_char (self->next)))
    self->next = g_utf8_next_char (self->next);
}

static gboolean
scan_property (Reader *self, GError **error)
{
  const char *start = self->next;
  char name[MAX_NAME_LENGTH + 1];

  scan_name (self, name);
  skip_space (self);
  if (*self->next != '[' && *self->next != '\0')
    {
      g_autofree char *quoted = rowan_text_excerpt (start);

      return rowan_format_fail (
          error, ROWAN_FORMAT_ERROR_MALFORMED,
          /* Translators: %s is a piece of an SGF file. Keep "B[hh]" as it is. */
          _ ("“%s” is not a property, such as B[hh]"), quoted);
    }

  for (; *self->next == '[' && scan_value (self); skip_space (self))
    if (!read_property (self, name, self->value->str, error))
      return FALSE;

  return TRUE;
}

static gboolean
scan_punctuation (Reader *self, GError **error)
{
  char sign = *self->next++;

  if (!end_node (self, error))
    return FALSE;

  self->n_nodes += sign == ';';
  self->depth += (sign == '(') - (sign == ')');
  self->has_closed |= sign == ')';

  /* The root is one of the nodes, but no move. */
  if (!rowan_record_check_room (self->raw->header, MAX (MAX (self->n_nodes, self->depth) - 1, 0),
                                error) ||
      (sign != ';' && !add (self, sign == '(' ? ROWAN_ITEM_OPEN : ROWAN_ITEM_CLOSE, error)))
    return FALSE;

  self->first_item = self->raw->items->len;
  return TRUE;
}

static gboolean
blame_line (const Reader *self, GError **error)
{
  int line = g_array_index (self->raw->source->games, RowanSpan, self->raw->index).line;

  if (error != NULL &&
      (g_error_matches (*error, ROWAN_ERROR, ROWAN_ERROR_TOO_LARGE) ||
       g_error_matches (*error, ROWAN_FORMAT_ERROR, ROWAN_FORMAT_ERROR_OTHER_GAME)))
    return FALSE;

  for (const char *next = self->text; next < self->next; next++)
    line += *next == '\n';
  return rowan_format_blame_line (error, line);
}

static gboolean
check_for_go (const Reader *self, GError **error)
{
  const RowanRawGame *raw = self->raw;

  if (self->info.game > SGF_GAME_GO || raw->states_rules || raw->given != NULL)
    return TRUE;
  if (self->info.has_go_scoring)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_NEEDS_RULES,
                              _ ("This looks like a game of Go, since it has komi or a handicap"));
  return TRUE;
}

static void
suggest_rules (const Reader *self)
{
  RowanRules connect4 = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  RowanRawGame *raw = self->raw;

  if (raw->columns == connect4.columns && raw->rows == connect4.rows)
    rowan_raw_game_suggest (raw, ROWAN_GAME_CONNECT4);
  if (self->has_numbered_cells)
    rowan_raw_game_suggest (raw, ROWAN_GAME_CONNECT6);
  rowan_raw_game_suggest_fives (raw, self->info.game == SGF_GAME_RENJU ? ROWAN_GAME_RENJU
                                                                       : ROWAN_GAME_GOMOKU);
  rowan_raw_game_suggest (raw, ROWAN_GAME_CONNECT6);
  if (raw->columns > 0)
    rowan_raw_game_suggest (raw, ROWAN_GAME_TICTACTOE);
}

static gboolean
read_game (RowanRawGame *raw, GString *data, GError **error)
{
  g_autoptr (GString) value = g_string_new (NULL);
  g_autoptr (GString) comment = g_string_new (NULL);
  Reader self = { raw,
                  .text = data->str,
                  .next = data->str,
                  .value = value,
                  .comment = comment,
                  .time_left_ms = { ROWAN_NO_TIME, ROWAN_NO_TIME } };

  for (; *self.next != '\0'; skip_space (&self))
    if (!(strchr ("(;)", *self.next) != NULL ? scan_punctuation (&self, error)
                                             : scan_property (&self, error)))
      return blame_line (&self, error);

  raw->is_cut = self.depth > 0;
  suggest_rules (&self);
  return end_node (&self, error) && check_for_go (&self, error);
}

const RowanFormatClass rowan_sgf_format = {
  .extension = "sgf",
  .title = N_ ("Smart Game Format"),
  .signature = "\\(\\s*+;[\\s;]*+([A-Z]++\\s*+\\[|\\(\\s*+;|\\)\\s*+\\z)",
  .encoding_pattern = "[];\\s]CA\\s*+\\[\\s*+([-\\w.:]{1,40}+)\\s*+\\]",
  .split = rowan_sgf_split,
  .read = read_game,
  .write = rowan_sgf_write,
};
