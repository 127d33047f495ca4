/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The moves of a key-file. Variations, comments and the cursor name a move by both its number and
 * its cell, so that they can find it again after somebody has edited the line. */

#include "config.h"

#include "formats/native/rowan-keyfile-private.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>
#include <string.h>

/* The main line or a variation. */
typedef struct _Line Line;
struct _Line
{
  const char *group; /* NULL for packed variations */
  const RowanEntry *moves;
  Line *last_branch;
  Line *previous_sibling;
  int first_depth; /* of the first move that is its own; the main line owns the root */
  guint order;     /* in the file */
};

typedef struct
{
  RowanTypedKeys *keys;
  RowanBuilder *builder;
  RowanSavedGame *game;
  GPtrArray *lines;
  RowanNoteScope scope;

  /* Where each move first came in the last line that had it: by cell, and the rest by kind. */
  int stone_depths[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE];
  int other_depths[ROWAN_N_MOVE_KINDS];
} Reader;

static gboolean
read_anchor (const RowanEntry *entry, RowanAnchor *anchor, GError **error)
{
  if (rowan_keyfile_parse_anchor (entry != NULL ? entry->value : "", anchor) || entry == NULL)
    return TRUE;

  return rowan_format_fail_at (error, entry->line,
                               /* Translators: keep the example as it is. */
                               _ ("The value must be a move’s number and cell, such as “3 k10”"));
}

static gboolean
holds_number (const Reader *self, const Line *line, int number)
{
  return number >= line->first_depth && number <= rowan_builder_get_depth (self->builder);
}

static gboolean
holds_move (const Reader *self, const Line *line, int number, RowanMove move)
{
  return number > 0 && holds_number (self, line, number) &&
         rowan_move_equal (rowan_record_get_node (self->game->record,
                                                  rowan_builder_get_earlier (self->builder, number))
                               ->move,
                           move);
}

/* A cell off the board gets a place that no move has. */
static int *
find_depth (Reader *self, RowanMove move)
{
  if (rowan_rules_contain (rowan_record_get_rules (self->game->record), move.cell))
    return &self->stone_depths[move.cell.row][move.cell.column];
  return &self->other_depths[move.kind];
}

static void
note_current_move (Reader *self, const Line *line)
{
  RowanMove move =
      rowan_record_get_node (self->game->record, rowan_builder_get_current (self->builder))->move;
  int *depth = find_depth (self, move);

  if (!holds_move (self, line, *depth, move))
    *depth = rowan_builder_get_depth (self->builder);
}

/* The depth of the anchor's move in the line that has just been played, or NOWHERE. */
static int
locate (Reader *self, const Line *line, const RowanAnchor *anchor)
{
  int depth = *find_depth (self, anchor->move);

  if (!anchor->has_move)
    return holds_number (self, line, anchor->number) ? anchor->number : NOWHERE;
  if (holds_move (self, line, anchor->number, anchor->move))
    return anchor->number;
  return holds_move (self, line, depth, anchor->move) ? depth : NOWHERE;
}

static RowanNodeId
find_node (Reader *self, const Line *line, const RowanAnchor *anchor)
{
  int depth = locate (self, line, anchor);

  return depth != NOWHERE ? rowan_builder_get_earlier (self->builder, depth) : ROWAN_NO_NODE;
}

static gboolean
read_note (Reader *self, const Line *line, const char *key, GError **error)
{
  RowanAnchor anchor;
  const RowanNoteKind *kind = rowan_keyfile_find_note (key, &anchor);
  const RowanEntry *entry =
      kind != NULL ? rowan_typed_keys_find (self->keys, line->group, key) : NULL;
  RowanNodeId id;

  if (entry == NULL)
    return TRUE;

  id = find_node (self, line, &anchor);
  if (id == ROWAN_NO_NODE && kind->outlives_move)
    {
      int depth = holds_number (self, line, anchor.number)
                      ? anchor.number
                      : rowan_builder_get_depth (self->builder);

      id = rowan_builder_get_earlier (self->builder, depth);
      rowan_format_warn (
          self->keys->warnings,
          /* Translators: the numbers are a line of the file and a move of the game. */
          _ ("The comment on line %d has lost its move, and now follows move %d"), entry->line,
          depth);
    }

  return kind->read (&self->scope, id, entry, error);
}

static gboolean
read_notes (Reader *self, const Line *line, GError **error)
{
  const RowanEntry *cursor = rowan_typed_keys_find (self->keys, line->group, KEY_CURSOR);
  g_auto (GStrv) keys = rowan_typed_keys_list (self->keys, line->group);
  RowanAnchor anchor;

  if (!read_anchor (cursor, &anchor, error))
    return FALSE;
  if (cursor != NULL)
    self->scope.cursor = find_node (self, line, &anchor);

  for (char **key = keys; *key != NULL; key++)
    if (!read_note (self, line, *key, error))
      return FALSE;

  return TRUE;
}

static gboolean
play_line (Reader *self, const Line *line, GError **error)
{
  const RowanRules *rules = rowan_record_get_rules (self->game->record);
  const char *text = line->moves != NULL ? line->moves->value : "";
  GError *problem = NULL;
  RowanWord word;

  while (rowan_notation_next (&text, rules, &word) &&
         rowan_keyfile_play (&self->scope, word.text, &problem))
    note_current_move (self, line);

  if (problem != NULL && !rowan_keyfile_excuse (&self->scope, line->moves->line, problem, error))
    return FALSE;

  if (self->scope.is_main_line)
    self->scope.main_end = rowan_builder_get_current (self->builder);
  return TRUE;
}

static void
warn_of_lost_variation (Reader *self, const Line *line)
{
  rowan_format_warn (self->keys->warnings,
                     _ ("The variation on line %d is left out, because the move it follows is no "
                        "longer in the game"),
                     line->moves->line);
}

/* Lines are taken from the end of the list. Deep branches must go first, since a shallow one
 * replaces the builder's path below it; at one depth, the file's order holds. */
static int
compare_branches (gconstpointer a, gconstpointer b)
{
  const Line *first = *(Line *const *) a;
  const Line *second = *(Line *const *) b;

  if (first->first_depth != second->first_depth)
    return first->first_depth - second->first_depth;
  return (int) second->order - (int) first->order;
}

static gboolean
queue_branches (Reader *self, const Line *line, GPtrArray *waiting, GError **error)
{
  g_autoptr (GPtrArray) branches = g_ptr_array_new ();

  for (Line *branch = line->last_branch; branch != NULL; branch = branch->previous_sibling)
    {
      RowanAnchor anchor;
      int depth;

      if (branch->group == NULL)
        rowan_keyfile_match_key (branch->moves->key, KEY_PACKED, &anchor);
      else if (!read_anchor (rowan_typed_keys_find (self->keys, branch->group, KEY_AFTER), &anchor,
                             error))
        return FALSE;

      depth = locate (self, line, &anchor);
      if (depth == NOWHERE && holds_number (self, line, anchor.number))
        {
          depth = anchor.number;
          rowan_format_warn (
              self->keys->warnings,
              /* Translators: the numbers are a line of the file and a move of the game. */
              _ ("The variation on line %d has lost its move, and now follows move %d"),
              branch->moves->line, depth);
        }

      branch->first_depth = depth + 1;
      if (depth != NOWHERE)
        g_ptr_array_add (branches, branch);
      else
        warn_of_lost_variation (self, branch);
    }

  g_ptr_array_sort (branches, compare_branches);
  g_ptr_array_extend (waiting, branches, NULL, NULL);
  return TRUE;
}

static Line *
add_line (Reader *self, Line *parent, const char *group, const RowanEntry *moves)
{
  Line *line = g_new (Line, 1);

  *line = (Line){ group, moves, .order = self->lines->len };
  g_ptr_array_add (self->lines, line);
  if (parent != NULL)
    {
      line->previous_sibling = parent->last_branch;
      parent->last_branch = line;
    }

  return line;
}

static void
list_packed (Reader *self, Line *main_line)
{
  g_auto (GStrv) keys = rowan_typed_keys_list (self->keys, GROUP_GAME);
  RowanAnchor anchor;

  for (char **key = keys; *key != NULL; key++)
    if (rowan_keyfile_match_key (*key, KEY_PACKED, &anchor))
      add_line (self, main_line, NULL, rowan_typed_keys_find (self->keys, GROUP_GAME, *key));
}

static gboolean
has_known_key (const Reader *self, const char *group)
{
  g_auto (GStrv) keys = rowan_typed_keys_list (self->keys, group);

  for (char **key = keys; *key != NULL; key++)
    if (rowan_keyfile_knows_key (group, *key))
      return TRUE;

  return FALSE;
}

/* Each variation hangs on the main line, or on one that came before. */
static void
list_variations (Reader *self, Line *main_line, char **groups)
{
  g_autoptr (GHashTable) by_number = g_hash_table_new (g_str_hash, g_str_equal);

  for (; *groups != NULL; groups++)
    {
      const RowanEntry *moves;
      const RowanEntry *from;
      Line *parent;
      Line *line;

      if (!g_str_has_prefix (*groups, GROUP_VARIATION))
        continue;

      moves = rowan_typed_keys_find (self->keys, *groups, KEY_MOVES);
      if (moves == NULL)
        {
          if (has_known_key (self, *groups))
            rowan_format_warn (self->keys->warnings,
                               /* Translators: keep "Moves=" as it is. */
                               _ ("A variation without a line “Moves=” is left out"));
          continue;
        }

      from = rowan_typed_keys_find (self->keys, *groups, KEY_VARIATION);
      parent = from != NULL ? g_hash_table_lookup (by_number, from->value) : main_line;
      line = add_line (self, parent, *groups, moves);
      g_hash_table_insert (by_number, *groups + strlen (GROUP_VARIATION), line);
      if (parent == NULL)
        warn_of_lost_variation (self, line);
    }
}

RowanSavedGame *
rowan_keyfile_read_tree (RowanTypedKeys *keys, RowanBuilder *builder, GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys->file, NULL);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  RowanSavedGame *game = rowan_builder_get_game (builder);
  Reader self = { keys,
                  builder,
                  game,
                  lines,
                  { game, ROWAN_NO_NODE, TRUE, builder, keys->warnings, ROWAN_NO_NODE } };
  Line *main_line =
      add_line (&self, NULL, GROUP_GAME, rowan_typed_keys_find (keys, GROUP_GAME, KEY_MOVES));

  if (main_line->moves == NULL)
    /* Translators: keep "Moves=" as it is. */
    rowan_format_warn (keys->warnings, _ ("There is no line “Moves=”, so the game has no moves"));

  list_packed (&self, main_line);
  list_variations (&self, main_line, groups);
  for (g_ptr_array_add (waiting, main_line); waiting->len > 0; self.scope.is_main_line = FALSE)
    {
      const Line *line = g_ptr_array_steal_index (waiting, waiting->len - 1);

      rowan_builder_go_back (builder, MAX (line->first_depth - 1, 0));
      if (line->group == NULL
              ? !rowan_keyfile_unpack (&self.scope, line->moves, error)
              : !play_line (&self, line, error) || !read_notes (&self, line, error) ||
                    !queue_branches (&self, line, waiting, error))
        return NULL;
    }

  return rowan_builder_finish (builder, self.scope.cursor);
}
