/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/rowan-document.h"
#include "model/training/rowan-progress.h"
#include "support/rowan-test.h"

/* A searcher that answers only when a test tells it to. It ignores cancellation, like a search
 * whose answer was already on its way. */
#define ROWAN_TYPE_TEST_SEARCHER (rowan_test_searcher_get_type ())
G_DECLARE_FINAL_TYPE (RowanTestSearcher, rowan_test_searcher, ROWAN, TEST_SEARCHER, GObject)

struct _RowanTestSearcher
{
  GObject parent_instance;

  GQueue requests;
  RowanBudget last_budget;
  int n_hurries;
};

/* Answers the oldest request with the cells in @moves, and lets the answer arrive. */
void rowan_test_searcher_answer (RowanTestSearcher *self, const char *moves);

/* The same, with an error in place of the answer. */
void rowan_test_searcher_fail (RowanTestSearcher *self);

/* A model with its match and document, on a clock that moves only by rowan_test_table_wait(). */
typedef struct
{
  RowanGameModel *model;
  RowanTestSearcher *searcher;
  RowanMatch *match;
  RowanDocument *document;
} RowanTestTable;

RowanTestTable
rowan_test_table_new (RowanGame game, int first_level, int second_level, RowanTimeControl control);

/* A game between two humans, without clocks. */
RowanTestTable rowan_test_table_new_friendly (RowanGame game);

/* Also checks that everything is finalized. */
void rowan_test_table_clear (RowanTestTable *self);
void rowan_test_table_start_again (RowanTestTable *self);

void rowan_test_table_play (RowanTestTable *self, const char *moves);
void rowan_test_table_wait (RowanTestTable *self, gint64 duration_ms);

/* Checks the moves that lead to the cursor. */
void rowan_test_table_assert_moves (RowanTestTable *self, const char *moves);

/* Pass this as a callback with the address of a NULL GAsyncResult pointer, then wait for it. */
void rowan_test_keep_result (GObject *source, GAsyncResult *result, gpointer slot);
GAsyncResult *rowan_test_await (GAsyncResult **slot);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RowanTestTable, rowan_test_table_clear)

/* Runs the main loop until nothing is pending and @progress has been read and written. */
void rowan_test_await_progress (RowanProgress *progress);
