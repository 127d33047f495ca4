/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The top level's search for five in a row: freestyle, exact five and Renju, on any size. */

#include "engine/search/rowan-alpha-beta.h"

gboolean rowan_five_suits (const RowanJob *job);

/* Like rowan_alpha_beta_search(). @previous is the answer of the last iteration. */
RowanChoice rowan_five_choose (RowanWorker *worker,
                               int depth,
                               const RowanChoice *previous,
                               const guint64 *excluded,
                               int n_excluded);
