/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/native/rowan-keyfile-private.h"
#include "formats/text/rowan-notation.h"
#include "formats/text/rowan-seconds.h"

#define MAIN_LINE 0

/* A line that waits to be written. */
typedef struct
{
  RowanNodeId first;
  guint parent_line;
} Branch;

typedef struct
{
  const RowanSavedGame *game;
  const RowanRecord *record;
  GString *text;
  GHashTable *extras; /* from a group's name to the lines that it is still owed */
  GArray *branches;
} Writer;

static void
free_lines (gpointer lines)
{
  g_string_free (lines, TRUE);
}

static GHashTable *
gather_extras (const RowanRecord *record)
{
  GHashTable *groups =
      g_hash_table_new_full (rowan_ini_hash_name, rowan_ini_equal_names, NULL, free_lines);
  const GPtrArray *extras = rowan_record_get_extras (record);

  for (guint i = 0; i < extras->len; i++)
    {
      const RowanExtra *extra = extras->pdata[i];

      if (!g_hash_table_contains (groups, extra->group))
        g_hash_table_insert (groups, extra->group, g_string_new (NULL));
      g_string_append_printf (g_hash_table_lookup (groups, extra->group), "%s=%s\n", extra->key,
                              extra->value);
    }

  return groups;
}

static void
write_extras (Writer *self, const char *group)
{
  const GString *lines = g_hash_table_lookup (self->extras, group);

  if (lines != NULL)
    g_string_append (self->text, lines->str);
  g_hash_table_remove (self->extras, group);
}

static void
write_value (Writer *self, const char *value)
{
  g_string_append_c (self->text, '=');
  rowan_ini_append_escaped (self->text, value);
  g_string_append_c (self->text, '\n');
}

/* Writes nothing for a @value of NULL. */
static void
write_text (Writer *self, const char *key, const char *value)
{
  if (value == NULL)
    return;

  g_string_append (self->text, key);
  write_value (self, value);
}

static void
write_override (Writer *self, const char *key, int value, int usual)
{
  if (value != usual)
    g_string_append_printf (self->text, "%s=%d\n", key, value);
}

static void
write_rules (Writer *self)
{
  const RowanRules *rules = rowan_record_get_rules (self->record);
  RowanRules named = rowan_rules_for_game (rules->game);

  write_text (self, KEY_RULES, rowan_game_get_id (rules->game));
  write_override (self, KEY_COLUMNS, rules->columns, named.columns);
  write_override (self, KEY_ROWS, rules->rows, named.rows);
  write_override (self, KEY_WIN_LENGTH, rules->win_length, named.win_length);
  if (!rules->gravity != !named.gravity)
    write_text (self, KEY_GRAVITY, rules->gravity ? "true" : "false");
  write_override (self, KEY_FIRST_TURN_STONES, rules->first_turn_stones, named.first_turn_stones);
  write_override (self, KEY_TURN_STONES, rules->turn_stones, named.turn_stones);
  if (rowan_record_get_start (self->record)->opening != ROWAN_OPENING_NONE)
    write_text (self, KEY_OPENING, OPENING_SWAP2);
}

static void
write_header (Writer *self)
{
  RowanTimeControl control = rowan_record_get_time_control (self->record);

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      const RowanPlayer *player = rowan_record_get_player (self->record, side);

      write_text (self, KEY_PLAYER (side), player->name);
      write_override (self, KEY_LEVEL (side), player->level, ROWAN_HUMAN);
    }

  write_text (self, KEY_DATE, rowan_record_get_date (self->record));
  write_text (self, KEY_GAME_ID, rowan_record_get_game_id (self->record));
  if (control.base_ms > 0)
    write_text (self, KEY_TIME, rowan_seconds_name (control.base_ms).text);
  if (control.increment_ms > 0)
    write_text (self, KEY_INCREMENT, rowan_seconds_name (control.increment_ms).text);
  for (RowanInfo info = 0; info < ROWAN_N_INFOS; info++)
    write_text (self, rowan_keyfile_info_keys[info], rowan_record_get_info (self->record, info));
}

static void
write_set_up (Writer *self)
{
  const RowanPosition *start = rowan_record_get_start (self->record);
  const RowanRules *rules = &start->rules;

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      g_autofree char *cells = rowan_notation_list_stones (start, side);

      write_text (self, KEY_SET_UP (side), *cells != '\0' ? cells : NULL);
    }

  if (start->n_stones > 0 || start->side_to_move != ROWAN_SIDE_FIRST)
    write_text (self, KEY_SET_UP_SIDE, rowan_side_get_id (start->side_to_move));
  write_override (self, KEY_SET_UP_STONES_LEFT, start->stones_left,
                  start->n_stones == 0 ? rules->first_turn_stones : rules->turn_stones);
}

static RowanName
name_anchor (const Writer *self, RowanNodeId id)
{
  const RowanNode *node = rowan_record_get_node (self->record, id);
  RowanName name = { "0" };

  if (id != ROWAN_ROOT)
    g_snprintf (name.text, sizeof name.text, "%d %s", node->depth,
                rowan_move_name (node->move).text);
  return name;
}

static void
write_note (Writer *self, const char *word, RowanNodeId id, const char *value)
{
  g_string_append (self->text, word);
  if (id != ROWAN_ROOT)
    g_string_append (g_string_append_c (self->text, ' '), name_anchor (self, id).text);
  write_value (self, value);
}

static void
write_notes (Writer *self, RowanNodeId id, gboolean ends_main_line)
{
  const RowanNode *node = rowan_record_get_node (self->record, id);

  /* Left unsaid at the end, the cursor follows moves that are added by hand. */
  if (id == self->game->cursor && !ends_main_line)
    write_text (self, KEY_CURSOR, name_anchor (self, id).text);
  if (node->comment != NULL)
    write_note (self, KEY_COMMENT, id, node->comment);
  if (node->time_left_ms != ROWAN_NO_TIME)
    write_note (self, KEY_TIME_LEFT, id, rowan_seconds_name (node->time_left_ms).text);
  if (ends_main_line && self->game->turn_elapsed_ms > 0)
    write_note (self, KEY_TIME_RUNNING, id, rowan_seconds_name (self->game->turn_elapsed_ms).text);
  if (node->forfeit.kind != ROWAN_FORFEIT_NONE)
    write_note (self,
                node->forfeit.kind == ROWAN_FORFEIT_RESIGNATION ? KEY_RESIGNED : KEY_TIMED_OUT, id,
                rowan_side_get_id (node->forfeit.loser));
}

static void
write_grade (Writer *self, RowanNodeId id)
{
  g_autofree char *value = NULL;

  if (rowan_record_get_node (self->record, id)->verdict == NULL)
    return;

  value = rowan_keyfile_write_verdict (self->record, id);
  write_note (self, KEY_GRADE, id, value);
}

static void
queue_branches (Writer *self, RowanNodeId child, guint line)
{
  while (child != ROWAN_NO_NODE &&
         (child = rowan_record_get_node (self->record, child)->next_sibling) != ROWAN_NO_NODE)
    g_array_append_vals (self->branches, &(Branch){ child, line }, 1);
}

static void
write_line (Writer *self, RowanNodeId first, guint line)
{
  RowanNodeId before =
      first == ROWAN_ROOT ? ROWAN_ROOT : rowan_record_get_node (self->record, first)->parent;
  RowanNodeId last = rowan_record_find_end (self->record, first);
  g_autofree char *moves = rowan_notation_write (self->record, before, last);

  write_text (self, KEY_MOVES, moves);
  for (RowanNodeId id = first; id != ROWAN_NO_NODE;)
    {
      write_notes (self, id, line == MAIN_LINE && id == last);
      if (line == MAIN_LINE)
        write_grade (self, id);
      id = rowan_record_get_node (self->record, id)->first_child;
      queue_branches (self, id, line);
    }
}

static void
open_group (Writer *self, const char *name)
{
  g_string_append_printf (self->text, "\n[%s]\n", name);
  write_extras (self, name);
}

static void
write_variations (Writer *self)
{
  /* Writing a variation queues its own branches. */
  for (guint line = 1; line <= self->branches->len; line++)
    {
      Branch branch = g_array_index (self->branches, Branch, line - 1);
      g_autofree char *name = g_strdup_printf (GROUP_VARIATION "%u", line);

      open_group (self, name);
      write_override (self, KEY_VARIATION, (int) branch.parent_line, MAIN_LINE);
      write_text (
          self, KEY_AFTER,
          name_anchor (self, rowan_record_get_node (self->record, branch.first)->parent).text);
      write_line (self, branch.first, line);
    }
}

static void
write_other_groups (Writer *self)
{
  const GPtrArray *extras = rowan_record_get_extras (self->record);

  for (guint i = 0; i < extras->len; i++)
    {
      const char *group = ((const RowanExtra *) extras->pdata[i])->group;

      if (g_hash_table_contains (self->extras, group) && !rowan_ini_equal_names (group, GROUP_END))
        open_group (self, group);
    }
}

GBytes *
rowan_keyfile_write (const RowanSavedGame *game)
{
  g_autoptr (GHashTable) extras = gather_extras (game->record);
  g_autoptr (GArray) branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  Writer self = { game, game->record, g_string_new ("[" GROUP_GAME "]\n"), extras, branches };

  write_text (&self, KEY_VERSION, G_STRINGIFY (KEYFILE_VERSION));
  write_text (&self, KEY_END_MARK, "true");
  write_rules (&self);
  write_header (&self);
  write_extras (&self, GROUP_GAME);
  write_set_up (&self);
  write_line (&self, ROWAN_ROOT, MAIN_LINE);
  write_variations (&self);
  write_other_groups (&self);
  open_group (&self, GROUP_END);

  return g_string_free_to_bytes (self.text);
}
