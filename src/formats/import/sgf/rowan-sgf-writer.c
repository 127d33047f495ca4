/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/import/sgf/rowan-sgf-private.h"
#include "formats/text/rowan-seconds.h"
#include "formats/text/rowan-tokens.h"

#include <string.h>

#define MOVES_PER_LINE 10

static const char letters[ROWAN_N_SIDES] = { 'B', 'W' };

/* Ends a value with @value. */
static void
write_escaped (GString *text, const char *value, const char *special)
{
  for (; *value != '\0'; value++)
    {
      if (strchr (special, *value) != NULL)
        g_string_append_c (text, '\\');
      g_string_append_c (text, *value);
    }
  g_string_append_c (text, ']');
}

/* Writes nothing for a @value of NULL. */
static void
write_text (GString *text, const char *property, const char *value)
{
  if (value == NULL)
    return;

  g_string_append_printf (text, "%s[", property);
  write_escaped (text, value, "]\\");
}

static void
write_point (GString *text, const RowanRules *rules, RowanCell cell)
{
  const char point[] = { '[', (char) ('a' + cell.column), (char) ('a' + rules->rows - 1 - cell.row),
                         ']' };

  g_string_append_len (text, point, sizeof point);
}

static void
write_override (GString *text, const char *word, int value, int usual)
{
  if (value != usual)
    g_string_append_printf (text, " %s%d", word, value);
}

/* The name that another program gave the rules, if it still means them; or else Rowan's. */
static const char *
name_rules (const RowanRecord *record)
{
  const char *name = rowan_record_get_info (record, ROWAN_INFO_RULES_NAME);
  RowanGame game = rowan_record_get_rules (record)->game;
  RowanGame meant;

  return name != NULL && strpbrk (name, "=]\\") == NULL &&
                 rowan_raw_game_parse_rules (name, &meant) && meant == game
             ? name
             : rowan_game_get_id (game);
}

static void
write_rules (GString *text, const RowanRecord *record)
{
  const RowanRules *rules = rowan_record_get_rules (record);
  RowanRules named = rowan_rules_for_game (rules->game);

  g_string_append_printf (text, "SZ[%d", rules->columns);
  if (rules->rows != rules->columns)
    g_string_append_printf (text, ":%d", rules->rows);

  g_string_append_printf (text, "]RU[%s", name_rules (record));
  write_override (text, SGF_RULE_WIN_LENGTH, rules->win_length, named.win_length);
  write_override (text, SGF_RULE_GRAVITY, rules->gravity != FALSE, named.gravity);
  write_override (text, SGF_RULE_FIRST_STONES, rules->first_turn_stones, named.first_turn_stones);
  write_override (text, SGF_RULE_STONES, rules->turn_stones, named.turn_stones);
  g_string_append_c (text, ']');
}

static void
write_result (GString *text, const RowanRecord *record)
{
  static const char *const results[] = {
    [ROWAN_OUTCOME_FIRST] = "B+", [ROWAN_OUTCOME_SECOND] = "W+", [ROWAN_OUTCOME_DRAW] = "0"
  };
  RowanNodeId end = rowan_record_find_end (record, ROWAN_ROOT);
  RowanForfeit forfeit = rowan_record_get_node (record, end)->forfeit;
  const char *stated = rowan_record_get_info (record, ROWAN_INFO_RESULT);
  RowanOutcome stated_outcome = rowan_outcome_from_id (stated);
  RowanPosition position;

  rowan_record_get_position (record, end, &position);
  if (position.outcome != ROWAN_OUTCOME_UNFINISHED)
    write_text (text, "RE", results[position.outcome]);
  else if (forfeit.kind == ROWAN_FORFEIT_AGREEMENT)
    write_text (text, "RE", results[ROWAN_OUTCOME_DRAW]);
  else if (forfeit.kind != ROWAN_FORFEIT_NONE)
    g_string_append_printf (text, "RE[%c+%c]", letters[rowan_side_other (forfeit.loser)],
                            forfeit.kind == ROWAN_FORFEIT_RESIGNATION ? 'R' : 'T');
  else if (stated_outcome == ROWAN_OUTCOME_UNFINISHED)
    write_text (text, g_strcmp0 (stated, "Void") == 0 ? "RE" : SGF_FREE_RESULT, stated);
  else
    g_string_append_printf (
        text, "RE[%s%s]", results[stated_outcome],
        stated_outcome != ROWAN_OUTCOME_DRAW &&
                g_strcmp0 (rowan_record_get_info (record, ROWAN_INFO_TERMINATION), SGF_FORFEIT) == 0
            ? "F"
            : "");
}

/* DT has a fixed form, so any other date also goes into a property of its own. */
static void
write_date (GString *text, const char *date)
{
  g_autofree char *day = NULL;

  if (date == NULL ||
      rowan_tokens_hold (date, "\\A\\d{4}(-\\d\\d){0,2}(,\\d\\d[-\\d]{0,8}+){0,31}\\z"))
    {
      write_text (text, "DT", date);
      return;
    }

  rowan_tokens_search (date, "\\A(\\d{4}[-./]\\d\\d[-./]\\d\\d)\\b", &day);
  write_text (text, "DT", day != NULL ? g_strdelimit (day, "./", '-') : NULL);
  write_text (text, SGF_FREE_DATE, date);
}

static void
write_header (GString *text, const RowanRecord *record)
{
  RowanTimeControl control = rowan_record_get_time_control (record);

  write_text (text, "PB", rowan_record_get_player (record, ROWAN_SIDE_FIRST)->name);
  write_text (text, "PW", rowan_record_get_player (record, ROWAN_SIDE_SECOND)->name);
  write_date (text, rowan_record_get_date (record));
  if (control.base_ms > 0)
    write_text (text, "TM", rowan_seconds_name (control.base_ms).text);
  if (control.increment_ms > 0)
    g_string_append_printf (text, "OT[%s fischer]", rowan_seconds_name (control.increment_ms).text);

  write_result (text, record);
  for (const RowanSgfProperty *known = rowan_sgf_properties; known->property != NULL; known++)
    write_text (text, known->property, rowan_record_get_info (record, known->info));
}

static void
write_set_up (GString *text, const RowanPosition *start)
{
  const RowanRules *rules = &start->rules;

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    for (int i = 0, n_written = 0; i < rowan_rules_count_cells (rules); i++)
      {
        RowanCell cell = rowan_cell (i % rules->columns, i / rules->columns);

        if (!rowan_position_holds (start, cell, side))
          continue;
        if (n_written++ == 0)
          g_string_append_printf (text, "A%c", letters[side]);
        write_point (text, rules, cell);
      }

  if (start->n_stones > 0 || start->side_to_move != ROWAN_SIDE_FIRST)
    g_string_append_printf (text, "PL[%c]", letters[start->side_to_move]);
  if (start->stones_left != (start->n_stones == 0 ? rules->first_turn_stones : rules->turn_stones))
    g_string_append_printf (text, SGF_STONES_LEFT "[%d]", start->stones_left);
}

static void
write_notes (GString *text, const RowanRules *rules, const RowanNode *node)
{
  for (RowanShape shape = 0; node->marks != NULL && shape < ROWAN_N_SHAPES; shape++)
    for (guint i = 0, n_written = 0; i < node->marks->n_items; i++)
      {
        const RowanMark *mark = &node->marks->items[i];

        if (shape == ROWAN_SHAPE_NONE ? mark->label == NULL : mark->shape != shape)
          continue;
        if (n_written++ == 0)
          g_string_append (text, rowan_sgf_mark_properties[shape]);
        write_point (text, rules, mark->cell);
        if (shape == ROWAN_SHAPE_NONE)
          {
            text->str[text->len - 1] = ':';
            write_escaped (text, mark->label, "]\\:");
          }
      }

  write_text (text, "C", node->comment);
}

static gboolean
has_siblings (const RowanRecord *record, RowanNodeId id)
{
  const RowanNode *node = rowan_record_get_node (record, id);

  return node->next_sibling != ROWAN_NO_NODE ||
         rowan_record_get_node (record, node->parent)->first_child != id;
}

static void
write_move (GString *text, const RowanRecord *record, RowanNodeId id)
{
  const RowanRules *rules = rowan_record_get_rules (record);
  const RowanNode *node = rowan_record_get_node (record, id);

  if (has_siblings (record, id))
    g_string_append (text, "\n(");
  else if (node->depth % MOVES_PER_LINE == 1)
    g_string_append_c (text, '\n');

  g_string_append_c (g_string_append_c (text, ';'), letters[node->side]);
  if (node->move.kind == ROWAN_MOVE_STONE)
    write_point (text, rules, node->move.cell);
  else
    /* Renlib knows no other pass than "tt". */
    g_string_append (text, MAX (rules->columns, rules->rows) <= SGF_MAX_SIZE_WITH_TT_PASS ? "[tt]"
                                                                                          : "[]");

  if (node->time_left_ms != ROWAN_NO_TIME)
    g_string_append_printf (text, "%cL[%s]", letters[node->side],
                            rowan_seconds_name (node->time_left_ms).text);
  write_notes (text, rules, node);
}

/* Closes every variation that ends with the leaf @id. */
static void
close_variations (GString *text, const RowanRecord *record, RowanNodeId id)
{
  for (; id != ROWAN_ROOT; id = rowan_record_get_node (record, id)->parent)
    {
      if (has_siblings (record, id))
        g_string_append_c (text, ')');
      if (rowan_record_get_node (record, id)->next_sibling != ROWAN_NO_NODE)
        return;
    }
}

GBytes *
rowan_sgf_write (const RowanRecord *record, RowanFeatures *kept)
{
  GString *text = g_string_new (
      "(;FF[4]GM[" G_STRINGIFY (SGF_GAME_GOMOKU) "]CA[UTF-8]AP[Rowan:" PACKAGE_VERSION "]");

  *kept = ROWAN_ALL_FEATURES &
          ~(ROWAN_FEATURE_EXTRAS | ROWAN_FEATURE_LEVELS | ROWAN_FEATURE_OTHER_FORFEITS |
            ROWAN_FEATURE_CURSOR | ROWAN_FEATURE_GRADES);
  write_rules (text, record);
  write_header (text, record);
  write_set_up (text, rowan_record_get_start (record));
  write_notes (text, rowan_record_get_rules (record), rowan_record_get_node (record, ROWAN_ROOT));

  for (RowanNodeId id = ROWAN_ROOT;
       (id = rowan_record_walk (record, id, ROWAN_ROOT)) != ROWAN_NO_NODE;)
    {
      write_move (text, record, id);
      if (rowan_record_get_node (record, id)->first_child == ROWAN_NO_NODE)
        close_variations (text, record, id);
    }

  return g_string_free_to_bytes (g_string_append (text, ")\n"));
}
