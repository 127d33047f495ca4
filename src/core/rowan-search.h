/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a search is given and what it answers, as plain values that every layer may read. */

#include "core/record/rowan-player-info.h"
#include "core/rules/rowan-position.h"

#define ROWAN_DEFAULT_TURN_MS 2000
#define ROWAN_DEFAULT_TABLE_MB 64
#define ROWAN_MAX_TABLE_MB 65536
#define ROWAN_MAX_THREADS 256
#define ROWAN_NO_TIME_LIMIT (-1)

#define ROWAN_MAX_LINE 128
#define ROWAN_MAX_CANDIDATES ROWAN_MAX_SIZE
#define ROWAN_MAX_ESTIMATE 1000

/* Start from rowan_budget_for_level(). The search ends at the first limit that it meets. */
typedef struct
{
  int level;
  gint64 turn_ms;       /* the most that this turn may take, or ROWAN_NO_TIME_LIMIT */
  gint64 clock_left_ms; /* on the mover's clock, or ROWAN_NO_TIME_LIMIT */
  gint64 increment_ms;
  guint64 max_nodes; /* 0 leaves it to the level */
  int threads;       /* only the top level uses more than one */
  int table_mb;
  gboolean use_book;
  gboolean has_seed; /* with a seed, a search that no clock ends repeats on one thread */
  guint32 seed;
  int n_candidates; /* how many of the best turns get a score of their own; 1 for play */

  /* The score and the line matter as much as the turn. So an only move is searched like any other,
   * and a proved line is followed to the end of the game for as long as the limits allow. Otherwise
   * both get a few milliseconds, which is mostly enough. */
  gboolean explains;
} RowanBudget;

typedef enum
{
  ROWAN_SCORE_ESTIMATE, /* nothing is proved */
  ROWAN_SCORE_BOUND,    /* a win or a loss is proved, but it may come sooner */
  ROWAN_SCORE_EXACT,
} RowanScoreKind;

/* For the side to move in the position that was searched.
 *
 * An estimate's value lies within ±ROWAN_MAX_ESTIMATE, which would be a certain win or loss.
 * A proved value is 0 for a draw, and otherwise (cells + 1 - m) / 2, where m stones are down before
 * the winning one, negative for a loss. */
typedef struct
{
  RowanScoreKind kind;
  int value;
  int turns; /* the N of "win in N" or "loss in N": the winner's turns from now on, or else 0 */
} RowanScore;

typedef struct
{
  RowanTurn turn; /* the rest of the turn; it ends early if a stone wins */
  RowanScore score;
  int line_length;
  RowanMove line[ROWAN_MAX_LINE]; /* the expected moves of both sides, beginning with the turn */
} RowanCandidate;

typedef struct
{
  int n_candidates; /* at least 1 */
  union
  {
    RowanCandidate best;
    RowanCandidate candidates[ROWAN_MAX_CANDIDATES]; /* the best first */
  };
  int depth; /* in stones */
  guint64 nodes;
  gint64 elapsed_ms;
} RowanSearchResult;

/* The kinds of forced win, by what each of the winner's turns must do until the last. */
typedef enum
{
  /* Threaten to win in one turn. Without gravity the threat must take every stone of a turn to
   * block: it is a four with one stone a turn, and a double threat in Connect6. */
  ROWAN_WIN_BY_FOURS,

  /* Threaten to win, at once or by fours, if the opponent were to pass: an open three, say. */
  ROWAN_WIN_BY_THREATS,
} RowanWinKind;

typedef enum
{
  ROWAN_PROOF_UNKNOWN, /* a limit ended the search */
  ROWAN_PROOF_NONE,    /* there is no win of that kind */
  ROWAN_PROOF_FOUND,
} RowanProofStatus;

typedef struct
{
  RowanProofStatus status;

  /* The sequence is played from here: the position that was asked about, with the winner to move.
   */
  RowanPosition start;

  /* Of both sides, up to the winning stone, against the defence that lasted longest. */
  int n_moves;
  RowanMove moves[2 * ROWAN_MAX_CELLS];

  guint64 nodes;
  gint64 elapsed_ms;
} RowanProof;

/* Runs on the thread that called the engine: after each finished depth or settled column, now and
 * then during a long proof, and last with the final answer. @so_far is as whole as that answer,
 * with all its candidates, and is valid only during the call. */
typedef void (*RowanProgressFunc) (const RowanSearchResult *so_far, gpointer user_data);

/* How the caller follows a search and ends it. Any field may be NULL. */
typedef struct
{
  const gint *stop; /* read atomically; once it is non-zero the best answer so far is returned */
  RowanProgressFunc progress;
  gpointer user_data;
} RowanEngineWatch;

/* One thread, one candidate, no clock, no seed, and the defaults above. */
RowanBudget rowan_budget_for_level (int level);

static inline gboolean
rowan_score_is_win (RowanScore score)
{
  return score.kind != ROWAN_SCORE_ESTIMATE && score.value > 0;
}

static inline gboolean
rowan_score_is_loss (RowanScore score)
{
  return score.kind != ROWAN_SCORE_ESTIMATE && score.value < 0;
}
