/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The null-window search. The build compiles this file once for each kernel, as KERNEL_NAME. */

#include "engine/exact/connect4/kernel/rowan-kernel-follow-up.h"

#ifdef KERNEL_STANDARD
#include "engine/exact/connect4/kernel/rowan-kernel-network.h"
#else
#include "engine/exact/connect4/kernel/rowan-kernel-threats.h"
#endif

/* Later in the game a position and its mirror image seldom both arise. */
#define MIRROR_MAX_STONES 12

/* With fewer empty cells, a search is over too soon to be worth keeping other threads out of. */
#define CLAIM_MIN_EMPTY 22

/* A wait for main memory costs more than a search this shallow, which uses the near table. */
#define NEAR_MAX_STONES 10

static int search_node (Search *search, const Node *node, const Ranker *before);

/* Plays every safe move at once, one in each lane. */
ROWAN_INLINE void
expand (const Search *search, const Node *node, Children *children)
{
  Masks masks = search_get_masks (search);
  guint missing = 0;
  guint winning = 0;
  guint holding = 0;

  for (int i = 0; i * N_LANES < masks.columns; i++)
    {
      Lanes move = search->columns.lanes[i] & node->moves;
      Lanes occupied = move | node->occupied;
      Lanes threats = find_threats (masks, move | node->mover, occupied);
      Lanes replies = find_safe_moves (masks, occupied, threats);
      Lanes flaws = find_follow_up_flaws (masks, node->mover ^ node->occupied, occupied, threats,
                                          node->n_empty - 1, &children->claimed.lanes[i]);

      children->moves.lanes[i] = move;
      children->threats.lanes[i] = threats;
      children->replies.lanes[i] = replies;
      missing |= list_zero_lanes (move) << (i * N_LANES);
      winning |= list_zero_lanes (replies) << (i * N_LANES);
      holding |= list_zero_lanes (flaws) << (i * N_LANES);
    }
  children->open = ~missing & ((1U << masks.columns) - 1);
  children->winning = winning & children->open;
  children->holding = holding & children->open;
}

ROWAN_INLINE int
prove (Search *search, const Children *children, guint column, int score)
{
  search->proving_move = children->moves.of[column];
  return score;
}

/* Whether the children decide the test as they stand. */
ROWAN_INLINE gboolean
decide_at_sight (Search *search, const Node *node, const Children *children, int *score)
{
  if (children->winning != 0)
    {
      *score = prove (search, children, __builtin_ctz (children->winning),
                      rowan_score_for_win (node->n_empty - 2));
      return TRUE;
    }

  *score = rowan_score_for_win (node->n_empty - 4);
  if (*score < node->target)
    return TRUE;

  FOR_EACH_COLUMN (column, children->holding)
    {
      *score = prove (search, children, column,
                      score_follow_up (search_get_masks (search),
                                       node->mover | children->moves.of[column],
                                       children->threats.of[column], children->claimed.of[column]));
      if (*score >= node->target)
        return TRUE;
    }
  return FALSE;
}

ROWAN_INLINE gboolean
is_near (int n_empty, int target)
{
  return rowan_count_stones_to_decide (n_empty, target) < NEAR_MAX_STONES;
}

/* Starts fetching the children's entries, which arrive while the moves are being ranked. */
ROWAN_INLINE void
find_slots (const Search *search, const Node *node, Children *children)
{
  Masks masks = search_get_masks (search);
  const RowanKernelWorker *worker = search->worker;
  gboolean mirror = masks.columns * masks.rows - node->n_empty < MIRROR_MAX_STONES;
  Bits parent_key = (node->mover ^ node->occupied) + node->occupied;
  const RowanSolverTable *table =
      is_near (node->n_empty, node->target) ? &worker->near_table : &worker->table;

  FOR_EACH_COLUMN (column, children->open)
    {
      Bits key = parent_key + children->moves.of[column];

      if (G_UNLIKELY (mirror))
        {
          Bits mirrored = (Bits) rowan_shape_mirror (worker->shape, key);

          key = MIN (key, mirrored);
        }
      children->slots[column] = rowan_slot_find (table, key, ENTRY_WORDS);
      __builtin_prefetch (children->slots[column].bucket);
    }
}

/* Reads a child's entry. If that decides the child, closes it and raises @best. */
ROWAN_INLINE void
look_up (const Node *node, Children *children, guint column, int *best)
{
  RowanScoreRange known = rowan_slot_read (&children->slots[column], ENTRY_WORDS);
  gboolean reaches = -known.upper >= node->target;
  gboolean decided = reaches | (-known.lower < node->target);
  int score = reaches ? -known.upper : -known.lower;

  children->known[column] = known;
  children->open &= ~((guint) decided << column);
  *best = MAX (*best, decided ? score : *best);
}

ROWAN_INLINE guint
pick_best_ranked (const Children *children, guint columns)
{
  int top = G_MININT;

  FOR_EACH_COLUMN (column, columns)
    top = MAX (top, children->ranks[column] * (1 << RANK_COLUMN_BITS) + (int) column);
  return top & ((1 << RANK_COLUMN_BITS) - 1);
}

/* Starts fetching the entries that the best of @columns will want, a node before it asks. */
ROWAN_INLINE void
prefetch_replies (const Search *search, const Node *node, const Children *children, guint columns)
{
  guint column;
  Bits key;

  if (columns == 0 || is_near (node->n_empty - 1, node->target))
    return;

  column = pick_best_ranked (children, columns);
  key = node->mover + node->occupied + 2 * children->moves.of[column];
  for (Bits replies = children->replies.of[column]; replies != 0; replies &= replies - 1)
    __builtin_prefetch (
        rowan_slot_find (&search->worker->table, key + (replies & -replies), ENTRY_WORDS).bucket);
}

ROWAN_INLINE int
search_child (
    Search *search, const Node *node, Children *children, guint column, const Ranker *ranker)
{
  Bits move = children->moves.of[column];
  Node child = { .mover = node->mover ^ node->occupied,
                 .occupied = node->occupied | move,
                 .own_threats = node->their_threats & ~move,
                 .their_threats = children->threats.of[column],
                 .moves = children->replies.of[column],
                 .n_empty = node->n_empty - 1,
                 .target = 1 - node->target };
  RowanScoreRange known = children->known[column];
  guint64 first_node = search->worker->nodes;
  int score = search_node (search, &child, ranker);

  if (score >= child.target)
    known.lower = score;
  else
    known.upper = score;
  if (G_LIKELY (!search->worker->aborted))
    rowan_slot_write (&children->slots[column], ENTRY_WORDS, known,
                      search->worker->nodes - first_node);
  children->open &= ~(1U << column);
  return -score;
}

ROWAN_INLINE int
search_children (
    Search *search, const Node *node, Children *children, const Ranker *ranker, int best)
{
  while (children->open != 0 && !search->worker->aborted)
    {
      guint column = pick_best_ranked (children, children->open);
      int score;

      prefetch_replies (search, node, children, children->open & ~(1U << column));
      score = search_child (search, node, children, column, ranker);
      if (score >= node->target)
        return prove (search, children, column, score);
      best = MAX (best, score);
    }
  return best;
}

ROWAN_INLINE guint64 *
find_claim (const RowanKernelWorker *worker, const RowanSlot *slot, guint64 *name)
{
  *name = (guintptr) slot->bucket ^ slot->tag;
  return &worker->claims[((*name * ROWAN_SLOT_MULTIPLIER) >> 32) % ROWAN_N_CLAIMS];
}

/* If another thread has decided a position on the path, starts to unwind to the earliest such. */
ROWAN_INLINE void
check_path (Search *search)
{
  for (const Ancestor *ancestor = search->path; ancestor != NULL; ancestor = ancestor->parent)
    {
      RowanScoreRange known = rowan_slot_read (ancestor->slot, ENTRY_WORDS);

      if (known.lower >= ancestor->target || known.upper < ancestor->target)
        {
          search->decided = ancestor;
          search->worker->aborted = TRUE;
        }
    }
}

/* Searches a child and raises @best, unless another thread decides the child first: then it stays
 * open, for the next look at the table to close. */
ROWAN_INLINE void
search_claimed_child (Search *search,
                      const Node *node,
                      Children *children,
                      guint column,
                      const Ranker *ranker,
                      int *best)
{
  Ancestor child = { search->path, &children->slots[column], 1 - node->target };
  guint64 name;
  guint64 *claim = find_claim (search->worker, child.slot, &name);
  int score;

  __atomic_store_n (claim, name, __ATOMIC_RELAXED);
  search->path = &child;
  score = search_child (search, node, children, column, ranker);
  search->path = child.parent;
  __atomic_store_n (claim, 0, __ATOMIC_RELAXED);

  if (search->decided == &child)
    {
      search->decided = NULL;
      search->worker->aborted = FALSE;
      children->open |= 1U << column;
    }
  else
    *best = MAX (*best, score);
}

/* As search_children(), but once the best move has failed, the rest probably all need a search: so
 * leave until last those that another thread is in. */
static int
share_children (
    Search *search, const Node *node, Children *children, const Ranker *ranker, int best)
{
  guint put_off = 0;
  gboolean first = TRUE;

  if (!search->worker->aborted)
    check_path (search);
  while (children->open != 0 && !search->worker->aborted)
    {
      guint fresh = children->open & ~put_off;
      guint column = pick_best_ranked (children, fresh != 0 ? fresh : children->open);
      guint64 name;
      const guint64 *claim = find_claim (search->worker, &children->slots[column], &name);

      if (!first && fresh != 0 && __atomic_load_n (claim, __ATOMIC_RELAXED) == name)
        {
          put_off |= 1U << column;
          continue;
        }
      first = FALSE;

      look_up (node, children, column, &best);
      if (children->open & (1U << column))
        search_claimed_child (search, node, children, column, ranker, &best);
      if (best >= node->target)
        return prove (search, children, column, best);
    }
  return best;
}

static int
search_node (Search *search, const Node *node, const Ranker *before)
{
  RowanKernelWorker *worker = search->worker;
  int best = -rowan_score_for_win (node->n_empty - 3);
  int score;
  Children children;
  Ranker ranker;

  if (G_UNLIKELY (++worker->nodes >= worker->next_poll))
    worker->poll (worker);
  if (best >= node->target || node->n_empty <= 2)
    {
      search->proving_move = node->moves & -node->moves;
      return best;
    }

  expand (search, node, &children);
  if (decide_at_sight (search, node, &children, &score))
    return score;

  find_slots (search, node, &children);
  if ((node->moves & (node->moves - 1)) != 0)
    {
      rank_moves (search, node, &children, before, &ranker);
      before = &ranker;
    }
  else
    children.ranks[__builtin_ctz (children.open)] = 0;
  prefetch_replies (search, node, &children, children.open);

  FOR_EACH_COLUMN (column, children.open)
    {
      look_up (node, &children, column, &best);
      if (best >= node->target)
        return prove (search, &children, column, best);
    }

  if (G_UNLIKELY (worker->claims != NULL) && node->n_empty >= CLAIM_MIN_EMPTY)
    return share_children (search, node, &children, before, best);
  return search_children (search, node, &children, before, best);
}

int
KERNEL_NAME (RowanKernelWorker *worker, const RowanBitboard *board, int target)
{
  static const Ranker empty_board = { 0 };
  const RowanLineShape *shape = worker->shape;
  Search search = { .worker = worker, .masks = get_masks (shape) };
  Node root = {
    .mover = (Bits) board->mover,
    .occupied = (Bits) board->occupied,
    .own_threats = (Bits) rowan_bitboard_find_threats (board, shape, board->mover),
    .their_threats =
        (Bits) rowan_bitboard_find_threats (board, shape, board->mover ^ board->occupied),
    .moves = (Bits) rowan_bitboard_find_safe_moves (board, shape),
    .n_empty = board->n_empty,
    .target = target,
  };
  int score;

  for (int column = 0; column < shape->columns; column++)
    search.columns.of[column] = (Bits) rowan_shape_get_column (shape, column);
  score = search_node (&search, &root, &empty_board);
  worker->proving_move = search.proving_move;
  return score;
}
