/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What is said about a game, and carried along without being acted on. */
typedef enum
{
  ROWAN_INFO_TITLE,
  ROWAN_INFO_EVENT,
  ROWAN_INFO_ROUND,
  ROWAN_INFO_PLACE,
  ROWAN_INFO_SOURCE,
  ROWAN_INFO_COPYRIGHT,
  ROWAN_INFO_RESULT, /* as stated: "first", "second", "draw" or any text */
  ROWAN_INFO_TERMINATION,
  ROWAN_INFO_FIRST_RANK, /* these four go by seat, as the names do */
  ROWAN_INFO_SECOND_RANK,
  ROWAN_INFO_FIRST_TEAM,
  ROWAN_INFO_SECOND_TEAM,
  ROWAN_INFO_ANNOTATOR,
  ROWAN_INFO_TRANSCRIBER,
  ROWAN_INFO_OPENING_NAME,
  ROWAN_INFO_RULES_NAME, /* as another program has it, such as "Soosyrv-8" */
  ROWAN_INFO_SWAPS, /* these two as another program gave them, under an opening rule of its own */
  ROWAN_INFO_OFFERS,
} RowanInfo;

#define ROWAN_N_INFOS (ROWAN_INFO_OFFERS + 1)
