/* SPDX-License-Identifier: GPL-3.0-or-later */

/* RenjuNet's XML database, or games cut from it. Its games refer to lists of players, tournaments
 * and rules, so the whole file is parsed once, into an index. */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/rowan-format-class.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIZE 15
#define CHUNK_BYTES 65536
#define N_FIELDS 9

typedef enum
{
  KIND_GAME,
  KIND_PLAYER,
  KIND_TOURNAMENT,
  KIND_RULE,
  KIND_OPENING,
  KIND_CITY,
  N_KINDS,
} Kind;

/* The attributes that are kept of each kind of element. */
static const struct
{
  const char *element;
  const char *attributes[N_FIELDS];
} kinds[N_KINDS] = {
  [KIND_GAME] = { "game",
                  { "black", "white", "tournament", "rule", "opening", "round", "bresult", "swap",
                    "alt" } },
  [KIND_PLAYER] = { "player", { "name", "surname" } },
  [KIND_TOURNAMENT] = { "tournament", { "name", "city", "start", "rule" } },
  [KIND_RULE] = { "rule", { "name" } },
  [KIND_OPENING] = { "opening", { "name" } },
  [KIND_CITY] = { "city", { "name" } },
};

typedef struct
{
  const char *fields[N_FIELDS]; /* in the order of its kind's attributes */
  const char *moves;
  const char *comment;
  Kind kind;
} Element;

typedef struct
{
  GStringChunk *texts;
  GPtrArray *games;           /* of Element */
  GHashTable *lists[N_KINDS]; /* from an id to its Element */
  Element *open_game;
  GError *error; /* at which the parsing stopped */
} Database;

static void
free_database (gpointer data)
{
  Database *self = data;

  for (Kind kind = 0; kind < N_KINDS; kind++)
    g_hash_table_unref (self->lists[kind]);
  g_ptr_array_unref (self->games);
  g_string_chunk_free (self->texts);
  g_clear_error (&self->error);
  g_free (self);
}

/* NULL if @element, which may be NULL, lacks @attribute. */
static const char *
get_field (const Element *element, const char *attribute)
{
  for (int i = 0; element != NULL && i < N_FIELDS; i++)
    if (g_strcmp0 (kinds[element->kind].attributes[i], attribute) == 0)
      return element->fields[i];

  return NULL;
}

/* The element of a list that @attribute of @element refers to, or NULL. */
static const Element *
follow (const Database *self, const Element *element, const char *attribute, Kind kind)
{
  const char *id = get_field (element, attribute);

  return id != NULL ? g_hash_table_lookup (self->lists[kind], id) : NULL;
}

static void
add_element (Database *self, Kind kind, const char **names, const char **values)
{
  Element *element = g_new0 (Element, 1);
  const char *id = "";

  element->kind = kind;
  for (; *names != NULL; names++, values++)
    {
      if (g_str_equal (*names, "id"))
        id = *values;
      for (int i = 0; i < N_FIELDS; i++)
        if (g_strcmp0 (kinds[kind].attributes[i], *names) == 0)
          element->fields[i] = g_string_chunk_insert (self->texts, *values);
    }

  if (kind == KIND_GAME)
    g_ptr_array_add (self->games, self->open_game = element);
  else
    g_hash_table_insert (self->lists[kind], g_string_chunk_insert (self->texts, id), element);
}

static void
start_element_cb (GMarkupParseContext *context,
                  const char *name,
                  const char **names,
                  const char **values,
                  gpointer data,
                  GError **error)
{
  Database *self = data;
  const char *none[] = { NULL };

  for (Kind kind = 0; kind < N_KINDS; kind++)
    if (g_str_equal (name, kinds[kind].element))
      add_element (self, kind, names, values);

  /* Somebody may have copied only this much of a game. */
  if (self->open_game == NULL && g_str_equal (name, "move"))
    add_element (self, KIND_GAME, none, none);
}

static void
end_element_cb (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Database *self = data;

  if (g_str_equal (name, "game") ||
      g_markup_parse_context_get_element_stack (context)->next == NULL)
    self->open_game = NULL;
}

static void
text_cb (
    GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  Database *self = data;
  const char *element = g_markup_parse_context_get_element (context);
  const char **field;

  if (self->open_game == NULL || length == 0 ||
      (g_strcmp0 (element, "move") != 0 && g_strcmp0 (element, "info") != 0))
    return;

  field = g_str_equal (element, "move") ? &self->open_game->moves : &self->open_game->comment;
  if (*field != NULL && text[strspn (text, " \t\n")] != '\0')
    g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                 /* Translators: %s is the name of an XML element. */
                 _ ("A game has more than one text in <%s>"), element);
  else if (*field == NULL)
    *field = g_strstrip (g_string_chunk_insert_len (self->texts, text, (gssize) length));
}

static gboolean
split (RowanSource *source, GError **error)
{
  static const GMarkupParser parser = { start_element_cb, end_element_cb, text_cb };
  Database *self = source->index = g_new0 (Database, 1);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (
      &parser, G_MARKUP_TREAT_CDATA_AS_TEXT | G_MARKUP_PREFIX_ERROR_POSITION, self, NULL);
  const char *start = source->text + strcspn (source->text, "<");
  const char *last = strrchr (start, '>');

  source->free_index = free_database;
  self->texts = g_string_chunk_new (CHUNK_BYTES);
  self->games = g_ptr_array_new_with_free_func (g_free);
  for (Kind kind = 0; kind < N_KINDS; kind++)
    self->lists[kind] = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  if (g_markup_parse_context_parse (context, start, last != NULL ? last + 1 - start : 0,
                                    &self->error))
    g_markup_parse_context_end_parse (context, &self->error);

  /* The games before a fault are whole, and the one that it is in has its moves or none at all. */
  if (self->error != NULL && self->open_game != NULL && self->open_game->moves == NULL)
    g_ptr_array_set_size (self->games, (int) self->games->len - 1);

  for (guint i = 0; i < self->games->len; i++)
    rowan_source_add_game (source, source->text, source->text);

  if (self->error != NULL)
    {
      g_autofree char *start_of_message =
          g_strndup (self->error->message, ROWAN_MAX_WORD_BYTES * 2);

      g_free (self->error->message);
      self->error->message = rowan_text_to_line (start_of_message);
    }

  return self->games->len > 0 || self->error == NULL ||
         rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED, "%s", self->error->message);
}

static void
read_player (RowanRawGame *raw, RowanSide side, const Element *player)
{
  const char *parts[] = { get_field (player, "name"), get_field (player, "surname") };
  g_autoptr (GString) name = g_string_new (NULL);

  /* Many games may share a name, so no more of it is copied than shows that it is too long. */
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_c (g_string_append_len (
                             name, parts[i], (gssize) strnlen (parts[i], ROWAN_MAX_NAME_BYTES + 1)),
                         ' ');

  rowan_raw_game_set_player (raw, side, g_strchomp (name->str));
}

static void
read_result (RowanRawGame *raw, const char *points)
{
  if (g_strcmp0 (points, "1") == 0)
    rowan_raw_game_state_result (raw, ROWAN_OUTCOME_FIRST);
  else if (g_strcmp0 (points, "0") == 0)
    rowan_raw_game_state_result (raw, ROWAN_OUTCOME_SECOND);
  else if (g_strcmp0 (points, "0.5") == 0)
    rowan_raw_game_state_result (raw, ROWAN_OUTCOME_DRAW);
}

/* The federation's Gomoku is played to exactly five, unless its name says that it is free. */
static gboolean
read_rules (RowanRawGame *raw, const char *name, GError **error)
{
  g_autofree char *start = g_ascii_strdown (name, (gssize) strnlen (name, ROWAN_MAX_WORD_BYTES));

  rowan_raw_game_add_info (raw, ROWAN_INFO_RULES_NAME, name);
  if (!rowan_raw_game_name_rules (raw, start, error))
    return FALSE;

  if (raw->states_rules && raw->rules.game == ROWAN_GAME_GOMOKU && strstr (start, "free") == NULL)
    rowan_raw_game_state_game (raw, ROWAN_GAME_GOMOKU_EXACT);
  return TRUE;
}

static gboolean
read_game (RowanRawGame *raw, GString *data, GError **error)
{
  const Database *self = raw->source->index;
  const Element *game = self->games->pdata[raw->index];
  const Element *tournament = follow (self, game, "tournament", KIND_TOURNAMENT);
  const Element *rule =
      follow (self, get_field (game, "rule") != NULL ? game : tournament, "rule", KIND_RULE);

  raw->columns = raw->rows = SIZE;
  rowan_raw_game_suggest_fives (raw, ROWAN_GAME_RENJU);
  read_player (raw, ROWAN_SIDE_FIRST, follow (self, game, "black", KIND_PLAYER));
  read_player (raw, ROWAN_SIDE_SECOND, follow (self, game, "white", KIND_PLAYER));
  read_result (raw, get_field (game, "bresult"));
  rowan_raw_game_set_date (raw, get_field (tournament, "start"));
  rowan_raw_game_add_info (raw, ROWAN_INFO_EVENT, get_field (tournament, "name"));
  rowan_raw_game_add_info (raw, ROWAN_INFO_PLACE,
                           get_field (follow (self, tournament, "city", KIND_CITY), "name"));
  rowan_raw_game_add_info (raw, ROWAN_INFO_ROUND, get_field (game, "round"));
  rowan_raw_game_add_info (raw, ROWAN_INFO_OPENING_NAME,
                           get_field (follow (self, game, "opening", KIND_OPENING), "name"));
  rowan_raw_game_add_info (raw, ROWAN_INFO_SWAPS, get_field (game, "swap"));
  rowan_raw_game_add_info (raw, ROWAN_INFO_OFFERS, get_field (game, "alt"));

  if (self->error != NULL)
    rowan_format_warn (raw->warnings,
                       /* Translators: %s says what is wrong with an XML file, and where. */
                       _ ("The file is damaged or cut short, so games may be missing. %s"),
                       self->error->message);

  return (get_field (rule, "name") == NULL || read_rules (raw, get_field (rule, "name"), error)) &&
         (game->comment == NULL ||
          rowan_raw_game_add (raw, (RowanItem){ ROWAN_ITEM_COMMENT, .text = game->comment },
                              error)) &&
         rowan_raw_game_add_moves (raw, game->moves != NULL ? game->moves : "", error);
}

const RowanFormatClass rowan_rif_format = {
  .extension = "rif",
  /* Translators: RenjuNet is the name of a collection of games. */
  .title = N_ ("RenjuNet Database"),
  .signature = "<(database\\b[^<>]*+>\\s*+<(countries|cities|months|rules|openings|players|"
               "tournaments|games)\\b|game\\s[^<>]*?\\bbresult\\s*+=|move>\\s*+[a-o]\\d)",
  .encoding_pattern = "<\\?xml[^<>]*?\\sencoding\\s*+=\\s*+[\"']([-\\w.:]{1,40}+)",
  .split = split,
  .read = read_game,
};
