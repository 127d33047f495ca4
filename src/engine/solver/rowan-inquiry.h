/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The search for one position's score, as a series of tests that can be put down and resumed. */

#include "engine/solver/rowan-book.h"
#include "engine/solver/rowan-team.h"

G_BEGIN_DECLS

#define ROWAN_NO_LAST_NODE G_MAXUINT64

typedef struct
{
  RowanBitboard board;
  RowanScoreRange score;
  RowanBits move; /* reaches score.lower; 0 if the bound came from the book */
} RowanInquiry;

/* Begins with what needs no search, and @book, which may be NULL. The board must not be full, nor
 * hold a line. */
void rowan_inquiry_init (RowanInquiry *self,
                         const RowanShape *shape,
                         const RowanBook *book,
                         const RowanBitboard *board);

static inline gboolean
rowan_inquiry_is_settled (const RowanInquiry *self)
{
  return self->score.lower == self->score.upper;
}

/* Moves an end of the range so that it lies wholly at or above @target, or wholly below. Returns
 * FALSE if rowan_team_test() gave up. */
gboolean rowan_inquiry_test (RowanInquiry *self, RowanTeam *team, int target, guint64 last_node);

/* Tests until the score is exact, or the team gives up. */
gboolean rowan_inquiry_settle (RowanInquiry *self, RowanTeam *team, guint64 last_node);

G_END_DECLS
