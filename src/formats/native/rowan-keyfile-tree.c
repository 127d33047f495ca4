/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The moves of a key-file. Variations, comments and the cursor name a move by both its number and
 * its cell, so that they can find it again after somebody has edited the line. */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/native/rowan-keyfile-private.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>
#include <string.h>

#define NOWHERE (-1)
#define MAX_MOVE_NUMBER 99999

/* "3 k10". People may leave out either half, and nothing at all is the start. */
typedef struct
{
  int number; /* or NOWHERE */
  gboolean has_move;
  RowanMove move;
} Anchor;

/* The main line or a variation. */
typedef struct _Line Line;
struct _Line
{
  RowanIniGroup *group;
  const RowanIniEntry *moves;
  Line *last_branch;
  Line *previous_sibling;
  int first_depth; /* of the first move that is its own; the main line owns the root */
  guint order;     /* in the file */
};

typedef struct
{
  RowanIni *ini;
  RowanBuilder *builder;
  RowanSavedGame *game;
  RowanNodeId main_end; /* ROWAN_NO_NODE until the main line has been read */
  RowanNodeId cursor;
  RowanNodeId last_graded;

  /* Where each move first came in the last line that had it: by cell, and the rest by kind. */
  int stone_depths[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE];
  int other_depths[ROWAN_MOVE_PLACE_TWO + 1];
} Reader;

static gboolean
parse_anchor (const char *text, Anchor *anchor)
{
  char *rest = NULL;
  guint64 number = g_ascii_strtoull (text, &rest, 10);

  *anchor = (Anchor){ .number = (int) MIN (number, MAX_MOVE_NUMBER), .move = ROWAN_PASS };
  if (rest == text && *text != '\0')
    anchor->number = NOWHERE;

  rest += strspn (rest, " \t.");
  anchor->has_move = *rest != '\0';
  return !anchor->has_move || rowan_move_parse (rest, &anchor->move);
}

static gboolean
read_anchor (const RowanIniEntry *entry, Anchor *anchor, GError **error)
{
  if (parse_anchor (entry != NULL ? entry->value : "", anchor) || entry == NULL)
    return TRUE;

  rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                     /* Translators: keep the example as it is. */
                     _ ("The value must be a move’s number and cell, such as “3 k10”"));
  return rowan_format_blame_line (error, entry->line);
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
locate (Reader *self, const Line *line, const Anchor *anchor)
{
  int depth = *find_depth (self, anchor->move);

  if (!anchor->has_move)
    return holds_number (self, line, anchor->number) ? anchor->number : NOWHERE;
  if (holds_move (self, line, anchor->number, anchor->move))
    return anchor->number;
  return holds_move (self, line, depth, anchor->move) ? depth : NOWHERE;
}

static void
read_comment (Reader *self, const Line *line, const RowanIniEntry *entry, const Anchor *anchor)
{
  g_autofree char *comment = rowan_ini_unescape (entry->value);
  int depth = locate (self, line, anchor);

  if (depth == NOWHERE)
    {
      depth = holds_number (self, line, anchor->number) ? anchor->number
                                                        : rowan_builder_get_depth (self->builder);
      rowan_format_warn (
          self->ini->warnings,
          /* Translators: the numbers are a line of the file and a move of the game. */
          _ ("The comment on line %d has lost its move, and now follows move %d"), entry->line,
          depth);
    }

  rowan_builder_comment (self->builder, rowan_builder_get_earlier (self->builder, depth), comment);
}

static gboolean
read_forfeit (
    Reader *self, const RowanIniEntry *entry, RowanNodeId id, RowanForfeitKind kind, GError **error)
{
  RowanForfeit forfeit = { kind, ROWAN_SIDE_NONE };

  if (!rowan_keyfile_read_side (entry, &forfeit.loser, error))
    return FALSE;

  if (id != ROWAN_NO_NODE)
    rowan_record_set_forfeit (self->game->record, id, forfeit);
  else
    rowan_format_warn (
        self->ini->warnings,
        _ ("The loss on line %d is left out, because its move is no longer in the game"),
        entry->line);
  return TRUE;
}

/* The time of a move that is gone means nothing, and needs no warning. */
static gboolean
read_time (
    Reader *self, const RowanIniEntry *entry, RowanNodeId id, gboolean is_running, GError **error)
{
  gint64 ms = 0;

  if (!rowan_keyfile_read_seconds (entry, &ms, error))
    return FALSE;

  if (is_running && id == self->main_end)
    self->game->turn_elapsed_ms = ms;
  else if (!is_running && id != ROWAN_NO_NODE)
    rowan_record_set_time_left (self->game->record, id, ms);
  return TRUE;
}

static gboolean
is_note (RowanIniEntry *entry, const char *word, Anchor *anchor)
{
  gsize length = strlen (word);

  entry->is_known = g_ascii_strncasecmp (entry->key, word, length) == 0 &&
                    strcspn (entry->key, " \t") == length &&
                    parse_anchor (entry->key + length, anchor);
  return entry->is_known;
}

static RowanNodeId
find_node (Reader *self, const Line *line, const Anchor *anchor)
{
  int depth = locate (self, line, anchor);

  return depth != NOWHERE ? rowan_builder_get_earlier (self->builder, depth) : ROWAN_NO_NODE;
}

/* Only the main line is reviewed. Checking a grade replays the game, so each move gets one try. */
static void
read_grade (Reader *self, const Line *line, const RowanIniEntry *entry, const Anchor *anchor)
{
  RowanNodeId id = line->first_depth == 0 ? find_node (self, line, anchor) : ROWAN_NO_NODE;

  if (id == ROWAN_NO_NODE || id <= self->last_graded)
    return;

  self->last_graded = id;
  rowan_keyfile_read_verdict (self->game->record, id, entry->value);
}

static gboolean
read_note (Reader *self, const Line *line, RowanIniEntry *entry, GError **error)
{
  Anchor anchor;

  if (is_note (entry, KEY_TIME_LEFT, &anchor))
    return read_time (self, entry, find_node (self, line, &anchor), FALSE, error);
  if (is_note (entry, KEY_TIME_RUNNING, &anchor))
    return read_time (self, entry, find_node (self, line, &anchor), TRUE, error);
  if (is_note (entry, KEY_RESIGNED, &anchor))
    return read_forfeit (self, entry, find_node (self, line, &anchor), ROWAN_FORFEIT_RESIGNATION,
                         error);
  if (is_note (entry, KEY_TIMED_OUT, &anchor))
    return read_forfeit (self, entry, find_node (self, line, &anchor), ROWAN_FORFEIT_TIMEOUT,
                         error);

  if (is_note (entry, KEY_COMMENT, &anchor))
    read_comment (self, line, entry, &anchor);
  else if (is_note (entry, KEY_GRADE, &anchor))
    read_grade (self, line, entry, &anchor);
  return TRUE;
}

static gboolean
read_notes (Reader *self, const Line *line, GError **error)
{
  const RowanIniEntry *cursor = rowan_ini_find_entry (self->ini, line->group, KEY_CURSOR);
  Anchor anchor;

  if (!read_anchor (cursor, &anchor, error))
    return FALSE;
  if (cursor != NULL)
    self->cursor = find_node (self, line, &anchor);

  for (guint i = 0; i < line->group->entries->len; i++)
    {
      RowanIniEntry *entry = &g_array_index (line->group->entries, RowanIniEntry, i);

      if (!entry->is_known && !read_note (self, line, entry, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
play_moves (Reader *self, const Line *line, GError **error)
{
  const RowanRules *rules = rowan_record_get_rules (self->game->record);
  const char *text = line->moves != NULL ? line->moves->value : "";
  RowanWord word;

  while (rowan_notation_next (&text, rules, &word))
    {
      /* The first child of its last move would lengthen the main line beyond what Moves says. */
      if (rowan_builder_get_current (self->builder) == self->main_end)
        return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                                  _ ("It goes on from the end of the main line"));
      if (!rowan_builder_play_word (self->builder, word.text, error))
        return FALSE;
      note_current_move (self, line);
    }

  return TRUE;
}

/* An edit of the main line easily makes a variation illegal, and that must not lock the player out
 * of the game. */
static gboolean
play_line (Reader *self, const Line *line, GError **error)
{
  g_autoptr (GError) problem = NULL;

  if (!play_moves (self, line, &problem))
    {
      if (self->main_end == ROWAN_NO_NODE ||
          g_error_matches (problem, ROWAN_ERROR, ROWAN_ERROR_TOO_LARGE))
        {
          g_propagate_error (error, g_steal_pointer (&problem));
          return rowan_format_blame_line (error, line->moves->line);
        }

      rowan_format_warn (
          self->ini->warnings,
          /* Translators: %s is the reason, such as "Move 3 (k10): Cell k10 is already occupied". */
          _ ("The rest of the variation on line %d is left out. %s"), line->moves->line,
          problem->message);
    }

  if (self->main_end == ROWAN_NO_NODE)
    self->main_end = rowan_builder_get_current (self->builder);
  return TRUE;
}

static void
warn_of_lost_variation (Reader *self, const Line *line)
{
  rowan_format_warn (self->ini->warnings,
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
      Anchor anchor;
      int depth;

      if (!read_anchor (rowan_ini_find_entry (self->ini, branch->group, KEY_AFTER), &anchor, error))
        return FALSE;

      depth = locate (self, line, &anchor);
      if (depth == NOWHERE && holds_number (self, line, anchor.number))
        {
          depth = anchor.number;
          rowan_format_warn (
              self->ini->warnings,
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

/* Marks every key that a variation may have, and returns whether it has any. Kept as unknown, those
 * of a lost variation would be saved into the one that takes over its number. */
static gboolean
claim_keys (RowanIniGroup *group)
{
  static const char *const words[] = { KEY_CURSOR,       KEY_AFTER,    KEY_COMMENT,   KEY_TIME_LEFT,
                                       KEY_TIME_RUNNING, KEY_RESIGNED, KEY_TIMED_OUT, KEY_GRADE };
  gboolean has_any = FALSE;

  for (guint i = 0; i < group->entries->len; i++)
    {
      RowanIniEntry *entry = &g_array_index (group->entries, RowanIniEntry, i);
      Anchor anchor;

      for (gsize j = 0; j < G_N_ELEMENTS (words) && !entry->is_known; j++)
        is_note (entry, words[j], &anchor);
      has_any |= entry->is_known;
    }

  return has_any;
}

/* Fills @lines, after the main line, with the variations. Each hangs on one that came before. */
static guint
list_variations (Reader *self, Line *lines)
{
  g_autoptr (GHashTable) by_number = g_hash_table_new (rowan_ini_hash_name, rowan_ini_equal_names);
  guint n_lines = 1;

  for (guint i = 0; i < self->ini->groups->len; i++)
    {
      RowanIniGroup *group = self->ini->groups->pdata[i];
      Line *line = &lines[n_lines];
      const RowanIniEntry *from;
      Line *parent;

      if (g_ascii_strncasecmp (group->name, GROUP_VARIATION, strlen (GROUP_VARIATION)) != 0)
        continue;

      *line = (Line){ group, rowan_ini_find_entry (self->ini, group, KEY_MOVES), .order = i };
      from = rowan_ini_find_entry (self->ini, group, KEY_VARIATION);
      if (line->moves == NULL)
        {
          if (claim_keys (group))
            rowan_format_warn (self->ini->warnings,
                               /* Translators: keep "Moves=" as it is. */
                               _ ("A variation without a line “Moves=” is left out"));
          continue;
        }

      parent = from != NULL ? g_hash_table_lookup (by_number, from->value) : &lines[0];
      g_hash_table_insert (by_number, (gpointer) (group->name + strlen (GROUP_VARIATION)), line);
      n_lines++;

      if (parent == NULL)
        warn_of_lost_variation (self, line);
      else
        {
          line->previous_sibling = parent->last_branch;
          parent->last_branch = line;
        }
    }

  return n_lines;
}

RowanSavedGame *
rowan_keyfile_read_tree (RowanIni *ini, RowanBuilder *builder, GError **error)
{
  Reader self = { ini, builder, rowan_builder_get_game (builder), ROWAN_NO_NODE, ROWAN_NO_NODE };
  RowanIniGroup *main_group = rowan_ini_find_group (ini, GROUP_GAME);
  g_autofree Line *lines = g_new (Line, ini->groups->len);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  guint n_lines;

  lines[0] = (Line){ main_group, rowan_ini_find_entry (ini, main_group, KEY_MOVES) };
  if (lines[0].moves == NULL)
    /* Translators: keep "Moves=" as it is. */
    rowan_format_warn (ini->warnings, _ ("There is no line “Moves=”, so the game has no moves"));

  n_lines = list_variations (&self, lines);
  g_ptr_array_add (waiting, &lines[0]);
  while (waiting->len > 0)
    {
      const Line *line = g_ptr_array_steal_index (waiting, waiting->len - 1);

      rowan_builder_go_back (builder, MAX (line->first_depth - 1, 0));
      if (!play_line (&self, line, error) || !read_notes (&self, line, error) ||
          !queue_branches (&self, line, waiting, error))
        return NULL;
    }

  for (guint i = 1; i < n_lines; i++)
    claim_keys (lines[i].group);
  return rowan_builder_finish (builder, self.cursor);
}
