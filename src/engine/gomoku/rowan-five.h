/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The top level's search for five in a row: freestyle, exact five and Renju, on any size. */

#include "engine/search/rowan-worker.h"

RowanChooseFunc rowan_five_choose;
