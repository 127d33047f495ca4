/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/native/rowan-keyfile-private.h"
#include "formats/text/rowan-notation.h"
#include "formats/text/rowan-seconds.h"

#include <string.h>

#define MAIN_LINE 0

/* A line that waits to be written. */
typedef struct
{
  RowanNodeId first;
  guint parent_line;
} Branch;

typedef struct
{
  RowanNoteScope scope;
  const RowanRecord *record;
  GKeyFile *file;
  const char *group;
  GArray *branches; /* NULL if variations are packed */
} Writer;

/* Writes nothing for a @value of NULL. */
static void
write_text (Writer *self, const char *key, const char *value)
{
  g_autofree char *escaped = NULL;
  g_autoptr (GString) text = NULL;

  if (value == NULL)
    return;

  g_key_file_set_string (self->file, self->group, key, value);
  if (strchr (value, '\t') == NULL && !g_str_has_suffix (value, " "))
    return;

  /* GKeyFile leaves these bare, and at the end of a line they would pass for a slip of typing. */
  escaped = g_key_file_get_value (self->file, self->group, key, NULL);
  text = g_string_sized_new (strlen (escaped));
  for (const char *next = escaped; *next != '\0'; next++)
    if (*next == '\t' || (*next == ' ' && next[1] == '\0'))
      g_string_append (text, *next == '\t' ? "\\t" : "\\s");
    else
      g_string_append_c (text, *next);
  g_key_file_set_value (self->file, self->group, key, text->str);
}

static void
write_override (Writer *self, const char *key, int value, int usual)
{
  if (value != usual)
    g_key_file_set_integer (self->file, self->group, key, value);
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
    write_text (self, KEY_OPENING,
                rowan_opening_get_id (rowan_record_get_start (self->record)->opening));
  if (rowan_record_get_start (self->record)->hides_fouls)
    write_text (self, KEY_HIDE_FORBIDDEN, "true");
}

static void
write_header (Writer *self)
{
  RowanTimeControl control = rowan_record_get_time_control (self->record);

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      const RowanPlayerInfo *player = rowan_record_get_player (self->record, side);

      write_text (self, KEY_PLAYER (side), player->name);
      write_override (self, KEY_LEVEL (side), player->level, ROWAN_HUMAN);
    }

  write_text (self, KEY_DATE, rowan_record_get_date (self->record));
  write_text (self, KEY_GAME_ID, rowan_record_get_game_id (self->record));
  if (control.base_ms > 0)
    write_text (self, KEY_TIME, rowan_seconds_name (control.base_ms).text);
  if (control.increment_ms > 0)
    write_text (self, KEY_INCREMENT, rowan_seconds_name (control.increment_ms).text);
  if (control.turn_ms > 0)
    write_text (self, KEY_TURN_TIME, rowan_seconds_name (control.turn_ms).text);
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
  g_autofree char *key = id != ROWAN_ROOT
                             ? g_strconcat (word, " ", name_anchor (self, id).text, NULL)
                             : g_strdup (word);

  write_text (self, key, value);
}

static void
write_notes (Writer *self, RowanNodeId id)
{
  if (rowan_keyfile_has_cursor (&self->scope, id))
    write_text (self, KEY_CURSOR, name_anchor (self, id).text);

  for (const RowanNoteKind *kind = rowan_keyfile_notes; kind->key != NULL; kind++)
    {
      g_autofree char *value = kind->write (&self->scope, id);

      if (value != NULL)
        write_note (self, kind->key, id, value);
    }
}

/* The variations that leave a line after @id. */
static void
write_branches (Writer *self, RowanNodeId id, guint line)
{
  RowanNodeId child = rowan_record_get_node (self->record, id)->first_child;
  RowanNodeId other = child != ROWAN_NO_NODE
                          ? rowan_record_get_node (self->record, child)->next_sibling
                          : ROWAN_NO_NODE;

  if (self->branches != NULL)
    for (; other != ROWAN_NO_NODE;
         other = rowan_record_get_node (self->record, other)->next_sibling)
      g_array_append_vals (self->branches, &(Branch){ other, line }, 1);
  else if (other != ROWAN_NO_NODE)
    {
      RowanNoteScope scope = { self->scope.game, self->scope.main_end };
      g_autofree char *packed = rowan_keyfile_pack (&scope, other);

      write_note (self, KEY_PACKED, id, packed);
    }
}

static void
write_line (Writer *self, RowanNodeId first, guint line)
{
  RowanNodeId before =
      first == ROWAN_ROOT ? ROWAN_ROOT : rowan_record_get_node (self->record, first)->parent;
  g_autofree char *moves =
      rowan_notation_write (self->record, before, rowan_record_find_end (self->record, first));

  write_text (self, KEY_MOVES, moves);
  self->scope.is_main_line = line == MAIN_LINE;
  for (RowanNodeId id = first; id != ROWAN_NO_NODE;
       id = rowan_record_get_node (self->record, id)->first_child)
    {
      write_notes (self, id);
      write_branches (self, id, line);
    }
}

static void
write_variations (Writer *self)
{
  /* Writing a variation queues its own branches. */
  for (guint line = 1; self->branches != NULL && line <= self->branches->len; line++)
    {
      Branch branch = g_array_index (self->branches, Branch, line - 1);
      g_autofree char *group = g_strdup_printf (GROUP_VARIATION "%u", line);

      self->group = group;
      write_override (self, KEY_VARIATION, (int) branch.parent_line, MAIN_LINE);
      write_text (
          self, KEY_AFTER,
          name_anchor (self, rowan_record_get_node (self->record, branch.first)->parent).text);
      write_line (self, branch.first, line);
    }
}

/* Those of @group, or if that is NULL, of all but the first and the last. */
static void
write_extras (Writer *self, const char *group)
{
  const GPtrArray *extras = rowan_record_get_extras (self->record);

  for (guint i = 0; i < extras->len; i++)
    {
      const RowanExtra *extra = extras->pdata[i];

      if (group != NULL
              ? g_str_equal (extra->group, group)
              : !g_str_equal (extra->group, GROUP_GAME) && !g_str_equal (extra->group, GROUP_END))
        g_key_file_set_value (self->file, extra->group, extra->key, extra->value);
    }
}

/* Version 1 knows no marks, no agreed draw and none of Renju's opening rules. */
static gboolean
suits_version_1 (const RowanRecord *record)
{
  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (record, id, ROWAN_ROOT))
    if (rowan_record_get_node (record, id)->forfeit.kind == ROWAN_FORFEIT_AGREEMENT ||
        rowan_record_get_node (record, id)->marks != NULL)
      return FALSE;

  return rowan_record_get_start (record)->opening <= ROWAN_OPENING_SWAP2;
}

static GBytes *
write_game (const RowanSavedGame *game, gboolean packs)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GArray) branches = !packs ? g_array_new (FALSE, FALSE, sizeof (Branch)) : NULL;
  Writer self = { { game, rowan_record_find_end (game->record, ROWAN_ROOT) },
                  game->record,
                  file,
                  GROUP_GAME,
                  branches };
  gsize size = 0;
  char *text;

  g_key_file_set_integer (file, GROUP_GAME, KEY_VERSION,
                          !packs && suits_version_1 (game->record) ? 1 : KEYFILE_VERSION);
  g_key_file_set_boolean (file, GROUP_GAME, KEY_END_MARK, TRUE);
  write_rules (&self);
  write_header (&self);
  write_extras (&self, GROUP_GAME);
  write_set_up (&self);
  write_line (&self, ROWAN_ROOT, MAIN_LINE);
  write_variations (&self);
  write_extras (&self, NULL);

  /* This is the only way to an empty group. */
  g_key_file_set_boolean (file, GROUP_END, KEY_END_MARK, TRUE);
  g_key_file_remove_key (file, GROUP_END, KEY_END_MARK, NULL);
  write_extras (&self, GROUP_END);

  text = g_key_file_to_data (file, &size, NULL);
  return g_bytes_new_take (text, size);
}

GBytes *
rowan_keyfile_write_packed (const RowanSavedGame *game)
{
  return write_game (game, TRUE);
}

GBytes *
rowan_keyfile_write (const RowanSavedGame *game)
{
  g_autoptr (GBytes) bytes = rowan_record_count_moves (game->record) <= VERSION_1_MAX_NODES
                                 ? write_game (game, FALSE)
                                 : NULL;

  return bytes != NULL && g_bytes_get_size (bytes) <= VERSION_1_MAX_BYTES
             ? g_steal_pointer (&bytes)
             : rowan_keyfile_write_packed (game);
}
