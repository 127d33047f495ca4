/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Adopts the user's locale and finds the translations: the installed ones, or those in
 * ROWAN_LOCALE_DIR when a program runs from its build folder. Call it first in main(). */
void rowan_locale_init (void);
