/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-rules.h"

typedef enum
{
  ROWAN_SOUND_DISC,
  ROWAN_SOUND_STONE,
  ROWAN_SOUND_WIN,
  ROWAN_SOUND_LOSS,
  ROWAN_SOUND_DRAW,
} RowanSound;

/* Plays @sound unless sounds are turned off. Without a media backend nothing happens. */
void rowan_sound_play (RowanSound sound);

/* The sound of a piece arriving under @rules. */
RowanSound rowan_sound_for_piece (const RowanRules *rules);
