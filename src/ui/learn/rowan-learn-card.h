/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-puzzle.h"

#include <gtk/gtk.h>

/* A button on the Learn page, with the picture of a position. */
#define ROWAN_TYPE_LEARN_CARD (rowan_learn_card_get_type ())
G_DECLARE_FINAL_TYPE (RowanLearnCard, rowan_learn_card, ROWAN, LEARN_CARD, GtkButton)

typedef enum
{
  ROWAN_CARD_BANNER, /* large, with the picture beside the words */
  ROWAN_CARD_TILE,   /* the picture above them */
  ROWAN_CARD_ROW,
} RowanCardShape;

/* None of the text is markup. */
typedef struct
{
  const RowanPuzzle *picture;
  const char *heading; /* above the title, or NULL */
  const char *title;
  const char *caption;
  guint n_done; /* of n_parts; with more than one part it has a progress bar */
  guint n_parts;
} RowanCardContent;

/* It activates @action with a number, @target. */
RowanLearnCard *rowan_learn_card_new (RowanCardShape shape, const char *action, guint target);

void rowan_learn_card_show (RowanLearnCard *self, const RowanCardContent *content);
