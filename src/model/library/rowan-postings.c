/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/rowan-postings.h"

/* Each bucket then fills a few pages of the index. */
#define GAMES_PER_BUCKET 32

/* A turn is its moves' codes in rising order, the first in the lowest bits. */
#define CODE_BITS 10
#define CODE_MASK ((1U << CODE_BITS) - 1)
#define CODE_PASS 1
#define CODE_FIRST_CELL 2

G_STATIC_ASSERT (CODE_FIRST_CELL + ROWAN_MAX_CELLS <= CODE_MASK);

RowanPostings *
rowan_postings_new (guint n_games)
{
  RowanPostings *self = g_new0 (RowanPostings, 1);

  while ((self->mask + 1) * GAMES_PER_BUCKET < n_games)
    self->mask = self->mask * 2 + 1;

  self->buckets = g_new (GArray *, self->mask + 1);
  for (guint i = 0; i <= self->mask; i++)
    self->buckets[i] = g_array_new (FALSE, FALSE, sizeof (RowanPosting));
  return self;
}

void
rowan_postings_free (RowanPostings *self)
{
  for (guint i = 0; i <= self->mask; i++)
    g_array_unref (self->buckets[i]);
  g_free (self->buckets);
  g_free (self);
}

static guint32
encode (const RowanTurn *turn, RowanSymmetry symmetry, const RowanRules *rules)
{
  guint codes[ROWAN_MAX_TURN_STONES];
  guint32 packed = 0;

  for (int i = 0; i < turn->n_moves; i++)
    {
      RowanCell cell = rowan_symmetry_apply (symmetry, rules, turn->moves[i].cell);
      guint code = rowan_cell_is_none (cell)
                       ? CODE_PASS
                       : CODE_FIRST_CELL + cell.column * ROWAN_MAX_SIZE + cell.row;
      int place = i;

      for (; place > 0 && codes[place - 1] > code; place--)
        codes[place] = codes[place - 1];
      codes[place] = code;
    }

  for (int i = 0; i < turn->n_moves; i++)
    packed |= codes[i] << (i * CODE_BITS);
  return packed;
}

static RowanTurn
decode (guint32 packed)
{
  RowanTurn turn = { 0 };

  for (; packed != 0; packed >>= CODE_BITS)
    {
      int code = (int) (packed & CODE_MASK);
      int cell = code - CODE_FIRST_CELL;

      turn.moves[turn.n_moves++] =
          code == CODE_PASS
              ? ROWAN_PASS
              : rowan_stone_at (rowan_cell (cell / ROWAN_MAX_SIZE, cell % ROWAN_MAX_SIZE));
    }

  return turn;
}

static guint32
normalise (const RowanTurn *turn, const RowanPositionKey *key, const RowanRules *rules)
{
  guint32 least = G_MAXUINT32;

  for (guint i = key->symmetry; key->symmetries >> i != 0; i++)
    if (key->symmetries >> i & 1)
      {
        guint32 packed = encode (turn, i, rules);

        least = MIN (least, packed);
      }

  return least;
}

/* The next moves after @node, up to @n_moves of them, without the choices of an opening rule. */
static RowanTurn
read_turn (const RowanRecord *record, const RowanNode *node, int n_moves)
{
  RowanTurn turn = { 0 };

  while (turn.n_moves < n_moves && node->first_child != ROWAN_NO_NODE)
    {
      node = rowan_record_get_node (record, node->first_child);
      if (!rowan_move_kind_is_choice (node->move.kind))
        turn.moves[turn.n_moves++] = node->move;
    }

  return turn;
}

void
rowan_postings_add (RowanPostings *self,
                    const RowanRecord *record,
                    guint number,
                    RowanOutcome outcome)
{
  RowanPosition position = *rowan_record_get_start (record);
  const RowanRules *rules = &position.rules;
  const RowanNode *node = rowan_record_get_node (record, ROWAN_ROOT);
  RowanStoneHashes stones;

  rowan_stone_hashes_init (&stones, &position);
  for (;;)
    {
      if (node->depth == 0 || !rowan_move_kind_is_choice (node->move.kind))
        {
          RowanPositionKey key = rowan_stone_hashes_get_key (&stones, rules, position.side_to_move,
                                                             position.stones_left);
          RowanTurn turn = read_turn (record, node, position.stones_left);
          RowanPosting posting = { key.hash, number, normalise (&turn, &key, rules), outcome };

          g_array_append_val (self->buckets[key.hash & self->mask], posting);
        }

      if (node->first_child == ROWAN_NO_NODE)
        return;

      node = rowan_record_get_node (record, node->first_child);
      rowan_stone_hashes_toggle (&stones, rules, node->move.cell, position.side_to_move);
      rowan_position_apply (&position, node->move);
    }
}

guint
rowan_posting_list_turns (guint32 turn,
                          const RowanPositionKey *key,
                          const RowanRules *rules,
                          RowanTurn turns[ROWAN_N_SYMMETRIES])
{
  RowanTurn shared = decode (turn);
  guint32 last = 0;

  for (guint n_turns = 0;; n_turns++)
    {
      guint32 next = G_MAXUINT32;

      for (guint i = 0; i < ROWAN_N_SYMMETRIES; i++)
        {
          guint32 packed =
              key->symmetries >> i & 1 ? encode (&shared, rowan_symmetry_invert (i), rules) : 0;

          if (packed > last && packed < next)
            next = packed;
        }

      if (next == G_MAXUINT32)
        return n_turns;
      turns[n_turns] = decode (next);
      last = next;
    }
}
