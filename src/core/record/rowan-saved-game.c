/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/record/rowan-saved-game.h"

RowanSavedGame *
rowan_saved_game_new (RowanRecord *record)
{
  RowanSavedGame *self = g_new0 (RowanSavedGame, 1);

  self->record = record;
  self->cursor = rowan_record_find_end (record, ROWAN_ROOT);
  self->warnings = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
rowan_saved_game_free (RowanSavedGame *self)
{
  g_clear_pointer (&self->record, rowan_record_free);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}
